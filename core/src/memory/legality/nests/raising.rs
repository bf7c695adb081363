//! The permit to replace a nest of loops by a structured op.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Tools;
use super::band::{Band, body_of, carried_values, initial_values};
use super::elements::{Element, Part, elements};
use crate::interfaces::{Counter, IteratorKind, Loop, MappedValues, NewNest, RAISED, Size, SlotUse, Span, ViewKind};
use crate::ir::{
    AffineExpr, AffineMap, AffineOp, Attr, BlockId, DYNAMIC, NewOp, OpId, OpRef, Place, Rewriter, Type, ValueId,
};
use crate::memory::legality::order::ONLY_ACCESSES;
use crate::memory::{LiveIntervals, Obstacle, Step};

/// What a nest does with one buffer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NestedUse {
    /// Its [index](crate::memory::Buffer::index).
    pub buffer: usize,
    /// Whether the indices of every access depend on the outer loops.
    pub moves: bool,
    /// Whether any of them writes.
    pub is_written: bool,
}

/// One induction variable.
struct Axis {
    variable: ValueId,
    counter: Counter,
    /// How often it runs, if that is static.
    extent: Option<i64>,
    may_be_negative: bool,
}

/// The permit.
pub struct Raising {
    /// Each buffer that the nest names.
    pub uses: Vec<NestedUse>,
    /// Whether the payload would have loops of its own.
    pub has_inner_loops: bool,
    /// The loops that become the op's, outermost first.
    pub(super) loops: Vec<OpId>,
    axes: Vec<Axis>,
    elements: Vec<Element>,
    invariants: Vec<ValueId>,
    /// Whether the payload would write anything by itself.
    has_inner_writes: bool,
}

/// Whether the nest whose outermost loop is `root` can be read as a structured op.
pub fn can_raise(root: OpRef<'_>, live: &LiveIntervals) -> Result<Raising, Obstacle> {
    let band = Band::new(root, live)?;
    let is_plain = |op: OpRef<'_>| {
        op.is_assertion() || ONLY_ACCESSES.contains(live.behaviour(op.id())) && op.nested_body().is_none()
    };
    if let Some(op) = root.walk().find(|&op| !is_plain(op)) {
        return Err(Obstacle::InNest(op.id()));
    }
    let touches = Step::new(root, live, &FxHashMap::default()).touches;
    let (elements, invariants) = elements(&band, &touches, live);
    let operands: FxHashSet<_> = elements.iter().flat_map(|element| &element.accesses).collect();

    let (varying, mut uses) = (varying_values(&band), IndexMap::<_, _, FxBuildHasher>::default());
    for touch in &touches {
        let mut indices = root.body().op(touch.user).operands().skip(touch.operand);
        let used =
            uses.entry(touch.buffer).or_insert(NestedUse { buffer: touch.buffer, moves: true, is_written: false });
        used.moves &= indices.any(|value| varying.contains(&value.id()));
        used.is_written |= touch.writes;
    }
    let axis = |axis: &super::band::Axis<'_>| Axis {
        variable: axis.variable.id(),
        counter: axis.counter.clone(),
        extent: axis.extent.as_constant(),
        may_be_negative: axis.may_be_negative,
    };
    Ok(Raising {
        uses: uses.into_values().collect(),
        has_inner_loops: band
            .innermost()
            .walk()
            .skip(1)
            .any(|op| op.interface::<Loop>().is_some() || op.indexed().is_some()),
        loops: band.loops.iter().map(|op| op.id()).collect(),
        axes: band.axes.iter().map(axis).collect(),
        has_inner_writes: touches.iter().any(|touch| touch.writes && !operands.contains(&touch.user)),
        elements,
        invariants,
    })
}

/// The values that are computed from the band's counters.
fn varying_values(band: &Band<'_>) -> FxHashSet<ValueId> {
    let mut varying: FxHashSet<_> = band.axes.iter().map(|axis| axis.variable.id()).collect();
    for op in band.loops[0].walk() {
        if op.operands().any(|operand| varying.contains(&operand.id())) {
            let arguments = op.regions().flat_map(|region| region.arguments());
            varying.extend(op.results().chain(arguments).map(|value| value.id()));
        }
    }
    varying
}

/// What has been made for a nest, which is left empty.
pub(super) struct Replacement {
    pub op: OpId,
    /// The values for the nest's results.
    pub results: Vec<ValueId>,
    /// The buffers that hold those meanwhile.
    pub cells: Vec<ValueId>,
}

impl Raising {
    /// Makes the op before the nest. Other permits may name the nest's results, so those stay for now.
    pub(super) fn apply(&self, function: &mut Rewriter<'_>, tools: Tools<'_>) -> Replacement {
        let (root, count) = (self.loops[0], self.axes.len() as u32);
        let cells = self.make_cells(function, tools);
        function.at(Place::Before(root));
        let extents: Vec<_> = self.axes.iter().map(|axis| axis.make_extent(function, tools)).collect();
        let mut operands: Vec<_> =
            self.elements.iter().map(|it| (self.make_view(function, tools, it, &extents), it.map.clone())).collect();
        // A loop is as long as some operand's dimension. Where there is none, an operand that is never read lends it.
        let first_output = self.elements.partition_point(|element| !element.is_written);
        let is_bare = |&axis: &u32| !operands.iter().any(|it| it.1.results.contains(&AffineExpr::dim(axis)));
        let bare: Vec<_> = (0..count).filter(is_bare).collect();
        let lenders = bare
            .iter()
            .map(|&axis| (make_lender(function, tools, extents[axis as usize]), AffineMap::projection(count, [axis])));
        operands.splice(first_output..first_output, lenders);
        operands.extend(cells.iter().map(|&cell| (cell, AffineMap::projection(count, []))));
        let (operands, maps): (Vec<_>, Vec<_>) = operands.into_iter().unzip();

        let payload = function.create_region();
        let types: Vec<_> = operands.iter().map(|&operand| function.value(operand).ty().element_or_self()).collect();
        let block = function.append_block(payload, types);
        let mut arguments = function.block(block).arguments().ids().to_vec();
        arguments.drain(first_output..first_output + bare.len());
        self.fill_payload(function, tools, block, &arguments);

        let first_output = first_output + bare.len();
        let kind = |axis: u32| {
            let is_selected = maps[first_output..].iter().all(|map| map.uses_dim(axis));
            if is_selected && !self.has_inner_writes { IteratorKind::Parallel } else { IteratorKind::Reduction }
        };
        let ((inputs, outputs), iterators) = (operands.split_at(first_output), Vec::from_iter((0..count).map(kind)));
        let nest = NewNest { inputs, outputs, maps: &maps, iterators: &iterators, payload };
        let op = tools.nests.nest(function.at(Place::Before(root)), nest);
        let results = cells.iter().map(|&cell| tools.elements.load(function, cell, &[])).collect();
        Replacement { op, results, cells }
    }

    /// A buffer for each value that the nest carries. They are allocated first in the block, where no chain has to pass them.
    fn make_cells(&self, function: &mut Rewriter<'_>, tools: Tools<'_>) -> Vec<ValueId> {
        let root = function.op(self.loops[0]);
        let (block, initial) = (root.block().expect("a nest is in a block").id(), initial_values(root).ids());
        let cell = |&value: &ValueId| {
            let ty = Type::memref(&[], function.value(value).ty());
            let cell = tools.buffers.allocate_on_stack(function.at(Place::Start(block)), ty, 1);
            let allocation = function.value(cell).defining_op().expect("an op made the cell").id();
            function.set_attr(allocation, RAISED, Attr::UNIT);
            tools.elements.store(function.at(Place::Before(self.loops[0])), value, cell, &[]);
            cell
        };
        initial.iter().map(cell).collect()
    }

    fn make_view(&self, function: &mut Rewriter<'_>, tools: Tools<'_>, element: &Element, extents: &[Size]) -> ValueId {
        if element.parts.iter().all(|&part| part == Part::All) {
            return element.buffer;
        }
        let dims: Vec<_> = (0..self.invariants.len() as u32).map(AffineExpr::dim).collect();
        let span = |(dimension, &part): (usize, &Part)| {
            let (first, size, stride) = match part {
                Part::All => (0.into(), tools.size_of(function, element.buffer, dimension), 1),
                Part::At(first) => (first, Size::Static(1), 1),
                Part::Along { first, axis, stride } => (first, extents[axis], stride),
                Part::From(first) => {
                    let size = function.value(element.buffer).ty().shape().unwrap_or_default()[dimension];
                    (first.into(), Size::Static(size - first), 1)
                }
            };
            Span {
                offset: tools.apply(function, first.replace(&[], &dims), &self.invariants),
                size,
                stride: stride.into(),
            }
        };
        let kind =
            ViewKind::Slice { window: element.parts.iter().enumerate().map(span).collect(), dropped: SmallVec::new() };
        tools.buffers.view(function, element.buffer, &kind, &[]).expect("a strided buffer has slices")
    }

    /// Moves the nest's ops to `block`. `arguments` hold the elements, and then the carried values.
    fn fill_payload(&self, function: &mut Rewriter<'_>, tools: Tools<'_>, block: BlockId, arguments: &[ValueId]) {
        function.at(Place::End(block));
        for (position, axis) in self.axes.iter().enumerate() {
            let (lower, mut inputs) = in_dimensions(function, &axis.counter.lower, 0);
            let value = lower + AffineExpr::dim(inputs.len() as u32) * axis.counter.step;
            inputs.push(tools.nests.loop_index(function, position));
            let value = tools.apply(function, value, &inputs);
            let value = tools.value(function, value);
            function.replace_uses(axis.variable, value);
        }
        let innermost = function.op(self.loops[self.loops.len() - 1]);
        let exit = body_of(innermost).last().expect("a body has a terminator").id();
        for (old, &new) in carried_values(innermost).ids().into_iter().zip(&arguments[self.elements.len()..]) {
            function.replace_uses(old, new);
        }
        let ops = self.loops.iter().flat_map(|&op| body_of(function.op(op)).ops());
        let ops: Vec<_> =
            ops.filter(|op| op.next().is_some() && !self.loops.contains(&op.id())).map(OpRef::id).collect();
        ops.iter().for_each(|&op| _ = function.move_op(op, Place::End(block)));

        // Each load takes what the store before it stored. That may be another load, so the stores are asked last.
        let stored = |function: &Rewriter<'_>, op: OpId| match function.op(op).first_slot_use() {
            Some((_, SlotUse::Store(value))) => Some(function.op(op).operand(value).id()),
            _ => None,
        };
        for (element, &argument) in self.elements.iter().zip(arguments) {
            let mut last_store = None;
            for &op in &element.accesses {
                if stored(function, op).is_some() {
                    last_store = Some(op);
                } else {
                    let value = last_store.and_then(|store| stored(function, store)).unwrap_or(argument);
                    function.replace_uses(function.op(op).result(0).id(), value);
                }
            }
        }
        let yielded =
            self.elements.iter().filter_map(|it| it.accesses.iter().rev().find_map(|&op| stored(function, op)));
        let operands = yielded.chain(function.op(exit).operands().ids()).collect();
        let end = NewOp { operands, ..NewOp::like(function.op(exit)) };
        function.at(Place::End(block)).insert(end);
        function.erase_all(&self.elements.iter().flat_map(|it| it.accesses.clone()).collect::<Vec<_>>());
        spell_out_subscripts(function, tools, block);
    }
}

impl Axis {
    fn make_extent(&self, function: &mut Rewriter<'_>, tools: Tools<'_>) -> Size {
        if let Some(extent) = self.extent {
            return Size::Static(extent);
        }
        let (lower, mut inputs) = in_dimensions(function, &self.counter.lower, 0);
        let (upper, more) = in_dimensions(function, &self.counter.upper, inputs.len());
        inputs.extend(more);
        let extent = AffineExpr::binary(AffineOp::CeilDiv, upper - lower, self.counter.step.into());
        if !self.may_be_negative {
            return tools.apply(function, extent, &inputs);
        }
        let map = AffineMap::new(inputs.len() as u32, 0, [extent, 0.into()]);
        Size::Dynamic(tools.indices.maximum(function, map, &inputs))
    }
}

/// The one result of `bound` in dimensions from `first` on, and their values. Constants may be defined in the nest, so
/// they become numbers.
fn in_dimensions(function: &Rewriter<'_>, bound: &MappedValues, first: usize) -> (AffineExpr, Vec<ValueId>) {
    let mut inputs = Vec::new();
    let leaf = |&input: &ValueId| {
        function.value(input).constant_int().map(AffineExpr::from).unwrap_or_else(|| {
            inputs.push(input);
            AffineExpr::dim((first + inputs.len() - 1) as u32)
        })
    };
    let leaves: Vec<_> = bound.inputs.iter().map(leaf).collect();
    let (dims, symbols) = leaves.split_at(bound.map.dims as usize);
    (bound.map.results[0].replace(dims, symbols), inputs)
}

/// A buffer of `extent` elements that has no memory.
fn make_lender(function: &mut Rewriter<'_>, tools: Tools<'_>, extent: Size) -> ValueId {
    let whole = tools.poison.poison(function, Type::memref(&[extent.as_static().unwrap_or(DYNAMIC)], Type::I8));
    if extent.as_static().is_some() {
        return whole;
    }
    let window = [Span { size: extent, ..Span::contiguous(0, 1) }].into_iter().collect();
    let kind = ViewKind::Slice { window, dropped: SmallVec::new() };
    tools.buffers.view(function, whole, &kind, &[]).expect("a strided buffer has slices")
}

/// Gives each access in `block` that has a map one operand for each index, which a pass can then shift.
fn spell_out_subscripts(function: &mut Rewriter<'_>, tools: Tools<'_>, block: BlockId) {
    let ops = function.block(block).ops().flat_map(OpRef::walk);
    for (op, MappedValues { map, inputs }) in ops.filter_map(|op| Some((op.id(), op.subscripts()?))).collect::<Vec<_>>()
    {
        function.at(Place::Before(op));
        let index = |&result| tools.indices.minimum(function, AffineMap::new(map.dims, map.symbols, [result]), &inputs);
        let inputs = map.results.iter().map(index).collect();
        function.set_subscripts(op, MappedValues { map: AffineMap::identity(map.results.len() as u32), inputs });
    }
}
