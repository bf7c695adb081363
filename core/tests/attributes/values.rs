use pretty_assertions::assert_eq;
use tenure_core::ir::{Attr, DYNAMIC, Ident, Type};

use crate::{attr, ty};

#[test]
fn constant_handles_are_those_of_their_text() {
    let types =
        [Type::INDEX, Type::I1, Type::I8, Type::I16, Type::I32, Type::I64, Type::F16, Type::BF16, Type::F32, Type::F64];
    assert_eq!(format!("{types:?} {}", Type::NONE), "[index, i1, i8, i16, i32, i64, f16, bf16, f32, f64] none");
    assert_eq!(
        format!("{:?}", [Attr::UNIT, Attr::TRUE, Attr::FALSE, Attr::EMPTY_DICTIONARY]),
        "[unit, true, false, {}]"
    );
}

#[test]
fn threads_agree_on_handles() {
    let intern = || Vec::from_iter((0..2000).map(|number| Ident::new(&format!("shared {number}"))));
    let results =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(intern)).map(|thread| thread.join().unwrap()));
    assert!(results.iter().all(|idents| *idents == results[0]));
    assert_eq!(results[0][1999].as_str(), "shared 1999");
}

#[test]
fn sizes_include_padding_and_never_overflow() {
    for (text, bytes) in [
        ("memref<3x5xf32>", Some(60)),
        ("memref<9xi1>", Some(9)),
        ("memref<2xi24>", Some(8)),
        ("memref<2xf80>", Some(32)),
        ("memref<2xcomplex<f64>>", Some(32)),
        ("memref<2xvector<2x3xf32>>", Some(64)),
        ("memref<4611686018427387904x4x0xi8>", Some(0)),
        ("memref<4611686018427387904x4xi8>", None),
        ("memref<4611686018427387904xi16>", None),
        ("memref<?x0xf32>", None),
        ("memref<2xvector<[4]xf32>>", None),
        ("memref<2x!a.b>", None),
    ] {
        assert_eq!(ty(text).byte_size(), bytes, "{text}");
    }
}

#[test]
fn strides_come_from_any_layout() {
    for (text, wanted) in [
        ("memref<2x?x3x4xf32>", Some((vec![DYNAMIC, 12, 4, 1], 0))),
        ("memref<2xf32, strided<[-3], offset: ?>>", Some((vec![-3], DYNAMIC))),
        ("memref<2x2xf32, affine_map<(i, j)[s] -> ((i + 1) * 8 + j * s)>>", Some((vec![8, DYNAMIC], 8))),
        ("memref<2xf32, affine_map<(i) -> (i floordiv 2)>>", None),
        ("memref<2x2xf32, affine_map<(i, j) -> (j, i)>>", None),
    ] {
        let found = ty(text).as_memref().unwrap().strides_and_offset();
        assert_eq!(found.map(|(strides, offset)| (strides.to_vec(), offset)), wanted, "{text}");
    }
}

#[test]
fn elements_are_decoded_on_demand() {
    let values = Vec::from_iter(-100..100);
    let dense = attr(&format!("dense<{values:?}> : tensor<200xi16>")).as_dense().unwrap();
    assert_eq!(Vec::from_iter(dense.iter().filter_map(Attr::as_int)), values);
    let half = Attr::float(0.5, Type::F16);
    assert_eq!(Attr::splat(ty("vector<4xf16>"), half), attr("dense<[0.5, 0.5, 0.5, 0.5]> : vector<4xf16>"));
    assert_eq!(attr("dense<0.5> : vector<4xf16>").as_splat(), Some(half));
}
