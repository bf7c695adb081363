//! Gives the buffers in a CSV file offsets in one arena.

fn main() -> std::process::ExitCode {
    tenure_tools::plan::main(std::env::args_os())
}
