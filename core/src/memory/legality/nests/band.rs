//! The outer loops of a nest that have only arithmetic between them, and bounds that none of them changes.

use smallvec::SmallVec;

use crate::interfaces::{Carrier, Counter, MakeLoop, MappedValues};
use crate::ir::{BlockRef, OpRef, ValueRef, Values};
use crate::memory::{LiveIntervals, Obstacle, Polynomial, Shapes, require};

/// The most loops in a band. Any further ones are part of its body.
const MOST_AXES: usize = 16;

/// One induction variable of a band.
pub(super) struct Axis<'a> {
    pub variable: ValueRef<'a>,
    /// Each of its bounds has one result.
    pub counter: Counter,
    /// How often it runs, unless that is negative.
    pub extent: Polynomial,
    pub may_be_negative: bool,
}

pub(super) struct Band<'a> {
    /// Outermost first.
    pub loops: SmallVec<[OpRef<'a>; 8]>,
    pub axes: Vec<Axis<'a>>,
}

/// The body of a loop.
pub(super) fn body_of(op: OpRef<'_>) -> BlockRef<'_> {
    op.region(0).entry().expect("a loop has a body")
}

/// The values with which a loop starts to carry its results along.
pub(super) fn initial_values(op: OpRef<'_>) -> Values<'_> {
    op.operands().slice(op.operands().len() - op.results().len()..)
}

/// The arguments of a loop's body that hold them.
pub(super) fn carried_values(op: OpRef<'_>) -> Values<'_> {
    let arguments = body_of(op).arguments();
    arguments.slice(arguments.len() - op.results().len()..)
}

impl<'a> Band<'a> {
    /// The longest band that starts at `root`.
    pub fn new(root: OpRef<'a>, live: &LiveIntervals) -> Result<Self, Obstacle> {
        let mut band = Self { loops: SmallVec::new(), axes: Vec::new() };
        band.push(root, live.shapes())?;
        while let Some(inner) = band.next(live).filter(|_| band.axes.len() < MOST_AXES) {
            if band.push(inner, live.shapes()).is_err() {
                break;
            }
        }
        Ok(band)
    }

    pub fn innermost(&self) -> OpRef<'a> {
        self.loops[self.loops.len() - 1]
    }

    /// What runs at each point.
    pub fn body(&self) -> BlockRef<'a> {
        body_of(self.innermost())
    }

    /// Whether `value` is defined in the nest.
    pub fn defines(&self, value: ValueRef<'a>) -> bool {
        let (root, holder) = (self.loops.first(), value.block().and_then(BlockRef::parent));
        holder.is_some_and(|holder| holder.ancestors().any(|outer| Some(&outer) == root))
    }

    /// Whether every loop surely runs.
    pub fn runs(&self) -> bool {
        self.axes.iter().all(|axis| axis.extent.as_constant().is_some())
    }

    /// The one op in the body that is more than arithmetic, if the values that the band carries just pass through it.
    fn next(&self, live: &LiveIntervals) -> Option<OpRef<'a>> {
        let (outer, exit) = (self.innermost(), self.body().last()?);
        let is_arithmetic = |op: OpRef<'_>| {
            op.regions().len() == 0
                && live.behaviour(op.id()).is_empty()
                && !op.may_trap()
                && !op.results().types().any(|ty| ty.may_hold_buffer())
        };
        let mut others = self.body().ops().filter(|&op| op != exit && !is_arithmetic(op));
        let inner = others.next().filter(|_| others.next().is_none())?;
        let passes_through = inner.results().eq(exit.operands())
            && inner.operands().len() >= inner.results().len()
            && initial_values(inner).eq(carried_values(outer))
            && inner.results().chain(carried_values(outer)).all(|value| value.single_use().is_some());
        passes_through.then_some(inner)
    }

    fn push(&mut self, op: OpRef<'a>, shapes: &Shapes) -> Result<(), Obstacle> {
        let can_be_made = op.interface::<MakeLoop>().is_some_and(|rule| (rule.can_stand_for)(op));
        let counters = op.counters().filter(|_| can_be_made).ok_or(Obstacle::NotCounted)?;
        let is_carrier = op.interface() == Some(&Carrier::Loop);
        require(op.results().types().all(|ty| is_carrier && ty.is_scalar()), Obstacle::CarriesValue)?;
        let bound = |bound: &MappedValues| {
            let inputs = bound.inputs.iter().map(|&input| op.body().value(input));
            let inputs = inputs
                .map(|input| (input.constant_int().is_some() || !self.defines(input)).then(|| shapes.integer(input)));
            let inputs = inputs.collect::<Option<Vec<_>>>().filter(|_| bound.map.results.len() == 1)?;
            let (dims, symbols) = inputs.split_at(bound.map.dims as usize);
            shapes.expression(bound.map.results[0], dims, symbols)
        };
        let axis = |(counter, variable): (Counter, ValueRef<'a>)| {
            let length = bound(&counter.upper)?.minus(&bound(&counter.lower)?)?;
            let extent = shapes.quotient(&length.plus(&(counter.step - 1).into())?, counter.step)?;
            let is_plain = variable.ty().is_index()
                && extent.as_constant().is_none_or(|extent| extent > 0 && op.body().index_holds(extent));
            let may_be_negative = !shapes.is_at_most(&0.into(), &extent);
            is_plain.then_some(Axis { variable, counter, extent, may_be_negative })
        };
        let axes: Option<Vec<_>> = counters.into_iter().zip(body_of(op).arguments()).map(axis).collect();
        self.axes.extend(axes.filter(|axes| !axes.is_empty()).ok_or(Obstacle::NotCounted)?);
        self.loops.push(op);
        Ok(())
    }
}
