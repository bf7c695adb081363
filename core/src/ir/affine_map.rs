//! Affine maps, integer sets and the linear form of an expression.

use smallvec::{SmallVec, smallvec};

use super::{AffineExpr, AffineExprKind, AffineOp, with_stack};

/// A function from dimensions and symbols to a list of affine expressions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct AffineMap {
    /// The number of dimensions.
    pub dims: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// The results.
    pub results: Box<[AffineExpr]>,
}

impl AffineMap {
    /// A map with these results.
    pub fn new(dims: u32, symbols: u32, results: impl IntoIterator<Item = AffineExpr>) -> Self {
        Self { dims, symbols, results: results.into_iter().collect() }
    }

    /// `(d0, d1) -> (d0, d1)`
    pub fn identity(dims: u32) -> Self {
        Self::projection(dims, 0..dims)
    }

    /// The last `results` dimensions, in order: `(d0, d1, d2) -> (d1, d2)`.
    pub fn minor_identity(dims: u32, results: u32) -> Self {
        Self::projection(dims, dims.saturating_sub(results)..dims)
    }

    /// The map whose results are the dimensions at `positions`.
    pub fn projection(dims: u32, positions: impl IntoIterator<Item = u32>) -> Self {
        Self::new(dims, 0, positions.into_iter().map(AffineExpr::dim))
    }

    /// `() -> (value)`
    pub fn constant(value: i64) -> Self {
        Self::new(0, 0, [AffineExpr::constant(value)])
    }

    /// The number of dimensions and symbols together.
    pub fn input_count(&self) -> usize {
        self.dims as usize + self.symbols as usize
    }

    /// The value, if the only result is a constant.
    pub fn as_constant(&self) -> Option<i64> {
        if let [result] = self.results[..] { result.as_constant() } else { None }
    }

    /// Whether the results are all the dimensions, in order.
    pub fn is_identity(&self) -> bool {
        self.results.len() == self.dims as usize && self.is_minor_identity()
    }

    /// Whether the results are the last dimensions, in order.
    pub fn is_minor_identity(&self) -> bool {
        self.results.len() <= self.dims as usize
            && self.results.iter().rev().zip((0..self.dims).rev()).all(|(result, dim)| result.as_dim() == Some(dim))
    }

    /// Whether the results are all the dimensions, each once.
    pub fn is_permutation(&self) -> bool {
        self.results.len() == self.dims as usize && self.is_projected_permutation(false)
    }

    /// Whether there are no symbols, and each result is a different dimension or, with `allow_zeros`, the constant 0.
    pub fn is_projected_permutation(&self, allow_zeros: bool) -> bool {
        let mut seen: SmallVec<[bool; 16]> = smallvec![false; self.dims as usize];
        self.symbols == 0
            && self.results.len() <= seen.len()
            && self.results.iter().all(|result| match result.kind() {
                AffineExprKind::Dim(dim) => {
                    seen.get_mut(dim as usize).is_some_and(|seen| !std::mem::replace(seen, true))
                }
                kind => allow_zeros && kind == AffineExprKind::Constant(0),
            })
    }

    /// For each dimension, the first result that is just that dimension; `None` if some dimension has none.
    pub fn inverse_permutation(&self) -> Option<AffineMap> {
        let mut sources = vec![None; self.dims as usize];
        for (position, result) in (0..).zip(&self.results) {
            if let Some(dim) = result.as_dim() {
                sources.get_mut(dim as usize)?.get_or_insert(position);
            }
        }
        Some(Self::projection(self.results.len() as u32, sources.into_iter().collect::<Option<Vec<_>>>()?))
    }

    /// Whether any result uses the dimension at `position`.
    pub fn uses_dim(&self, position: u32) -> bool {
        self.results.iter().any(|result| result.uses_dim(position))
    }

    /// A bit for each of the first 64 dimensions that some result uses.
    #[inline]
    pub fn dim_bits(&self) -> u64 {
        self.results.iter().fold(0, |bits, result| bits | result.dim_bits())
    }

    /// `self` applied to the results of `inner`. The symbols of `self` come first, then those of `inner`.
    pub fn compose(&self, inner: &AffineMap) -> AffineMap {
        let shifted: Vec<_> = (0..inner.symbols).map(|symbol| AffineExpr::symbol(self.symbols + symbol)).collect();
        let inputs: Vec<_> = inner.results.iter().map(|result| result.replace(&[], &shifted)).collect();
        self.replace(&inputs, &[], inner.dims, self.symbols + inner.symbols)
    }

    /// Substitutes in each result as [`AffineExpr::replace`] does, giving a map with these numbers of inputs.
    pub fn replace(&self, dims: &[AffineExpr], symbols: &[AffineExpr], dim_count: u32, symbol_count: u32) -> AffineMap {
        Self::new(dim_count, symbol_count, self.results.iter().map(|result| result.replace(dims, symbols)))
    }

    /// The results at a point; `None` if [`AffineExpr::evaluate`] has no value for one.
    pub fn evaluate(&self, dims: &[i64], symbols: &[i64]) -> Option<SmallVec<[i64; 4]>> {
        self.results.iter().map(|result| result.evaluate(dims, symbols)).collect()
    }
}

/// One condition of an integer set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    /// What is compared with zero.
    pub expr: AffineExpr,
    /// Whether the condition is `== 0` rather than `>= 0`.
    pub is_equality: bool,
}

/// The points that meet a list of affine conditions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    /// The number of dimensions.
    pub dims: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// The conditions, all of which must hold.
    pub constraints: Box<[Constraint]>,
}

impl IntegerSet {
    /// The number of dimensions and symbols together.
    pub fn input_count(&self) -> usize {
        self.dims as usize + self.symbols as usize
    }

    /// Whether a point is in the set; `None` if [`AffineExpr::evaluate`] has no value for a condition.
    pub fn contains(&self, dims: &[i64], symbols: &[i64]) -> Option<bool> {
        self.constraints.iter().try_fold(true, |inside, constraint| {
            let value = constraint.expr.evaluate(dims, symbols)?;
            Some(inside && if constraint.is_equality { value == 0 } else { value >= 0 })
        })
    }
}

/// An expression as a constant plus a multiple of each dimension and symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinearForm {
    /// The coefficient of each dimension.
    pub dims: SmallVec<[i64; 8]>,
    /// The coefficient of each symbol.
    pub symbols: SmallVec<[i64; 4]>,
    /// The constant term.
    pub constant: i64,
}

impl LinearForm {
    /// The sum of the terms: dimensions, then symbols, then the constant.
    fn to_expr(&self) -> AffineExpr {
        let dims = (0..).map(AffineExpr::dim).zip(&self.dims);
        let symbols = (0..).map(AffineExpr::symbol).zip(&self.symbols);
        dims.chain(symbols).fold(AffineExpr::constant(0), |sum, (input, &factor)| sum + input * factor) + self.constant
    }

    fn add_scaled(&mut self, expr: AffineExpr, factor: i64) -> Option<()> {
        let (slot, amount) = match expr.kind() {
            AffineExprKind::Dim(position) => (self.dims.get_mut(position as usize)?, factor),
            AffineExprKind::Symbol(position) => (self.symbols.get_mut(position as usize)?, factor),
            AffineExprKind::Constant(value) => (&mut self.constant, value.checked_mul(factor)?),
            AffineExprKind::Binary(AffineOp::Add, left, right) => {
                return with_stack(|| self.add_scaled(left, factor).and_then(|()| self.add_scaled(right, factor)));
            }
            AffineExprKind::Binary(AffineOp::Mul, left, right) => {
                return with_stack(|| self.add_scaled(left, factor.checked_mul(right.as_constant()?)?));
            }
            AffineExprKind::Binary(..) => return None,
        };
        *slot = slot.checked_add(amount)?;
        Some(())
    }
}

impl AffineExpr {
    /// The coefficients, for an expression of sums and products by constants over this many dimensions and symbols.
    pub fn linear_form(self, dims: u32, symbols: u32) -> Option<LinearForm> {
        let mut form =
            LinearForm { dims: smallvec![0; dims as usize], symbols: smallvec![0; symbols as usize], constant: 0 };
        form.add_scaled(self, 1).map(|()| form)
    }

    /// An equal expression in which like terms are collected, in the whole or in each linear operand.
    pub fn simplified(self, dims: u32, symbols: u32) -> AffineExpr {
        self.linear_form(dims, symbols)
            .map_or_else(|| self.with_simplified_operands(dims, symbols), |form| form.to_expr())
    }

    /// Does not try the linear form of each partial sum, which would take quadratic time on a long one.
    fn with_simplified_operands(self, dims: u32, symbols: u32) -> AffineExpr {
        let AffineExprKind::Binary(op, left, right) = self.kind() else { return self };
        let simplify = if op == AffineOp::Add { Self::with_simplified_operands } else { Self::simplified };
        with_stack(|| Self::binary(op, simplify(left, dims, symbols), simplify(right, dims, symbols)))
    }
}
