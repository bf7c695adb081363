//! The elements of constant tensors and vectors.

use std::borrow::Cow;

use super::Writer;
use super::attrs::Typing;
use crate::ir::{Attr, AttrKind, DenseElements, Hex, MOST_LISTED_ELEMENTS, Type};

/// The digits of a constant that MLIR prints in hexadecimal.
pub(super) fn hex_form(dense: &DenseElements) -> Option<Cow<'_, Hex>> {
    if let Some(hex) = dense.hex() {
        return Some(Cow::Borrowed(hex));
    }
    // The only other large numeric constants are those of one-bit elements, which are packed eight to a byte.
    let bits = dense.bytes().filter(|_| !dense.is_splat() && dense.len() > MOST_LISTED_ELEMENTS)?;
    let packed: Vec<u8> =
        bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit & 1)).collect();
    Some(Cow::Owned(Hex::encode(&packed)))
}

impl Writer<'_> {
    pub(super) fn int_element(&mut self, value: i64, ty: Type) -> &mut Self {
        if ty.bit_width() == Some(1) { self.boolean(value != 0) } else { self.typed_int(value, ty) }
    }

    /// Appends one element, as [`DenseElements::get`] returns it.
    pub(super) fn element(&mut self, element: Attr) -> &mut Self {
        match element.kind() {
            AttrKind::Integer { value, ty } => self.int_element(*value, *ty),
            AttrKind::Array(parts) => self.text("(").element(parts[0]).text(",").element(parts[1]).text(")"),
            _ => self.attr_text(element, Typing::Never),
        }
    }

    /// Appends the elements as nested lists, or only one for a splat.
    pub(super) fn listed_elements(&mut self, dense: &DenseElements) -> &mut Self {
        if dense.is_splat() {
            return self.element(dense.get(0));
        }
        let shape = dense.ty().shape().unwrap_or_default();
        // How many lists start at a position, which is also how many end just before it.
        let boundaries = |position: u64| {
            let spans = shape.iter().rev().scan(1, |span, &size| {
                *span *= size as u64;
                Some(*span)
            });
            spans.take_while(|&span| position.is_multiple_of(span)).count()
        };
        self.list(0..dense.len(), |writer, position| {
            writer.out.extend(std::iter::repeat_n(b'[', boundaries(position)));
            writer.element(dense.get(position)).out.extend(std::iter::repeat_n(b']', boundaries(position + 1)));
        })
    }
}
