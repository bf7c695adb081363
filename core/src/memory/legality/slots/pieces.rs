//! Whether a slot that is only accessed at constant positions can be split into one slot for each piece.
//!
//! The pieces are the spans that loads and stores touch, at any depth of nesting, and fillers for what is only copied
//! out. If no two overlap and no copy or fill ends inside one, each access concerns whole pieces, and nothing can tell
//! where those lie.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{PrivateSlot, SlotUsage};
use crate::interfaces::{Piece, Platform, SlotSplitter, SlotUse, SplitPart};
use crate::ir::{Body, OpId, OpRef, Place, Rewriter, Type, ValueId};
use crate::memory::{Obstacle, Scopes};

/// A copy or a fill becomes accesses to at most this many pieces, or else its slot stays whole.
const MOST_PIECES: usize = 64;

impl PrivateSlot {
    /// Whether the slot can be split, in a way that changes anything.
    pub fn can_split(&self, function: &Body, platform: &Platform) -> Result<SlotSplit, Obstacle> {
        SlotSplit::new(function.op(self.op), &self.usages, platform).ok_or(Obstacle::Layout)
    }
}

/// A permit to split a slot.
pub struct SlotSplit {
    slot: OpId,
    splitter: &'static dyn SlotSplitter,
    length: i64,
    /// By their starts.
    pieces: BTreeMap<i64, Piece>,
    /// The uses that concern pieces, each with the span that it covers.
    spans: Vec<(SlotUsage, Range<i64>)>,
}

impl SlotSplit {
    /// The split of `slot`, if there is one and it changes anything.
    fn new(slot: OpRef<'_>, usages: &[SlotUsage], platform: &Platform) -> Option<Self> {
        let (kind, body) = (slot.slot_kind()?, slot.body());
        let is_indirect =
            |usage: &SlotUsage| matches!(usage.role, SlotUse::Offset | SlotUse::CopyFrom | SlotUse::Overwrite);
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

    fn add(&mut self, op: OpRef<'_>, usage: SlotUsage, platform: &Platform) -> Option<()> {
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

    /// Makes the pieces and their accesses, and gives their addresses. The old accesses are left to be erased.
    pub fn apply(&self, function: &mut Rewriter<'_>, scopes: &mut Scopes) -> Vec<ValueId> {
        function.at(Place::Before(self.slot));
        let allocate = |(&start, piece)| (start, self.splitter.allocate(function, self.slot, piece));
        let addresses: BTreeMap<_, _> = self.pieces.iter().map(allocate).collect();
        for (SlotUsage { op, operand, role, user, .. }, span) in self.spans.iter().cloned() {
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
        addresses.into_values().collect()
    }
}

/// The type that a load or store moves.
fn moved_type(op: OpRef<'_>, usage: &SlotUsage) -> Option<Type> {
    match usage.role {
        SlotUse::Load => Some(op.result(0).ty()),
        SlotUse::Store(value) => Some(op.operand(value).ty()),
        _ => None,
    }
}
