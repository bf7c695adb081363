//! Views that select or rearrange a buffer's elements.

use tenure_core::prelude::*;

use super::{STRIDED, layout, ranked, simplify, verify_identity_layout, verify_same_space};
use crate::common::mixed::{self, DYNAMIC_INDEX_LIST};
use crate::common::reassociation::{self, REASSOCIATION};
use crate::common::shapes::{holds_shape, verify_same_element, verify_shape_operand};
use crate::common::slice::{self, Dimensions, Slice};

const SHAPE: TypeRule =
    TypeRule::new("1D memref of signless integer or index values", |ty| ty.is_memref() && holds_shape(ty));

ops! {
    /// Views a box of a buffer's elements, perhaps without some dimensions of size one.
    Subview = "memref.subview" {
        operands { source: one(MEMREF), offsets: many(INDEX), sizes: many(INDEX), strides: many(INDEX) }
        results { result: one(MEMREF) }
        properties {
            static_offsets: required(DENSE_I64S) as &'static [i64],
            static_sizes: required(DENSE_I64S) as &'static [i64],
            static_strides: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| op
        .directive(DYNAMIC_INDEX_LIST)
        .format(format!("$source {} attr-dict `:` type($source) `to` type($result)", slice::LISTS))
        .result_name("subview")
        .verify(verify_subview)
        .gives_sizes(simplify::given_size)
        .view("source", "result", subview_kind)
        .pattern(simplify::simplify_subview);

    /// Views a buffer with some dimensions split.
    ExpandShape = "memref.expand_shape" {
        operands { source: one(STRIDED), output_shape: many(INDEX) }
        results { result: one(STRIDED) }
        properties {
            reassociation: required(REASSOCIATION),
            static_output_shape: required(DENSE_I64S) as &'static [i64],
        }
    } => |op| reassociation::expand_syntax(op)
        .result_name("expand_shape")
        .verify(verify_expand)
        .gives_sizes(simplify::given_size)
        .view("source", "result", |_| ViewKind::Reshape)
        .pattern(simplify::merge_reshapes);

    /// Views a buffer with some neighbouring dimensions merged.
    CollapseShape = "memref.collapse_shape" {
        operands { source: one(STRIDED) }
        results { result: one(STRIDED) }
        properties { reassociation: required(REASSOCIATION) }
    } => |op| reassociation::collapse_syntax(op)
        .result_name("collapse_shape")
        .verify(verify_collapse)
        .merges_dimensions(|op| reassociation::groups(CollapseShape::wrap(op).reassociation()))
        .view("source", "result", |_| ViewKind::Reshape)
        .pattern(simplify::merge_reshapes);

    /// Views a buffer in the shape that another buffer holds.
    Reshape = "memref.reshape" {
        operands { source: one(ANY_MEMREF), shape: one(SHAPE) }
        results { result: one(ANY_MEMREF) }
    } => |op| op
        .format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
        .result_name("reshape")
        .verify(verify_reshape)
        .reads("shape", Extent::Whole).unordered().shaped_by("shape")
        .view("source", "result", reshape_kind);

    /// Views a buffer with its dimensions in another order.
    Transpose = "memref.transpose" {
        operands { source: one(STRIDED) }
        results { result: one(STRIDED) }
        properties { permutation: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| op
        .directive(Directive { name: "Map", parse: parse_map, print: print_map })
        .format("$source custom<Map>($permutation) attr-dict `:` type($source) `to` type($result)")
        .result_name("transpose")
        .verify(verify_transpose)
        .view("source", "result", |op| ViewKind::Transpose(Transpose::wrap(op).order()))
        .pattern(simplify::merge_transposes);
}

impl Subview<'_> {
    /// The type that the result would have if it kept all dimensions; `None` if the source is not strided.
    pub(crate) fn full_rank_type(self) -> Option<MemRefType> {
        layout::subview(ranked(self.source()), self.static_offsets(), self.static_sizes(), self.static_strides())
    }

    /// The dimensions of the source that the result lacks.
    pub(crate) fn dropped_dimensions(self) -> Dimensions {
        let result = ranked(self.result());
        if result.shape.len() == self.static_sizes().len() {
            return Dimensions::new();
        }
        self.full_rank_type().and_then(|full| layout::dropped_dimensions(&full, result)).expect("the op is verified")
    }
}

impl Transpose<'_> {
    /// For each dimension of the result, the dimension of the source that it is.
    pub fn order(self) -> Dimensions {
        self.permutation().results.iter().filter_map(|result| result.as_dim()).map(|dim| dim as usize).collect()
    }
}

fn subview_kind(op: OpRef<'_>) -> ViewKind {
    ViewKind::Slice { window: Slice::of(op).window(), dropped: Subview::wrap(op).dropped_dimensions() }
}

/// Types don't promise that an unranked source is contiguous, nor that two static shapes are equally large.
fn reshape_kind(op: OpRef<'_>) -> ViewKind {
    let (source, result) = (op.operand(0).ty(), op.result(0).ty());
    let counts_differ = source.element_count().zip(result.element_count()).is_some_and(|(from, to)| from != to);
    if source.rank().is_none() || counts_differ { ViewKind::Reinterpret } else { ViewKind::Reshape }
}

fn verify_subview(op: OpRef<'_>) -> Verdict {
    let (source, result) = (op.operand(0).ty(), op.result(0).ty());
    Slice::of(op).verify(source, result)?;
    verify_same_space(source, result)?;
    let full = Subview::wrap(op).full_rank_type().ok_or_else(|| format!("base type '{source}' is not strided"))?;
    ensure!(
        layout::dropped_dimensions(&full, ranked(op.result(0))).is_some(),
        "expected result type to be '{}' or a rank-reduced version (mismatch of result layout)",
        Type::from(full)
    );
    Ok(())
}

fn verify_result_type(op: OpRef<'_>, expected: Option<MemRefType>) -> Verdict {
    let expected = expected.ok_or("invalid source layout map or collapsing non-contiguous dims")?;
    let result = op.result(0);
    ensure!(*ranked(result) == expected, "expected result type '{}' but found '{}'", Type::from(expected), result.ty());
    Ok(())
}

fn verify_expand(op: OpRef<'_>) -> Verdict {
    let expand = ExpandShape::wrap(op);
    let (source, result) = (expand.source(), expand.result());
    let groups = reassociation::verify(expand.reassociation(), result.ty(), source.ty())?;
    verify_result_type(op, layout::expanded(ranked(source), &ranked(result).shape, &groups))?;
    let (shape, statics) = (&ranked(result).shape, expand.static_output_shape());
    mixed::verify("output_shape", shape.len(), expand.output_shape(), statics)?;
    match shape.iter().zip(statics).position(|(&size, &given)| size != DYNAMIC && size != given) {
        Some(dimension) => Err(format!("invalid output shape provided at pos {dimension}")),
        None => Ok(()),
    }
}

fn verify_collapse(op: OpRef<'_>) -> Verdict {
    let collapse = CollapseShape::wrap(op);
    let groups = reassociation::verify(collapse.reassociation(), collapse.source().ty(), collapse.result().ty())?;
    verify_result_type(op, layout::collapsed(ranked(collapse.source()), &groups))
}

fn verify_reshape(op: OpRef<'_>) -> Verdict {
    let (source, result) = (op.operand(0).ty(), op.result(0).ty());
    verify_same_element(source, result)?;
    verify_identity_layout(source)?;
    verify_identity_layout(result)?;
    verify_shape_operand(op.operand(1).ty(), result)
}

fn verify_transpose(op: OpRef<'_>) -> Verdict {
    let transpose = Transpose::wrap(op);
    let (source, result, map) = (ranked(transpose.source()), ranked(transpose.result()), transpose.permutation());
    ensure!(map.is_permutation(), "expected a permutation map");
    ensure!(map.dims as usize == source.shape.len(), "expected a permutation map of same rank as the input");
    let expected = layout::transposed(source, &transpose.order()).ok_or("expected a strided source")?;
    let same_layout = expected.presumed_strides_and_offset() == result.presumed_strides_and_offset();
    ensure!(
        same_layout && *result == MemRefType { layout: result.layout, ..expected.clone() },
        "result type '{}' is not equivalent to the transposed input type '{}'",
        transpose.result().ty(),
        Type::from(expected)
    );
    Ok(())
}

fn parse_map(parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]) -> PResult<()> {
    parser.affine_map().map(|map| draft.set(slots[0], Attr::affine_map(map)))
}

fn print_map(printer: &mut OpPrinter<'_>, op: OpRef<'_>, _: &[Slot]) {
    printer.affine_map(Transpose::wrap(op).permutation());
}
