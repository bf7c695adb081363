//! Tenure's command-line tools, and the library behind them.

pub mod input;
mod load;
mod memory_report;
pub mod opt;
pub mod output;
pub mod plan;
pub mod run;
