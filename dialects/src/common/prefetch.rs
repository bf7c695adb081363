//! The hints of a prefetch: `read, locality<3>, data`.

use tenure_core::prelude::*;

/// The rule for the property `localityHint`.
pub(crate) const LOCALITY: AttrRule =
    AttrRule::new("32-bit signless integer attribute from 0 to 3", |attr| matches!(attr.as_int(), Some(0..=3)))
        .written_as(AttrSyntax::Typed(Type::I32));

/// A directive that writes a boolean property as one of two words.
macro_rules! choice {
    ($name:literal, $no:literal, $yes:literal) => {
        Directive {
            name: $name,
            parse: |parser, draft, slots| parse_choice(parser, $no, $yes).map(|chosen| draft.set(slots[0], chosen)),
            print: |printer, op, slots| {
                _ = printer.text(if slots[0].attr(op) == Some(Attr::TRUE) { $yes } else { $no })
            },
        }
    };
}

fn parse_choice(parser: &mut OpParser<'_>, no: &str, yes: &str) -> PResult<Attr> {
    let chosen = parser.eat(yes);
    if !chosen && !parser.eat(no) {
        return Err(parser.expected(&format!("'{no}' or '{yes}'")));
    }
    Ok(Attr::bool(chosen))
}

/// The syntax of a prefetch, given the piece of an assembly format for its subscripts.
pub(crate) fn syntax(op: Declaration, subscripts: &str) -> Declaration {
    op.directive(choice!("Intent", "read", "write")).directive(choice!("Cache", "instr", "data")).format(format!(
        "$memref {subscripts} `,` custom<Intent>($isWrite) `,` `locality` `<` $localityHint `>` `,` \
         custom<Cache>($isDataCache) attr-dict `:` type($memref)"
    ))
}
