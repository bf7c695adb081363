//! Runs each file under `tests/lit` as a test.

fn main() -> std::process::ExitCode {
    let files = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lit");
    tenure_tests::lit::Suite::new(files).tool("dma-opt", [env!("CARGO_BIN_EXE_dma-opt")]).main()
}
