//! Runs an MLIR function while checking its use of memory, or compares two versions of it.

fn main() -> std::process::ExitCode {
    tenure_tools::run::main(std::env::args_os())
}
