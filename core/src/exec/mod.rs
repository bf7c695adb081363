//! An interpreter that checks every use of memory.
//!
//! [`run`] calls one function of a module on seeded inputs and gives an [`Outcome`]; [`compare`] says how two outcomes
//! differ. The [`Machine`] runs an op by the first of these that the op has:
//!
//! 1. its own [`Execute`] function;
//! 2. a [`Kernel`] for each result, which it applies lane by lane;
//! 3. an interface that says all that the op does: it is a constant, a call, a jump, a view, a nest of loops, ...
//!
//! For speed, common scalar ops first try a shortcut, and nests of loops try to run in batches. Both give way to the
//! above on anything unusual, and an [`Observer`] turns both off.
//!
//! Parallel loops run as threads that take turns, and a region that may run later does so as late as it may.
//!
//! Memory is bytes, each of which is defined or not. An undefined value may be copied and computed with. It is a
//! [`Fault`] only where it reaches a result, an argument's final contents, a branch or an address.

mod access;
mod batch;
mod buffer;
mod compare;
mod devices;
mod fault;
mod generic;
mod inputs;
mod interface;
mod kernel;
mod loops;
mod machine;
mod memory;
mod options;
mod outcome;
mod pause;
mod races;
mod session;
mod shortcut;
mod stack;
mod stand_ins;
mod step;
mod structured;
mod tasks;
mod tensor;
mod threads;
mod usage;
mod value;

pub use buffer::{Buffer, Element, Indices, Points};
pub use compare::{Difference, compare};
pub use fault::{Fault, FaultKind, Run};
pub use interface::{Compute, DialectState, Execute, Observer, add_executors};
pub use kernel::{Kernel, Undefined, sign_extend, truncate};
pub use machine::{Frame, Machine};
pub use memory::{Allocation, Storage};
pub use options::{Home, Options, SharedArgument};
pub use outcome::{Contents, Datum, FinalGlobal, Leak, Outcome, Owner, SpacePeak};
pub use session::{run, run_observed};
pub use stack::StackMark;
pub use value::{DialectValue, Scalar, Value, ValueVec};
