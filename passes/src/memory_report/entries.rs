//! Lists a function's pieces of memory, looking into the arenas that `--plan-memory` made.

use tenure_core::ir::{Body, OpRef, ValueRef};
use tenure_core::memory::{Buffer, Bytes, Claim, Duration, Escape, Lifetimes, LiveIntervals, Owner, is_arena};
use tenure_core::text::ValueNames;

use super::{Entry, Kind, Site};
use crate::buffers::plan_memory::block;
use crate::solver;

/// An entry that is still without its reasons.
pub(super) struct Subject<'a> {
    pub entry: Entry,
    /// Its value and the buffer that this belongs to, unless no value names it.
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
        formula: None,
        padding: 0,
        allocated: 0..0,
        live: 0..0,
        why_not_freed: String::new(),
        why_not_shared: None,
        why_not_streamed: None,
        why_not_planned: None,
        obstacle: None,
        advice: None,
        lower_bound: None,
    }
}

impl<'a> Lister<'a> {
    pub fn add_claims(&mut self) {
        for claim in self.live.usage().claims() {
            let root = self.function.root();
            let (name, kind, op) = match claim.owner {
                Owner::Buffer(index) => {
                    self.add_buffer(claim, &self.live.buffers()[index]);
                    continue;
                }
                _ if claim.bytes == 0 => continue,
                Owner::Op(op) => match self.function.op(op).call().and_then(|call| call.callee) {
                    Some(callee) => (format!("@{}", callee.as_str()), Kind::Callee, self.function.op(op)),
                    None if claim.duration == Duration::Frame => {
                        ("descriptors".to_owned(), Kind::Stack, self.function.op(op))
                    }
                    None => ("scratch memory".to_owned(), Kind::Callee, self.function.op(op)),
                },
                Owner::CalleeFrames => ("stack of callees".to_owned(), Kind::Stack, root),
                Owner::OtherGlobals => ("other globals".to_owned(), Kind::Global, root),
            };
            let (allocated, live) = (claim.positions.clone(), claim.positions.clone());
            let entry = Entry { allocated, live, ..entry(name, kind, op.into(), Some(claim.bytes)) };
            self.subjects.push(Subject { entry, value: None });
        }
    }

    fn add_buffer(&mut self, claim: &Claim, buffer: &'a Buffer) {
        let root = self.function.value(buffer.root);
        let kind = match claim.duration {
            _ if is_arena(root) => Kind::Arena,
            Duration::Static => Kind::Global,
            Duration::Frame => Kind::Stack,
            _ if buffer.is_returned() => Kind::Result,
            _ => Kind::Heap,
        };
        let mut entry = Entry { allocated: claim.positions.clone(), ..self.entry(root, kind) };
        entry.padding = buffer.padding.saturating_mul(claim.instances);
        entry.bytes = (claim.bytes > 0 || claim.unbounded.is_none()).then(|| claim.bytes.saturating_sub(entry.padding));
        let accesses = buffer.allocation.filter(|_| buffer.escape != Escape::Captured);
        let live = accesses.map_or(entry.allocated.clone(), |op| self.lifetimes.of(buffer.root, op));
        let end = live.end.min(entry.allocated.end);
        entry.live = live.start.max(entry.allocated.start).min(end)..end;
        self.subjects.push(Subject { entry, value: Some((root, buffer)) });
        if kind == Kind::Arena {
            self.add_tenants(root, buffer);
        }
    }

    fn entry(&self, value: ValueRef<'_>, kind: Kind) -> Entry {
        let site = value.defining_op().or_else(|| value.block()?.parent()).unwrap_or(self.function.root()).into();
        let bytes = value.byte_size().filter(|_| value.ty().is_memref());
        let size = bytes.is_none().then(|| Bytes::of(value, self.live.shapes()).polynomial()).flatten();
        let formula = size.and_then(|size| self.live.shapes().describe(self.function, &size));
        let bytes = bytes.or_else(|| Bytes::of(value, self.live.shapes()).bound(self.live.shapes()));
        Entry { ty: Some(value.ty()), formula, ..entry(self.names.of(value.id()), kind, site, bytes) }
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
