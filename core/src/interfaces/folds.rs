//! How an op can be put more simply: folds, which only answer, and patterns, which rewrite.

use smallvec::{SmallVec, smallvec};

use super::Size;
use crate::define::Declaration;
use crate::ir::{Attr, OpId, OpRef, Rewriter, ValueId, ValueRef};

/// What a result always equals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folded {
    /// A value that dominates the op. The fold is ignored unless it has the result's type.
    Value(ValueId),
    /// A constant. The fold is ignored unless some [`ConstantBuilder`](super::ConstantBuilder) can make it.
    Constant(Attr),
}

/// One [`Folded`] for each result.
pub type Folds = SmallVec<[Folded; 2]>;

/// Rewrites the op, with the rewriter placed right before it. It gives `None`, having changed nothing, if it does
/// not apply.
pub type Pattern = fn(&mut Rewriter<'_>, OpId) -> Option<()>;

impl From<ValueRef<'_>> for Folded {
    fn from(value: ValueRef<'_>) -> Self {
        Self::Value(value.id())
    }
}

impl From<Attr> for Folded {
    fn from(value: Attr) -> Self {
        Self::Constant(value)
    }
}

impl From<Size> for Folded {
    fn from(size: Size) -> Self {
        match size {
            Size::Static(number) => Self::Constant(Attr::index(number)),
            Size::Dynamic(value) => Self::Value(value),
        }
    }
}

type Fold = Box<dyn Fn(OpRef<'_>) -> Option<Folds> + Send + Sync>;

#[derive(Default)]
pub(super) struct Simplifications {
    folds: Vec<Fold>,
    patterns: Vec<Pattern>,
}

impl Declaration {
    /// Where `fold` answers, the op's one result equals the answer bit for bit, and the op may be erased.
    pub fn fold(self, fold: impl Fn(OpRef<'_>) -> Option<Folded> + Send + Sync + 'static) -> Self {
        self.fold_results(move |op| fold(op).map(|folded| smallvec![folded]))
    }

    /// Like [`Declaration::fold`], for any number of results. With none, an answer says that the op does nothing.
    pub fn fold_results(mut self, fold: impl Fn(OpRef<'_>) -> Option<Folds> + Send + Sync + 'static) -> Self {
        self.def.semantics.simplifications.folds.push(Box::new(fold));
        self
    }

    /// `pattern` keeps the IR valid and its meaning the same, and no other pattern undoes what it does.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.def.semantics.simplifications.patterns.push(pattern);
        self
    }
}

impl<'a> OpRef<'a> {
    /// The answers of the op's folds, in the order in which they were declared.
    pub fn folds(self) -> impl Iterator<Item = Folds> + use<'a> {
        self.def().semantics.simplifications.folds.iter().filter_map(move |fold| fold(self))
    }

    /// The op's patterns, in the order in which they were declared.
    pub fn patterns(self) -> &'static [Pattern] {
        &self.def().semantics.simplifications.patterns
    }
}
