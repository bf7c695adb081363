//! How an allocation is freed, and frees that depend on a flag, which is how programs say at run time who owns a buffer.

use super::{BufferBuilder, Effect, EffectKind, Extent, Target};
use crate::define::{Arity, Declaration, OpEntry, Slot};
use crate::ir::{NewOp, OpId, OpRef, Place, Rewriter, Type, ValueId, ValueRef, Values};

/// The interface of an op that allocates on the heap: what frees its buffers. Without it, no pass adds a free for them.
#[derive(Clone, Copy, Debug)]
pub enum Deallocator {
    /// What a [`BufferBuilder`] frees with.
    Standard,
    /// This op, whose one operand that can't be left out is the buffer, and which needs nothing else.
    Op(OpEntry),
}

impl Deallocator {
    /// Whether it can be given a buffer of type `ty`.
    pub(crate) fn accepts(self, ty: Type) -> bool {
        match self {
            Self::Standard => ty.is_memref(),
            Self::Op(op) => op.def().operands().iter().any(|it| it.arity == Arity::One && it.rule.accepts(ty)),
        }
    }

    /// Frees `buffer`. `standard` makes ordinary frees.
    pub(crate) fn free(self, rewriter: &mut Rewriter<'_>, standard: &dyn BufferBuilder, buffer: ValueId) -> OpId {
        let Self::Op(op) = self else { return standard.free(rewriter, buffer) };
        let groups = op.def().operands().iter().map(|group| (group.arity == Arity::One).then_some(buffer));
        rewriter.insert(groups.fold(NewOp::new(op.def()), NewOp::group))
    }
}

impl PartialEq for Deallocator {
    fn eq(&self, other: &Self) -> bool {
        let name = |each: &Self| if let Self::Op(op) = each { Some(op.name()) } else { None };
        name(self) == name(other)
    }
}

impl Eq for Deallocator {}

/// Makes logic on `i1` values.
pub trait LogicBuilder: Sync {
    /// Whether both hold.
    fn and(&self, rewriter: &mut Rewriter<'_>, left: ValueId, right: ValueId) -> ValueId;

    /// Whether either holds.
    fn or(&self, rewriter: &mut Rewriter<'_>, left: ValueId, right: ValueId) -> ValueId;

    /// The opposite.
    fn not(&self, rewriter: &mut Rewriter<'_>, value: ValueId) -> ValueId;
}

/// Makes conditionals.
pub trait ConditionalBuilder: Sync {
    /// An op that runs its region if `condition` holds. Gives the place for what it is to run.
    fn when(&self, rewriter: &mut Rewriter<'_>, condition: ValueId) -> Place;
}

/// The operand group of a region op's condition.
struct EntersOn(usize);

/// The operand groups of a [`GuardedFrees`].
struct FreesIf([usize; 3]);

/// An op that frees each of some buffers if its flag is set, unless one that is retained is the same allocation. Its
/// results say, for each that is retained, whether it took over such a duty.
#[derive(Clone, Copy)]
pub(crate) struct GuardedFrees<'a> {
    /// The positions among the operands of the first buffer, the first flag and the first that is retained.
    pub first: usize,
    pub first_flag: usize,
    pub first_retained: usize,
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
        let [first, first_flag, first_retained] = [buffers, flags, retained].map(|it| self.operand_range(it).start);
        let [flags, retained] = [flags, retained].map(|group| Slot::Operands(group).values(self));
        Some(GuardedFrees { first, first_flag, first_retained, flags, retained })
    }
}
