//! The report's text fits one screen, whatever the input.

use std::fs;
use std::process::Command;

fn summary(input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input.mlir"), input).unwrap();
    let flags = ["input.mlir", "--optimize-memory", "--memory-report=-", "-o", "output.mlir"];
    let output = Command::new(env!("CARGO_BIN_EXE_opt-tool")).current_dir(&folder).args(flags).output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{text}");
    assert!(text.lines().count() <= 30 && text.lines().all(|line| line.chars().count() <= 120), "{text}");
    text
}

#[test]
fn a_model_opens_with_its_gain() {
    let text = summary(include_str!("../../examples/resnet18.mlir"));
    let first = text.lines().next().unwrap();
    assert!(first.starts_with("@main: peak 26.19 MiB before, ") && first.ends_with("x lower"), "{text}");
}

#[test]
fn long_names_and_many_buffers_fit() {
    let function = |number: usize| {
        let (name, ty) = ("long".repeat(40), format!("memref<{}xf32>", vec!["2"; 12 + number % 8].join("x1x1x1x")));
        let buffer = |at| format!("%a{at} = memref.alloc() : {ty}\n\"test.{name}{at}\"(%a{at}) : ({ty}) -> ()\n");
        format!("func.func @{name}{number}() {{\n{}return\n}}\n", (0..40).map(buffer).collect::<String>())
    };
    let text = summary(&(0..50).map(function).collect::<String>());
    assert!(text.contains("more buffers") && text.contains("and 44 more functions"), "{text}");
}

#[test]
fn an_empty_module_says_so() {
    assert_eq!(summary("module {}"), "the input has no function with a body\n");
}
