//! The scalar functions and conversions of which implied payloads are made.

use tenure_core::prelude::*;

use crate::complex::part_type as complex_part;
use crate::{arith, complex, math};

/// Why an op can have no payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PayloadError {
    /// The op's definition has no [`Recipe`](super::Recipe), or its `kind` is not valid.
    #[error("does not say what its payload computes")]
    NoRecipe,
    /// The number of operands is wrong.
    #[error("takes {expected} operands, but has {found}")]
    OperandCount {
        /// Inputs and outputs together.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// The function is not defined for the type.
    #[error("cannot apply '{}' to elements of type '{}'", .0.word(), .1)]
    Unsupported(Function, Type),
    /// The arguments of a function differ in type.
    #[error("cannot combine elements of types '{0}' and '{1}'")]
    Mixed(Type, Type),
    /// There is no conversion between the types.
    #[error("cannot convert elements of type '{0}' to '{1}'")]
    NoConversion(Type, Type),
}

macro_rules! functions {
    ($($variant:ident $word:literal)*) => {
        /// A function of one, two or three elements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Function {
            $(#[doc = concat!("`", $word, "`")] $variant),*
        }

        impl Function {
            /// All functions, by rising arity. A position here is a value of `#linalg.elementwise_kind`.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub(super) const WORDS: &[&str] = &[$($word),*];
        }
    };
}

functions! {
    Exp "exp" Log "log" Abs "abs" Ceil "ceil" Floor "floor" NegF "negf" Reciprocal "reciprocal" Round "round"
    Sqrt "sqrt" Rsqrt "rsqrt" Square "square" Tanh "tanh" Erf "erf"
    Sin "sin" Cos "cos" Tan "tan" Acos "acos" Acosh "acosh" Asin "asin" Asinh "asinh"
    Atan "atan" Atanh "atanh" Log10 "log10" Log1p "log1p" Log2 "log2"
    Add "add" Sub "sub" Mul "mul" Div "div" DivUnsigned "div_unsigned" MaxSigned "max_signed" MinSigned "min_signed"
    MaxUnsigned "max_unsigned" MinUnsigned "min_unsigned" PowF "powf"
    Select "select"
}

impl Function {
    /// Its name in `#linalg.elementwise_kind`.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }

    /// How many arguments it takes.
    pub fn arity(self) -> usize {
        1 + usize::from(self >= Self::Add) + usize::from(self >= Self::Select)
    }

    fn float_op(self) -> Option<&'static OpDef> {
        Some(match self {
            Self::Exp => math::Exp::def(),
            Self::Log => math::Log::def(),
            Self::Abs => math::AbsF::def(),
            Self::Ceil => math::Ceil::def(),
            Self::Floor => math::Floor::def(),
            Self::NegF => arith::NegF::def(),
            Self::Round => math::Round::def(),
            Self::Sqrt => math::Sqrt::def(),
            Self::Rsqrt => math::Rsqrt::def(),
            Self::Tanh => math::Tanh::def(),
            Self::Erf => math::Erf::def(),
            Self::Sin => math::Sin::def(),
            Self::Cos => math::Cos::def(),
            Self::Tan => math::Tan::def(),
            Self::Acos => math::Acos::def(),
            Self::Acosh => math::Acosh::def(),
            Self::Asin => math::Asin::def(),
            Self::Asinh => math::Asinh::def(),
            Self::Atan => math::Atan::def(),
            Self::Atanh => math::Atanh::def(),
            Self::Log10 => math::Log10::def(),
            Self::Log1p => math::Log1p::def(),
            Self::Log2 => math::Log2::def(),
            Self::Add => arith::AddF::def(),
            Self::Sub => arith::SubF::def(),
            Self::Mul | Self::Square => arith::MulF::def(),
            Self::Div | Self::Reciprocal => arith::DivF::def(),
            Self::MaxSigned => arith::MaximumF::def(),
            Self::MinSigned => arith::MinimumF::def(),
            Self::PowF => math::PowF::def(),
            Self::DivUnsigned | Self::MaxUnsigned | Self::MinUnsigned | Self::Select => return None,
        })
    }

    fn integer_op(self, is_bool: bool) -> Option<&'static OpDef> {
        Some(match (self, is_bool) {
            (Self::Add, true) => arith::OrI::def(),
            (Self::Mul, true) => arith::AndI::def(),
            (Self::Add, false) => arith::AddI::def(),
            (Self::Sub, false) => arith::SubI::def(),
            (Self::Mul, false) => arith::MulI::def(),
            (Self::Div, false) => arith::DivSI::def(),
            (Self::DivUnsigned, false) => arith::DivUI::def(),
            (Self::MaxSigned, _) => arith::MaxSI::def(),
            (Self::MinSigned, _) => arith::MinSI::def(),
            (Self::MaxUnsigned, false) => arith::MaxUI::def(),
            (Self::MinUnsigned, false) => arith::MinUI::def(),
            _ => return None,
        })
    }
}

/// A scalar that has been computed, or why it can't be.
pub(super) type Computed = Result<ValueId, PayloadError>;

/// Inserts scalar ops where a rewriter stands.
pub(super) struct Scalars<'r, 'b>(pub &'r mut Rewriter<'b>);

impl Scalars<'_, '_> {
    fn type_of(&self, value: ValueId) -> Type {
        self.0.value(value).ty()
    }

    #[inline]
    fn insert(&mut self, def: &'static OpDef, operands: &[ValueId], result: Type) -> ValueId {
        let mut op = NewOp::new(def);
        op.operands.extend_from_slice(operands);
        op.result_types.push(result);
        self.0.insert_value(op)
    }

    pub fn constant(&mut self, value: Attr, ty: Type) -> ValueId {
        self.0.insert_value(NewOp::new(arith::Constant::def()).with("value", value).result(ty))
    }

    /// `arguments` are as many as the function's arity.
    pub fn apply(&mut self, function: Function, arguments: &[ValueId]) -> Computed {
        let ty = self.type_of(arguments[arguments.len() - 1]);
        let alike = &arguments[usize::from(function == Function::Select)..];
        if let Some(other) = alike.iter().map(|&value| self.type_of(value)).find(|&other| other != ty) {
            return Err(PayloadError::Mixed(other, ty));
        }
        let def = match function {
            Function::Select => Some(arith::Select::def()),
            _ if ty.is_float() => function.float_op(),
            _ if ty.is_integer() => function.integer_op(ty.bit_width() == Some(1)),
            Function::Add | Function::Sub | Function::Mul | Function::Div
                if complex_part(ty).is_some_and(Type::is_float) =>
            {
                let def = match function {
                    Function::Add => complex::Add::def(),
                    Function::Sub => complex::Sub::def(),
                    Function::Mul => complex::Mul::def(),
                    _ => complex::Div::def(),
                };
                return Ok(self.insert(def, arguments, ty));
            }
            _ => None,
        };
        let def = def.ok_or(PayloadError::Unsupported(function, ty))?;
        Ok(match function {
            Function::Square => self.insert(def, &[arguments[0]; 2], ty),
            Function::Reciprocal => {
                let one = self.constant(Attr::float(1.0, ty), ty);
                self.insert(def, &[one, arguments[0]], ty)
            }
            _ => self.insert(def, arguments, ty),
        })
    }

    /// Converts `value` to the type `to` and multiplies it by `scale`.
    pub fn scale(&mut self, value: ValueId, scale: ValueId, to: Type, unsigned: bool) -> Computed {
        let from = self.type_of(value);
        if from.is_float() && self.type_of(scale).is_float() && to.is_float() && from.bit_width() < to.bit_width() {
            return Ok(self.insert(arith::ScalingExtF::def(), &[value, scale], to));
        }
        let factors = [self.cast(value, to, unsigned)?, self.cast(scale, to, unsigned)?];
        self.apply(Function::Mul, &factors)
    }

    /// Converts `value` to the type `to`, taking integers as `unsigned` or as signed.
    pub fn cast(&mut self, value: ValueId, to: Type, unsigned: bool) -> Computed {
        let from = self.type_of(value);
        if from == to {
            return Ok(value);
        }
        if let Some(part) = complex_part(to).filter(|part| part.is_float()) {
            return self.cast_to_complex(value, to, part, unsigned);
        }
        let (widens, narrows) = (from.bit_width() < to.bit_width(), from.bit_width() > to.bit_width());
        let by_sign = |unsigned_op: fn() -> _, signed_op: fn() -> _| if unsigned { unsigned_op() } else { signed_op() };
        let def = match (from.kind(), to.kind()) {
            (TypeKind::Float(_), TypeKind::Integer { .. }) => by_sign(arith::FPToUI::def, arith::FPToSI::def),
            (TypeKind::Integer { .. }, TypeKind::Float(_)) => by_sign(arith::UIToFP::def, arith::SIToFP::def),
            (TypeKind::Index, TypeKind::Integer { .. }) => arith::IndexCast::def(),
            (TypeKind::Integer { .. }, TypeKind::Integer { .. }) if widens => {
                by_sign(arith::ExtUI::def, arith::ExtSI::def)
            }
            (TypeKind::Integer { .. }, TypeKind::Integer { .. }) if narrows => arith::TruncI::def(),
            (TypeKind::Float(_), TypeKind::Float(_)) if widens => arith::ExtF::def(),
            (TypeKind::Float(_), TypeKind::Float(_)) if narrows => arith::TruncF::def(),
            _ => return Err(PayloadError::NoConversion(from, to)),
        };
        Ok(self.insert(def, &[value], to))
    }

    fn cast_to_complex(&mut self, value: ValueId, to: Type, part: Type, unsigned: bool) -> Computed {
        let parts = if let Some(old) = complex_part(self.type_of(value)) {
            let (real, imaginary) =
                (self.insert(complex::Re::def(), &[value], old), self.insert(complex::Im::def(), &[value], old));
            [self.cast(real, part, unsigned)?, self.cast(imaginary, part, unsigned)?]
        } else {
            [self.cast(value, part, unsigned)?, self.constant(Attr::float(0.0, part), part)]
        };
        Ok(self.insert(complex::Create::def(), &parts, to))
    }
}
