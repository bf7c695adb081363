//! Makes the members of a run for one slice.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::interfaces::Span;
use tenure_core::ir::{AffineExpr, ValueId};
use tenure_core::memory::{Indexing, Slicing, Step, Touch};

use super::build::Build;
use super::window::Window;

/// The windows that are allocated at the rewriter's place, by their buffers' places.
pub(super) type Windows = FxHashMap<usize, Window>;

/// One slice of a run, in expressions of `inputs`.
pub(super) struct Slice {
    pub inputs: SmallVec<[ValueId; 4]>,
    /// What each clock around it shows, with the clock's level.
    pub times: SmallVec<[(u32, AffineExpr); 4]>,
    /// The first unit.
    pub first: AffineExpr,
    pub iterations: i64,
    /// The views that have been made for it.
    pub views: FxHashMap<(ValueId, Indexing), ValueId>,
}

impl Slice {
    /// What the clock of `level` shows.
    pub fn time(&self, level: u32) -> AffineExpr {
        self.times.iter().find(|it| it.0 == level).expect("a window's clock is around all its users").1
    }

    /// Makes this slice of `step`.
    pub fn make(&mut self, build: &mut Build<'_, '_>, step: &Step, slicing: &Slicing, windows: &Windows) {
        let (mut operands, mut loads) = (build.function.op(step.op).operands().ids(), Vec::new());
        for (touch, &indexing) in step.touches.iter().zip(&slicing.indexings) {
            let Some(indexing) = indexing else { continue };
            let window = touch.owned.and_then(|owned| windows.get(&owned));
            if touch.user != step.op {
                loads.extend(window.map(|window| window.move_load(build, touch, indexing.dimension, self)));
            } else if let Some(&view) = self.views.get(&(touch.value, indexing)) {
                operands[touch.operand] = view;
            } else {
                operands[touch.operand] = self.view(build, touch, window, indexing, slicing.unit);
                self.views.insert((touch.value, indexing), operands[touch.operand]);
            }
        }
        let first = |build: &mut Build<'_, '_>| build.apply(self.first * slicing.unit, &self.inputs);
        build.step(step.op, &operands, (slicing.position, first), &loads);
    }

    /// What it uses of an operand. That starts where the loop's term of the index does, so the map still fits.
    fn view(
        &self,
        build: &mut Build<'_, '_>,
        touch: &Touch,
        window: Option<&Window>,
        indexing: Indexing,
        unit: i64,
    ) -> ValueId {
        let (first, size) = (self.first * (unit / indexing.divisor * indexing.factor), indexing.reach(self.iterations));
        if let Some(window) = window {
            return window.view(build, touch.value, indexing.dimension, (first, size), self);
        }
        let mut shape = build.shapes.of(build.function.value(touch.value)).to_vec();
        shape[indexing.dimension] = size.into();
        let mut spans = build.spans(&shape);
        spans[indexing.dimension] = Span::contiguous(build.apply(first, &self.inputs), size);
        build.slice(touch.value, &spans, SmallVec::new())
    }
}
