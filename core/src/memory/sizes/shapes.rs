//! The sizes of buffers as polynomials, followed through allocations and views.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::premises::Premises;
use super::ranges::Range;
use super::{Polynomial, Symbol};
use crate::interfaces::{Comparison, IndexedAccess, Regrouping, Size, ViewKind};
use crate::ir::{Body, DYNAMIC, OpId, ValueId, ValueRef};

/// How many definitions are followed for one question. What lies beyond is a symbol of its own.
const DEPTH_LIMIT: usize = 48;

/// The size of each dimension.
pub type Shape = Rc<[Polynomial]>;

/// What a [`Symbol`] stands for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Unknown {
    /// One size of a buffer whose definition doesn't tell it.
    Dimension(ValueId, usize),
    /// An integer that is no polynomial in others.
    Value(ValueId),
    /// A polynomial over a positive number, rounded down.
    Quotient(Polynomial, i64),
}

/// How an [`Unknown::Value`] follows from earlier symbols.
#[derive(Clone)]
pub(super) enum Formula {
    Least(Vec<Polynomial>),
    Greatest(Vec<Polynomial>),
    /// The first over the second, give or take the rounding.
    Ratio(Polynomial, Polynomial),
    /// 1 if the polynomial compares so with 0, and else 0.
    Test(Comparison, Polynomial),
    /// A condition, the value where it holds, and the other.
    Choice([Polynomial; 3]),
}

/// What is known of a symbol.
#[derive(Clone)]
pub(super) struct Facts {
    pub range: Range,
    /// How far from 0 it is [taken](super::ranges) to get; `None` if it may be any integer.
    pub magnitude: Option<i128>,
    pub formula: Option<Formula>,
}

/// The sizes of one function's buffers. It looks at a value when it is first asked about it, and its answers stay true
/// while the function changes in ways that keep its meaning.
#[derive(Default)]
pub struct Shapes {
    premises: OnceCell<Premises>,
    pub(super) symbols: RefCell<IndexMap<Unknown, Facts, FxBuildHasher>>,
    pub(super) integers: RefCell<FxHashMap<ValueId, Polynomial>>,
    shapes: RefCell<FxHashMap<ValueId, Shape>>,
    depth: Cell<usize>,
}

impl Shapes {
    /// One that goes by definitions alone, and so costs nothing to set up.
    pub(crate) fn without_premises() -> Self {
        Self { premises: Premises::default().into(), ..Self::default() }
    }

    pub(super) fn premises(&self, function: &Body) -> &Premises {
        self.premises.get_or_init(|| Premises::new(function))
    }

    /// Whether answers may rest on the assertion `op`, so that no op on buffers may run before it.
    pub(crate) fn relies_on(&self, function: &Body, op: OpId) -> bool {
        self.premises(function).assertions.contains(&op)
    }

    /// What `follow` gives, unless the question has led too far.
    pub(super) fn deeper<T>(&self, follow: impl FnOnce() -> Option<T>) -> Option<T> {
        let depth = self.depth.replace(self.depth.get() + 1);
        let answer = (depth < DEPTH_LIMIT).then(follow).flatten();
        self.depth.set(depth);
        answer
    }

    pub(super) fn symbol(&self, unknown: Unknown, facts: Facts) -> Polynomial {
        let mut symbols = self.symbols.borrow_mut();
        let entry = symbols.entry(unknown);
        let symbol = Symbol(entry.index() as u32);
        entry.or_insert(facts);
        symbol.into()
    }

    pub(super) fn unknown(&self, symbol: Symbol) -> Unknown {
        self.symbols.borrow().get_index(symbol.0 as usize).expect("the symbol is one of these").0.clone()
    }

    pub(super) fn facts(&self, symbol: Symbol) -> Facts {
        self.symbols.borrow()[symbol.0 as usize].clone()
    }

    /// The shape of `buffer`; empty if its rank is unknown.
    pub fn of(&self, buffer: ValueRef<'_>) -> Shape {
        let sizes = buffer.ty().shape().unwrap_or_default();
        if !sizes.contains(&DYNAMIC) {
            return sizes.iter().map(|&size| size.into()).collect();
        }
        if let Some(known) = self.shapes.borrow().get(&buffer.id()) {
            return known.clone();
        }
        let viewed = self.deeper(|| self.of_view(buffer)).filter(|viewed| viewed.len() == sizes.len());
        let size = |(dimension, given): (usize, Option<Size>)| match (given, &viewed) {
            (Some(given), _) => self.size(buffer.body(), given),
            (None, Some(viewed)) => viewed[dimension].clone(),
            (None, None) => self.dimension(buffer, dimension),
        };
        let shape: Shape = buffer.extents().into_iter().enumerate().map(size).collect();
        self.shapes.borrow_mut().insert(buffer.id(), shape.clone());
        shape
    }

    fn of_view(&self, view: ValueRef<'_>) -> Option<Vec<Polynomial>> {
        let source = || view.view_source().map(|source| self.of(source));
        match view.view_kind().filter(|_| view.extents().contains(&None))? {
            ViewKind::Same => Some(source()?.to_vec()),
            ViewKind::Transpose(order) => {
                let source = source()?;
                order.iter().map(|&dimension| source.get(dimension).cloned()).collect()
            }
            ViewKind::Slice { window, dropped } => {
                let kept = window.iter().enumerate().filter(|(dimension, _)| !dropped.contains(dimension));
                Some(kept.map(|(_, span)| self.size(view.body(), span.size)).collect())
            }
            ViewKind::Reshape => {
                let (groups, source) = (view.defining_op()?.merged_dimensions()?, source()?);
                groups.into_iter().map(|group| Polynomial::product(source.get(group)?)).collect()
            }
            ViewKind::Reinterpret => None,
        }
    }

    /// A size that no definition tells.
    fn dimension(&self, buffer: ValueRef<'_>, dimension: usize) -> Polynomial {
        let premises = self.premises(buffer.body());
        let ((buffer_id, dimension), offset) = premises.representative((buffer.id(), dimension));
        let facts = Facts::of_dimension(buffer.body(), premises.bound((buffer_id, dimension)));
        let symbol = self.symbol(Unknown::Dimension(buffer_id, dimension), facts);
        symbol.plus(&offset.into()).expect("a symbol and a small number are a polynomial")
    }

    /// Whether `size` is a size of `buffer` about which nothing else is known.
    pub(crate) fn is_dimension_of(&self, size: &Polynomial, buffer: ValueId) -> bool {
        size.as_symbol().is_some_and(|symbol| matches!(self.unknown(symbol), Unknown::Dimension(of, _) if of == buffer))
    }

    /// The number that `size` is.
    pub fn size(&self, function: &Body, size: Size) -> Polynomial {
        match size {
            Size::Static(number) => number.into(),
            Size::Dynamic(value) => self.integer(function.value(value)),
        }
    }

    /// How many iterations each loop of `nest` has.
    pub fn of_loops(&self, nest: &IndexedAccess<'_>) -> Option<Shape> {
        let mut extents: SmallVec<[_; 8]> =
            nest.loop_extents().into_iter().map(|it| it.map(Polynomial::from)).collect();
        for source in nest.loop_sources() {
            extents[source.position]
                .get_or_insert_with(|| self.of(nest.op.operand(source.operand))[source.dimension].clone());
        }
        extents.into_iter().collect()
    }

    /// Whether `size` follows from the shapes of the function's arguments, and so can be computed on entry.
    pub fn is_known_on_entry(&self, function: &Body, size: &Polynomial) -> bool {
        let is_argument = |value| function.value(value).argument_of() == function.root().region(0).entry();
        size.symbols().all(|symbol| match self.unknown(symbol) {
            Unknown::Dimension(value, _) | Unknown::Value(value) => is_argument(value),
            Unknown::Quotient(dividend, _) => self.is_known_on_entry(function, &dividend),
        })
    }
}

/// The shortest runs of dimensions that have equally many elements in the two shapes, if the whole shapes surely do.
pub fn regrouping(from: &[Polynomial], to: &[Polynomial]) -> Option<Regrouping> {
    let products = |sizes: &[Polynomial]| {
        (1..=sizes.len()).map(|end| Polynomial::product(&sizes[..end])).collect::<Option<Vec<_>>>()
    };
    let (sources, targets) = (products(from)?, products(to)?);
    let (mut groups, mut starts) = (Regrouping::default(), (0, 0));
    (sources.last()? == targets.last()? && sources.last() != Some(&0.into())).then_some(())?;
    for (last, product) in sources.iter().enumerate() {
        if let Some(length) = targets[starts.1..].iter().position(|other| other == product) {
            groups.merged.push(starts.0..last + 1);
            groups.split.push(starts.1..starts.1 + length + 1);
            starts = (last + 1, starts.1 + length + 1);
        }
    }
    // What is left on either side are dimensions of size one.
    (groups.merged.last_mut()?.end, groups.split.last_mut()?.end) = (from.len(), to.len());
    Some(groups)
}
