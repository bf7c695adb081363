//! Splits slots that are only accessed at constant positions into one slot for each piece.
//!
//! ```mlir
//! %pair = memref.alloca() : memref<2xf32>         %first = memref.alloca() : memref<f32>
//! memref.store %a, %pair[%c0]              =>     %second = memref.alloca() : memref<f32>
//! memref.store %b, %pair[%c1]                     memref.store %a, %first[]
//!                                                 memref.store %b, %second[]
//! ```
//!
//! The pieces are the spans that loads and stores touch, at any depth of nesting, and fillers for what is only copied
//! out. If no two overlap and no copy or fill ends inside one, each access concerns whole pieces, and nothing can tell
//! where those lie. A slot that merely holds the address of another is promoted first, since it hides that one's uses.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashSet;
use tenure_core::interfaces::{Piece, Platform, PoisonBuilder, SlotSplitter, SlotUse, SplitPart};
use tenure_core::ir::{Dominance, OpId, OpRef, Place, Rewriter, Type};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use crate::support::slots::census;
use crate::support::slots::scopes::Scopes;
use crate::support::slots::slot::{self, Usage, Worklist};
use crate::support::slots::variable::Variable;

/// A copy or a fill becomes accesses to at most this many pieces, or else its slot stays whole.
const MOST_PIECES: usize = 64;

/// `--sroa`.
pub static INFO: PassInfo = PassInfo {
    name: "sroa",
    summary: "Split slots that are only accessed at constant positions into one slot for each piece",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(Sroa)),
};

struct Sroa;

impl Pass for Sroa {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        census::around(function, context, split_all);
        Ok(())
    }
}

pub(super) fn split_all(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    if context.builder::<dyn PoisonBuilder>().is_none() {
        return;
    }
    let summaries = context.analyses().summaries();
    let (mut scopes, platform) = (Scopes::new(function, summaries), summaries.platform());
    let (mut work, mut dominance) = (Worklist::default(), None);
    work.extend(scopes.slots.iter().copied());
    while let Some(wave) = work.wave(function) {
        for op in wave {
            let Some(usages) = slot::usages(function.op(op), platform) else { continue };
            if let Some(split) = Split::new(function.op(op), &usages, platform) {
                split.apply(function, &mut scopes, &mut work);
                slot::erase(function, context, op, &usages, &mut work);
            } else if holds_an_address(function.op(op), &usages)
                && let Some(mut variable) = Variable::new(function.op(op), &usages, &scopes, platform)
                && variable
                    .put_in_order(function, dominance.get_or_insert_with(|| context.analysis::<Dominance>(function)))
            {
                variable.sweep(function, context, &mut work);
            }
        }
    }
}

fn holds_an_address(slot: OpRef<'_>, usages: &[Usage]) -> bool {
    usages.iter().any(|usage| {
        matches!(usage.role, SlotUse::Store(value) if slot::slot_behind(slot.body().op(usage.op).operand(value)).is_some())
    })
}

/// How one slot is split.
struct Split {
    slot: OpId,
    splitter: &'static dyn SlotSplitter,
    length: i64,
    /// By their starts.
    pieces: BTreeMap<i64, Piece>,
    /// The uses that concern pieces, each with the span that it covers.
    spans: Vec<(Usage, Range<i64>)>,
}

impl Split {
    /// The split of `slot`, if there is one and it changes anything.
    fn new(slot: OpRef<'_>, usages: &[Usage], platform: &Platform) -> Option<Self> {
        let (kind, body) = (slot.slot_kind()?, slot.body());
        let is_indirect =
            |usage: &Usage| matches!(usage.role, SlotUse::Offset | SlotUse::CopyFrom | SlotUse::Overwrite);
        let content = kind.content(slot).filter(|_| !usages.iter().any(is_indirect));
        if content.is_some()
            && usages.iter().filter_map(|usage| moved_type(body.op(usage.op), usage)).all(|ty| Some(ty) == content)
        {
            return None;
        }
        let splitter = kind.splitter()?;
        let length = splitter.length(slot, platform)?;
        let mut split = Self { slot: slot.id(), splitter, length, pieces: BTreeMap::new(), spans: Vec::new() };
        for &usage in usages {
            split.add(body.op(usage.op), usage, platform)?;
        }
        let cuts: BTreeSet<i64> = split.spans.iter().flat_map(|(_, span)| [span.start, span.end]).collect();
        split.fill_gaps(slot, &cuts, platform)?;
        let is_whole = |piece: &Piece| cuts.range(piece.span.start + 1..piece.span.end).next().is_none();
        let is_same = content.is_some() && split.pieces.values().any(|piece| piece.span == (0..length));
        (!is_same && split.pieces.values().all(is_whole) && split.suits_users(slot)).then_some(split)
    }

    fn add(&mut self, op: OpRef<'_>, usage: Usage, platform: &Platform) -> Option<()> {
        let span = match usage.role {
            _ if usage.user.affects_ownership(op) => return None,
            SlotUse::Offset | SlotUse::Clear | SlotUse::Mention => return Some(()),
            SlotUse::Declare => (usage.offset? == 0).then_some(0..self.length)?,
            _ => {
                let (offset, span) = (usage.offset?, usage.user.span(op, platform)?);
                offset.checked_add(span.start)?..offset.checked_add(span.end)?
            }
        };
        if let Some(ty) = moved_type(op, &usage) {
            self.pieces
                .entry(span.start)
                .or_insert(Piece { span: span.clone(), ty })
                .span
                .end
                .eq(&span.end)
                .then_some(())?;
        }
        (span.start >= 0 && span.end <= self.length).then(|| self.spans.push((usage, span)))
    }

    /// Gives a piece to all that is copied out. What is neither loaded nor copied out needs none.
    fn fill_gaps(&mut self, slot: OpRef<'_>, cuts: &BTreeSet<i64>, platform: &Platform) -> Option<()> {
        for (_, span) in self.spans.iter().filter(|(usage, _)| usage.role == SlotUse::CopyFrom) {
            let (mut start, mut budget) = (span.start, MOST_PIECES);
            while start < span.end {
                budget = budget.checked_sub(1)?;
                if !self.pieces.contains_key(&start) {
                    let gap = start..*cuts.range(start + 1..).next()?;
                    self.pieces.insert(start, self.splitter.filler(slot, gap, platform)?);
                }
                start = self.pieces[&start].span.end;
            }
        }
        Some(())
    }

    /// Whether each copy, fill and declaration can be done piece by piece. A copy within the slot can't.
    fn suits_users(&self, slot: OpRef<'_>) -> bool {
        let mut seen = FxHashSet::default();
        let mut runs = self.spans.iter().filter(|(usage, _)| !matches!(usage.role, SlotUse::Load | SlotUse::Store(_)));
        runs.all(|(usage, span)| {
            let (op, mut pieces) = (slot.body().op(usage.op), self.pieces.range(span.clone()));
            seen.insert(usage.op)
                && (usage.role == SlotUse::Declare || pieces.clone().nth(MOST_PIECES).is_none())
                && pieces.all(|(_, piece)| usage.user.can_split(op, piece.ty))
        })
    }

    /// Makes the pieces and their accesses, which leaves the old ones to be erased.
    fn apply(&self, function: &mut Rewriter<'_>, scopes: &mut Scopes, work: &mut Worklist) {
        function.at(Place::Before(self.slot));
        let allocate = |(&start, piece)| (start, self.splitter.allocate(function, self.slot, piece));
        let addresses: BTreeMap<_, _> = self.pieces.iter().map(allocate).collect();
        work.extend(addresses.values().filter_map(|&address| slot::slot_behind(function.value(address))));
        for (Usage { op, operand, role, user, .. }, span) in self.spans.iter().cloned() {
            let previous = function.op(op).previous().map(|previous| previous.id());
            function.at(Place::Before(op));
            for (start, piece) in self.pieces.range(span.clone()) {
                let address = addresses[start];
                match role {
                    SlotUse::Load => {
                        let (result, ty) = (function.op(op).result(0).id(), function.op(op).result(0).ty());
                        let value = self.splitter.load(function, piece, address, ty);
                        function.replace_uses(result, value);
                    }
                    SlotUse::Store(value) => {
                        let value = function.op(op).operand(value).id();
                        self.splitter.store(function, piece, address, value);
                    }
                    _ => user.split(
                        function,
                        op,
                        SplitPart { operand, origin: span.start, length: self.length, piece, address },
                    ),
                }
            }
            let old = function.op(op);
            scopes.inherit(previous.map_or_else(|| old.block()?.first(), |previous| function.op(previous).next()), old);
        }
    }
}

/// The type that a load or store moves.
fn moved_type(op: OpRef<'_>, usage: &Usage) -> Option<Type> {
    match usage.role {
        SlotUse::Load => Some(op.result(0).ty()),
        SlotUse::Store(value) => Some(op.operand(value).ty()),
        _ => None,
    }
}
