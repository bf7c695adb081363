//! Attributes: the constant data of ops and types.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, OnceLock};

use num_bigint::BigInt;

use super::intern::{Interner, handle_at};
use super::{
    AffineMap, DenseElements, DialectItem, Ident, IntegerSet, LocationKind, Opaque, Signedness, SparseElements, Type,
};

/// An interned attribute. Equal attributes have equal handles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attr(NonZeroU32);

/// What an attribute is made of. The constructors on [`Attr`] establish the forms described here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AttrKind {
    /// `unit`
    Unit,
    /// `42 : i32`, `true`
    Integer {
        /// Zero-extended for `i1` and unsigned types, sign-extended for the rest.
        value: i64,
        /// An integer type or `index`.
        ty: Type,
    },
    /// An integer of more than 64 bits whose value does not fit in `i64`.
    WideInteger {
        /// Negative only if the type is not unsigned.
        value: BigInt,
        /// An integer type.
        ty: Type,
    },
    /// `1.5 : f32`
    Float {
        /// The bit pattern in the type's format.
        bits: u128,
        /// A floating-point type.
        ty: Type,
    },
    /// `"text"`
    String {
        /// The contents.
        text: Ident,
        /// The type written after the string, which is rare.
        ty: Option<Type>,
    },
    /// A type used as an attribute.
    Type(Type),
    /// `[1, "two"]`
    Array(Box<[Attr]>),
    /// `{a = 1, b}`, sorted by name.
    Dictionary(Box<[(Ident, Attr)]>),
    /// `@root::@nested`
    SymbolRef(Box<[Ident]>),
    /// `affine_map<(d0) -> (d0)>`
    AffineMap(AffineMap),
    /// `affine_set<(d0) : (d0 >= 0)>`
    IntegerSet(IntegerSet),
    /// `array<i32: 1, 2>`, with integers of at most 64 bits.
    DenseArray {
        /// An integer type.
        element: Type,
        /// Extended as the value of [`AttrKind::Integer`] is.
        values: Box<[i64]>,
    },
    /// `array<f32: 1.0>`, with floats or with integers of more than 64 bits.
    ScalarArray {
        /// The type of each value.
        element: Type,
        /// Float or integer attributes.
        values: Box<[Attr]>,
    },
    /// `dense<[1, 2]> : tensor<2xi32>`
    DenseElements(DenseElements),
    /// `sparse<[[0]], [1]> : tensor<2xi32>`
    SparseElements(SparseElements),
    /// `dense_resource<name> : tensor<2xi32>`
    DenseResource {
        /// The key of a blob in the file's [`Resources`](super::Resources).
        name: Ident,
        /// A shaped type.
        ty: Type,
    },
    /// `strided<[4, 1], offset: ?>`
    StridedLayout {
        /// In elements, or [`DYNAMIC`](super::DYNAMIC).
        offset: i64,
        /// In elements, or [`DYNAMIC`](super::DYNAMIC).
        strides: Box<[i64]>,
    },
    /// `distinct[0]<42>`, which equals only itself.
    Distinct {
        /// Unique in the process. The printer numbers distinct attributes afresh.
        id: u64,
        /// The attribute that it carries.
        referenced: Attr,
    },
    /// `loc("file":1:2)`
    Location(LocationKind),
    /// An attribute of a registered dialect.
    Dialect(DialectItem),
    /// An attribute of a dialect that is not registered.
    Opaque(Opaque),
}

struct Entry {
    kind: AttrKind,
    has_weights: bool,
    text: OnceLock<Box<[u8]>>,
}

static ATTRS: LazyLock<Interner<Entry>> = LazyLock::new(|| {
    let attrs = Interner::new();
    let boolean = |value| AttrKind::Integer { value, ty: Type::I1 };
    for kind in [AttrKind::Unit, boolean(1), boolean(0), AttrKind::Dictionary(Box::new([]))] {
        intern(&attrs, kind);
    }
    attrs
});

fn intern(attrs: &Interner<Entry>, kind: AttrKind) -> Attr {
    let entry = |kind: AttrKind| Entry { has_weights: kind.has_weights(), kind, text: OnceLock::new() };
    Attr(attrs.intern(kind, |entry, kind| entry.kind == *kind, entry))
}

/// The width of an integer type or `index`, and whether its values are zero-extended.
pub(crate) fn integer_format(ty: Type) -> (u32, bool) {
    (ty.bit_width().unwrap_or(64), ty == Type::I1 || ty.signedness() == Some(Signedness::Unsigned))
}

/// Truncates `value` to a type of at most 64 bits, and extends it again.
pub(crate) fn wrap_integer(value: i64, ty: Type) -> i64 {
    match integer_format(ty) {
        (0, _) => 0,
        (64.., _) => value,
        (width, true) => value & (u64::MAX >> (64 - width)) as i64,
        (width, false) => value << (64 - width) >> (64 - width),
    }
}

impl Attr {
    /// `unit`
    pub const UNIT: Attr = Attr(handle_at(0));
    /// `true`
    pub const TRUE: Attr = Attr(handle_at(1));
    /// `false`
    pub const FALSE: Attr = Attr(handle_at(2));
    /// `{}`
    pub const EMPTY_DICTIONARY: Attr = Attr(handle_at(3));

    /// Interns an attribute as it is.
    pub fn new(kind: AttrKind) -> Self {
        if let AttrKind::DenseElements(dense) = kind { dense.into_pinned() } else { Self::intern(kind) }
    }

    pub(super) fn intern(kind: AttrKind) -> Self {
        intern(&ATTRS, kind)
    }

    #[inline]
    pub(super) fn has_weights(self) -> bool {
        ATTRS.get(self.0).has_weights
    }

    /// What the attribute is made of.
    #[inline]
    pub fn kind(self) -> &'static AttrKind {
        &ATTRS.get(self.0).kind
    }

    /// A small number, unique to this attribute, for dense side tables.
    #[inline]
    pub(crate) fn table_index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// An integer of type `ty`, wrapped to its width.
    pub fn int(value: i64, ty: Type) -> Self {
        if value < 0 && matches!(integer_format(ty), (65.., true)) {
            return Self::big_int(&value.into(), ty);
        }
        Self::new(AttrKind::Integer { value: wrap_integer(value, ty), ty })
    }

    /// An integer of any size of type `ty`, wrapped to its width.
    pub fn big_int(value: &BigInt, ty: Type) -> Self {
        let (width, unsigned) = integer_format(ty);
        let modulus = BigInt::from(1) << width;
        let mut value = value & (&modulus - 1u32);
        if width <= 64 {
            return Self::int(value.iter_u64_digits().next().unwrap_or(0) as i64, ty);
        }
        if !unsigned && value.bit(u64::from(width) - 1) {
            value -= modulus;
        }
        Self::new(match i64::try_from(&value) {
            Ok(value) => AttrKind::Integer { value, ty },
            Err(_) => AttrKind::WideInteger { value, ty },
        })
    }

    /// An `i64` integer.
    pub fn i64(value: i64) -> Self {
        Self::new(AttrKind::Integer { value, ty: Type::I64 })
    }

    /// An `index` integer.
    pub fn index(value: i64) -> Self {
        Self::new(AttrKind::Integer { value, ty: Type::INDEX })
    }

    /// `true` or `false`.
    pub fn bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }

    /// The value of the floating-point type `ty` that is nearest to `value`.
    pub fn float(value: f64, ty: Type) -> Self {
        Self::float_bits(ty.as_float().expect("a float attribute has a float type").encode(value), ty)
    }

    /// The value of the floating-point type `ty` with this bit pattern.
    pub fn float_bits(bits: u128, ty: Type) -> Self {
        Self::new(AttrKind::Float { bits, ty })
    }

    /// A string.
    pub fn string(text: &str) -> Self {
        Self::ident(Ident::new(text))
    }

    /// A string that is already interned.
    pub fn ident(text: Ident) -> Self {
        Self::new(AttrKind::String { text, ty: None })
    }

    /// A type as an attribute.
    pub fn of_type(ty: Type) -> Self {
        Self::new(AttrKind::Type(ty))
    }

    /// An array of attributes.
    pub fn array(items: &[Attr]) -> Self {
        Self::new(AttrKind::Array(items.into()))
    }

    /// A dictionary. Of entries with the same name, the last is kept.
    pub fn dictionary(entries: impl IntoIterator<Item = (Ident, Attr)>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        if entries.is_empty() {
            return Self::EMPTY_DICTIONARY;
        }
        entries.sort_by_key(|entry| entry.0.as_str());
        entries.dedup_by(|later, kept| {
            if later.0 == kept.0 {
                kept.1 = later.1;
            }
            later.0 == kept.0
        });
        Self::new(AttrKind::Dictionary(entries.into()))
    }

    /// A reference to a symbol of the nearest symbol table.
    pub fn symbol_ref(name: Ident) -> Self {
        Self::new(AttrKind::SymbolRef(Box::new([name])))
    }

    /// An affine map.
    pub fn affine_map(map: AffineMap) -> Self {
        Self::new(AttrKind::AffineMap(map))
    }

    /// An integer set.
    pub(crate) fn integer_set(set: IntegerSet) -> Self {
        Self::new(AttrKind::IntegerSet(set))
    }

    /// `array<element: ...>`, for an integer type of at most 64 bits.
    pub fn int_array(values: impl IntoIterator<Item = i64>, element: Type) -> Self {
        let values = values.into_iter().map(|value| wrap_integer(value, element)).collect();
        Self::new(AttrKind::DenseArray { element, values })
    }

    /// `array<element: ...>`, of numbers that have that type.
    pub(crate) fn dense_array(element: Type, values: Vec<Attr>) -> Self {
        if element.is_integer() && element.bit_width() <= Some(64) {
            Self::int_array(values.iter().filter_map(|value| value.as_int()), element)
        } else {
            Self::new(AttrKind::ScalarArray { element, values: values.into() })
        }
    }

    /// `array<i32: ...>`
    pub fn i32_array(values: &[i64]) -> Self {
        Self::int_array(values.iter().copied(), Type::I32)
    }

    /// `array<i64: ...>`
    pub fn i64_array(values: &[i64]) -> Self {
        Self::new(AttrKind::DenseArray { element: Type::I64, values: values.into() })
    }

    /// A strided memref layout.
    pub fn strided(offset: i64, strides: &[i64]) -> Self {
        Self::new(AttrKind::StridedLayout { offset, strides: strides.into() })
    }

    /// A new attribute that carries `referenced` and equals no other.
    pub fn distinct(referenced: Attr) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self::new(AttrKind::Distinct { id: NEXT.fetch_add(1, Ordering::Relaxed), referenced })
    }

    /// The value of an integer: zero-extended for `i1` and unsigned types, sign-extended for the rest.
    #[inline]
    pub fn as_int(self) -> Option<i64> {
        if let AttrKind::Integer { value, .. } = self.kind() { Some(*value) } else { None }
    }

    /// The value of an integer of any width.
    pub fn as_big_int(self) -> Option<BigInt> {
        match self.kind() {
            AttrKind::Integer { value, ty } if integer_format(*ty).1 => Some((*value as u64).into()),
            AttrKind::Integer { value, .. } => Some((*value).into()),
            AttrKind::WideInteger { value, .. } => Some(value.clone()),
            _ => None,
        }
    }

    /// The value of `true` or `false`.
    pub fn as_bool(self) -> Option<bool> {
        (self == Self::TRUE || self == Self::FALSE).then_some(self == Self::TRUE)
    }

    /// The value of a float: exact, except that `f80` and `f128` are rounded.
    pub fn as_f64(self) -> Option<f64> {
        if let AttrKind::Float { bits, ty } = self.kind() { Some(ty.as_float()?.decode(*bits)) } else { None }
    }

    /// The bit pattern of a float.
    pub fn as_float_bits(self) -> Option<u128> {
        if let AttrKind::Float { bits, .. } = self.kind() { Some(*bits) } else { None }
    }

    /// The contents of a string.
    pub fn as_str(self) -> Option<&'static str> {
        if let AttrKind::String { text, .. } = self.kind() { Some(text.as_str()) } else { None }
    }

    /// The contents of a string, or the name in a symbol reference that is not nested.
    pub fn as_ident(self) -> Option<Ident> {
        match self.kind() {
            AttrKind::String { text, .. } => Some(*text),
            AttrKind::SymbolRef(path) if path.len() == 1 => Some(path[0]),
            _ => None,
        }
    }

    /// The type that a type attribute holds.
    pub fn as_type(self) -> Option<Type> {
        if let AttrKind::Type(ty) = self.kind() { Some(*ty) } else { None }
    }

    /// The items of an array of attributes.
    pub fn as_array(self) -> Option<&'static [Attr]> {
        if let AttrKind::Array(items) = self.kind() { Some(items) } else { None }
    }

    /// The entries of a dictionary, sorted by name.
    pub fn as_dictionary(self) -> Option<&'static [(Ident, Attr)]> {
        if let AttrKind::Dictionary(entries) = self.kind() { Some(entries) } else { None }
    }

    /// The entry of a dictionary that has this name.
    pub fn get(self, name: &str) -> Option<Attr> {
        let entries = self.as_dictionary()?;
        entries.binary_search_by_key(&name, |entry| entry.0.as_str()).ok().map(|found| entries[found].1)
    }

    /// The names in a symbol reference: the root, then the nested ones.
    pub fn as_symbol_ref(self) -> Option<&'static [Ident]> {
        if let AttrKind::SymbolRef(path) = self.kind() { Some(path) } else { None }
    }

    /// The map of an affine map attribute.
    pub fn as_affine_map(self) -> Option<&'static AffineMap> {
        if let AttrKind::AffineMap(map) = self.kind() { Some(map) } else { None }
    }

    /// The set of an integer set attribute.
    pub fn as_integer_set(self) -> Option<&'static IntegerSet> {
        if let AttrKind::IntegerSet(set) = self.kind() { Some(set) } else { None }
    }

    /// The values of a dense array of integers or booleans.
    #[inline]
    pub fn as_ints(self) -> Option<&'static [i64]> {
        if let AttrKind::DenseArray { values, .. } = self.kind() { Some(values) } else { None }
    }

    /// The element type of any `array<...>`.
    pub(crate) fn dense_array_element(self) -> Option<Type> {
        match self.kind() {
            AttrKind::DenseArray { element, .. } | AttrKind::ScalarArray { element, .. } => Some(*element),
            _ => None,
        }
    }

    /// The contents of a `dense<...>`.
    pub fn as_dense(self) -> Option<&'static DenseElements> {
        if let AttrKind::DenseElements(dense) = self.kind() { Some(dense) } else { None }
    }

    /// The one value of a `dense<...>` whose elements are all the same.
    pub fn as_splat(self) -> Option<Attr> {
        self.as_dense().filter(|dense| dense.is_splat()).map(|dense| dense.get(0))
    }

    /// Whether this is a `dense`, `sparse` or `dense_resource` attribute.
    pub fn is_elements(self) -> bool {
        matches!(self.kind(), AttrKind::DenseElements(_) | AttrKind::SparseElements(_) | AttrKind::DenseResource { .. })
    }

    /// Whether this is a flag, a number, a plain string or a name, which hold nothing that could have an alias.
    #[inline]
    pub(crate) fn is_leaf(self) -> bool {
        use AttrKind::{DenseArray, Float, Integer, String, SymbolRef, Unit};
        matches!(
            self.kind(),
            Unit | Integer { .. } | Float { .. } | String { ty: None, .. } | SymbolRef(_) | DenseArray { .. }
        )
    }

    /// The definition and parameters of a registered dialect's attribute.
    pub(crate) fn as_dialect(self) -> Option<&'static DialectItem> {
        if let AttrKind::Dialect(item) = self.kind() { Some(item) } else { None }
    }

    /// The type of the value that the attribute stands for, if it has one.
    pub fn ty(self) -> Option<Type> {
        match self.kind() {
            AttrKind::Integer { ty, .. }
            | AttrKind::WideInteger { ty, .. }
            | AttrKind::Float { ty, .. }
            | AttrKind::DenseResource { ty, .. }
            | AttrKind::SparseElements(SparseElements { ty, .. }) => Some(*ty),
            AttrKind::DenseElements(dense) => Some(dense.ty()),
            AttrKind::String { ty, .. } | AttrKind::Opaque(Opaque { ty, .. }) => *ty,
            _ => None,
        }
    }

    /// Where the printer keeps this attribute's text.
    #[inline]
    pub(crate) fn text_cache(self) -> &'static OnceLock<Box<[u8]>> {
        &ATTRS.get(self.0).text
    }

    /// The inverse of [`Attr::table_index`].
    pub(crate) fn from_table_index(index: u32) -> Self {
        Self(handle_at(index))
    }
}
