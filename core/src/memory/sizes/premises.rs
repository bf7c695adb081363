//! What holds of the arguments' sizes in every call that gets as far as touching memory.
//!
//! Two sizes are equal, or differ by a constant, if the function asserts that before all else. They are too if one loop
//! of an op goes through both and the op surely runs, since the call is undefined otherwise.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::shapes::Unknown;
use super::{Polynomial, Shapes};
use crate::interfaces::{AssertionBuilder, BufferBuilder, Builders, Comparison, Size};
use crate::ir::{Body, DYNAMIC, OpId, OpRef, Place, Rewriter, ValueId};
use crate::memory::Behaviour;

/// An argument and one of its dimensions.
type Dimension = (ValueId, usize);

/// Sizes that are further apart are not tied, which keeps sums of the distances small.
const FURTHEST: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct Premises {
    /// The assertions that come before all else.
    pub assertions: IndexSet<OpId, FxBuildHasher>,
    /// For a dimension, an earlier one and how much larger it is than that.
    ties: FxHashMap<Dimension, (Dimension, i64)>,
    bounds: FxHashMap<Dimension, i64>,
}

fn dynamic_dimensions(function: &Body) -> impl Iterator<Item = Dimension> {
    let arguments = function.root().regions().next().into_iter().flat_map(|region| region.arguments());
    arguments.filter(|argument| argument.ty().is_memref()).flat_map(|argument| {
        let sizes = argument.ty().shape().unwrap_or_default().iter().enumerate();
        sizes.filter(|(_, size)| **size == DYNAMIC).map(move |(dimension, _)| (argument.id(), dimension))
    })
}

fn entry_ops(function: &Body) -> impl Iterator<Item = OpRef<'_>> {
    function.root().regions().next().and_then(|region| region.entry()).into_iter().flat_map(|entry| entry.ops())
}

/// The assertions before the first op that does more than compute or allocate.
fn leading_assertions(function: &Body) -> impl Iterator<Item = OpRef<'_>> {
    let is_quiet = |op: &OpRef<'_>| op.regions().len() == 0 && Behaviour::ALLOCATES.contains(op.behaviour());
    entry_ops(function).take_while(move |op| op.is_assertion() || is_quiet(op)).filter(|op| op.is_assertion())
}

/// The last op for which the answers of [`Shapes`] may not hold yet.
pub(crate) fn last_premise(function: &Body) -> Option<OpId> {
    leading_assertions(function).last().map(OpRef::id)
}

/// The comparison with 0 that `assertion` makes.
fn asserted(shapes: &Shapes, assertion: OpRef<'_>) -> Option<(Comparison, Polynomial)> {
    shapes.test(&shapes.integer(assertion.operands().first()?))
}

impl Premises {
    pub fn new(function: &Body) -> Self {
        let (mut premises, dimensions) = (Self::default(), dynamic_dimensions(function).collect::<Vec<_>>());
        if !dimensions.is_empty() {
            premises.assertions = leading_assertions(function).map(OpRef::id).collect();
        }
        if dimensions.len() > 1 {
            premises.learn_ties(function);
        }
        for (argument, dimension) in dimensions {
            let Some(bound) = function.root().max_size(function.value(argument).index(), dimension) else { continue };
            let (representative, distance) = premises.representative((argument, dimension));
            let known = premises.bounds.entry(representative).or_insert(i64::MAX);
            *known = (bound - distance).clamp(0, *known);
        }
        premises
    }

    fn learn_ties(&mut self, function: &Body) {
        let (shapes, last) = (Shapes::without_premises(), last_premise(function));
        for assertion in leading_assertions(function) {
            let is_equality = |(it, _): &(Comparison, _)| it.equal && !it.less && !it.greater;
            asserted(&shapes, assertion).filter(is_equality).and_then(|it| self.tie(function, &shapes, &it.1));
        }
        let quiet =
            Behaviour::READS | Behaviour::WRITES | Behaviour::ALLOCATES | Behaviour::FREES | Behaviour::MAY_BE_ATOMIC;
        let ends =
            |op: OpRef<'_>| quiet.contains(op.behaviour()) && (op.regions().len() == 0 || op.def().is_structured());
        let rest = entry_ops(function).skip_while(|op| last.is_some_and(|last| !function.op(last).is_before(*op)));
        for op in rest.take_while(|op| op.walk().all(ends)) {
            if op.operands().types().all(|ty| !ty.is_memref() || ty.has_static_shape()) {
                continue;
            }
            let mut pairs = Vec::new();
            if let Some((nest, loops)) = op.indexed().and_then(|nest| Some((nest.clone(), shapes.of_loops(&nest)?))) {
                let size = |operand, dimension: usize| shapes.of(op.operand(operand))[dimension].clone();
                pairs
                    .extend(nest.loop_sources().map(|it| (loops[it.position].clone(), size(it.operand, it.dimension))));
            } else if let Some(copy) = op.as_copy() {
                let [source, target] = [copy.source, copy.target].map(|operand| shapes.of(op.operand(operand)));
                pairs.extend(source.iter().cloned().zip(target.iter().cloned()));
            }
            pairs.iter().for_each(|(one, other)| _ = one.minus(other).and_then(|it| self.tie(function, &shapes, &it)));
        }
    }

    /// Notes that `difference` is 0, if it is one argument's size less another's, and a constant.
    fn tie(&mut self, function: &Body, shapes: &Shapes, difference: &Polynomial) -> Option<()> {
        let dimension = |sign: i64| {
            let (factors, _) = difference.terms().find(|term| term.0.len() == 1 && term.1 == sign)?;
            let Unknown::Dimension(buffer, dimension) = shapes.unknown(factors[0]) else { return None };
            let is_argument = function.value(buffer).argument_of() == function.root().region(0).entry();
            let is_memref = function.value(buffer).ty().is_memref();
            (is_argument && is_memref).then(|| (Polynomial::from(factors[0]), self.representative((buffer, dimension))))
        };
        let ((added, (one, above_one)), (subtracted, (other, above_other))) = (dimension(1)?, dimension(-1)?);
        let constant = difference.minus(&added)?.plus(&subtracted)?.as_constant()?;
        // By so much `other` is larger than `one`.
        let distance = constant.checked_add(above_one - above_other).filter(|it| it.unsigned_abs() < FURTHEST)?;
        let order = |(argument, dimension): Dimension| (function.value(argument).index(), dimension);
        let (later, earlier, distance) = match order(one).cmp(&order(other)) {
            std::cmp::Ordering::Less => (other, one, distance),
            std::cmp::Ordering::Greater => (one, other, -distance),
            std::cmp::Ordering::Equal => return None,
        };
        self.ties.insert(later, (earlier, distance));
        Some(())
    }

    /// The first dimension that `dimension` is tied to, and how much larger it is than that.
    pub fn representative(&self, mut dimension: Dimension) -> (Dimension, i64) {
        let mut sum = 0;
        while let Some(&(earlier, distance)) = self.ties.get(&dimension) {
            (dimension, sum) = (earlier, sum + distance);
        }
        (dimension, sum)
    }

    pub fn bound(&self, representative: Dimension) -> Option<i64> {
        self.bounds.get(&representative).copied()
    }
}

/// Makes the function stop on entry if an argument is larger than its [bound](crate::interfaces::MAX_SHAPE_ATTRIBUTE),
/// unless it does so already.
pub fn assert_max_shapes(function: &mut Rewriter<'_>, builders: &Builders) -> Option<()> {
    let bound = |(argument, dimension): Dimension| {
        Some((argument, dimension, function.root().max_size(function.value(argument).index(), dimension)?))
    };
    let mut missing: Vec<_> = dynamic_dimensions(function).filter_map(bound).collect();
    let shapes = (!missing.is_empty()).then(Shapes::without_premises)?;
    let tests: Vec<_> = leading_assertions(function).filter_map(|assertion| asserted(&shapes, assertion)).collect();
    missing.retain(|&(argument, dimension, bound)| {
        let excess = shapes.of(function.value(argument))[dimension].minus(&bound.into());
        !tests.iter().any(|(comparison, difference)| !comparison.greater && Some(difference) == excess.as_ref())
    });
    let (buffers, assertions) = (builders.get::<dyn BufferBuilder>()?, builders.get::<dyn AssertionBuilder>()?);
    let (first, location) = (entry_ops(function).next()?.id(), function.root().location());
    for (argument, dimension, bound) in missing {
        let message = format!(
            "dimension {dimension} of argument {} is above its bound of {bound}",
            function.value(argument).index()
        );
        let position =
            builders.index(function.at(Place::Before(first)).located(location), Size::Static(dimension as i64))?;
        let (size, bound) =
            (buffers.size_of(function, argument, position), builders.index(function, Size::Static(bound))?);
        assertions.at_most(function, size, bound, &message);
    }
    Some(())
}
