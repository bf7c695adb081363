//! By when the work that an op only starts has surely ended.
//!
//! A wait counts if the thread that started the work is sure to reach it: it stands later in the block of the start, or
//! in a block around that one, with no region in between that runs at unknown times. It may wait for the work's own
//! token, for work that depends on that, or for a group that either has joined. One walk backwards finds them all.

use rustc_hash::FxHashMap;

use crate::ir::{BlockRef, OpId, OpRef, ValueId, with_stack};
use crate::memory::Summaries;

/// What surely comes after some work. By default, nothing is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::memory) struct Completion {
    /// An op of the starting thread that waits for it.
    pub wait: Option<OpId>,
    /// A group that isn't done before it is.
    pub group: Option<ValueId>,
    /// An op that then waits for all of that group.
    group_wait: Option<OpId>,
}

/// The completions of the work that a function starts.
#[derive(Default)]
pub(in crate::memory) struct Tasks {
    started: FxHashMap<OpId, Completion>,
    /// For a call and a group that it passes, that of the work which the callee adds to the group.
    added: FxHashMap<(OpId, ValueId), Completion>,
}

impl Tasks {
    pub fn new(function: OpRef<'_>, summaries: &Summaries) -> Self {
        let mut search = Search { tasks: Self::default(), summaries, ahead: FxHashMap::default(), undo: Vec::new() };
        search.regions(function, function.id());
        search.tasks
    }

    /// That of the work which `op` starts.
    pub fn of(&self, op: OpId) -> Completion {
        self.started.get(&op).copied().unwrap_or_default()
    }

    /// That of the work which the callee of `call` adds to `group`.
    pub fn of_call(&self, call: OpId, group: ValueId) -> Completion {
        self.added.get(&(call, group)).copied().unwrap_or_default()
    }

    /// The completion, as seen from outside `task`, of work inside it that has the completion `inner`; `None` is for
    /// what the task does itself.
    pub fn outside(&self, task: OpId, inner: Option<Completion>) -> Completion {
        let outer = self.of(task);
        // What the task adds to its own group is in there before the group can be done.
        let is_covered =
            |inner: Completion| inner.wait.is_some() || (inner.group.is_some() && inner.group == outer.group);
        match inner {
            Some(inner) if !is_covered(inner) => Completion::default(),
            Some(Completion { wait: None, .. }) => Completion { wait: outer.group_wait, ..outer },
            _ => outer,
        }
    }
}

/// For each op of `function` that only starts its work, the op that is sure to wait for that, if there is one.
pub(crate) fn sure_waits(function: OpRef<'_>) -> FxHashMap<OpId, OpId> {
    let started = Tasks::new(function, &Summaries::default()).started;
    started.into_iter().filter_map(|(op, completion)| Some((op, completion.wait?))).collect()
}

/// A token or a group, as one thread sees it. A thread is known by the op whose regions it runs.
type Handle = (OpId, ValueId);

struct Search<'s> {
    tasks: Tasks,
    summaries: &'s Summaries,
    /// What surely follows, from where the walk stands, for the work that each handle stands for.
    ahead: FxHashMap<Handle, Completion>,
    undo: Vec<(Handle, Completion)>,
}

impl Search<'_> {
    fn regions(&mut self, op: OpRef<'_>, thread: OpId) {
        let thread = if op.runs_at_unknown_times() { op.id() } else { thread };
        let blocks = op.local_regions().flat_map(|region| region.blocks());
        with_stack(|| blocks.for_each(|block| self.block(block, thread)));
    }

    fn block(&mut self, block: BlockRef<'_>, thread: OpId) {
        let mark = self.undo.len();
        for op in block.ops_backward() {
            if op.local_regions().len() != 0 {
                self.regions(op, thread);
            }
            self.visit(op, thread);
        }
        self.ahead.extend(self.undo.drain(mark..).rev());
    }

    fn visit(&mut self, op: OpRef<'_>, thread: OpId) {
        let mut own = Completion { wait: Some(op.id()), ..Completion::default() };
        if op.is_asynchronous() {
            let mut all = op.tokens().map(|token| self.ahead((thread, token.id())));
            own = all.find(|each| *each != Completion::default()).unwrap_or_default();
            self.tasks.started.insert(op.id(), own);
        }
        op.awaited().for_each(|handle| self.learn((thread, handle.id()), own));
        if let Some((token, group)) = op.added_to_group() {
            self.learn((thread, token.id()), self.of_group(thread, group.id()));
        }
        if let Some((callee, call)) = self.summaries.callee(op).zip(op.call()) {
            let groups = callee.arguments.iter().filter_map(|argument| argument.held_by);
            for group in groups.map(|at| op.operand(call.arguments.start + at as usize).id()) {
                self.tasks.added.insert((op.id(), group), self.of_group(thread, group));
            }
        }
    }

    /// The completion of work that joins `group` here.
    fn of_group(&self, thread: OpId, group: ValueId) -> Completion {
        let wait = self.ahead((thread, group)).wait;
        Completion { wait, group: Some(group), group_wait: wait }
    }

    fn ahead(&self, handle: Handle) -> Completion {
        self.ahead.get(&handle).copied().unwrap_or_default()
    }

    fn learn(&mut self, handle: Handle, new: Completion) {
        let old = self.ahead(handle);
        self.undo.push((handle, old));
        let grouped = if new.group.is_some() { new } else { old };
        self.ahead.insert(handle, Completion { wait: new.wait.or(old.wait), ..grouped });
    }
}
