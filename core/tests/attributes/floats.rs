use pretty_assertions::assert_eq;
use tenure_core::ir::{Attr, FloatKind, Type};

use crate::attr;

#[test]
fn every_bit_pattern_survives_printing() {
    let mut random = fastrand::Rng::with_seed(2);
    for &kind in FloatKind::ALL {
        for count in 0..256 {
            let bits = if kind.width() <= 8 { count } else { random.u128(..) } & (u128::MAX >> (128 - kind.width()));
            let value = Attr::float_bits(bits, Type::float(kind));
            assert_eq!(attr(&value.to_string()).as_float_bits(), Some(bits), "{value}");
        }
    }
}

/// Each expected text is what `mlir-opt` 22 prints.
#[test]
fn literals_round_and_print_as_in_mlir() {
    for (literal, wanted) in [
        ("0.1 : f32", "1.000000e-01 : f32"),
        ("0.123456789 : f32", "0.123456791 : f32"),
        ("123456789.0 : f32", "0x4CEB79A3 : f32"),
        ("3.40282347e38 : f32", "3.40282347E+38 : f32"),
        ("0.30000000000000004", "0.30000000000000004 : f64"),
        ("-0.0 : f16", "-0.000000e+00 : f16"),
        ("65520.0 : f16", "0x7C00 : f16"),
        ("0.1 : bf16", "1.000980e-01 : bf16"),
        ("464.0 : f8E4M3FN", "4.480000e+02 : f8E4M3FN"),
        ("465.0 : f8E4M3FN", "0x7F : f8E4M3FN"),
        ("-0.0 : f8E5M2FNUZ", "0.000000e+00 : f8E5M2FNUZ"),
        ("3.0 : f8E8M0FNU", "4.000000e+00 : f8E8M0FNU"),
        ("100.0 : f4E2M1FN", "6.000000e+00 : f4E2M1FN"),
        ("0.1 : f80", "0.100000000000000005551 : f80"),
    ] {
        assert_eq!(attr(literal).to_string(), wanted);
    }
}
