//! The memory model: all that is known of a function's memory, and whether a change to it is safe.
//!
//! | Part | Answers | Start at |
//! |---|---|---|
//! | `facts` | What each op may do, and every access to each buffer | [`Behaviour`], [`LiveIntervals`] |
//! | `calls` | What a callee does | [`Summaries`] |
//! | `regions` | In which order, how often and on how many threads ops run | [`Timeline`], [`Repetitions`] |
//! | `aliases` | Which buffers a value may be, and how far each escapes | [`BufferFlow`] |
//! | `footprints` | Which elements an access touches | [`Footprint`] |
//! | `sizes` | How large a buffer is, in terms of the dynamic sizes | [`Shapes`], [`Bytes`] |
//! | `contents` | When a buffer holds something | [`Interval`], [`Lifetimes`] |
//! | `pressure` | The peak, or why there is no bound | [`Usage`] |
//! | `legality` | Whether a change is safe | [`Obstacle`], [`Merger`] |
//! | `edits` | How a permit is carried out | |
//!
//! A question of legality gives a permit or an [`Obstacle`]. Only this module can make a permit, and the change is made
//! from it, so a pass holds nothing but policy.

mod aliases;
mod calls;
mod contents;
mod edits;
mod facts;
mod footprints;
mod legality;
mod pressure;
mod regions;
mod sizes;

pub use aliases::*;
pub use calls::*;
pub use contents::Lifetimes;
pub use edits::avoid_runtime_call;
pub use facts::*;
pub use footprints::Footprint;
pub use legality::*;
pub use pressure::*;
pub use regions::*;
pub use sizes::*;
