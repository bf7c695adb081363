//! Arenas that outlast a call of their function, and so concern the whole module.
//!
//! A global serves a function of which one call runs at a time. An argument can be added to a function whose callers
//! are all known and can be planned after it: its arena is then one more buffer of theirs, live during the call.
//! Any other function allocates its arena, with a warning.

use rustc_hash::FxHashSet;
use tenure_core::analysis::Analyses;
use tenure_core::interfaces::GlobalBuilder;
use tenure_core::ir::{Attr, Body, Diagnostic, Ident, OpId, OpRef, Place, Rewriter, Severity};
use tenure_core::memory::{CallGraph, Mentions, Summaries, assert_max_shapes};
use tenure_core::pass::{PassContext, PassResult};

use super::PlanMemory;
use super::layout::Arena;
use super::options::Storage;
use super::record::is_planned;
use super::rewrite::{Source, size_function};
use super::standalone;

/// Why a function must allocate its arena.
type Hindrance = &'static str;

pub(super) fn plan(pass: &PlanMemory, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
    let graph = CallGraph::new(module);
    let summaries = Summaries::of_module(module, &graph);
    let hindrances = hindrances(module, &graph, pass.storage);
    let mut planner = Planner { pass, context, names: module.root().walk().filter_map(OpRef::symbol_name).collect() };
    let mut needs: Vec<Vec<Arena>> = vec![Vec::new(); graph.functions.len()];
    let mut is_called = vec![false; graph.functions.len()];
    graph.callees.iter().flatten().for_each(|&callee| is_called[callee] = true);
    for &index in &graph.bottom_up {
        let passes = |op: OpRef<'_>| graph.callee(op).map_or(&[][..], |callee| &needs[callee]);
        needs[index] =
            planner.plan(module, graph.functions[index], &summaries, (hindrances[index], is_called[index]), passes)?;
    }
    let is_inside_op = |op: &OpRef<'_>| op.is_defined_function() && op.parent() != Some(module.root());
    for link in module.links().filter(is_inside_op).map(OpRef::id).collect::<Vec<_>>() {
        planner.plan(
            module,
            link,
            &Summaries::default(),
            (Some("it is inside an op other than a module"), false),
            |_| &[],
        )?;
    }
    standalone::avoid_library(module, context);
    Ok(())
}

struct Planner<'a> {
    pass: &'a PlanMemory,
    context: &'a PassContext<'a>,
    /// The names that symbols have.
    names: FxHashSet<Ident>,
}

impl Planner<'_> {
    /// Plans the function `link`, and gives the arenas that its callers must now pass.
    fn plan<'c>(
        &mut self,
        module: &mut Rewriter<'_>,
        link: OpId,
        summaries: &Summaries,
        (hindrance, is_called): (Option<Hindrance>, bool),
        passes: impl Fn(OpRef<'_>) -> &'c [Arena],
    ) -> Result<Vec<Arena>, Box<Diagnostic>> {
        let mut function = module.nested(link).expect("a definition has a body");
        assert_max_shapes(&mut function, self.context.builders());
        let Some(layout) = self.pass.lay_out(&function, &Analyses::new(summaries), self.context, passes)? else {
            return Ok(Vec::new());
        };
        standalone::warn_of_heap(&function, &layout, self.pass.storage, self.context);
        let arenas = || layout.sourced_pools().map(|pool| &pool.arena);
        let if_dynamic = match self.pass.storage {
            Storage::Global => Some("its size is dynamic, and --max-shape gives it no bound"),
            _ if is_called => Some("its size is dynamic, and the module calls the function"),
            _ => function.root().region(0).exits().all(OpRef::is_dead_end).then_some("the function never returns"),
        };
        let source =
            |arena: &Arena| self.source(function.root(), arena, hindrance.or(if_dynamic.filter(|_| arena.is_dynamic)));
        let sources: Vec<_> = arenas().map(source).collect();
        let size_function = |(pool, source): (_, &Source)| {
            Some(size_function(&function, source.size_function()?, &layout, pool, self.context.builders()))
        };
        let size_functions: Vec<_> = layout.sourced_pools().zip(&sources).filter_map(size_function).collect();
        PlanMemory::carry_out(&mut function, &layout, &sources, self.context);
        module.at(Place::After(link));
        size_functions.into_iter().for_each(|body| _ = module.insert_body(body));
        let mut needs = Vec::new();
        for (arena, source) in arenas().zip(sources) {
            match source {
                Source::Global(builder, name) => {
                    let ty = arena.allocator.arena_type(arena.size);
                    builder.define(module.at(Place::Before(link)), name, ty, arena.alignment);
                }
                Source::Argument => needs.push(arena.clone()),
                Source::Alloc | Source::SizedArgument(_) => {}
            }
        }
        Ok(needs)
    }

    fn source(&mut self, function: OpRef<'_>, arena: &Arena, hindrance: Option<Hindrance>) -> Source {
        let name = function.symbol_name().map_or("", |name| name.as_str());
        let globals = self.context.builder::<dyn GlobalBuilder>().filter(|_| arena.allocator.can_be_global());
        let hindrance = match (hindrance, self.pass.storage, globals) {
            (Some(hindrance), ..) => hindrance,
            (None, Storage::Global, Some(builder)) => return Source::Global(builder, self.fresh_name(name, "arena")),
            (None, Storage::Global, None) => "its buffers come from an allocator that a global can't stand in for",
            (None, ..) if arena.allocator.can_be_argument() && arena.is_dynamic => {
                return Source::SizedArgument(self.fresh_name(name, "arena_size"));
            }
            (None, ..) if arena.allocator.can_be_argument() => return Source::Argument,
            (None, ..) => "its buffers are of a kind of memory that an argument's type doesn't show",
        };
        let message =
            format!("@{name} allocates its arena in spite of arena={}: {hindrance}", self.pass.storage.name());
        self.context.emit(Diagnostic::new(Severity::Warning, function.location(), message));
        Source::Alloc
    }

    fn fresh_name(&mut self, function: &str, suffix: &str) -> Ident {
        let name = Ident::new(function).derived(suffix, &mut 0, |name| self.names.contains(&name));
        self.names.insert(name);
        name
    }
}

fn hindrances(module: &Body, graph: &CallGraph, storage: Storage) -> Vec<Option<Hindrance>> {
    let mentions = Mentions::of(module, |op| op.call()?.callee.map(Attr::symbol_ref));
    let mut hindrances = vec![None; graph.functions.len()];
    for (index, &link) in graph.functions.iter().enumerate() {
        let function = module.op(link).nested_body().expect("a definition has a body").root();
        if function.symbol_name().is_none_or(|name| mentions.contains(name)) {
            hindrances[index] = Some("it is referred to other than by a call");
        }
        if graph.called_concurrently[index] {
            hindrances[index] = Some("calls to it may run in parallel");
        }
        for &callee in graph.callees[index].iter().filter(|_| storage == Storage::Argument && is_planned(function)) {
            hindrances[callee].get_or_insert("a function that calls it was planned by an earlier run");
        }
    }
    if storage == Storage::Global {
        let starts = (0..hindrances.len()).filter(|&index| hindrances[index].is_some());
        let reached = graph.reached_from(starts);
        reached.into_iter().for_each(|index| _ = hindrances[index].get_or_insert("its callers may run in parallel"));
    }
    for (index, hindrance) in hindrances.iter_mut().enumerate() {
        let function = module.op(graph.functions[index]);
        if graph.recursive[index] {
            *hindrance = Some("it is recursive");
        } else if storage == Storage::Argument && function.signature().is_none() {
            *hindrance = Some("its signature is of a kind that can't be changed");
        }
    }
    hindrances
}
