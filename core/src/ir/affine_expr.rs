//! Affine expressions.
//!
//! The operators apply the same local rewrites as MLIR's builders, because the printed text shows their result.
//! A rewrite whose constants would overflow is not applied.

use std::num::NonZeroU32;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::LazyLock;

use num_integer::gcd;

use super::intern::{Interner, handle_at, with_stack};

/// An interned affine expression. Expressions of equal structure have equal handles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AffineExpr(NonZeroU32);

/// A binary operator of an affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`, whose result is never negative.
    Mod,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
}

impl AffineOp {
    /// The result, unless it overflows, a divisor is zero or a modulus is not positive.
    pub fn evaluate(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Mul => left.checked_mul(right),
            Self::Mod => (right > 0).then(|| left.rem_euclid(right)),
            Self::FloorDiv => {
                Some(left.checked_div(right)? - i64::from(left % right != 0 && (left < 0) != (right < 0)))
            }
            Self::CeilDiv => Some(left.checked_div(right)? + i64::from(left % right != 0 && (left < 0) == (right < 0))),
        }
    }
}

/// The top node of an affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineExprKind {
    /// `d0`
    Dim(u32),
    /// `s0`
    Symbol(u32),
    /// `42`
    Constant(i64),
    /// An operator with its left and right operands. `a - b` is `a + b * -1`.
    Binary(AffineOp, AffineExpr, AffineExpr),
}

use AffineExprKind::{Binary, Constant, Dim, Symbol};

/// A node with the facts that the rewrites ask of whole subtrees, so that they take constant time.
struct Node {
    kind: AffineExprKind,
    symbolic: bool,
    divisor: u64,
    /// See [`AffineExpr::dim_bits`].
    dims: u64,
}

/// So many dimensions come first in the table, so that their handles alone tell them. Most indices of loop nests are one.
const FIRST_DIMS: u32 = 32;

static EXPRS: LazyLock<Interner<Node>> = LazyLock::new(|| {
    let exprs = Interner::new();
    (0..FIRST_DIMS).for_each(|position| _ = exprs.intern(Dim(position), |_, _| false, Node::new));
    exprs
});

impl Node {
    fn new(kind: AffineExprKind) -> Self {
        let (symbolic, divisor) = match kind {
            Dim(_) => (false, 1),
            Symbol(_) => (true, 1),
            Constant(value) => (true, value.unsigned_abs()),
            Binary(op, left, right) => {
                let (of_left, of_right) = (left.known_divisor(), right.known_divisor());
                let divisor = match (op, right.as_constant()) {
                    (AffineOp::Add | AffineOp::Mod, _) => gcd(of_left, of_right),
                    (AffineOp::Mul, _) => of_left.checked_mul(of_right).unwrap_or(of_left),
                    (_, Some(by)) if by != 0 && left.is_multiple_of(by) => of_left / of_right,
                    _ => 1,
                };
                (left.is_symbolic() && right.is_symbolic(), divisor)
            }
        };
        let dims = match kind {
            Dim(position) => 1u64.checked_shl(position).unwrap_or(0),
            Binary(_, left, right) => left.dim_bits() | right.dim_bits(),
            Symbol(_) | Constant(_) => 0,
        };
        Self { kind, symbolic, divisor, dims }
    }
}

impl AffineExpr {
    /// Interns a node as it is, with no rewriting.
    pub fn new(kind: AffineExprKind) -> Self {
        Self(EXPRS.intern(kind, |node, kind| node.kind == *kind, Node::new))
    }

    /// The dimension at `position`.
    pub fn dim(position: u32) -> Self {
        if position < FIRST_DIMS { Self(handle_at(position)) } else { Self::new(Dim(position)) }
    }

    /// The symbol at `position`.
    pub fn symbol(position: u32) -> Self {
        Self::new(Symbol(position))
    }

    /// A constant.
    pub fn constant(value: i64) -> Self {
        Self::new(Constant(value))
    }

    /// The top node.
    #[inline]
    pub fn kind(self) -> AffineExprKind {
        if self.0.get() <= FIRST_DIMS { Dim(self.0.get() - 1) } else { EXPRS.get(self.0).kind }
    }

    /// The value, if this is a constant.
    pub fn as_constant(self) -> Option<i64> {
        if let Constant(value) = self.kind() { Some(value) } else { None }
    }

    /// The position, if this is a dimension.
    #[inline]
    pub fn as_dim(self) -> Option<u32> {
        if let Dim(position) = self.kind() { Some(position) } else { None }
    }

    /// The operands, if the top node is `op`.
    pub(crate) fn operands_of(self, op: AffineOp) -> Option<(Self, Self)> {
        match self.kind() {
            Binary(own, left, right) if own == op => Some((left, right)),
            _ => None,
        }
    }

    /// The operands, if the top node is `op` with a constant on its right.
    pub(crate) fn with_constant(self, op: AffineOp) -> Option<(Self, i64)> {
        self.operands_of(op).and_then(|(left, right)| Some((left, right.as_constant()?)))
    }

    /// Whether the expression holds only symbols and constants.
    pub fn is_symbolic(self) -> bool {
        EXPRS.get(self.0).symbolic
    }

    /// A number that divides every value of the expression; 0 for the constant 0.
    fn known_divisor(self) -> u64 {
        EXPRS.get(self.0).divisor
    }

    /// Whether every value of the expression is known to be a multiple of `factor`.
    pub fn is_multiple_of(self, factor: i64) -> bool {
        self.known_divisor().is_multiple_of(factor.unsigned_abs())
    }

    /// `left op right`, rewritten as MLIR would.
    pub fn binary(op: AffineOp, left: Self, right: Self) -> Self {
        let rewritten = match (left.as_constant(), right.as_constant()) {
            (Some(left), Some(right)) => op.evaluate(left, right).map(Self::constant),
            _ => with_stack(|| match op {
                AffineOp::Add => rewrite_sum(left, right),
                AffineOp::Mul => rewrite_product(left, right),
                AffineOp::Mod => rewrite_remainder(left, right.as_constant()?),
                AffineOp::FloorDiv | AffineOp::CeilDiv => rewrite_quotient(op, left, right.as_constant()?),
            }),
        };
        rewritten.unwrap_or_else(|| {
            let swap = matches!(op, AffineOp::Add | AffineOp::Mul)
                && match (left.kind(), right.kind()) {
                    (Dim(first), Dim(second)) | (Symbol(first), Symbol(second)) => first > second,
                    _ => false,
                };
            Self::new(if swap { Binary(op, right, left) } else { Binary(op, left, right) })
        })
    }

    /// `self floordiv divisor`
    pub(crate) fn floor_div(self, divisor: impl Into<Self>) -> Self {
        Self::binary(AffineOp::FloorDiv, self, divisor.into())
    }

    /// `self mod modulus`
    pub(crate) fn modulo(self, modulus: impl Into<Self>) -> Self {
        Self::binary(AffineOp::Mod, self, modulus.into())
    }

    /// The value at a point; `None` if an input is missing or [`AffineOp::evaluate`] has no result.
    pub fn evaluate(self, dims: &[i64], symbols: &[i64]) -> Option<i64> {
        match self.kind() {
            Dim(position) => dims.get(position as usize).copied(),
            Symbol(position) => symbols.get(position as usize).copied(),
            Constant(value) => Some(value),
            Binary(op, left, right) => {
                with_stack(|| op.evaluate(left.evaluate(dims, symbols)?, right.evaluate(dims, symbols)?))
            }
        }
    }

    /// Rebuilds the expression with each dimension, symbol and constant replaced by what `leaf` makes of it.
    fn map_leaves(self, leaf: &mut impl FnMut(Self) -> Self) -> Self {
        let Binary(op, left, right) = self.kind() else { return leaf(self) };
        let new = with_stack(|| (left.map_leaves(leaf), right.map_leaves(leaf)));
        if new == (left, right) { self } else { Self::binary(op, new.0, new.1) }
    }

    /// Substitutes expressions for dimensions and symbols. Those past the end of their list stay.
    pub fn replace(self, dims: &[Self], symbols: &[Self]) -> Self {
        self.map_leaves(&mut |leaf| match leaf.kind() {
            Dim(position) => *dims.get(position as usize).unwrap_or(&leaf),
            Symbol(position) => *symbols.get(position as usize).unwrap_or(&leaf),
            _ => leaf,
        })
    }

    /// Whether `test` holds for the expression or any part of it. Parents come first, then left before right.
    pub fn any(self, test: &mut impl FnMut(Self) -> bool) -> bool {
        test(self) || matches!(self.kind(), Binary(_, left, right) if with_stack(|| left.any(test) || right.any(test)))
    }

    /// Whether the dimension at `position` appears.
    #[inline]
    pub fn uses_dim(self, position: u32) -> bool {
        match self.dim_bits().checked_shr(position) {
            Some(bits) => bits & 1 == 1,
            None => self.any(&mut |part| part.kind() == Dim(position)),
        }
    }

    /// A bit for each of the first 64 dimensions that appears.
    #[inline]
    pub fn dim_bits(self) -> u64 {
        if self.0.get() <= FIRST_DIMS { 1 << (self.0.get() - 1) } else { EXPRS.get(self.0).dims }
    }
}

/// Whether MLIR writes the operands of a sum or product the other way round: constants last, symbols before them.
fn belongs_on_the_right(left: AffineExpr, right: AffineExpr) -> bool {
    right.as_constant().is_none() && (left.as_constant().is_some() || (left.is_symbolic() && !right.is_symbolic()))
}

fn rewrite_sum(left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
    if belongs_on_the_right(left, right) {
        return Some(right + left);
    }
    let left_offset = left.with_constant(AffineOp::Add);
    match (left_offset, right.as_constant()) {
        (_, Some(0)) => return Some(left),
        (Some((rest, first)), Some(second)) => return Some(rest + first.checked_add(second)?),
        _ => {}
    }
    let scaled = |term: AffineExpr| term.with_constant(AffineOp::Mul).unwrap_or((term, 1));
    let ((term, first), (other, second)) = (scaled(left), scaled(right));
    if term == other {
        return Some(term * first.checked_add(second)?);
    }
    if let Some((rest, offset)) = left_offset {
        return Some(rest + right + offset);
    }

    // What is left recognises `e - (e floordiv q) * q` as `e mod q`.
    let (product, factor) = right.operands_of(AffineOp::Mul)?;
    if factor.as_constant() == Some(-1)
        && let Some((quotient, modulus)) = product.operands_of(AffineOp::Mul)
    {
        return (quotient.operands_of(AffineOp::FloorDiv)? == (left, modulus)).then(|| left.modulo(modulus));
    }
    let (dividend, divisor) = product.operands_of(AffineOp::FloorDiv)?;
    if dividend == left && divisor.as_constant().is_some_and(|by| by > 0 && factor.as_constant() == Some(-by)) {
        return Some(left.modulo(divisor));
    }
    let (rest, last) = left.operands_of(AffineOp::Add)?;
    Some(rest + with_stack(|| rewrite_sum(last, right))?)
}

fn rewrite_product(left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
    if belongs_on_the_right(left, right) {
        return Some(right * left);
    }
    match (left.with_constant(AffineOp::Mul), right.as_constant()) {
        _ if !right.is_symbolic() => None,
        (_, Some(1)) => Some(left),
        (_, Some(0)) => Some(right),
        (Some((rest, first)), Some(second)) => Some(rest * first.checked_mul(second)?),
        (Some((rest, factor)), None) => Some(rest * right * factor),
        (None, _) => None,
    }
}

fn rewrite_quotient(op: AffineOp, left: AffineExpr, divisor: i64) -> Option<AffineExpr> {
    match divisor {
        0 => return None,
        1 => return Some(left),
        _ => {}
    }
    if let Some((rest, factor)) = left.with_constant(AffineOp::Mul)
        && factor.checked_rem(divisor) == Some(0)
    {
        return Some(rest * (factor / divisor));
    }
    let (first, second) = left.operands_of(AffineOp::Add).filter(|_| op == AffineOp::FloorDiv)?;
    (first.is_multiple_of(divisor) || second.is_multiple_of(divisor))
        .then(|| first.floor_div(divisor) + second.floor_div(divisor))
}

fn rewrite_remainder(left: AffineExpr, modulus: i64) -> Option<AffineExpr> {
    match left.kind() {
        _ if modulus < 1 => None,
        _ if left.is_multiple_of(modulus) => Some(AffineExpr::constant(0)),
        Binary(AffineOp::Add, first, second) if first.is_multiple_of(modulus) => Some(second.modulo(modulus)),
        Binary(AffineOp::Add, first, second) if second.is_multiple_of(modulus) => Some(first.modulo(modulus)),
        Binary(AffineOp::Mod, inner, by) if by.as_constant().is_some_and(|by| by >= 1 && by % modulus == 0) => {
            Some(inner.modulo(modulus))
        }
        _ => None,
    }
}

impl From<i64> for AffineExpr {
    fn from(value: i64) -> Self {
        Self::constant(value)
    }
}

impl<T: Into<AffineExpr>> Add<T> for AffineExpr {
    type Output = Self;
    fn add(self, other: T) -> Self {
        Self::binary(AffineOp::Add, self, other.into())
    }
}

impl<T: Into<AffineExpr>> Mul<T> for AffineExpr {
    type Output = Self;
    fn mul(self, other: T) -> Self {
        Self::binary(AffineOp::Mul, self, other.into())
    }
}

impl<T: Into<AffineExpr>> Sub<T> for AffineExpr {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self::binary(AffineOp::Add, self, -other.into())
    }
}

impl Neg for AffineExpr {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1
    }
}
