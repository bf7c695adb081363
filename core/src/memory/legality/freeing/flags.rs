//! Makes the frees, and the `i1` values for what only a run can tell.
//!
//! An op gets another result by being made anew, so the flags of receivers are placeholders until all else is done.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{MissingFrees, Spot};
use crate::interfaces::{BufferBuilder, Builders, ConditionalBuilder, Deallocator, LogicBuilder};
use crate::ir::{Attr, BlockId, NewOp, OpId, Place, Rewriter, Type, ValueId, with_stack};

/// A truth value, known now or at run time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flag {
    Known(bool),
    Value(ValueId),
}

/// Makes guarded frees and their conditions.
#[derive(Clone, Copy)]
pub(super) struct Tools<'a> {
    all: &'a Builders,
    buffers: &'static dyn BufferBuilder,
    logic: &'static dyn LogicBuilder,
    conditionals: &'static dyn ConditionalBuilder,
}

impl<'a> Tools<'a> {
    pub fn new(all: &'a Builders) -> Option<Self> {
        Some(Self { all, buffers: all.get()?, logic: all.get()?, conditionals: all.get()? })
    }

    pub fn value(self, function: &mut Rewriter<'_>, flag: Flag) -> ValueId {
        match flag {
            Flag::Value(value) => value,
            Flag::Known(bit) => {
                self.all.constant(function, Attr::bool(bit), Type::I1).expect("a dialect has constants")
            }
        }
    }

    pub fn or(self, function: &mut Rewriter<'_>, left: Flag, right: Flag) -> Flag {
        match (left, right) {
            (Flag::Value(left), Flag::Value(right)) => Flag::Value(self.logic.or(function, left, right)),
            (Flag::Known(false), other) | (other, Flag::Known(false)) => other,
            _ => Flag::Known(true),
        }
    }

    fn and(self, function: &mut Rewriter<'_>, left: Flag, right: Flag) -> Flag {
        match (left, right) {
            (Flag::Value(left), Flag::Value(right)) => Flag::Value(self.logic.and(function, left, right)),
            (Flag::Known(true), other) | (other, Flag::Known(true)) => other,
            _ => Flag::Known(false),
        }
    }

    fn not(self, function: &mut Rewriter<'_>, flag: Flag) -> Flag {
        match flag {
            Flag::Known(bit) => Flag::Known(!bit),
            Flag::Value(value) => Flag::Value(self.logic.not(function, value)),
        }
    }

    /// Frees `buffer` if `flag` holds.
    pub fn free_if(self, function: &mut Rewriter<'_>, flag: Flag, buffer: ValueId, deallocator: Deallocator) {
        let inside = match flag {
            Flag::Known(false) => return,
            Flag::Known(true) => None,
            Flag::Value(condition) => Some(self.conditionals.when(function, condition)),
        };
        let after = inside.and(function.place());
        inside.into_iter().for_each(|place| _ = function.at(place));
        deallocator.free(function, self.buffers, buffer);
        after.into_iter().for_each(|place| _ = function.at(place));
    }
}

/// What a flag says of a value: that it owns its allocation or, with another value, that it is that one's.
type Question = (ValueId, Option<ValueId>);

/// What has the receivers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Site {
    Block(BlockId),
    Op(OpId),
}

/// One more value to pass through a site.
#[derive(Default)]
struct Variable {
    /// By the op that passes it and, for a branch, its successor.
    sent: FxHashMap<(OpId, usize), ValueId>,
    /// The placeholder for it as an argument of each region, or else as the site's own.
    received: Vec<(Option<usize>, ValueId)>,
}

/// By the op and the operand of their first sender, and the owner that they ask about.
type Variables = IndexMap<(OpId, usize, Option<ValueId>), Variable, FxBuildHasher>;

struct Emitter<'a, 'r> {
    function: &'a mut Rewriter<'r>,
    missing: &'a MissingFrees<'a>,
    tools: Tools<'a>,
    answers: FxHashMap<Question, Flag>,
    /// The receivers whose senders are still to be asked, with their placeholders.
    pending: Vec<(Question, ValueId)>,
    /// Receivers that have the same senders, as a loop's argument and its result do, have one variable.
    variables: IndexMap<Site, Variables, FxBuildHasher>,
}

/// What [`MissingFrees::apply`] has made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inserted {
    /// Frees, with or without a condition.
    pub frees: usize,
    /// Those with one.
    pub guarded: usize,
    /// Values of type `i1` that blocks and regions now pass.
    pub flags: usize,
}

impl MissingFrees<'_> {
    /// Whether each receiver owns what it holds, where that is the same in every run. It starts from the hope that all do.
    fn known_owners(&self, function: &Rewriter<'_>) -> FxHashMap<Question, Flag> {
        let mut pending = self.owners.in_order(function);
        // For each, whether it may hold what it doesn't own, and whether it may own.
        let mut may: FxHashMap<ValueId, [bool; 2]> = FxHashMap::default();
        let mut dependents: FxHashMap<ValueId, Vec<(ValueId, bool)>> = FxHashMap::default();
        for &owner in &pending {
            let state = may.entry(owner).or_insert([false, !self.owners.is_receiver(owner)]);
            for passing in self.owners.senders(owner) {
                let transfers = self.transfers.get(&(passing.op, passing.operand)).map_or(&[][..], |all| all);
                state[0] |= transfers.iter().all(|transfer| transfer.heir.is_some());
                transfers
                    .iter()
                    .for_each(|it| dependents.entry(it.owner).or_default().push((owner, it.heir.is_none())));
            }
        }
        while let Some(owner) = pending.pop() {
            let [lacks, owns] = may[&owner];
            for &(receiver, is_move) in dependents.get(&owner).into_iter().flatten() {
                let old = may[&receiver];
                let new = [old[0] | (lacks && is_move), old[1] | owns];
                pending.extend((may.insert(receiver, new) != Some(new)).then_some(receiver));
            }
        }
        let known = may.into_iter().filter(|&(_, [lacks, owns])| !(lacks && owns));
        known.map(|(owner, [_, owns])| ((owner, None), Flag::Known(owns))).collect()
    }

    /// Makes the change.
    pub fn apply(self, function: &mut Rewriter<'_>, builders: &Builders) -> Inserted {
        let (tools, answers) = (Tools::new(builders).expect("the permit needed them"), self.known_owners(function));
        let (pending, variables, mut inserted) = (Vec::new(), IndexMap::default(), Inserted::default());
        let mut emitter = Emitter { function, missing: &self, tools, answers, pending, variables };
        let mut on_edges = Vec::new();
        for free in &self.frees {
            let mut flag = emitter.answer((free.owner, None));
            if flag == Flag::Known(false) {
                continue;
            }
            let heirs: Vec<_> = free.heirs.iter().map(|&heir| emitter.answer((heir, Some(free.owner)))).collect();
            let function = &mut *emitter.function;
            let place = match free.spot {
                Spot::At(place) => place,
                Spot::Edge(branch, _) => Place::Before(branch),
                Spot::Empty(region) => Place::Start(function.ensure_block(region)),
            };
            let location = function.value(free.owner).location();
            function.at(place).located(location);
            for is_heir in heirs {
                let stays = tools.not(function, is_heir);
                flag = tools.and(function, flag, stays);
            }
            inserted.frees += 1;
            inserted.guarded += usize::from(flag != Flag::Known(true));
            match free.spot {
                Spot::Edge(branch, index) => on_edges.push((branch, index, flag, free)),
                _ => tools.free_if(function, flag, free.owner, free.deallocator),
            }
        }
        emitter.ask_senders();
        inserted.flags = emitter.variables.values().map(IndexMap::len).sum();
        let mut replacements = emitter.pass_to_blocks();
        let mut blocks = FxHashMap::default();
        for (branch, index, flag, free) in on_edges {
            let block = *blocks.entry((branch, index)).or_insert_with(|| emitter.function.split_edge(branch, index));
            tools.free_if(emitter.function.at(Place::Start(block)), flag, free.owner, free.deallocator);
        }
        replacements.extend(emitter.pass_through_ops());
        replacements.into_iter().for_each(|(placeholder, value)| function.replace_uses(placeholder, value));
        inserted
    }
}

impl Emitter<'_, '_> {
    /// The flag for `question`, which can be used wherever its value can. This may change the rewriter's place.
    fn answer(&mut self, question @ (holder, owner): Question) -> Flag {
        if let Some(owner) = owner.filter(|&owner| !self.missing.ties.contains(&(holder, owner))) {
            return Flag::Known(holder == owner);
        }
        if let Some(&known) = self.answers.get(&question) {
            return known;
        }
        let value = match self.function.value(holder).defining_op().filter(|_| !self.missing.owners.is_receiver(holder))
        {
            Some(select) => self.select_flags(select.id(), owner),
            None => {
                let placeholder = self.function.placeholder(Type::I1);
                self.pending.push((question, placeholder));
                placeholder
            }
        };
        self.answers.insert(question, Flag::Value(value));
        Flag::Value(value)
    }

    /// Makes the choice that `select` makes among buffers once more, among their flags.
    fn select_flags(&mut self, select: OpId, owner: Option<ValueId>) -> ValueId {
        let (op, flow) = (self.function.op(select), self.missing.owners.live.flow());
        let mut new = NewOp { result_types: [Type::I1].into_iter().collect(), attributes: None, ..NewOp::like(op) };
        for index in op.aliases().map(|alias| alias.operand).collect::<Vec<_>>() {
            let flag = with_stack(|| self.answer((flow.base(new.operands[index]), owner)));
            new.operands[index] = self.tools.value(self.function.at(Place::Before(select)), flag);
        }
        self.function.at(Place::Before(select)).insert_value(new)
    }

    fn ask_senders(&mut self) {
        while let Some(((receiver, owner), placeholder)) = self.pending.pop() {
            let (senders, value) = (self.missing.owners.senders(receiver), self.function.value(receiver));
            let region = value.argument_of().filter(|block| block.is_entry()).and_then(|block| block.region());
            let site = match value.defining_op().or(region.and_then(|region| region.parent())) {
                Some(op) => Site::Op(op.id()),
                None => Site::Block(value.block().expect("a receiver is in a block").id()),
            };
            let (key, region) = ((senders[0].op, senders[0].operand, owner), region.map(|region| region.index()));
            let mut variable = std::mem::take(self.variables.entry(site).or_default().entry(key).or_default());
            for passing in senders.iter().filter(|_| variable.received.is_empty()) {
                let way = if matches!(site, Site::Block(_)) { passing.way } else { 0 };
                variable.sent.insert((passing.op, way), self.sent_with(passing.op, passing.operand, owner));
            }
            variable.received.push((region, placeholder));
            self.variables[&site][&key] = variable;
        }
    }

    /// The flag that goes with the operand at `index` of `op`.
    fn sent_with(&mut self, op: OpId, index: usize, owner: Option<ValueId>) -> ValueId {
        let (tools, mut flag) = (self.tools, Flag::Known(false));
        if owner.is_some() {
            flag = self.answer((self.missing.owners.live.flow().base(self.function.op(op).operand(index).id()), owner));
        }
        for transfer in self.missing.transfers.get(&(op, index)).filter(|_| owner.is_none()).into_iter().flatten() {
            let owns = self.answer((transfer.owner, None));
            let is_same = transfer.heir.map_or(Flag::Known(true), |heir| self.answer((heir, Some(transfer.owner))));
            let takes_over = tools.and(self.function.at(Place::Before(op)), owns, is_same);
            flag = tools.or(self.function, flag, takes_over);
        }
        tools.value(self.function.at(Place::Before(op)), flag)
    }

    /// Adds the variables of blocks. Gives each placeholder with its value.
    fn pass_to_blocks(&mut self) -> Vec<(ValueId, ValueId)> {
        let (mut replacements, mut branches) = (Vec::new(), std::collections::BTreeMap::new());
        for (site, variables) in &self.variables {
            let &Site::Block(block) = site else { continue };
            for variable in variables.values() {
                let argument = self.function.add_argument(block, Type::I1);
                replacements.extend(variable.received.iter().map(|&(_, placeholder)| (placeholder, argument)));
                for (&(branch, way), &value) in &variable.sent {
                    let successors = self.function.op(branch).successors().len();
                    branches.entry(branch).or_insert_with(|| vec![Vec::new(); successors])[way].push(value);
                }
            }
        }
        branches.into_iter().for_each(|(branch, more)| self.function.append_successor_operands(branch, &more));
        replacements
    }

    /// Likewise for ops. A sender on the way of a variable that doesn't concern it passes `false`.
    fn pass_through_ops(&mut self) -> Vec<(ValueId, ValueId)> {
        let (mut replacements, tools) = (Vec::new(), self.tools);
        for (site, variables) in &self.variables {
            let &Site::Op(op) = site else { continue };
            let new = self.function.carry_more(op, &vec![Type::I1; variables.len()], |function, sender, position| {
                let sent = variables[position].sent.get(&(sender, 0)).copied();
                sent.unwrap_or_else(|| tools.value(function, Flag::Known(false)))
            });
            let new = self.function.op(new);
            for (from_end, variable) in (1..).zip(variables.values().rev()) {
                for &(region, placeholder) in &variable.received {
                    let values = region.map_or(new.results(), |index| new.region(index).arguments());
                    replacements.push((placeholder, values.at(values.len() - from_end).id()));
                }
            }
        }
        replacements
    }
}
