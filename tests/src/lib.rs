//! Tenure's lit runner, test dialects, generated-program tests and benchmarks.

pub mod dialects;
pub mod filecheck;
pub mod generate;
pub mod lit;
pub mod survival;
