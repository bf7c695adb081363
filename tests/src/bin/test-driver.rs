//! Every tool that lit files call, in one binary: `test-driver TOOL ARGUMENTS...`.
//!
//! Cargo tells a test where the binaries of its own package are, but not those of another.

use std::ffi::OsString;
use std::process::ExitCode;

use tenure_tools::opt::OptTool;
use tenure_tools::run::RunTool;

/// A tool's `main`. Its first argument is the tool's name.
type Main = fn(Vec<OsString>) -> ExitCode;

/// Both lit runners read these names from `--list`, so a new row is a new command for `RUN:` lines.
const TOOLS: &[(&str, Main)] = &[
    ("FileCheck", tenure_tests::filecheck::main),
    ("check-passes", tenure_tests::generate::main),
    ("opt-run", tenure_tools::run::main),
    ("opt-tool", tenure_tools::opt::main),
    ("plan-tool", tenure_tools::plan::main),
    ("test-opt", test_opt),
    ("test-run", test_run),
];

fn test_opt(arguments: Vec<OsString>) -> ExitCode {
    OptTool { name: "test-opt", dialects: tenure_tests::dialects::registry(), ..OptTool::default() }.main(arguments)
}

fn test_run(arguments: Vec<OsString>) -> ExitCode {
    RunTool { name: "test-run", dialects: tenure_tests::dialects::registry() }.main(arguments)
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let name = arguments.first().and_then(|name| name.to_str()).unwrap_or_default();
    if let Some((_, tool)) = TOOLS.iter().find(|(known, _)| *known == name) {
        return tool(arguments);
    }
    let names: Vec<_> = TOOLS.iter().map(|&(name, _)| name).collect();
    if name == "--list" {
        println!("{}", names.join("\n"));
        return ExitCode::SUCCESS;
    }
    eprintln!("usage: test-driver --list | TOOL ARGUMENTS...\ntools: {}", names.join(", "));
    ExitCode::from(2)
}
