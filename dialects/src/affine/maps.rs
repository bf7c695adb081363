//! Affine maps applied to values, and their two spellings: `#map(%i)[%n]` and `[%i + symbol(%n)]`.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenure_core::prelude::*;

/// A map with the values of its dimensions and then of its symbols.
#[derive(Clone, Copy)]
pub(crate) struct AppliedMap<'a> {
    /// The map.
    pub map: &'static AffineMap,
    /// Its inputs.
    pub operands: Values<'a>,
}

impl<'a> AppliedMap<'a> {
    /// The values of the dimensions.
    pub fn dims(self) -> Values<'a> {
        self.operands.slice(..self.map.dims as usize)
    }

    /// The values of the symbols.
    pub fn symbols(self) -> Values<'a> {
        self.operands.slice(self.map.dims as usize..)
    }

    fn input(self, leaf: AffineExpr) -> Option<ValueRef<'a>> {
        match leaf.kind() {
            AffineExprKind::Dim(position) => self.dims().get(position as usize),
            AffineExprKind::Symbol(position) => self.symbols().get(position as usize),
            _ => None,
        }
    }

    fn constant_of(self, expr: AffineExpr) -> Option<i64> {
        match expr.kind() {
            AffineExprKind::Constant(number) => Some(number),
            AffineExprKind::Binary(op, left, right) => {
                with_stack(|| op.evaluate(self.constant_of(left)?, self.constant_of(right)?))
            }
            _ => self.input(expr)?.constant_int(),
        }
    }

    /// Whether some constant part of the map is too large for the `index` of `body`, and so wraps at run time.
    pub(super) fn overflows(self, body: &Body) -> bool {
        let mut is_too_wide = |part| self.constant_of(part).is_some_and(|number| !body.index_holds(number));
        body.has_narrow_index() && self.map.results.iter().any(|result| result.any(&mut is_too_wide))
    }

    /// The value of `expr`, one of the results, if it is a constant or just one of the operands.
    pub fn size_of(self, expr: AffineExpr) -> Option<Size> {
        self.input(expr).map(Size::from).or_else(|| self.constant_of(expr).map(Size::Static))
    }

    /// The one of `results` that `choose` prefers, if there is only one or all are constants.
    pub(crate) fn extreme(self, results: &[AffineExpr], choose: fn(i64, i64) -> i64) -> Option<Size> {
        let (&first, rest) = results.split_first()?;
        rest.iter().try_fold(self.size_of(first)?, |best, &result| {
            Some(Size::Static(choose(best.as_static()?, self.constant_of(result)?)))
        })
    }

    /// Checks that there is one operand for each input.
    pub(super) fn verify(self, what: &str) -> Verdict {
        let (inputs, operands) = (self.map.input_count(), self.operands.len());
        ensure!(inputs == operands, "has {operands} operands for {what}, which has {inputs} dimensions and symbols");
        Ok(())
    }

    /// Whether the inline form would name the results of one op twice, as in `[%r#1, %r#0]`, which MLIR can't read.
    pub(super) fn repeats_result_group(self) -> bool {
        let group_of = |value: ValueRef<'_>| value.defining_op().filter(|op| op.results().len() > 1).map(OpRef::id);
        let mut named = Vec::new();
        let mut repeats = |leaf| {
            let Some(group) = self.input(leaf).and_then(group_of) else { return false };
            named.push(group);
            named[..named.len() - 1].contains(&group)
        };
        self.map.results.iter().any(|result| result.any(&mut repeats))
    }

    /// Prints `results`, which are among the map's, with the operands in place of the inputs.
    pub(super) fn print_inline(self, printer: &mut OpPrinter<'_>, results: &[AffineExpr]) {
        printer.list(results, |printer, &result| printer.affine_expr_of(result, self.dims(), self.symbols()));
    }
}

/// Whether `expr` has a value at every point, because it only divides by positive constants.
pub(super) fn is_total(expr: AffineExpr) -> bool {
    !expr.any(&mut |part| match part.kind() {
        AffineExprKind::Binary(AffineOp::Mod | AffineOp::FloorDiv | AffineOp::CeilDiv, _, divisor) => {
            divisor.as_constant().is_none_or(|divisor| divisor <= 0)
        }
        _ => false,
    })
}

/// Reads `(%dims)[%symbols]` for a map or set with these numbers of inputs. Empty square brackets may be left out.
pub(super) fn parse_inputs(parser: &mut OpParser<'_>, dims: u32, symbols: u32) -> PResult<OperandList> {
    let position = parser.position();
    let mut operands = parser.operands_in("(", ")")?;
    let given_dims = operands.len();
    if parser.peek() == b'[' {
        operands.extend(parser.operands_in("[", "]")?);
    }
    let given_symbols = operands.len() - given_dims;
    if (given_dims, given_symbols) != (dims as usize, symbols as usize) {
        let message =
            format!("expected {dims} dimension and {symbols} symbol operands, got {given_dims} and {given_symbols}");
        return Err(parser.error_at(position, message));
    }
    Ok(operands)
}

/// Prints `(%dims)[%symbols]`.
pub(super) fn print_inputs(printer: &mut OpPrinter<'_>, operands: Values<'_>, dims: u32) {
    let (dims, symbols) = (operands.slice(..dims as usize), operands.slice(dims as usize..));
    printer.text("(").values(dims).text(")");
    if !symbols.is_empty() {
        printer.text("[").values(symbols).text("]");
    }
}

/// A value's name and result number.
type Name<'s> = (&'s str, &'s str);

/// The values that inline expressions name, each once, as the inputs of the map that the expressions make up.
#[derive(Default)]
pub(super) struct InlineInputs<'s> {
    /// The dimensions and then the symbols, each with where it is first written.
    lists: [SmallVec<[(Name<'s>, usize); 4]>; 2],
    known: FxHashMap<(Name<'s>, bool), AffineExpr>,
}

impl<'s> InlineInputs<'s> {
    fn add(&mut self, name: Name<'s>, position: usize, is_symbol: bool) -> AffineExpr {
        *self.known.entry((name, is_symbol)).or_insert_with(|| {
            let list = &mut self.lists[usize::from(is_symbol)];
            list.push((name, position));
            let index = list.len() as u32 - 1;
            if is_symbol { AffineExpr::symbol(index) } else { AffineExpr::dim(index) }
        })
    }

    /// Reads `%i * 2 + symbol(%n)`. As in MLIR, a value stays what its first mention made it: dimension or symbol.
    pub(super) fn parse_expr(&mut self, parser: &mut OpParser<'s>) -> PResult<AffineExpr> {
        parser.affine_expr_with(&mut |parser| {
            let is_symbol = parser.peek() != b'%';
            if is_symbol {
                if !parser.eat("symbol") {
                    return Ok(None);
                }
                parser.expect("(")?;
            }
            let (position, name) = (parser.position(), parser.sigil_name(b'%')?);
            let name = (name, if parser.peek() == b'#' { parser.sigil_name(b'#')? } else { "0" });
            if is_symbol {
                parser.expect(")")?;
            }
            let earlier = self.known.get(&(name, !is_symbol)).copied();
            Ok(Some(earlier.unwrap_or_else(|| self.add(name, position, is_symbol))))
        })
    }

    /// Reads expressions between two brackets.
    pub(super) fn parse_list(
        &mut self,
        parser: &mut OpParser<'s>,
        open: &str,
        close: &str,
    ) -> PResult<Vec<AffineExpr>> {
        let mut results = Vec::new();
        parser.expect(open)?;
        parser.list_until(close, |parser| self.parse_expr(parser).map(|result| results.push(result)))?;
        Ok(results)
    }

    /// Takes in the inputs of `other`, and renumbers `results`, which were read with it, to match.
    pub(super) fn absorb(&mut self, other: &Self, results: &mut [AffineExpr]) {
        let [dims, symbols] = [false, true].map(|is_symbol| {
            let list = other.lists[usize::from(is_symbol)].iter();
            list.map(|&(name, position)| self.add(name, position, is_symbol)).collect::<Vec<_>>()
        });
        results.iter_mut().for_each(|result| *result = result.replace(&dims, &symbols));
    }

    /// The map with these results. Its operands are added to `operands`.
    pub(super) fn finish(
        &self,
        parser: &mut OpParser<'s>,
        results: Vec<AffineExpr>,
        operands: &mut OperandList,
    ) -> PResult<Attr> {
        // Expressions are read by the plain parser, which knows no values, so the names are looked up afterwards.
        let end = parser.position();
        for &(_, position) in self.lists.iter().flatten() {
            parser.rewind(position);
            operands.push(parser.operand()?);
        }
        parser.rewind(end);
        Ok(Attr::affine_map(AffineMap::new(self.lists[0].len() as u32, self.lists[1].len() as u32, results)))
    }
}

/// Reads `[%i, %j + symbol(%n)]` as a map, whose operands are added to `operands`.
pub(super) fn parse_subscripts(parser: &mut OpParser<'_>, operands: &mut OperandList) -> PResult<Attr> {
    let mut inputs = InlineInputs::default();
    let results = inputs.parse_list(parser, "[", "]")?;
    inputs.finish(parser, results, operands)
}
