//! Making and freeing buffers.

use tenure_core::prelude::*;

use super::{ranked, simplify, slots, verify_identity_layout, verify_same_space};
use crate::common::mixed::dynamic_count;
use crate::common::shapes::{verify_dynamic_sizes, verify_same_element};
use crate::common::{ALIGNMENT_CLAUSE, regions};

const ONE_DIMENSION: TypeRule =
    TypeRule::new("1D memref of any type values", |ty| ty.is_memref() && ty.rank() == Some(1));

ops! {
    /// Makes a buffer on the heap, whose contents are undefined.
    Alloc = "memref.alloc" {
        operands { dynamic_sizes: many(INDEX), symbols: many(INDEX) }
        results { memref: one(MEMREF) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| allocation(op, Resource::Heap).slot(&slots::HEAP).result_name("alloc").pattern(simplify::static_allocation)
        .implement(Deallocator::Standard);

    /// Makes a buffer on the stack, which lasts until control leaves the enclosing function or scope.
    Alloca = "memref.alloca" {
        operands { dynamic_sizes: many(INDEX), symbols: many(INDEX) }
        results { memref: one(MEMREF) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| allocation(op, Resource::Stack).slot(&slots::STACK).result_name("alloca").verify(verify_in_stack_scope)
        .pattern(simplify::static_allocation);

    /// Frees a buffer on the heap.
    Dealloc = "memref.dealloc" {
        operands { memref: one(ANY_MEMREF) }
    } => |op| op.format("$memref attr-dict `:` type($memref)").frees("memref").uses_slots(&slots::Free).pattern(simplify::absorb_casts);

    /// Resizes a buffer on the heap, in place or by moving it. The elements that fit are kept.
    Realloc = "memref.realloc" {
        operands { source: one(ONE_DIMENSION), dynamic_size: optional(INDEX) }
        results { result: one(ONE_DIMENSION) }
        properties { alignment: optional(ALIGNMENT) as i64 }
    } => |op| op
        .format(format!("$source (`(` $dynamic_size^ `)`)? {ALIGNMENT_CLAUSE} attr-dict `:` type($source) `to` type($result)"))
        .verify(verify_realloc)
        .reads("source", Extent::Part)
        .unordered()
        .allocates("result", Resource::Heap)
        .allocates_from(Allocator::Host)
        .aligned_by("alignment")
        .writes("result", Extent::Part)
        .frees("source")
        .selects(&["source"], "result")
        .implement(Deallocator::Standard);

    /// Runs its region once, and then releases the stack buffers that were made in it.
    AllocaScope = "memref.alloca_scope" {
        results { outputs: many(ANY) }
        regions { body_region: one(OneBlock) }
    } => |op| op
        .traits(Traits::STACK_SCOPE | Traits::NO_REGION_ARGUMENTS)
        .implicit_terminator(AllocaScopeReturn::def)
        .syntax(parse_scope, print_scope)
        .implement(Carrier::Choice)
        .verify(verify_scope)
        .region_flow(regions::choice_edges)
        .channels(&[Channel::YIELDED])
        .pattern(|rewriter, op| crate::common::inlining::run_region(rewriter, op, 0));

    /// Ends a `memref.alloca_scope` and gives its results.
    AllocaScopeReturn = "memref.alloca_scope.return" {
        operands { outputs: many(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .inside(&["memref.alloca_scope"])
        .format("attr-dict ($outputs^ `:` type($outputs))?")
        .pure();
}

fn allocation(op: Declaration, resource: Resource) -> Declaration {
    op.format(format!("`(` $dynamic_sizes `)` (`` `[` $symbols^ `]`)? {ALIGNMENT_CLAUSE} attr-dict `:` type($memref)"))
        .verify(verify_allocation)
        .allocates("memref", resource)
        .allocates_from(Allocator::Host)
        .sized_by("dynamic_sizes")
        .aligned_by("alignment")
}

/// Checks the operands `dynamic_sizes` and `symbols` against the type of the first result.
pub(crate) fn verify_allocation(op: OpRef<'_>) -> Verdict {
    verify_dynamic_sizes(op.result(0).ty(), op.values("dynamic_sizes"))?;
    let expected = match ranked(op.result(0)).layout.map(Attr::kind) {
        Some(AttrKind::AffineMap(map)) => map.symbols as usize,
        Some(AttrKind::StridedLayout { offset, strides }) => dynamic_count(strides) + usize::from(*offset == DYNAMIC),
        _ => 0,
    };
    let symbols = op.values("symbols").len();
    ensure!(
        symbols == expected,
        "symbol operand count does not equal memref symbol count: expected {expected}, got {symbols}"
    );
    Ok(())
}

fn verify_in_stack_scope(op: OpRef<'_>) -> Verdict {
    ensure!(
        op.ancestors().any(|ancestor| ancestor.has(Traits::STACK_SCOPE)),
        "requires an ancestor op with AutomaticAllocationScope trait"
    );
    Ok(())
}

fn verify_realloc(op: OpRef<'_>) -> Verdict {
    let (source, result) = (op.operand(0).ty(), op.result(0).ty());
    verify_identity_layout(source)?;
    verify_identity_layout(result)?;
    verify_same_space(source, result)?;
    verify_same_element(source, result)?;
    verify_dynamic_sizes(result, op.values("dynamic_size"))
}

fn verify_scope(op: OpRef<'_>) -> Verdict {
    let results = op.results().len();
    let agree = op.region(0).exits().all(|exit| exit.operands().len() == results);
    ensure!(agree, "has {results} results, but its region returns another number of values");
    Ok(())
}

fn parse_scope(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    *draft.types("outputs") = parser.optional_arrow_types()?;
    regions::parse_body(parser, draft, &[], AllocaScopeReturn::def())?;
    parser.attr_dict(draft)
}

fn print_scope(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    regions::print_result_types(printer.text(" "), op);
    regions::print_body(printer, op, 0);
    printer.attr_dict(op, &[]);
}
