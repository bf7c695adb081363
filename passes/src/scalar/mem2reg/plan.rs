//! Works out, without changing anything, which value each access of some variables sees.
//!
//! One walk renames all variables at once, with a merge wherever values may meet. Liveness then runs backwards from
//! the reads over those merges alone, so it costs nothing for the blocks that a value only passes through.

use rustc_hash::FxHashMap;
use tenure_core::interfaces::Carrier;
use tenure_core::ir::{BlockId, BlockRef, Body, Dominance, OpId, OpRef, Table};

use tenure_core::memory::{Joins, Visitor, walk_regions};

use crate::scalar::variable::{Access, Variable};

/// Where a variable's value comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// Nothing has been stored.
    Undefined,
    /// An operand of a store.
    Stored(OpId, usize),
    /// A merge, as a new argument of its block or a new result of its op.
    Merged(usize),
    /// The merge of a loop, as a new argument of the region at this position.
    Carried(usize, usize),
}

/// One variable's values meeting at a site.
pub(super) struct Merge {
    pub(super) variable: usize,
    /// One for each of the site's edges.
    pub(super) inputs: Vec<Source>,
    pub(super) is_live: bool,
}

/// What has merges.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Site {
    Block(BlockId),
    Op(OpId),
}

/// A way into a site.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    /// From a branch to its successor at this position.
    Branch(OpId, usize),
    /// From the exit of one of the op's regions.
    Exit(OpId),
    /// From before the op: into a loop, or past a choice through a region that is empty.
    Entry,
}

/// The merges and edges of one site.
pub(super) struct Junction {
    pub(super) site: Site,
    pub(super) merges: std::ops::Range<usize>,
    pub(super) edges: Vec<Edge>,
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) junctions: Vec<Junction>,
    pub(super) merges: Vec<Merge>,
    /// Each access with its variable and the value before it, after all that dominate it.
    pub(super) accesses: Vec<(usize, Access, Source)>,
    /// For each variable, whether it needs a value on an edge that can't take one, and so stays in memory.
    pub(super) is_stuck: Vec<bool>,
}

struct Renaming<'a> {
    plan: Plan,
    merges: Joins<'a>,
    accesses: FxHashMap<OpId, (usize, Access)>,
    junctions: FxHashMap<Site, usize>,
    current: Vec<Source>,
    log: Vec<(usize, Source)>,
}

impl Plan {
    pub(super) fn new(function: &Body, dominance: &Dominance, variables: &[Variable]) -> Self {
        let mut renaming = Renaming {
            plan: Self::default(),
            merges: Joins::new(dominance),
            accesses: FxHashMap::default(),
            junctions: FxHashMap::default(),
            current: vec![Source::Undefined; variables.len()],
            log: Vec::new(),
        };
        for (index, variable) in variables.iter().enumerate() {
            let home = function.op(variable.op).block().expect("a slot lies in a block");
            let stores = variable.accesses.iter().filter(|access| access.stored.is_some());
            renaming.merges.add(index, home, stores.map(|access| function.op(access.usage.op)));
            renaming.accesses.extend(variable.accesses.iter().map(|&access| (access.usage.op, (index, access))));
        }
        walk_regions(function.root(), dominance, &mut renaming);
        let mut plan = renaming.plan;
        plan.mark_live();
        plan.mark_stuck(function, variables.len());
        plan
    }

    fn mark_live(&mut self) {
        let mut pending: Vec<Source> = self.accesses.iter().filter(|each| each.1.reads).map(|each| each.2).collect();
        while let Some(source) = pending.pop() {
            if let Source::Merged(merge) | Source::Carried(merge, _) = source
                && !std::mem::replace(&mut self.merges[merge].is_live, true)
            {
                pending.extend(&self.merges[merge].inputs);
            }
        }
    }

    fn mark_stuck(&mut self, function: &Body, variables: usize) {
        self.is_stuck = vec![false; variables];
        let mut takes_values: Table<OpId, Option<bool>> = Table::default();
        let mut is_closed = |edge: &Edge| {
            let Edge::Branch(op, _) = *edge else { return false };
            !*takes_values[op]
                .get_or_insert_with(|| function.op(op).all_successor_operands().all(|each| each.is_some()))
        };
        for junction in self.junctions.iter().filter(|junction| junction.edges.iter().any(&mut is_closed)) {
            for merge in self.merges[junction.merges.clone()].iter().filter(|merge| merge.is_live) {
                self.is_stuck[merge.variable] = true;
            }
        }
        self.merges.iter_mut().for_each(|merge| merge.is_live &= !self.is_stuck[merge.variable]);
    }
}

impl Renaming<'_> {
    fn set(&mut self, variable: usize, source: Source) {
        self.log.push((variable, std::mem::replace(&mut self.current[variable], source)));
    }

    /// The junction of a block or an op, if any variable merges there.
    fn junction(&mut self, site: Site, body: &Body) -> Option<usize> {
        let variables = match site {
            Site::Block(block) => self.merges.at_block(body.block(block)),
            Site::Op(op) => self.merges.in_op(body.op(op)),
        };
        variables.first()?;
        let Plan { junctions, merges, .. } = &mut self.plan;
        Some(*self.junctions.entry(site).or_insert_with(|| {
            junctions.push(Junction { site, merges: merges.len()..merges.len() + variables.len(), edges: Vec::new() });
            merges.extend(variables.iter().map(|&variable| Merge { variable, inputs: Vec::new(), is_live: false }));
            junctions.len() - 1
        }))
    }

    /// Passes the current values along `edge`.
    fn send(&mut self, site: Site, edge: Edge, body: &Body) {
        let Some(junction) = self.junction(site, body) else { return };
        let junction = &mut self.plan.junctions[junction];
        junction.edges.push(edge);
        for merge in &mut self.plan.merges[junction.merges.clone()] {
            merge.inputs.push(self.current[merge.variable]);
        }
    }

    /// Makes the merges of `site` the current values.
    fn receive(&mut self, site: Site, body: &Body, source: impl Fn(usize) -> Source) {
        let Some(junction) = self.junction(site, body) else { return };
        for merge in self.plan.junctions[junction].merges.clone() {
            self.set(self.plan.merges[merge].variable, source(merge));
        }
    }
}

impl<'a> Visitor<'a> for Renaming<'_> {
    const VISITS_UNREACHABLE: bool = true;

    fn mark(&self) -> usize {
        self.log.len()
    }

    fn undo(&mut self, mark: usize) {
        self.log.drain(mark..).rev().for_each(|(variable, source)| self.current[variable] = source);
    }

    fn enter_region(&mut self, op: OpRef<'a>, index: usize) {
        if op.interface() == Some(&Carrier::Loop) {
            self.receive(Site::Op(op.id()), op.body(), |merge| Source::Carried(merge, index));
        }
    }

    fn enter_block(&mut self, block: BlockRef<'a>) {
        let Some(region) = block.region() else { return };
        self.receive(Site::Block(block.id()), region.body(), Source::Merged);
    }

    fn visit(&mut self, op: OpRef<'a>) {
        if let Some(&(variable, access)) = self.accesses.get(&op.id()) {
            self.plan.accesses.push((variable, access, self.current[variable]));
            if let Some(operand) = access.stored {
                self.set(variable, Source::Stored(op.id(), operand));
            }
        }
        if op.local_regions().len() > 0
            && (op.interface() == Some(&Carrier::Loop) || op.local_regions().any(|region| region.is_empty()))
        {
            self.send(Site::Op(op.id()), Edge::Entry, op.body());
        }
        for (index, block) in op.successors().enumerate() {
            self.send(Site::Block(block.id()), Edge::Branch(op.id(), index), op.body());
        }
        if op.next().is_none()
            && op.successors().len() == 0
            && !op.is_dead_end()
            && let Some(parent) = op.parent()
        {
            self.send(Site::Op(parent.id()), Edge::Exit(op.id()), op.body());
        }
    }

    fn leave(&mut self, op: OpRef<'a>) {
        self.receive(Site::Op(op.id()), op.body(), Source::Merged);
    }
}
