use pretty_assertions::assert_eq;
use tenure_core::ir::{AffineExpr, AffineExprKind, AffineMap, AffineOp, Attr};

use crate::attr;

fn map(results: &str) -> &'static AffineMap {
    attr(&format!("affine_map<(d0, d1)[s0] -> ({results})>")).as_affine_map().unwrap()
}

/// Each expected text is what `mlir-opt` 22 prints.
#[test]
fn expressions_are_rewritten_as_in_mlir() {
    for (written, wanted) in [
        ("2 + s0 + 3", "s0 + 5"),
        ("d1 + d0", "d0 + d1"),
        ("d0 * 3 - d0", "d0 * 2"),
        ("d0 - d1 * 2 - (d0 + s0)", "d0 - d1 * 2 - (d0 + s0)"),
        ("2 * d0 * s0", "(d0 * s0) * 2"),
        ("d0 - (d0 floordiv 4) * 4", "d0 mod 4"),
        ("(d0 * 8 + d1) floordiv 4", "d0 * 2 + d1 floordiv 4"),
        ("(d0 * 8 + d1) mod 4", "d1 mod 4"),
        ("-7 floordiv 2, -7 ceildiv 2, -7 mod 2", "-4, -3, 1"),
        ("1 floordiv 0, 9223372036854775807 + 1", "1 floordiv 0, 9223372036854775807 + 1"),
    ] {
        assert_eq!(map(written).to_string(), format!("(d0, d1)[s0] -> ({wanted})"));
    }
}

/// A random expression, both as written and as the operators rewrite it.
fn random_expr(random: &mut fastrand::Rng, depth: u32, symbolic: bool) -> (AffineExpr, AffineExpr) {
    if depth == 0 {
        let leaf = match random.u32(..if symbolic { 3 } else { 6 }) {
            0 => AffineExpr::symbol(0),
            1 | 2 => AffineExpr::constant(random.i64(-4..9)),
            _ => AffineExpr::dim(random.u32(..2)),
        };
        return (leaf, leaf);
    }
    use AffineOp::*;
    let op = random.choice([Add, Add, Add, Mul, Mul, Mod, FloorDiv, CeilDiv]).unwrap();
    let left = random_expr(random, depth - 1, symbolic);
    let right = if op == Add { random_expr(random, depth - 1, symbolic) } else { random_expr(random, 0, true) };
    (AffineExpr::new(AffineExprKind::Binary(op, left.0, right.0)), AffineExpr::binary(op, left.1, right.1))
}

#[test]
fn rewriting_and_printing_keep_the_value() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut compared = 0;
    for _ in 0..3000 {
        let (written, rewritten) = random_expr(&mut random, 3, false);
        let reread = attr(&Attr::affine_map(AffineMap::new(2, 1, [rewritten])).to_string()).as_affine_map().unwrap();
        let (dims, symbols) = ([random.i64(-20..20), random.i64(-20..20)], [random.i64(1..6)]);
        if let Some(value) = written.evaluate(&dims, &symbols) {
            for same in [rewritten, rewritten.simplified(2, 1), reread.results[0]] {
                assert_eq!(same.evaluate(&dims, &symbols), Some(value), "{written} became {same}");
            }
            compared += 1;
        }
    }
    assert!(compared > 1000);
}

#[test]
fn composition_puts_the_outer_symbols_first() {
    let composed = map("d0 * 2 + s0").compose(map("d1 + s0, d0"));
    assert_eq!(composed.evaluate(&[1, 10], &[100, 1000]).unwrap()[..], [2120]);
}

#[test]
fn permutations_are_recognised_and_inverted() {
    let rotation = AffineMap::projection(3, [1, 2, 0]);
    assert!(rotation.is_permutation() && !rotation.is_identity());
    assert!(rotation.inverse_permutation().unwrap().compose(&rotation).is_identity());
    assert!(!AffineMap::projection(2, [0, 0]).is_projected_permutation(true));
    assert_eq!(AffineMap::projection(2, [1]).inverse_permutation(), None);
}
