//! Tenure's command-line tools, and the library behind them.

pub mod output;
pub mod plan;
