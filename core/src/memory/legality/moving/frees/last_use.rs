//! The last op before a free that may touch its buffer.

use std::cell::OnceCell;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Action, FreeMove, Spot, is_owned};
use crate::ir::{Body, OpId, OpRef, Place, Step, Table, ValueId, ValueRef};
use crate::memory::aliases::Loan;
use crate::memory::{Behaviour, BufferFlow, Escape, Obstacle, Origin, require};

/// How many roots of a free, and how many aliases of each, are told apart. Past that, all that flow together count.
pub(super) const MOST_ALIASES: usize = 16;

/// An op that frees a buffer and does nothing else, at a known time.
#[derive(Clone, Copy)]
pub struct Free<'a> {
    pub(super) op: OpRef<'a>,
    pub(super) buffer: ValueRef<'a>,
}

/// What holds of all the roots that a value may refer to.
#[derive(Clone, Copy, Default)]
struct Roots {
    /// The last user of any, under any name.
    last: u32,
    some_unowned: bool,
    some_captured: bool,
    /// Whether any is captured for longer than some work that this function waits for.
    some_kept: bool,
}

/// The users of buffers in order, but for frees.
struct Users {
    by_value: FxHashMap<ValueId, Vec<u32>>,
    /// A value that stands for all that flow together with one.
    groups: Table<ValueId, Option<ValueId>>,
    by_group: FxHashMap<ValueId, Vec<u32>>,
}

/// The frees of a function, and where its buffers are used. Positions count ops in written order, parents first.
pub struct Frees<'a> {
    pub(super) function: &'a Body,
    pub(super) flow: &'a BufferFlow,
    ops: Vec<OpRef<'a>>,
    positions: Table<OpId, u32>,
    frees: Vec<Free<'a>>,
    freed: Table<OpId, Option<ValueId>>,
    /// For each value, the last user of it or of anything that takes on its memory; 0 for none.
    last: Table<ValueId, u32>,
    /// For each value, the last op that waits for work which uses its memory; 0 for none, and `u32::MAX` if no op does.
    lent_until: Table<ValueId, u32>,
    roots: OnceCell<Table<ValueId, Option<Roots>>>,
    users: OnceCell<Users>,
    /// The ops that may touch any captured buffer, in order.
    touching_escaped: Vec<u32>,
}

fn last_before(positions: &[u32], end: u32) -> u32 {
    positions[..positions.partition_point(|&position| position < end)].last().copied().unwrap_or(0)
}

impl<'a> Frees<'a> {
    /// Those of `function`.
    pub fn new(function: &'a Body, flow: &'a BufferFlow) -> Self {
        let mut this = Self {
            function,
            flow,
            ops: Vec::with_capacity(function.op_capacity()),
            positions: Table::sized(0, function.op_capacity()),
            frees: Vec::new(),
            freed: Table::sized(None, function.op_capacity()),
            last: Table::sized(0, function.value_capacity()),
            lent_until: Table::default(),
            roots: OnceCell::new(),
            users: OnceCell::new(),
            touching_escaped: Vec::new(),
        };
        this.number_ops();
        this.find_ends_of_loans();
        this.find_last_users();
        this
    }

    fn number_ops(&mut self) {
        let behaviours = &self.flow.behaviours;
        let may_wait = behaviours.all().contains(Behaviour::MAY_SYNCHRONIZE);
        let (mut unordered, mut threaded) = (behaviours.jumps_back().then_some(self.function.root()), Vec::new());
        for step in self.function.root().steps() {
            let (Step::Enter(op) | Step::Leave(op)) = step;
            if step == Step::Leave(op) {
                unordered = unordered.filter(|&outermost| outermost != op);
                threaded.pop_if(|innermost| *innermost == op);
                continue;
            }
            self.positions[op.id()] = self.ops.len() as u32;
            self.ops.push(op);
            if behaviours.of(op.id()) == Behaviour::FREES
                && let Some(buffer) = op.plain_free().filter(|_| unordered.is_none() && op.next().is_some())
                // Where threads have a buffer in common, a barrier before its free may be all that protects the others.
                && threaded.last().is_none_or(|around: &OpRef<'_>| self.is_allocated_after(buffer, *around))
                && !behaviours.may_share_among_threads(self.function.value(self.flow.base(buffer.id())))
            {
                self.frees.push(Free { op, buffer });
                self.freed[op.id()] = Some(buffer.id());
            }
            unordered = unordered.or_else(|| op.runs_at_unknown_times().then_some(op));
            threaded.extend((may_wait && op.has_threads()).then_some(op));
        }
    }

    fn is_allocated_after(&self, buffer: ValueRef<'_>, op: OpRef<'_>) -> bool {
        self.flow.sources(self.flow.base(buffer.id())).is_empty() && self.birth(buffer) > self.positions[op.id()]
    }

    fn find_ends_of_loans(&mut self) {
        let until = |loan: &Loan| loan.completion.wait.map_or(u32::MAX, |wait| self.positions[wait]);
        let mut loans: Vec<_> = self.flow.loans.iter().map(|loan| (until(loan), loan.value)).collect();
        loans.sort_unstable_by_key(|&(until, _)| Reverse(until));
        for (until, value) in loans {
            self.flow.flood_backward(value, |value| {
                let is_last = self.lent_until[value] == 0;
                self.lent_until[value] = self.lent_until[value].max(until);
                is_last
            });
        }
    }

    /// Going backwards, the first op to reach a value is its last user, so each value is marked only once.
    fn find_last_users(&mut self) {
        let mut foreign = Table::<ValueId, bool>::default();
        for (root, _) in self.flow.origins().filter(|&(_, origin)| origin == Origin::Unknown) {
            self.flow.flood_forward(root, |value| !std::mem::replace(&mut foreign[value], true));
        }
        for (position, &op) in self.ops.iter().enumerate().rev() {
            let mut touches_escaped = self.flow.touches_escaped(op.id());
            for value in op.operands().filter(|value| value.ty().may_hold_buffer()).map(ValueRef::id) {
                if self.freed[op.id()] != Some(value) {
                    touches_escaped |= foreign[value];
                    self.flow.flood_backward(value, |value| {
                        let is_last = self.last[value] == 0;
                        self.last[value] = self.last[value].max(position as u32);
                        is_last
                    });
                }
            }
            self.touching_escaped.extend(touches_escaped.then_some(position as u32));
        }
        self.touching_escaped.reverse();
    }

    /// The frees that may move, in written order.
    pub fn all(&self) -> &[Free<'a>] {
        &self.frees
    }

    /// How many ops the function has.
    pub fn op_count(&self) -> usize {
        self.ops.len()
    }

    pub(super) fn position(&self, op: OpId) -> u32 {
        self.positions[op]
    }

    /// Whether `op` is one of [`Frees::all`].
    pub(super) fn is_free(&self, op: OpRef<'_>) -> bool {
        self.freed[op.id()].is_some()
    }

    /// The position of the op that makes the buffer which `value` is a view of.
    pub(super) fn birth(&self, value: ValueRef<'_>) -> u32 {
        self.function.value(self.flow.base(value.id())).defining_op().map_or(0, |op| self.positions[op.id()])
    }

    /// The ops that use `value` for anything but freeing it.
    pub(super) fn users(&self, value: ValueId) -> impl Iterator<Item = OpRef<'a>> {
        self.function.value(value).users().filter(move |user| self.freed[user.id()] != Some(value))
    }

    fn roots_of(&self, value: ValueId) -> Roots {
        let own = |root| Roots {
            last: self.last[root].max(Some(self.lent_until[root]).filter(|&until| until != u32::MAX).unwrap_or(0)),
            some_kept: self.flow.is_kept(root) || self.lent_until[root] == u32::MAX,
            some_unowned: !is_owned(self.flow, root),
            some_captured: self.flow.escape(root) == Escape::Captured,
        };
        let base = self.flow.base(value);
        if self.flow.sources(base).is_empty() {
            return own(base);
        }
        // The latest comes first, so each entry changes at most four times.
        let all = self.roots.get_or_init(|| {
            let mut roots: Vec<_> = self.flow.origins().map(|(root, _)| (root, own(root))).collect();
            roots.sort_by_key(|(_, facts)| Reverse(facts.last));
            let mut all = Table::<ValueId, Option<Roots>>::default();
            for (root, facts) in roots {
                self.flow.flood_forward(root, |value| {
                    let before = all[value].map(|known| (known.some_unowned, known.some_captured, known.some_kept));
                    let known = all[value].get_or_insert(facts);
                    known.some_unowned |= facts.some_unowned;
                    known.some_captured |= facts.some_captured;
                    known.some_kept |= facts.some_kept;
                    before != Some((known.some_unowned, known.some_captured, known.some_kept))
                });
            }
            all
        });
        all[base].unwrap_or_default()
    }

    fn list_users(&self) -> Users {
        let mut users =
            Users { by_value: FxHashMap::default(), groups: Table::default(), by_group: FxHashMap::default() };
        for (position, op) in (0..).zip(&self.ops) {
            let buffers = op.operands().filter(|value| value.ty().may_hold_buffer()).map(ValueRef::id);
            for value in buffers.filter(|&value| self.freed[op.id()] != Some(value)) {
                let mut pending = vec![value];
                while let Some(next) = pending.pop() {
                    if users.groups[next].is_none() {
                        users.groups[next] = Some(value);
                        pending.extend(self.flow.sources(next).iter().chain(self.flow.targets(next)));
                    }
                }
                users.by_value.entry(value).or_default().push(position);
                users.by_group.entry(users.groups[value].unwrap_or(value)).or_default().push(position);
            }
        }
        users
    }

    /// The last position before `end` that names memory which `value` may refer to; 0 for none.
    fn last_user_before(&self, value: ValueId, end: u32) -> u32 {
        let users = self.users.get_or_init(|| self.list_users());
        let last_in = |list: Option<&Vec<u32>>| list.map_or(0, |positions| last_before(positions, end));
        let of_root = |last: u32, root| {
            let aliases =
                if self.last[root] <= end { None } else { Some(self.flow.aliases_within(root, MOST_ALIASES)?) };
            let own = aliases
                .map_or(self.last[root], |all| all.iter().map(|it| last_in(users.by_value.get(it))).fold(0, u32::max));
            Some(last.max(own))
        };
        let one_by_one =
            self.flow.roots_within(value, MOST_ALIASES).and_then(|roots| roots.into_iter().try_fold(0, of_root));
        one_by_one.unwrap_or_else(|| last_in(users.groups[value].and_then(|group| users.by_group.get(&group))))
    }

    /// Whether `free` can move up in its own block, to right after the last use.
    pub fn can_move_up(&self, free: &Free<'a>) -> Result<FreeMove, Obstacle> {
        let (end, roots) = (self.positions[free.op.id()], self.roots_of(free.buffer.id()));
        require(!roots.some_unowned, Obstacle::OtherNames)?;
        // A later use of an alias is of another buffer or on another path, but it hides the one that counts.
        let last = if roots.last > end { self.last_user_before(free.buffer.id(), end) } else { roots.last };
        // Work whose wait comes after the free has ended in some way that is not known.
        let is_exposed = roots.some_kept || (roots.some_captured && roots.last > end);
        let last = if is_exposed { last.max(last_before(&self.touching_escaped, end)) } else { last };
        // A buffer that nothing uses, such as the window of a pooling that became loops, goes right after it is made.
        let only_allocates =
            |op: OpRef<'_>| self.flow.behaviours.of(op.id()) == Behaviour::ALLOCATES && op.results().count() == 1;
        require(
            last != end && (last != 0 || free.buffer.defining_op().is_some_and(only_allocates)),
            Obstacle::NothingToDo,
        )?;
        let definitions = free.op.operands().filter_map(ValueRef::defining_op).map(|op| self.positions[op.id()]);
        let last = definitions.fold(last, u32::max);
        let place = free.op.block().and_then(|block| {
            if last < self.positions[block.first()?.id()] {
                return Some(Place::Start(block.id()));
            }
            // Another free, which names this buffer as its pool for example, is no anchor: it may move.
            block
                .ancestor_of(self.ops[last as usize])
                .filter(|&op| !self.is_free(op) && op.queued_free().is_none())
                .map(|op| Place::After(op.id()))
        });
        let placements = vec![(Spot::At(place.ok_or(Obstacle::Dependence)?), Action::Move(free.op.id()))];
        Ok(FreeMove { birth: self.birth(free.buffer), placements, replaced: Vec::new() })
    }
}
