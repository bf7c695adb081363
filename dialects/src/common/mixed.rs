//! Lists that mix constants and values, such as `[%a, 4]`.
//!
//! An op keeps such a list in two parts: a dense `i64` array with one entry for each item, [`DYNAMIC`] where the item
//! is a value, and a group of operands that holds those values in order.

use smallvec::SmallVec;
use tenure_core::prelude::*;
use tenure_core::text::Part;

/// A mixed list in one piece.
pub(crate) type Sizes = SmallVec<[Size; 4]>;

/// The dense array's half of a mixed list.
pub(crate) type Statics = SmallVec<[i64; 4]>;

/// The tokens around a list.
pub(crate) type Brackets = (&'static str, &'static str);
/// `[` and `]`.
pub(crate) const SQUARE: Brackets = ("[", "]");
/// `(` and `)`.
pub(crate) const ROUND: Brackets = ("(", ")");

/// `custom<DynamicIndexList>($values, $statics)`: a mixed list in square brackets.
pub(crate) const DYNAMIC_INDEX_LIST: Directive = Directive {
    name: "DynamicIndexList",
    parse: |parser, draft, slots| parse_into(parser, draft, slots[0], slots[1], SQUARE),
    print: |printer, op, slots| print(printer, slots[0].values(op), statics_of(slots[1].attr(op)), SQUARE),
};

fn statics_of(attr: Option<Attr>) -> &'static [i64] {
    attr.and_then(Attr::as_ints).unwrap_or_default()
}

/// Reads a mixed list.
pub(crate) fn parse(parser: &mut OpParser<'_>, (open, close): Brackets) -> PResult<(OperandList, Statics)> {
    let (mut values, mut statics) = (OperandList::new(), Statics::new());
    parser.expect(open)?;
    parser.list_until(close, |parser| {
        if parser.peek() == b'%' {
            values.push(parser.operand()?);
            statics.push(DYNAMIC);
        } else {
            statics.push(parser.optional_integer()?.ok_or_else(|| parser.expected("SSA value or integer"))?);
        }
        Ok(())
    })?;
    Ok((values, statics))
}

/// Reads a mixed list into the operand group `values` and the property `statics`.
pub(crate) fn parse_into(
    parser: &mut OpParser<'_>,
    draft: &mut Draft,
    values: impl Part,
    statics: impl Part,
    brackets: Brackets,
) -> PResult<()> {
    let (operands, numbers) = parse(parser, brackets)?;
    *draft.operands(values) = operands;
    draft.set(statics, Attr::i64_array(&numbers));
    Ok(())
}

/// Prints a mixed list.
pub(crate) fn print(printer: &mut OpPrinter<'_>, mut values: Values<'_>, statics: &[i64], (open, close): Brackets) {
    printer.text(open);
    printer.list(statics, |printer, &number| match (number == DYNAMIC).then(|| values.next()).flatten() {
        Some(value) => printer.value(value),
        None => printer.int(number),
    });
    printer.text(close);
}

/// How many of `statics` are [`DYNAMIC`].
pub(crate) fn dynamic_count(statics: &[i64]) -> usize {
    statics.iter().filter(|&&number| number == DYNAMIC).count()
}

/// Checks that the list of `what`s has `length` items, and a value for each dynamic one.
pub(crate) fn verify(what: &str, length: usize, values: Values<'_>, statics: &[i64]) -> Verdict {
    ensure!(statics.len() == length, "expected {length} {what} values, got {}", statics.len());
    let dynamic = dynamic_count(statics);
    ensure!(values.len() == dynamic, "expected {dynamic} dynamic {what} values, got {}", values.len());
    Ok(())
}

/// The items of a verified list, as written. [`Size::resolved`] looks through constant ops.
pub(crate) fn join(values: Values<'_>, statics: &[i64]) -> Sizes {
    items(values, statics, |value| Size::Dynamic(value.id())).collect()
}

/// The items of a verified list, static wherever a constant op defines the value.
pub(crate) fn join_resolved(values: Values<'_>, statics: &[i64]) -> Sizes {
    items(values, statics, Size::from).collect()
}

/// The items of a verified list, with what `size_of` makes of each value.
pub(super) fn items<'a>(
    mut values: Values<'a>,
    statics: &[i64],
    size_of: impl Fn(ValueRef<'a>) -> Size,
) -> impl Iterator<Item = Size> {
    statics.iter().map(move |&number| match number {
        DYNAMIC => size_of(values.next().expect("the list is verified")),
        _ => Size::Static(number),
    })
}

/// The two parts in which an op keeps `sizes`.
pub(crate) fn split(sizes: impl IntoIterator<Item = Size>) -> (ValueList, Statics) {
    let mut values = ValueList::new();
    let statics = sizes.into_iter().map(|size| {
        values.extend(size.as_dynamic());
        size.as_static().unwrap_or(DYNAMIC)
    });
    let statics = statics.collect();
    (values, statics)
}
