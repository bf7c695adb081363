//! How much arithmetic a step does, in scalar ops, and how much more each block may do.

use rustc_hash::FxHashMap;
use tenure_core::ir::{BlockId, Body, OpRef};
use tenure_core::memory::{Sequence, Sequences, Step};

/// The work of each block. Holding each to a share holds the whole to it, however often they run.
pub(super) struct Accounts(FxHashMap<Option<BlockId>, Account>);

struct Account {
    all: u64,
    allowed: u64,
    spent: u64,
}

impl Accounts {
    /// Lets the work of each block grow by `per_mille`.
    pub fn new(function: &Body, sequences: &Sequences, per_mille: u64) -> Self {
        let account = |block: &Sequence| {
            let all = block.steps.iter().filter_map(|step| of(function, step)).fold(0, u64::saturating_add);
            let allowed = (u128::from(all) * u128::from(per_mille) / 1000).try_into().unwrap_or(u64::MAX);
            (id_of(function, block), Account { all, allowed, spent: 0 })
        };
        Self(sequences.blocks.iter().map(account).collect())
    }

    /// The work that `block` may yet add.
    pub fn left(&self, function: &Body, block: &Sequence) -> u64 {
        self.0.get(&id_of(function, block)).map_or(0, |account| account.allowed - account.spent)
    }

    /// Adds `work` to that of `block`, if it is known and enough is left.
    pub fn pay(&mut self, function: &Body, block: &Sequence, work: Option<u64>) -> bool {
        let work = work.filter(|&work| work <= self.left(function, block));
        let account = self.0.get_mut(&id_of(function, block));
        work.zip(account).map(|(work, account)| account.spent += work).is_some()
    }

    /// The highest share that a block has spent, per mille and rounded up.
    pub fn spent(&self) -> u64 {
        let share = |it: &Account| (u128::from(it.spent) * 1000).div_ceil(it.all.max(1).into()) as u64;
        self.0.values().map(share).max().unwrap_or(0)
    }
}

fn id_of(function: &Body, block: &Sequence) -> Option<BlockId> {
    function.op(block.steps[0].op).block().map(|block| block.id())
}

/// The work of `steps` together, if their types tell.
pub(super) fn of_all<'a>(function: &Body, mut steps: impl Iterator<Item = &'a Step>) -> Option<u64> {
    steps.try_fold(0, |all: u64, step| all.checked_add(of(function, step)?))
}

/// The work of `step`, if its types tell. An element that is only moved counts as one op.
pub(super) fn of(function: &Body, step: &Step) -> Option<u64> {
    let op = function.op(step.op);
    let Some(nest) = op.indexed() else {
        let target = op.as_copy().map(|copy| copy.target).or_else(|| Some(op.as_fill()?.target))?;
        return op.operand(target).ty().element_count();
    };
    let payload = op.structured().into_iter().flat_map(|nest| nest.payload.ops());
    let mut each = 0;
    for inner in payload.filter(|&inner| is_arithmetic(inner)) {
        // Nothing tells how often the ops in a region run.
        each += (inner.regions().len() == 0).then_some(1)?;
    }
    nest.loop_extents()
        .into_iter()
        .try_fold(u64::max(each, 1), |work, extent| work.checked_mul(extent?.try_into().ok()?))
}

fn is_arithmetic(op: OpRef<'_>) -> bool {
    op.next().is_some() && op.constant().is_none()
}
