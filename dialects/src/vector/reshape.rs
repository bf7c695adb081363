//! Ops that rearrange or repeat the lanes of vectors.

use smallvec::{SmallVec, smallvec};
use tenure_core::prelude::*;

use super::elements::is_index_or_poison;
use super::moves;
use super::shapes::{Dim, FIXED_VECTOR, ND_VECTOR, dims, row_bits, same_element, sizes, typed, vector_of};

const CAST: &str = "$source attr-dict `:` type($source) `to` type(results)";

ops! {
    /// Repeats a scalar or a vector along new leading dimensions, and along dimensions of size one.
    Broadcast = "vector.broadcast" {
        operands { source: one(ANY) }
        results { vector: one(VECTOR) }
    } => |op| op.format(CAST).with(same_element("source", "vector")).verify(typed!(Broadcast::check)).pure();

    /// Gives the same lanes, in row-major order, another shape.
    ShapeCast = "vector.shape_cast" {
        operands { source: one(VECTOR) }
        results { result: one(VECTOR) }
    } => |op| op
        .format(CAST)
        .with(same_element("source", "result"))
        .verify(typed!(ShapeCast::check))
        .moves_lanes(moves::concatenation)
        .pure();

    /// Reads the bits of each innermost row as lanes of another type.
    BitCast = "vector.bitcast" {
        operands { source: one(VECTOR) }
        results { result: one(VECTOR) }
    } => |op| op.format(CAST).verify(typed!(BitCast::check)).pure();

    /// Reorders dimensions: dimension `i` of the result is dimension `permutation[i]` of the operand.
    Transpose = "vector.transpose" {
        operands { vector: one(VECTOR) }
        results { result: one(VECTOR) }
        properties { permutation: required(DENSE_I64S) as &'static [i64] }
    } => |op| op
        .format("$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)")
        .with(same_element("vector", "result"))
        .verify(typed!(Transpose::check))
        .pure();

    /// Picks entries along the leading dimension of two vectors laid end to end.
    Shuffle = "vector.shuffle" {
        operands { v1: one(FIXED_VECTOR), v2: one(FIXED_VECTOR) }
        results { vector: one(ND_VECTOR) }
        properties { mask: required(DENSE_I64S) as &'static [i64] }
    } => |op| op
        .format("$v1 `,` $v2 $mask attr-dict `:` type($v1) `,` type($v2)")
        .infer_results(|known| Some(smallvec![shuffled(known.ty("v1")?, known.property("mask")?.as_ints()?)?]))
        .with(same_element("v1", "v2"))
        .verify(typed!(Shuffle::check))
        .moves_lanes(moves::shuffle)
        .pure();

    /// Takes lanes from two vectors in turn, along the innermost dimension.
    Interleave = "vector.interleave" {
        operands { lhs: one(VECTOR), rhs: one(VECTOR) }
        results { result: one(ND_VECTOR) }
    } => |op| op
        .format("$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)")
        .same_type(&["lhs", "rhs"])
        .derive_type("result", "lhs", |ty| with_row_size(ty, |size| size.checked_mul(2)))
        .pure();

    /// Parts the even lanes of the innermost dimension from the odd ones.
    Deinterleave = "vector.deinterleave" {
        operands { source: one(ND_VECTOR) }
        results { res1: one(ND_VECTOR), res2: one(ND_VECTOR) }
    } => |op| op
        .format("$source attr-dict `:` type($source) `->` type($res1)")
        .same_type(&["res1", "res2"])
        .derive_type("res1", "source", |ty| with_row_size(ty, |size| (size % 2 == 0).then_some(size / 2)))
        .named_results()
        .pure();
}

/// The vector with its innermost dimension resized. One of rank 0 counts as a row of one lane.
fn with_row_size(ty: Type, resize: fn(i64) -> Option<i64>) -> Option<Type> {
    let mut dims = dims(ty);
    let row = dims.pop().unwrap_or(Dim::fixed(1));
    dims.push(Dim { size: resize(row.size)?, ..row });
    Some(vector_of(&dims, ty.as_vector()?.element))
}

fn shuffled(first: Type, mask: &[i64]) -> Option<Type> {
    let vector = first.as_vector().filter(|_| !mask.is_empty())?;
    let shape: SmallVec<[i64; 4]> =
        [mask.len() as i64].into_iter().chain(vector.shape.iter().copied().skip(1)).collect();
    Some(Type::vector(&shape, vector.element))
}

impl Broadcast<'_> {
    fn check(self) -> Verdict {
        let source = self.source().ty();
        ensure!(source.is_vector() || !source.is_shaped(), "expected a scalar or a vector, but got '{source}'");
        let (from, to) = (dims(source), dims(self.vector().ty()));
        ensure!(from.len() <= to.len(), "has a source of higher rank than its result");
        let fits = from.iter().rev().zip(to.iter().rev()).all(|(from, to)| from == to || *from == Dim::fixed(1));
        ensure!(fits, "can only stretch dimensions of fixed size 1");
        Ok(())
    }
}

impl ShapeCast<'_> {
    fn check(self) -> Verdict {
        let (from, to) = (self.source().ty(), self.result().ty());
        let count = from.element_count().ok_or("has more elements than can be counted")?;
        ensure!(to.element_count() == Some(count), "has different numbers of elements in its source and result");
        let scalable = |ty| dims(ty).iter().filter(|dim| dim.scalable).count();
        ensure!(
            scalable(from) == scalable(to),
            "has different numbers of scalable dimensions in its source and result"
        );
        Ok(())
    }
}

impl BitCast<'_> {
    fn check(self) -> Verdict {
        let (from, to) = (self.source().ty(), self.result().ty());
        let outer = |ty| sizes(ty).split_last().map(|(_, outer)| outer);
        ensure!(outer(from) == outer(to), "may change only the size of the innermost dimension");
        ensure!(row_bits(from) == row_bits(to), "must keep the number of bits in the innermost dimension");
        Ok(())
    }
}

impl Transpose<'_> {
    fn check(self) -> Verdict {
        let (from, order) = (sizes(self.vector().ty()), self.permutation());
        let mut sorted = SmallVec::<[i64; 4]>::from_slice(order);
        sorted.sort_unstable();
        ensure!(sorted.into_iter().eq(0..from.len() as i64), "expected a permutation of {} dimensions", from.len());
        let permuted = order.iter().map(|&dim| &from[dim as usize]);
        ensure!(permuted.eq(sizes(self.result().ty())), "expected the result to have the permuted shape");
        Ok(())
    }
}

impl Shuffle<'_> {
    fn check(self) -> Verdict {
        let (first, second) = (sizes(self.v1().ty()), sizes(self.v2().ty()));
        ensure!(first.get(1..) == second.get(1..), "expected operands that differ only in their leading size");
        let count = first.first().unwrap_or(&1).saturating_add(*second.first().unwrap_or(&1));
        let stray = self.mask().iter().find(|&&index| !is_index_or_poison(index, count));
        stray.map_or(Ok(()), |index| Err(format!("picks entry {index}, but there are only {count}")))
    }
}
