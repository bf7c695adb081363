//! Types.

use std::num::NonZeroU32;
use std::sync::{LazyLock, OnceLock};

use super::intern::{Interner, handle_at};
use super::{Attr, AttrKind, Body, DialectItem, Family, FloatKind, MemRefType, Opaque};

/// A size, stride or offset that is known only at run time, written `?`.
pub const DYNAMIC: i64 = i64::MIN;

/// An interned type. Equal types have equal handles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(NonZeroU32);

const PLACE_IN_TABLE: u32 = !Family::all().bits();

/// Whether an integer type says how its bits are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// What a type is made of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// `i32`, `si8`, `ui64`
    Integer {
        /// The number of bits.
        width: u32,
        /// How the bits are read.
        signedness: Signedness,
    },
    /// `index`
    Index,
    /// `f32` and the other floating-point formats.
    Float(FloatKind),
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i32, f32>`
    Tuple(Box<[Type]>),
    /// `none`
    None,
    /// `(i32) -> f32`
    Function(FunctionType),
    /// `vector<4x[8]xf32>`
    Vector(VectorType),
    /// `tensor<4x?xf32>`
    Tensor(TensorType),
    /// `tensor<*xf32>`, with its element type.
    UnrankedTensor(Type),
    /// `memref<4x?xf32>`
    MemRef(MemRefType),
    /// `memref<*xf32>`
    UnrankedMemRef {
        /// The type of each element.
        element: Type,
        /// Where the buffer lives, unless that is the default space.
        memory_space: Option<Attr>,
    },
    /// A type of a registered dialect.
    Dialect(DialectItem),
    /// A type of a dialect that is not registered.
    Opaque(Opaque),
}

/// The signature of a function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FunctionType {
    /// The types of the arguments.
    pub inputs: Box<[Type]>,
    /// The types of the results.
    pub results: Box<[Type]>,
}

/// A vector type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VectorType {
    /// The size of each dimension.
    pub shape: Box<[i64]>,
    /// For each dimension, whether its size is multiplied by a factor that the hardware decides.
    pub scalable: Box<[bool]>,
    /// The type of each element.
    pub element: Type,
}

impl VectorType {
    /// Whether any dimension is scalable.
    pub fn is_scalable(&self) -> bool {
        self.scalable.contains(&true)
    }
}

/// A tensor type of known rank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TensorType {
    /// The size of each dimension, or [`DYNAMIC`].
    pub shape: Box<[i64]>,
    /// The type of each element.
    pub element: Type,
    /// What a dialect has to say about how the elements are stored.
    pub encoding: Option<Attr>,
}

struct Entry {
    kind: TypeKind,
    text: OnceLock<Box<[u8]>>,
}

static TYPES: LazyLock<Interner<Entry>> = LazyLock::new(|| {
    let types = Interner::new();
    let integers = [1, 8, 16, 32, 64].map(|width| TypeKind::Integer { width, signedness: Signedness::Signless });
    let floats = [FloatKind::F16, FloatKind::BF16, FloatKind::F32, FloatKind::F64].map(TypeKind::Float);
    for kind in [TypeKind::Index].into_iter().chain(integers).chain(floats).chain([TypeKind::None]) {
        intern(&types, kind);
    }
    types
});

fn intern(types: &Interner<Entry>, kind: TypeKind) -> Type {
    let family = Family::of(&kind);
    let place = types.intern(kind, |entry, kind| entry.kind == *kind, |kind| Entry { kind, text: OnceLock::new() });
    assert!(place.get() <= PLACE_IN_TABLE, "types fit in 28 bits");
    Type(place | family.bits())
}

impl Type {
    /// `index`
    pub const INDEX: Type = Type(handle_at(0));
    /// `i1`
    pub const I1: Type = Type(handle_at(1));
    /// `i8`
    pub const I8: Type = Type(handle_at(2));
    /// `i16`
    pub const I16: Type = Type(handle_at(3));
    /// `i32`
    pub const I32: Type = Type(handle_at(4));
    /// `i64`
    pub const I64: Type = Type(handle_at(5));
    /// `f16`
    pub const F16: Type = Type(handle_at(6));
    /// `bf16`
    pub const BF16: Type = Type(handle_at(7));
    /// `f32`
    pub const F32: Type = Type(handle_at(8));
    /// `f64`
    pub const F64: Type = Type(handle_at(9));
    /// `none`
    pub const NONE: Type = Type(handle_at(10));

    /// Interns a type. An identity map as a memref's layout, and memory space 0, are the defaults and are dropped.
    pub fn new(mut kind: TypeKind) -> Self {
        if let TypeKind::MemRef(memref) = &mut kind {
            memref.layout.take_if(|layout| layout.as_affine_map().is_some_and(|map| map.is_identity()));
        }
        if let TypeKind::MemRef(MemRefType { memory_space, .. }) | TypeKind::UnrankedMemRef { memory_space, .. } =
            &mut kind
        {
            memory_space.take_if(|space| matches!(space.kind(), AttrKind::Integer { value: 0, .. }));
        }
        intern(&TYPES, kind)
    }

    /// What the type is made of.
    #[inline]
    pub fn kind(self) -> &'static TypeKind {
        &self.entry().kind
    }

    /// A small number, unique to this type, for dense side tables.
    #[inline]
    pub(crate) fn table_index(self) -> usize {
        (self.0.get() & PLACE_IN_TABLE) as usize - 1
    }

    /// The signless integer type of `width` bits.
    pub fn integer(width: u32) -> Self {
        Self::new(TypeKind::Integer { width, signedness: Signedness::Signless })
    }

    /// The type of a floating-point format.
    pub fn float(kind: FloatKind) -> Self {
        Self::new(TypeKind::Float(kind))
    }

    /// A function type.
    pub fn function(inputs: &[Type], results: &[Type]) -> Self {
        Self::new(TypeKind::Function(FunctionType { inputs: inputs.into(), results: results.into() }))
    }

    /// A memref type with the identity layout, in the default memory space.
    pub fn memref(shape: &[i64], element: Type) -> Self {
        Self::new(TypeKind::MemRef(MemRefType { shape: shape.into(), element, layout: None, memory_space: None }))
    }

    /// A ranked tensor type with no encoding.
    pub fn tensor(shape: &[i64], element: Type) -> Self {
        Self::new(TypeKind::Tensor(TensorType { shape: shape.into(), element, encoding: None }))
    }

    /// A vector type of fixed size.
    pub fn vector(shape: &[i64], element: Type) -> Self {
        Self::scalable_vector(shape, &vec![false; shape.len()], element)
    }

    /// A vector type with one `scalable` flag for each dimension.
    pub fn scalable_vector(shape: &[i64], scalable: &[bool], element: Type) -> Self {
        Self::new(TypeKind::Vector(VectorType { shape: shape.into(), scalable: scalable.into(), element }))
    }

    /// The signature, if this is a function type.
    pub fn as_function(self) -> Option<&'static FunctionType> {
        if let TypeKind::Function(function) = self.kind() { Some(function) } else { None }
    }

    /// The parts of a ranked memref type.
    #[inline]
    pub fn as_memref(self) -> Option<&'static MemRefType> {
        if let TypeKind::MemRef(memref) = self.kind() { Some(memref) } else { None }
    }

    /// The parts of a vector type.
    pub fn as_vector(self) -> Option<&'static VectorType> {
        if let TypeKind::Vector(vector) = self.kind() { Some(vector) } else { None }
    }

    /// The parts of a ranked tensor type.
    pub fn as_tensor(self) -> Option<&'static TensorType> {
        if let TypeKind::Tensor(tensor) = self.kind() { Some(tensor) } else { None }
    }

    /// The format of a floating-point type.
    pub fn as_float(self) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = self.kind() { Some(*kind) } else { None }
    }

    #[inline]
    fn entry(self) -> &'static Entry {
        TYPES.at(self.table_index())
    }

    #[inline]
    pub(super) fn family(self) -> Family {
        Family::from_bits_truncate(self.0.get())
    }

    /// Whether a value of this type may refer to memory: a memref, any type of a dialect, or a container of such.
    #[inline]
    pub fn may_hold_buffer(self) -> bool {
        self.family().contains(Family::MAY_HOLD_BUFFER)
    }

    /// Whether this is a memref, ranked or not.
    #[inline]
    pub fn is_memref(self) -> bool {
        self.family().contains(Family::MEMREF)
    }

    /// Whether this is a memref of unknown rank. Once lowered, an op that gives one may put its shape on the stack.
    #[inline]
    pub fn is_unranked_memref(self) -> bool {
        self.family().contains(Family::UNRANKED_MEMREF)
    }

    /// Whether this is a tensor, ranked or not.
    #[inline]
    pub fn is_tensor(self) -> bool {
        self.family().contains(Family::TENSOR)
    }

    /// Whether this is a vector.
    pub fn is_vector(self) -> bool {
        self.as_vector().is_some()
    }

    /// Whether this is a memref, a tensor or a vector.
    pub fn is_shaped(self) -> bool {
        self.element_type().is_some()
    }

    /// Whether this is a floating-point type.
    pub fn is_float(self) -> bool {
        self.as_float().is_some()
    }

    /// Whether this is an integer type of any signedness. `index` is not one.
    pub fn is_integer(self) -> bool {
        self.signedness().is_some()
    }

    /// Whether this is a signless integer type.
    pub fn is_signless_integer(self) -> bool {
        self.signedness() == Some(Signedness::Signless)
    }

    /// Whether this is `index`.
    pub fn is_index(self) -> bool {
        self == Self::INDEX
    }

    /// Whether this is an integer type or `index`.
    pub fn is_integer_or_index(self) -> bool {
        self.is_index() || self.is_integer()
    }

    /// Whether this is an integer type, `index` or a floating-point type.
    pub fn is_scalar(self) -> bool {
        matches!(self.kind(), TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_))
    }

    /// The signedness of an integer type.
    pub fn signedness(self) -> Option<Signedness> {
        if let TypeKind::Integer { signedness, .. } = self.kind() { Some(*signedness) } else { None }
    }

    /// The dimensions of a ranked memref, a ranked tensor or a vector.
    #[inline]
    pub fn shape(self) -> Option<&'static [i64]> {
        match self.kind() {
            TypeKind::MemRef(MemRefType { shape, .. })
            | TypeKind::Tensor(TensorType { shape, .. })
            | TypeKind::Vector(VectorType { shape, .. }) => Some(shape),
            _ => None,
        }
    }

    /// The number of dimensions, if there is a shape.
    pub fn rank(self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    /// Whether there is a shape, and no dimension of it is [`DYNAMIC`].
    pub fn has_static_shape(self) -> bool {
        self.shape().is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// The element type of a memref, a tensor or a vector.
    #[inline]
    pub fn element_type(self) -> Option<Type> {
        match self.kind() {
            TypeKind::MemRef(MemRefType { element, .. })
            | TypeKind::Tensor(TensorType { element, .. })
            | TypeKind::Vector(VectorType { element, .. })
            | TypeKind::UnrankedTensor(element)
            | TypeKind::UnrankedMemRef { element, .. } => Some(*element),
            _ => None,
        }
    }

    /// The element type of a shaped type, or else the type itself.
    pub fn element_or_self(self) -> Type {
        self.element_type().unwrap_or(self)
    }

    /// The same shaped type with other elements; for a type that is not shaped, `new` itself.
    pub fn with_element(self, new: Type) -> Type {
        let mut kind = self.kind().clone();
        match &mut kind {
            TypeKind::MemRef(MemRefType { element, .. })
            | TypeKind::Tensor(TensorType { element, .. })
            | TypeKind::Vector(VectorType { element, .. })
            | TypeKind::UnrankedTensor(element)
            | TypeKind::UnrankedMemRef { element, .. } => *element = new,
            _ => return new,
        }
        Type::new(kind)
    }

    /// The same kind of shaped type with another shape; a type that is not shaped stays as it is.
    ///
    /// A memref's layout and a vector's scalable flags are kept only if the rank stays the same.
    pub fn with_shape(self, shape: &[i64]) -> Type {
        let same_rank = self.rank() == Some(shape.len());
        let element = self.element_or_self();
        match self.kind() {
            TypeKind::MemRef(_) | TypeKind::UnrankedMemRef { .. } => Type::new(TypeKind::MemRef(MemRefType {
                shape: shape.into(),
                element,
                layout: self.as_memref().filter(|_| same_rank).and_then(|memref| memref.layout),
                memory_space: self.memory_space(),
            })),
            TypeKind::Tensor(tensor) => Type::new(TypeKind::Tensor(TensorType { shape: shape.into(), ..*tensor })),
            TypeKind::UnrankedTensor(_) => Type::tensor(shape, element),
            TypeKind::Vector(vector) if same_rank => Type::scalable_vector(shape, &vector.scalable, element),
            TypeKind::Vector(_) => Type::vector(shape, element),
            _ => self,
        }
    }

    /// The width of an integer or floating-point type. `index` has none.
    pub fn bit_width(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Integer { width, .. } => Some(*width),
            TypeKind::Float(kind) => Some(kind.width()),
            _ => None,
        }
    }

    /// The product of the dimensions, unless one is dynamic or the product overflows `i64`.
    ///
    /// A scalable dimension counts as its base size.
    pub fn element_count(self) -> Option<u64> {
        let shape = self.shape().filter(|shape| shape.iter().all(|&size| size >= 0))?;
        if shape.contains(&0) {
            return Some(0);
        }
        shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)).map(|count| count as u64)
    }

    /// The bytes that a value takes in memory on a 64-bit target, padding included; for a memref or a tensor, the
    /// bytes of its elements laid side by side, whatever its layout.
    ///
    /// `None` if the size is dynamic, overflows `i64`, or is unknown, as that of another dialect's type is.
    pub fn byte_size(self) -> Option<u64> {
        self.byte_size_at(64)
    }

    /// Like [`Type::byte_size`], where an `index` is as wide as it is [in `body`](Body::index_width).
    pub fn byte_size_in(self, body: &Body) -> Option<u64> {
        self.byte_size_at(body.index_width().unwrap_or(64))
    }

    fn byte_size_at(self, index_width: u32) -> Option<u64> {
        let size = match self.kind() {
            TypeKind::MemRef(MemRefType { element, .. }) | TypeKind::Tensor(TensorType { element, .. }) => {
                self.element_count()?.checked_mul(element.stored_size(index_width)?)
            }
            _ => self.stored_size(index_width),
        };
        size.filter(|&size| i64::try_from(size).is_ok())
    }

    /// The distance between neighbours of this type in an array, as LLVM lays them out.
    fn stored_size(self, index_width: u32) -> Option<u64> {
        let padded = |bits: u64| bits.div_ceil(8).checked_next_power_of_two();
        let scalar_bits = |ty: Type| if ty.is_index() { Some(index_width) } else { ty.bit_width() }.map(u64::from);
        match self.kind() {
            TypeKind::Integer { width: width @ 129.., .. } => Some(u64::from(*width).div_ceil(128) * 16),
            TypeKind::Complex(part) => Some(2 * part.stored_size(index_width)?),
            TypeKind::Vector(vector) if !vector.is_scalable() => {
                let (&lanes, rows) = vector.shape.split_last().unwrap_or((&1, &[]));
                let row = padded(scalar_bits(vector.element)?.checked_mul(u64::try_from(lanes).ok()?)?)?;
                rows.iter().try_fold(row, |size, &count| size.checked_mul(u64::try_from(count).ok()?))
            }
            _ => padded(scalar_bits(self)?),
        }
    }

    /// The memory space of a memref, unless that is the default space.
    pub fn memory_space(self) -> Option<Attr> {
        match self.kind() {
            TypeKind::MemRef(MemRefType { memory_space, .. }) | TypeKind::UnrankedMemRef { memory_space, .. } => {
                *memory_space
            }
            _ => None,
        }
    }

    /// Where the printer keeps this type's text.
    #[inline]
    pub(crate) fn text_cache(self) -> &'static OnceLock<Box<[u8]>> {
        &self.entry().text
    }

    /// The inverse of [`Type::table_index`].
    pub(crate) fn from_table_index(index: u32) -> Self {
        Self(handle_at(index))
    }
}
