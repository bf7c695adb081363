//! The types and attributes that dialects add.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Attr, AttrKind, Ident, Type, TypeKind};
use crate::text::{PResult, Parser, Writer};

/// Reads what follows an item's name, and returns its parameters.
pub type ParseItem = fn(&mut Parser<'_>) -> PResult<Vec<Attr>>;
/// Prints what follows an item's name. The text may depend on nothing but the parameters, because it is cached.
pub type PrintItem = fn(&mut Writer<'_>, &[Attr]);

/// The definition of one type or attribute of a dialect. Keep it in a `static`: its address is its identity.
pub struct ItemDef {
    /// The name with its dialect, such as `arith.fastmath`.
    pub name: &'static str,
    pub(crate) syntax: ItemSyntax,
    pub(crate) is_memory_space: bool,
    pub(crate) may_hold_buffer: bool,
    pub(crate) is_aliased: bool,
}

pub(crate) enum ItemSyntax {
    Custom { parse: ParseItem, print: PrintItem },
    Enum(Cases),
}

/// The words of an enumeration.
#[derive(Clone, Copy)]
pub(crate) enum Cases {
    /// Numbered from 0.
    OneOf(&'static [&'static str]),
    /// The same, written without angle brackets.
    Bare(&'static [&'static str]),
    Flags {
        flags: &'static [(&'static str, u64)],
        separator: &'static str,
    },
}

impl ItemDef {
    /// An item with its own syntax after the name.
    pub const fn new(name: &'static str, parse: ParseItem, print: PrintItem) -> Self {
        let syntax = ItemSyntax::Custom { parse, print };
        Self { name, syntax, is_memory_space: false, may_hold_buffer: true, is_aliased: false }
    }

    /// An item that is only its name, such as `#ub.poison`.
    pub const fn without_params(name: &'static str) -> Self {
        Self::new(name, |_| Ok(Vec::new()), |_, _| {})
    }

    /// Says that the attribute names a memory space, and so is no [layout](super::MemRefType::may_hide_layout).
    #[must_use]
    pub const fn memory_space(self) -> Self {
        Self { is_memory_space: true, ..self }
    }

    /// Says that no value of the type refers to memory that the program can reach, as a token doesn't.
    #[must_use]
    pub const fn holds_no_buffer(self) -> Self {
        Self { may_hold_buffer: false, ..self }
    }

    /// Has the item printed as an alias that is named after it, as `#di_file3` is after `llvm.di_file`.
    #[must_use]
    pub const fn aliased(self) -> Self {
        Self { is_aliased: true, ..self }
    }

    /// The name without its dialect.
    pub fn mnemonic(&self) -> &'static str {
        self.name.split_once('.').map_or("", |parts| parts.1)
    }

    /// The parameters of `ty`, if this is its definition.
    #[inline]
    pub fn params_of_type(&self, ty: Type) -> Option<&'static [Attr]> {
        if let TypeKind::Dialect(item) = ty.kind() { (item.def == self).then_some(&*item.params) } else { None }
    }

    /// The attribute with these parameters.
    pub fn attr(&'static self, params: &[Attr]) -> Attr {
        Attr::new(AttrKind::Dialect(DialectItem { def: self, params: params.into() }))
    }

    /// The type with these parameters.
    pub fn ty(&'static self, params: &[Attr]) -> Type {
        Type::new(TypeKind::Dialect(DialectItem { def: self, params: params.into() }))
    }

    /// The parameters of `attr`, if this is its definition.
    pub fn params_of(&self, attr: Attr) -> Option<&'static [Attr]> {
        attr.as_dialect().filter(|item| item.def == self).map(|item| &*item.params)
    }
}

impl PartialEq for ItemDef {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for ItemDef {}

impl Hash for ItemDef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for ItemDef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A type or attribute of a registered dialect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DialectItem {
    /// Its definition.
    pub def: &'static ItemDef,
    /// Its parameters.
    pub params: Box<[Attr]>,
}

/// An attribute that is one word of a list, as `#vector.kind<add>`, or a set of flags, as `#arith.fastmath<nnan,ninf>`.
pub struct EnumDef {
    /// The definition to register with the dialect.
    pub item: ItemDef,
    cases: Cases,
}

impl EnumDef {
    /// An enumeration whose words have the values 0, 1, 2 and so on.
    pub const fn new(name: &'static str, words: &'static [&'static str]) -> Self {
        Self::with_cases(name, Cases::OneOf(words))
    }

    /// The same without angle brackets: a format has only the word, and the attribute is `#gpu<dim x>`.
    pub const fn bare(name: &'static str, words: &'static [&'static str]) -> Self {
        Self::with_cases(name, Cases::Bare(words))
    }

    /// A set of flags, printed with `separator` between them.
    ///
    /// List the word for no flags with the value 0, and a group with the union of its flags.
    pub const fn flags(name: &'static str, flags: &'static [(&'static str, u64)], separator: &'static str) -> Self {
        Self::with_cases(name, Cases::Flags { flags, separator })
    }

    const fn with_cases(name: &'static str, cases: Cases) -> Self {
        Self { item: ItemDef { syntax: ItemSyntax::Enum(cases), ..ItemDef::without_params(name) }, cases }
    }

    /// See [`ItemDef::memory_space`].
    #[must_use]
    pub const fn memory_space(self) -> Self {
        Self { item: self.item.memory_space(), ..self }
    }

    /// The attribute with this value.
    pub fn attr(&'static self, value: u64) -> Attr {
        self.item.attr(&[Attr::i64(value as i64)])
    }

    /// The value of `attr`, if it is of this enumeration.
    pub fn value_of(&self, attr: Attr) -> Option<u64> {
        self.item.params_of(attr)?.first()?.as_int().map(|value| value as u64)
    }

    /// The value of one word.
    pub fn value_named(&self, word: &str) -> Option<u64> {
        self.cases.value_named(word)
    }

    /// The one word that has this value.
    pub fn word(&self, value: u64) -> Option<&'static str> {
        self.cases.iter().find(|case| case.1 == value).map(|case| case.0)
    }
}

impl std::ops::Deref for EnumDef {
    type Target = ItemDef;
    fn deref(&self) -> &ItemDef {
        &self.item
    }
}

impl Cases {
    /// Each word with its value.
    pub(crate) fn iter(self) -> impl Iterator<Item = (&'static str, u64)> {
        let (words, flags): (&[_], &[_]) = match self {
            Self::OneOf(words) | Self::Bare(words) => (words, &[]),
            Self::Flags { flags, .. } => (&[], flags),
        };
        words.iter().copied().zip(0..).chain(flags.iter().copied())
    }

    pub(crate) fn value_named(self, word: &str) -> Option<u64> {
        self.iter().find(|case| case.0 == word).map(|case| case.1)
    }
}

/// A type or attribute of a dialect that is not registered, kept as its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opaque {
    /// The dialect's name.
    pub dialect: Ident,
    /// What follows the dot in `#dialect.name<...>`, or stands between the brackets of `#dialect<...>`.
    pub body: Box<[OpaquePiece]>,
    /// The type written after an attribute.
    pub ty: Option<Type>,
    /// Whether it is known to name a memory space.
    pub is_memory_space: bool,
}

/// A part of an [`Opaque`] body. Aliases and distinct attributes are resolved, because printing renames them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum OpaquePiece {
    /// Text that is printed as it was read.
    Text(Box<str>),
    /// An attribute that the text refers to.
    Attr(Attr),
    /// A type that the text refers to.
    Type(Type),
}
