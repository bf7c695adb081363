//! The `linalg` dialect: loop nests over whole buffers or tensors.
//!
//! Most of its ops are [structured](Declaration::structured), and differ only in how they spell their maps and their
//! payload. Those whose custom form shows no payload get one when they are read; [`with_payload`] does the same for an
//! op that a program builds.

mod bufferize;
mod builder;
mod elementwise;
mod execute;
mod generic;
mod map_reduce;
mod maps;
mod matmul;
mod named;
mod pack;
mod payload;
mod rearrange;
mod scalar;
mod softmax;
mod syntax;
mod table;
mod verify;
mod winograd;

use tenure_core::prelude::*;

pub use self::elementwise::{ELEMENTWISE_KIND, Elementwise};
pub use self::generic::{Generic, ITERATOR_TYPE, Index, Yield};
pub use self::map_reduce::{Map, Reduce};
pub use self::matmul::{BatchMatmul, BatchReduceMatmul, Contract, Matmul, ScaledContract};
pub use self::named::{Copy, Fill};
pub use self::pack::{Pack, UnPack};
pub use self::payload::{Recipe, TYPE_FN, with_payload};
pub use self::rearrange::{Broadcast, Transpose};
pub use self::scalar::{Function, PayloadError};
pub use self::softmax::Softmax;
pub use self::table::named_op;
pub use self::winograd::{WinogradFilterTransform, WinogradInputTransform, WinogradOutputTransform};

/// What makes the dialect's ops for the other dialects.
pub(crate) static BUILDER: &dyn StructuredBuilder = &builder::LinalgBuilder;

/// The dialect.
pub fn dialect() -> Dialect {
    let families = [
        elementwise::OPS,
        generic::OPS,
        map_reduce::OPS,
        matmul::OPS,
        named::OPS,
        pack::OPS,
        rearrange::OPS,
        softmax::OPS,
        table::OPS,
        winograd::OPS,
    ];
    let enums = [&ELEMENTWISE_KIND, &ITERATOR_TYPE, &TYPE_FN].into_iter().chain(&elementwise::FUNCTION_ENUMS);
    let dialect = families
        .into_iter()
        .fold(Dialect::new("linalg").executes(execute::find), Dialect::ops)
        .builder::<dyn StructuredBuilder>(&builder::LinalgBuilder);
    enums.fold(dialect, |dialect, each| dialect.attr(&each.item))
}

/// The operand group of a structured op's inputs.
const INPUTS: Slot = Slot::Operands(0);
/// The operand group of its outputs.
const OUTPUTS: Slot = Slot::Operands(1);

const MEMREF_OR_TENSOR: TypeRule = TypeRule::new("memref or ranked tensor of any type values", has_elements);

/// Whether the loops take a value of this type apart. Any other is its own element.
#[inline]
fn has_elements(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef(_)) || ty.as_tensor().is_some()
}

/// The type of the payload's argument for an operand.
#[inline]
fn element_of(ty: Type) -> Type {
    if has_elements(ty) { ty.element_or_self() } else { ty }
}

/// The sizes of an operand, as the loops see it.
#[inline]
fn shape_of(ty: Type) -> &'static [i64] {
    if ty.is_vector() { &[] } else { ty.shape().unwrap_or_default() }
}

/// The maps and the loops of a structured op; `None` if the op is invalid.
type Loops = Option<(IndexingMaps, Iterators)>;

/// Finishes a structured op, after its own checks: they must reject it wherever `loops` gives `None`.
fn structured(op: Declaration, loops: impl Fn(OpRef<'_>) -> Loops + Send + Sync + 'static) -> Declaration {
    op.implicit_terminator(Yield::def)
        .verify(verify::structured)
        .pattern(crate::memref::simplify::absorb_casts)
        .structured(move |op| {
            loops(op).map(|(maps, iterators)| LoopNest { inputs: op.operand_range(0).end, maps, iterators })
        })
}
