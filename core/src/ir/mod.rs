//! The data structures of the IR.

mod affine_expr;
mod affine_map;
mod attr;
mod diagnostic;
mod elements;
mod float;
mod hex;
mod ident;
mod intern;
mod item;
mod location;
mod memref_type;
mod resources;
mod types;

pub use affine_expr::*;
pub use affine_map::*;
pub use attr::*;
pub use diagnostic::*;
pub use elements::*;
pub use float::*;
pub use hex::*;
pub use ident::*;
pub use intern::with_stack;
pub use item::*;
pub use location::*;
pub use memref_type::*;
pub use resources::*;
pub use types::*;
