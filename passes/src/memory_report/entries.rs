//! Lists a function's pieces of memory, looking into the arenas that `--plan-memory` made.

use rustc_hash::FxHashSet;
use tenure_core::interfaces::Resource;
use tenure_core::ir::{Body, OpRef, ValueRef};
use tenure_core::memory::{Buffer, Escape, LiveIntervals, Origin};
use tenure_core::text::ValueNames;

use super::profile::Callees;
use super::{Entry, Kind, Site};
use crate::buffers::plan_memory::{Lifetimes, block, is_arena};
use crate::solver;

/// An entry that is still without its reasons.
pub(super) struct Subject<'a> {
    pub entry: Entry,
    /// Its value and the buffer that this belongs to, unless it is a callee's memory.
    pub value: Option<(ValueRef<'a>, &'a Buffer)>,
}

pub(super) struct Lister<'a> {
    pub function: &'a Body,
    pub live: &'a LiveIntervals,
    pub lifetimes: &'a Lifetimes<'a>,
    pub names: ValueNames,
    pub subjects: Vec<Subject<'a>>,
}

fn entry(name: String, kind: Kind, site: Site, bytes: Option<u64>) -> Entry {
    Entry {
        name,
        ty: None,
        kind,
        site,
        bytes,
        padding: 0,
        allocated: 0..0,
        live: 0..0,
        why_not_freed: String::new(),
        why_not_shared: None,
        why_not_planned: None,
        lower_bound: None,
    }
}

impl<'a> Lister<'a> {
    pub fn add_buffers(&mut self) {
        let (whole, mut globals) = (0..self.live.timeline().end(), FxHashSet::default());
        for buffer in self.live.buffers() {
            let root = self.function.value(buffer.root);
            let kind = match buffer.origin {
                _ if is_arena(root) => Kind::Arena,
                Some(Origin::Global(name)) if !buffer.constant && globals.insert(name) => Kind::Global,
                Some(Origin::Allocation(Resource::Stack)) => Kind::Stack,
                _ if buffer.allocation.is_none() => continue,
                _ if buffer.is_returned() => Kind::Result,
                _ => Kind::Heap,
            };
            let mut entry = Entry { bytes: buffer.bytes, ..self.entry(root, kind) };
            entry.allocated = buffer.allocation.map_or(whole.clone(), |_| buffer.allocated.clone());
            entry.padding = buffer.alignment.filter(|_| buffer.is_on_heap()).unwrap_or(0);
            let accesses = buffer.allocation.filter(|_| buffer.escape != Escape::Captured);
            let live = accesses.map_or(entry.allocated.clone(), |op| self.lifetimes.of(buffer.root, op));
            let end = live.end.min(entry.allocated.end);
            entry.live = live.start.max(entry.allocated.start).min(end)..end;
            self.subjects.push(Subject { entry, value: Some((root, buffer)) });
            if kind == Kind::Arena {
                self.add_tenants(root, buffer);
            }
        }
    }

    /// Adds what each callee needs beyond the results, which count as the caller's buffers.
    pub fn add_calls(&mut self, callees: Callees<'_, '_>) {
        for op in self.function.root().walk() {
            let Some(callee) = callees(op) else { continue };
            let results = op.results().filter_map(|result| self.live.buffer_of(result.id()));
            let fresh = results.filter(|buffer| buffer.allocation == Some(op.id())).filter_map(|buffer| buffer.bytes);
            let bytes = fresh.fold(callee.transient, u64::saturating_sub);
            if bytes > 0 {
                let slots = self.live.slots(op.id()).range();
                let entry = entry(format!("@{}", callee.name), Kind::Callee, op.into(), Some(bytes));
                self.subjects
                    .push(Subject { entry: Entry { allocated: slots.clone(), live: slots, ..entry }, value: None });
            }
        }
    }

    fn entry(&self, value: ValueRef<'_>, kind: Kind) -> Entry {
        let site = value.defining_op().unwrap_or(self.function.root()).into();
        let bytes = value.ty().byte_size().filter(|_| value.ty().is_memref());
        Entry { ty: Some(value.ty()), ..entry(self.names.of(value.id()), kind, site, bytes) }
    }

    /// Adds the views at constant offsets into the arena that was added last.
    fn add_tenants(&mut self, root: ValueRef<'a>, buffer: &'a Buffer) {
        let arena = self.subjects.len() - 1;
        let offset = |op: OpRef<'_>| u64::try_from(op.operands().get(1)?.constant_int()?).ok();
        let mut blocks = Vec::new();
        for view in buffer.views.iter().map(|&view| self.function.value(view)) {
            let op = view.defining_op().filter(|_| view.view_source() == Some(root));
            let Some((op, offset)) = op.and_then(|op| Some((op, offset(op)?))) else { continue };
            let (live, entry) =
                (self.lifetimes.of(view.id(), op.id()), self.entry(view, Kind::Planned { arena, offset }));
            blocks.push(block(live.clone(), entry.bytes.unwrap_or(0), 1));
            self.subjects
                .push(Subject { entry: Entry { allocated: live.clone(), live, ..entry }, value: Some((view, buffer)) });
        }
        self.subjects[arena].entry.lower_bound = Some(solver::peak(&blocks).bytes);
    }
}
