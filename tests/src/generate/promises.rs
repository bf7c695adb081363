//! What passes promise, each as a test of what the interpreter saw before and after them.

use rustc_hash::FxHashMap;
use tenure_core::define::Registry;
use tenure_core::exec::{Difference, Outcome, SpacePeak, compare};
use tenure_core::ir::{Attr, DYNAMIC, Location, Module, OpRef, Type};
use tenure_passes::ByteSize;
use tenure_passes::memory_report::profiles;

use super::Subject;
use super::programs::FIRST_MARK;

/// The passes that take stack buffers out of loops.
const HOISTERS: [&str; 2] = ["hoist-allocations", "optimize-memory"];

/// The passes that cut ops into slices.
const STREAMERS: [&str; 2] = ["stream-buffers", "optimize-memory"];

/// The pass that may raise the peak, since an arena has gaps.
const PLANNER: &str = "plan-memory";
/// The planner's option that gives functions more arguments.
const ARENA_ARGUMENT: &str = "arena=argument";

/// The option that does so for their results.
const RESULTS_AS_ARGUMENTS: &str = "results=arguments";

/// What a dynamic size in a window is taken to be.
const LONGEST_DYNAMIC_SIZE: i64 = 70;

/// A promise that was broken.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Problem {
    /// The generator is at fault, not a pass.
    #[error("the program itself is wrong: {0}")]
    BadProgram(String),
    /// A pass panicked.
    #[error("a panic: {0}")]
    Panic(String),
    /// A pass failed, or left invalid IR.
    #[error("the passes fail: {0}")]
    Failed(String),
    /// What the passes left doesn't print and read back as the same valid IR.
    #[error("the output doesn't read back: {0}")]
    Unreadable(String),
    /// The program does something else.
    #[error(transparent)]
    Behaviour(#[from] Difference),
    /// The program needs more of some memory.
    #[error("the peak of {0} rose from {1} to {2} bytes")]
    Peak(String, u64, u64),
    /// The program needs more memory than a budget or a capacity that the passes accepted.
    #[error("the peak is {0} bytes, but {1} was accepted")]
    Limit(u64, String),
    /// The program needs more memory than the report says.
    #[error("the peak is {0} bytes, but the report gives {1}")]
    Report(u64, u64),
    /// An op has lost an attribute for the back end, or has another's.
    #[error("the op that was marked {0} has other attributes")]
    Attributes(i64),
    /// A function returns a buffer with an alignment, which a caller with a bare pointer can't free.
    #[error("result {1} of @{0} has gained an alignment")]
    AlignedResult(String, usize),
}

/// The `budget=` and `capacity=` options among `passes`, each with its bytes.
pub(super) fn limits(passes: &[String]) -> impl Iterator<Item = (&str, u64)> {
    passes.iter().flat_map(|pass| pass.split(['{', ' ', '}'])).filter_map(|option| {
        let size = option.strip_prefix("budget=").or(option.strip_prefix("capacity="))?;
        size.parse().ok().map(|ByteSize(bytes)| (option, bytes))
    })
}

fn name(peak: &SpacePeak) -> String {
    peak.space.map_or("the default memory space".into(), |space| format!("memory space {space}"))
}

/// Holds `after`, which `passes` have made of `before`, to all that doesn't depend on their options. Its peaks are
/// held to those of `on_buffers`, which is `before` with memory for its tensors. `made` are the allocations of `after`
/// as the passes left them, since printing drops their locations.
pub(super) fn check_change(
    before: &Subject,
    on_buffers: &Subject,
    after: &Subject,
    made: &[Allocation],
    passes: &[String],
) -> Result<(), Problem> {
    let adds_arenas = passes.iter().any(|pass| pass.contains(ARENA_ARGUMENT));
    let hoists = passes.iter().any(|pass| HOISTERS.iter().any(|name| pass.starts_with(name)));
    let streams = |pass: &String| STREAMERS.iter().any(|name| pass.starts_with(name)) && !pass.contains("stream=false");
    let slack = || if passes.iter().any(streams) { one_round(&allocations(&on_buffers.module), made) } else { 0 };
    // A caller in the module then holds the results of a public callee during the whole call.
    let passes_results =
        passes.iter().any(|pass| pass.contains(RESULTS_AS_ARGUMENTS)) && calls_for_buffers(&on_buffers.module);
    let may_raise_peaks = passes_results || passes.iter().any(|pass| pass.starts_with(PLANNER));
    for ((old, new), bound) in before.outcomes.iter().zip(&after.outcomes).zip(&on_buffers.outcomes) {
        // A call that stops has no results, so there is no shape for an argument that is to receive one.
        let lacks_shape =
            new.fault.as_ref().is_some_and(|fault| fault.diagnostic.message.contains("no shape that fits"));
        if old.fault.is_some() && lacks_shape && passes.iter().any(|pass| pass.contains(RESULTS_AS_ARGUMENTS)) {
            continue;
        }
        if adds_arenas {
            // Arenas come last, and the interpreter supplies them, full of noise, as it does any argument.
            let arguments = new.arguments.iter().take(old.arguments.len()).cloned().collect();
            compare(old, &Outcome { arguments, ..new.clone() })?;
        } else {
            compare(old, new)?;
        }
        if old.fault.is_none() && !may_raise_peaks {
            check_peaks(bound, new, hoists, slack)?;
        }
        // Which allocation a function returns may depend on the path.
        let was_aligned = |result| before.outcomes.iter().any(|old| old.aligned_results.contains(result));
        if let Some((function, position)) =
            new.aligned_results.iter().find(|new| old.fault.is_none() && !was_aligned(new))
        {
            return Err(Problem::AlignedResult(function.to_string(), *position));
        }
    }
    let marked: FxHashMap<_, _> = marked_ops(&before.module).collect();
    let changed = marked_ops(&after.module).find(|(mark, now)| marked.get(mark).is_some_and(|then| then != now));
    changed.map_or(Ok(()), |(mark, _)| Err(Problem::Attributes(mark)))
}

/// Whether `module` calls a public function of its own that returns a buffer.
fn calls_for_buffers(module: &Module) -> bool {
    let gives_buffer = |op: &OpRef<'_>| op.signature().is_some_and(|it| it.results.iter().any(|ty| ty.is_memref()));
    let public = module.body.nested_bodies().map(|body| body.root()).filter(|op| !op.is_private()).filter(gives_buffer);
    let names: Vec<_> = public.filter_map(OpRef::symbol_name).collect();
    let mut ops = module.body.nested_bodies().flat_map(|body| body.root().walk());
    ops.any(|op| op.call().and_then(|call| call.callee).is_some_and(|name| names.contains(&name)))
}

/// An op that allocates on the heap or on the stack.
pub(super) struct Allocation {
    location: Location,
    ty: Type,
    alignment: u64,
    /// How many ops lie around its innermost user.
    depth: usize,
}

/// Those of `module`.
pub(super) fn allocations(module: &Module) -> Vec<Allocation> {
    let ops = module.body.nested_bodies().flat_map(|body| body.root().walk());
    let allocation = |op: OpRef<'_>| Allocation {
        location: op.location(),
        ty: op.result(0).ty(),
        alignment: op.alignment().unwrap_or(0),
        depth: op.result(0).users().map(|user| user.ancestors().count()).max().unwrap_or(0),
    };
    ops.filter(|op| matches!(op.name(), "memref.alloc" | "memref.alloca")).map(allocation).collect()
}

/// What one round of slices may take, where that may be more than the whole did: in a program with dynamic buffers. It
/// is all the windows. Its type doesn't show one, since another buffer may have had that too. A window is a new
/// allocation, or an old one of static size that a new loop has taken over.
fn one_round(before: &[Allocation], after: &[Allocation]) -> u64 {
    let is_same = |old: &Allocation, new: &Allocation| {
        (old.location, old.ty) == (new.location, new.ty) && (new.depth <= old.depth || !new.ty.has_static_shape())
    };
    let bytes = |window: &Allocation| {
        let longest = |&size: &i64| if size == DYNAMIC { LONGEST_DYNAMIC_SIZE } else { size };
        let shape: Vec<_> = window.ty.shape()?.iter().map(longest).collect();
        Some(window.ty.with_shape(&shape).byte_size()? + window.alignment)
    };
    let windows = after.iter().filter(|new| !before.iter().any(|old| is_same(old, new)));
    if before.iter().all(|old| old.ty.has_static_shape()) { 0 } else { windows.filter_map(bytes).sum() }
}

fn check_peaks(old: &Outcome, new: &Outcome, hoists: bool, slack: impl Fn() -> u64) -> Result<(), Problem> {
    for new in &new.spaces {
        let old = old.spaces.iter().find(|old| old.space == new.space).copied().unwrap_or_default();
        // A static buffer that has left its loop is on the stack even in a run that never reached it. That is counted
        // already, unless other buffers have made the stack grow past the static ones.
        let has_grown = hoists && new.stack > new.static_stack;
        let most = old.bytes() + if has_grown { new.stack.saturating_sub(old.stack).min(old.static_stack) } else { 0 };
        // Static buffers that the run never reached may have hidden a dynamic one, which has moved to the heap.
        let takes_no_more = hoists && taken(new) <= taken(&old) && new.static_stack <= old.static_stack;
        if new.bytes() > most && !takes_no_more && new.bytes() > most + slack() {
            return Err(Problem::Peak(name(new), old.bytes(), new.bytes()));
        }
        if new.descriptors > old.descriptors {
            return Err(Problem::Peak("the descriptors on the stack".into(), old.descriptors, new.descriptors));
        }
    }
    Ok(())
}

/// The nests of loops whose payloads have a mark, each with its attributes for the back end.
fn marked_ops(module: &Module) -> impl Iterator<Item = (i64, [Option<Attr>; 3])> {
    let ops = module.body.nested_bodies().flat_map(|body| body.root().walk());
    ops.filter(|op| op.name() == "arith.maxui").filter_map(|op| {
        let constant = op.operands().find_map(|operand| operand.defining_op().and_then(OpRef::constant))?;
        let (mark, nest) = (constant.as_int().filter(|&mark| mark >= FIRST_MARK)?, op.parent()?);
        let attributes = [nest.property("library_call"), nest.property("doc"), nest.attribute("backend.tag")];
        nest.def().is_structured().then_some((mark, attributes))
    })
}

/// What the buffers of a run have really taken in one memory space. Stack allocations that it never reached don't count.
fn taken(peak: &SpacePeak) -> u64 {
    peak.heap + peak.stack + peak.globals
}

/// Likewise in all spaces together, whose heaps needn't be at their peaks at once.
fn taken_in_all(run: &Outcome) -> u64 {
    run.heap_peak + run.spaces.iter().map(|peak| taken(peak) - peak.heap).sum::<u64>()
}

/// Holds `subject` to the budgets that `passes` have accepted, and each of its memory spaces to the capacities.
pub(super) fn check_limits(subject: &Subject, passes: &[String]) -> Result<(), Problem> {
    for (option, limit) in limits(passes) {
        let most = match option.starts_with("budget") {
            true => subject.outcomes.iter().map(taken_in_all).max(),
            false => subject.outcomes.iter().flat_map(|run| &run.spaces).map(taken).max(),
        };
        if let Some(bytes) = most.filter(|&bytes| bytes > limit) {
            return Err(Problem::Limit(bytes, option.to_owned()));
        }
    }
    Ok(())
}

/// Holds the report's peaks for the entry function to the runs of `subject`, unless it says that they are no bounds.
pub(super) fn check_report(subject: &Subject, dialects: &Registry) -> Result<(), Problem> {
    let all = profiles(&subject.module.body, &dialects.builders());
    let Some(main) = all.iter().find(|it| it.name == "main" && it.uncounted.is_empty()) else { return Ok(()) };
    let reported = |peak: &SpacePeak| {
        let space = peak.space.map_or("0".into(), |it| it.as_int().map_or(it.to_string(), |number| number.to_string()));
        main.peaks_by_space.iter().find(|each| each.0 == space).map_or(0, |each| each.1)
    };
    let spaces = subject.outcomes.iter().flat_map(|run| &run.spaces).map(|peak| (taken(peak), reported(peak)));
    let mut pairs = subject.outcomes.iter().map(|run| (taken_in_all(run), main.peak)).chain(spaces);
    pairs.find(|(taken, reported)| taken > reported).map_or(Ok(()), |pair| Err(Problem::Report(pair.0, pair.1)))
}
