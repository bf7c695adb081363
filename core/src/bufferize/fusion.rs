//! Computes an elementwise op inside the one op that reads its result, so that the result never needs a buffer.
//!
//! Each element is still computed once, by the same scalar ops; only the widening of a constant, which costs no more
//! than a load, may be repeated. On tensors this takes no alias analysis: the producer's
//! work may wait for as long as no memory is written, in which one of its inputs might lie.
//!
//! Assertions keep their order, so no loop can take in a producer that asserts once another op has asserted since. Such
//! a producer stays for its assertions alone, and its reader computes the elements without them.

use smallvec::SmallVec;

use crate::interfaces::{Builders, IteratorKind, NewNest, Size, Structured, StructuredBuilder};
use crate::ir::{
    AffineExpr, AffineMap, Mapping, OpId, OpRef, Place, Rewriter, Table, TypeList, ValueId, ValueList, ValueRef,
};

/// A nest grows to at most so many operands and scalar ops, which keeps the work on a long chain linear.
const MOST_OPERANDS: usize = 16;
const MOST_OPS: usize = 96;

/// Fuses what can be fused in `function`, and gives how many ops are gone.
pub(super) fn fuse(function: &mut Rewriter<'_>, builders: &Builders) -> usize {
    let Some(builder) = builders.get::<dyn StructuredBuilder>() else { return 0 };
    let holders = function.root().walk().filter(|op| !op.def().is_structured());
    let blocks: Vec<_> = holders.flat_map(OpRef::local_regions).flat_map(|it| it.blocks()).map(|it| it.id()).collect();
    // Nests have the same number, which isn't 0, if they are in one block with no write between them.
    let (mut stretches, mut stretch, mut count) = (Table::<OpId, usize>::default(), 0, 0);
    for block in blocks {
        stretch += 1;
        let mut last_check = None;
        for mut id in function.block(block).ops().map(OpRef::id).collect::<Vec<_>>() {
            if may_write(function.op(id)) {
                stretch += 1;
                continue;
            }
            let is_near = |it: OpRef<'_>| stretches[it.id()] == stretch && Some(it.id()) != last_check;
            while let Some((producer, input)) = fusible_input(function.op(id), is_near) {
                leave_assertions(function, producer);
                id = fuse_pair(function, builders, builder, producer, id, input);
                count += 1;
            }
            stretches[id] = stretch;
            last_check = assertions(function.op(id)).next().map(|_| id).or(last_check);
        }
    }
    count
}

/// Whether `op` may write memory. Only its own regions are looked into, which keeps deep nests linear.
fn may_write(op: OpRef<'_>) -> bool {
    let writes = |op: OpRef<'_>| op.behaviour().may_change_memory();
    let is_opaque = |op: OpRef<'_>| op.regions().len() != 0 || writes(op);
    writes(op) || op.regions().flat_map(|region| region.ops()).any(is_opaque)
}

/// The assertions in the payload of `op`.
fn assertions(op: OpRef<'_>) -> impl Iterator<Item = OpRef<'_>> {
    op.local_regions().flat_map(|region| region.ops()).filter(|op| op.is_assertion())
}

/// Whether `nest` has no effect but its assertions.
fn at_most_asserts(nest: &Structured<'_>) -> bool {
    nest.op.behaviour().is_pure() && nest.payload.ops().all(|op| op.is_assertion() || op.is_effect_free())
}

/// Takes the assertions out of `producer`, and leaves a copy of it in its place to make them.
fn leave_assertions(function: &mut Rewriter<'_>, producer: OpId) {
    let checks: Vec<_> = assertions(function.op(producer)).map(OpRef::id).collect();
    if !checks.is_empty() {
        function.at(Place::Before(producer)).clone_op(producer, &mut Mapping::default());
        function.erase_all(&checks);
    }
}

/// `op`, if it is a nest on tensors that another can stand for with nothing lost.
fn plain_nest(op: OpRef<'_>) -> Option<Structured<'_>> {
    (op.def().is_structured() && !op.has_implementation() && op.attributes().is_empty()).then_some(())?;
    let nest = op.structured().filter(|_| op.annotations().all(|name| op.property(name).is_none()))?;
    let is_plain = op.results().len() == nest.outputs.len() && nest.payload.arguments().len() == nest.maps.len();
    (is_plain && !op.operands().types().any(|ty| ty.is_memref()) && nest.maps.iter().all(|map| map.symbols == 0))
        .then_some(nest)
}

/// Whether all that `nest` does is to make each element of a constant wider, as is done to quantised weights.
fn widens_constant(nest: &Structured<'_>) -> bool {
    let (op, width) = (nest.op, |value: ValueRef<'_>| value.ty().lane_width());
    let is_copy = nest.maps.len() == 2 && nest.maps.iter().all(|map| map.is_identity());
    let cast = nest.payload.first().filter(|cast| cast.next() == nest.payload.last() && cast.results().len() == 1);
    is_copy
        && op.operand(0).constant().is_some()
        && op.operand(0).ty().shape() == op.result(0).ty().shape()
        && cast.is_some_and(|cast| {
            cast.operands().map(Some).eq([nest.argument(0)])
                && nest.yielded(1) == Some(cast.result(0))
                && width(cast.operand(0)).zip(width(cast.result(0))).is_some_and(|(from, to)| from < to)
        })
}

/// Whether `consumer` takes each element of its `input` at most once, and agrees with its `producer` on the sizes.
fn reads_once(producer: &Structured<'_>, consumer: &Structured<'_>, input: usize) -> bool {
    let (read, extents) = (consumer.maps[input], consumer.loop_extents());
    // What either type says of a size, the other must say too, or the verifier might find them at odds.
    let agrees =
        |(index, extent): (&AffineExpr, _)| extent == index.as_dim().map_or(Some(1), |it| extents[it as usize]);
    read.is_projected_permutation(true)
        && (0..read.dims).all(|position| read.uses_dim(position) || extents[position as usize] == Some(1))
        && loops_in(producer, consumer, input).results.iter().zip(producer.loop_extents()).all(agrees)
}

/// For each loop of `producer`, its index at a point of `consumer`, which reads its result as `input`.
fn loops_in(producer: &Structured<'_>, consumer: &Structured<'_>, input: usize) -> AffineMap {
    let (written, read) = (producer.maps[producer.outputs.start], consumer.maps[input]);
    let index = |position| {
        let dimension = written.results.iter().position(|index| index.as_dim() == Some(position));
        read.results[dimension.expect("the map is a permutation")]
    };
    AffineMap::new(read.dims, 0, (0..written.dims).map(index))
}

/// The operands of the nest that does the work of both, each with its map. The first `.1` are inputs.
fn joint_operands(
    producer: &Structured<'_>,
    consumer: &Structured<'_>,
    input: usize,
) -> (Vec<(ValueId, AffineMap)>, usize) {
    let (loops, result) = (loops_in(producer, consumer, input), producer.op.result(0).id());
    let own = |at: usize| (consumer.op.operand(at).id(), consumer.maps[at].clone());
    let taken = producer.inputs.clone().map(|at| (producer.op.operand(at).id(), producer.maps[at].compose(&loops)));
    let mut operands = Vec::new();
    for operand in taken.chain(consumer.inputs.clone().map(own).filter(|operand| operand.0 != result)) {
        if !operands.contains(&operand) {
            operands.push(operand);
        }
    }
    let inputs = operands.len();
    operands.extend(consumer.outputs.clone().map(own));
    (operands, inputs)
}

/// An op that `is_near` and can move into `op`, with an input of `op` that is its result.
fn fusible_input(op: OpRef<'_>, is_near: impl Fn(OpRef<'_>) -> bool) -> Option<(OpId, usize)> {
    let consumer = plain_nest(op).filter(|nest| nest.maps.len() <= MOST_OPERANDS)?;
    let producer_of = |input: usize| {
        let (result, read) = (op.operand(input), consumer.maps[input]);
        let producer =
            result.defining_op().filter(|&it| is_near(it) && it.results().len() == 1).and_then(plain_nest)?;
        let is_alike = |at: usize| consumer.inputs.contains(&at) && consumer.maps[at] == read;
        let is_only_reader = result.uses().all(|each| each.user == op && is_alike(each.index));
        let output = producer.outputs.start;
        let is_elementwise = producer.iterators.iter().all(|&kind| kind == IteratorKind::Parallel)
            && producer.maps[output].is_permutation()
            && !producer.reads(output);
        (is_only_reader && is_elementwise && producer.op.shows_payload() && at_most_asserts(&producer)).then_some(())?;
        (widens_constant(&producer) || (op.shows_payload() && reads_once(&producer, &consumer, input))).then_some(())?;
        let (operands, _) = joint_operands(&producer, &consumer, input);
        let is_sized = |position| {
            let sizes = |(value, map): &(ValueId, AffineMap)| {
                op.body().value(*value).ty().is_tensor() && map.results.iter().any(|it| it.as_dim() == Some(position))
            };
            operands.iter().any(sizes)
        };
        let is_small = producer.payload.ops().chain(consumer.payload.ops()).nth(MOST_OPS).is_none();
        (is_small && operands.len() <= MOST_OPERANDS && (0..read.dims).all(is_sized))
            .then_some((producer.op.id(), input))
    };
    consumer.inputs.clone().find_map(producer_of)
}

/// Replaces both ops by one, in the place of `consumer`.
fn fuse_pair(
    function: &mut Rewriter<'_>,
    builders: &Builders,
    builder: &dyn StructuredBuilder,
    producer: OpId,
    consumer: OpId,
    input: usize,
) -> OpId {
    let [first, second] = [producer, consumer].map(|op| function.op(op).structured().expect("both are nests"));
    let (loops, (operands, inputs)) = (loops_in(&first, &second, input), joint_operands(&first, &second, input));
    let position = |nest: &Structured<'_>, at: usize, map: AffineMap| match nest.inputs.contains(&at) {
        true => operands[..inputs].iter().position(|each| each.0 == nest.op.operand(at).id() && each.1 == map),
        false => Some(inputs + at - nest.outputs.start),
    };
    let early: SmallVec<[_; 4]> =
        first.inputs.clone().filter_map(|at| position(&first, at, first.maps[at].compose(&loops))).collect();
    let late: SmallVec<[_; 4]> =
        (0..second.maps.len()).map(|at| position(&second, at, second.maps[at].clone())).collect();
    let indices: Vec<_> = first.payload.ops().filter_map(|op| Some((op.id(), op.loop_index()?))).collect();
    let exit = first.payload.last().expect("a payload has a terminator").id();
    let (payloads, iterators) = ([first.payload.id(), second.payload.id()], second.iterators.to_vec());
    let (values, maps): (ValueList, Vec<_>) = operands.into_iter().unzip();
    let element = |value: ValueRef<'_>| if value.ty().is_tensor() { value.ty().element_or_self() } else { value.ty() };
    let elements: TypeList = values.iter().map(|&value| element(function.value(value))).collect();

    let payload = function.create_region();
    let block = function.append_block(payload, elements);
    let arguments = function.block(block).arguments().ids();
    function.inline_block(
        payloads[0],
        &early.iter().map(|&at| arguments[at]).collect::<ValueList>(),
        Place::End(block),
    );
    for (op, position) in indices {
        function.at(Place::Before(op));
        let index = match loops.results[position].as_dim() {
            Some(position) => builder.loop_index(function, position as usize),
            None => builders.index(function, Size::Static(0)).expect("a dialect offers constants of type 'index'"),
        };
        function.replace_op(op, &[index]);
    }
    let computed = function.op(exit).operand(0).id();
    function.erase(exit);
    let given: ValueList = late.iter().map(|at| at.map_or(computed, |at| arguments[at])).collect();
    function.inline_block(payloads[1], &given, Place::End(block));
    let (inputs, outputs) = values.split_at(inputs);
    let nest = NewNest { inputs, outputs, maps: &maps, iterators: &iterators, payload };
    let new = builder.nest(function.at(Place::Before(consumer)), nest);
    function.replace_op(consumer, &function.op(new).results().ids());
    function.erase(producer);
    new
}
