//! Builtin types.

use smallvec::smallvec;

use super::{LONGEST_CACHED, Nest, PResult, Parser};
use crate::ir::{DYNAMIC, FloatKind, MemRefType, Signedness, TensorType, Type, TypeKind, TypeList};
use crate::ir::{MAX_INTEGER_WIDTH, is_memref_layout};
use crate::text::syntax::Entity;

/// Splits `si32` into its signedness and its digits.
fn integer_type_name(word: &[u8]) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match word {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}

fn float_type_name(word: &[u8]) -> Option<FloatKind> {
    FloatKind::from_name(str::from_utf8(word).ok()?)
}

impl Parser<'_> {
    /// Whether a type is next.
    pub fn at_type(&self) -> bool {
        match self.word() {
            b"" => matches!(self.peek(), b'(' | b'!'),
            b"index" | b"none" | b"memref" | b"tensor" | b"vector" | b"complex" | b"tuple" => true,
            word => integer_type_name(word).is_some() || float_type_name(word).is_some(),
        }
    }

    /// Takes a type.
    pub fn ty(&mut self) -> PResult<Type> {
        let word = self.word();
        let ty = match word {
            b"f32" => Type::F32,
            b"index" => Type::INDEX,
            b"i1" => Type::I1,
            b"i8" => Type::I8,
            b"i16" => Type::I16,
            b"i32" => Type::I32,
            b"i64" => Type::I64,
            b"f16" => Type::F16,
            b"bf16" => Type::BF16,
            b"f64" => Type::F64,
            b"none" => Type::NONE,
            b"memref" => return self.bracketed_type(word, Self::memref_body),
            b"tensor" => return self.bracketed_type(word, Self::tensor_body),
            b"vector" => return self.bracketed_type(word, Self::vector_body),
            b"complex" => return self.bracketed_type(word, Self::complex_body),
            b"tuple" => return self.bracketed_type(word, Self::tuple_body),
            b"" if self.peek() == b'(' => return self.nested(Nest::Types, Self::function_type),
            b"" if self.peek() == b'!' => return self.dialect_type(),
            _ => self.rare_scalar_type(word)?,
        };
        self.rewind(self.pos + word.len());
        Ok(ty)
    }

    fn rare_scalar_type(&self, word: &[u8]) -> PResult<Type> {
        let Some((signedness, digits)) = integer_type_name(word) else {
            if word == b"f8E5M3FNU" && self.newer_type.get().is_none() {
                self.newer_type.set(Some(self.location()));
            }
            return float_type_name(word).map(Type::float).ok_or_else(|| match word {
                b"" => self.expected("non-function type"),
                _ => self.error(format!("expected non-function type, but '{}' is not one", word.escape_ascii())),
            });
        };
        match str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()) {
            Some(width @ ..=MAX_INTEGER_WIDTH) => Ok(Type::new(TypeKind::Integer { width, signedness })),
            _ => Err(self.error(format!("integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits"))),
        }
    }

    /// Takes one or more types, separated by commas.
    pub fn type_list(&mut self) -> PResult<TypeList> {
        let mut types = smallvec![self.ty()?];
        while self.eat(",") {
            types.push(self.ty()?);
        }
        Ok(types)
    }

    /// Takes any number of types in parentheses.
    pub(crate) fn parenthesised_types(&mut self) -> PResult<TypeList> {
        self.expect("(")?;
        let types = if self.at(")") { TypeList::new() } else { self.type_list()? };
        self.expect(")")?;
        Ok(types)
    }

    /// Takes what follows `->`: one type, or any number in parentheses.
    pub fn result_types(&mut self) -> PResult<TypeList> {
        if self.at("(") { self.parenthesised_types() } else { Ok(smallvec![self.ty()?]) }
    }

    fn function_type(&mut self) -> PResult<Type> {
        let inputs = self.parenthesised_types()?;
        self.expect("->")?;
        Ok(Type::function(&inputs, &self.result_types()?))
    }

    /// Takes `keyword<body>`.
    fn bracketed_type(&mut self, keyword: &[u8], body: fn(&mut Self) -> PResult<Type>) -> PResult<Type> {
        let entity = self.remembered(*b"<>", LONGEST_CACHED, |parser| {
            parser.rewind(parser.pos + keyword.len());
            parser.expect("<")?;
            let ty = parser.nested(Nest::Types, body)?;
            parser.expect(">")?;
            Ok(Entity::Type(ty))
        })?;
        Ok(entity.into_type())
    }

    fn element_type(&mut self, allowed: fn(Type) -> bool, problem: &str) -> PResult<Type> {
        let start = self.pos;
        let element = self.ty()?;
        if allowed(element) { Ok(element) } else { Err(self.error_at(start, problem)) }
    }

    fn complex_body(&mut self) -> PResult<Type> {
        let part = self.element_type(Type::fits_complex, "invalid element type for complex")?;
        Ok(Type::new(TypeKind::Complex(part)))
    }

    fn tuple_body(&mut self) -> PResult<Type> {
        let types = if self.at(">") { TypeList::new() } else { self.type_list()? };
        Ok(Type::new(TypeKind::Tuple(types[..].into())))
    }

    /// Takes the decimal size of a dimension. The `0x` of `0xf32` starts no hexadecimal number.
    fn dimension(&mut self) -> PResult<i64> {
        let end = self.run_end(self.pos, |byte| byte.is_ascii_digit());
        let size = self.ascii(self.pos, end).parse().map_err(|_| self.error("invalid dimension"))?;
        self.rewind(end);
        Ok(size)
    }

    fn times(&mut self) -> PResult<()> {
        if self.peek() != b'x' {
            return Err(self.expected("'x' in dimension list"));
        }
        self.rewind(self.pos + 1);
        Ok(())
    }

    /// Takes `4x?x`, which may be empty, or `*x`, which gives `None`.
    pub fn shape(&mut self) -> PResult<Option<Box<[i64]>>> {
        if self.eat("*") {
            return self.times().map(|()| None);
        }
        let mut shape = Vec::new();
        while matches!(self.peek(), b'0'..=b'9' | b'?') {
            shape.push(if self.eat("?") { DYNAMIC } else { self.dimension()? });
            self.times()?;
        }
        Ok(Some(shape.into()))
    }

    fn vector_body(&mut self) -> PResult<Type> {
        let (mut shape, mut scalable) = (Vec::new(), Vec::new());
        while matches!(self.peek(), b'0'..=b'9' | b'[') {
            let (start, is_scalable) = (self.pos, self.eat("["));
            shape.push(match self.dimension()? {
                0 => return Err(self.error_at(start, "vector types must have positive constant sizes")),
                size => size,
            });
            if is_scalable {
                self.expect("]")?;
            }
            scalable.push(is_scalable);
            self.times()?;
        }
        let element = self.element_type(Type::fits_vector, "invalid vector element type")?;
        Ok(Type::scalable_vector(&shape, &scalable, element))
    }

    fn tensor_body(&mut self) -> PResult<Type> {
        let shape = self.shape()?;
        let element = self.element_type(Type::fits_tensor, "invalid tensor element type")?;
        let encoding = if self.eat(",") && !self.at(">") { Some(self.attr()?) } else { None };
        match (shape, encoding) {
            (Some(shape), _) => Ok(Type::new(TypeKind::Tensor(TensorType { shape, element, encoding }))),
            (None, None) => Ok(Type::new(TypeKind::UnrankedTensor(element))),
            (None, Some(_)) => Err(self.error("cannot apply encoding to unranked tensor")),
        }
    }

    fn memref_body(&mut self) -> PResult<Type> {
        let shape = self.shape()?;
        let element = self.element_type(Type::fits_memref, "invalid memref element type")?;
        let (mut layout, mut memory_space) = (None, None);
        while self.eat(",") {
            let start = self.pos;
            let attr = self.attr()?;
            let rank = shape.as_ref().map(|shape| shape.len());
            let is_layout = is_memref_layout(attr, rank).map_err(|problem| self.error_at(start, problem))?;
            // Another dialect's attribute could be either, so its place decides.
            let problem = if is_layout.unwrap_or_else(|| rank.is_some() && self.at(",")) {
                layout = Some(attr);
                memory_space.map(|_| "expected memory space to be last in memref type")
            } else {
                memory_space.replace(attr).map(|_| "multiple memory spaces specified in memref type")
            };
            if let Some(problem) = problem {
                return Err(self.error_at(start, problem));
            }
        }
        Ok(match shape {
            Some(shape) => MemRefType { shape, element, layout, memory_space }.into(),
            None => Type::new(TypeKind::UnrankedMemRef { element, memory_space }),
        })
    }
}
