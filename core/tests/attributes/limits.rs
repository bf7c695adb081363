use tenure_core::text::MAX_NESTING;

use crate::{attr, error};

fn nest(open: &str, inner: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inner, &close.repeat(depth)].concat()
}

#[test]
fn nesting_works_up_to_the_limit_and_is_refused_past_it() {
    let shapes: [fn(usize) -> String; 6] = [
        |depth| nest("tuple<", "i1", ">", depth),
        |depth| nest("(", "i1", ") -> i1", depth),
        |depth| nest("[", "1", "]", depth),
        |depth| nest("{a = ", "true", "}", depth),
        |depth| format!("loc({})", nest("\"a\"(", "\"b\"", ")", depth)),
        |depth| format!("affine_map<(d0) -> ({} mod 2)>", nest("(", "d0", " floordiv 2)", depth)),
    ];
    for shape in shapes {
        assert!(attr(&shape(MAX_NESTING)).to_string() == shape(MAX_NESTING));
        assert!(error(&shape(MAX_NESTING + 1)).ends_with("nested more than 2048 levels deep"));
    }
}

#[test]
fn a_long_flat_expression_is_not_nesting() {
    let text = format!("affine_map<(d0, d1) -> (d0{})>", " + d1 + d0".repeat(10_000));
    assert!(attr(&text).to_string() == text);
    assert_eq!(attr(&text).as_affine_map().unwrap().results[0].evaluate(&[1, 2], &[]), Some(30_001));
}

#[test]
fn a_huge_splat_holds_one_element() {
    let text = "dense<1> : tensor<9223372036854775807x9223372036854775807xi64>";
    assert_eq!(attr(text).to_string(), text);
    assert!(error(r#"dense<"0x0102"> : tensor<4611686018427387904x4xi8>"#).contains("hex data size"));
    assert!(error(r#"dense<"0x"> : tensor<4611686018427387904x4xi8>"#).contains("hex data size"));
}

#[test]
fn short_text_cannot_ask_for_huge_memory() {
    assert!(error(&format!("dense<{:?}> : tensor<1000xi16777215>", [0; 1000])).contains("too large"));
    let doubling: String = (1..100).map(|level| format!("#a{level} = [#a{0}, #a{0}]\n", level - 1)).collect();
    assert!(error(&format!("#a0 = 1\n{doubling}#a99")).contains("expands to more than"));
}

/// Reading each level twice would not end.
#[test]
fn a_mistake_deep_in_opaque_text_is_reported() {
    let (open, close) = ("!a.t<dense_resource<r> : tensor<".repeat(100), ">>".repeat(100));
    assert!(error(&format!("{open}0x*i8{close}")).contains("expected non-function type"));
    let own = "#a.b<dense_resource<r>, distinct[x]>";
    assert_eq!(attr(own).to_string(), own);
}
