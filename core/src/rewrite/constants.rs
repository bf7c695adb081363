//! Keeps one op for each constant of a function, at its start.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ir::{Attr, BlockId, OpId, OpRef, Place, Rewriter, Table, Type};

/// The op's name, type, properties and attributes.
type Key = (&'static str, Type, SmallVec<[Option<Attr>; 2]>, Option<Attr>);

fn key(op: OpRef<'_>) -> Key {
    (op.name(), op.result(0).ty(), op.property_slots().into(), op.attribute_dictionary())
}

/// The constants that lead the entry block. From there they dominate the whole function.
pub(super) struct ConstantPool {
    entry: BlockId,
    ops: FxHashMap<Key, OpId>,
    pooled: Table<OpId, bool>,
}

impl ConstantPool {
    pub fn new(entry: BlockId) -> Self {
        Self { entry, ops: FxHashMap::default(), pooled: Table::default() }
    }

    /// Adds the constant `op` to the pool or replaces it with its equal there, and gives the op that stands for it.
    pub fn add(&mut self, function: &mut Rewriter<'_>, op: OpId) -> OpId {
        if self.pooled[op] {
            return op;
        }
        let view = function.op(op);
        let known = self.ops.entry(key(view)).or_insert(op);
        if *known != op && function.has_op(*known) {
            let value = function.op(*known).result(0).id();
            function.replace_op(op, &[value]);
            return *known;
        }
        *known = op;
        // As in `mlir-opt`, one that has to move goes before all others.
        if !view.previous().is_some_and(|previous| self.pooled[previous.id()]) {
            function.move_op(op, Place::Start(self.entry));
        }
        self.pooled[op] = true;
        op
    }
}
