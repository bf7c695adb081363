//! The three transforms around the batched product in a Winograd convolution F(m, r).
//!
//! A tile of `m` outputs takes `m + r - 1` inputs. A side whose tiles have size one is not transformed.

use tenure_core::prelude::*;

use super::shape_of;
use super::verify::{self, describe};
use crate::common::shapes::{may_all_be_equal, verify_same_element};

const VARIANTS: [(i64, i64); 3] = [(2, 3), (4, 3), (2, 5)];
const FMR: AttrRule = AttrRule::of("Winograd variant", AttrSyntax::Keyword(Type::I32, &["F_2_3", "F_4_3", "F_2_5"]));
const RANK_4: TypeRule = TypeRule::new("4D tensor of any type values", |ty| ty.is_tensor() && ty.rank() == Some(4));
const RANK_6: TypeRule = TypeRule::new("6D tensor of any type values", |ty| ty.is_tensor() && ty.rank() == Some(6));

ops! {
    /// Transforms a filter of shape (F, H, W, C).
    WinogradFilterTransform = "linalg.winograd_filter_transform" {
        operands { input: one(RANK_4), output: one(RANK_4) }
        results { transformed: one(RANK_4) }
        properties { fmr: required(FMR) }
    } => |op| transform(op, filter_shape);

    /// Cuts an image of shape (N, H, W, C) into tiles, and transforms each.
    WinogradInputTransform = "linalg.winograd_input_transform" {
        operands { input: one(RANK_4), output: one(RANK_6) }
        results { transformed: one(RANK_6) }
        properties { fmr: required(FMR) }
    } => |op| transform(op, tiles_shape);

    /// Transforms tiles back, and joins them into an image of shape (N, H, W, F).
    WinogradOutputTransform = "linalg.winograd_output_transform" {
        operands { input: one(RANK_6), output: one(RANK_4) }
        results { transformed: one(RANK_4) }
        properties { fmr: required(FMR) }
    } => |op| transform(op, image_shape);
}

/// The shape that the output should have, from those of the input and the output, `m` and `r`.
type ExpectedShape = fn(&[i64], &[i64], i64, i64) -> Result<Vec<i64>, String>;

fn transform(op: Declaration, expected: ExpectedShape) -> Declaration {
    op.format(
        "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)` \
         `outs` `(` $output `:` type($output) `)` `->` type($transformed)",
    )
    .verify(verify::destinations)
    .verify(move |op| {
        let (input, output) = (op.operand(0).ty(), op.operand(1).ty());
        verify_same_element(input, output)?;
        let (m, r) = VARIANTS[op.property("fmr").and_then(Attr::as_int).unwrap_or_default() as usize];
        let expected = expected(shape_of(input), shape_of(output), m, r)?;
        ensure!(may_all_be_equal(&expected, shape_of(output)), "expected an output of shape {}", describe(&expected));
        Ok(())
    })
    .pure()
}

fn filter_shape(filter: &[i64], _: &[i64], m: i64, r: i64) -> Result<Vec<i64>, String> {
    let sides = [filter[1], filter[2]];
    let fits = sides.contains(&r) && sides.iter().all(|&side| side == r || side == 1);
    ensure!(fits, "expected a filter of {r}x{r}, {r}x1 or 1x{r}");
    let [height, width] = sides.map(|side| if side == r { m + r - 1 } else { 1 });
    Ok(vec![height, width, filter[3], filter[0]])
}

fn tiles_shape(image: &[i64], tiles: &[i64], m: i64, r: i64) -> Result<Vec<i64>, String> {
    let [height, width] = [0, 1].map(|side| match (image[1 + side], tiles[side]) {
        (DYNAMIC, _) => (m + r - 1, DYNAMIC),
        (size, 1) => (1, size),
        (size, _) => (m + r - 1, (size - (r - 1)) / m),
    });
    Ok(vec![height.0, width.0, height.1, width.1, image[0], image[3]])
}

fn image_shape(tiles: &[i64], _: &[i64], m: i64, r: i64) -> Result<Vec<i64>, String> {
    let size = |side: usize| match (tiles[side], tiles[2 + side]) {
        (DYNAMIC, _) | (_, DYNAMIC) => Ok(DYNAMIC),
        (1, count) => Ok(count),
        (tile, count) if tile == m + r - 1 => count.checked_mul(m).ok_or_else(|| "has too many tiles".to_owned()),
        (tile, _) => Err(format!("expected tiles of size 1 or {}, but got {tile}", m + r - 1)),
    };
    Ok(vec![tiles[4], size(0)?, size(1)?, tiles[5]])
}
