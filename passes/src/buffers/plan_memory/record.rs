//! The attributes that tell callers, later runs and the memory report about a function's arenas.

use tenure_core::ir::{Attr, Ident, OpRef, Rewriter};

use super::layout::Arena;
use super::options::Storage;
use super::rewrite::Source;

/// On a function: the bytes of all its arenas of static size.
const TOTAL_SIZE: &str = "tenure.arena_size";
/// On a function: the size, alignment, storage and memory space of each arena.
const ARENAS: &str = "tenure.arenas";
/// On a function: the bytes that its sums take on the stack, besides.
const STACK_SIZE: &str = "tenure.stack_size";

pub(super) fn record(function: &mut Rewriter<'_>, arenas: &[(Arena, Source)], stack: Option<u64>) {
    let describe = |(arena, source): &(Arena, Source)| {
        let entries = [
            ("size", (!arena.is_dynamic).then(|| Attr::i64(arena.size as i64))),
            ("size_function", source.size_function().map(|name| Attr::string(name.as_str()))),
            ("alignment", Some(Attr::i64(arena.alignment as i64))),
            ("storage", Some(Attr::string(source.storage().name()))),
            ("memory_space", arena.allocator.memory_space),
        ];
        Attr::dictionary(entries.into_iter().filter_map(|(name, value)| Some((Ident::new(name), value?))))
    };
    let total = arenas
        .iter()
        .filter(|it| !it.0.is_dynamic)
        .fold(0i64, |total, (arena, _)| total.saturating_add(arena.size as i64));
    let (root, each) = (function.root().id(), arenas.iter().map(describe).collect::<Vec<_>>());
    function.set_attr(root, TOTAL_SIZE, Attr::i64(total));
    stack.into_iter().for_each(|bytes| function.set_attr(root, STACK_SIZE, Attr::i64(bytes as i64)));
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

/// What `--plan-memory` has recorded on a function.
pub struct Record {
    /// Its arenas. Those that are arguments are in their order.
    pub arenas: Vec<ArenaRecord>,
    /// The bytes that its sums take on the stack.
    pub stack: u64,
}

/// One arena of a [`Record`].
pub struct ArenaRecord {
    /// Its bytes, if they are a constant.
    pub size: Option<u64>,
    /// If they are not and the caller supplies it, the function that gives them.
    pub size_function: Option<&'static str>,
    /// What its address is a multiple of.
    pub alignment: u64,
    /// The value of the option `arena` that tells where it comes from.
    pub storage: &'static str,
    /// Its memory space, unless that is the default.
    pub memory_space: Option<Attr>,
}

impl Record {
    /// The record on `function`, if the pass has run on it.
    pub fn of(function: OpRef<'_>) -> Option<Self> {
        let bytes = |attr: Option<Attr>| u64::try_from(attr?.as_int()?).ok();
        let arena = |each: &Attr| {
            Some(ArenaRecord {
                size: bytes(each.get("size")),
                size_function: each.get("size_function").and_then(Attr::as_str),
                alignment: bytes(each.get("alignment"))?,
                storage: each.get("storage")?.as_str()?.parse::<Storage>().ok()?.name(),
                memory_space: each.get("memory_space"),
            })
        };
        let arenas = function.attribute(ARENAS).and_then(Attr::as_array).unwrap_or_default();
        let stack = bytes(function.attribute(STACK_SIZE)).unwrap_or(0);
        was_visited(function).then(|| Self { arenas: arenas.iter().filter_map(arena).collect(), stack })
    }
}
