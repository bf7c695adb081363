//! An op's own attributes: what they may hold, and how they are written.

use crate::ir::{AffineMap, Attr, Ident, IntegerSet, ItemDef, Type};

/// How an assembly format writes a property.
#[derive(Clone, Copy, Debug)]
pub enum AttrSyntax {
    /// As any attribute.
    Full,
    /// A number of this type, without the type.
    Typed(Type),
    /// Nothing: it is either there or not.
    Unit,
    /// A string, as `@name`.
    SymbolName,
    /// An integer of this type, as the word at that position. An empty word marks a value that is not allowed.
    Keyword(Type, &'static [&'static str]),
    /// A dialect's attribute without its name, as `<add>`.
    Item(&'static ItemDef),
    /// A dense array of this element type, as `[1, 2]`.
    List(Type),
}

/// A test on a property's value, and its syntax.
#[derive(Clone, Copy, Debug)]
pub struct AttrRule {
    /// Completes "failed to satisfy constraint: ...".
    pub description: &'static str,
    /// How an assembly format writes it. A value must also fit this.
    pub syntax: AttrSyntax,
    test: fn(Attr) -> bool,
}

impl AttrRule {
    /// Accepts the attributes that pass `test`, written in full.
    pub const fn new(description: &'static str, test: fn(Attr) -> bool) -> Self {
        Self { description, syntax: AttrSyntax::Full, test }
    }

    /// Accepts whatever `syntax` can write.
    pub const fn of(description: &'static str, syntax: AttrSyntax) -> Self {
        Self::new(description, |_| true).written_as(syntax)
    }

    /// Accepts one attribute of a dialect, such as an enumeration.
    pub const fn item(def: &'static ItemDef) -> Self {
        Self::of(def.name, AttrSyntax::Item(def))
    }

    /// The same test with another syntax.
    pub const fn written_as(mut self, syntax: AttrSyntax) -> Self {
        self.syntax = syntax;
        self
    }

    /// Whether `attr` is allowed.
    pub fn accepts(&self, attr: Attr) -> bool {
        let fits = match self.syntax {
            AttrSyntax::Full => true,
            AttrSyntax::Typed(ty) => attr.ty() == Some(ty) && (attr.as_int().is_some() || attr.as_f64().is_some()),
            AttrSyntax::Unit => attr == Attr::UNIT,
            AttrSyntax::SymbolName => attr.as_str().is_some(),
            AttrSyntax::Keyword(ty, words) => {
                let word = attr.as_int().and_then(|value| words.get(usize::try_from(value).ok()?));
                attr.ty() == Some(ty) && word.is_some_and(|word| !word.is_empty())
            }
            AttrSyntax::Item(def) => def.params_of(attr).is_some(),
            AttrSyntax::List(element) => attr.dense_array_element() == Some(element),
        };
        fits && (self.test)(attr)
    }
}

/// Whether a property must be given. Assembly formats leave out a value that equals the default.
#[derive(Clone, Copy, Debug)]
pub enum Presence {
    /// It must be given.
    Required,
    /// It may be unset.
    Optional,
    /// If not given it is set to this value, which the generic form then shows.
    Default(Attr),
    /// It may be unset, which means this value.
    UnsetMeans(Attr),
}

/// The declaration of one property.
#[derive(Clone, Copy, Debug)]
pub struct Property {
    /// Its name.
    pub name: &'static str,
    /// Its name, interned.
    pub ident: Ident,
    /// What it may hold.
    pub rule: AttrRule,
    /// Whether it must be given.
    pub presence: Presence,
}

impl Property {
    /// The value that holds when none is given.
    #[inline]
    pub fn default_value(&self) -> Option<Attr> {
        match self.presence {
            Presence::Default(value) | Presence::UnsetMeans(value) => Some(value),
            Presence::Required | Presence::Optional => None,
        }
    }
}

/// A Rust value that a typed wrapper's accessor can give for a property.
pub trait FromAttr: Sized {
    /// The value, if `attr` is of the right kind.
    fn from_attr(attr: Attr) -> Option<Self>;
}

macro_rules! from_attr {
    ($($ty:ty => $get:expr),* $(,)?) => {$(
        impl FromAttr for $ty {
            #[inline]
            fn from_attr(attr: Attr) -> Option<Self> {
                $get(attr)
            }
        }
    )*};
}

from_attr! {
    Attr => Some,
    i64 => Attr::as_int,
    bool => Attr::as_bool,
    Type => Attr::as_type,
    Ident => Attr::as_ident,
    &'static str => Attr::as_str,
    &'static [i64] => Attr::as_ints,
    &'static [Attr] => Attr::as_array,
    &'static AffineMap => Attr::as_affine_map,
    &'static IntegerSet => Attr::as_integer_set,
}

/// The common attribute rules.
pub mod attrs {
    use super::{Attr, AttrRule, AttrSyntax, Type};

    /// Whether `attr` is an array whose items all pass `test`.
    pub fn is_array_of(attr: Attr, test: impl Fn(Attr) -> bool) -> bool {
        attr.as_array().is_some_and(|items| items.iter().all(|&item| test(item)))
    }

    /// Any attribute.
    pub const ANY: AttrRule = AttrRule::of("any attribute", AttrSyntax::Full);
    /// An attribute that has a type.
    pub const TYPED: AttrRule = AttrRule::new("TypedAttr instance", |attr| attr.ty().is_some());
    /// A flag that is there or not.
    pub const UNIT: AttrRule = AttrRule::of("unit attribute", AttrSyntax::Unit);
    /// `true` or `false`.
    pub const BOOL: AttrRule = AttrRule::of("bool attribute", AttrSyntax::Typed(Type::I1));
    /// An `i32`.
    pub const I32: AttrRule = AttrRule::of("32-bit signless integer attribute", AttrSyntax::Typed(Type::I32));
    /// An `i64`.
    pub const I64: AttrRule = AttrRule::of("64-bit signless integer attribute", AttrSyntax::Typed(Type::I64));
    /// An `index`.
    pub const INDEX: AttrRule = AttrRule::of("index attribute", AttrSyntax::Typed(Type::INDEX));
    /// An `i64` that is a power of two.
    pub const ALIGNMENT: AttrRule =
        AttrRule::new("64-bit signless integer attribute whose value is a power of two", |attr| {
            attr.as_int().is_some_and(|value| value > 0 && value.count_ones() == 1)
        })
        .written_as(AttrSyntax::Typed(Type::I64));
    /// A string.
    pub const STRING: AttrRule = AttrRule::new("string attribute", |attr| attr.as_str().is_some());
    /// A string that is written `@name`.
    pub const SYMBOL_NAME: AttrRule = AttrRule::of("string attribute", AttrSyntax::SymbolName);
    /// A reference `@name`.
    pub const FLAT_SYMBOL: AttrRule = AttrRule::new("flat symbol reference attribute", |attr| {
        attr.as_symbol_ref().is_some_and(|path| path.len() == 1)
    });
    /// A type.
    pub const TYPE: AttrRule = AttrRule::new("any type attribute", |attr| attr.as_type().is_some());
    /// An array of anything.
    pub const ARRAY: AttrRule = AttrRule::new("array attribute", |attr| attr.as_array().is_some());
    /// An array of dictionaries.
    pub const DICTIONARIES: AttrRule = AttrRule::new("array of dictionary attributes", |attr| {
        is_array_of(attr, |item| item.as_dictionary().is_some())
    });
    /// An affine map.
    pub const AFFINE_MAP: AttrRule = AttrRule::new("AffineMap attribute", |attr| attr.as_affine_map().is_some());
    /// An array of affine maps.
    pub const AFFINE_MAPS: AttrRule =
        AttrRule::new("AffineMap array attribute", |attr| is_array_of(attr, |item| AFFINE_MAP.accepts(item)));
    /// `array<i32: ...>`.
    pub const DENSE_I32S: AttrRule = AttrRule::of("i32 dense array attribute", AttrSyntax::List(Type::I32));
    /// `array<i64: ...>`.
    pub const DENSE_I64S: AttrRule = AttrRule::of("i64 dense array attribute", AttrSyntax::List(Type::I64));
    /// An array of `i64` attributes, `[1, 2]`.
    pub const I64S: AttrRule =
        AttrRule::new("64-bit integer array attribute", |attr| is_array_of(attr, |item| I64.accepts(item)));
}
