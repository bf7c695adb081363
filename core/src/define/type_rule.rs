//! Which types an operand or result may have.

use crate::ir::{ItemDef, Type};

/// A test on the type of an operand or result.
#[derive(Clone, Copy, Debug)]
pub struct TypeRule {
    /// Completes "operand #0 must be ...".
    pub description: &'static str,
    test: Test,
}

#[derive(Clone, Copy, Debug)]
enum Test {
    Exactly(Type),
    Item(&'static ItemDef),
    Satisfies(fn(Type) -> bool),
}

impl TypeRule {
    /// Accepts the types that pass `test`.
    pub const fn new(description: &'static str, test: fn(Type) -> bool) -> Self {
        Self { description, test: Test::Satisfies(test) }
    }

    /// Accepts one type, which the op's syntax then need not spell out.
    pub const fn exactly(description: &'static str, ty: Type) -> Self {
        Self { description, test: Test::Exactly(ty) }
    }

    /// Like [`TypeRule::exactly`], for a dialect's type that has no parameters.
    pub const fn item(def: &'static ItemDef) -> Self {
        Self { description: def.name, test: Test::Item(def) }
    }

    /// Whether `ty` is allowed.
    #[inline]
    pub fn accepts(&self, ty: Type) -> bool {
        match self.test {
            Test::Exactly(only) => ty == only,
            Test::Item(def) => def.params_of_type(ty).is_some(),
            Test::Satisfies(test) => test(ty),
        }
    }

    /// The only type allowed, if there is just one.
    #[inline]
    pub fn only(&self) -> Option<Type> {
        match self.test {
            Test::Exactly(only) => Some(only),
            Test::Item(def) => Some(def.ty(&[])),
            Test::Satisfies(_) => None,
        }
    }
}

/// The common type rules. A type is *like* a scalar if it is that scalar, or a vector or tensor of it.
pub mod types {
    use super::{Type, TypeRule};

    fn lane(ty: Type) -> Type {
        if ty.is_memref() { ty } else { ty.element_or_self() }
    }

    /// Any type.
    pub const ANY: TypeRule = TypeRule::new("any type", |_| true);
    /// `index`.
    pub const INDEX: TypeRule = TypeRule::exactly("index", Type::INDEX);
    /// `i1`.
    pub const I1: TypeRule = TypeRule::exactly("1-bit signless integer", Type::I1);
    /// `i32`.
    pub const I32: TypeRule = TypeRule::exactly("32-bit signless integer", Type::I32);
    /// A signless integer.
    pub const SIGNLESS_INTEGER: TypeRule = TypeRule::new("signless integer", Type::is_signless_integer);
    /// A signless integer or `index`.
    pub const SIGNLESS_INTEGER_OR_INDEX: TypeRule =
        TypeRule::new("signless integer or index", |ty| ty.is_signless_integer() || ty.is_index());
    /// A ranked memref.
    pub const MEMREF: TypeRule = TypeRule::new("memref of any type values", |ty| ty.as_memref().is_some());
    /// A ranked or unranked memref.
    pub const ANY_MEMREF: TypeRule = TypeRule::new("ranked or unranked memref of any type values", Type::is_memref);
    /// A ranked tensor.
    pub const TENSOR: TypeRule = TypeRule::new("ranked tensor of any type values", |ty| ty.as_tensor().is_some());
    /// A ranked or unranked tensor.
    pub const ANY_TENSOR: TypeRule = TypeRule::new("tensor of any type values", Type::is_tensor);
    /// A vector of any rank.
    pub const VECTOR: TypeRule = TypeRule::new("vector of any type values", Type::is_vector);
    /// A memref, tensor or vector.
    pub const SHAPED: TypeRule = TypeRule::new("shaped of any type values", Type::is_shaped);
    /// Like `i1`.
    pub const BOOL_LIKE: TypeRule = TypeRule::new("bool-like", |ty| lane(ty) == Type::I1);
    /// Like a float.
    pub const FLOAT_LIKE: TypeRule = TypeRule::new("floating-point-like", |ty| lane(ty).is_float());
    /// Like a signless integer or `index`.
    pub const INTEGER_LIKE: TypeRule =
        TypeRule::new("signless-integer-like", |ty| SIGNLESS_INTEGER_OR_INDEX.accepts(lane(ty)));
    /// Like a signless integer, but not `index`.
    pub const FIXED_INTEGER_LIKE: TypeRule =
        TypeRule::new("signless-fixed-width-integer-like", |ty| lane(ty).is_signless_integer());
}
