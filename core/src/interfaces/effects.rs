//! Memory effects: what an op allocates, frees, reads and writes.

use smallvec::SmallVec;

use super::Window;
use crate::define::{Declaration, Slot};
use crate::ir::{Ident, OpRef, ValueRef};

/// What is done to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EffectKind {
    /// Makes a buffer that overlaps no other. Its contents are undefined unless the op also writes it.
    Allocate,
    /// Ends the life of the whole allocation that the target refers to.
    Free,
    /// Depends on the contents.
    Read,
    /// Changes the contents.
    Write,
}

/// The memory that an effect is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The buffer that the operand at this position refers to.
    Operand(usize),
    /// The buffer that the result at this position refers to.
    Result(usize),
    /// A global.
    Symbol(Ident),
    /// Any memory of the resource whose address has escaped.
    Anything,
}

/// The kind of memory that an effect is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resource {
    /// Memory that lasts until it is freed. Reads and writes name this, wherever their buffer lies.
    Heap,
    /// Memory that lasts until the enclosing [`Traits::STACK_SCOPE`](crate::define::Traits::STACK_SCOPE) is left.
    Stack,
    /// The world outside the program's buffers, as printing or aborting changes it.
    Outside,
}

/// How much of its target an effect covers. The target is the operand as it is, not the allocation behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extent {
    /// Every element.
    Whole,
    /// Exactly the elements of [`OpRef::accessed_window`].
    Known,
    /// Some elements, or none.
    Part,
}

/// One thing that an op does to memory. Of an op's effects, reads come before writes and frees come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    /// What is done.
    pub kind: EffectKind,
    /// To which memory.
    pub target: Target,
    /// Of which kind.
    pub resource: Resource,
    /// To how much of it.
    pub extent: Extent,
    /// Whether it happens each time the op runs. Only a certain write makes the earlier contents dead.
    pub certain: bool,
}

/// The effects of one op.
pub type Effects = SmallVec<[Effect; 4]>;

impl Effect {
    /// A certain effect on the heap.
    #[inline]
    pub const fn new(kind: EffectKind, target: Target, extent: Extent) -> Self {
        Self { kind, target, resource: Resource::Heap, extent, certain: true }
    }

    /// A read of the operand at `index`.
    #[inline]
    pub const fn read(index: usize, extent: Extent) -> Self {
        Self::new(EffectKind::Read, Target::Operand(index), extent)
    }

    /// A certain write of the operand at `index`.
    #[inline]
    pub const fn write(index: usize, extent: Extent) -> Self {
        Self::new(EffectKind::Write, Target::Operand(index), extent)
    }

    /// The same effect, which may not happen.
    #[must_use]
    pub const fn maybe(mut self) -> Self {
        self.certain = false;
        self
    }

    /// The same effect on another resource.
    #[must_use]
    pub const fn on(mut self, resource: Resource) -> Self {
        self.resource = resource;
        self
    }

    /// The operand or result of `op` that the effect is on.
    #[inline]
    pub fn value<'a>(&self, op: OpRef<'a>) -> Option<ValueRef<'a>> {
        match self.target {
            Target::Operand(index) => Some(op.operand(index)),
            Target::Result(index) => Some(op.result(index)),
            Target::Symbol(_) | Target::Anything => None,
        }
    }
}

/// A plain free has its buffer, and perhaps a few operands that say how to free it.
const MOST_OPERANDS_OF_FREE: usize = 16;

type ComputeEffects = Box<dyn Fn(OpRef<'_>, &mut Effects) + Send + Sync>;

#[derive(Default)]
pub(super) struct EffectRules {
    /// Each effect applies to every buffer in its slot or, with none, as it stands.
    listed: Vec<(Option<Slot>, Effect)>,
    computed: Vec<ComputeEffects>,
    unknown_if: Option<fn(OpRef<'_>) -> bool>,
}

/// The interface behind [`OpRef::accessed_window`].
struct AccessedWindow(fn(OpRef<'_>, usize) -> Option<Window>);

/// Declaring effects. Any of these methods promises that the op does nothing to memory but what they list and what
/// the ops in its regions do. A buffer operand that is neither listed, nor aliased, nor
/// [inspected](Declaration::inspects) counts as captured: the op may keep its address.
impl Declaration {
    fn effect_rules(&mut self) -> &mut EffectRules {
        self.def.semantics.effects.get_or_insert_default()
    }

    /// The op has no effects but those of the ops in its regions.
    pub fn pure(mut self) -> Self {
        self.effect_rules();
        self
    }

    /// The op has `effect`, whatever its target, on each buffer among the operands or results called `name`.
    pub fn effect_on(mut self, name: &str, effect: Effect) -> Self {
        let slot = self.resolve(name, "operand or result", |slot| matches!(slot, Slot::Operands(_) | Slot::Results(_)));
        self.effect_rules().listed.push((Some(slot), effect));
        self
    }

    /// The op has `effect` as it stands.
    pub fn effect(mut self, effect: Effect) -> Self {
        self.effect_rules().listed.push((None, effect));
        self
    }

    /// Each of the results called `name` is a new allocation.
    pub fn allocates(mut self, name: &str, resource: Resource) -> Self {
        self.resolve_results(name);
        self.effect_on(name, Effect::new(EffectKind::Allocate, Target::Anything, Extent::Whole).on(resource))
    }

    /// The op frees the operands called `name`.
    pub fn frees(mut self, name: &str) -> Self {
        self.resolve_operands(name);
        self.effect_on(name, Effect::new(EffectKind::Free, Target::Anything, Extent::Whole))
    }

    /// The op reads the operands called `name`.
    pub fn reads(self, name: &str, extent: Extent) -> Self {
        self.effect_on(name, Effect::read(0, extent))
    }

    /// The op always writes `extent` of the operands or results called `name`.
    pub fn writes(self, name: &str, extent: Extent) -> Self {
        self.effect_on(name, Effect::write(0, extent))
    }

    /// The op may write some of the operands called `name`.
    pub fn may_write(self, name: &str) -> Self {
        self.effect_on(name, Effect::write(0, Extent::Part).maybe())
    }

    /// The op is seen from outside, as printing or aborting is, so it stays and keeps its order with other such ops.
    pub fn observable(self) -> Self {
        self.effect(Effect::new(EffectKind::Write, Target::Anything, Extent::Part).on(Resource::Outside).maybe())
    }

    /// The op has the effects that `compute` adds, which may depend on its properties and regions.
    pub fn effects(mut self, compute: impl Fn(OpRef<'_>, &mut Effects) + Send + Sync + 'static) -> Self {
        self.effect_rules().computed.push(Box::new(compute));
        self
    }

    /// An instance that passes `test` counts as declaring no effects: it may do anything, and captures its buffers.
    pub fn effects_unknown_if(mut self, test: fn(OpRef<'_>) -> bool) -> Self {
        self.effect_rules().unknown_if = Some(test);
        self
    }

    /// Gives the elements that the op accesses in the operand at a position, for effects of [`Extent::Known`].
    pub fn accessed_window(self, window: fn(OpRef<'_>, usize) -> Option<Window>) -> Self {
        self.implement(AccessedWindow(window))
    }
}

impl crate::define::OpDef {
    /// Whether all that the op is declared to do is to free one operand group.
    pub(crate) fn only_frees(&self) -> bool {
        let rules = self.semantics.effects.as_ref().filter(|rules| rules.computed.is_empty());
        rules.is_some_and(|rules| matches!(rules.listed[..], [(Some(_), Effect { kind: EffectKind::Free, .. })]))
    }
}

impl EffectRules {
    /// Whether every op of the kind has no effect.
    pub(super) fn are_none(&self) -> bool {
        self.listed.is_empty() && self.computed.is_empty() && self.unknown_if.is_none()
    }
}

impl<'a> OpRef<'a> {
    /// The op's own effects, without those of the ops in its regions. `None` means that it may do anything.
    #[inline]
    pub fn effects(self) -> Option<Effects> {
        let rules = self.effect_rules()?;
        Some(if rules.listed.is_empty() && rules.computed.is_empty() {
            Effects::new()
        } else {
            self.apply_rules(rules)
        })
    }

    fn apply_rules(self, rules: &EffectRules) -> Effects {
        let mut effects = Effects::new();
        for &(slot, effect) in &rules.listed {
            let (range, values, target): (_, _, fn(usize) -> Target) = match slot {
                Some(Slot::Operands(group)) => (self.operand_range(group), self.operands(), Target::Operand),
                Some(Slot::Results(group)) => (self.result_range(group), self.results(), Target::Result),
                _ => {
                    effects.push(effect);
                    continue;
                }
            };
            for index in range.filter(|&index| values.at(index).ty().may_hold_buffer()) {
                effects.push(Effect { target: target(index), ..effect });
            }
        }
        rules.computed.iter().for_each(|compute| compute(self, &mut effects));
        if self.is_asynchronous() {
            // When the op ends, it may not have written anything yet.
            let writes = effects.iter_mut().filter(|effect| effect.kind == EffectKind::Write);
            writes.for_each(|write| *write = Effect { extent: Extent::Part, ..write.maybe() });
        }
        effects
    }

    /// Whether the op says what its own effects are.
    #[inline]
    pub fn has_known_effects(self) -> bool {
        self.effect_rules().is_some()
    }

    #[inline]
    fn effect_rules(self) -> Option<&'static EffectRules> {
        self.def().semantics.effects.as_ref().filter(|rules| rules.unknown_if.is_none_or(|test| !test(self)))
    }

    /// Whether neither the op nor any op inside it has an effect.
    pub fn is_effect_free(self) -> bool {
        self.walk().all(|op| op.effects().is_some_and(|effects| effects.is_empty()) && op.stands_alone())
    }

    /// The buffer that the op frees, if it surely does so and does nothing else.
    pub fn plain_free(self) -> Option<ValueRef<'a>> {
        // Listing the effects of an op that frees many buffers takes long, and each of those asks.
        let is_simple = self.results().is_empty() && self.regions().len() + self.successors().len() == 0;
        if !is_simple || self.operands().len() > MOST_OPERANDS_OF_FREE || !self.stands_alone() {
            return None;
        }
        self.only_freed()
    }

    /// The same for an op that also waits for one token, and gives another as its only result.
    pub fn queued_free(self) -> Option<ValueRef<'a>> {
        let is_queued = self.is_asynchronous() && self.results().len() == 1 && self.operands().len() == 2;
        let is_simple = is_queued && self.regions().len() == 0 && !self.synchronizes();
        (is_simple && self.awaited().map(ValueRef::ty).eq(self.results().types())).then(|| self.only_freed())?
    }

    fn only_freed(self) -> Option<ValueRef<'a>> {
        match self.effects()?[..] {
            [effect @ Effect { kind: EffectKind::Free, certain: true, .. }] => effect.value(self),
            _ => None,
        }
    }

    /// The elements that an effect of [`Extent::Known`] on the operand at `index` covers.
    pub fn accessed_window(self, index: usize) -> Option<Window> {
        (self.interface::<AccessedWindow>()?.0)(self, index)
    }
}
