//! Small matrices that the lanes of a subgroup hold and multiply together.

use tenure_core::prelude::*;

use super::attributes::{ELEMENTWISE, has_words};
use crate::common::maybe_anywhere;
use crate::common::shapes::{shape_of, verify_indices};

/// `!gpu.mma_matrix<16x16xf16, "AOp">`. Its parameters are a tensor type of its shape, and its role in `A * B + C`.
pub(super) static MATRIX_TYPE: ItemDef = ItemDef::new("gpu.mma_matrix", parse_matrix, |writer, params| {
    let shaped = params[0].as_type().expect("the first parameter is a type");
    writer.text("<");
    shape_of(shaped).iter().for_each(|&size| _ = writer.int(size).text("x"));
    writer.ty(shaped.element_or_self()).text(", ").attr(params[1]).text(">");
})
.holds_no_buffer();

const MATRIX: TypeRule = TypeRule::new("MMAMatrix type", |ty| shaped(ty).is_some());
const ROLES: [&str; 3] = ["AOp", "BOp", "COp"];

/// The piece of a format that says where a matrix lies.
const PLACE: &str = "$memref `[` $indices `]` since-24(`leadDimension` $leadDimension (`transpose` $transpose^)?)";

ops! {
    /// Reads a matrix whose rows lie so many elements apart.
    LoadMatrix = "gpu.subgroup_mma_load_matrix" {
        operands { memref: one(MEMREF), indices: many(INDEX) }
        results { matrix: one(MATRIX) }
        properties { leadDimension: required(INDEX), transpose: optional(UNIT) }
    } => |op| op
        .format(format!("{PLACE} attr-dict `:` type($memref) `->` type($matrix)"))
        .reads("memref", Extent::Part)
        .with(|op| accesses(op, EffectKind::Read));

    /// Writes one.
    StoreMatrix = "gpu.subgroup_mma_store_matrix" {
        operands { matrix: one(MATRIX), memref: one(MEMREF), indices: many(INDEX) }
        properties { leadDimension: required(INDEX), transpose: optional(UNIT) }
    } => |op| op
        .format(format!("$matrix `,` {PLACE} attr-dict `:` type($matrix) `,` type($memref)"))
        .verify(|op| verify_role(op.operand(0).ty(), "COp"))
        .may_write("memref")
        .with(|op| accesses(op, EffectKind::Write));

    /// Multiplies two matrices, and adds a third.
    Compute = "gpu.subgroup_mma_compute" {
        operands { a: one(MATRIX), b: one(MATRIX), c: one(MATRIX) }
        results { result: one(MATRIX) }
        properties { a_transpose: optional(UNIT), b_transpose: optional(UNIT) }
    } => |op| op
        .format("$a `,` $b `,` $c since-24(oilist(`a_transpose` $a_transpose | `b_transpose` $b_transpose))
             attr-dict `:` type($a) `,` type($b) `->` type($result)")
        .same_type(&["c", "result"])
        .verify(verify_product)
        .pure();

    /// Gives a matrix whose elements are all one value.
    ConstantMatrix = "gpu.subgroup_mma_constant_matrix" {
        operands { value: one(ANY) }
        results { matrix: one(MATRIX) }
    } => |op| op.format("$value attr-dict `:` type($matrix)").with(has_element);

    /// Gives one of the elements that this lane holds.
    Extract = "gpu.subgroup_mma_extract_thread_local" {
        operands { matrix: one(MATRIX), indices: many(INDEX) }
        results { value: one(ANY) }
    } => |op| op.format("$matrix `[` $indices `]` attr-dict `:` type($matrix) `->` type($value)").with(has_element);

    /// Gives the matrix with one of those elements replaced.
    Insert = "gpu.subgroup_mma_insert_thread_local" {
        operands { value: one(ANY), matrix: one(MATRIX), indices: many(INDEX) }
        results { result: one(MATRIX) }
    } => |op| op
        .format("$value `,` $matrix `[` $indices `]` attr-dict `:` type($value) `,` type($matrix) `->` type($result)")
        .with(has_element);

    /// Works on matrices element by element.
    Elementwise = "gpu.subgroup_mma_elementwise" {
        operands { args: many(MATRIX) }
        results { result: one(MATRIX) }
        properties { opType: required(AttrRule::item(&ELEMENTWISE)) }
    } => |op| op.with(has_words).format("custom<Word>($opType) $args attr-dict `:` functional-type($args, $result)").same_type(&["args"]).pure();
}

fn shaped(matrix: Type) -> Option<Type> {
    MATRIX_TYPE.params_of_type(matrix)?[0].as_type()
}

fn parse_matrix(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    parser.expect("<")?;
    let (position, shape, element) = (parser.position(), parser.shape()?.unwrap_or_default(), parser.ty()?);
    parser.expect(",")?;
    let role = parser.string()?;
    if shape.len() != 2 || shape.contains(&DYNAMIC) || !element.is_scalar() || !ROLES.contains(&&*role) {
        return Err(parser.error_at(position, "expected two sizes, a type of number, and \"AOp\", \"BOp\" or \"COp\""));
    }
    parser.expect(">").map(|()| vec![Attr::of_type(Type::tensor(&shape, element)), Attr::string(&role)])
}

fn has_element(op: Declaration) -> Declaration {
    op.derive_type("value", "matrix", |matrix| shaped(matrix)?.element_type()).pure()
}

/// The op counts from an address, so it may reach beyond the view that it is given, and depends on its layout.
fn accesses(op: Declaration, kind: EffectKind) -> Declaration {
    op.keeps("memref")
        .effect(maybe_anywhere(kind))
        .unordered()
        .verify(|op| verify_indices(op.value("memref").ty(), op.values("indices")))
}

fn verify_role(matrix: Type, role: &str) -> Verdict {
    let own = MATRIX_TYPE.params_of_type(matrix).and_then(|params| params[1].as_str());
    ensure!(own == Some(role), "expected a matrix that is a \"{role}\", but got '{matrix}'");
    Ok(())
}

fn verify_product(op: OpRef<'_>) -> Verdict {
    op.operands().types().zip(ROLES).try_for_each(|(matrix, role)| verify_role(matrix, role))?;
    let [a, b, c] = [0, 1, 2].map(|index| shaped(op.operand(index).ty()).map_or(&[0, 0][..], shape_of));
    ensure!(a[1] == b[0] && [a[0], b[1]] == *c, "has operands whose shapes do not fit a matrix product");
    Ok(())
}
