//! The width of `index`, which a module's data layout may give to everything inside it.

use super::{Attr, AttrKind, Body, OpRef, OpaquePiece, ValueRef, with_stack};

impl Body {
    /// The bits in an `index`, if a data layout on or around this function or module says. Otherwise it is up to the
    /// lowering, and memory is counted as on a 64-bit target.
    #[inline]
    pub fn index_width(&self) -> Option<u32> {
        self.index_width.map(u32::from)
    }

    /// Whether an `index` is known to have fewer than 64 bits.
    pub fn has_narrow_index(&self) -> bool {
        self.index_width().is_some_and(|width| width < 64)
    }

    /// Whether an `index` can be `number`, read as signed.
    pub fn index_holds(&self, number: i64) -> bool {
        self.wrap_index(number) == number
    }

    /// What `number` is as an `index`, read as signed.
    #[inline]
    pub(crate) fn wrap_index(&self, number: i64) -> i64 {
        let spare = self.index_width().map_or(0, |width| 64u32.saturating_sub(width));
        number << spare >> spare
    }

    /// Hands the widths that data layouts give down to this body and those nested in it. The innermost layout wins.
    pub(crate) fn adopt_index_width(&mut self, outer: Option<u16>) {
        self.index_width = declared_width(self.root()).or(outer).or(self.index_width);
        if !self.may_involve_symbols {
            return;
        }
        let around = |link: OpRef<'_>| link.ancestors().find_map(declared_width).or(self.index_width);
        let widths: Vec<_> = self.links().map(around).collect();
        for (nested, width) in self.nested_bodies_mut().zip(widths) {
            with_stack(|| nested.adopt_index_width(width));
        }
    }
}

impl ValueRef<'_> {
    /// The [bytes](super::Type::byte_size) of the value's type, where an `index` is as wide as the data layout says.
    pub fn byte_size(self) -> Option<u64> {
        self.ty().byte_size_in(self.body())
    }
}

/// Finds `index = 32` or `#dlti.dl_entry<index, 32>` in the op's `dlti.dl_spec`.
fn declared_width(op: OpRef<'_>) -> Option<u16> {
    let mut text = String::new();
    append_text(op.attribute("dlti.dl_spec")?, 2, &mut text);
    text.retain(|letter| !letter.is_whitespace());
    ["<index=", ",index=", "dl_entry<index,"].into_iter().find_map(|key| {
        let number = text.split_once(key)?.1.split(|letter: char| !letter.is_ascii_digit()).next()?;
        number.parse().ok().filter(|&width| width > 0)
    })
}

/// The text of another dialect's attribute, with `depth` levels of aliases written out.
fn append_text(attr: Attr, depth: usize, text: &mut String) {
    match attr.kind() {
        AttrKind::Integer { value, .. } => *text += &value.to_string(),
        AttrKind::Opaque(opaque) if depth > 0 => opaque.body.iter().for_each(|piece| match *piece {
            OpaquePiece::Text(ref part) => *text += part,
            OpaquePiece::Attr(inner) => append_text(inner, depth - 1, text),
            OpaquePiece::Type(ty) => *text += if ty.is_index() { "index" } else { "!" },
        }),
        _ => {}
    }
}
