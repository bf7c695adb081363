//! Reading and writing elements.

use tenure_core::prelude::*;

use super::simplify;
use crate::arith::{ATOMIC_RMW_KIND, AtomicRMWKind};
use crate::common::prefetch::{self, LOCALITY};
use crate::common::shapes::{element_window, verify_compatible, verify_indices};

const NUMBER: TypeRule =
    TypeRule::new("signless integer or floating-point", |ty| ty.is_signless_integer() || ty.is_float());
const NUMBERS: TypeRule = TypeRule::new("memref of signless integer or floating-point values", |ty| {
    ty.as_memref().is_some_and(|memref| NUMBER.accepts(memref.element))
});

/// The slot of a load's `invariant`, which follows the two that MLIR 22 has.
const INVARIANT: usize = 2;

const HINTS: &str = "`alignment` `(` $alignment `)` | `nontemporal` `(` $nontemporal `)`";

ops! {
    /// Reads one element.
    Load = "memref.load" {
        operands { memref: one(MEMREF), indices: many(INDEX) }
        results { result: one(ANY) }
        properties { nontemporal: unset_means(BOOL, Attr::FALSE) as bool, alignment: optional(ALIGNMENT) as i64 }
    } => |op| element_access::<0>(op, "result")
        .uses_slots(&super::slots::SUBSCRIPTED)
        .plain_access()
        .property_since_24("invariant", Presence::UnsetMeans(Attr::FALSE), attrs::BOOL)
        .format(format!(
            "$memref `[` $indices `]` since-24(oilist({HINTS} | `invariant` `(` $invariant `)`)) attr-dict `:` type($memref)"
        ))
        .reads("memref", Extent::Known)
        // The promise that the element never changes would break if its memory came to serve another buffer.
        .effects_unknown_if(|op| op.property_slots()[INVARIANT] == Some(Attr::TRUE))
        .pattern(simplify::absorb_casts);

    /// Writes one element.
    Store = "memref.store" {
        operands { value: one(ANY), memref: one(MEMREF), indices: many(INDEX) }
        properties { nontemporal: unset_means(BOOL, Attr::FALSE) as bool, alignment: optional(ALIGNMENT) as i64 }
    } => |op| element_access::<1>(op, "value")
        .uses_slots(&super::slots::SUBSCRIPTED)
        .plain_access()
        .format(format!("$value `,` $memref `[` $indices `]` since-24(oilist({HINTS})) attr-dict `:` type($memref)"))
        .writes("memref", Extent::Known)
        .pattern(simplify::absorb_casts);

    /// Copies every element to a buffer of the same shape.
    CopyOp = "memref.copy" {
        operands { source: one(ANY_MEMREF), target: one(ANY_MEMREF) }
    } => |op| op
        .format("$source `,` $target attr-dict `:` type($source) `to` type($target)")
        .verify(|op| verify_compatible(op.operand(0).ty(), op.operand(1).ty()))
        .traits(Traits::MAY_TRAP)
        .any_layout("source")
        .any_layout("target")
        .copies("source", "target")
        .copies_locally()
        .calls_runtime_unless_contiguous()
        .pattern(simplify::absorb_casts);

    /// Combines one element with a value in one indivisible step, and gives what the element was.
    AtomicRmw = "memref.atomic_rmw" {
        operands { value: one(NUMBER), memref: one(NUMBERS), indices: many(INDEX) }
        results { result: one(NUMBER) }
        properties { kind: required(ATOMIC_RMW_KIND) as AtomicRMWKind }
    } => |op| element_access::<1>(op, "value")
        .same_type(&["value", "result"])
        .format(
            "$kind $value `,` $memref `[` $indices `]` attr-dict `:` `(` type($value) `,` type($memref) `)` \
             `->` type($result)",
        )
        .verify(verify_atomic_kind)
        .synchronizes()
        .reads("memref", Extent::Known)
        .writes("memref", Extent::Known);

    /// Replaces one element, in one indivisible step, by what its region makes of it.
    GenericAtomicRmw = "memref.generic_atomic_rmw" {
        operands { memref: one(NUMBERS), indices: many(INDEX) }
        results { result: one(NUMBER) }
        regions { atomic_body: one(OneBlock) }
    } => |op| element_access::<0>(op, "result")
        .implicit_terminator(AtomicYield::def)
        .format("$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict")
        .verify(verify_atomic_body)
        .synchronizes()
        .runs_regions(Execution::Repeatedly)
        .reads("memref", Extent::Known)
        .writes("memref", Extent::Known);

    /// Ends a `memref.generic_atomic_rmw` and gives the element's new value.
    AtomicYield = "memref.atomic_yield" {
        operands { value: one(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .inside(&["memref.generic_atomic_rmw"])
        .format("$value attr-dict `:` type($value)")
        .verify(verify_atomic_yield)
        .pure();

    /// Hints that an element will soon be needed. It changes no contents, but is kept for its effect on the cache.
    Prefetch = "memref.prefetch" {
        operands { memref: one(MEMREF), indices: many(INDEX) }
        properties {
            isWrite: required(BOOL) as bool,
            localityHint: required(LOCALITY) as i64,
            isDataCache: required(BOOL) as bool,
        }
    } => |op| prefetch::syntax(op, "`[` $indices `]`")
        .verify(|op| verify_indices(op.operand(0).ty(), op.operands().slice(1..)))
        .effect_on("memref", Effect::read(0, Extent::Part).maybe())
        .observable().unordered();
}

/// An op whose operand at position `MEMREF` is followed by the indices of an element, which has the type of `element`.
fn element_access<const MEMREF: usize>(op: Declaration, element: &str) -> Declaration {
    op.derive_type(element, "memref", Type::element_type)
        .verify(|op| verify_indices(op.operand(MEMREF).ty(), op.operands().slice(MEMREF + 1..)))
        .traits(Traits::MAY_TRAP)
        .any_layout_if("memref", |op, _| op.property("alignment").is_none())
        .accessed_window(|op, index| (index == MEMREF).then(|| element_window(op.operands().slice(MEMREF + 1..))))
}

fn verify_atomic_kind(op: OpRef<'_>) -> Verdict {
    let (kind, is_float) = (AtomicRmw::wrap(op).kind().word(), op.operand(0).ty().is_float());
    match kind {
        "assign" | "maxnumf" | "minnumf" => {}
        _ if kind.ends_with('f') => ensure!(is_float, "with kind '{kind}' expects a floating-point type"),
        _ => ensure!(!is_float, "with kind '{kind}' expects an integer type"),
    }
    Ok(())
}

fn verify_atomic_body(op: OpRef<'_>) -> Verdict {
    let (body, element) = (op.region(0), op.result(0).ty());
    ensure!(body.arguments().types().eq([element]), "expected its region to have one argument, of type '{element}'");
    ensure!(body.ops().all(OpRef::is_effect_free), "body should contain only operations with no side effects");
    Ok(())
}

fn verify_atomic_yield(op: OpRef<'_>) -> Verdict {
    let yielded = op.operand(0).ty();
    let agrees = op.parent().is_some_and(|parent| parent.results().types().eq([yielded]));
    ensure!(agrees, "types mismatch between yield op: '{yielded}' and its parent");
    Ok(())
}
