//! Whether a buffer can lie in a donated argument that nothing needs any more.
//!
//! A new allocation promises no contents, so it may as well be memory that the function has done with. The buffer
//! takes the argument's first elements, and so keeps its layout.

use std::ops::Range;

use crate::interfaces::{BufferBuilder, Span, ViewKind};
use crate::ir::{Body, MemRefType, OpId, Place, Rewriter, Type, ValueId};
use crate::memory::edits::Relocation;
use crate::memory::{AccessKind, Buffer, Lifetimes, LiveIntervals, Obstacle, Position, is_erasable, require};

/// A donated argument, with the buffers that are to lie in it.
pub struct Donation {
    argument: ValueId,
    ty: &'static MemRefType,
    elements: u64,
    from: Position,
    /// The end of each of their lifetimes, by its start.
    taken: std::collections::BTreeMap<Position, Position>,
}

/// A permit for a buffer to move into a donated argument.
pub struct DonatedReuse {
    argument: ValueId,
    allocation: OpId,
    frees: Vec<OpId>,
}

fn dense(ty: Type) -> Option<(&'static MemRefType, u64)> {
    let memref = ty.as_memref().filter(|memref| memref.has_identity_layout())?;
    Some((memref, ty.element_count().filter(|&count| count > 0 && i64::try_from(count).is_ok())?))
}

impl Donation {
    /// The donated arguments of `function` that fall free, and have a static size.
    pub fn all(function: &Body, live: &LiveIntervals) -> Vec<Self> {
        let new = |buffer: &Buffer| {
            let (from, (ty, elements)) =
                (live.donated_from(function, buffer)?, dense(function.value(buffer.root).ty())?);
            Some(Self { argument: buffer.root, ty, elements, from, taken: Default::default() })
        };
        live.buffers().iter().filter_map(new).collect()
    }

    /// How many elements it has.
    pub fn elements(&self) -> u64 {
        self.elements
    }

    fn is_free(&self, lifetime: &Range<Position>) -> bool {
        self.from <= lifetime.start
            && self.taken.range(..lifetime.end).next_back().is_none_or(|(_, &end)| end <= lifetime.start)
    }

    /// Sets the argument aside for `buffer`, if that can lie in it.
    pub fn reserve(
        &mut self,
        function: &Body,
        (live, lifetimes): (&LiveIntervals, &Lifetimes<'_>),
        builder: &'static dyn BufferBuilder,
        buffer: &Buffer,
    ) -> Result<DonatedReuse, Obstacle> {
        buffer.check_replaceable()?;
        let root = function.value(buffer.root);
        let allocation = buffer.allocation.map(|op| function.op(op)).ok_or(Obstacle::NotPlainlyAllocated)?;
        let (ty, elements) = dense(root.ty()).ok_or(Obstacle::DynamicSize)?;
        require(ty.element == self.ty.element && elements <= self.elements, Obstacle::Layout)?;
        let is_ordinary = builder.can_free(allocation) && allocation.attributes().is_empty();
        require(is_ordinary && ty.memory_space == self.ty.memory_space, Obstacle::OtherAllocator)?;
        let lifetime = lifetimes.of(buffer.root, allocation.id());
        require(self.is_free(&lifetime), Obstacle::StillRead)?;
        require(is_erasable(function, buffer), Obstacle::NotPlainlyAllocated)?;
        require(!buffer.receives_tensor, Obstacle::ReceivesTensor)?;
        if let Some(op) = lifetimes.concurrent_at(live.slots(allocation.id()).read) {
            return Err(Obstacle::Concurrent(op));
        }
        let uses = buffer.accesses.iter().filter(|access| access.kind != AccessKind::Free);
        let uses = uses.map(|access| Some((access.op, access.operand?))).collect::<Option<Vec<_>>>();
        let plan = uses.and_then(|uses| Relocation::plan(builder, root, root.ty(), uses)).ok_or(Obstacle::Layout)?;
        require(!plan.needs_alignment() || buffer.alignment.is_none(), Obstacle::Alignment)?;
        self.taken.insert(lifetime.start, lifetime.end);
        Ok(DonatedReuse { argument: self.argument, allocation: allocation.id(), frees: buffer.frees().collect() })
    }
}

impl DonatedReuse {
    /// Replaces the allocation with a view of the argument.
    pub fn apply(self, function: &mut Rewriter<'_>, builder: &dyn BufferBuilder) {
        let (outer, inner) = (function.value(self.argument).ty(), function.op(self.allocation).result(0).ty());
        let [(_, all), (ty, needed)] = [outer, inner].map(|ty| dense(ty).expect("the permit says so"));
        function.erase_all(&self.frees);
        function.at(Place::Before(self.allocation));
        let mut view = || {
            let mut memory = self.argument;
            if needed < all {
                let window = [Span::contiguous(0, needed as i64)].into_iter().collect();
                let start = ViewKind::Slice { window, dropped: Default::default() };
                memory = builder.view(function, memory, &ViewKind::Reshape, &[all as i64])?;
                memory = builder.view(function, memory, &start, &[])?;
                memory = builder.cast(
                    function,
                    memory,
                    MemRefType { shape: [needed as i64].into(), ..ty.clone() }.into(),
                )?;
            }
            memory = builder.view(function, memory, &ViewKind::Reshape, &ty.shape)?;
            builder.cast(function, memory, inner)
        };
        let view = view().expect("a dense buffer has these views");
        function.replace_op(self.allocation, &[view]);
    }
}
