//! Printing an op by its assembly format.

use super::{Element, Format, Item};
use crate::define::{Arity, AttrSyntax, Slot};
use crate::ir::{MlirVersion, OpRef};
use crate::text::{OpPrinter, RegionStyle};

impl Format {
    pub(crate) fn print(&self, printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
        self.print_items(&self.items, printer, op);
    }

    fn print_items<'p, 'o>(
        &self,
        items: &[Item],
        printer: &'p mut OpPrinter<'o>,
        op: OpRef<'_>,
    ) -> &'p mut OpPrinter<'o> {
        for item in items {
            if item.space_before {
                printer.text(" ");
            }
            self.print_element(&item.element, printer, op);
        }
        printer
    }

    fn print_element(&self, element: &Element, printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
        let (def, is_24) = (op.def(), printer.version() == MlirVersion::V24);
        let count = |arity| if arity == Arity::Many { usize::MAX } else { 1 };
        match *element {
            Element::Literal(ref text) => printer.text(text),
            Element::Whitespace("\n") => printer.newline(),
            Element::Whitespace(text) => printer.text(text),
            Element::Operands(slot) => printer.values(slot.values(op)),
            Element::Types(slot) => printer.types(slot.values(op).types()),
            Element::FunctionalType(inputs, results) => printer.functional_type(inputs.values(op), results.values(op)),
            Element::Property { index, qualified } => {
                let syntax = if qualified { AttrSyntax::Full } else { def.properties()[index].rule.syntax };
                let Some(attr) = Slot::Property(index).attr(op) else { return };
                printer.attr_as(attr, syntax)
            }
            Element::Region(index) => {
                let regions = op.regions().skip(index).take(count(def.regions()[index].arity));
                printer.list(regions, |printer, region| printer.region(region, RegionStyle::for_format(region)))
            }
            Element::Successor(index) => {
                let successors = op.successors().skip(index).take(count(def.successors()[index].arity));
                printer.list(successors, OpPrinter::successor)
            }
            Element::AttrDict { keyword } => printer.dictionary_of(op, keyword, |index, attr| {
                let written = self.written | if is_24 { self.written_since_24 } else { 0 };
                written & (1 << index) == 0 && Some(attr) != def.properties()[index].default_value()
            }),
            Element::Custom(directive, ref slots) => {
                (directive.print)(printer, op, slots);
                printer
            }
            Element::Optional { ref anchors, ref then, ref otherwise } => {
                let present = anchors.iter().any(|&slot| is_present(op, slot));
                self.print_items(if present { then } else { otherwise }, printer, op)
            }
            Element::Since24(ref items) => self.print_items(if is_24 { items } else { &[] }, printer, op),
            Element::Clauses(ref clauses) => self.print_items(clauses, printer, op),
        };
    }
}

fn is_present(op: OpRef<'_>, slot: Slot) -> bool {
    match slot {
        Slot::Property(index) => slot.attr(op) != op.def().properties()[index].default_value(),
        Slot::Region(index) => op.regions().nth(index).is_some_and(|region| !region.is_empty()),
        Slot::Successor(index) => index < op.successors().len(),
        _ => !slot.values(op).is_empty(),
    }
}
