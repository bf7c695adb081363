//! Whether a slot can become SSA values, or be split into pieces.
//!
//! If every use of a slot's address is a known load, store or marker, and no other thread has the slot, nothing else
//! can reach it, so each load reads what the last store wrote.

mod pieces;

pub use self::pieces::SlotSplit;
use crate::interfaces::{Extent, Platform, SlotKind, SlotUse, SlotUser};
use crate::ir::{Body, OpId, OpRef, Type};
use crate::memory::{Obstacle, Scopes, require};

/// One use of an address in a slot.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct SlotUsage {
    /// The op.
    pub op: OpId,
    /// The position of the address among its operands.
    pub operand: usize,
    /// What the op does with it.
    pub role: SlotUse,
    /// The op's interface.
    pub user: &'static dyn SlotUser,
    /// Where in the slot the address points, if that is known.
    pub offset: Option<i64>,
}

impl SlotUsage {
    /// Whether the op is a copy or a fill.
    fn is_run(&self) -> bool {
        matches!(self.role, SlotUse::CopyFrom | SlotUse::Overwrite)
    }
}

/// A slot of which every use is known.
#[non_exhaustive]
pub struct PrivateSlot {
    /// The op that allocates it.
    pub op: OpId,
    /// The uses, through any offsets.
    pub usages: Vec<SlotUsage>,
}

/// A permit to turn a slot into values. It holds one value, of which each access can take or replace its part.
#[non_exhaustive]
pub struct Promotion {
    /// The type of the value.
    pub ty: Type,
    /// The slot's interface.
    pub kind: &'static dyn SlotKind,
    /// See [`Insertion::is_piecemeal`](crate::interfaces::Insertion::is_piecemeal).
    pub is_piecemeal: bool,
}

impl PrivateSlot {
    /// The slot that `op` allocates, unless some op does anything else with it.
    pub fn new(op: OpRef<'_>, scopes: &Scopes, platform: &Platform) -> Result<Self, Obstacle> {
        require(!scopes.may_share_among_threads(op), Obstacle::SharedByThreads)?;
        Self::laid_out(op, platform)
    }

    fn laid_out(op: OpRef<'_>, platform: &Platform) -> Result<Self, Obstacle> {
        let (mut usages, mut pending) = (Vec::new(), vec![(op.result(0), Some(0_i64))]);
        while let Some((address, offset)) = pending.pop() {
            for each in address.uses() {
                let (op, user) = (each.user, each.user.slot_user().ok_or(Obstacle::Captured)?);
                let role = user.role(op, each.index).ok_or(Obstacle::Captured)?;
                if role == SlotUse::Offset {
                    pending
                        .push((op.result(0), offset.and_then(|from| from.checked_add(user.span(op, platform)?.start))));
                } else if role == SlotUse::Promise {
                    pending.extend(op.results().map(|promise| (promise, None)));
                }
                usages.push(SlotUsage { op: op.id(), operand: each.index, role, user, offset });
            }
        }
        Ok(Self { op: op.id(), usages })
    }

    /// Whether the slot can go with all its users, because nothing reads it.
    pub fn can_drop(&self, function: &Body) -> Result<(), Obstacle> {
        let reads = |usage: &SlotUsage| {
            matches!(usage.role, SlotUse::Load | SlotUse::CopyFrom)
                || usage.user.affects_ownership(function.op(usage.op))
        };
        require(!self.usages.iter().any(reads), Obstacle::StillRead)
    }

    /// Whether the slot can become values.
    pub fn can_promote(&self, function: &Body, scopes: &Scopes, on: &Platform) -> Result<Promotion, Obstacle> {
        self.promotion(function, scopes, on, false)
    }

    /// Whether the slot could become values if its copies and fills, which each cover all of it, were loads and
    /// stores. The split makes them so.
    pub fn can_unfold(&self, function: &Body, scopes: &Scopes, on: &Platform) -> Result<SlotSplit, Obstacle> {
        require(self.usages.iter().any(SlotUsage::is_run), Obstacle::Layout)?;
        let Promotion { ty, .. } = self.promotion(function, scopes, on, true)?;
        SlotSplit::in_one_piece(function.op(self.op), &self.usages, ty, on).ok_or(Obstacle::Layout)
    }

    fn promotion(&self, function: &Body, scopes: &Scopes, on: &Platform, runs: bool) -> Result<Promotion, Obstacle> {
        let (mut stores, mut writes_parts, mut reads_parts) = (0, false, false);
        let (slot, home) = (function.op(self.op), scopes.of(function.op(self.op)));
        let (kind, ty) = slot.slot_kind().and_then(|kind| Some((kind, kind.content(slot)?))).ok_or(Obstacle::Layout)?;
        require(home.is_ordered, Obstacle::Unordered(self.op))?;
        for usage in &self.usages {
            let op = function.op(usage.op);
            let (scope, is_whole) = (scopes.of(op), usage.offset == Some(0));
            let extent = |part| match usage.offset? {
                0 if part == ty => Some(Extent::Whole),
                offset => kind.can_insert(ty, offset, part, on),
            };
            if matches!(usage.role, SlotUse::Store(_) | SlotUse::Overwrite) {
                require(scope.rigid == home.rigid && !scopes.follows_setjmp(op), Obstacle::ControlFlow)?;
                stores += 1;
            }
            let fits = match usage.role {
                SlotUse::Load => {
                    let part = op.result(0).ty();
                    reads_parts |= part.is_vector() || extent(part) != Some(Extent::Whole);
                    usage.offset.is_some_and(|offset| kind.can_extract(ty, offset, part, on))
                }
                SlotUse::Store(value) => {
                    extent(op.operand(value).ty()).inspect(|&extent| writes_parts |= extent != Extent::Whole).is_some()
                }
                SlotUse::Clear | SlotUse::Declare => is_whole,
                SlotUse::Offset | SlotUse::Mention | SlotUse::Promise => true,
                SlotUse::CopyFrom | SlotUse::Overwrite => runs,
            };
            require(fits, Obstacle::Layout)?;
            require(scope.sealed == home.sealed, Obstacle::Unordered(usage.op))?;
        }
        Ok(Promotion { ty, kind, is_piecemeal: reads_parts || (writes_parts && stores > 1) })
    }
}
