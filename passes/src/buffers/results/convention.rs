//! Who supplies the memory of results, by the options of `--optimize-memory`.
//!
//! A result is copied into its argument as the function returns, and then freed. Removing that copy is left to the
//! passes that follow, so there is no second analysis of when that is safe.

use std::collections::VecDeque;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

use rustc_hash::FxHashMap;
use tenure_core::interfaces::{BufferBuilder, NO_ALIAS_ATTRIBUTE, RESULT_ATTRIBUTE};
use tenure_core::ir::{Attr, Body, Diagnostic, Ident, OpRef, Rewriter, Severity, Type, ValueRef};
use tenure_core::memory::{CallGraph, LiveIntervals, Returned, Summaries, can_hold_result, is_donated};
use tenure_core::pass::{PassContext, PassOption, PassOptions, PassResult, PipelineError};

use super::rewrite::{Home, Passed, Plan, Signatures, dense, exits};
use crate::buffers::donation::{DONATE, Donations};
use crate::buffers::plan_memory;

pub(in crate::buffers) const RESULTS: PassOption = PassOption {
    name: "results",
    default: "returned",
    help: "How public functions give their buffers: returned, or in last arguments",
};

/// The values of the option `results`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Results {
    Returned,
    Arguments,
}

#[derive(Debug, thiserror::Error)]
#[error("expected returned or arguments")]
struct UnknownResults;

impl FromStr for Results {
    type Err = UnknownResults;

    fn from_str(text: &str) -> Result<Self, UnknownResults> {
        match text {
            "returned" => Ok(Self::Returned),
            "arguments" => Ok(Self::Arguments),
            _ => Err(UnknownResults),
        }
    }
}

/// How public functions are to be called.
pub(in crate::buffers) struct Convention {
    results: Results,
    donations: Option<Donations>,
    /// Whether the pass's place in its pipeline shows it whole modules.
    sees_modules: AtomicBool,
}

impl Convention {
    pub fn new(options: &PassOptions) -> Result<Self, PipelineError> {
        let (results, donations) = (options.get(RESULTS.name)?, options.optional(DONATE.name)?);
        Ok(Self { results, donations, sees_modules: AtomicBool::new(false) })
    }

    /// Marks the arguments that the options donate.
    pub fn donate(&self, module: &mut Rewriter<'_>) -> PassResult {
        self.sees_modules.store(true, Ordering::Relaxed);
        self.donations.as_ref().map_or(Ok(()), |donations| donations.mark(module))
    }

    /// Fails if the options ask for what can't be done to `function` alone.
    pub fn check_applied(&self, function: &Body) -> PassResult {
        if (self.results == Results::Arguments || self.donations.is_some())
            && !self.sees_modules.load(Ordering::Relaxed)
        {
            let message = "can't run 'optimize-memory' with results=arguments or donate=, which need a module";
            return Err(Box::new(function.root().error(message)));
        }
        Ok(())
    }

    /// Puts results into donated arguments and, if the options say so, the others into new ones.
    pub fn pass_results(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let has_work = |function: OpRef<'_>| {
            function.signature().is_some_and(|signature| signature.results.iter().any(|ty| ty.as_memref().is_some()))
                && (self.results == Results::Arguments || function.region(0).arguments().any(is_donated))
        };
        let is_needed = module.links().filter_map(OpRef::nested_body).any(|body| has_work(body.root()));
        let Some(builder) = context.builder::<dyn BufferBuilder>().filter(|_| is_needed) else { return Ok(()) };
        let graph = CallGraph::new(module);
        let (summaries, mut signatures) =
            (Summaries::of_module(module, &graph), Signatures::new(module, &graph, builder));
        // A caller holds a result during the whole call, which only an arena makes up for.
        let changes_private = context.pipeline_has(&plan_memory::INFO);
        let mut plans = Vec::new();
        for (node, &link) in graph.functions.iter().enumerate() {
            let function = module.op(link).nested_body().expect("a definition has a body");
            let root = function.root();
            if !has_work(root) || root.is_private() && !changes_private {
                continue;
            }
            let plan = match signatures.is_mentioned(root) {
                true => Err("it is referred to other than by a call".to_owned()),
                false => self.plan(function, &summaries, !graph.callers[node].is_empty()),
            };
            match plan {
                Ok(plan) => plans.push((node, Plan { loops: context.builder(), ..plan })),
                Err(_) if root.is_private() || self.results == Results::Returned => {}
                Err(why) => {
                    let name = root.symbol_name().map_or("", |name| name.as_str()).escape_debug();
                    let message = format!("@{name} returns its results in spite of results=arguments: {why}");
                    context.emit(Diagnostic::new(Severity::Warning, root.location(), message));
                }
            }
        }
        signatures.change_all(module, plans)?;
        context.count("results-made-arguments", signatures.count());
        Ok(())
    }

    /// The plan for `function`, or why it must stay as it is.
    fn plan(&self, function: &Body, summaries: &Summaries, is_called: bool) -> Result<Plan, String> {
        let (root, mut plan) = (function.root(), Plan::default());
        let exits = exits(root).map_err(|_| "an op may leave it without saying with what")?;
        let live = LiveIntervals::alone(function, summaries);
        let returned: Vec<_> = exits.iter().map(|&exit| Returned::by(exit, &live)).collect();
        let mut donated: FxHashMap<Type, VecDeque<usize>> = FxHashMap::default();
        for argument in root.region(0).arguments().filter(|it| !is_called && can_hold_result(function, &live, it.id()))
        {
            donated.entry(argument.ty()).or_default().push_back(argument.index());
        }
        let is_returned = self.results == Results::Returned;
        // What stays returned must not be freed along with another result.
        let is_alone = !is_returned || !returned.iter().flatten().any(|&kind| kind == Some(Returned::Repeated));
        let types = root.signature().expect("it has results").results.iter().copied().enumerate();
        for (position, ty) in types.filter(|(_, ty)| ty.as_memref().is_some()) {
            let kinds = || returned.iter().filter_map(|kinds| kinds[position]);
            let is_fresh = kinds().all(|kind| matches!(kind, Returned::Fresh(_)));
            if kinds().any(|kind| kind == Returned::Unknown) {
                return Err(format!("nothing tells whether result {position} is to be freed"));
            }
            let is_plain = is_fresh && ty.has_static_shape() && dense(ty) == ty;
            let paired = own_argument(&exits, position, &plan)
                .filter(|_| !is_called)
                .or_else(|| (is_plain && is_alone).then(|| donated.get_mut(&ty)?.pop_front())?);
            let home = match paired {
                Some(position) => Home::Donated { position, is_returned },
                None if is_returned => continue,
                None if is_called && !is_plain => {
                    let why =
                        if is_fresh { "has a dynamic size or a layout" } else { "may be no allocation of its own" };
                    return Err(format!("the module calls it, and result {position} {why}"));
                }
                None => new_argument(position, ty),
            };
            plan.results.push(Passed { position, home });
            for (exit, kinds) in exits.iter().zip(&returned) {
                if let Some(Returned::Fresh(buffer) | Returned::Escaped(buffer)) = kinds[position] {
                    plan.frees.push((exit.id(), buffer));
                }
            }
        }
        Ok(plan)
    }
}

/// The donated argument that the result at `position` already is, unless it holds another.
fn own_argument(exits: &[OpRef<'_>], position: usize, plan: &Plan) -> Option<usize> {
    let is_only_one = |value: &ValueRef<'_>| exits.iter().all(|exit| exit.operand(position) == *value);
    let argument =
        Some(exits.first()?.operand(position)).filter(|value| is_donated(*value) && is_only_one(value))?.index();
    let is_taken = |passed: &Passed| matches!(passed.home, Home::Donated { position, .. } if position == argument);
    (!plan.results.iter().any(is_taken)).then_some(argument)
}

fn new_argument(position: usize, ty: Type) -> Home {
    let entries = [(NO_ALIAS_ATTRIBUTE, Attr::UNIT), (RESULT_ATTRIBUTE, Attr::i64(position as i64))];
    let attributes = Attr::dictionary(entries.map(|(name, value)| (Ident::new(name), value)));
    Home::New { ty: dense(ty), attributes, sizes: Vec::new(), replaces_allocation: false }
}
