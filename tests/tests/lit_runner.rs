//! What a lit file cannot show: that the runner fails when it should, and says why.

use std::fs;
use std::time::Duration;

use pretty_assertions::assert_eq;
use tenure_tests::filecheck::{self, Options, Source};
use tenure_tests::lit::{Error, Suite};

/// Runs a file whose folder has a name that a shell would take apart.
fn run(text: &str, configure: impl FnOnce(Suite) -> Suite) -> Result<(), Error> {
    let folder = tempfile::Builder::new().prefix("it's & %s ").tempdir().unwrap();
    let path = folder.path().join("case.test");
    fs::write(&path, text).unwrap();
    configure(Suite::new(folder.path())).run_file(&path)
}

#[track_caller]
fn assert_fails(outcome: Result<(), Error>, expected: &str) {
    let message = outcome.expect_err(expected).to_string();
    assert!(message.contains(expected), "expected '{expected}' in:\n{message}");
}

#[test]
fn files_that_must_not_pass() {
    for (text, expected) in [
        ("CHECK: a", "case.test:1: error: the file has no RUN line"),
        ("RUN: echo a | FileCheck %s", "has no 'CHECK:' directive"),
        ("RUN: echo a | not FileCheck %s", "has no 'CHECK:' directive"),
        ("RUN: echo a | FileCheck %s --vv\nCHECK: a", "unsupported option '--vv'"),
        ("RUN: echo a\n\nRUN: echo a | FileCheck %s\nCHECK: b", "case.test:3: error: this RUN line failed"),
        ("RUN: not echo a", "unexpected exit status 0"),
        ("RUN: echo a | count 2 | count 0", "expected 2 lines, found 1"),
        ("RUN: count 1 && echo a", "expected 1 lines, found 0"),
        ("RUN: echo a > a && echo b > b && diff a b", "differ from line 1\n-a\n+b"),
        ("RUN: not diff absent %s", "diff: absent: "),
        ("RUN: rm absent", "rm: absent: "),
        ("RUN: count 0 < absent", "absent: "),
        ("RUN: diff -w %s %s", "unsupported option '-w'"),
        ("RUN: not opt-tol %s", "unknown command 'opt-tol'"),
        ("RUN: not", "'not' needs a command"),
        ("RUN:", "a command is missing"),
        ("RUN: echo a |", "a command is missing"),
        ("RUN: echo a >", "expected a file after '>'"),
        ("RUN: echo a || echo b", "'||' is not supported"),
        ("RUN: echo a; echo b", "';' is not supported"),
        ("RUN: echo 'a", "a ' is not closed"),
        ("RUN: echo a \\", "ends with '\\'"),
        ("RUN: echo %{name}", "is not supported"),
        ("RUN: echo a\nXFAIL: *", "case.test:2: error: lit's keyword 'XFAIL:'"),
    ] {
        assert_fails(run(text, |suite| suite), expected);
    }
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let text = "\u{feff}// RUN: echo a \\\r\n// RUN: b | FileCheck %s\r\n// CHECK: a b{{$}}\r\n";
    run(text, |suite| suite).unwrap();
    assert_fails(run(&text.replace("echo a", "echo c"), |suite| suite), "no match");
}

#[test]
fn tools_and_substitutions_are_the_callers() {
    let configure = |suite: Suite| {
        suite.tool("match", [env!("CARGO_BIN_EXE_test-driver"), "FileCheck"]).substitution("text", "a | b")
    };
    run("RUN: echo %text | match %s\nRUN: echo c | not match %s\nCHECK: a | b", configure).unwrap();
    assert_fails(run("RUN: echo c | match %s\nCHECK: a", configure), "no match in the input");
}

#[cfg(unix)]
#[test]
fn a_crash_or_a_hang_is_not_an_expected_failure() {
    let with_shell = |suite: Suite| suite.tool("sh", ["/bin/sh", "-c"]);
    run("RUN: not sh 'exit 1'", with_shell).unwrap();
    assert_fails(run("RUN: not sh 'exit 101'", with_shell), "crashed");
    assert_fails(run("RUN: not sh 'kill $$'", with_shell), "crashed");
    let impatient = |suite| with_shell(suite).timeout(Duration::from_millis(20));
    assert_fails(run("RUN: not sh 'exec sleep 60'", impatient), "killed after 20ms");
}

#[test]
fn a_mismatch_shows_the_directive_its_variables_and_the_input() {
    let checks = Source::new("checks", "CHECK: [[A:%.]] = alloc\nCHECK-NEXT: free [[A]]");
    let input = Source::new("output", "%0 = alloc\nuse %0\nfree %0\n");
    let expected = "\
checks:2: error: the match is not on the next line
  CHECK-NEXT: free [[A]]
  with A = \"%0\"
output:3: note: it is here, and the previous match ends on line 1
     1 | %0 = alloc
     2 | use %0
>    3 | free %0";
    assert_eq!(filecheck::check(checks, input, &Options::default()).unwrap_err().to_string(), expected);
}

#[test]
fn many_wildcards_do_not_multiply_the_search() {
    let checks = format!("CHECK: {}b", "{{.*}}a".repeat(12));
    let input = "a".repeat(2000);
    let outcome = filecheck::check(Source::new("checks", &checks), Source::new("input", &input), &Options::default());
    assert!(matches!(outcome, Err(filecheck::Error::Mismatch(_))));
}
