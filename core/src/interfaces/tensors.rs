//! How an op on tensors looks on buffers, as far as a declaration can say. For the rest, see `Declaration::bufferizes`.

use crate::define::{Declaration, OpDef};
use crate::ir::{Rewriter, Type, ValueId};

/// Marks a result of a function as a new heap allocation that nothing else refers to, and that the caller frees.
pub const OWNED_ATTRIBUTE: &str = "tenure.owned";

/// Marks an argument of a function without a body as a buffer that it neither keeps nor frees.
pub const BORROWED_ATTRIBUTE: &str = "tenure.borrowed";

/// One operand group of an op on buffers, in terms of the op on tensors that it stands for. `G` names a group.
#[derive(Clone, Copy, Debug)]
pub enum BufferOperand<G> {
    /// These operands, with its buffer in the place of each tensor.
    Same(G),
    /// For each of the results, a buffer that starts with the contents of the matching operand.
    Updated {
        /// The results.
        results: G,
        /// The operands.
        operands: G,
    },
    /// For each of the results, a new buffer.
    New {
        /// The results.
        results: G,
        /// The operand that has their dynamic sizes, in the same dimensions.
        like: Option<G>,
    },
}

/// The op that does the work of an op on tensors, with its operands.
pub(crate) struct BufferForm {
    /// `None` for the op itself.
    pub target: Option<&'static OpDef>,
    pub operands: Vec<BufferOperand<usize>>,
}

impl Declaration {
    /// On buffers the op is `target`, or else itself, with these operand groups and with its own properties, attributes
    /// and regions. Results that no operand stands for stay results, and must not be tensors. What the op on buffers
    /// declares decides which contents are copied, and whether it is given strided views.
    pub fn bufferizes_to(mut self, target: Option<&'static OpDef>, operands: &[BufferOperand<&str>]) -> Self {
        let resolve = |operand: &BufferOperand<&str>| match *operand {
            BufferOperand::Same(name) => BufferOperand::Same(self.resolve_operands(name)),
            BufferOperand::Updated { results, operands } => BufferOperand::Updated {
                results: self.resolve_results(results),
                operands: self.resolve_operands(operands),
            },
            BufferOperand::New { results, like } => BufferOperand::New {
                results: self.resolve_results(results),
                like: like.map(|name| self.resolve_operands(name)),
            },
        };
        let operands = operands.iter().map(resolve).collect();
        self.implement(BufferForm { target, operands })
    }

    /// The op also takes buffers in the place of its tensors. For each pair of a result and an operand in `updates`, it
    /// then writes the operand, and lacks the result.
    pub fn takes_buffers(self, updates: &[(&str, &str)]) -> Self {
        let operand = |name: &'static str| match updates.iter().find(|update| update.1 == name) {
            Some(&(results, operands)) => BufferOperand::Updated { results, operands },
            None => BufferOperand::Same(name),
        };
        let operands: Vec<_> = self.so_far().operands().iter().map(|group| operand(group.name)).collect();
        self.bufferizes_to(None, &operands)
    }
}

/// Makes the ops at the border between tensors and buffers.
pub trait TensorBuilder: Sync {
    /// The contents of `buffer` as a tensor of type `ty`, which may go on lying there.
    fn to_tensor(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId, ty: Type) -> ValueId;

    /// A buffer of type `ty` with the contents of `tensor`, which is not to be written.
    fn to_buffer(&self, rewriter: &mut Rewriter<'_>, tensor: ValueId, ty: Type) -> ValueId;

    /// A tensor that equals `tensor`, which is ranked, and lies elsewhere.
    fn copy_tensor(&self, rewriter: &mut Rewriter<'_>, tensor: ValueId) -> ValueId;

    /// A new allocation with the contents of `buffer`, which is unranked.
    fn clone_unranked(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId) -> ValueId;
}
