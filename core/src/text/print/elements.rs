//! The elements of constant tensors and vectors.

use super::Writer;
use super::attrs::Typing;
use crate::ir::{Attr, AttrKind, DenseElements, Type, dense_element_size, wrap_integer};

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
        // Plain numbers are printed from their bytes, since making an attribute of each would intern it.
        let element = dense.ty().element_or_self();
        let size = dense_element_size(element).filter(|&size| element.is_scalar() && (1..=8).contains(&size));
        let (numbers, float) = (dense.bytes().zip(size), element.as_float());
        let mut opening = shape.len();
        self.list(0..dense.len(), |writer, position| {
            writer.out.extend(std::iter::repeat_n(b'[', opening));
            let bits = numbers.as_ref().map(|(bytes, size)| {
                bytes[position as usize * size..][..*size].iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte))
            });
            match (bits, float) {
                (Some(bits), Some(kind)) => writer.float(u128::from(bits & u64::MAX >> (64 - kind.width())), kind),
                (Some(bits), None) => writer.int_element(wrap_integer(bits as i64, element), element),
                (None, _) => writer.element(dense.get(position)),
            };
            opening = boundaries(position + 1);
            writer.out.extend(std::iter::repeat_n(b']', opening));
        })
    }
}
