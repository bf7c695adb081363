//! Affine expressions, maps and sets.

use rustc_hash::FxHashMap;

use super::{Nest, PResult, Parser};
use crate::ir::{AffineExpr, AffineMap, AffineOp, Attr, Constraint, IntegerSet};

/// Gets the first try at each operand of an affine expression, and returns `None` to leave it to the parser.
type Leaf<'a, 's> = dyn FnMut(&mut Parser<'s>) -> PResult<Option<AffineExpr>> + 'a;

/// The dimensions and symbols that a map or a set declares.
#[derive(Default)]
struct Inputs<'s> {
    names: FxHashMap<&'s str, AffineExpr>,
    dims: u32,
    symbols: u32,
}

impl<'s> Parser<'s> {
    /// Takes an affine expression. `leaf` gets the first try at each operand, and returns `None` to decline.
    pub fn affine_expr_with(&mut self, leaf: &mut Leaf<'_, 's>) -> PResult<AffineExpr> {
        let mut sum = self.affine_term(leaf)?;
        loop {
            if self.eat("+") {
                sum = sum + self.affine_term(leaf)?;
            } else if self.eat("-") {
                sum = sum - self.affine_term(leaf)?;
            } else {
                return Ok(sum);
            }
        }
    }

    fn affine_term(&mut self, leaf: &mut Leaf<'_, 's>) -> PResult<AffineExpr> {
        const OPERATORS: [(&str, AffineOp); 4] = [
            ("*", AffineOp::Mul),
            ("floordiv", AffineOp::FloorDiv),
            ("ceildiv", AffineOp::CeilDiv),
            ("mod", AffineOp::Mod),
        ];
        let mut left = self.affine_operand(leaf)?;
        loop {
            let start = self.pos;
            let Some((name, op)) = OPERATORS.into_iter().find(|(name, _)| self.eat(name)) else { return Ok(left) };
            let right = self.affine_operand(leaf)?;
            if !(right.is_symbolic() || (op == AffineOp::Mul && left.is_symbolic())) {
                let operand = match op {
                    AffineOp::Mul => "at least one of the multiply operands".into(),
                    _ => format!("right operand of {name}"),
                };
                let message = format!("non-affine expression: {operand} has to be either a constant or symbolic");
                return Err(self.error_at(start, message));
            }
            left = AffineExpr::binary(op, left, right);
        }
    }

    fn affine_operand(&mut self, leaf: &mut Leaf<'_, 's>) -> PResult<AffineExpr> {
        if let Some(expr) = leaf(self)? {
            Ok(expr)
        } else if self.peek().is_ascii_digit() {
            self.unsigned("an integer constant that fits in 'index'").map(AffineExpr::constant)
        } else if self.eat("-") {
            self.nested(Nest::Affine, |parser| parser.affine_operand(leaf)).map(|operand| -operand)
        } else if self.eat("(") {
            let inner = self.nested(Nest::Affine, |parser| parser.affine_expr_with(leaf))?;
            self.expect(")").map(|()| inner)
        } else if self.word().is_empty() {
            Err(self.error("expected affine expression"))
        } else {
            Err(self.error("use of undeclared identifier"))
        }
    }

    /// Takes `(d0, d1)[s0]`.
    fn affine_inputs(&mut self) -> PResult<Inputs<'s>> {
        let mut inputs = Inputs::default();
        let mut declare = |parser: &mut Self, input: AffineExpr| {
            let start = parser.pos;
            let name = parser.optional_keyword().ok_or_else(|| parser.expected("bare identifier"))?;
            match inputs.names.insert(name, input) {
                Some(_) => Err(parser.error_at(start, format!("redefinition of identifier '{name}'"))),
                None => Ok(()),
            }
        };
        self.expect("(")?;
        self.list_until(")", |parser| declare(parser, AffineExpr::dim(inputs.dims)).map(|()| inputs.dims += 1))?;
        if self.eat("[") {
            self.list_until("]", |parser| {
                declare(parser, AffineExpr::symbol(inputs.symbols)).map(|()| inputs.symbols += 1)
            })?;
        }
        Ok(inputs)
    }

    fn affine_expr_over(&mut self, inputs: &Inputs<'s>) -> PResult<AffineExpr> {
        self.affine_expr_with(&mut |parser| {
            let input = parser.peek_keyword().and_then(|name| inputs.names.get(name));
            Ok(input.and_then(|&input| parser.optional_keyword().map(|_| input)))
        })
    }

    /// Takes `(d0)[s0] -> (d0 + s0)`.
    pub fn affine_map(&mut self) -> PResult<AffineMap> {
        let inputs = self.affine_inputs()?;
        self.expect("->")?;
        self.expect("(")?;
        let mut results = Vec::new();
        self.list_until(")", |parser| parser.affine_expr_over(&inputs).map(|result| results.push(result)))?;
        Ok(AffineMap::new(inputs.dims, inputs.symbols, results))
    }

    pub(super) fn affine_map_attr(&mut self) -> PResult<Attr> {
        self.expect("affine_map")?;
        self.expect("<")?;
        let map = self.affine_map()?;
        self.expect(">").map(|()| Attr::affine_map(map))
    }

    pub(super) fn integer_set_attr(&mut self) -> PResult<Attr> {
        self.expect("affine_set")?;
        self.expect("<")?;
        let inputs = self.affine_inputs()?;
        self.expect(":")?;
        self.expect("(")?;
        let mut constraints = Vec::new();
        self.list_until(")", |parser| parser.constraint(&inputs).map(|constraint| constraints.push(constraint)))?;
        self.expect(">")?;
        if constraints.is_empty() {
            constraints.push(Constraint { expr: AffineExpr::constant(0), is_equality: true });
        }
        Ok(Attr::integer_set(IntegerSet {
            dims: inputs.dims,
            symbols: inputs.symbols,
            constraints: constraints.into(),
        }))
    }

    fn constraint(&mut self, inputs: &Inputs<'s>) -> PResult<Constraint> {
        let left = self.affine_expr_over(inputs)?;
        let relation = self.peek();
        if !((self.eat(">") || self.eat("<") || self.eat("=")) && self.eat("=")) {
            return Err(self.error("expected '==', '>=' or '<=' in affine constraint"));
        }
        let right = self.affine_expr_over(inputs)?;
        Ok(Constraint {
            expr: if relation == b'<' { right - left } else { left - right },
            is_equality: relation == b'=',
        })
    }
}
