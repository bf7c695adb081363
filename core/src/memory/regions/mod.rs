//! How regions run.

mod timeline;

pub use timeline::{Position, Slots, Timeline};
