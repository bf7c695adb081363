//! The generic form, which any op can be written in.

use smallvec::SmallVec;

use super::{OpPrinter, RegionStyle};
use crate::ir::{Attr, Ident, MlirVersion, OpRef, with_entry};

pub(super) type Entries = SmallVec<[(Ident, Attr); 8]>;

/// `entries`, which are sorted, with `more` sorted in.
pub(super) fn merged(mut entries: Entries, more: &[(Ident, Attr)]) -> Entries {
    let interleaves = !entries.is_empty() && !more.is_empty();
    entries.extend_from_slice(more);
    if interleaves {
        entries.sort_by_key(|entry| entry.0.as_str());
    }
    entries
}

/// The discardable attributes, and the one that the definition derives.
fn shown_attributes(op: OpRef<'_>) -> Option<Attr> {
    let Some((name, derive)) = &op.def().derived_attribute else { return op.attribute_dictionary() };
    with_entry(op.attribute_dictionary(), name, derive(op))
}

/// Leaves out the defaults of properties that `version` lacks, and moves the attributes that it takes for properties.
fn adapt(version: MlirVersion, op: OpRef<'_>, properties: &mut Entries, attributes: &mut Option<Attr>) {
    let def = op.def();
    match version {
        MlirVersion::V22 => {
            for newer in def.differences.properties.iter().map(|&index| &def.properties()[index]) {
                properties.retain(|entry| entry.0 != newer.ident || Some(entry.1) != newer.default_value());
            }
        }
        MlirVersion::V24 => {
            for &name in def.differences.promoted {
                if let Some(value) = op.attribute(name) {
                    *properties = merged(std::mem::take(properties), &[(Ident::new(name), value)]);
                    *attributes = with_entry(*attributes, name, None);
                }
            }
        }
    }
}

impl OpPrinter<'_> {
    /// `mlir-opt` numbers aliases by an op's regions, then its types, then its attributes, which is not the
    /// order in which they are written. So the text around the regions takes no part until they are done.
    pub(super) fn generic_form(&mut self, op: OpRef<'_>) {
        self.string(op.name());
        self.text("(").values(op.operands()).text(")");
        if op.successors().len() > 0 {
            self.text("[").list(op.successors(), Self::successor).text("]");
        }
        let undeclared = op.undeclared_properties();
        let (mut properties, mut attributes) = (Entries::new(), shown_attributes(op));
        if !op.def().properties().is_empty() || !op.def().differences.promoted.is_empty() {
            properties =
                merged(op.properties().collect(), undeclared.and_then(Attr::as_dictionary).unwrap_or_default());
            adapt(self.version, op, &mut properties, &mut attributes);
            if !properties.is_empty() {
                self.without_visits(|writer| {
                    writer
                        .text(" <{")
                        .list(&properties, |writer, entry| _ = writer.named_attr(entry.0, entry.1))
                        .text("}>");
                });
            }
        } else if let Some(all) = undeclared {
            self.without_visits(|writer| _ = writer.text(" <").attr(all).text(">"));
            if op.def().is_registered() {
                properties.extend_from_slice(all.as_dictionary().unwrap_or_default());
            }
        }
        if op.regions().len() > 0 {
            let style = RegionStyle { empty_block: true, ..RegionStyle::FULL };
            self.text(" (").list(op.regions(), |printer, region| printer.region(region, style)).text(")");
        }
        if let Some(attributes) = attributes {
            self.without_visits(|writer| _ = writer.text(" ").attr(attributes));
        }
        self.text(" : ").functional_type(op.operands(), op.results());
        for (_, value) in merged(properties, attributes.and_then(Attr::as_dictionary).unwrap_or_default()) {
            self.visit_attr(value);
        }
    }
}
