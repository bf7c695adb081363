//! The attributes that tell callers, later runs and the memory report about a function's arenas.

use tenure_core::ir::{Attr, Body, Ident, OpRef, Rewriter, ValueRef};

use super::layout::Arena;
use super::options::Storage;

/// On a function: the bytes of all its arenas.
const TOTAL_SIZE: &str = "tenure.arena_size";
/// On a function: the size, alignment, storage and memory space of each arena.
const ARENAS: &str = "tenure.arenas";
/// On the argument, or the op, that gives an arena.
pub(super) const MARK: &str = "tenure.arena";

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

/// The memory space and the size of each arena.
pub(super) fn recorded_arenas(function: OpRef<'_>) -> impl Iterator<Item = (Option<Attr>, u64)> {
    let arenas = function.attribute(ARENAS).and_then(Attr::as_array).unwrap_or_default();
    arenas.iter().filter_map(|arena| Some((arena.get("memory_space"), arena.get("size")?.as_int()?.try_into().ok()?)))
}

/// Whether `value` is an arena that the pass made.
pub(crate) fn is_arena(value: ValueRef<'_>) -> bool {
    let function: &Body = value.body();
    match value.defining_op() {
        Some(op) => op.attribute(MARK).is_some(),
        None => {
            value.argument_of() == function.root().region(0).entry()
                && function.root().argument_attribute(value.index(), MARK).is_some()
        }
    }
}
