//! Tenure's lit runner, test dialects, generated-program tests and benchmarks.

pub mod dialects;
pub mod filecheck;
pub mod generate;
pub mod lit;
pub mod survival;

/// Runs the listings of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct LibraryPage;
