//! The IR, its text form, op definitions, interfaces, analyses and the pass manager of Tenure.

pub mod ir;
pub mod text;
