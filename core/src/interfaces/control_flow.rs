//! How control, and values with it, pass between blocks and regions.

use std::ops::Range;

use smallvec::SmallVec;

use super::Size;
use crate::define::Declaration;
use crate::ir::{Attr, BlockId, NewOp, OpId, OpRef, Place, Rewriter, ValueId, Values};

/// Where the arguments for one declared successor are among a branch's operands.
pub(super) struct SuccessorArguments {
    group: usize,
    /// For a list of successors, the property that says how many of the group's operands go to each.
    counts: Option<usize>,
}

/// One end of a [`RegionEdge`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FlowPoint {
    /// The op itself: its operands when control comes from there, its results when control goes there.
    Parent,
    /// A region: the operands of its exits when control comes from there, its arguments when control goes there.
    Region(usize),
}

/// A way in which control can pass between an op and its regions, with the values that go along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionEdge {
    /// Where control comes from.
    pub from: FlowPoint,
    /// Where it goes.
    pub to: FlowPoint,
    /// The position of the first operand that is passed on.
    pub first_operand: usize,
    /// The position of the argument or result that receives it.
    pub first_input: usize,
    /// How many values are passed on.
    pub count: usize,
}

/// All edges of one op.
pub type RegionEdges = SmallVec<[RegionEdge; 4]>;

impl RegionEdge {
    /// An edge that passes on the first `count` operands to the first `count` arguments or results.
    pub fn new(from: FlowPoint, to: FlowPoint, count: usize) -> Self {
        Self { from, to, first_operand: 0, first_input: 0, count }
    }

    /// The same edge, starting at another operand and another argument or result.
    #[must_use]
    pub fn starting_at(self, first_operand: usize, first_input: usize) -> Self {
        Self { first_operand, first_input, ..self }
    }

    /// The positions, in each of [`RegionEdge::senders`], of the operands that are passed on.
    pub fn operands(&self) -> Range<usize> {
        self.first_operand..self.first_operand + self.count
    }

    /// The ops whose operands are passed on: `op` itself, or the exits of one of its regions.
    pub fn senders<'a>(&self, op: OpRef<'a>) -> impl Iterator<Item = OpRef<'a>> + use<'a> {
        let region = if let FlowPoint::Region(index) = self.from { Some(op.region(index)) } else { None };
        let exits = region.into_iter().flat_map(|region| region.exits()).filter(|exit| !exit.is_dead_end());
        region.is_none().then_some(op).into_iter().chain(exits)
    }

    /// The arguments or results that receive them.
    pub fn inputs<'a>(&self, op: OpRef<'a>) -> Values<'a> {
        let all = if let FlowPoint::Region(index) = self.to { op.region(index).arguments() } else { op.results() };
        all.slice(self.first_input..self.first_input + self.count)
    }
}

/// The range of one induction variable: from `lower`, in steps, while below `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The first value.
    pub lower: Size,
    /// The end, which is left out.
    pub upper: Size,
    /// The step.
    pub step: Size,
}

impl Bounds {
    /// How often the loop runs, if that is known.
    pub fn trip_count(&self) -> Option<u64> {
        let length = self.upper.as_static()?.checked_sub(self.lower.as_static()?)?;
        let step = self.step.as_static().filter(|&step| step > 0)?;
        Some((length.max(0) as u64).div_ceil(step as u64))
    }
}

/// The interface of an op that may run its regions more than once.
#[derive(Clone, Copy)]
pub struct Loop {
    /// Whether iterations may run at the same time, so that they must never come to share a buffer.
    pub parallel: bool,
    /// The range of each induction variable, which are the first arguments of the first region; `None` if the
    /// ranges can't be put that way.
    pub bounds: fn(OpRef<'_>) -> Option<SmallVec<[Bounds; 2]>>,
}

/// The interface of a branch that can make a plain jump of its own dialect, so that passes can split its edges.
#[derive(Clone, Copy)]
pub struct MakeJump(pub fn(BlockId, &[ValueId]) -> NewOp);

impl Declaration {
    /// The op ends its block by going to one of its successors, whose arguments are the operands called `arguments`.
    /// Call it once for each declared successor, in order. For a list of successors, the dense array property
    /// `counts` says how many of those operands go to each.
    pub fn branches_with(mut self, arguments: &str, counts: Option<&str>) -> Self {
        let (group, counts) = (self.resolve_operands(arguments), counts.map(|name| self.resolve_property(name)));
        self.def.semantics.branch.get_or_insert_default().push(SuccessorArguments { group, counts });
        self.traits(crate::define::Traits::TERMINATOR).pure()
    }

    /// The op runs its regions only as `edges` says, and is done with them when it ends. The verifier checks the
    /// types along each edge, after the op's own checks. An op that can repeat a region also implements [`Loop`].
    pub fn region_flow(mut self, edges: fn(OpRef<'_>) -> RegionEdges) -> Self {
        self.def.semantics.region_flow = Some(edges);
        self.pure()
    }
}

impl OpRef<'_> {
    /// The rule for the successor at `index`, and the successor's position among those that share the rule.
    fn successor_rule(self, index: usize) -> Option<(&'static SuccessorArguments, usize)> {
        let rules = self.def().semantics.branch.as_ref()?;
        let declared = index.min(rules.len() - 1);
        Some((&rules[declared], index - declared))
    }

    /// The positions of the operands that become the arguments of the successor at `index`, if the op says.
    pub fn successor_operands(self, index: usize) -> Option<Range<usize>> {
        let (rule, position) = self.successor_rule(index)?;
        let all = self.operand_range(rule.group);
        let Some(counts) = rule.counts else { return Some(all) };
        let counts = self.property_slots()[counts]?.as_ints()?;
        let start = all.start + usize::try_from(counts.get(..position)?.iter().sum::<i64>()).ok()?;
        Some(start..start + usize::try_from(*counts.get(position)?).ok()?)
    }

    /// [`OpRef::successor_operands`] of each successor in turn, in linear time however many there are.
    pub fn all_successor_operands(self) -> impl Iterator<Item = Option<Range<usize>>> {
        let mut previous: Option<Range<usize>> = None;
        (0..self.successors().len()).map(move |index| {
            previous = match (self.successor_rule(index)?, previous.take()) {
                ((&SuccessorArguments { counts: Some(counts), .. }, position @ 1..), Some(previous)) => {
                    let count = *self.property_slots()[counts]?.as_ints()?.get(position)?;
                    Some(previous.end..previous.end + usize::try_from(count).ok()?)
                }
                _ => self.successor_operands(index),
            };
            previous.clone()
        })
    }

    /// Whether [`Rewriter::split_edge`] works on this op.
    pub fn can_split_edges(self) -> bool {
        self.def().semantics.branch.is_some() && self.interface::<MakeJump>().is_some()
    }

    /// The property that counts the arguments of a list of successors, and the first successor of that list.
    pub(crate) fn successor_counts(self) -> Option<(usize, usize)> {
        let rules = self.def().semantics.branch.as_ref()?;
        Some((rules.last()?.counts?, rules.len() - 1))
    }

    /// Whether this terminator marks code that is never reached: it traps, and passes nothing on.
    pub fn is_dead_end(self) -> bool {
        self.may_trap() && self.operands().is_empty() && self.successors().len() == 0
    }

    /// Whether the op has [`OpRef::region_edges`].
    #[inline]
    pub fn has_region_flow(self) -> bool {
        self.def().semantics.region_flow.is_some()
    }

    /// How control passes between the op and its regions, if the op says.
    #[inline]
    pub fn region_edges(self) -> Option<RegionEdges> {
        self.def().semantics.region_flow.map(|edges| edges(self))
    }
}

impl Rewriter<'_> {
    /// Puts a new block, which only jumps on, on the edge from the branch `op` to its successor at `index`.
    ///
    /// # Panics
    /// Unless [`OpRef::can_split_edges`].
    pub fn split_edge(&mut self, op: OpId, index: usize) -> BlockId {
        let branch = self.op(op);
        let (target, location) = (branch.successor(index).id(), branch.location());
        let arguments = branch.operands().slice(branch.successor_operands(index).expect("the op is a branch")).ids();
        let jump = (branch.interface::<MakeJump>().expect("the branch can make a jump").0)(target, &arguments);
        let region = branch.parent_region().expect("a branch is in a region").id();
        let block = self.create_block();
        self.move_block(block, region, Some(target));
        self.at(Place::End(block)).insert(jump.at(location));
        self.set_successor(op, index, block);
        self.set_successor_operands(op, index, &[]);
        block
    }

    /// Adds `more[index]` to the arguments that the branch `op` passes to its successor at `index`, for all successors
    /// in linear time.
    ///
    /// # Panics
    /// If the op doesn't say what they are.
    pub fn append_successor_operands(&mut self, op: OpId, more: &[Vec<ValueId>]) {
        let branch = self.op(op);
        let rules = branch.def().semantics.branch.as_ref().expect("the op is a branch");
        let mut groups = vec![(Vec::new(), Vec::new()); rules.len()];
        for (index, (range, more)) in branch.all_successor_operands().zip(more).enumerate() {
            let passed = branch.operands().slice(range.expect("the branch is verified"));
            let (values, counts) = &mut groups[index.min(rules.len() - 1)];
            values.extend(passed.ids().iter().chain(more));
            counts.push((passed.len() + more.len()) as i64);
        }
        for (rule, (values, counts)) in rules.iter().zip(groups) {
            if let Some(property) = rule.counts {
                self.set_attr(op, self.op(op).def().properties()[property].name, Attr::i32_array(&counts));
            }
            self.splice_operands(op, rule.group, self.op(op).operand_range(rule.group), &values);
        }
    }

    /// Replaces the arguments that the branch `op` passes to its successor at `index`.
    ///
    /// # Panics
    /// If the op doesn't say what they are.
    pub fn set_successor_operands(&mut self, op: OpId, index: usize, values: &[ValueId]) {
        let branch = self.op(op);
        let (rule, position) = branch.successor_rule(index).expect("the op is a branch");
        let range = branch.successor_operands(index).expect("the branch is verified");
        if let Some(property) = rule.counts {
            let mut counts = branch.property_slots()[property].and_then(Attr::as_ints).unwrap_or_default().to_vec();
            counts[position] = values.len() as i64;
            let name = branch.def().properties()[property].name;
            self.set_attr(op, name, Attr::i32_array(&counts));
        }
        self.splice_operands(op, rule.group, range, values);
    }
}
