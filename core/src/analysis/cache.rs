//! Analyses that are computed once and kept until their body changes.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::ir::{Body, Dominance};
use crate::memory::{Behaviours, BufferFlow, LiveIntervals, Sequences, Summaries};

/// Facts about one body. They are held by id, so a pass can keep them while it changes the body.
pub trait Analysis: 'static {
    /// Derives the facts, perhaps from other analyses.
    fn compute(body: &Body, analyses: &Analyses<'_>) -> Self;
}

impl Analysis for Dominance {
    fn compute(body: &Body, _: &Analyses<'_>) -> Self {
        Self::new(body)
    }
}

impl Analysis for Behaviours {
    fn compute(body: &Body, analyses: &Analyses<'_>) -> Self {
        Self::new(body, analyses.summaries())
    }
}

impl Analysis for BufferFlow {
    fn compute(body: &Body, analyses: &Analyses<'_>) -> Self {
        Self::new(body, analyses.get(body), analyses.summaries())
    }
}

impl Analysis for LiveIntervals {
    fn compute(body: &Body, analyses: &Analyses<'_>) -> Self {
        Self::new(body, analyses.get(body), analyses.summaries())
    }
}

impl Analysis for Sequences {
    fn compute(body: &Body, analyses: &Analyses<'_>) -> Self {
        Self::new(body, &analyses.get(body))
    }
}

/// The analyses of one body. Any change to the body drops them all, so none is ever stale.
pub struct Analyses<'a> {
    summaries: &'a Summaries,
    revision: Cell<u64>,
    cached: RefCell<Vec<Rc<dyn Any>>>,
}

impl<'a> Analyses<'a> {
    /// An empty cache for a body that can refer to the symbols in `summaries`.
    pub fn new(summaries: &'a Summaries) -> Self {
        Self { summaries, revision: Cell::new(0), cached: RefCell::default() }
    }

    /// What is known about the other symbols of the module.
    pub fn summaries(&self) -> &'a Summaries {
        self.summaries
    }

    /// The analysis `A` of `body`, which must be the same body on every call.
    pub fn get<A: Analysis>(&self, body: &Body) -> Rc<A> {
        if self.revision.replace(body.revision()) != body.revision() {
            self.cached.borrow_mut().clear();
        }
        let cached = self.cached.borrow().iter().find_map(|each| each.clone().downcast().ok());
        cached.unwrap_or_else(|| {
            let analysis = Rc::new(A::compute(body, self));
            self.cached.borrow_mut().push(analysis.clone());
            analysis
        })
    }
}
