//! Files that are large enough to be read and printed on several threads come out as they do on one.

use std::fs;
use std::process::Command;

const FUNCTIONS: usize = 1500;

/// Runs `opt-tool` with and without threads. Gives the output or the errors, on which both must agree.
fn run(text: &str) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let [threaded, serial] = [None, Some("--mlir-disable-threading")].map(|flag| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opt-tool"));
        command.args(["--allow-unregistered-dialect", "--mlir-print-debuginfo"]).args(flag);
        command.arg(file.path()).env("RAYON_NUM_THREADS", "3").output().unwrap()
    });
    assert!(threaded == serial, "{}", String::from_utf8_lossy(&threaded.stderr));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if serial.status.success() { Ok(text(serial.stdout)) } else { Err(text(serial.stderr)) }
}

/// Functions of ten lines, of which the second is `line`.
fn functions(line: impl Fn(usize) -> String) -> String {
    let sums: String = (0..6).map(|index| format!("  %sum{index} = arith.addf %x, %x : f32\n")).collect();
    let function = |index| format!("func.func @f{index}(%x: f32) {{\n{}\n{sums}  return\n}}\n", line(index));
    (0..FUNCTIONS).map(function).collect()
}

/// Functions that have `line` at these places, and nothing in the others.
fn functions_with(places: &[usize], line: &str) -> String {
    functions(|index| if places.contains(&index) { line } else { "" }.to_owned())
}

#[test]
fn locations_are_those_of_the_text() {
    let plain = functions_with(&[], "");
    assert!(run(&plain).unwrap().contains(":14999:3)"));
    let indented = format!("module {{\n{}}}\n", plain.lines().map(|line| format!("\t{line}\r\n")).collect::<String>());
    assert!(run(&indented).unwrap().contains(":15000:4)"));
}

#[test]
fn the_first_error_is_reported() {
    for (line, message) in [
        ("%y = arith.addf %x, %z : f32", ":7002:21: error: use of undeclared SSA value name '%z'"),
        ("arith.nothing", ":7002:1: error: custom op 'arith.nothing' is unknown"),
        (r#""a.b"() : () -> () loc(#nowhere)"#, ":7002:24: error: operation location alias was never defined"),
    ] {
        let error = run(&functions_with(&[700, 1400], line)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn distinct_attributes_and_resources_keep_their_identity_and_order() {
    let line = |index| {
        let (id, blob) = (FUNCTIONS - index / 2, 1 - index / 1000);
        format!(r#""a.b"() {{a = distinct[{id}]<>, b = dense_resource<r{blob}> : tensor<1xi8>}} : () -> ()"#)
    };
    let resources = r#"{-# dialect_resources: {builtin: {r0: "0x0100000001", r1: "0x0100000002"}} #-}"#;
    let printed = run(&(functions(line) + resources)).unwrap();
    assert_eq!(printed.matches("distinct[749]<>").count(), 2);
    assert!(printed.find("r1: ").unwrap() < printed.find("r0: ").unwrap());
}

#[test]
fn aliases_count_from_where_they_are_defined() {
    let between = functions_with(&[1400], r#""a.b"() {a = #a.c<#late>} : () -> ()"#);
    let printed = run(&between.replace("func.func @f900(", "#late = 4242\nfunc.func @f900(")).unwrap();
    assert!(printed.contains("4242"));

    let trailing: String = (0..FUNCTIONS).map(|index| format!("#loc{index} = loc(\"a.c\":{index}:7)\n")).collect();
    for first in [0, 700] {
        let line =
            |index| if index < first { String::new() } else { format!(r#""a.b"() : () -> () loc(#loc{index})"#) };
        assert_eq!(run(&(functions(line) + &trailing)).unwrap().matches("\"a.c\":").count(), FUNCTIONS - first);
    }
}

#[test]
fn lines_that_only_look_like_the_next_function_are_no_trouble() {
    let nested = functions_with(&[500, 1000], "builtin.module {\nfunc.func private @inner()\n}");
    assert_eq!(run(&nested).unwrap().matches("      func.func private @inner").count(), 2);
    let commented =
        functions_with(&[], "").replace("func.func @f900(", "// func.func private @gone()\nfunc.func @f900(");
    assert!(!run(&commented).unwrap().contains("@gone"));
}

#[test]
fn one_op_of_the_newer_release_decides_how_all_are_printed() {
    let with =
        |line| format!("%m = memref.alloc() : memref<4xf32>\n{line} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)");
    let text = functions(|index| match index {
        0 => with("linalg.exp"),
        1400 => with("linalg.elementwise <exp>"),
        _ => String::new(),
    });
    assert_eq!(run(&text).unwrap().matches("linalg.elementwise <exp>").count(), 2);
}

const ALIASES: usize = 12_000;

/// A long run of definitions, `#a0` and on, and an op for each that uses it.
fn aliases(value: impl Fn(usize) -> String) -> String {
    let definitions = (0..ALIASES).map(|index| format!("#a{index} = {}\n", value(index)));
    definitions.chain((0..ALIASES).map(|index| format!("\"a.b\"() {{a = #a{index}}} : () -> ()\n"))).collect()
}

#[test]
fn a_definition_sees_those_just_before_it_and_none_after() {
    let printed = run(&aliases(|index| match index % 100 {
        50 => format!("#a.near<#a{}>", index - 1),
        60 => format!("#a.later<#a{}>", index + 1),
        70 => format!("[\n#a{},\n#a0]", index - 2),
        _ => format!("\"text {index}\""),
    }))
    .unwrap();
    for wanted in ["#a.near<\"text 9049\">", "#a.later<#a9061>", "[\"text 9068\", \"text 0\"]"] {
        assert!(printed.contains(wanted), "{wanted}");
    }
}

#[test]
fn distinct_attributes_in_definitions_keep_their_identity() {
    let printed = run(&aliases(|index| format!("[{index}, distinct[{}]<>]", index / 50 % 150))).unwrap();
    assert_eq!(printed.matches("distinct[149]<>").count(), 50);
    assert_eq!(printed.matches("distinct[89]<>").count(), 100);
}
