//! Turns tensors into buffers.
//!
//! Each tensor lies in a buffer that nothing writes while the tensor is still to be used. So each result gets a new
//! buffer, and contents are copied wherever they might be overwritten. That needs no alias analysis, and the memory
//! passes take the copies away. The one shortcut is a count of uses: the last user of a buffer may write it.
//!
//! | Part | Holds |
//! |---|---|
//! | `bufferizer` | [`Bufferizer`], with which an op's own [rule](crate::define::Declaration::bufferizes) works |
//! | `homes` | Where each tensor lies, and who may write there |
//! | `walk` | The order in which ops are converted, and the ops that stay on tensors |
//! | `forms` | Ops that [declare](crate::define::Declaration::bufferizes_to) their form, and structured ops |
//! | `control_flow` | Tensors that branches, regions, calls and returns pass on |
//! | `borders` | Tensors that go to tasks, and to ops that stay on tensors |
//! | `fusion` | Elementwise ops that need no buffer, since their one reader can compute them |
//! | `symbols` | Signatures, and the globals that hold constants |
//!
//! Nothing is freed here, except at those borders. But what a loop, a branch or a function receives is a
//! whole allocation that nothing else refers to, so who owns it is plain afterwards.

mod borders;
mod bufferizer;
mod control_flow;
mod forms;
mod fusion;
mod homes;
mod symbols;
mod walk;

use self::bufferizer::Tools;
pub use self::bufferizer::{Bufferizer, Contents};
use self::symbols::{Constants, Signatures};
use crate::define::{Declaration, Traits};
use crate::interfaces::Builders;
use crate::ir::{Diagnostic, OpId, OpRef, Rewriter, Type, TypeKind};

/// Makes the ops on buffers that do what `op` does, right before it, and says where each of its results lies. The op
/// is erased later. `None` declines, before anything is changed.
pub type Rule = fn(&mut Bufferizer<'_, '_>, OpId) -> Option<()>;

struct Bufferizes(Rule);

impl Declaration {
    /// `rule` turns the op into ops on buffers. It is asked if the op has regions, or has tensors among its operands
    /// and results that all have a [`buffer_type`]. Ops that it moves into the regions of new ops are converted later.
    pub fn bufferizes(self, rule: Rule) -> Self {
        self.implement(Bufferizes(rule))
    }
}

/// The memref with the identity layout that holds a `tensor`. There is none for an encoding, such as a sparse one, nor
/// for elements that a memref may not be able to hold.
pub fn buffer_type(tensor: Type) -> Option<Type> {
    let fits =
        |element: Type| element.is_scalar() || matches!(element.kind(), TypeKind::Complex(_) | TypeKind::Vector(_));
    match *tensor.kind() {
        TypeKind::Tensor(ref ty) if ty.encoding.is_none() && fits(ty.element) => {
            Some(Type::memref(&ty.shape, ty.element))
        }
        TypeKind::UnrankedTensor(element) if fits(element) => {
            Some(Type::new(TypeKind::UnrankedMemRef { element, memory_space: None }))
        }
        _ => None,
    }
}

/// What [`bufferize`] did.
#[derive(Debug, Default)]
pub struct Bufferized {
    /// How many ops it converted.
    pub ops: usize,
    /// How many it moved into their readers.
    pub fused: usize,
    /// How many copies it made to keep a tensor from being overwritten, or to give it a layout or an owner.
    pub copies: usize,
    /// How many ops stay on tensors.
    pub kept: usize,
    /// A warning for each kind of op that stays in each function.
    pub warnings: Vec<Diagnostic>,
}

/// Bufferizes the functions that `module` holds itself. If it `fuses`, elementwise ops first move into their readers.
pub fn bufferize(module: &mut Rewriter<'_>, builders: &Builders, fuses: bool) -> Bufferized {
    let mut outcome = Bufferized::default();
    let is_wanted = |op: &OpRef<'_>| {
        op.has(Traits::FUNCTION)
            && op.parent() == Some(module.root())
            && (op.nested_body().is_some_and(|body| body.has_tensors()) || symbols::passes_tensors(*op))
    };
    let functions: Vec<_> = module.links().filter(is_wanted).map(OpRef::id).collect();
    let Some(tools) = Tools::new(builders, fuses).filter(|_| !functions.is_empty()) else { return outcome };
    let (signatures, mut constants) = (Signatures::convert(module, &functions), Constants::new(module));
    for function in functions {
        let mut body = module.nested(function).expect("a function has a body of its own");
        if fuses {
            outcome.fused += fusion::fuse(&mut body, builders);
        }
        Bufferizer::new(body, tools, &signatures, &mut constants, &mut outcome).run();
    }
    constants.define(module, tools.globals);
    outcome
}
