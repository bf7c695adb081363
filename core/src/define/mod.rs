//! Declaring ops and dialects.
//!
//! An op is described by an [`OpDef`], which a [`Declaration`] builds. The [`ops!`](crate::ops) macro is the short way
//! to write one: it adds a typed wrapper with accessors and a builder. A [`Dialect`] lists ops, types and
//! attributes, and a [`Registry`] lists the dialects that a tool reads.

pub mod builtin;
mod declaration;
mod dictionaries;
mod groups;
mod infer;
mod op_def;
mod op_macro;
mod property;
mod registry;
mod storage;
mod type_rule;
mod versions;

pub use crate::ir::Traits;
pub use declaration::{Declaration, DefinitionError};
pub use groups::{Arity, BlockCount, Group, Groups, RegionDef, Slot, SuccessorDef};
pub use infer::Known;
pub(crate) use infer::TypeRelation;
pub(crate) use op_def::{CheckStates, Syntax};
pub use op_def::{Op, OpDef, Verdict};
#[doc(hidden)]
pub use op_macro::support;
pub use property::{AttrRule, AttrSyntax, FromAttr, Presence, Property, attrs};
pub use registry::closest;
pub use registry::{Dialect, OpEntry, Registry};
pub(crate) use storage::Field;
pub use storage::Stored;
pub use type_rule::{TypeRule, types};
