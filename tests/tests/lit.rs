//! Runs each file under `tests/lit` as a test.

use std::path::Path;
use std::process::{Command, ExitCode};

use tenure_tests::lit::Suite;

const DRIVER: &str = env!("CARGO_BIN_EXE_test-driver");

fn main() -> ExitCode {
    let listing = Command::new(DRIVER).arg("--list").output().expect("cargo builds the driver");
    let tools = String::from_utf8_lossy(&listing.stdout);
    let suite = Suite::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("lit"));
    // The runner has FileCheck built in.
    let tools = tools.lines().filter(|&tool| tool != "FileCheck");
    tools.fold(suite, |suite, tool| suite.tool(tool, [DRIVER, tool])).main()
}
