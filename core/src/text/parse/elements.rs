//! `dense<...>`, `sparse<...>` and `dense_resource<...>`.
//!
//! The type comes after the elements, so a list is read twice: once for its shape, and once to convert its numbers.

use super::{Nest, PResult, Parser};
use crate::ir::{Attr, AttrKind, Blob, DenseElements, SparseElements, Type, TypeKind, dense_element_size};

/// Short literals of a very wide integer type could otherwise ask for any amount of memory.
const MOST_LISTED_BYTES: u64 = 1 << 28;

/// Elements whose type is not yet known.
enum Elements {
    /// Nothing stood between the brackets.
    Missing,
    /// One string of hexadecimal digits, at `start`. It is a plain string if the type turns out not to be numeric.
    Hex { start: usize, digits: Blob },
    /// Nested lists, or one element with an empty shape.
    Listed { start: usize, shape: Vec<i64> },
}

impl Parser<'_> {
    pub(super) fn dense_elements(&mut self, ty: Option<Type>) -> PResult<Attr> {
        let start = self.pos;
        self.expect("dense")?;
        self.expect("<")?;
        let elements = if self.at(">") { Elements::Missing } else { self.elements()? };
        self.expect(">")?;
        let ty = self.elements_type(ty)?;
        self.convert(elements, ty, start).map(|dense| self.constant(dense))
    }

    fn constant(&self, dense: DenseElements) -> Attr {
        let Some(all) = &self.holds else { return dense.into() };
        let mut holds = Vec::new();
        let attr = dense.into_held(&mut holds);
        if !holds.is_empty() {
            all.lock().expect("no panic under this lock").append(&mut holds);
        }
        attr
    }

    pub(super) fn dense_resource(&mut self, ty: Option<Type>) -> PResult<Attr> {
        self.expect("dense_resource")?;
        self.expect("<")?;
        let name = self.keyword_or_string()?;
        self.expect(">")?;
        let start = self.pos;
        match self.trailing_type(ty)? {
            Some(ty) if ty.is_shaped() => Ok(Attr::new(AttrKind::DenseResource { name, ty })),
            Some(_) => Err(self.error_at(start, "`dense_resource` expected a shaped type")),
            None => Err(self.expected("':'")),
        }
    }

    pub(super) fn sparse_elements(&mut self, ty: Option<Type>) -> PResult<Attr> {
        let start = self.pos;
        self.expect("sparse")?;
        self.expect("<")?;
        let (mut indices, mut values) = (Elements::Missing, Elements::Missing);
        if !self.at(">") {
            indices = self.elements()?;
            self.expect(",")?;
            values = self.elements()?;
        }
        self.expect(">")?;
        let ty = self.elements_type(ty)?;
        let shape = ty.shape().unwrap_or_default();
        let rank = shape.len() as i64;

        let shape_of = |elements: &Elements, otherwise: Vec<i64>| match elements {
            Elements::Listed { shape, .. } if !shape.is_empty() => shape.clone(),
            _ => otherwise,
        };
        let index_shape = shape_of(&indices, vec![i64::from(!matches!(indices, Elements::Missing)), rank]);
        let count = index_shape[0];
        let value_shape = shape_of(&values, vec![count]);
        SparseElements::check_shapes(shape, &index_shape, &value_shape).map_err(|why| self.error_at(start, why))?;
        let indices = self.convert(indices, Type::tensor(&index_shape, Type::I64), start)?;
        let values = self.convert(values, Type::tensor(&value_shape, ty.element_or_self()), start)?;
        SparseElements::checked(ty, self.constant(indices), self.constant(values))
            .map_err(|why| self.error_at(start, why))
    }

    fn elements_type(&mut self, known: Option<Type>) -> PResult<Type> {
        let start = self.pos;
        match self.trailing_type(known)? {
            Some(ty) if ty.has_static_shape() => Ok(ty),
            Some(ty) if ty.is_shaped() => Err(self.error_at(start, "elements literal type must have static shape")),
            Some(_) => Err(self.error_at(start, "elements literal must be a shaped type")),
            None => Err(self.expected("':'")),
        }
    }

    /// Takes `"0x..."` if it is next and holds a whole number of bytes. Its digits are not copied.
    pub(super) fn optional_hex_string(&mut self) -> Option<Blob> {
        let first_digit = self.pos + 3;
        let digits = self.text[self.pos..].starts_with(b"\"0x").then(|| self.source.text.slice(first_digit..))?;
        let hex = Blob::from_leading_digits(&digits).filter(|hex| self.byte(first_digit + 2 * hex.len()) == b'"')?;
        self.rewind(first_digit + 2 * hex.len() + 1);
        Some(hex)
    }

    fn elements(&mut self) -> PResult<Elements> {
        let start = self.pos;
        if let Some(digits) = self.optional_hex_string() {
            return Ok(Elements::Hex { start, digits });
        }
        let mut shape = self.skip_elements()?;
        shape.reverse();
        Ok(Elements::Listed { start, shape })
    }

    /// Skips an element or a list, and returns its shape, innermost dimension first.
    fn skip_elements(&mut self) -> PResult<Vec<i64>> {
        if self.eat("(") {
            self.skip_scalar()?;
            self.expect(",")?;
            self.skip_scalar()?;
            return self.expect(")").map(|()| Vec::new());
        }
        if !self.eat("[") {
            return self.skip_scalar().map(|()| Vec::new());
        }
        let (mut shape, mut count) = (Vec::new(), 0);
        self.nested(Nest::Attrs, |parser| {
            parser.list_until("]", |parser| {
                let start = parser.pos;
                let inner = parser.skip_elements()?;
                // Comparing empty vectors hands `memcmp` no valid address, which costs some processors 100 ns.
                if count > 0 && !inner.iter().eq(&shape) {
                    return Err(
                        parser.error_at(start, "tensor literal is invalid; ranks are not consistent between elements")
                    );
                }
                (shape, count) = (inner, count + 1);
                Ok(())
            })
        })?;
        shape.push(count);
        Ok(shape)
    }

    fn skip_scalar(&mut self) -> PResult<()> {
        if self.peek() == b'"' {
            self.raw_string()?;
        } else if self.optional_literal()?.is_none() && !self.eat("true") && !self.eat("false") {
            return Err(self.error("expected element literal of primitive type"));
        }
        Ok(())
    }

    /// Takes a number or a boolean, and appends its bytes.
    pub(super) fn scalar_element(&mut self, ty: Type, bytes: &mut Vec<u8>) -> PResult<()> {
        if let Some(literal) = self.optional_literal()? {
            return self.push_literal(literal, ty, bytes);
        }
        let value = self.at("true");
        if !value && !self.at("false") {
            return Err(self.error(format!("expected a literal of type '{ty}'")));
        }
        if ty.bit_width() != Some(1) {
            return Err(self.error("expected i1 type for 'true' or 'false' values"));
        }
        bytes.push(value.into());
        self.keyword().map(drop)
    }

    /// Gives the elements their type. Errors about the whole point at `attr_start`.
    fn convert(&mut self, elements: Elements, ty: Type, attr_start: usize) -> PResult<DenseElements> {
        let size = dense_element_size(ty.element_or_self());
        let (dense, problem) = match elements {
            Elements::Missing if size.is_none() => (DenseElements::from_strings(ty, Vec::new()), "an empty literal"),
            Elements::Missing => (DenseElements::from_bytes(ty, Vec::new()), "an empty literal"),
            Elements::Hex { digits, .. } if size.is_some() => {
                (DenseElements::from_packed(ty, digits), "elements hex data size")
            }
            Elements::Hex { start, .. } => (self.convert_list(start, 1, ty)?, "a string"),
            Elements::Listed { start, shape } => {
                if !shape.is_empty() && Some(&shape[..]) != ty.shape() {
                    let wanted = ty.shape().unwrap_or_default();
                    let message =
                        format!("inferred shape of elements literal ({shape:?}) does not match type ({wanted:?})");
                    return Err(self.error_at(attr_start, message));
                }
                if shape.is_empty() && size.is_some() && self.byte(start) == b'"' {
                    return Err(self.error_at(start, "expected string containing hex digits starting with `0x`"));
                }
                let count = shape.iter().product::<i64>() as u64;
                if count.saturating_mul(size.unwrap_or(0) as u64) > MOST_LISTED_BYTES.max(16 * self.text.len() as u64) {
                    return Err(self.error_at(attr_start, "elements literal is too large; write it in hexadecimal"));
                }
                (self.convert_list(start, count, ty)?, "the number of elements")
            }
        };
        dense.ok_or_else(|| self.error_at(attr_start, format!("{problem} is invalid for provided type: '{ty}'")))
    }

    /// Reads again the `count` elements at `start`, whose brackets and commas are known to be in order.
    fn convert_list(&mut self, start: usize, count: u64, ty: Type) -> PResult<Option<DenseElements>> {
        let resume = std::mem::replace(&mut self.pos, start);
        let element = ty.element_or_self();
        let numeric = dense_element_size(element).is_some();
        let (mut bytes, mut strings) = (Vec::new(), Vec::new());
        for _ in 0..count {
            while self.eat(",") || self.eat("[") || self.eat("]") {}
            if let TypeKind::Complex(part) = element.kind() {
                for before in ["(", ","] {
                    self.expect(before)?;
                    self.scalar_element(*part, &mut bytes)?;
                }
                self.expect(")")?;
            } else if numeric {
                self.scalar_element(element, &mut bytes)?;
            } else if self.peek() == b'"' {
                strings.push(self.keyword_or_string()?);
            } else {
                return Err(self.error(format!("expected string token for an element of type '{element}'")));
            }
        }
        self.pos = resume;
        Ok(if numeric { DenseElements::from_bytes(ty, bytes) } else { DenseElements::from_strings(ty, strings) })
    }
}
