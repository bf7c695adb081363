//! Makes a buffer that a payload loads at the indices of its own loops an input of the op, which then may turn out to be
//! a copy or a broadcast.

use crate::interfaces::{NewNest, Size, SlotUse, Structured, StructuredBuilder};
use crate::ir::{AffineExpr, AffineMap, OpId, OpRef, Place, Rewriter};
use crate::memory::{Behaviour, LiveIntervals, Obstacle, Polynomial, can_rebuild, rebuild_nest, require};

/// The permit to replace some loads in one payload by inputs.
pub struct LoadsAsInputs {
    op: OpId,
    /// Each with the position of its buffer, and the input's map.
    loads: Vec<(OpId, usize, AffineMap)>,
}

/// Which loads of buffers with a dynamic shape in the payload of `op` can be inputs.
pub fn can_make_inputs(op: OpRef<'_>, live: &LiveIntervals) -> Result<LoadsAsInputs, Obstacle> {
    let nest = can_rebuild(op)?;
    let is_dynamic = |load: OpRef<'_>| load.operands().types().any(|ty| ty.is_memref() && !ty.has_static_shape());
    require(nest.payload.ops().any(is_dynamic), Obstacle::NothingToDo)?;
    let only_reads = |it: OpRef<'_>| {
        it.is_assertion() || (Behaviour::READS | Behaviour::MAY_BE_ATOMIC).contains(live.behaviour(it.id()))
    };
    require(op.walk().skip(1).all(only_reads), Obstacle::OtherEffects)?;
    let loops = live.shapes().of_loops(&nest).ok_or(Obstacle::NoLoops)?;
    let loads =
        nest.payload.ops().filter(|&load| is_dynamic(load)).filter_map(|load| as_input(&nest, &loops, load, live));
    let loads: Vec<_> = loads.collect();
    require(!loads.is_empty(), Obstacle::NothingToDo).map(|()| LoadsAsInputs { op: op.id(), loads })
}

fn as_input(
    nest: &Structured<'_>,
    loops: &[Polynomial],
    load: OpRef<'_>,
    live: &LiveIntervals,
) -> Option<(OpId, usize, AffineMap)> {
    let (operand, SlotUse::Load) = load.first_slot_use()? else { return None };
    let buffer = load.operand(operand);
    let is_plain = load.accepts_layout(operand, buffer.ty())
        && load.attributes().is_empty()
        && !load.slot_user()?.affects_ownership(load)
        && buffer.ty().element_type() == Some(load.result(0).ty())
        && load.result(0).ty().is_scalar()
        && buffer.block() != Some(nest.payload);
    let is_written = nest.outputs.clone().any(|output| live.may_overlap(nest.op.operand(output).id(), buffer.id()));
    let (window, shape) =
        (load.accessed_window(operand).filter(|_| is_plain && !is_written)?, live.shapes().of(buffer));
    // A loop of one iteration has the index 0 too, and with it the op may be a copy.
    let first = |dimension: usize| match nest.outputs.clone().next().and_then(|it| nest.maps[it].results.get(dimension))
    {
        Some(&index) if index.as_dim().is_some_and(|at| loops[at as usize] == 1.into()) => index,
        _ => AffineExpr::constant(0),
    };
    let indices =
        window.iter().zip(shape.iter()).enumerate().map(|(at, (span, size))| match span.offset.resolved(load.body()) {
            Size::Static(index) => (index == 0 && size.as_constant() == Some(1)).then(|| first(at)),
            Size::Dynamic(index) => {
                let index = load.body().value(index).defining_op().filter(|index| index.parent() == Some(nest.op))?;
                index.loop_index().filter(|&position| loops[position] == *size).map(|it| AffineExpr::dim(it as u32))
            }
        });
    Some((load.id(), operand, AffineMap::new(loops.len() as u32, 0, indices.collect::<Option<Vec<_>>>()?)))
}

impl LoadsAsInputs {
    /// Makes the op anew, and gives how many loads it no longer has.
    pub fn apply(self, function: &mut Rewriter<'_>, builder: &dyn StructuredBuilder) -> usize {
        let nest = function.op(self.op).structured().expect("the op has a permit");
        let (operands, first_output, old) = (nest.op.operands().ids(), nest.inputs.end, nest.payload);
        let (mut inputs, iterators) = (operands[..first_output].to_vec(), nest.iterators.clone());
        let (mut maps, mut types): (Vec<_>, _) =
            (nest.maps.iter().copied().cloned().collect(), old.arguments().type_list());
        for (load, operand, map) in &self.loads {
            maps.insert(inputs.len(), map.clone());
            types.insert(inputs.len(), function.op(*load).result(0).ty());
            inputs.push(function.op(*load).operand(*operand).id());
        }
        let (old, payload) = (old.id(), function.create_region());
        let block = function.append_block(payload, types);
        let mut arguments = function.block(block).arguments().ids();
        for ((load, ..), element) in self.loads.iter().zip(arguments.drain(first_output..inputs.len())) {
            function.replace_op(*load, &[element]);
        }
        function.inline_block(old, &arguments, Place::Start(block));
        let nest = NewNest {
            inputs: &inputs,
            outputs: &operands[first_output..],
            maps: &maps,
            iterators: &iterators,
            payload,
        };
        rebuild_nest(function.at(Place::Before(self.op)), builder, self.op, nest);
        function.erase(self.op);
        self.loads.len()
    }
}
