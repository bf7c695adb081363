//! Notes for the report what a search did, and what stopped it. Only the function as it was can tell: afterwards a
//! buffer's users are loops.

use std::cmp::Reverse;

use tenure_core::ir::Body;
use tenure_core::memory::{Owned, Slicer};

use super::Slices;
use super::emit::Streamed;
use super::plan::Plan;
use crate::findings::{Hindrance, Members, Streaming};

/// For how many buffers a chain is tried.
const MOST_EXPLAINED: usize = 256;

/// `plan` has made `after` of `before`, with the chains `streamed` and at most `peak`.
pub(super) fn of(
    [before, after]: [&Body; 2],
    plan: &Plan,
    slices: Slices,
    (peak, streamed): (u64, &[Streamed]),
) -> Streaming {
    let allocation = |owned: &Owned| before.value(owned.root).defining_op().expect("an own buffer is allocated");
    let key = |location, owned: &Owned| (location, before.value(owned.root).byte_size());
    let buffers = plan.blocks().flat_map(|block| block.owned.iter().enumerate().map(move |it| (block, it.0, it.1)));
    let (mut whole, shrunk): (Vec<_>, Vec<_>) = buffers.partition(|it| after.has_op(allocation(it.2).id()));
    whole.sort_by_key(|it| Reverse(it.2.bytes));
    let mut slicer = Slicer::new(before, &plan.live, slices.multiple);
    let whole = whole.into_iter().take(MOST_EXPLAINED).map(|(block, place, owned)| {
        let keys = [allocation(owned), before.op(block.steps[owned.first()].op)].map(|op| key(op.location(), owned));
        let hindrance = slicer.can_shrink(block, place).err();
        (keys, hindrance.map(|(op, obstacle)| Hindrance::new(before.op(op), obstacle, &plan.live)))
    });
    let members = |chain: &Streamed| Members { first: chain.ends[0], last: chain.ends[1], count: chain.steps };
    Streaming {
        limit: plan.limiting_op(peak).map(|op| before.op(op).location()),
        chains: streamed.iter().map(|chain| (chain.location, members(chain))).collect(),
        whole: whole.collect(),
        shrunk: shrunk.into_iter().map(|(.., owned)| key(allocation(owned).location(), owned)).collect(),
    }
}
