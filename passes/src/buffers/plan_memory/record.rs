//! The attributes that tell callers, later runs and the memory report about a function's arenas.

use tenure_core::ir::{Attr, Ident, OpRef, Rewriter};

use super::layout::Arena;
use super::options::Storage;

/// On a function: the bytes of all its arenas.
const TOTAL_SIZE: &str = "tenure.arena_size";
/// On a function: the size, alignment, storage and memory space of each arena.
const ARENAS: &str = "tenure.arenas";

pub(super) fn record(function: &mut Rewriter<'_>, arenas: &[(Arena, Storage)]) {
    let describe = |(arena, storage): &(Arena, Storage)| {
        let entries = [
            ("size", Some(Attr::i64(arena.size as i64))),
            ("alignment", Some(Attr::i64(arena.alignment as i64))),
            ("storage", Some(Attr::string(storage.name()))),
            ("memory_space", arena.allocator.memory_space),
        ];
        Attr::dictionary(entries.into_iter().filter_map(|(name, value)| Some((Ident::new(name), value?))))
    };
    let total = arenas.iter().fold(0i64, |total, (arena, _)| total.saturating_add(arena.size as i64));
    let (root, each) = (function.root().id(), arenas.iter().map(describe).collect::<Vec<_>>());
    function.set_attr(root, TOTAL_SIZE, Attr::i64(total));
    function.set_attr(root, ARENAS, (!each.is_empty()).then(|| Attr::array(&each)));
}

/// Whether the pass has run on `function`.
pub(super) fn was_visited(function: OpRef<'_>) -> bool {
    function.attribute(TOTAL_SIZE).is_some()
}

/// Whether `function` has an arena already.
pub(super) fn is_planned(function: OpRef<'_>) -> bool {
    function.attribute(ARENAS).is_some()
}
