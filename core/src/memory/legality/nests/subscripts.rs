//! An index as an affine expression. Its dimensions count the iterations of a band's loops from 0, and its symbols are
//! values from before the nest.

use indexmap::IndexSet;

use super::band::Band;
use crate::interfaces::{Arithmetic, MappedValues, Reading, Rounding};
use crate::ir::{AffineExpr, AffineExprKind, AffineOp, ValueId, ValueRef};
use crate::memory::legality::slicing::INDEX_LIMIT;

/// The most values that are looked at for one access, and the most nodes in what one of them comes to.
const VALUE_LIMIT: usize = 96;
const NODE_LIMIT: usize = 64;

pub(super) struct Subscripts<'b, 'a> {
    band: &'b Band<'a>,
    /// What the symbols stand for.
    pub invariants: IndexSet<ValueId>,
    fuel: usize,
}

impl<'b, 'a> Subscripts<'b, 'a> {
    pub fn new(band: &'b Band<'a>) -> Self {
        Self { band, invariants: IndexSet::new(), fuel: 0 }
    }

    /// The results of the map of one access.
    pub fn of_access(&mut self, subscripts: &MappedValues) -> Option<Vec<AffineExpr>> {
        self.fuel = VALUE_LIMIT;
        let results = self.of_map(subscripts)?.into_iter();
        Some(results.map(|it| it.simplified(self.band.axes.len() as u32, self.invariants.len() as u32)).collect())
    }

    fn of_map(&mut self, MappedValues { map, inputs }: &MappedValues) -> Option<Vec<AffineExpr>> {
        let body = self.band.loops[0].body();
        let inputs = inputs.iter().map(|&input| self.of(body.value(input))).collect::<Option<Vec<_>>>()?;
        let (dims, symbols) = inputs.split_at(map.dims as usize);
        map.results.iter().map(|&result| plain(result).and_then(|it| plain(it.replace(dims, symbols)))).collect()
    }

    fn of(&mut self, value: ValueRef<'a>) -> Option<AffineExpr> {
        self.fuel = self.fuel.checked_sub(1).filter(|_| value.ty().is_index())?;
        if let Some(number) = value.constant_int() {
            return plain(number.into());
        }
        if let Some((position, axis)) = (0..).zip(&self.band.axes).find(|it| it.1.variable == value) {
            return plain(AffineExpr::dim(position) * axis.counter.step + self.of_map(&axis.counter.lower)?[0]);
        }
        if !self.band.defines(value) {
            return Some(AffineExpr::symbol(self.invariants.insert_full(value.id()).0 as u32));
        }
        let op = value.defining_op()?;
        let mut both = || self.of(op.operand(0)).zip(self.of(op.operand(1)));
        plain(match op.arithmetic()? {
            (Arithmetic::Add, _) => both().map(|(left, right)| left + right)?,
            (Arithmetic::Subtract, _) => both().map(|(left, right)| left - right)?,
            (Arithmetic::Multiply, _) => both().map(|(left, right)| AffineExpr::binary(AffineOp::Mul, left, right))?,
            (Arithmetic::Divide(Rounding::Down), Reading::Signed) => {
                both().map(|(left, right)| AffineExpr::binary(AffineOp::FloorDiv, left, right))?
            }
            (Arithmetic::LeastOf(map), _) if map.results.len() == 1 => {
                self.of_map(&MappedValues { map: map.clone(), inputs: op.operands().ids() })?[0]
            }
            _ => return None,
        })
    }
}

/// `expression`, if it is short, its numbers are small, and it multiplies and divides only by those.
fn plain(expression: AffineExpr) -> Option<AffineExpr> {
    let mut nodes = 0;
    let is_odd = expression.any(&mut |part| {
        nodes += 1;
        nodes > NODE_LIMIT
            || match part.kind() {
                AffineExprKind::Constant(number) => number.unsigned_abs() >= INDEX_LIMIT as u64,
                AffineExprKind::Binary(AffineOp::Mul, _, factor) => factor.as_constant().is_none(),
                AffineExprKind::Binary(op, _, divisor) => op != AffineOp::Add && divisor.as_constant() <= Some(0),
                _ => false,
            }
    });
    (!is_odd).then_some(expression)
}
