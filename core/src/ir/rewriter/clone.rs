//! Copying ops and regions within a body.

use rustc_hash::FxHashMap;

use super::{Place, Rewriter};
use crate::ir::{BlockId, NewOp, OpId, RegionId, ValueId, with_stack};

/// What stands for each value and block in a copy. Whatever it doesn't list stands for itself.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: FxHashMap<ValueId, ValueId>,
    blocks: FxHashMap<BlockId, BlockId>,
}

impl Mapping {
    /// Makes copies use `new` where their originals use `old`.
    pub fn map(&mut self, old: ValueId, new: ValueId) {
        self.values.insert(old, new);
    }

    /// What stands for `value`.
    pub fn value(&self, value: ValueId) -> ValueId {
        self.values.get(&value).copied().unwrap_or(value)
    }

    /// What stands for `block`.
    fn block(&self, block: BlockId) -> BlockId {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}

impl Rewriter<'_> {
    /// Puts a copy of `op`, with everything inside it, at the current place, and records its values in `mapping`.
    pub fn clone_op(&mut self, op: OpId, mapping: &mut Mapping) -> OpId {
        let mut copies = Vec::new();
        let copy = self.copy_op(op, mapping, &mut copies);
        self.remap(&copies, mapping);
        copy
    }

    /// A copy of `region` that belongs to no op yet.
    pub fn clone_region(&mut self, region: RegionId, mapping: &mut Mapping) -> RegionId {
        let mut copies = Vec::new();
        let copy = self.copy_region(region, mapping, &mut copies);
        self.remap(&copies, mapping);
        copy
    }

    /// Operands are mapped only once all is copied, because a use may be written before its definition.
    fn remap(&mut self, copies: &[OpId], mapping: &Mapping) {
        for &copy in copies {
            for (index, old) in self.op(copy).operands().ids().into_iter().enumerate() {
                if let Some(&new) = mapping.values.get(&old) {
                    self.set_operand(copy, index, new);
                }
            }
        }
    }

    fn copy_op(&mut self, op: OpId, mapping: &mut Mapping, copies: &mut Vec<OpId>) -> OpId {
        if let Some(nested) = self.op(op).nested_body() {
            return self.insert_body(nested.clone());
        }
        let mut new = NewOp::like(self.op(op));
        new.successors.iter_mut().for_each(|block| *block = mapping.block(*block));
        for region in self.op(op).regions().map(|region| region.id()).collect::<Vec<_>>() {
            new.regions.push(with_stack(|| self.copy_region(region, mapping, copies)));
        }
        let copy = self.insert_complete(&new);
        mapping.values.extend(self.op(op).results().ids().into_iter().zip(self.op(copy).results().ids()));
        copies.push(copy);
        copy
    }

    fn copy_region(&mut self, region: RegionId, mapping: &mut Mapping, copies: &mut Vec<OpId>) -> RegionId {
        let saved = (self.place, self.location);
        let copy = self.create_region();
        let blocks: Vec<_> = self.region(region).blocks().map(|block| block.id()).collect();
        for &block in &blocks {
            let new = self.append_block(copy, []);
            mapping.blocks.insert(block, new);
            for (argument, location) in self.body.blocks[block].arguments.clone() {
                let ty = self.value(argument).ty();
                mapping.map(argument, self.located(location).add_argument(new, ty));
            }
        }
        for block in blocks {
            self.at(Place::End(mapping.block(block)));
            for op in self.block(block).ops().map(|op| op.id()).collect::<Vec<_>>() {
                self.copy_op(op, mapping, copies);
            }
        }
        (self.place, self.location) = saved;
        copy
    }
}
