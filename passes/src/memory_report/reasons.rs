//! Why a buffer is still there. Each sentence states the answer to a question that the passes ask before they act.

use tenure_core::interfaces::EffectKind;
use tenure_core::ir::{Body, OpId, OpRef, ValueRef};
use tenure_core::memory::{AccessKind, Buffer, Escape, LiveIntervals, Position};

use super::entries::Subject;
use super::{Entry, Kind, Site};
use crate::buffers::plan_memory::{Lifetimes, Obstacle};
use crate::support::allocations::sole_free;
use crate::support::views::view_chain;

/// How many operands of an op are looked at, which keeps the report linear.
const MOST_OPERANDS: usize = 64;

pub(super) struct Reasons<'a> {
    pub function: &'a Body,
    pub live: &'a LiveIntervals,
    pub lifetimes: &'a Lifetimes<'a>,
    pub peak_time: Position,
}

impl Reasons<'_> {
    pub fn explain(&self, subject: &Subject<'_>, obstacle: Option<Obstacle>) -> Entry {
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
        entry.why_not_planned = obstacle.filter(|_| entry.kind != Kind::Arena).map(|each| self.not_planned(each));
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

    fn not_shared(&self, kind: Kind, value: ValueRef<'_>, buffer: &Buffer) -> String {
        let is_own = !matches!(kind, Kind::Planned { .. });
        match buffer.escape {
            Escape::Captured => "its address escapes, so not all of its uses are known",
            Escape::Returned => "a result must stay a whole allocation, and keep its contents to the end",
            _ if is_own && !buffer.exclusive => "it may also be reached under another name, or at an unknown time",
            _ if is_own && buffer.reinterpreted => "a view or a callee depends on how it is laid out",
            _ => match self.lifetimes.accessors(value.id()) {
                Some((_, last)) => return not_overwritten(self.function.op(last), value),
                None => "it holds nothing",
            },
        }
        .to_owned()
    }

    fn not_planned(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Returned => "it is returned".to_owned(),
            Obstacle::Captured => "its address escapes".to_owned(),
            Obstacle::DynamicSize => "its size is dynamic".to_owned(),
            Obstacle::NotBytes => "its layout or element type can't be had as a view of bytes".to_owned(),
            Obstacle::OnStack => "it is on the stack".to_owned(),
            Obstacle::NotPlainlyAllocated => "a call makes it, or an op that does more than allocate".to_owned(),
            Obstacle::Concurrent(op) => format!("it is made inside {}, which may run in parallel", self.site(op)),
            Obstacle::Erratic(op) => format!("{} is unreachable, or runs at an unknown time", self.site(op)),
            Obstacle::Carried => "it may outlive the iteration that makes it".to_owned(),
            Obstacle::FreedBy(op) => format!("{} may free it, and is no plain free", self.site(op)),
            Obstacle::FreedWithOther(op) => format!("{} frees either it or a buffer that stays", self.site(op)),
            Obstacle::ViewedWithOther(op) => format!("{} may promise that it is a separate allocation", self.site(op)),
            Obstacle::NoArena => "its dialect has no known way to allocate and free a buffer of bytes".to_owned(),
        }
    }
}

/// Why `op`, the last to use `buffer`, doesn't put its result there.
fn not_overwritten(op: OpRef<'_>, buffer: ValueRef<'_>) -> String {
    let site = Site::from(op);
    let Some(effects) = (op.operands().len() <= MOST_OPERANDS).then(|| op.effects()).flatten() else {
        return format!("its last user, {site}, doesn't say that it can work in place");
    };
    let has =
        |index: usize, kind| effects.iter().any(|each| each.kind == kind && each.value(op) == Some(op.operand(index)));
    let names_it = |&index: &usize| view_chain(op.operand(index)).any(|each| each == buffer);
    let (inputs, others): (Vec<_>, Vec<_>) = (0..op.operands().len()).partition(names_it);
    let outputs: Vec<_> = others.into_iter().filter(|&index| has(index, EffectKind::Write)).collect();
    let any_pair =
        |test: &dyn Fn(usize, usize) -> bool| inputs.iter().any(|&from| outputs.iter().any(|&to| test(from, to)));
    let are_alike = |from: usize, to: usize| {
        let [from, to] = [from, to].map(|index| op.operand(index).ty());
        (from.shape(), from.element_type()) == (to.shape(), to.element_type())
    };
    let verdict = if inputs.is_empty() {
        "reaches it under another name"
    } else if outputs.is_empty() {
        "writes no other buffer that could take its place"
    } else if op.as_copy().is_some() {
        "copies it; --eliminate-copies merges the two only if no other access conflicts and the peak doesn't rise"
    } else if any_pair(&|from, to| op.can_overwrite(from, to)) {
        "could overwrite it; --share-buffers does so only if no other access conflicts and the peak doesn't rise"
    } else if !any_pair(&are_alike) {
        "can't work in place: its result has another shape or element type"
    } else if outputs.iter().all(|&index| has(index, EffectKind::Read)) {
        "can't work in place: it also reads what its output holds"
    } else if op.def().is_structured() {
        "can't work in place: it doesn't read and write each element at the same step"
    } else {
        "doesn't say that it can work in place"
    };
    format!("its last user, {site}, {verdict}")
}
