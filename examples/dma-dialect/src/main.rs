//! `opt-tool` with the `dma` dialect and its pass.

use tenure_tools::opt::OptTool;

fn main() -> std::process::ExitCode {
    let tool = OptTool::named("dma-opt").dialect(dma_dialect::dialect()).pass(&dma_dialect::largest_transfer::INFO);
    tool.main(std::env::args_os())
}
