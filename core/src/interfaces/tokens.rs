//! Work that goes on after its op has ended, and the tokens by which other ops wait for it.

use crate::define::{Declaration, Slot};
use crate::ir::{OpRef, ValueRef};

#[derive(Default)]
pub(super) struct TokenRules {
    /// The operand groups that the op waits for.
    awaited: Vec<usize>,
    /// The result groups that stand for its work.
    signals: Vec<usize>,
    /// The operand groups of a token and of the group that it joins.
    joins: Option<(usize, usize)>,
}

impl TokenRules {
    pub(super) fn are_none(&self) -> bool {
        self.awaited.is_empty() && self.signals.is_empty()
    }
}

impl Declaration {
    /// The op does its work only once that of the tokens or groups called `name` has ended. Unless it has a
    /// [token](Declaration::signals) of its own, the thread that runs it waits that long.
    pub fn waits_for(mut self, name: &str) -> Self {
        let group = self.resolve_operands(name);
        self.def.semantics.tokens.awaited.push(group);
        self
    }

    /// If the op has a result called `name`, it only starts its work: its effects, its call or its regions. That goes
    /// on until something [waits for](Declaration::waits_for) such a result.
    pub fn signals(mut self, name: &str) -> Self {
        let group = self.resolve_results(name);
        self.def.semantics.tokens.signals.push(group);
        self
    }

    /// All that the op does is to add the operand `token` to the operand `group`, so that whatever then waits for the
    /// group waits for that token too.
    pub fn adds_to_group(mut self, token: &str, group: &str) -> Self {
        self.def.semantics.tokens.joins = Some((self.resolve_operands(token), self.resolve_operands(group)));
        self.observable().unordered()
    }
}

impl<'a> OpRef<'a> {
    /// The tokens and groups that the op [waits for](Declaration::waits_for).
    #[inline]
    pub fn awaited(self) -> impl Iterator<Item = ValueRef<'a>> + use<'a> {
        self.def().semantics.tokens.awaited.iter().flat_map(move |&group| Slot::Operands(group).values(self))
    }

    /// The results that [stand for](Declaration::signals) the op's work.
    #[inline]
    pub fn tokens(self) -> impl Iterator<Item = ValueRef<'a>> + use<'a> {
        self.def().semantics.tokens.signals.iter().flat_map(move |&group| Slot::Results(group).values(self))
    }

    /// Whether the op only starts its work.
    #[inline]
    pub fn is_asynchronous(self) -> bool {
        !self.def().semantics.tokens.signals.is_empty() && self.tokens().next().is_some()
    }

    /// Whether an op of this kind can have a token, as the commands that a host gives to a device can.
    pub(crate) fn is_command(self) -> bool {
        !self.def().semantics.tokens.signals.is_empty()
    }

    /// Whether the thread that runs the op waits for some token.
    #[inline]
    pub fn blocks(self) -> bool {
        !self.def().semantics.tokens.awaited.is_empty() && self.awaited().next().is_some() && !self.is_asynchronous()
    }

    /// The token that the op [adds to a group](Declaration::adds_to_group), and that group.
    pub(crate) fn added_to_group(self) -> Option<(ValueRef<'a>, ValueRef<'a>)> {
        let (token, group) = self.def().semantics.tokens.joins?;
        Slot::Operands(token).values(self).first().zip(Slot::Operands(group).values(self).first())
    }
}
