//! Tenure's command-line tools, and the library behind them.

mod arguments;
mod c_header;
mod input;
mod load;
mod memory_report;
pub mod opt;
mod output;
pub mod plan;
pub mod run;
