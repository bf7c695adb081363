//! Assembly formats: one string from which both an op's parser and its printer follow.

mod compile;
mod named;
mod parse;
mod print;

use super::{Draft, OpParser, OpPrinter, PResult};
use crate::define::Slot;
use crate::ir::OpRef;

/// A hand-written piece of an assembly format, which `custom<Name>($a, $b)` calls with the slots of `a` and `b`.
///
/// If it opens an optional group, its parser must consume nothing when the group is absent.
#[derive(Clone, Copy)]
pub struct Directive {
    /// What formats call it.
    pub name: &'static str,
    /// Reads the piece into the slots.
    pub parse: fn(&mut OpParser<'_>, &mut Draft, &[Slot]) -> PResult<()>,
    /// Prints the slots.
    pub print: fn(&mut OpPrinter<'_>, OpRef<'_>, &[Slot]),
}

/// A compiled assembly format.
pub(crate) struct Format {
    items: Vec<Item>,
    /// A bit for each property that the format writes, which `attr-dict` then leaves out.
    written: u64,
    /// The same for the properties that it writes only for MLIR 24.
    written_since_24: u64,
}

struct Item {
    element: Element,
    /// Spacing depends only on the format, so it is settled when that is compiled.
    space_before: bool,
}

enum Element {
    Literal(Box<str>),
    /// Printed, but not required when reading.
    Whitespace(&'static str),
    Operands(Slot),
    Types(Slot),
    FunctionalType(Slot, Slot),
    Property {
        index: usize,
        qualified: bool,
    },
    Region(usize),
    Successor(usize),
    AttrDict {
        keyword: bool,
    },
    Custom(Directive, Vec<Slot>),
    /// `then` is printed if any of the anchors is present, and else `otherwise`.
    Optional {
        anchors: Vec<Slot>,
        then: Vec<Item>,
        otherwise: Vec<Item>,
    },
    /// Optional groups that may be read in any order.
    Clauses(Vec<Item>),
    /// How MLIR 24 writes properties that 22 leaves to `attr-dict`. Reading it marks the file as one of 24.
    Since24(Vec<Item>),
}
