//! The syntax and rules of branches that list their successors with the values for each.

use tenure_core::prelude::*;

/// The integers of a switch's cases.
pub(crate) const CASE_VALUES: AttrRule = AttrRule::new("integer elements attribute", |attr| {
    attr.as_dense().is_some_and(|values| !values.holds_strings() && values.ty().element_or_self().is_integer())
});

/// Reads `^block(values : types)` into the operand group `group`, and gives the number of values.
pub(crate) fn parse_successor(parser: &mut OpParser<'_>, draft: &mut Draft, group: &str) -> PResult<i64> {
    draft.op.successors.push(parser.successor()?);
    if parser.peek() == b'(' { parse_values(parser, draft, group) } else { Ok(0) }
}

/// Reads `(values : types)` or `()` into the operand group `group`, and gives the number of values.
pub(crate) fn parse_values(parser: &mut OpParser<'_>, draft: &mut Draft, group: &str) -> PResult<i64> {
    parser.expect("(")?;
    let (position, operands) = (parser.position(), parser.operands()?);
    if !operands.is_empty() {
        parser.expect(":")?;
        let types = parser.type_list()?;
        if types.len() != operands.len() {
            let message = format!("{} operands present, but expected {}", operands.len(), types.len());
            return Err(parser.error_at(position, message));
        }
        draft.operands(group).extend_from_slice(&operands);
        draft.types(group).extend(types);
    }
    parser.expect(")").map(|()| operands.len() as i64)
}

/// Prints `^block(values : types)`.
pub(crate) fn print_successor(printer: &mut OpPrinter<'_>, block: BlockRef<'_>, values: Values<'_>) {
    printer.successor(block);
    if !values.is_empty() {
        printer.text("(").values(values).text(" : ").types(values.types()).text(")");
    }
}

/// `values`, cut into runs of these lengths.
pub(crate) fn segments<'a>(mut values: Values<'a>, counts: &[i64]) -> impl Iterator<Item = Values<'a>> {
    counts.iter().map(move |&count| {
        let segment = values.slice(..count as usize);
        values = values.slice(count as usize..);
        segment
    })
}

/// The cases of a switch while they are read.
pub(crate) struct Cases {
    ty: Type,
    position: usize,
    values: Vec<Attr>,
    counts: Vec<i64>,
}

impl Cases {
    /// Reads `%flag : type`, with which a switch starts.
    pub(crate) fn start(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<Self> {
        draft.operands("flag").push(parser.operand()?);
        parser.expect(":")?;
        let (position, ty) = (parser.position(), parser.ty()?);
        if !ty.is_integer() {
            return Err(parser.error_at(position, format!("expected an integer type, but got '{ty}'")));
        }
        draft.types("flag").push(ty);
        Ok(Self { ty, position, values: Vec::new(), counts: Vec::new() })
    }

    /// Reads `integer: successor`. The integer wraps around to the width of the flag.
    pub(crate) fn read(&mut self, parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
        let position = parser.position();
        let value = parser.attr_of_type(Type::integer(self.ty.bit_width().unwrap_or(0).max(64)))?.as_big_int();
        self.values
            .push(Attr::big_int(&value.ok_or_else(|| parser.error_at(position, "expected an integer"))?, self.ty));
        parser.expect(":")?;
        self.counts.push(parse_successor(parser, draft, "case_operands")?);
        Ok(())
    }

    /// Sets the properties, and reads the attributes with which a switch ends.
    pub(crate) fn finish(self, parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
        let Self { ty, position, values, counts } = self;
        if !values.is_empty() {
            let elements = DenseElements::from_values(Type::vector(&[values.len() as i64], ty), &values);
            let elements = elements.ok_or_else(|| parser.error_at(position, format!("cannot hold cases of '{ty}'")))?;
            draft.set("case_values", elements.into());
        }
        draft.set("case_operand_segments", Attr::i32_array(&counts));
        parser.attr_dict(draft)
    }
}

/// Checks the cases of a switch whose parts are named as [`Cases`] names them.
pub(crate) fn verify_cases(op: OpRef<'_>) -> Verdict {
    let (counts, cases) = (op.property("case_operand_segments").and_then(Attr::as_ints), op.successors().len() - 1);
    ensure!(
        super::divides_operands(counts.unwrap_or_default(), cases, op.values("case_operands")),
        "'case_operand_segments' must divide the case operands among the {cases} cases"
    );
    let values = op.property("case_values").and_then(Attr::as_dense);
    let given = values.map_or(0, DenseElements::len);
    ensure!(given == cases as u64, "has {given} case values, but {cases} case destinations");
    let flag = op.operand(0).ty();
    let case = values.map_or(flag, |values| values.ty().element_or_self());
    ensure!(flag == case, "'flag' type ('{flag}') should match case value type ('{case}')");
    Ok(())
}
