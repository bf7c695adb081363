//! How `opt-tool` takes files that a lit file can't hold.

use std::fs;
use std::process::Command;

const PROGRAM: &str = "// A comment\nfunc.func @f(%x: f32) -> f32 {\n  return %x : f32\n}\n";

/// Rewrites a file in place. Gives its new contents, or the error after checking that the file is as it was.
fn rewrite(text: &[u8], flags: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input.mlir");
    fs::write(&file, text).unwrap();
    let run =
        Command::new(env!("CARGO_BIN_EXE_opt-tool")).arg(&file).arg("-o").arg(&file).args(flags).output().unwrap();
    if run.status.success() {
        return Ok(fs::read_to_string(&file).unwrap());
    }
    assert!(matches!(run.status.code(), Some(1 | 2)), "{run:?}");
    assert!(fs::read(&file).unwrap() == text);
    Err(String::from_utf8_lossy(&run.stderr).into_owned())
}

fn nested_functions(count: usize, depth: usize) -> String {
    let (open, close) = ("scf.if %c {\n".repeat(depth), "}\n".repeat(depth));
    let body = format!("%a = memref.alloc() : memref<f32>\n{open}func.call @use(%a) : (memref<f32>) -> ()\n{close}");
    let function = |index| format!("func.func @f{index}(%c: i1) {{\n{body}return\n}}\n");
    (0..count).map(function).collect::<String>() + "func.func private @use(memref<f32>)\n"
}

#[test]
fn files_from_other_systems_read_like_clean_ones() {
    let clean = rewrite(PROGRAM.as_bytes(), &[]).unwrap();
    for variant in [
        PROGRAM.replace('\n', "\r\n").into_bytes(),
        PROGRAM.replace(' ', "\t").into_bytes(),
        format!("\u{feff}{PROGRAM}").into_bytes(),
        [b"// Caf\xE9\n", PROGRAM.as_bytes()].concat(),
    ] {
        assert_eq!(rewrite(&variant, &[]).as_ref(), Ok(&clean));
    }
}

#[test]
fn truncated_bytecode_is_an_error() {
    let error = rewrite(b"ML\xEFR\x0DMLIR22.1.8\0", &[]).unwrap_err();
    assert!(error.contains("cannot read the bytecode at byte 16: section 0 is missing"), "{error}");
}

#[test]
fn misspelt_passes_and_options_get_a_suggestion() {
    for (flag, meant) in [
        ("--canonicalise", "canonicalize"),
        ("--pass-pipeline=builtin.module(canonicalise)", "canonicalize"),
        ("--mlir-verson=22", "mlir-version"),
        ("--optimize-memory=budgit=1", "did you mean 'budget'"),
    ] {
        let error = rewrite(PROGRAM.as_bytes(), &[flag]).unwrap_err();
        assert!(error.contains(meant), "{error}");
    }
}

#[test]
fn deep_regions_work_on_worker_threads() {
    let printed = rewrite(nested_functions(4, 2000).as_bytes(), &["--canonicalize", "--optimize-memory"]).unwrap();
    assert_eq!(printed.matches("call @use").count(), 4);
}

#[test]
fn regions_past_the_limit_are_refused() {
    let error = rewrite(nested_functions(1, 2049).as_bytes(), &[]).unwrap_err();
    assert!(error.contains("nested more than 2048 levels deep"), "{error}");
}

#[test]
fn sizes_that_overflow_are_kept_as_they_are() {
    let ty = "memref<4611686018427387904x8xf32>";
    let text = format!("func.func @f() -> {ty} {{\n%a = memref.alloc() : {ty}\nreturn %a : {ty}\n}}\n");
    assert_eq!(rewrite(text.as_bytes(), &["--optimize-memory"]).unwrap(), rewrite(text.as_bytes(), &[]).unwrap());
}

#[cfg(unix)]
#[test]
fn a_log_that_a_standard_stream_goes_to_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (input, log) = (folder.path().join("input.mlir"), folder.path().join("log"));
    fs::write(&input, PROGRAM).unwrap();
    fs::write(&log, "earlier\n").unwrap();
    let stream = || fs::File::options().append(true).open(&log).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_opt-tool"));
    command.arg(&input).args(["-o", "/dev/stdout", "--memory-report=/dev/stderr"]).stdout(stream()).stderr(stream());
    assert!(command.status().unwrap().success());
    let logged = fs::read_to_string(&log).unwrap();
    assert!(logged.starts_with("earlier\n@f: peak") && logged.contains("func.func @f"), "{logged}");
}
