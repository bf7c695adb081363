//! The part of the `omp` dialect that parallel loops are lowered to. Its other ops pass through in generic form, and so
//! do these if they have a clause that such a loop never gets.

mod execute;
mod syntax;

use tenure_core::ir::Symbols;
use tenure_core::prelude::*;

use crate::common::{SYMBOL, maybe_anywhere, regions};

const INTEGER: TypeRule = TypeRule::new("integer or index", Type::is_integer_or_index);
const SYMBOLS: AttrRule =
    AttrRule::new("symbol ref array attribute", |attr| attrs::is_array_of(attr, |item| SYMBOL.accepts(item)));
const FLAGS: AttrRule = AttrRule::of("i1 dense array attribute", AttrSyntax::List(Type::I1));

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("omp").ops(OPS).open()
}

ops! {
    /// Runs its region on each thread of a new team, and waits for them all.
    Parallel = "omp.parallel" {
        operands {
            allocate_vars: many(ANY), allocator_vars: many(ANY), if_expr: optional(I1), num_threads: optional(INTEGER),
            private_vars: many(ANY), reduction_vars: many(ANY),
        }
        properties {
            private_syms: optional(SYMBOLS), private_needs_barrier: optional(UNIT), proc_bind_kind: optional(ANY),
            reduction_mod: optional(ANY), reduction_byref: optional(FLAGS), reduction_syms: optional(SYMBOLS),
        }
        regions { region: one(AnyBlocks) }
    } => |op| op
        .with(|op| has_clauses(op, &["if_expr", "num_threads"]))
        .traits(Traits::STACK_SCOPE)
        .runs_regions(Execution::Concurrently)
        .unordered()
        .executes(execute::parallel);

    /// Divides the iterations of the loop in it among the team, and then waits for the team unless it has `nowait`.
    Wsloop = "omp.wsloop" {
        operands {
            allocate_vars: many(ANY), allocator_vars: many(ANY), linear_vars: many(ANY), linear_step_vars: many(I32),
            private_vars: many(ANY), reduction_vars: many(ANY), schedule_chunk: optional(ANY),
        }
        properties {
            linear_var_types: optional(ARRAY), nowait: optional(UNIT), order: optional(ANY), order_mod: optional(ANY),
            ordered: optional(I64), private_syms: optional(SYMBOLS), private_needs_barrier: optional(UNIT),
            reduction_mod: optional(ANY), reduction_byref: optional(FLAGS), reduction_syms: optional(SYMBOLS),
            schedule_kind: optional(ANY), schedule_mod: optional(ANY), schedule_simd: optional(UNIT),
        }
        regions { region: one(OneBlock) }
    } => |op| op
        .with(|op| has_clauses(op, &["nowait"]))
        .traits(Traits::NO_TERMINATOR)
        .verify(verify_wrapper)
        .runs_regions(Execution::Once)
        .synchronizes_if(orders_threads)
        .executes(execute::share_work);

    /// Runs its body once for each point of a grid, as the op around it says.
    LoopNest = "omp.loop_nest" {
        operands { lower: many(INTEGER), upper: many(INTEGER), step: many(INTEGER) }
        properties {
            collapse_num_loops: unset_means(I64, Attr::i64(1)) as i64,
            loop_inclusive: optional(UNIT),
            tile_sizes: optional(DENSE_I64S) as &'static [i64],
        }
        regions { region: one(AnyBlocks) }
    } => |op| op
        // It is all that the op around it holds, and so must stay for as long as that does.
        .traits(Traits::TERMINATOR)
        .equal_operand_groups()
        .same_type(&["lower", "upper", "step"])
        .syntax(syntax::parse_nest, syntax::print_nest)
        .verify(verify_nest)
        .runs_regions(Execution::Concurrently)
        .executes(execute::run_own_iterations);

    /// Ends an iteration, or a region of a reduction.
    Yield = "omp.yield" {
        operands { values: many(ANY) }
    } => |op| op
        .traits(Traits::TERMINATOR)
        .inside(&["omp.atomic.update", "omp.declare_reduction", "omp.loop_nest", "omp.private"])
        .format("(`(` $values^ `:` type($values) `)`)? attr-dict")
        .pure();

    /// Ends the region of any other op.
    Terminator = "omp.terminator" {} => |op| op.traits(Traits::TERMINATOR).format("attr-dict").pure();

    /// Waits for all threads of the team.
    Barrier = "omp.barrier" {} => |op| op.format("attr-dict").synchronizes().executes(|machine, _| machine.barrier());

    /// Says how the threads' shares of a reduction start, and how two are combined.
    DeclareReduction = "omp.declare_reduction" {
        properties { sym_name: required(SYMBOL_NAME), r#type: required(TYPE) as Type, byref_element_type: optional(TYPE) }
        regions {
            alloc: one(AtMostOneBlock), init: one(AnyBlocks), combiner: one(AnyBlocks), atomic: one(AnyBlocks),
            cleanup: one(AnyBlocks), data_ptr_ptr: one(AtMostOneBlock),
        }
    } => |op| op
        .traits(Traits::ISOLATED | Traits::SYMBOL)
        .format(
            "$sym_name `:` $type attr-dict-with-keyword (`alloc` $alloc^)? `init` $init `combiner` $combiner
             (`atomic` $atomic^)? (`cleanup` $cleanup^)? (`data_ptr_ptr` $data_ptr_ptr^)?",
        )
        .verify(verify_reduction);
}

/// The parts that the `reduction` clause shows.
const REDUCTION: [&str; 3] = ["reduction_vars", "reduction_byref", "reduction_syms"];

/// The op's custom form has the clauses for the parts called `shown`, and reductions.
fn has_clauses(op: Declaration, shown: &'static [&'static str]) -> Declaration {
    let is_hidden =
        move |name: &str| !shown.contains(&name) && !REDUCTION.contains(&name) && name != "operandSegmentSizes";
    op.syntax(syntax::parse_clauses, syntax::print_clauses)
        .generic_when(move |op| {
            op.def().operands().iter().any(|group| is_hidden(group.name) && !op.values(group.name).is_empty())
                || op.properties().any(|(name, _)| is_hidden(name.as_str()))
        })
        .verify(verify_clauses)
        .verify_symbols(verify_reductions)
        .effects(|op, effects| {
            // The variables have escaped, and the code that copies and combines them is elsewhere.
            if has_variables(op) {
                effects.extend([EffectKind::Read, EffectKind::Write].map(maybe_anywhere));
            }
        })
}

/// Whether a clause names variables of which each thread gets a copy.
fn has_variables(op: OpRef<'_>) -> bool {
    op.operands().types().any(Type::may_hold_buffer) || !op.region(0).arguments().is_empty()
}

/// A wait at the very end of a team's region orders nothing that the end itself doesn't.
fn orders_threads(op: OpRef<'_>) -> bool {
    let is_last =
        op.next().is_some_and(|next| next.is::<Terminator>()) && op.parent().is_some_and(|it| it.is::<Parallel>());
    !is_last && (op.property("nowait").is_none() || has_variables(op))
}

fn verify_clauses(op: OpRef<'_>) -> Verdict {
    let (private, reduced) = (op.values("private_vars").len(), op.values("reduction_vars").len());
    let count =
        |name| op.property(name).map(|list| list.as_array().map_or(list.as_ints().map_or(0, <[_]>::len), <[_]>::len));
    ensure!(count("private_syms").unwrap_or(0) == private, "expected a symbol for each private variable");
    ensure!(count("reduction_syms").unwrap_or(0) == reduced, "expected a symbol for each reduction variable");
    ensure!(
        count("reduction_byref").is_none_or(|flags| flags == reduced),
        "expected a flag for each reduction variable"
    );
    let arguments = op.region(0).arguments().len();
    ensure!(arguments == private + reduced, "expected {} entry block arguments, not {arguments}", private + reduced);
    Ok(())
}

fn verify_reductions(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    for &name in op.property("reduction_syms").and_then(Attr::as_array).unwrap_or_default() {
        let is_declared = symbols.lookup(name).is_some_and(|found| found.is::<DeclareReduction>());
        ensure!(is_declared, "expected symbol reference {name} to point to a reduction declaration");
    }
    Ok(())
}

fn verify_wrapper(op: OpRef<'_>) -> Verdict {
    let mut inside = op.region(0).ops();
    let is_loop = inside.next().is_some_and(|first| ["omp.loop_nest", "omp.simd"].contains(&first.name()));
    ensure!(is_loop && inside.next().is_none(), "must hold exactly one op, an 'omp.loop_nest' or an 'omp.simd'");
    Ok(())
}

fn verify_nest(op: OpRef<'_>) -> Verdict {
    let (this, rank) = (LoopNest::wrap(op), op.operands().len() / 3);
    ensure!(rank > 0, "must represent at least one loop");
    regions::verify_same_types(("bounds", this.lower()), ("induction variables", this.region().arguments()))?;
    ensure!((1..=rank as i64).contains(&this.collapse_num_loops()), "must collapse from 1 to {rank} loops");
    ensure!(this.tile_sizes().is_none_or(|sizes| sizes.len() <= rank), "has more tile sizes than loops");
    let is_wrapper = |parent: OpRef<'_>| parent.is::<Wsloop>() || !parent.def().is_registered();
    ensure!(op.parent().is_some_and(is_wrapper), "expects parent op to be a loop wrapper");
    Ok(())
}

fn verify_reduction(op: OpRef<'_>) -> Verdict {
    let (this, ty) = (DeclareReduction::wrap(op), DeclareReduction::wrap(op).r#type());
    let starts_with = 1 + usize::from(!this.alloc().is_empty());
    for (name, region, count) in [("init", this.init(), starts_with), ("combiner", this.combiner(), 2)] {
        let takes = region.arguments().len() == count && region.arguments().types().all(|own| own == ty);
        ensure!(takes, "expects its '{name}' region to take {count} of '{ty}'");
        let yields = region.exits().filter(|exit| exit.is::<Yield>()).all(|exit| exit.operands().types().eq([ty]));
        ensure!(yields, "expects its '{name}' region to yield a value of the reduction type");
    }
    ensure!(
        this.atomic().is_empty() || this.atomic().arguments().len() == 2,
        "expects its 'atomic' region to take two arguments"
    );
    Ok(())
}
