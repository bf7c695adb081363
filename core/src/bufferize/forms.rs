//! Ops that need no rule of their own: constants, structured ops, and those that declare their form on buffers.

use smallvec::SmallVec;

use super::{Bufferizer, Contents};
use crate::define::Slot;
use crate::interfaces::{BufferForm, BufferOperand, EffectKind, Extent, Structured, Target};
use crate::ir::{NewOp, OpId, OpRef, Place, ValueId, ValueList, ValueRef};

/// One operand of the op on buffers.
type Operand = BufferOperand<ValueId>;
type Operands = SmallVec<[Operand; 4]>;

/// The operands of a structured op, whose results go with the tensors among its outputs.
fn of_structured(op: OpRef<'_>) -> Option<Operands> {
    let (outputs, mut results) = (op.structured()?.outputs.clone(), op.results());
    let operand = |(index, value): (usize, ValueRef<'_>)| match outputs.contains(&index) && value.ty().is_tensor() {
        true => Some(Operand::Updated { results: results.next()?.id(), operands: value.id() }),
        false => Some(Operand::Same(value.id())),
    };
    op.operands().enumerate().map(operand).collect()
}

/// The operands of one group of a declared form, if the op's types suit it.
fn of_group(op: OpRef<'_>, group: BufferOperand<usize>) -> Option<Operands> {
    let (given, made) = (|group| Slot::Operands(group).values(op), |group| Slot::Results(group).values(op));
    match group {
        BufferOperand::Same(group) => Some(given(group).map(|value| Operand::Same(value.id())).collect()),
        BufferOperand::Updated { results, operands } => {
            let mut results = made(results);
            let operand = |value: ValueRef<'_>| match value.ty().is_tensor() {
                true => (results.next().filter(|result| result.ty() == value.ty()))
                    .map(|result| Operand::Updated { results: result.id(), operands: value.id() }),
                false => Some(Operand::Same(value.id())),
            };
            given(operands).map(operand).collect()
        }
        BufferOperand::New { results, like } => {
            let like = like.and_then(|group| given(group).first()).filter(|like| like.ty().is_tensor());
            let operand = |result: ValueRef<'_>| {
                let rank = result.ty().as_tensor()?.shape.len();
                let like = like.filter(|like| like.ty().rank() == Some(rank)).map(|like| like.id());
                (like.is_some() || result.ty().has_static_shape())
                    .then_some(Operand::New { results: result.id(), like })
            };
            made(results).map(operand).collect()
        }
    }
}

/// The op that `op` becomes, still without operands, results and regions; and its operands.
fn form_of(op: OpRef<'_>) -> Option<(NewOp, Operands)> {
    let Some(form) = op.interface::<BufferForm>() else { return Some((NewOp::like(op), of_structured(op)?)) };
    let groups: Vec<_> = form.operands.iter().map(|&group| of_group(op, group)).collect::<Option<_>>()?;
    let mut new = form.target.map_or_else(|| NewOp::like(op), |target| NewOp::new(target).with_attributes_of(op));
    if form.target.is_some() {
        let sizes = op.def().operands().sizes_property().map(|slot| op.def().properties()[slot].ident);
        let undeclared = op.undeclared_properties().and_then(|all| all.as_dictionary()).unwrap_or_default();
        let properties = op.properties().chain(undeclared.iter().copied()).filter(|each| Some(each.0) != sizes);
        properties.for_each(|(name, value)| new.set(name.as_str(), Some(value)));
        new.group_sizes = groups.iter().map(|group| group.len() as i64).collect();
    }
    Some((new, groups.concat().into()))
}

impl Bufferizer<'_, '_> {
    /// Notes that `op` is converted.
    pub(super) fn retire(&mut self, op: OpId) {
        let mut homes = std::mem::take(&mut self.homes);
        homes.retire(self.op(op));
        self.homes = homes;
        self.replaced.push(op);
    }

    /// Converts an op that has tensors and no rule, if its interfaces tell how.
    pub(super) fn apply_form(&mut self, id: OpId) -> Option<()> {
        let op = self.op(id);
        let Some(elements) = op.constant() else { return self.rebuild(id).map(drop) };
        let (result, is_used) = (op.result(0).id(), !op.is_unused());
        (elements.is_elements() && elements.ty() == Some(op.result(0).ty())).then_some(())?;
        if is_used {
            let (ty, globals) = (self.plain_type(result), self.tools.globals);
            let name = self.constants.name_of(elements, ty);
            let buffer = globals.address(self, name, ty);
            self.define_foreign(result, buffer, false);
        }
        Some(())
    }

    /// Makes the form on buffers of `id`, which is structured or declares one, and says where its results lie. This is
    /// for the rule of an op that wraps another.
    pub fn rebuild(&mut self, id: OpId) -> Option<OpId> {
        let op = self.op(id);
        let (mut new, operands) = form_of(op)?;
        let is_placed = |result: ValueId| {
            let places = |each: &Operand| matches!(*each, Operand::Updated { results, .. } | Operand::New { results, .. } if results == result);
            operands.iter().any(places)
        };
        let kept: ValueList = op.results().map(|result| result.id()).filter(|&result| !is_placed(result)).collect();
        new.result_types = kept.iter().map(|&result| self.type_of(result)).collect();
        let is_ranked = |value: ValueRef<'_>| {
            !value.ty().is_tensor() || (value.ty().rank().is_some() && super::buffer_type(value.ty()).is_some())
        };
        (!new.result_types.iter().any(|ty| ty.is_tensor()) && op.operands().all(is_ranked)).then_some(())?;
        let regions: SmallVec<[_; 2]> = op.regions().map(|region| region.id()).collect();
        new.regions = regions.into_iter().map(|region| self.take_region(region)).collect();
        new.operands = operands.iter().map(|&operand| self.first_guess(operand)).collect();
        let (new, place) = (self.insert(new), self.place()?);
        self.at(Place::Before(new));
        self.place_operands(new, &operands);
        for (old, result) in kept.into_iter().zip(self.op(new).results().ids()) {
            self.replace_uses(old, result);
        }
        self.at(place);
        Some(new)
    }

    /// A value of the right type, so that the new op can be asked what it does.
    fn first_guess(&mut self, operand: Operand) -> ValueId {
        match operand {
            Operand::Same(value) if !self.type_of(value).is_tensor() => value,
            Operand::Same(tensor) | Operand::Updated { operands: tensor, .. } => self.buffer(tensor),
            Operand::New { results, like } => {
                let like = like.map(|like| self.buffer(like));
                let like = || like.expect("a dynamic result has an operand to go by");
                self.allocate(self.type_of(results), |this, dimension| this.size(like(), dimension))
            }
        }
    }

    /// How many inputs of the structured op `new` are `tensor`, and read only the element of `output` that is written.
    fn inputs_in_step(&self, new: OpId, operands: &[Operand], output: usize, tensor: ValueId) -> usize {
        let is_target = |nest: &Structured<'_>| nest.outputs.contains(&output) && nest.covers_once(output);
        let Some(nest) = self.op(new).structured().filter(is_target) else { return 0 };
        let is_same = |input: usize| matches!(operands[input], Operand::Same(value) if value == tensor);
        nest.inputs.clone().filter(|&input| is_same(input) && nest.maps[input] == nest.maps[output]).count()
    }

    /// Gives `new` destinations for what it writes, and copies of what it can't take as a strided view.
    fn place_operands(&mut self, new: OpId, operands: &[Operand]) {
        let effects = self.op(new).effects();
        for (index, &operand) in operands.iter().enumerate() {
            let own = || effects.iter().flatten().filter(|effect| effect.target == Target::Operand(index));
            let is_written = effects.is_none() || own().any(|effect| effect.kind != EffectKind::Read);
            let is_overwritten = own().all(|effect| effect.kind == EffectKind::Write)
                && own().any(|effect| effect.certain && effect.extent == Extent::Whole);
            let contents = if is_overwritten { Contents::Overwritten } else { Contents::Kept };
            let guess = self.op(new).operand(index).id();
            let (tensor, result) = match operand {
                Operand::Same(value) if !self.type_of(value).is_tensor() => continue,
                Operand::Same(tensor) => (tensor, None),
                Operand::Updated { results, operands } => (operands, Some(results)),
                Operand::New { results, .. } => {
                    self.define(results, guess);
                    continue;
                }
            };
            let in_step = self.inputs_in_step(new, operands, index, tensor);
            (0..in_step).for_each(|_| self.homes.release(tensor));
            let mut buffer = if is_written || result.is_some() { self.destination(tensor, contents) } else { guess };
            (0..in_step).for_each(|_| self.homes.retain(tensor));
            let ty = self.type_of(buffer);
            if ty.as_memref().is_some_and(|ty| ty.layout.is_some()) && !self.op(new).accepts_layout(index, ty) {
                buffer = self.copy_of(tensor);
            }
            if buffer != guess {
                self.set_operand(new, index, buffer);
            }
            result.into_iter().for_each(|result| self.define(result, buffer));
        }
    }
}
