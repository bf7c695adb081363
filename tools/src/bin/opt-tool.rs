//! Reads MLIR, runs passes that make it need less memory, and prints it.

fn main() -> std::process::ExitCode {
    tenure_tools::opt::main(std::env::args_os())
}
