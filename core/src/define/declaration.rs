//! Building an [`OpDef`]: its parts, syntax and rules. What it means is declared in [`crate::interfaces`].

use std::any::Any;
use std::sync::OnceLock;

use super::groups::Division;
use super::{Arity, AttrRule, BlockCount, Group, Groups, Known, OpDef, Presence, Property, RegionDef};
use super::{Slot, SuccessorDef, Syntax, Traits, TypeRelation, TypeRule, Verdict, attrs};
use crate::ir::{Attr, Ident, OpId, OpRef, Rewriter, Symbols, Type, TypeList, ValueRef};
use crate::text::{Directive, Draft, OpParser, OpPrinter, PResult};

/// A mistake in the declaration of an op.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in the declaration of '{op}': {problem}")]
pub struct DefinitionError {
    /// The op's name.
    pub op: &'static str,
    /// What is wrong.
    pub problem: String,
}

/// An [`OpDef`] in the making. Declare the parts first; the other methods refer to them by name.
#[must_use]
pub struct Declaration {
    pub(crate) def: OpDef,
    problem: Option<String>,
    equal_groups: bool,
}

impl OpDef {
    /// Starts the declaration of the op with the full name `name`.
    pub fn declare(name: &'static str) -> Declaration {
        Declaration { def: OpDef { name, ..OpDef::default() }, problem: None, equal_groups: false }
    }
}

impl Declaration {
    /// The definition so far.
    pub fn so_far(&self) -> &OpDef {
        &self.def
    }

    /// Records a mistake, which [`Declaration::finish`] reports.
    pub fn reject(&mut self, problem: impl Into<String>) {
        self.problem.get_or_insert(problem.into());
    }

    /// The first mistake so far.
    pub(crate) fn mistake(&self) -> Option<DefinitionError> {
        Some(DefinitionError { op: self.def.name, problem: self.problem.clone()? })
    }

    /// The part called `name`, which must be a `kind` of part by the test `fits`. Otherwise records the mistake.
    pub fn resolve(&mut self, name: &str, kind: &str, fits: fn(Slot) -> bool) -> Slot {
        let found = self.def.find_slot(name).filter(|&slot| fits(slot));
        found.unwrap_or_else(|| {
            self.reject(format!("there is no {kind} called '{name}'"));
            Slot::AllOperands
        })
    }

    /// The index of the operand group `name`.
    pub fn resolve_operands(&mut self, name: &str) -> usize {
        match self.resolve(name, "operand", |slot| matches!(slot, Slot::Operands(_))) {
            Slot::Operands(group) => group,
            _ => 0,
        }
    }

    /// The index of the result group `name`.
    pub fn resolve_results(&mut self, name: &str) -> usize {
        match self.resolve(name, "result", |slot| matches!(slot, Slot::Results(_))) {
            Slot::Results(group) => group,
            _ => 0,
        }
    }

    /// The index of the property `name`.
    pub fn resolve_property(&mut self, name: &str) -> usize {
        match self.resolve(name, "property", |slot| matches!(slot, Slot::Property(_))) {
            Slot::Property(index) => index,
            _ => 0,
        }
    }

    fn resolve_typed(&mut self, name: &str) -> Slot {
        self.resolve(name, "operand, result or property", |slot| !matches!(slot, Slot::Region(_) | Slot::Successor(_)))
    }

    fn claim(&mut self, name: &str) {
        if self.def.find_slot(name).is_some() {
            self.reject(format!("two parts are called '{name}'"));
        }
    }

    /// Says what the op does, for the reference.
    pub fn summary(mut self, text: &'static str) -> Self {
        self.def.summary = text;
        self
    }

    /// Adds a group of operands. If two groups vary in size, the op gets an `operandSegmentSizes` property.
    pub fn operand(mut self, name: &'static str, arity: Arity, rule: TypeRule) -> Self {
        self.claim(name);
        self.def.operands.list.push(Group { name, arity, rule });
        self
    }

    /// Adds a group of results. Groups that vary in size all have the same size.
    pub fn result(mut self, name: &'static str, arity: Arity, rule: TypeRule) -> Self {
        self.claim(name);
        self.def.results.list.push(Group { name, arity, rule });
        self
    }

    /// Adds a property.
    pub fn property(mut self, name: &'static str, presence: Presence, rule: AttrRule) -> Self {
        self.claim(name);
        self.def.properties.push(Property { name, ident: Ident::new(name), rule, presence });
        self
    }

    /// Adds a region.
    pub fn region(mut self, name: &'static str, arity: Arity, blocks: BlockCount) -> Self {
        self.claim(name);
        self.def.regions.push(RegionDef { name, arity, blocks });
        self
    }

    /// Adds a successor.
    pub fn successor(mut self, name: &'static str, arity: Arity) -> Self {
        self.claim(name);
        self.def.successors.push(SuccessorDef { name, arity });
        self
    }

    /// The operand groups that vary in size all have the same size, so nothing records it.
    pub fn equal_operand_groups(mut self) -> Self {
        self.equal_groups = true;
        self
    }

    /// Records the operand groups' sizes in `operandSegmentSizes`.
    fn record_operand_groups(mut self) -> Self {
        self.def.operands.division = Division::Recorded(self.def.properties.len());
        self.property("operandSegmentSizes", Presence::Required, attrs::DENSE_I32S)
    }

    /// Keeps properties that are not declared, as they were read.
    pub fn open_properties(mut self) -> Self {
        self.def.open_properties = true;
        self
    }

    /// Adds traits.
    pub fn traits(mut self, traits: Traits) -> Self {
        self.def.traits = self.def.traits | traits;
        self
    }

    /// The op may only stand directly inside one of the ops named.
    pub fn inside(mut self, parents: &'static [&'static str]) -> Self {
        self.def.parents = parents;
        self
    }

    /// Each region's one block ends in this op, which the custom form may leave out.
    pub fn implicit_terminator(mut self, terminator: fn() -> &'static OpDef) -> Self {
        self.def.implicit_terminator = Some(terminator);
        self
    }

    /// Ops of `dialect` directly inside this one may be written without their dialect.
    pub fn default_dialect(mut self, dialect: &'static str) -> Self {
        self.def.default_dialect = dialect;
        self
    }

    /// The operands, results and typed properties named all have one type, so the syntax needs it only once.
    pub fn same_type(mut self, names: &[&str]) -> Self {
        let slots = names.iter().map(|name| self.resolve_typed(name)).collect();
        self.def.relations.push(TypeRelation::Same(slots));
        self
    }

    /// The type of `target` follows from that of `source`. `derive` may be given any type, verified or not.
    pub fn derive_type(mut self, target: &str, source: &str, derive: fn(Type) -> Option<Type>) -> Self {
        let (target, source) = (self.resolve_typed(target), self.resolve_typed(source));
        self.def.relations.push(TypeRelation::Derived { target, source, derive });
        self
    }

    /// The result types follow from the operands and properties, which `infer` may be given unverified.
    pub fn infer_results(mut self, infer: impl Fn(&Known<'_>) -> Option<TypeList> + Send + Sync + 'static) -> Self {
        self.def.infer_results = Some(Box::new(infer));
        self
    }

    /// Adds a check of the op's own. It runs once every op of the body is known to have its declared parts.
    pub fn verify(mut self, check: impl Fn(OpRef<'_>) -> Verdict + Send + Sync + 'static) -> Self {
        self.def.checks.push(Box::new(check));
        self
    }

    /// Sets a check that would be slow if each op started afresh. All such checks of one body get the same `S`.
    /// It runs once every op of the body has passed its own checks.
    pub fn verify_with<S: Any + Default>(
        mut self,
        check: impl Fn(OpRef<'_>, &mut S) -> Verdict + Send + Sync + 'static,
    ) -> Self {
        self.def.shared_check = Some(Box::new(move |op, states| check(op, states.get())));
        self
    }

    /// For an op that can come to fail its [shared check](Declaration::verify_with) when an operand is replaced with
    /// an equal value. Where it has, `restate` says the same in a form that passes. The rewriter stands before the op.
    pub fn restate_with<S: Any + Default>(mut self, restate: fn(&mut Rewriter<'_>, OpId, &mut S)) -> Self {
        self.def.restate = Some(Box::new(move |rewriter, op, states| restate(rewriter, op, states.get())));
        self
    }

    /// Checks the symbols that the op refers to.
    pub fn verify_symbols(mut self, check: fn(OpRef<'_>, &Symbols<'_>) -> Verdict) -> Self {
        self.def.symbol_check = Some(check);
        self
    }

    /// Gives the op a custom form, in the language that `docs/dialects.md` describes.
    pub fn format(mut self, source: impl Into<String>) -> Self {
        self.def.syntax = Some(Syntax::Format { source: source.into(), compiled: OnceLock::new() });
        self
    }

    /// Lets the assembly format use `custom<Name>(...)`.
    pub fn directive(mut self, directive: Directive) -> Self {
        self.def.directives.push(directive);
        self
    }

    /// Gives the op a hand-written custom form. Both hooks start right after the op's name.
    pub fn syntax(
        mut self,
        parse: impl Fn(&mut OpParser<'_>, &mut Draft) -> PResult<()> + Send + Sync + 'static,
        print: impl Fn(&mut OpPrinter<'_>, OpRef<'_>) + Send + Sync + 'static,
    ) -> Self {
        self.def.syntax = Some(Syntax::Hooks { parse: Box::new(parse), print: Box::new(print) });
        self
    }

    /// The generic form shows the attribute `name`, which follows from the rest of the op. It is never stored:
    /// reading drops it, and printing asks `derive`, which may be given an op that is not verified.
    pub fn derived_attribute(
        mut self,
        name: &'static str,
        derive: impl Fn(OpRef<'_>) -> Option<Attr> + Send + Sync + 'static,
    ) -> Self {
        self.def.derived_attribute = Some((name, Box::new(derive)));
        self
    }

    /// An op that passes `test` is printed in generic form, because its custom form could not be read back.
    pub fn generic_when(mut self, test: impl Fn(OpRef<'_>) -> bool + Send + Sync + 'static) -> Self {
        self.def.generic_when = Some(Box::new(test));
        self
    }

    /// Prints the first result as `%name` rather than as a number.
    pub fn result_name(self, name: &'static str) -> Self {
        self.name_values(move |op, set| op.results().first().into_iter().for_each(|result| set(result, name)))
    }

    /// Prints each group of results under the group's own name.
    pub fn named_results(self) -> Self {
        self.name_values(|op, set| {
            for (index, group) in op.def().results().iter().enumerate() {
                Slot::Results(index).values(op).first().into_iter().for_each(|result| set(result, group.name));
            }
        })
    }

    /// Suggests printed names for the op's results and for the arguments of its regions' blocks.
    pub fn name_values(
        mut self,
        suggest: impl Fn(OpRef<'_>, &mut dyn FnMut(ValueRef<'_>, &str)) + Send + Sync + 'static,
    ) -> Self {
        self.def.name_values = Some(Box::new(suggest));
        self
    }

    /// Implements an interface, which [`OpRef::interface`] then finds by its type. It replaces an earlier one.
    pub fn implement<I: Any + Send + Sync>(mut self, implementation: I) -> Self {
        self.def.interfaces.retain(|each| !each.is::<I>());
        self.def.interfaces.push(Box::new(implementation));
        self
    }

    /// Applies a function that declares something which several ops have in common.
    pub fn with(self, part: impl FnOnce(Self) -> Self) -> Self {
        part(self)
    }

    /// The finished definition, or the first mistake in it.
    pub fn finish(mut self) -> Result<OpDef, DefinitionError> {
        divide(&mut self.def.operands);
        divide(&mut self.def.results);
        if self.def.operands.varying > 1 && !self.equal_groups {
            self = self.record_operand_groups();
        }
        let regions = self.def.regions.iter().rev().skip(1).map(|region| region.arity);
        let successors = self.def.successors.iter().rev().skip(1).map(|successor| successor.arity);
        if regions.chain(successors).any(|arity| arity != Arity::One) {
            self.reject("only the last region and the last successor may vary in number");
        }
        let mut def = self.def;
        def.property_order = (0..def.properties.len()).collect();
        def.property_order.sort_by_key(|&index| def.properties[index].name);
        def.owns_body =
            def.has(Traits::ISOLATED) && def.operands.is_empty() && def.results.is_empty() && def.successors.is_empty();
        match self.problem {
            Some(problem) => Err(DefinitionError { op: def.name, problem }),
            None => Ok(def),
        }
    }
}

fn divide(groups: &mut Groups) {
    groups.varying = groups.iter().filter(|group| group.arity != Arity::One).count();
    if groups.varying > 0 && groups.division == Division::Fixed {
        groups.division = Division::Shared;
    }
}
