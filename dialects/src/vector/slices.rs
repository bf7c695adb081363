//! Ops that cut a box of lanes out of a vector, or put one in.

use smallvec::SmallVec;
use tenure_core::prelude::*;

use super::moves;
use super::shapes::{Dim, ND_VECTOR, ROW, SCALABLE_ROW, dims, expect_type, same_element, sizes, typed, vector_of};

ops! {
    /// Gives a box of lanes. Dimensions past those listed are taken whole.
    ExtractStridedSlice = "vector.extract_strided_slice" {
        operands { source: one(ND_VECTOR) }
        results { result: one(ND_VECTOR) }
        properties {
            offsets: required(I64S) as &'static [Attr],
            sizes: required(I64S) as &'static [Attr],
            strides: required(I64S) as &'static [Attr],
        }
    } => |op| op
        .format(
            "$source since-24(`offsets` `=` $offsets `,` `sizes` `=` $sizes `,` `strides` `=` $strides) attr-dict
             `:` type($source) `to` type($result)",
        )
        .verify(typed!(ExtractStridedSlice::check))
        .moves_lanes(moves::extract_slice)
        .pure();

    /// Replaces a box of lanes in the trailing dimensions.
    InsertStridedSlice = "vector.insert_strided_slice" {
        operands { value_to_store: one(ND_VECTOR), dest: one(ND_VECTOR) }
        results { result: one(ND_VECTOR) }
        properties { offsets: required(I64S) as &'static [Attr], strides: required(I64S) as &'static [Attr] }
    } => |op| op
        .format(
            "$value_to_store `,` $dest since-24(`offsets` `=` $offsets `,` `strides` `=` $strides) attr-dict
             `:` type($value_to_store) `into` type($dest)",
        )
        .same_type(&["dest", "result"])
        .with(same_element("value_to_store", "dest"))
        .verify(typed!(InsertStridedSlice::check))
        .moves_lanes(moves::insert_slice)
        .pure();

    /// Gives a run of lanes of a scalable row.
    ScalableExtract = "vector.scalable.extract" {
        operands { source: one(SCALABLE_ROW) }
        results { result: one(ROW) }
        properties { pos: required(I64) as i64 }
    } => |op| op
        .format("$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)")
        .with(same_element("source", "result"))
        .verify(|op| check_run(ScalableExtract::wrap(op).pos(), op.result(0).ty()))
        .pure();

    /// Replaces a run of lanes of a scalable row.
    ScalableInsert = "vector.scalable.insert" {
        operands { value_to_store: one(ROW), dest: one(SCALABLE_ROW) }
        results { result: one(SCALABLE_ROW) }
        properties { pos: required(I64) as i64 }
    } => |op| op
        .format("$value_to_store `,` $dest `[` $pos `]` attr-dict `:` type($value_to_store) `into` type($dest)")
        .same_type(&["dest", "result"])
        .with(same_element("value_to_store", "dest"))
        .verify(|op| check_run(ScalableInsert::wrap(op).pos(), op.operand(0).ty()))
        .pure();
}

pub(super) fn integers(items: &[Attr]) -> SmallVec<[i64; 4]> {
    items.iter().filter_map(|item| item.as_int()).collect()
}

fn check_strides(strides: &[Attr], count: usize) -> Verdict {
    ensure!(strides.len() == count, "expected {count} strides, but got {}", strides.len());
    ensure!(strides.iter().all(|stride| stride.as_int() == Some(1)), "expected every stride to be 1");
    Ok(())
}

/// Checks that `size` lanes from `offset` lie in `whole`, the dimension at `position`.
fn check_span(position: usize, offset: i64, size: i64, whole: Dim) -> Verdict {
    let fits = offset >= 0 && size > 0 && offset.checked_add(size).is_some_and(|end| end <= whole.size);
    ensure!(fits, "cannot fit {size} lanes at offset {offset} in dimension {position}, of size {}", whole.size);
    Ok(())
}

fn check_run(position: i64, run: Type) -> Verdict {
    let length = sizes(run)[0];
    ensure!(position.checked_rem(length) == Some(0), "expected a position that is a multiple of {length}");
    Ok(())
}

impl ExtractStridedSlice<'_> {
    fn check(self) -> Verdict {
        let source = self.source().ty();
        let (offsets, sizes, mut dims) = (integers(self.offsets()), integers(self.sizes()), dims(source));
        ensure!(offsets.len() == sizes.len(), "expected as many sizes as offsets");
        ensure!(offsets.len() <= dims.len(), "has more offsets than the vector has dimensions");
        check_strides(self.strides(), offsets.len())?;
        for (position, ((&offset, &size), dim)) in offsets.iter().zip(&sizes).zip(&mut dims).enumerate() {
            check_span(position, offset, size, *dim)?;
            ensure!(!dim.scalable || size == dim.size, "must take all of the scalable dimension {position}");
            dim.size = size;
        }
        expect_type("the result", self.result().ty(), vector_of(&dims, source.element_or_self()))
    }
}

impl InsertStridedSlice<'_> {
    fn check(self) -> Verdict {
        let (part, whole, offsets) =
            (dims(self.value_to_store().ty()), dims(self.dest().ty()), integers(self.offsets()));
        ensure!(offsets.len() == whole.len(), "expected {} offsets, but got {}", whole.len(), offsets.len());
        check_strides(self.strides(), part.len())?;
        let leading = whole.len().checked_sub(part.len()).ok_or("has a value of higher rank than its destination")?;
        for (position, (&offset, &whole)) in offsets.iter().zip(&whole).enumerate() {
            let part = position.checked_sub(leading).map(|index| part[index]);
            check_span(position, offset, part.map_or(1, |part| part.size), whole)?;
            let agree = part.is_none_or(|part| part == whole || !(part.scalable || whole.scalable));
            ensure!(agree, "must replace all of dimension {position}, which is scalable, with the same size");
        }
        Ok(())
    }
}
