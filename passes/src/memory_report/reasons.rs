//! Why a buffer is still there, in the memory model's own answers.

use tenure_core::ir::{Body, OpId, OpRef, ValueRef};
use tenure_core::memory::{
    AccessKind, Behaviour, Buffer, Direction, Escape, Lifetimes, LiveIntervals, Merger, Obstacle, Position, Room,
    Transfer, TransferKind, sole_free,
};

use super::entries::Subject;
use super::{Entry, Kind, Site};

/// How many operands of an op are looked at, which keeps the report linear.
const MOST_OPERANDS: usize = 64;

pub(super) struct Reasons<'a> {
    pub function: &'a Body,
    pub live: &'a LiveIntervals,
    pub lifetimes: &'a Lifetimes<'a>,
    pub merger: Option<Merger<'a>>,
    pub peak_time: Position,
}

impl Reasons<'_> {
    pub fn explain(&mut self, subject: &Subject<'_>, obstacle: Option<Obstacle>) -> Entry {
        let mut entry = subject.entry.clone();
        entry.why_not_freed = match (entry.kind, subject.value) {
            (Kind::Arena, _) => "an arena lasts for the whole call".to_owned(),
            (Kind::Global, _) => "a global lasts as long as the program".to_owned(),
            (Kind::Stack, _) => "stack memory can't be freed".to_owned(),
            (Kind::Result, _) => "the function returns it, so the caller frees it".to_owned(),
            (Kind::Callee, _) | (_, None) => "the callee needs it while the call runs, or leaks it".to_owned(),
            (Kind::Heap | Kind::Planned { .. }, Some((value, buffer))) => self.not_freed(&entry, value, buffer),
        };
        if let (Kind::Heap | Kind::Result | Kind::Planned { .. }, Some((value, buffer))) = (entry.kind, subject.value) {
            entry.why_not_shared = Some(self.not_shared(entry.kind, value, buffer));
        }
        entry.why_not_planned = obstacle.filter(|_| entry.kind != Kind::Arena).map(|each| self.describe(each));
        entry
    }

    fn site(&self, op: OpId) -> Site {
        self.function.op(op).into()
    }

    fn not_freed(&self, entry: &Entry, value: ValueRef<'_>, buffer: &Buffer) -> String {
        if buffer.escape == Escape::Captured {
            return "its address escapes, so ops that don't name it may still use it".to_owned();
        }
        let Some((first, last)) = self.lifetimes.accessors(value.id()) else {
            return "nothing reads or writes it".to_owned();
        };
        let (peak, last_use) = (self.peak_time, self.site(last));
        if entry.allocated.contains(&peak) && peak < entry.live.start {
            return format!("it is allocated early: its first use, by {}, comes after the peak", self.site(first));
        }
        if entry.live.contains(&peak) {
            let slots = self.live.slots(self.live.timeline().op_at(peak));
            let is_idle = buffer.exclusive && entry.kind == Kind::Heap && buffer.interval_at(slots.read).is_none();
            return match self.live.slots(last) {
                used if used.contains(peak) => format!("{last_use}, the op at the peak, uses it"),
                used if used.write < peak => format!("{last_use} uses it in a loop that is running at the peak"),
                _ if is_idle && buffer.interval_at(slots.write).is_none() => {
                    format!("it holds nothing at the peak, but is used again afterwards, last by {last_use}")
                }
                _ => format!("it is needed until {last_use}, after the peak"),
            };
        }
        if entry.kind != Kind::Heap {
            return format!("its bytes are free for others after {last_use}");
        }
        let free = self.live.first_access(buffer, AccessKind::Free, self.live.slots(last).read..entry.allocated.end);
        let Some(free) = free.map(|position| self.live.timeline().op_at(position)) else {
            return format!("nothing frees it after its last use, by {last_use}");
        };
        let is_late = entry.allocated.contains(&peak);
        let advice = match sole_free(self.function, buffer).filter(|_| is_late && buffer.exclusive) {
            Some(_) if self.function.op(last).block() == self.function.op(free).block() => {
                "; --optimize-allocation-liveness moves that free up"
            }
            _ => "",
        };
        let gap = if is_late { "before the peak, but it stays until" } else { "and it stays until" };
        format!("its last use is by {last_use}, {gap} {}{advice}", self.site(free))
    }

    fn not_shared(&mut self, kind: Kind, value: ValueRef<'_>, buffer: &Buffer) -> String {
        let is_own = !matches!(kind, Kind::Planned { .. });
        match (buffer.check_replaceable(), self.lifetimes.accessors(value.id())) {
            (Err(Obstacle::Captured), _) => "its address escapes, so not all of its uses are known".to_owned(),
            (Err(Obstacle::Returned), _) => {
                "a result must stay a whole allocation, and keep its contents to the end".to_owned()
            }
            (Err(obstacle), _) if is_own => obstacle.to_string(),
            (_, Some((_, last))) => {
                format!("its last user, {}, {}", self.site(last), self.not_overwritten(last, value, is_own))
            }
            (_, None) => "it holds nothing".to_owned(),
        }
    }

    /// Why `op`, the last to use `buffer`, doesn't put its result there.
    fn not_overwritten(&mut self, op: OpId, buffer: ValueRef<'_>, is_own: bool) -> String {
        let op = self.function.op(op);
        let chain =
            |index| std::iter::successors(Some(op.operand(index)), |view| view.view_source()).take(MOST_OPERANDS);
        let names_it = |&index: &usize| chain(index).any(|each| each == buffer);
        let mut transfers = Transfer::all_of(op).into_iter().filter(|transfer| names_it(&transfer.source));
        let Some((transfer, merger)) = transfers.next().zip(self.merger.as_mut()) else {
            return not_in_place(op, self.live, names_it).to_owned();
        };
        let (what, pass) = match transfer.kind {
            TransferKind::InPlace => ("could overwrite it", "--share-buffers"),
            _ => ("copies it", "--eliminate-copies"),
        };
        let mut ask = |direction| merger.can_merge(self.function, &transfer, direction, Room::BelowPeak).map(drop);
        match is_own.then(|| ask(Direction::Backward).or_else(|_| ask(Direction::Forward))) {
            Some(Ok(())) => format!("{what}; {pass} can make the two one buffer"),
            Some(Err(obstacle)) => format!("{what}, but {}", self.describe(obstacle)),
            None => format!("{what}; {pass} may make the two one buffer, if it runs before --plan-memory"),
        }
    }

    fn describe(&self, obstacle: Obstacle) -> String {
        obstacle.describe(|op| self.site(op).to_string())
    }
}

/// Why `op` is no transfer from the operands that pass `is_input`.
fn not_in_place(op: OpRef<'_>, live: &LiveIntervals, is_input: impl Fn(&usize) -> bool) -> &'static str {
    let slots = live.slots(op.id());
    let has = |index: usize, kind| {
        let buffer = live.buffer_of(op.operand(index).id());
        let mut accesses = [slots.read, slots.write]
            .into_iter()
            .flat_map(|at| buffer.map_or(&[][..], |it| it.accesses_in(at..at + 1)));
        accesses.any(|access| access.kind == kind && access.operand == Some(index))
    };
    let (inputs, mut outputs): (Vec<_>, Vec<_>) = (0..op.operands().len().min(MOST_OPERANDS)).partition(is_input);
    outputs.retain(|&index| has(index, AccessKind::Write));
    let elements = |index: usize| (op.operand(index).ty().shape(), op.operand(index).ty().element_type());
    if live.behaviour(op.id()).contains(Behaviour::UNDECLARED) || op.operands().len() > MOST_OPERANDS {
        "doesn't say that it can work in place"
    } else if inputs.is_empty() {
        "reaches it under another name"
    } else if outputs.is_empty() {
        "writes no other buffer that could take its place"
    } else if !inputs.iter().any(|&from| outputs.iter().any(|&to| elements(from) == elements(to))) {
        "can't work in place: its result has another shape or element type"
    } else if outputs.iter().all(|&index| has(index, AccessKind::Read)) {
        "can't work in place: it also reads what its output holds"
    } else if op.def().is_structured() {
        "can't work in place: it doesn't read and write each element at the same step"
    } else {
        "doesn't say that it can work in place"
    }
}
