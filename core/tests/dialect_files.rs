//! Mistakes in `.dialect` files are reported where they are, and the way that a file is saved doesn't matter.

use pretty_assertions::assert_eq;
use tenure_core::define::Registry;
use tenure_core::text::Source;

fn load(text: &str) -> Result<Registry, String> {
    let mut registry = Registry::new();
    registry.load_dialect(&Source::new("f", text.to_owned())).map_err(|error| error.to_string())?;
    Ok(registry)
}

/// The error for an op with some parts and these further lines, the first of which is line 6.
fn mistake(lines: &str) -> String {
    let parts = "operand a, b: memref\noperand n: index\nresult r: memref";
    load(&format!("dialect d\nop x {{\n{parts}\n{lines}\n}}")).expect_err("the file is wrong")
}

#[test]
fn mistakes_are_located() {
    let cases = [
        ("raeds whole a", "6:1: error: 'raeds' is no clause; did you mean 'reads'?"),
        ("reads a", "6:7: error: expected 'whole', 'part' or 'element'"),
        ("reads whole c", "6:1: error: in the declaration of 'd.x': there is no operand or result called 'c'"),
        ("frees", "6:6: error: expected a name"),
        ("frees a b", "6:9: error: expected the end of the line"),
        ("operand c: memerf", "6:12: error: 'memerf' is no type or kind of type; did you mean 'memref'?"),
        ("operand a: memref", "6:1: error: in the declaration of 'd.x': two parts are called 'a'"),
        ("attribute k: string = 1", "6:23: error: the default is no string attribute"),
        ("format \"$a attr-dict\"", "6:8: error: in the declaration of 'd.x': its format leaves out 'b'"),
    ];
    for (lines, error) in cases {
        assert_eq!(mistake(lines), format!("f:{error}"));
    }
    for (lines, error) in [
        ("enum e: a, b, a", "2:15: error: 'a' repeats a word or a value"),
        ("enum e as i32: a = 1, b = 1", "2:23: error: 'b' repeats a word or a value"),
        ("enum e as i32: a = 4096", "2:16: error: a value may be at most 4095"),
        ("enum e as baer: a", "2:11: error: 'baer' is no form of enum; did you mean 'bare'?"),
        ("enum bool: a", "2:6: error: there already is a kind of attribute called 'bool'"),
        ("enum e: a, b\nop x {\nattribute k: e = no\n}", "4:18: error: 'no' is no case of d.e; there are a, b"),
        (
            "op x {\noperand a: memref\nattribute k: any\nloops (i) -> a[i * k[i]]\n}",
            "5:16: error: expected a number after 'k['",
        ),
    ] {
        assert_eq!(load(&format!("dialect d\n{lines}")).unwrap_err(), format!("f:{error}"));
    }
    assert_eq!(load("op x {}").unwrap_err(), "f:1:1: error: expected 'dialect NAME'");
    assert_eq!(load("dialect builtin").unwrap_err(), "f:1:9: error: there already is a dialect called 'builtin'");
    assert_eq!(load("dialect d\nop x {}\nop d.x {}").unwrap_err(), "f:3:4: error: the op 'd.x' is declared twice");
}

#[test]
fn contradictions_are_refused() {
    let cases = [
        ("pure\nreads whole a", "7:1: error: an op that is 'pure' can't have effects"),
        ("observable\npure", "7:1: error: an op that is 'pure' can't have effects"),
        ("allocates r\nview r of a", "7:1: error: 'view' contradicts or repeats what 'allocates' says about 'r'"),
        ("view r of a\nfrees a", "7:1: error: 'frees' contradicts or repeats what 'view' says about 'a'"),
        ("writes whole a\nmay_write a", "7:1: error: 'may_write' contradicts or repeats what 'writes' says about 'a'"),
        ("inspects a\nreads part a", "7:1: error: 'reads' contradicts or repeats what 'inspects' says about 'a'"),
        ("copies a to b\nfrees a", "7:1: error: 'copies' says all that the op does, so it can't have other effects"),
        ("frees a\ncopies a to b", "7:1: error: 'copies' says all that the op does, so it can't have other effects"),
        ("in_place b over a\nwrites part b", "6:1: error: 'in_place' needs 'b' to be written whole, and not read"),
        ("adds", "6:1: error: in the declaration of 'd.x': a sum has two operands and one result"),
        (
            "successor s\nbranches with a",
            "7:1: error: 'branches' needs one group of 'many' operands for each successor",
        ),
        (
            "operand c: many any\nsuccessor s\nbranches with c on n",
            "8:1: error: in the declaration of 'd.x': a conditional branch has one condition and two successors",
        ),
        (
            "operand c: many any\nsuccessor s, t\nbranches with c, c",
            "8:1: error: 'branches' contradicts or repeats what 'branches' says about 'c'",
        ),
        (
            "operand c: many any\nsuccessor s\nbranches with c\nfrees a",
            "9:1: error: an op with 'branches' can't have effects",
        ),
        ("frees n", "6:1: error: 'n' has the type 'index', which is no buffer"),
        ("frees r", "6:1: error: in the declaration of 'd.x': there is no operand called 'r'"),
        ("allocates a", "6:1: error: in the declaration of 'd.x': there is no result called 'a'"),
    ];
    for (lines, error) in cases {
        assert_eq!(mistake(lines), format!("f:{error}"));
    }
    let sum = "dialect d\nop sum {\noperand a, b: memref\nloops (i, j) a[i, j] -> b[i]\n}";
    assert_eq!(load(sum).unwrap_err(), "f:4:1: error: an output is not indexed by 'j', so that must be 'reduce j'");
}

#[test]
fn an_op_that_is_named_must_fit() {
    let error = |lines: &str| {
        let parts = "operand a: tensor\noperand more: many index\nresult r: any";
        let others = "op into {\noperand a, out: memref\n}\nop scaled {\noperand a, out: memref\nattribute k: i64\n}";
        load(&format!("dialect d\nop x {{\n{parts}\n{lines}\n}}\n{others}")).err().unwrap_or_default()
    };
    assert_eq!(error("bufferizes to d.into with a, new r like a"), "");
    let cases = [
        ("bufferizes to onto with a", "6:15: error: there is no op 'onto', or it names another op and comes later"),
        ("bufferizes to into with a", "6:1: error: 'd.into' takes 2 operands, not 1"),
        ("bufferizes to into with a, a", "6:1: error: 'd.into' must have just the results that get no buffer"),
        (
            "bufferizes to into with more, new r",
            "6:1: error: 'more' may not have as many values as 'a' of 'd.into' takes",
        ),
        ("bufferizes to into with a as r, new r", "6:1: error: the result 'r' can lie in only one buffer"),
        ("bufferizes to into with a, new s", "6:1: error: in the declaration of 'd.x': there is no result called 's'"),
        ("bufferizes to scaled with a, new r", "6:1: error: 'd.scaled' needs the attribute 'k', which this op lacks"),
        ("bufferizes with a", "6:1: error: without 'to', 'bufferizes' must list every operand once, in their order"),
        ("bufferizes with a as r, more", "6:1: error: on buffers the op lacks 'r', so that must be optional"),
        (
            "allocates r freed_by into",
            "6:1: error: 'freed_by' needs a heap buffer, and an op that 'frees' it and needs nothing else",
        ),
    ];
    for (lines, expected) in cases {
        assert_eq!(error(lines), format!("f:{expected}"));
    }
}

#[test]
fn the_way_a_file_is_saved_does_not_matter() {
    let clean = "dialect d\n\n/// Frees.\nop x {\n  operand a: memref\n  attribute k: i64 = 2\n  format \"$a attr-dict\n `:` type($a)\"\n}\n";
    let saved = format!("\u{feff}\n{}\n\n", clean.replace("  ", "\t")).replace('\n', " \r\n");
    for text in [clean, &saved] {
        let def = load(text).unwrap().op("d.x").unwrap();
        assert_eq!((def.summary(), def.operands()[0].name), ("Frees.", "a"));
        assert_eq!(def.properties()[0].default_value().and_then(|value| value.as_int()), Some(2));
    }
}

#[test]
fn a_type_may_have_spaces_and_nested_brackets() {
    let ty = "memref<4xvector<2xf32>, affine_map<(d0) -> (d0 * 2)>, 1>";
    let def = load(&format!("dialect d\nop x {{ operand a: {ty} }} // <a>")).unwrap().op("d.x").unwrap();
    assert_eq!(def.operands()[0].rule.only().unwrap().to_string(), ty);
}

#[test]
fn a_huge_op_is_refused() {
    let names: String = (0..10_000).map(|number| format!("a{number}, ")).collect();
    for lines in [format!("operand {names}z: any"), format!("operand c: {}", "<".repeat(100_000))] {
        assert_eq!(mistake(&lines), "f:2:4: error: the declaration of an op may have at most 16 KiB");
    }
}
