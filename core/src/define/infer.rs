//! Relations between an op's types. Each is stated once, and serves the parser, builders and the verifier.

use smallvec::SmallVec;

use super::groups::Division;
use super::{Arity, OpDef, Presence, Slot, Verdict};
use crate::ensure;
use crate::ir::{Attr, Body, NewOp, OpRef, Rewriter, Type, TypeList};

pub(crate) enum TypeRelation {
    /// All values of these slots have one type. A property counts with its attribute's type.
    Same(SmallVec<[Slot; 3]>),
    /// The type of `target` is a function of the type of `source`.
    Derived { target: Slot, source: Slot, derive: fn(Type) -> Option<Type> },
}

/// What is known about an op whose result types are to be worked out.
pub struct Known<'a> {
    pub(crate) def: &'static OpDef,
    pub(crate) properties: &'a [Option<Attr>],
    pub(crate) types: &'a dyn Fn(Slot) -> TypeList,
}

impl Known<'_> {
    /// The types of the operands called `name`.
    pub fn types(&self, name: &str) -> TypeList {
        (self.types)(self.def.slot(name))
    }

    /// The type of the operand called `name`.
    pub fn ty(&self, name: &str) -> Option<Type> {
        self.infer(self.def.slot(name))
    }

    /// The property called `name`, or its default. It may not have been verified yet.
    pub fn property(&self, name: &str) -> Option<Attr> {
        let index = self.def.slot(name).property_index();
        self.properties[index].or(self.def.properties()[index].default_value())
    }

    /// The type of the values of `slot`, as given or as the definition implies.
    pub(crate) fn infer(&self, slot: Slot) -> Option<Type> {
        self.follow(slot, &mut SmallVec::new())
    }

    /// A search along the relations, which doesn't go on from a slot that it has `tried` already.
    fn follow(&self, slot: Slot, tried: &mut SmallVec<[Slot; 8]>) -> Option<Type> {
        let only = match slot {
            Slot::Property(index) => return self.properties[index].and_then(|attr| attr.as_type().or(attr.ty())),
            Slot::Operands(group) => self.def.operands()[group].rule.only(),
            Slot::Results(group) => self.def.results()[group].rule.only(),
            _ => None,
        };
        if let Some(ty) = only.or_else(|| (self.types)(slot).first().copied()) {
            return Some(ty);
        }
        if tried.contains(&slot) {
            return None;
        }
        tried.push(slot);
        self.def.relations.iter().find_map(|relation| match relation {
            TypeRelation::Same(slots) if slots.contains(&slot) => {
                slots.iter().filter(|&&other| other != slot).find_map(|&other| self.follow(other, tried))
            }
            TypeRelation::Derived { target, source, derive } if *target == slot => derive(self.follow(*source, tried)?),
            _ => None,
        })
    }

    /// All result types: those given, and those that the definition implies. An error names a group that has none.
    pub(crate) fn result_types(&self) -> Result<TypeList, &'static str> {
        let mut all = (self.types)(Slot::AllResults);
        if !all.is_empty() {
            return Ok(all);
        }
        if let Some(infer) = &self.def.infer_results
            && (0..self.def.results().len()).all(|group| (self.types)(Slot::Results(group)).is_empty())
        {
            return infer(self).ok_or("result");
        }
        for (index, group) in self.def.results().iter().enumerate() {
            let given = (self.types)(Slot::Results(index));
            if given.is_empty() && group.arity == Arity::One {
                all.push(self.infer(Slot::Results(index)).ok_or(group.name)?);
            }
            all.extend(given);
        }
        Ok(all)
    }
}

impl OpDef {
    /// Sets the properties that have a default, and the record of group sizes.
    #[inline]
    pub(crate) fn fill_properties(&self, op: &mut NewOp) {
        for (slot, property) in op.properties.iter_mut().zip(self.properties()) {
            if let (None, Presence::Default(value)) = (*slot, property.presence) {
                *slot = Some(value);
            }
        }
        if let Division::Recorded(index) = self.operands().division
            && !op.group_sizes.is_empty()
        {
            op.group_sizes.resize(self.operands().len(), 0);
            op.properties[index] = Some(Attr::i32_array(&op.group_sizes));
        }
    }

    /// Adds an empty region for each declared one that `op` lacks.
    #[inline]
    pub(crate) fn fill_regions(&self, op: &mut NewOp, body: &mut Body) {
        let required = self.regions().iter().filter(|region| region.arity == Arity::One).count();
        while op.regions.len() < required {
            op.regions.push(Rewriter::new(body).create_region());
        }
    }

    /// Fills in whatever a builder may leave out.
    pub(crate) fn complete(&'static self, op: &mut NewOp, body: &mut Body) {
        if op.operands.is_empty() {
            op.group_sizes.resize(self.operands().len(), 0);
        }
        self.fill_properties(op);
        self.fill_regions(op, body);
        if !op.result_types.is_empty() {
            return;
        }
        let types = |slot| match slot {
            Slot::Operands(group) if group < op.group_sizes.len() => {
                let start = op.group_sizes[..group].iter().sum::<i64>() as usize;
                let values = &op.operands[start..][..op.group_sizes[group] as usize];
                values.iter().map(|&value| body.value(value).ty()).collect()
            }
            _ => TypeList::new(),
        };
        let inferred = Known { def: self, properties: &op.properties, types: &types }.result_types();
        op.result_types = inferred.unwrap_or_else(|name| panic!("'{}' needs the type of '{name}'", self.name()));
    }

    pub(crate) fn check_relations(&'static self, op: OpRef<'_>) -> Verdict {
        let type_of = |slot| match slot {
            Slot::Property(_) => slot.attr(op).and_then(|attr| attr.as_type().or(attr.ty())),
            _ => slot.values(op).types().next(),
        };
        let all_are = |slot, ty| match slot {
            Slot::Property(_) => type_of(slot).is_none_or(|own| Some(own) == ty),
            _ => slot.values(op).types().all(|own| Some(own) == ty),
        };
        for relation in &self.relations {
            match relation {
                TypeRelation::Same(slots) => {
                    let ty = slots.iter().find_map(|&slot| type_of(slot));
                    ensure!(
                        slots.iter().all(|&slot| all_are(slot, ty)),
                        "failed to verify that all of {{{}}} have same type",
                        slots.iter().map(|&slot| self.slot_name(slot)).collect::<Vec<_>>().join(", ")
                    );
                }
                &TypeRelation::Derived { target, source, derive } => ensure!(
                    type_of(source).is_none_or(|ty| all_are(target, derive(ty))),
                    "failed to verify that the type of '{}' fits the type of '{}'",
                    self.slot_name(target),
                    self.slot_name(source)
                ),
            }
        }
        if let Some(infer) = &self.infer_results {
            let types = |slot: Slot| slot.values(op).type_list();
            let inferred = infer(&Known { def: self, properties: op.property_slots(), types: &types });
            ensure!(
                inferred.is_some_and(|types| op.results().types().eq(types)),
                "has result types that do not fit its operands and properties"
            );
        }
        Ok(())
    }
}
