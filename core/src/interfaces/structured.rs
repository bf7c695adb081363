//! Structured access: an op that is a nest of loops over the elements of its operands.
//!
//! At each point of the loops the op takes one element of each operand, at the indices that the operand's map gives,
//! runs its payload on them, and stores what that yields in the outputs. A loop runs from zero to the size of the
//! operand dimensions that it alone indexes; if their sizes differ, the program is undefined.
//!
//! The op's effects follow from that. They are interleaved with those of the payload's ops: a load in the payload
//! may see an output's old contents or its new ones, even where the output is written whole.

use super::{IndexedAccess, LoopNest};
use crate::define::{Declaration, OpDef};
use crate::ir::{BlockRef, OpRef, ValueRef};

/// An op as a nest of loops.
#[derive(Clone, Debug)]
pub struct Structured<'a> {
    /// Its loops and maps, which it also dereferences to.
    pub access: IndexedAccess<'a>,
    /// What runs at each point. Its terminator has one operand for each output. It may have effects of its own,
    /// and use values from outside the op.
    pub payload: BlockRef<'a>,
}

impl<'a> Structured<'a> {
    /// The payload's argument that holds the element of the operand at `operand`.
    #[inline]
    pub fn argument(&self, operand: usize) -> Option<ValueRef<'a>> {
        self.payload.arguments().get(operand)
    }

    /// The value that is stored in the output at the position `operand`.
    pub fn yielded(&self, operand: usize) -> Option<ValueRef<'a>> {
        self.payload.last()?.operands().get(operand.checked_sub(self.outputs.start)?)
    }

    /// Whether the payload uses the element of the operand at `operand`, at any depth.
    #[inline]
    pub fn reads(&self, operand: usize) -> bool {
        self.argument(operand).is_some_and(|argument| !argument.is_unused())
    }
}

impl<'a> std::ops::Deref for Structured<'a> {
    type Target = IndexedAccess<'a>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.access
    }
}

pub(super) type DescribeLoops = Box<dyn Fn(OpRef<'_>) -> Option<LoopNest> + Send + Sync>;

/// The interface behind [`OpRef::loop_index`].
struct LoopIndex(usize);

impl Declaration {
    /// The op is the nest of loops that `describe` gives, and this declares its effects. The payload is the one block
    /// of its first region, whose arguments are the operands' elements, in order. `describe` may be given an op that
    /// has only its declared parts, and gives `None` for an invalid one. Declare the op's own checks first.
    ///
    /// The answer is remembered, so it must depend only on the op's properties, attributes and operand types.
    pub fn structured(mut self, describe: impl Fn(OpRef<'_>) -> Option<LoopNest> + Send + Sync + 'static) -> Self {
        self.def.semantics.structured = Some(Box::new(describe));
        self.unordered().verify(super::nest_rules::check_structured).effects(|op, effects| {
            let nest = op.structured().expect("the op is verified");
            nest.add_effects(|operand| nest.reads(operand), effects);
        })
    }

    /// The op's one result is the current index of a loop of the [structured](Declaration::structured) op directly
    /// around it; the integer property `name` says which. Its value depends on where it stands.
    pub fn loop_index(mut self, name: &str) -> Self {
        let property = self.resolve_property(name);
        self.implement(LoopIndex(property)).pure()
    }
}

impl OpDef {
    /// Whether the op is a nest of loops.
    #[inline]
    pub fn is_structured(&self) -> bool {
        self.semantics.structured.is_some()
    }
}

impl<'a> OpRef<'a> {
    /// The op as a nest of loops, if it is one.
    #[inline]
    pub fn structured(self) -> Option<Structured<'a>> {
        let access = IndexedAccess::new(self, self.def().semantics.structured.as_ref()?)?;
        Some(Structured { access, payload: self.regions().next()?.entry()? })
    }

    /// The loop of the parent op whose current index this op gives. Such an op has no effects, but it must stay in
    /// its payload, and equals no op in another.
    pub fn loop_index(self) -> Option<usize> {
        usize::try_from(self.property_slots()[self.interface::<LoopIndex>()?.0]?.as_int()?).ok()
    }

    /// Whether the operand at `index` is a buffer that only lends its shape to the loops.
    pub(super) fn only_sizes_loops(self, index: usize) -> bool {
        self.def().is_structured()
            && self.operand(index).ty().is_memref()
            && self.region(0).arguments().get(index).is_none_or(ValueRef::is_unused)
            && self.structured().is_some_and(|nest| nest.inputs.contains(&index))
    }
}
