//! The nests of one function while they are structured ops, and the way back to loops of their own dialects.
//!
//! Affine loops get affine loops around them and affine accesses, wherever their operands are valid as such. The
//! indices of `scf` loops are in `arith`, unless the function has affine or structured ops anyway. A window of one
//! element becomes a value.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::band::body_of;
use super::{Raising, Tools};
use crate::define::OpDef;
use crate::interfaces::{Builders, Loop, MakeLoop, NestStyle, NewLoop, RAISED, RAISED_PARALLEL, Size, ViewKind};
use crate::ir::{AffineExpr, Attr, Body, EntityId, Ident, OpId, OpRef, Place, Rewriter, ValueId};
use crate::memory::Shapes;
use crate::memory::aliases::plain_view;
use crate::verify::keeps_shared_rules;

/// What is kept of one loop.
#[derive(Clone)]
struct Shell {
    kind: &'static OpDef,
    exit: &'static OpDef,
    rule: MakeLoop,
    counters: usize,
    attributes: Vec<(Ident, Attr)>,
}

/// The nests that have been raised.
pub struct Raised<'a> {
    tools: Tools<'a>,
    /// The loops of each kind of nest, by the number that its op is marked with.
    forms: Vec<Vec<Shell>>,
    /// Ops from this one on were made since.
    first_new: usize,
    /// Whether structured ops were there before. If not, none may stay, whoever made it.
    had_structured: bool,
    cells: Vec<ValueId>,
    /// The outermost loop of each nest that has been made again, with its kind.
    lowered: FxHashMap<OpId, &'static OpDef>,
}

impl<'a> Raised<'a> {
    /// Carries out `permits`, whose nests don't lie in one another. `None` if the dialects lack a builder.
    pub fn new(function: &mut Rewriter<'_>, builders: &'a Builders, permits: &[Raising]) -> Option<Self> {
        let mut raised = Self {
            tools: Tools::new(builders)?,
            forms: Vec::new(),
            first_new: function.op_capacity(),
            had_structured: function.root().walk().any(|op| op.def().is_structured()),
            cells: Vec::new(),
            lowered: FxHashMap::default(),
        };
        let (mut keys, mut replaced) = (IndexSet::new(), Vec::new());
        for permit in permits {
            let loops = || permit.loops.iter().map(|&op| function.op(op));
            let counters = |op: OpRef<'_>| body_of(op).arguments().len() - op.results().len();
            let key: Vec<_> = loops().map(|op| (op.name(), counters(op), op.attribute_dictionary())).collect();
            let (form, is_new) = keys.insert_full(key);
            let shell = |op: OpRef<'_>| Shell {
                kind: op.def(),
                exit: body_of(op).last().expect("a body has a terminator").def(),
                rule: *op.interface().expect("a permit has only loops that can be made"),
                counters: counters(op),
                attributes: op.attributes().to_vec(),
            };
            raised.forms.extend(is_new.then(|| loops().map(shell).collect()));
            let is_parallel = loops().any(|op| op.interface::<Loop>().is_some_and(|it| it.parallel));
            let replacement = permit.apply(function, raised.tools);
            function.set_attr(replacement.op, RAISED, Attr::i64(form as i64));
            function.set_attr(replacement.op, RAISED_PARALLEL, is_parallel.then_some(Attr::UNIT));
            raised.cells.extend(replacement.cells);
            replaced.push((permit.loops[0], replacement.results));
        }
        replaced.into_iter().for_each(|(nest, results)| function.replace_op(nest, &results));
        Some(raised)
    }

    /// Makes loops of the ops that stand for nests, or for parts of them.
    pub fn lower(&mut self, function: &mut Rewriter<'_>, shapes: &Shapes) {
        let is_due = |op: &OpRef<'_>| op.def().is_structured() && (op.is_raised() || !self.had_structured);
        for op in function.root().walk().filter(is_due).map(OpRef::id).collect::<Vec<_>>() {
            let counters = self.make_loops(function, shapes, op);
            self.inline_payload(function, op, &counters);
            function.erase(op);
        }
    }

    /// Lets the dialect of each nest put the new ops in and around it in its own terms.
    pub fn restyle(&self, function: &mut Rewriter<'_>) {
        for style in self.tools.builders.all::<dyn NestStyle>() {
            if self.forms.iter().any(|form| style.owns(form[0].kind)) {
                let is_foreign = |op: OpRef<'_>| self.lowered.get(&op.id()).is_some_and(|kind| !style.owns(kind));
                let is_new = |op: OpRef<'_>| op.id().index() >= self.first_new;
                let ops = function
                    .root()
                    .walk()
                    .filter(|&op| is_new(op) || (op.subscripts().is_some() && op.ancestors().any(is_new)));
                let ops = ops.filter(|&op| !op.ancestors().any(is_foreign));
                let ops: Vec<_> = ops.map(OpRef::id).collect();
                style.restyle(function, &ops);
            }
        }
    }

    /// Whether no trace is left: the carried values are values again, and each op takes the indices that it now has.
    pub fn is_undone(&self, function: &Body) -> bool {
        !self.cells.iter().any(|&cell| function.has_value(cell)) && keeps_shared_rules(function)
    }

    /// Makes the loops of `op`, leaves the rewriter in the innermost, and gives each one's counter.
    fn make_loops(&mut self, function: &mut Rewriter<'_>, shapes: &Shapes, op: OpId) -> Vec<ValueId> {
        let nest = function.op(op).structured().expect("the op is structured");
        let (lengths, sources) = (shapes.of_loops(&nest), nest.loop_sources().collect::<Vec<_>>());
        let (mut extents, operands) = (Vec::new(), nest.op.operands().ids());
        function.at(Place::Before(op));
        for (position, length) in lengths.expect("each loop has an extent").iter().enumerate() {
            extents.push(shapes.compute(function, self.tools.builders, length).unwrap_or_else(|| {
                let source = sources.iter().find(|it| it.position == position).expect("each loop has an extent");
                self.tools.size_of(function, operands[source.operand], source.dimension)
            }));
        }
        let form = function.op(op).attribute(RAISED).and_then(|form| self.forms.get(form.as_int()? as usize));
        let mut shells =
            form.filter(|form| form.iter().map(|it| it.counters).sum::<usize>() == extents.len()).into_iter().flatten();
        let [zero, one] = [0, 1].map(|number| self.tools.value(function, Size::Static(number)));
        let (mut counters, mut outermost) = (Vec::new(), form.map(|form| form[0].kind));
        while counters.len() < extents.len() {
            let shell = shells.next();
            let own = &extents[counters.len()..][..shell.map_or(1, |shell| shell.counters)];
            let repeating: Vec<_> = own.iter().copied().filter(|&extent| extent != Size::Static(1)).collect();
            let made = repeating.first().map(|&first| match shell {
                Some(&Shell { kind, exit, rule, .. }) => {
                    (rule.make)(function, NewLoop { kind, exit, extents: &repeating, builders: self.tools.builders })
                }
                None => {
                    let upper = self.tools.value(function, first);
                    self.tools.loops.sequential(function, zero, upper, one)
                }
            });
            let mut variables = made.map(|made| body_of(function.op(made)).arguments().ids()).into_iter().flatten();
            counters.extend(
                own.iter().map(|&it| (it != Size::Static(1)).then(|| variables.next()).flatten().unwrap_or(zero)),
            );
            if let Some(made) = made {
                for &(name, value) in shell.iter().flat_map(|shell| &shell.attributes) {
                    function.set_attr(made, name.as_str(), value);
                }
                self.lowered.extend(outermost.take().map(|kind| (made, kind)));
                function.at(Place::Before(body_of(function.op(made)).last().expect("a body has a terminator").id()));
            }
        }
        counters
    }

    /// Puts the payload of `op` at the rewriter's place, between the loads and stores of its operands.
    fn inline_payload(&self, function: &mut Rewriter<'_>, op: OpId, counters: &[ValueId]) {
        let nest = function.op(op).structured().expect("the op is structured");
        let (maps, outputs, operands) = (nest.maps, nest.outputs.clone(), nest.op.operands().ids());
        let (arguments, ops) = (nest.payload.arguments().ids(), nest.payload.ops().map(OpRef::id).collect::<Vec<_>>());
        for ((&argument, &operand), map) in arguments.iter().zip(&operands).zip(maps) {
            if function.value(argument).is_unused() {
                continue;
            }
            let element = match function.value(operand).ty().is_memref() {
                true => {
                    let (buffer, indices) = self.subscripts(function, operand, map.results.to_vec(), counters.to_vec());
                    self.tools.elements.load(function, buffer, &indices)
                }
                false => operand,
            };
            function.replace_uses(argument, element);
        }
        let (&exit, ops) = ops.split_last().expect("a payload has a terminator");
        for &inner in ops {
            if let Some(position) = function.op(inner).loop_index() {
                function.replace_uses(function.op(inner).result(0).id(), counters[position]);
            } else {
                let place = function.place().expect("the loops are being made");
                function.move_op(inner, place);
                function.at(Place::After(inner));
            }
        }
        for (output, value) in outputs.zip(function.op(exit).operands().ids()) {
            let (buffer, indices) =
                self.subscripts(function, operands[output], maps[output].results.to_vec(), counters.to_vec());
            self.tools.elements.store(function, value, buffer, &indices);
        }
    }

    /// The buffer and the indices for `indices` of `view`, whose dimensions are `inputs`. The slices and transpositions that
    /// were made since go into the indices, since a nest has no need of them.
    fn subscripts(
        &self,
        function: &mut Rewriter<'_>,
        mut view: ValueId,
        mut indices: Vec<AffineExpr>,
        mut inputs: Vec<ValueId>,
    ) -> (ValueId, Vec<ValueId>) {
        let is_new =
            |view: ValueId| function.value(view).defining_op().is_some_and(|op| op.id().index() >= self.first_new);
        while let Some((source, kind)) = plain_view(function.value(view)).filter(|_| is_new(view)) {
            match kind {
                ViewKind::Transpose(order) => {
                    order.iter().zip(indices.clone()).for_each(|(&dimension, index)| indices[dimension] = index);
                }
                ViewKind::Slice { window, dropped } => {
                    let strides = window.iter().map(|span| span.stride.resolved(function).as_static());
                    let Some(strides) = strides.collect::<Option<Vec<_>>>() else { break };
                    dropped.iter().for_each(|&dimension| indices.insert(dimension, 0.into()));
                    for ((index, span), stride) in indices.iter_mut().zip(window).zip(strides) {
                        let offset =
                            span.offset.as_static().map_or(AffineExpr::dim(inputs.len() as u32), AffineExpr::from);
                        inputs.extend(span.offset.as_dynamic());
                        *index = *index * stride + offset;
                    }
                }
                _ => break,
            }
            view = source.id();
        }
        let index = |index| {
            let index = self.tools.apply(function, index, &inputs);
            self.tools.value(function, index)
        };
        (view, indices.into_iter().map(index).collect())
    }
}
