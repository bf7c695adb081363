//! Frees that depend on a flag, which is how programs say at run time who owns a buffer.

use super::{Effect, EffectKind, Extent, Target};
use crate::define::{Declaration, Slot};
use crate::ir::{OpRef, ValueRef, Values};

/// The operand group of a region op's condition.
struct EntersOn(usize);

/// The operand groups of a [`GuardedFrees`].
struct FreesIf([usize; 3]);

/// An op that frees each of some buffers if its flag is set, unless one that is retained is the same allocation. Its
/// results say, for each that is retained, whether it took over such a duty.
#[derive(Clone, Copy)]
pub(crate) struct GuardedFrees<'a> {
    /// The position of the first buffer among the operands.
    pub first: usize,
    pub flags: Values<'a>,
    pub retained: Values<'a>,
}

impl Declaration {
    /// The op runs its first region whenever the operand `condition` is true.
    pub fn enters_on(mut self, condition: &str) -> Self {
        let group = EntersOn(self.resolve_operands(condition));
        self.implement(group)
    }

    /// The op frees each of the operands called `buffers` whose entry in `flags` is true, unless one of `retained` is
    /// the same allocation. It has a result for each of those, which says whether that happened.
    pub fn frees_if(mut self, buffers: &str, flags: &str, retained: &str) -> Self {
        let groups = FreesIf([buffers, flags, retained].map(|name| self.resolve_operands(name)));
        let free = Effect::new(EffectKind::Free, Target::Anything, Extent::Whole).maybe();
        self.implement(groups).effect_on(buffers, free).inspects(retained)
    }
}

impl<'a> OpRef<'a> {
    /// The value that makes the op run its first region.
    pub(crate) fn entry_condition(self) -> Option<ValueRef<'a>> {
        Slot::Operands(self.interface::<EntersOn>()?.0).values(self).first()
    }

    pub(crate) fn guarded_frees(self) -> Option<GuardedFrees<'a>> {
        let &FreesIf([buffers, flags, retained]) = self.interface()?;
        let [flags, retained] = [flags, retained].map(|group| Slot::Operands(group).values(self));
        Some(GuardedFrees { first: self.operand_range(buffers).start, flags, retained })
    }
}
