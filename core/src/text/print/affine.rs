//! Affine expressions, maps and sets.

use super::Writer;
use crate::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, IntegerSet, with_stack};

/// Prints a dimension, or a symbol if the flag is set, given its position.
type Leaf<'a, 'o> = dyn FnMut(&mut Writer<'o>, bool, u32) + 'a;

fn numbered(writer: &mut Writer, is_symbol: bool, position: u32) {
    writer.text(if is_symbol { "s" } else { "d" }).int(position.into());
}

impl<'o> Writer<'o> {
    /// Appends an expression over `d0`, `s0` and so on.
    pub(crate) fn affine_expr(&mut self, expr: AffineExpr) -> &mut Self {
        self.affine_expr_with(expr, &mut numbered)
    }

    /// Appends an expression. `leaf` prints each dimension and symbol, given whether it is a symbol and its position.
    pub fn affine_expr_with(&mut self, expr: AffineExpr, leaf: &mut Leaf<'_, 'o>) -> &mut Self {
        match expr.kind() {
            AffineExprKind::Dim(position) => leaf(self, false, position),
            AffineExprKind::Symbol(position) => leaf(self, true, position),
            AffineExprKind::Constant(value) => _ = self.int(value),
            AffineExprKind::Binary(op, left, right) => with_stack(|| _ = self.affine_binary(op, left, right, leaf)),
        }
        self
    }

    fn affine_binary(
        &mut self,
        op: AffineOp,
        left: AffineExpr,
        right: AffineExpr,
        leaf: &mut Leaf<'_, 'o>,
    ) -> &mut Self {
        let operator = match op {
            AffineOp::Add => return self.affine_expr_with(left, leaf).affine_addend(right, leaf),
            AffineOp::Mul if right.as_constant() == Some(-1) => return self.text("-").affine_factor(left, leaf),
            AffineOp::Mul => " * ",
            AffineOp::Mod => " mod ",
            AffineOp::FloorDiv => " floordiv ",
            AffineOp::CeilDiv => " ceildiv ",
        };
        self.affine_factor(left, leaf).text(operator).affine_factor(right, leaf)
    }

    /// Appends ` + term`, or a subtraction if the term has a negative factor.
    fn affine_addend(&mut self, term: AffineExpr, leaf: &mut Leaf<'_, 'o>) -> &mut Self {
        match (term.with_constant(AffineOp::Mul), term.as_constant()) {
            (Some((negated, -1)), _) if negated.operands_of(AffineOp::Add).is_some() => {
                self.text(" - ").affine_factor(negated, leaf)
            }
            (Some((negated, -1)), _) => self.text(" - ").affine_expr_with(negated, leaf),
            (Some((scaled, factor @ ..-1)), _) => {
                self.text(" - ").affine_factor(scaled, leaf).text(" * ").display(factor.unsigned_abs())
            }
            (_, Some(value @ ..0)) => self.text(" - ").display(value.unsigned_abs()),
            _ => self.text(" + ").affine_expr_with(term, leaf),
        }
    }

    /// Appends an operand of an operator that binds tightly, in parentheses unless it is a leaf.
    fn affine_factor(&mut self, expr: AffineExpr, leaf: &mut Leaf<'_, 'o>) -> &mut Self {
        match expr.kind() {
            AffineExprKind::Binary(..) => self.text("(").affine_expr_with(expr, leaf).text(")"),
            _ => self.affine_expr_with(expr, leaf),
        }
    }

    fn affine_inputs(&mut self, dims: u32, symbols: u32) -> &mut Self {
        self.text("(").list(0..dims, |writer, dim| numbered(writer, false, dim)).text(")");
        if symbols > 0 {
            self.text("[").list(0..symbols, |writer, symbol| numbered(writer, true, symbol)).text("]");
        }
        self
    }

    /// Appends `(d0)[s0] -> (d0 + s0)`.
    pub fn affine_map(&mut self, map: &AffineMap) -> &mut Self {
        self.affine_inputs(map.dims, map.symbols).text(" -> (");
        self.list(&map.results, |writer, &result| _ = writer.affine_expr(result)).text(")")
    }

    /// Appends `(d0)[s0] : (d0 - s0 >= 0)`.
    pub(crate) fn integer_set(&mut self, set: &IntegerSet) -> &mut Self {
        self.affine_inputs(set.dims, set.symbols).text(" : (");
        self.list(&set.constraints, |writer, constraint| {
            writer.affine_expr(constraint.expr).text(if constraint.is_equality { " == 0" } else { " >= 0" });
        });
        self.text(")")
    }
}
