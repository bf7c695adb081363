//! `arith.constant`.

use tenure_core::prelude::*;

ops! {
    /// Gives a number, or a vector or tensor of numbers.
    Constant = "arith.constant" {
        results { result: one(ANY) }
        properties { value: required(TYPED) }
    } => |op| op
        .format("attr-dict $value")
        .same_type(&["value", "result"])
        .verify(|op| verify_value(Constant::wrap(op).value(), op.result(0).ty()))
        .name_values(name_result)
        .constant("value");
}

impl Constant<'_> {
    /// Describes a new op that gives `value`.
    pub fn of(value: Attr) -> NewOp {
        Self::build().with("value", value)
    }
}

pub(super) struct ArithConstants;

impl ConstantBuilder for ArithConstants {
    fn constant(&self, rewriter: &mut Rewriter<'_>, value: Attr, ty: Type) -> Option<ValueId> {
        (value.ty() == Some(ty) && verify_value(value, ty).is_ok()).then(|| rewriter.insert_value(Constant::of(value)))
    }
}

fn verify_value(value: Attr, ty: Type) -> Verdict {
    ensure!(!ty.is_integer() || ty.is_signless_integer(), "integer return type must be signless");
    let number =
        matches!(value.kind(), AttrKind::Integer { .. } | AttrKind::WideInteger { .. } | AttrKind::Float { .. });
    ensure!(number || value.is_elements(), "value must be an integer, float, or elements attribute");
    if ty.as_vector().is_some_and(VectorType::is_scalable) {
        ensure!(value.as_dense().is_some_and(DenseElements::is_splat), "a scalable vector constant must be a splat");
    }
    Ok(())
}

fn name_result(op: OpRef<'_>, name: &mut dyn FnMut(ValueRef<'_>, &str)) {
    let result = op.result(0);
    match op.constant().map(Attr::kind) {
        Some(&AttrKind::Integer { value, ty: Type::I1 }) => name(result, if value == 0 { "false" } else { "true" }),
        Some(AttrKind::Integer { value, ty: Type::INDEX }) => name(result, &format!("c{value}")),
        Some(AttrKind::Integer { value, ty }) => name(result, &format!("c{value}_{ty}")),
        Some(AttrKind::WideInteger { value, ty }) => name(result, &format!("c{value}_{ty}")),
        _ => name(result, "cst"),
    }
}
