//! Tenure's command-line tools, and the library behind them.
