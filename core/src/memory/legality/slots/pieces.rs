//! Whether a slot that is only accessed at constant positions can be split into one slot for each piece.
//!
//! The pieces are the spans that the widest loads and stores touch, at any depth of nesting, and fillers for what is
//! only copied out. If no two overlap and no copy or fill ends inside one, each access concerns whole pieces or lies
//! within one, and nothing can tell where those lie.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{PrivateSlot, SlotUsage};
use crate::interfaces::{Extent, Piece, Platform, SlotSplitter, SlotUse, SplitPart};
use crate::ir::{Body, OpId, OpRef, Place, Rewriter, Type, ValueId};
use crate::memory::{Obstacle, Scopes};

/// A copy or a fill becomes accesses to at most this many pieces, or else its slot stays whole.
const MOST_PIECES: usize = 64;

/// A longer copy does not become one value, since back ends move large values far worse than they copy memory.
const LONGEST_CARRIED: i64 = 128;

impl PrivateSlot {
    /// Whether the slot can be split, in a way that changes anything.
    pub fn can_split(&self, function: &Body, platform: &Platform) -> Result<SlotSplit, Obstacle> {
        let slot = function.op(self.op);
        let elsewhere = || {
            let other = slot.slot_kind()?.splitter()?.stand_in(slot, platform)?;
            SlotSplit::new(slot, &Self::laid_out(slot, &other).ok()?.usages, &other)
        };
        SlotSplit::new(slot, &self.usages, platform).or_else(elsewhere).ok_or(Obstacle::Layout)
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
        let content = kind.content(slot);
        let is_direct = |usage: &SlotUsage| {
            usage.role != SlotUse::Offset
                && !usage.is_run()
                && moved_type(body, usage).is_none_or(|ty| Some(ty) == content)
        };
        if content.is_some() && usages.iter().all(is_direct) {
            return None;
        }
        let mut split = Self::without_pieces(slot, usages, platform)?;
        split.cover_accesses(body, content)?;
        let runs = split.spans.iter().filter(|(usage, _)| !is_access(usage)).map(|(_, span)| span);
        let spans = runs.chain(split.pieces.values().map(|piece| &piece.span));
        let cuts: BTreeSet<i64> = spans.flat_map(|span| [span.start, span.end]).collect();
        split.fill_gaps(slot, &cuts, platform)?;
        let is_uncut = |piece: &Piece| cuts.range(piece.span.start + 1..piece.span.end).next().is_none();
        let is_same = content.zip(split.pieces.get(&0)).is_some_and(|(ty, first)| {
            let holds_all = first.ty == ty || kind.can_insert(ty, 0, first.ty, platform) == Some(Extent::Whole);
            holds_all && split.pieces.len() == 1
        });
        (!is_same && split.pieces.values().all(is_uncut) && split.suits_users(slot)).then_some(split)
    }

    /// A split into one piece of the type `ty`, which the slot holds, if each copy and fill concerns all of it.
    pub(super) fn in_one_piece(slot: OpRef<'_>, usages: &[SlotUsage], ty: Type, platform: &Platform) -> Option<Self> {
        let mut split = Self::without_pieces(slot, usages, platform)?;
        let mut runs = split.spans.iter().filter(|(usage, _)| usage.is_run()).map(|(_, span)| span);
        let span = runs.next().filter(|span| span.start == 0 && span.end <= LONGEST_CARRIED)?.clone();
        let has = |role| usages.iter().any(|usage| usage.role == role);
        let passed_on = has(SlotUse::Overwrite) && has(SlotUse::CopyFrom);
        let fits = runs.all(|other| *other == span) && split.splitter.can_carry(ty, span.end, passed_on, platform);
        split.pieces.insert(0, Piece { span, ty });
        (fits && split.splitter.inner_access().is_some() && split.suits_users(slot)).then_some(split)
    }

    fn without_pieces(slot: OpRef<'_>, usages: &[SlotUsage], platform: &Platform) -> Option<Self> {
        let splitter = slot.slot_kind()?.splitter()?;
        let (length, mut spans) = (splitter.length(slot, platform)?, Vec::new());
        for &usage in usages {
            let op = slot.body().op(usage.op);
            let span = match usage.role {
                _ if usage.user.affects_ownership(op) => return None,
                SlotUse::Offset | SlotUse::Clear | SlotUse::Mention | SlotUse::Promise => continue,
                SlotUse::Declare => (usage.offset? == 0).then_some(0..length)?,
                _ => {
                    let (offset, span) = (usage.offset?, usage.user.span(op, platform)?);
                    offset.checked_add(span.start)?..offset.checked_add(span.end)?
                }
            };
            (span.start >= 0 && span.end <= length).then(|| spans.push((usage, span)))?;
        }
        Some(Self { slot: slot.id(), splitter, length, pieces: BTreeMap::new(), spans })
    }

    /// Makes a piece of each load and store that lies in no other. Of several types for one span the slot's own wins,
    /// so that splitting ends, and then an address, so that pointers stay pointers.
    fn cover_accesses(&mut self, body: &Body, content: Option<Type>) -> Option<()> {
        let piece = |(usage, span): &(_, Range<i64>)| Some(Piece { span: span.clone(), ty: moved_type(body, usage)? });
        let mut accesses: Vec<_> = self.spans.iter().filter_map(piece).collect();
        accesses.sort_by_key(|each| {
            (each.span.start, -each.span.end, Some(each.ty) != content, !each.ty.may_hold_buffer())
        });
        let (mut last, nests) = (0..0, self.splitter.inner_access().is_some());
        for access in accesses {
            if access.span.start >= last.end {
                last = access.span.clone();
                self.pieces.insert(last.start, access);
            } else if access.span != last && !(nests && access.span.end <= last.end) {
                return None;
            }
        }
        Some(())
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
        let mut runs = self.spans.iter().filter(|(usage, _)| !is_access(usage));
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
        for (usage, span) in self.spans.iter().cloned() {
            let op = usage.op;
            let previous = function.op(op).previous().map(|previous| previous.id());
            function.at(Place::Before(op));
            if is_access(&usage) {
                let (start, piece) = self.pieces.range(..=span.start).next_back().expect("each access has a piece");
                self.access(function, &usage, &span, piece, addresses[start]);
            } else {
                for (start, piece) in self.pieces.range(span.clone()) {
                    let (operand, address) = (usage.operand, addresses[start]);
                    let part = SplitPart { operand, origin: span.start, length: self.length, piece, address };
                    usage.user.split(function, op, part);
                }
            }
            let old = function.op(op);
            scopes.inherit(previous.map_or_else(|| old.block()?.first(), |previous| function.op(previous).next()), old);
        }
        addresses.into_values().collect()
    }

    /// Does the load or store of `span` on the piece at `address`.
    fn access(
        &self,
        function: &mut Rewriter<'_>,
        usage: &SlotUsage,
        span: &Range<i64>,
        piece: &Piece,
        address: ValueId,
    ) {
        let op = function.op(usage.op);
        let loaded = if let Some(inner) = self.splitter.inner_access().filter(|_| *span != piece.span) {
            inner(function, usage.op, piece, address, span.start - piece.span.start)
        } else if let SlotUse::Store(value) = usage.role {
            let value = op.operand(value).id();
            return self.splitter.store(function, piece, address, value);
        } else {
            let ty = op.result(0).ty();
            Some(self.splitter.load(function, piece, address, ty))
        };
        if let Some(value) = loaded {
            let result = function.op(usage.op).result(0).id();
            function.replace_uses(result, value);
        }
    }
}

fn is_access(usage: &SlotUsage) -> bool {
    matches!(usage.role, SlotUse::Load | SlotUse::Store(_))
}

/// The type that a load or store moves.
fn moved_type(body: &Body, usage: &SlotUsage) -> Option<Type> {
    match usage.role {
        SlotUse::Load => Some(body.op(usage.op).result(0).ty()),
        SlotUse::Store(value) => Some(body.op(usage.op).operand(value).ty()),
        _ => None,
    }
}
