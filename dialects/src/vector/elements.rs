//! Ops that take lanes out of vectors and put vectors together from lanes.

use tenure_core::prelude::*;

use super::moves;
use super::shapes::{FIXED_VECTOR, ROW, dims, expect_type, same_element, sizes, typed, vector_or_scalar};
use crate::common::mixed;

/// A position that selects no lane, and so gives poison.
const POISON_INDEX: i64 = -1;

/// A few bytes of text can ask `vector.to_elements` for any number of results.
const MOST_ELEMENTS: u64 = 1 << 16;

const STEPS: TypeRule =
    TypeRule::new("vector of rank 1 of index values or signless integers of at least 8 bits", |ty| {
        let lane = ty.element_or_self();
        ROW.accepts(ty) && types::INTEGER_LIKE.accepts(lane) && (lane.is_index() || lane.bit_width() >= Some(8))
    });

ops! {
    /// Gives the lane or the smaller vector at a position in the leading dimensions.
    Extract = "vector.extract" {
        operands { source: one(VECTOR), dynamic_position: many(INDEX) }
        results { result: one(ANY) }
        properties { static_position: required(DENSE_I64S) as &'static [i64] }
    } => |op| op
        .directive(mixed::DYNAMIC_INDEX_LIST)
        .format(
            "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
             `:` type($result) `from` type($source)",
        )
        .verify(typed!(Extract::check))
        .moves_lanes(moves::extract)
        .pure();

    /// Replaces the lane or the smaller vector at a position in the leading dimensions.
    Insert = "vector.insert" {
        operands { value_to_store: one(ANY), dest: one(VECTOR), dynamic_position: many(INDEX) }
        results { result: one(VECTOR) }
        properties { static_position: required(DENSE_I64S) as &'static [i64] }
    } => |op| op
        .directive(mixed::DYNAMIC_INDEX_LIST)
        .format(
            "$value_to_store `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict
             `:` type($value_to_store) `into` type($dest)",
        )
        .same_type(&["dest", "result"])
        .with(same_element("value_to_store", "dest"))
        .verify(typed!(Insert::check))
        .moves_lanes(moves::insert)
        .pure();

    /// Gives every lane as a scalar, in row-major order.
    ToElements = "vector.to_elements" {
        operands { source: one(VECTOR) }
        results { elements: many(ANY) }
    } => |op| op
        .syntax(parse_to_elements, |printer, op| {
            printer.text(" ").value(op.operand(0)).attr_dict(op, &[]).text(" : ").ty(op.operand(0).ty());
        })
        .derive_type("elements", "source", Type::element_type)
        .verify(|op| check_lane_count(op.operand(0).ty(), op.results()))
        .moves_lanes(moves::to_elements)
        .pure();

    /// Makes a vector of scalars, in row-major order.
    FromElements = "vector.from_elements" {
        operands { elements: many(ANY) }
        results { dest: one(FIXED_VECTOR) }
    } => |op| op
        .format("$elements attr-dict `:` type($dest)")
        .derive_type("elements", "dest", Type::element_type)
        .verify(|op| check_lane_count(op.result(0).ty(), op.operands()))
        .moves_lanes(moves::concatenation)
        .pure();

    /// Gives the row 0, 1, 2 and so on.
    Step = "vector.step" {
        results { result: one(STEPS) }
    } => |op| op
        .format("attr-dict `:` type($result)")
        .since_24_if(|op| op.results().types().any(|ty| ty.element_or_self().is_integer()).then_some("integer steps"))
        .pure();

    /// Gives the factor by which the hardware multiplies scalable dimensions.
    VScale = "vector.vscale" {
        results { res: one(INDEX) }
    } => |op| op.format("attr-dict").result_name("vscale").pure();
}

pub(super) fn is_index_or_poison(index: i64, size: i64) -> bool {
    index == POISON_INDEX || (0..size).contains(&index)
}

/// Checks that `position` lies in `vector`, and that `part` has the rank of what is found there.
fn check_position(vector: Type, position: &[i64], dynamic: Values<'_>, part: Type) -> Verdict {
    ensure!(!part.is_vector() || !sizes(part).is_empty(), "expected a scalar instead of a vector of rank 0");
    mixed::verify("position", position.len(), dynamic, position)?;
    ensure!(position.len() <= sizes(vector).len(), "has more positions than the vector has dimensions");
    for (&index, &size) in position.iter().zip(sizes(vector)) {
        ensure!(
            index == DYNAMIC || is_index_or_poison(index, size),
            "has position {index} in a dimension of size {size}"
        );
    }
    Ok(())
}

impl Extract<'_> {
    fn check(self) -> Verdict {
        let (source, position, result) = (self.source().ty(), self.static_position(), self.result().ty());
        check_position(source, position, self.dynamic_position(), result)?;
        let expected = vector_or_scalar(&dims(source)[position.len()..], source.element_or_self());
        // A row of one lane and its scalar stand in for each other.
        let lone_lane = |row: Type, scalar| sizes(row) == [1] && row.element_or_self() == scalar;
        if lone_lane(expected, result) || lone_lane(result, expected) {
            return Ok(());
        }
        expect_type("the result", result, expected)
    }
}

impl Insert<'_> {
    fn check(self) -> Verdict {
        let (dest, position, value) = (self.dest().ty(), self.static_position(), self.value_to_store().ty());
        check_position(dest, position, self.dynamic_position(), value)?;
        let rank = sizes(dest).len() - position.len();
        ensure!(sizes(value).len() == rank, "expected a value of rank {rank} for that position, but got '{value}'");
        Ok(())
    }
}

fn check_lane_count(vector: Type, elements: Values<'_>) -> Verdict {
    let count = elements.len();
    ensure!(vector.element_count() == Some(count as u64), "has {count} elements, not one for each lane of '{vector}'");
    Ok(())
}

fn parse_to_elements(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.operands("source").push(parser.operand()?);
    parser.attr_dict(draft)?;
    let source = parser.colon_type()?;
    let Some(count) = source.element_count().filter(|&count| source.is_vector() && count <= MOST_ELEMENTS) else {
        return Err(parser.error_at(draft.position(), format!("expected a vector of at most {MOST_ELEMENTS} lanes")));
    };
    draft.types("source").push(source);
    draft.types("elements").resize(count as usize, source.element_or_self());
    Ok(())
}
