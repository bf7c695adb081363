//! The members of structs and arrays, and the lanes of vectors.

use tenure_core::prelude::*;

use super::Open;
use super::types::{self, AGGREGATE, LANES, VALUE};

ops! {
    /// Takes a member of an aggregate.
    ExtractValue = "llvm.extractvalue" {
        operands { container: one(AGGREGATE) }
        results { member: one(VALUE) }
        properties { position: required(DENSE_I64S) }
    } => |op| op
        .with(selecting_member)
        .written("$container `` $position attr-dict `:` type($container) custom<Member>($member)");

    /// Replaces a member of an aggregate.
    InsertValue = "llvm.insertvalue" {
        operands { container: one(AGGREGATE), member: one(VALUE) }
        results { result: one(AGGREGATE) }
        properties { position: required(DENSE_I64S) }
    } => |op| op
        .with(selecting_member)
        .written("$member `,` $container `` $position attr-dict `:` type($container) custom<Member>($member)")
        .same_type(&["container", "result"]);

    /// Takes a lane of a vector.
    ExtractElement = "llvm.extractelement" {
        operands { vector: one(LANES), position: one(SIGNLESS_INTEGER) }
        results { lane: one(VALUE) }
    } => |op| op
        .written("$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")
        .derive_type("lane", "vector", Type::element_type)
        .pure();

    /// Replaces a lane of a vector.
    InsertElement = "llvm.insertelement" {
        operands { vector: one(LANES), lane: one(VALUE), position: one(SIGNLESS_INTEGER) }
        results { result: one(LANES) }
    } => |op| op
        .written("$lane `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")
        .derive_type("lane", "vector", Type::element_type)
        .same_type(&["vector", "result"])
        .pure();

    /// Picks lanes from two vectors.
    ShuffleVector = "llvm.shufflevector" {
        operands { first: one(LANES), second: one(LANES) }
        results { result: one(LANES) }
        properties { mask: required(DENSE_I32S) }
    } => |op| op
        .written("$first `,` $second $mask attr-dict `:` type($first) ` `")
        .same_type(&["first", "second"])
        .infer_results(shuffled_type)
        .pure();
}

fn member_type(container: Option<Type>, position: Option<Attr>) -> Option<Type> {
    position?.as_ints()?.iter().try_fold(container?, |ty, &index| types::aggregate(ty)?.member(index))
}

/// The type of `member` follows from that of `container` and from `position`.
fn selecting_member(op: Declaration) -> Declaration {
    let implied = Directive {
        name: "Member",
        parse: |parser, draft, slots| {
            let ty = member_type(draft.types("container").first().copied(), draft.get("position"));
            let ty = ty.ok_or_else(|| parser.error_at(draft.position(), "the position is not that of a member"))?;
            draft.types(slots[0]).push(ty);
            Ok(())
        },
        print: |_, _, _| {},
    };
    op.directive(implied).pure().verify(|op| {
        let (ty, expected) = (op.value("member").ty(), member_type(Some(op.operand(0).ty()), op.property("position")));
        ensure!(expected == Some(ty), "has no member of type '{ty}' at its position");
        Ok(())
    })
}

fn shuffled_type(op: &Known<'_>) -> Option<TypeList> {
    let (vector, mask) = (op.ty("first")?.as_vector()?, op.property("mask")?.as_ints()?);
    let is_valid = !mask.is_empty() && (!vector.is_scalable() || mask.iter().all(|&lane| lane == 0));
    is_valid.then(|| {
        [Type::scalable_vector(&[mask.len() as i64], &[vector.is_scalable()], vector.element)].into_iter().collect()
    })
}
