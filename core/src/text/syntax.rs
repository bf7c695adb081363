//! What reading and printing share: the classes of characters, and a handle for either a type or an attribute.

use crate::ir::{Attr, AttrKind, ItemDef, LocationKind, Opaque, OpaquePiece, Type, TypeKind};

const KEYWORD_START: u8 = 1;
const KEYWORD: u8 = 2;
const NAME: u8 = 4;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => KEYWORD_START | KEYWORD | NAME,
            b'0'..=b'9' | b'$' | b'.' => KEYWORD | NAME,
            b'-' => NAME,
            _ => 0u8,
        };
        byte += 1u8;
    }
    classes
};

/// Whether a bare identifier can start with this byte.
#[inline]
pub(super) fn starts_keyword(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & KEYWORD_START != 0
}

/// Whether a bare identifier can hold this byte.
#[inline]
pub(super) fn continues_keyword(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & KEYWORD != 0
}

/// Whether a name after `%`, `^`, `#` or `!` can hold this byte.
#[inline]
pub(super) fn continues_name(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & NAME != 0
}

/// Whether `text` can be written without quotes.
pub fn is_bare_identifier(text: &str) -> bool {
    text.bytes().next().is_some_and(starts_keyword) && text.bytes().all(continues_keyword)
}

/// What an alias can stand for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Entity {
    Type(Type),
    Attr(Attr),
}

/// MLIR gives an alias to a tuple with more types than this.
const LONGEST_INLINE_TUPLE: usize = 16;

impl Entity {
    pub(crate) fn as_opaque(self) -> Option<&'static Opaque> {
        match self {
            Self::Type(ty) if let TypeKind::Opaque(opaque) = ty.kind() => Some(opaque),
            Self::Attr(attr) if let AttrKind::Opaque(opaque) = attr.kind() => Some(opaque),
            _ => None,
        }
    }

    /// The definition of a dialect's item that asks for an alias.
    pub(super) fn as_aliased_item(self) -> Option<&'static ItemDef> {
        let item = match self {
            Self::Type(ty) if let TypeKind::Dialect(item) = ty.kind() => item,
            Self::Attr(attr) => attr.as_dialect()?,
            Self::Type(_) => return None,
        };
        item.def.is_aliased.then_some(item.def)
    }

    /// Whether this is printed as an alias wherever it stands.
    ///
    /// Besides MLIR's own choices, that holds for opaque text that refers to other entities: such texts form deep
    /// graphs, as LLVM's debug information does, which would grow exponentially if written out.
    pub(crate) fn is_aliased(self) -> bool {
        match self {
            _ if let Some(opaque) = self.as_opaque() => opaque.body.iter().any(|piece| Self::of_piece(piece).is_some()),
            _ if self.as_aliased_item().is_some() => true,
            Self::Type(ty) => matches!(ty.kind(), TypeKind::Tuple(types) if types.len() > LONGEST_INLINE_TUPLE),
            Self::Attr(attr) => match attr.kind() {
                AttrKind::AffineMap(_) | AttrKind::IntegerSet(_) | AttrKind::Location(_) => true,
                AttrKind::Distinct { referenced, .. } => *referenced != Attr::UNIT,
                _ => false,
            },
        }
    }

    pub(super) fn of_piece(piece: &OpaquePiece) -> Option<Self> {
        match piece {
            OpaquePiece::Text(_) => None,
            OpaquePiece::Attr(attr) => Some(Self::Attr(*attr)),
            OpaquePiece::Type(ty) => Some(Self::Type(*ty)),
        }
    }
}

/// The text that an entity was read from decides its kind, so the reader knows which to expect.
impl Entity {
    pub(crate) fn into_type(self) -> Type {
        match self {
            Self::Type(ty) => ty,
            Self::Attr(_) => unreachable!("the text of a type was read as an attribute"),
        }
    }

    pub(crate) fn into_attr(self) -> Attr {
        match self {
            Self::Type(ty) => Attr::of_type(ty),
            Self::Attr(attr) => attr,
        }
    }
}

/// Gives `each` the types and attributes that are printed directly inside `entity`.
pub(crate) fn for_each_part(entity: Entity, each: &mut dyn FnMut(Entity)) {
    let attrs = |attrs: &[_], each: &mut dyn FnMut(Entity)| attrs.iter().copied().map(Entity::Attr).for_each(each);
    if let Some(opaque) = entity.as_opaque() {
        return opaque.body.iter().filter_map(Entity::of_piece).chain(opaque.ty.map(Entity::Type)).for_each(each);
    }
    match entity {
        Entity::Type(ty) => {
            ty.element_type().map(Entity::Type).into_iter().for_each(&mut *each);
            match ty.kind() {
                TypeKind::Tuple(types) => types.iter().copied().map(Entity::Type).for_each(&mut *each),
                TypeKind::Function(function) => {
                    function.inputs.iter().chain(&function.results).copied().map(Entity::Type).for_each(&mut *each);
                }
                TypeKind::Tensor(tensor) => attrs(tensor.encoding.as_slice(), each),
                TypeKind::MemRef(memref) => attrs(memref.layout.as_slice(), each),
                TypeKind::Dialect(item) => attrs(&item.params, each),
                _ => {}
            }
            attrs(ty.memory_space().as_slice(), each);
        }
        Entity::Attr(attr) => match attr.kind() {
            AttrKind::Type(ty) => each(Entity::Type(*ty)),
            AttrKind::Array(items) => attrs(items, each),
            AttrKind::Dictionary(entries) => entries.iter().for_each(|entry| each(Entity::Attr(entry.1))),
            AttrKind::Location(LocationKind::Name { child, .. })
                if child.as_location() == Some(&LocationKind::Unknown) => {}
            AttrKind::Distinct { referenced: inner, .. }
            | AttrKind::Location(LocationKind::Name { child: inner, .. }) => {
                each(Entity::Attr(*inner));
            }
            AttrKind::Location(LocationKind::CallSite { callee, caller }) => attrs(&[*callee, *caller], each),
            AttrKind::Location(LocationKind::Fused { parts, metadata }) => {
                attrs(metadata.as_slice(), each);
                attrs(parts, each);
            }
            AttrKind::Dialect(item) => attrs(&item.params, each),
            _ => attr.ty().map(Entity::Type).into_iter().for_each(each),
        },
    }
}
