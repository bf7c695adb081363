//! Builtin types.

use super::attrs::Typing;
use super::{Hole, Writer};
use crate::ir::{Attr, DYNAMIC, Signedness, Type, TypeKind};
use crate::text::syntax::Entity;

impl Writer<'_> {
    /// Appends a type.
    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        let entity = Entity::Type(ty);
        self.cached(entity, ty.text_cache(), |writer| {
            if entity.is_aliased() {
                writer.hole(Hole::Alias(entity))
            } else {
                writer.type_text(ty)
            };
        })
    }

    /// Appends types, with `, ` between them.
    pub fn type_list(&mut self, types: &[Type]) -> &mut Self {
        self.list(types, |writer, &ty| _ = writer.ty(ty))
    }

    /// Appends `(inputs) -> results`.
    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) -> &mut Self {
        self.text("(").type_list(inputs).text(") -> ").result_types(results)
    }

    /// Appends what follows `->`, in parentheses unless it is one type that is not a function's.
    pub fn result_types(&mut self, types: &[Type]) -> &mut Self {
        match types {
            [only] if only.as_function().is_none() => self.ty(*only),
            _ => self.text("(").type_list(types).text(")"),
        }
    }

    /// Appends a size, or `?` if it is [`DYNAMIC`].
    pub fn size(&mut self, size: i64) -> &mut Self {
        if size == DYNAMIC { self.text("?") } else { self.int(size) }
    }

    /// Appends a type itself, never its alias.
    pub(super) fn type_text(&mut self, ty: Type) -> &mut Self {
        match ty.kind() {
            TypeKind::Integer { width, signedness } => {
                let prefix = match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                };
                self.text(prefix).int((*width).into())
            }
            TypeKind::Index => self.text("index"),
            TypeKind::Float(kind) => self.text(kind.name()),
            TypeKind::None => self.text("none"),
            TypeKind::Complex(part) => self.text("complex<").ty(*part).text(">"),
            TypeKind::Tuple(types) => self.text("tuple<").type_list(types).text(">"),
            TypeKind::Function(function) => self.function_type(&function.inputs, &function.results),
            TypeKind::Vector(vector) => {
                self.text("vector<");
                for (&size, &scalable) in vector.shape.iter().zip(&vector.scalable) {
                    if scalable {
                        self.text("[").int(size).text("]x")
                    } else {
                        self.int(size).text("x")
                    };
                }
                self.ty(vector.element).text(">")
            }
            TypeKind::Tensor(tensor) => self.shaped("tensor<", ty, [tensor.encoding, None], Typing::Always),
            TypeKind::UnrankedTensor(_) => self.shaped("tensor<", ty, [None, None], Typing::Always),
            TypeKind::MemRef(memref) => {
                self.shaped("memref<", ty, [memref.layout, memref.memory_space], Typing::UnlessDefault)
            }
            TypeKind::UnrankedMemRef { memory_space, .. } => {
                self.shaped("memref<", ty, [None, *memory_space], Typing::UnlessDefault)
            }
            TypeKind::Dialect(item) => self.text("!").item(item),
            TypeKind::Opaque(opaque) => self.text("!").opaque(opaque),
        }
    }

    fn shaped(&mut self, opening: &str, ty: Type, attrs: [Option<Attr>; 2], typing: Typing) -> &mut Self {
        self.text(opening);
        match ty.shape() {
            Some(shape) => shape.iter().for_each(|&size| _ = self.size(size).text("x")),
            None => _ = self.text("*x"),
        }
        self.ty(ty.element_or_self());
        for attr in attrs.into_iter().flatten() {
            self.text(", ").attr_typed(attr, typing);
        }
        self.text(">")
    }
}
