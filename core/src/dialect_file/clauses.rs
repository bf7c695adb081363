//! The lines that give an op its syntax, its rules and its meaning.

use super::arguments::Arguments;
use super::{File, Pair, Rule, buffer_form, loops, nests, views};
use crate::define::{Arity, Declaration, OpDef, OpEntry, Presence, Slot, Traits, Verdict};
use crate::interfaces::{Allocator, Deallocator, Execution, Extent, Resource};
use crate::ir::{OpRef, Type};
use crate::text::PResult;

/// What the clauses of one op have said so far, as far as later ones could contradict it.
pub(super) struct Clauses<'a> {
    pub file: &'a File<'a>,
    pub format: Option<Pair>,
    clause: Option<Pair>,
    /// The outputs that may lie on an input.
    in_place: Vec<(&'static str, Pair)>,
    /// The operands that are surely written, and perhaps whole.
    pub overwritten: Vec<&'static str>,
    /// The verb that says that the op has no effects.
    pure: Option<&'static str>,
    has_effects: bool,
    has_order: bool,
    has_branches: bool,
    pub has_buffer_form: bool,
    pub has_element: bool,
    claims: Vec<Statement>,
}

/// What one clause claims about one operand or result.
struct Statement {
    name: &'static str,
    claim: Claim,
    verb: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Read,
    Written,
    Freed,
    Inspected,
    Kept,
    /// Where a result's memory comes from.
    Origin,
    Viewed,
    /// Handed to a successor.
    Passed,
}

impl Claim {
    fn contradicts(self, other: Self) -> bool {
        use Claim::*;
        self == other && self != Viewed
            || self == Passed
            || other == Passed
            || matches!((self, other), (Inspected, Read | Written | Freed) | (Read | Written | Freed, Inspected))
            || matches!((self, other), (Viewed, Freed) | (Freed, Viewed))
            || matches!((self, other), (Kept, Inspected | Freed) | (Inspected | Freed, Kept))
    }
}

type Verb = fn(&mut Clauses<'_>, Declaration, &mut Arguments<'_>) -> PResult<Declaration>;

const VERBS: &[(&str, Verb)] = &[
    ("format", format),
    ("same_type", |_, op, words| Ok(op.same_type(&words.names()?))),
    ("element_type", |_, op, words| {
        let (target, (), source) = (words.name()?, words.expect("of")?, words.name()?);
        Ok(op.derive_type(target, source, Type::element_type))
    }),
    ("traits", |_, op, words| {
        Ok(words.list(|words| words.one_of(TRAITS, "trait"))?.into_iter().fold(op, Declaration::traits))
    }),
    ("pure", |clauses, op, _| clauses.declare_pure(op)),
    ("observable", |clauses, op, _| clauses.note_effect().map(|()| op.observable())),
    ("synchronizes", |clauses, op, _| clauses.note_effect().and(clauses.note_order()).map(|()| op.synchronizes())),
    ("unordered", |clauses, op, _| clauses.note_order().map(|()| op.unordered())),
    ("uses_stack", |_, op, _| Ok(op.uses_stack())),
    ("resets_stack", |clauses, op, _| clauses.note_effect().map(|()| op.resets_stack())),
    ("keeps", |clauses, op, words| clauses.each(op, words, Claim::Kept, Declaration::keeps)),
    ("runs", |_, op, words| Ok(op.runs_regions(words.one_of(EXECUTIONS, "way to run a region")?))),
    ("positional", |_, op, _| Ok(op.positional())),
    ("implemented_by", |_, op, words| Ok(op.implemented_by(words.name()?))),
    ("allocates", allocates),
    ("frees", |clauses, op, words| clauses.each(op, words, Claim::Freed, Declaration::frees)),
    ("reads", |clauses, op, words| {
        if words.eat("element") {
            let (op, buffer) = nests::element(clauses, op, words)?;
            return clauses.claim_one(&op, buffer, Claim::Read).map(|()| op.reads(buffer, Extent::Known));
        }
        let extent = extent(words)?;
        clauses.each(op, words, Claim::Read, |op, name| op.reads(name, extent))
    }),
    ("writes", |clauses, op, words| {
        if words.eat("element") {
            let (op, buffer) = nests::element(clauses, op, words)?;
            return clauses.claim_one(&op, buffer, Claim::Written).map(|()| op.writes(buffer, Extent::Known));
        }
        let extent = extent(words)?;
        let first = clauses.claims.len();
        let op = clauses.each(op, words, Claim::Written, |op, name| op.writes(name, extent))?;
        clauses
            .overwritten
            .extend(clauses.claims[first..].iter().map(|each| each.name).filter(|_| extent == Extent::Whole));
        Ok(op)
    }),
    ("may_write", |clauses, op, words| clauses.each(op, words, Claim::Written, Declaration::may_write)),
    ("inspects", |clauses, op, words| clauses.each(op, words, Claim::Inspected, Declaration::inspects)),
    ("copies", |clauses, op, words| {
        let (source, (), target) = (words.name()?, words.expect("to")?, words.name()?);
        clauses.claim_one(&op, source, Claim::Read)?;
        clauses.claim_one(&op, target, Claim::Written)?;
        clauses.overwritten.push(target);
        let op = op.copies(source, target);
        Ok(if words.eat("locally") { op.copies_locally() } else { op })
    }),
    ("fills", |clauses, op, words| {
        let (target, (), value) = (words.name()?, words.expect("with")?, words.name()?);
        clauses.claim_one(&op, target, Claim::Written)?;
        Ok(op.fills(value, target))
    }),
    ("view", views::view),
    ("selects", |clauses, op, words| {
        let (result, (), choices) = (words.name()?, words.expect("from")?, words.names()?);
        clauses.claim(&op, result, Claim::Origin)?;
        Ok(op.selects(&choices, result))
    }),
    ("loops", loops::loops),
    ("counts", nests::counts),
    ("in_place", |clauses, op, words| {
        let (output, (), inputs) = (words.name()?, words.expect("over")?, words.names()?);
        clauses.in_place.push((output, clauses.clause.clone().expect("a clause is being read")));
        Ok(inputs.into_iter().fold(op, |op, input| op.in_place(input, output)))
    }),
    ("adds", |clauses, op, _| clauses.declare_pure(op.adds())),
    ("less_than", |clauses, op, _| clauses.declare_pure(op.less_than_when(|_| true))),
    ("branches", branches),
    ("bufferizes", buffer_form::bufferizes),
    ("any_layout", |_, op, words| Ok(words.names()?.into_iter().fold(op, Declaration::any_layout))),
];

/// Verbs that say all that an op does to memory.
const COMPLETE: &[&str] = &["copies", "fills", "loops"];

const TRAITS: &[(&str, Traits)] = &[
    ("terminator", Traits::TERMINATOR),
    ("no_terminator", Traits::NO_TERMINATOR),
    ("commutative", Traits::COMMUTATIVE),
    ("may_trap", Traits::MAY_TRAP),
];

const EXECUTIONS: &[(&str, Execution)] = &[
    ("once", Execution::Once),
    ("maybe", Execution::Maybe),
    ("repeatedly", Execution::Repeatedly),
    ("concurrently", Execution::Concurrently),
    ("later", Execution::Later),
];

fn extent(words: &mut Arguments<'_>) -> PResult<Extent> {
    let stated = [("whole", Extent::Whole), ("part", Extent::Part)].into_iter().find(|(word, _)| words.eat(word));
    stated.map(|(_, extent)| extent).ok_or_else(|| words.expected("'whole', 'part' or 'element'"))
}

fn format(clauses: &mut Clauses<'_>, op: Declaration, words: &mut Arguments<'_>) -> PResult<Declaration> {
    let text = words.take(Rule::string, "an assembly format in quotes")?;
    if clauses.format.replace(text.clone()).is_some() {
        return Err(clauses.refuse("the op already has a format"));
    }
    Ok(op.format(text.as_str().trim_matches('"')))
}

fn allocates(clauses: &mut Clauses<'_>, mut op: Declaration, words: &mut Arguments<'_>) -> PResult<Declaration> {
    let names = words.names()?;
    let resource = if words.eat("on") { words.expect("stack").map(|()| Resource::Stack)? } else { Resource::Heap };
    for name in names {
        clauses.claim(&op, name, Claim::Origin)?;
        op = op.allocates(name, resource);
    }
    clauses.note_effect()?;
    if words.eat("from") {
        op = op.allocates_from(match words.name()? {
            "host" => Allocator::Host,
            pool => Allocator::Pool(pool),
        });
    }
    if words.eat("sized_by") {
        op = op.sized_by(words.name()?);
    }
    if words.eat("aligned_by") {
        op = op.aligned_by(words.name()?).verify(has_valid_alignment);
    }
    if words.eat("freed_by") {
        let free = words.op()?;
        if resource == Resource::Stack || !can_be_made_to_free(free) {
            return Err(
                clauses.refuse("'freed_by' needs a heap buffer, and an op that 'frees' it and needs nothing else")
            );
        }
        op = op.implement(Deallocator::Op(OpEntry::Ready(free)));
    }
    Ok(op)
}

/// Whether `op` frees its one operand, and can be made from that alone.
fn can_be_made_to_free(op: &'static OpDef) -> bool {
    let has_parts = !(op.results().is_empty() && op.regions().is_empty() && op.successors().is_empty());
    let needs_attribute = op.properties().iter().any(|it| matches!(it.presence, Presence::Required));
    op.operands().len() == 1 && !has_parts && !needs_attribute && op.only_frees()
}

/// Of two alignments, passes keep the greater, which only satisfies both if they are powers of two.
fn has_valid_alignment(op: OpRef<'_>) -> Verdict {
    crate::ensure!(op.alignment().is_none_or(u64::is_power_of_two), "has an alignment that is no power of two");
    Ok(())
}

fn branches(clauses: &mut Clauses<'_>, mut op: Declaration, words: &mut Arguments<'_>) -> PResult<Declaration> {
    let ((), lists) = (words.expect("with")?, words.names()?);
    // Passes add and drop the arguments of blocks.
    let is_list = |name| op.so_far().operands().iter().any(|group| group.name == name && group.arity == Arity::Many);
    if lists.len() != op.so_far().successors().len() || !lists.iter().copied().all(is_list) {
        return Err(clauses.refuse("'branches' needs one group of 'many' operands for each successor"));
    }
    if std::mem::replace(&mut clauses.has_branches, true) {
        return Err(clauses.refuse("the op already says how it branches"));
    }
    for name in lists {
        clauses.claim(&op, name, Claim::Passed)?;
        op = op.branches_with(name, None);
    }
    if words.eat("on") {
        op = op.branches_on(words.name()?);
    }
    clauses.declare_pure(op)
}

impl<'a> Clauses<'a> {
    pub fn new(file: &'a File<'a>) -> Self {
        Self {
            file,
            format: None,
            clause: None,
            in_place: Vec::new(),
            overwritten: Vec::new(),
            pure: None,
            has_effects: false,
            has_order: false,
            has_branches: false,
            has_buffer_form: false,
            has_element: false,
            claims: Vec::new(),
        }
    }

    pub fn apply(&mut self, op: Declaration, clause: &Pair) -> PResult<Declaration> {
        self.clause = Some(clause.clone());
        let mut words = Arguments::new(self.file, clause);
        let op = words.one_of(VERBS, "clause")?(self, op, &mut words)?;
        words.finish().map(|()| op)
    }

    /// Checks what only all clauses together can tell.
    pub fn finish(&self) -> PResult<()> {
        let is_read = |name| self.claims.iter().any(|each| each.name == name && each.claim == Claim::Read);
        match self.in_place.iter().find(|&&(output, _)| !self.overwritten.contains(&output) || is_read(output)) {
            Some((output, clause)) => {
                Err(self.file.error(clause, format!("'in_place' needs '{output}' to be written whole, and not read")))
            }
            None => Ok(()),
        }
    }

    /// An error at the current clause.
    pub fn refuse(&self, message: impl Into<String>) -> Box<crate::ir::Diagnostic> {
        self.file.error(self.clause.as_ref().expect("a clause is being read"), message)
    }

    fn verb(&self) -> &'static str {
        self.clause.clone().and_then(|clause| clause.into_inner().next()).map_or("", |verb| verb.as_str())
    }

    pub fn declare_pure(&mut self, op: Declaration) -> PResult<Declaration> {
        self.pure = Some(self.verb());
        self.check_purity().map(|()| op.pure())
    }

    fn check_purity(&self) -> PResult<()> {
        match self.pure.filter(|_| self.has_effects) {
            Some("pure") => Err(self.refuse("an op that is 'pure' can't have effects")),
            Some(verb) => Err(self.refuse(format!("an op with '{verb}' can't have effects"))),
            None => Ok(()),
        }
    }

    fn note_order(&mut self) -> PResult<()> {
        match std::mem::replace(&mut self.has_order, true) {
            true => Err(self.refuse("the op already says whether it orders other accesses")),
            false => Ok(()),
        }
    }

    /// Notes that the current clause declares an effect, and checks that the op may have one more.
    fn note_effect(&mut self) -> PResult<()> {
        let verb = self.verb();
        let earlier =
            self.claims.iter().map(|each| each.verb).find(|&earlier| earlier != verb && COMPLETE.contains(&earlier));
        let is_first = self.claims.iter().all(|each| each.verb != verb);
        if let Some(complete) = earlier.or((self.has_effects && is_first && COMPLETE.contains(&verb)).then_some(verb)) {
            return Err(self.refuse(format!("'{complete}' says all that the op does, so it can't have other effects")));
        }
        self.has_effects = true;
        self.check_purity()
    }

    /// Records what the current clause says about the operand or result `name`, unless that can't be so.
    pub fn claim(&mut self, op: &Declaration, name: &'static str, claim: Claim) -> PResult<()> {
        if matches!(claim, Claim::Read | Claim::Written | Claim::Freed) {
            self.note_effect()?;
        }
        let def = op.so_far();
        let only = match def.find_slot(name) {
            Some(Slot::Operands(group)) => def.operands()[group].rule.only(),
            Some(Slot::Results(group)) => def.results()[group].rule.only(),
            _ => None,
        };
        if let Some(ty) = only.filter(|ty| claim != Claim::Passed && !ty.may_hold_buffer()) {
            return Err(self.refuse(format!("'{name}' has the type '{ty}', which is no buffer")));
        }
        let verb = self.verb();
        if let Some(Statement { verb: earlier, .. }) =
            self.claims.iter().find(|earlier| earlier.name == name && earlier.claim.contradicts(claim))
        {
            return Err(self.refuse(format!("'{verb}' contradicts or repeats what '{earlier}' says about '{name}'")));
        }
        self.claims.push(Statement { name, claim, verb });
        Ok(())
    }

    /// Like [`Clauses::claim`], for a clause that needs `name` to be exactly one value.
    pub fn claim_one(&mut self, op: &Declaration, name: &'static str, claim: Claim) -> PResult<()> {
        let def = op.so_far();
        if def
            .operands()
            .iter()
            .chain(def.results().iter())
            .any(|group| group.name == name && group.arity != Arity::One)
        {
            return Err(self.refuse(format!("'{}' needs '{name}' to be exactly one value", self.verb())));
        }
        self.claim(op, name, claim)
    }

    /// Declares the same of each name in a list.
    fn each(
        &mut self,
        op: Declaration,
        words: &mut Arguments<'_>,
        claim: Claim,
        declare: impl Fn(Declaration, &str) -> Declaration,
    ) -> PResult<Declaration> {
        words.names()?.into_iter().try_fold(op, |op, name| self.claim(&op, name, claim).map(|()| declare(op, name)))
    }
}
