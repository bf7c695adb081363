//! Tenure's passes, which make programs need less memory.

pub mod solver;
