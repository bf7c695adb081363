//! Changing an op in place.

use std::ops::Range;

use super::Rewriter;
use crate::ir::body::Owner;
use crate::ir::ids::UseId;
use crate::ir::new_op::with_entry;
use crate::ir::{Attr, BlockId, EntityId, OpId, Type, Use, ValueId};

impl Rewriter<'_> {
    /// Replaces the operand at `index`.
    pub fn set_operand(&mut self, op: OpId, index: usize, value: ValueId) {
        let old = self.op(op).operand(index).id();
        let id = UseId::from_index(self.body.ops[op].operands.start as usize + index);
        self.body.unlink_use(id);
        self.body.link_use(id, value);
        self.touch_owner(old);
        self.touch(op);
    }

    fn touch_owner(&mut self, value: ValueId) {
        self.body.revision += 1;
        if let Owner::Op(op) = self.body.values[value].owner {
            self.touch(op);
        }
    }

    /// Replaces all operands. For an op that records the sizes of its groups, see [`Rewriter::splice_operands`].
    pub fn set_operands(&mut self, op: OpId, values: &[ValueId]) {
        self.touch_producers(op);
        self.body.drop_uses(op);
        self.body.ops[op].operands = self.body.add_uses(op, values);
        self.touch(op);
    }

    /// Replaces the operands at `range`, which lies in the `group`th group, and keeps the recorded sizes right.
    pub fn splice_operands(&mut self, op: OpId, group: usize, range: Range<usize>, values: &[ValueId]) {
        let view = self.op(op);
        let mut operands = view.operands().ids().into_vec();
        let growth = values.len() as i64 - range.len() as i64;
        operands.splice(range, values.iter().copied());
        if let Some(slot) = view.def().operands().sizes_property() {
            let mut sizes = view.property_slots()[slot].and_then(Attr::as_ints).expect("verified").to_vec();
            sizes[group] += growth;
            let name = view.def().properties()[slot].name;
            self.set_attr(op, name, Attr::i32_array(&sizes));
        }
        self.set_operands(op, &operands);
    }

    /// Makes every user of `old` use `new`.
    pub fn replace_uses(&mut self, old: ValueId, new: ValueId) {
        if old == new {
            return;
        }
        while let Some(id) = self.body.values[old].first_use {
            self.body.unlink_use(id);
            self.body.link_use(id, new);
            self.touch(self.body.uses[id].user);
        }
        self.touch_owner(old);
    }

    /// Makes the uses of `old` that `chosen` picks use `new`.
    pub fn replace_uses_where(&mut self, old: ValueId, new: ValueId, mut chosen: impl FnMut(Use<'_>) -> bool) {
        let uses = self.value(old).uses().filter(|&each| chosen(each));
        for (op, index) in uses.map(|each| (each.user.id(), each.index)).collect::<Vec<_>>() {
            self.set_operand(op, index, new);
        }
    }

    /// Changes a value's type. The caller sees to it that its definition and its users accept that.
    pub fn set_type(&mut self, value: ValueId, ty: Type) {
        self.body.values[value].ty = ty;
        let mut next = self.body.values[value].first_use;
        while let Some(each) = next.map(|id| &self.body.uses[id]) {
            self.body.ops[each.user].nest = Default::default();
            next = each.next;
        }
        self.touch_owner(value);
    }

    /// Sets the property `name` or, if the op declares none such, a discardable attribute. `None` unsets it.
    pub fn set_attr(&mut self, op: OpId, name: &str, value: impl Into<Option<Attr>>) {
        let value = value.into();
        self.touch(op);
        if let Some(mut nested) = self.nested(op) {
            let root = nested.root().id();
            return nested.set_attr(root, name, value);
        }
        value.inspect(|&value| self.body.hold_weights_of(value));
        let data = &mut self.body.ops[op];
        match data.def.property_index(name) {
            Some(index) => self.body.properties[data.first_property as usize + index] = value,
            None => data.attributes = with_entry(data.attributes, name, value),
        }
    }

    /// Removes a discardable attribute, even one that has the name of a property.
    pub(crate) fn remove_attribute(&mut self, op: OpId, name: &str) {
        self.touch(op);
        let data = &mut self.body.ops[op];
        data.attributes = with_entry(data.attributes, name, None);
    }

    /// Replaces the successor at `index`.
    pub(crate) fn set_successor(&mut self, op: OpId, index: usize, block: BlockId) {
        let range = self.body.ops[op].successors.range();
        self.body.successors[range][index] = block;
        self.touch(op);
    }
}
