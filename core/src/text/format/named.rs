//! Directives for the lists of optional properties that MLIR 24 writes by name.

use super::Directive;
use crate::define::Slot;
use crate::ir::{Attr, OpRef};
use crate::text::{Draft, OpParser, OpPrinter, PResult};

impl Directive {
    /// `custom<Named>($a, $b)`: `a = 1, b`, for those that are set. It belongs in an optional group.
    pub const NAMED: Self = Self { name: "Named", parse: parse_named, print: print_named };

    /// `custom<Angled>($a, $b)`: `<a = 1, b>`. It also reads `<{a = 1, b}>`, and belongs in an optional group.
    pub const ANGLED: Self = Self {
        name: "Angled",
        parse: parse_angled,
        print: |printer, op, slots| {
            print_named(printer.text("<"), op, slots);
            printer.text(">");
        },
    };

    /// `custom<Braced>($a, $b)`: like [`Directive::ANGLED`], but printed with the braces.
    pub const BRACED: Self = Self {
        name: "Braced",
        parse: parse_angled,
        print: |printer, op, slots| {
            print_named(printer.text("<{"), op, slots);
            printer.text("}>");
        },
    };
}

fn parse_angled(parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]) -> PResult<()> {
    if !parser.eat("<") {
        return Ok(());
    }
    let braced = parser.eat("{");
    parse_named(parser, draft, slots)?;
    if braced {
        parser.expect("}")?;
    }
    parser.expect(">")
}

fn parse_named(parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]) -> PResult<()> {
    let mut required = false;
    loop {
        let unread = slots.iter().find(|&&slot| draft.get(slot).is_none() && parser.eat(draft.op.def.slot_name(slot)));
        let Some(&slot) = unread else {
            return if required { Err(parser.expected("the name of another property")) } else { Ok(()) };
        };
        draft.set(slot, if parser.eat("=") { parser.attr()? } else { Attr::UNIT });
        required = parser.eat(",");
        if !required {
            return Ok(());
        }
    }
}

fn print_named(printer: &mut OpPrinter<'_>, op: OpRef<'_>, slots: &[Slot]) {
    let set =
        slots.iter().filter_map(|slot| Some((op.def().properties()[slot.property_index()].ident, slot.attr(op)?)));
    printer.list(set, |printer, (name, value)| {
        printer.named_attr(name, value);
        printer
    });
}
