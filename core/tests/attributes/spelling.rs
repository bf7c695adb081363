//! Each expected text is what `mlir-opt` 22 prints.

use pretty_assertions::assert_eq;
use tenure_core::text::{NoDialects, Parser, Source, render};

use crate::{attr, error};

const CANONICAL: &str = r#"
[unit, true, 1, 2.000000e+00, 3 : index, 255 : ui8, -1 : si1, 0 : i0, 0x7FF0000000000000 : f64]
[18446744073709551615 : ui64, -170141183460469231731687303715884105728 : i128, 18446744073709551616 : ui65]
{a = 1 : i64, b, "c d" = [@a::@"b c"], e = "\0A\FF\22\\\F4\8F\BF\BF" : i32}
[array<i64>, array<i1: true, false>, array<ui8: 255>, array<f32: 1.500000e+00>, array<i128: -2>]
dense<[[[1], [2]], [[3], [-4]]]> : tensor<2x2x1xi8>
dense<[(1,2), (3,-4)]> : tensor<2xcomplex<i8>>
dense<["a", "b"]> : tensor<2x!a.b>
dense<> : tensor<2x0xi32>
sparse<[[0, 1], [1, 1]], [1, 2]> : tensor<2x2xi32>
[sparse<> : tensor<2xi32>, dense_resource<"a b"> : tensor<2xi32>]
affine_set<(d0)[s0] : (d0 - s0 == 0, -d0 + 3 >= 0)>
memref<0x?xvector<[4]x2xf16>, strided<[?, -1], offset: ?>, 1>
[memref<*xi8, "shared">, tensor<*xcomplex<f32>>, tensor<2xui4, 1 : i64>, tuple<none, tuple<>>]
(i32, () -> ()) -> (() -> i32)
loc(fused<"m">["a":1:2 to 3:4, "a":1:2 to :7, callsite("f"("g":1:1) at unknown)])
[distinct[0]<1 : i64>, distinct[1]<>, distinct[0]<1 : i64>]
[#a.b<[1, "x>"], (i) -> {j}> : i32, !a<"b">, #a<b c>, #a.b]
"#;

#[test]
fn canonical_text_comes_back_unchanged() {
    for line in CANONICAL.trim().lines() {
        assert_eq!(attr(line).to_string(), line);
    }
}

#[test]
fn other_spellings_give_the_same_handle() {
    for (other, canonical) in [
        ("255 : i8", "-1 : i8"),
        ("0x10", "16 : i64"),
        ("1 : i1", "true"),
        ("{b, a = unit}", "{a, b}"),
        (r#""\n\t\"é""#, r#""\0A\09\22\C3\A9""#),
        ("array<i8: 255>", "array<i8: -1>"),
        ("dense<[7, 7]> : tensor<2xi3>", "dense<-1> : tensor<2xi3>"),
        (r#"dense<"0x0a000B00"> : tensor<2xi16>"#, "dense<[10, 11]> : tensor<2xi16>"),
        (r#"dense<"0x05"> : tensor<3xi1>"#, "dense<[true, false, true]> : tensor<3xi1>"),
        (r#"dense<"0xFF"> : tensor<30xi1>"#, "dense<true> : tensor<30xi1>"),
        ("memref< 2 x ? x f32, affine_map<(i, j) -> (i, j)>, 0 >", "memref<2x?xf32>"),
        ("strided<[1], offset: 0>", "strided<[1]>"),
        ("affine_set<(i) : ()>", "affine_set<(d0) : (0 == 0)>"),
        (r#"loc(fused[unknown, fused["a", "b"], "a"])"#, r#"loc(fused["a", "b"])"#),
        ("!a<b<c>>", "!a.b<c>"),
    ] {
        assert_eq!(attr(other), attr(canonical));
        assert_eq!(attr(other).to_string(), canonical);
    }
}

#[test]
fn more_than_a_hundred_elements_print_in_hexadecimal() {
    let list =
        |count: usize, ty| format!("dense<{:?}> : tensor<{count}x{ty}>", Vec::from_iter((0..count).map(|i| i % 2)));
    assert_eq!(attr(&list(100, "i8")).to_string(), list(100, "i8"));
    for (ty, digits) in [("i8", "0001".repeat(52)), ("i1", "AA".repeat(13))] {
        let hex = format!("dense<\"0x{digits}\"> : tensor<104x{ty}>");
        assert_eq!(attr(&list(104, ty)).to_string(), hex);
        assert_eq!(attr(&list(104, ty)), attr(&hex));
    }
}

#[test]
fn bad_text_gets_a_located_error() {
    for (text, wanted) in [
        ("256 : i8", "1:1: error: integer constant out of range"),
        ("128 : si8", "1:1: error: integer constant out of range"),
        ("-129 : i8", "1:2: error: integer constant out of range"),
        ("-1 : ui8", "1:2: error: negative integer literal"),
        ("1 : f32", "1:1: error: unexpected decimal integer literal"),
        ("0x10000 : f16", "1:1: error: hexadecimal float constant out of range"),
        ("{a, b, a}", "1:8: error: duplicate key 'a'"),
        ("\"a\\q\"", "1:3: error: unknown escape"),
        ("[1 // one\n\n2]", "1:3: error: expected ',' or ']'"),
        ("dense<[1, [2]]> : tensor<2xi8>", "1:11: error: tensor literal is invalid"),
        ("dense<[1]> : tensor<2xi8>", "1:1: error: inferred shape"),
        ("dense<\"0x010203\"> : tensor<2xi8>", "1:1: error: elements hex data size"),
        ("dense<\"0x0G\"> : tensor<1xi8>", "1:7: error: expected string containing hex digits"),
        ("sparse<[[2]], [1]> : tensor<2xi8>", "1:1: error: sparse index #0"),
        ("memref<2xf32, strided<[1, 1]>>", "1:15: error: expected the number of strides"),
        ("vector<0xf32>", "1:8: error: vector types must have positive"),
        ("tensor<9223372036854775808xf32>", "1:8: error: invalid dimension"),
        ("affine_map<(i, j) -> (i * j)>", "1:25: error: non-affine expression"),
        ("[distinct[0]<1>, distinct[0]<2>]", "1:18: error: referenced attribute does not match"),
        ("#a.b<(>", "1:7: error: unbalanced '>'"),
        ("#missing", "1:1: error: undefined symbol alias id 'missing'"),
    ] {
        assert!(error(text).starts_with(&format!("input:{wanted}")), "{text} gave {}", error(text));
    }
}

#[test]
fn a_byte_order_mark_crlf_and_latin1_comments_change_nothing() {
    let source = Source::new("input", &b"\xEF\xBB\xBF[ // caf\xE9\r\n\ti32,\r\n\tf32] oops\r\n"[..]);
    let mut parser = Parser::new(&source, &NoDialects);
    assert_eq!(parser.location().to_string(), r#"loc("input":1:1)"#);
    assert_eq!(parser.attr().unwrap(), attr("[i32, f32]"));
    assert_eq!(render(&parser.error("no"), &source), "input:3:7: error: no\n        f32] oops\n             ^\n");
    assert_eq!(parser.location_at(3).to_string(), r#"loc("input":1:1)"#);
}

/// Whatever one changed byte does, reading never panics, and what is accepted survives printing.
#[test]
fn mutated_text_is_refused_or_survives_printing() {
    let mut random = fastrand::Rng::with_seed(1);
    let alphabet = CANONICAL.as_bytes();
    let mut accepted = 0;
    for line in CANONICAL.trim().lines().cycle().take(10_000) {
        let mut text = line.as_bytes().to_vec();
        let place = random.usize(..text.len());
        text.splice(place..place + random.usize(..2), random.bool().then(|| alphabet[random.usize(..alphabet.len())]));
        if let Ok(value) = crate::read_with(str::from_utf8(&text).unwrap(), &NoDialects) {
            assert_eq!(attr(&value.to_string()).to_string(), value.to_string());
            accepted += 1;
        }
    }
    assert!(accepted > 1000);
}

#[test]
fn a_name_that_ends_in_a_dash_reads_back() {
    for (text, wanted) in [("!a.b-", "!a.b-"), ("#a.b-c", "#a<b-c>"), ("#a.b-<c>", "#a<b-<c>>")] {
        assert_eq!(attr(text).to_string(), wanted);
        assert_eq!(attr(wanted), attr(text));
    }
}
