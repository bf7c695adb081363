//! Builtin types.

use super::{Cursor, Reader};
use crate::bytecode::format::{FLOATS, ty};
use crate::ir::{Attr, DYNAMIC, FunctionType, MemRefType, Signedness, TensorType, Type, TypeKind, VectorType};
use crate::ir::{MAX_INTEGER_WIDTH, is_memref_layout};
use crate::text::PResult;

impl Reader<'_> {
    pub(super) fn builtin_type(&mut self, data: &mut Cursor<'_>) -> PResult<Type> {
        let code = data.number()?;
        let has_attr = matches!(code, ty::MEMREF_IN_SPACE | ty::ENCODED_TENSOR | ty::UNRANKED_MEMREF_IN_SPACE);
        let attr = has_attr.then(|| self.attr(data)).transpose()?;
        Ok(Type::new(match code {
            ty::INTEGER => {
                let number = data.small()?;
                let kinds = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];
                data.ensure(number >> 2 <= MAX_INTEGER_WIDTH, "an integer type is too wide")?;
                let signedness = kinds[data.within((number & 3).into(), kinds.len(), "signedness")?];
                TypeKind::Integer { width: number >> 2, signedness }
            }
            ty::INDEX => TypeKind::Index,
            ty::NONE => TypeKind::None,
            ty::FUNCTION => TypeKind::Function(FunctionType { inputs: self.types(data)?, results: self.types(data)? }),
            ty::TUPLE => TypeKind::Tuple(self.types(data)?),
            ty::COMPLEX => TypeKind::Complex(self.type_where(data, Type::fits_complex, "a complex number's part")?),
            ty::MEMREF | ty::MEMREF_IN_SPACE => {
                let (shape, element) = (shape(data)?, self.type_where(data, Type::fits_memref, "a memref's element")?);
                let layout = Some(self.attr(data)?);
                check_role(layout, true, Some(shape.len()), data)?;
                check_role(attr, false, Some(shape.len()), data)?;
                TypeKind::MemRef(MemRefType { shape, element, layout, memory_space: attr })
            }
            ty::UNRANKED_MEMREF | ty::UNRANKED_MEMREF_IN_SPACE => {
                check_role(attr, false, None, data)?;
                let element = self.type_where(data, Type::fits_memref, "a memref's element")?;
                TypeKind::UnrankedMemRef { element, memory_space: attr }
            }
            ty::TENSOR | ty::ENCODED_TENSOR => {
                let (shape, element) = (shape(data)?, self.type_where(data, Type::fits_tensor, "a tensor's element")?);
                TypeKind::Tensor(TensorType { shape, element, encoding: attr })
            }
            ty::UNRANKED_TENSOR => {
                TypeKind::UnrankedTensor(self.type_where(data, Type::fits_tensor, "a tensor's element")?)
            }
            ty::VECTOR | ty::SCALABLE_VECTOR => {
                let scalable = (code == ty::SCALABLE_VECTOR).then(|| data.list(Cursor::boolean)).transpose()?;
                let (shape, element) = (shape(data)?, self.type_where(data, Type::fits_vector, "a vector's element")?);
                let scalable: Box<[bool]> = scalable.unwrap_or_else(|| vec![false; shape.len()].into());
                let fits = scalable.len() == shape.len() && shape.iter().all(|&size| size > 0);
                data.ensure(fits, "a vector has an invalid shape")?;
                TypeKind::Vector(VectorType { shape, scalable, element })
            }
            _ => match FLOATS.iter().find(|float| float.0 == code) {
                Some(&(_, kind)) => TypeKind::Float(kind),
                None => return Err(data.error(format!("no builtin type has the code {code}"))),
            },
        }))
    }

    fn types(&mut self, data: &mut Cursor<'_>) -> PResult<Box<[Type]>> {
        data.list(|data| self.ty(data))
    }

    /// Takes the type of `what`, which must pass the test `fits`.
    pub(super) fn type_where(&mut self, data: &mut Cursor<'_>, fits: fn(Type) -> bool, what: &str) -> PResult<Type> {
        let ty = self.ty(data)?;
        if fits(ty) { Ok(ty) } else { Err(data.error(format!("{what} has an invalid type"))) }
    }
}

fn shape(data: &mut Cursor<'_>) -> PResult<Box<[i64]>> {
    let shape: Box<[i64]> = data.list(Cursor::signed)?;
    data.ensure(shape.iter().all(|&size| size >= 0 || size == DYNAMIC), "a size is negative").map(|()| shape)
}

/// Checks that `attr` can be a memref's layout, or else its memory space.
fn check_role(attr: Option<Attr>, is_layout: bool, rank: Option<usize>, at: &Cursor<'_>) -> PResult<()> {
    let Some(attr) = attr else { return Ok(()) };
    let role = is_memref_layout(attr, rank).map_err(|problem| at.error(problem))?;
    at.ensure(role != Some(!is_layout), "a memref has an invalid layout or memory space")
}
