//! Runs a pipeline.
//!
//! Consecutive function passes all run on one function before the next is touched, so that they share its cached
//! analyses, and functions run side by side. If a pass weighs callees, a function waits for those that it calls. What
//! passes say is put in the order of the functions afterwards.

use std::any::Any;
use std::cell::RefCell;
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::notes::Note;
use super::pipeline::{Instance, Step, any_pass};
use super::{Message, PassContext, Pipeline, Scope};
use crate::analysis::Analyses;
use crate::define::{Registry, Traits};
use crate::interfaces::Builders;
use crate::ir::{Body, Diagnostic, Module, OpId, OpRef, Resources, Rewriter, map_bodies, with_stack};
use crate::memory::{CallGraph, Summaries};
use crate::rewrite::restate_ops;
use crate::text::{PrintOptions, print_body};
use crate::verify::{self, Errors};

/// The passes around which the IR is printed.
#[derive(Clone, Debug, Default)]
pub enum Dump {
    /// None.
    #[default]
    Never,
    /// All.
    Always,
    /// Those with these names.
    Passes(Vec<String>),
}

/// How pipelines are run.
#[derive(Clone, Debug)]
pub struct PassManager {
    /// What passes make ops with.
    pub builders: Builders,
    /// Doesn't verify the IR after each pass that changed it.
    pub skip_verification: bool,
    /// Keeps the passes' statistics, for [`Pipeline::statistics`].
    pub statistics: bool,
    /// Measures the passes' time, for [`Pipeline::timings`].
    pub timing: bool,
    /// Prints the IR before these passes.
    pub dump_before: Dump,
    /// Prints the IR after these passes.
    pub dump_after: Dump,
    /// How that IR is printed.
    pub dump_options: PrintOptions,
}

/// What running a pipeline came to.
#[derive(Debug, Default)]
#[must_use]
pub struct Outcome {
    /// What the passes said, errors included, in an order that doesn't depend on threads.
    pub messages: Vec<Message>,
    /// Whether a pass failed or left invalid IR.
    pub failed: bool,
    changed: bool,
    notes: Vec<Note>,
}

impl Outcome {
    /// The errors, if the pipeline failed.
    pub fn into_result(self) -> Result<(), Errors> {
        let diagnostic = |message| if let Message::Diagnostic(diagnostic) = message { Some(diagnostic) } else { None };
        if self.failed { Err(self.messages.into_iter().filter_map(diagnostic).collect()) } else { Ok(()) }
    }

    /// The [notes](Pipeline::keep_notes) of the type `T`, in the order of the messages.
    pub fn take_notes<T: Any>(&mut self) -> Vec<T> {
        self.notes.extract_if(.., |note| note.is::<T>()).filter_map(|note| Some(*note.downcast().ok()?)).collect()
    }

    fn absorb(&mut self, other: Outcome) {
        self.notes.extend(other.notes);
        self.messages.extend(other.messages);
        self.failed |= other.failed;
        self.changed |= other.changed;
    }

    fn fail(&mut self, errors: impl IntoIterator<Item = Diagnostic>) {
        self.messages.extend(errors.into_iter().map(Message::Diagnostic));
        self.failed = true;
    }
}

fn is_function_pass(step: &Step) -> bool {
    matches!(step, Step::Pass(instance) if instance.info.scope == Scope::Functions)
}

impl PassManager {
    /// Verifies after each pass, and makes ops with the builders of `dialects`.
    pub fn new(dialects: &Registry) -> Self {
        Self {
            builders: dialects.builders(),
            skip_verification: false,
            statistics: false,
            timing: false,
            dump_before: Dump::Never,
            dump_after: Dump::Never,
            dump_options: PrintOptions::default(),
        }
    }

    /// Runs `pipeline` on `module`, which must be valid.
    pub fn run_module(&self, pipeline: &Pipeline, module: &mut Module) -> Outcome {
        let resources = Mutex::new(std::mem::take(&mut module.resources));
        let outcome = self.run_with(pipeline, &mut module.body, Some(&resources));
        module.resources = resources.into_inner().expect("no panic under this lock");
        outcome
    }

    /// Like [`PassManager::run_module`], but passes don't see the data of `dense_resource` constants.
    pub fn run(&self, pipeline: &Pipeline, body: &mut Body) -> Outcome {
        self.run_with(pipeline, body, None)
    }

    fn run_with(&self, pipeline: &Pipeline, body: &mut Body, resources: Option<&Mutex<Resources>>) -> Outcome {
        let mut outcome = Outcome::default();
        if let Some(anchor) = pipeline.anchor.as_ref().filter(|&anchor| anchor != body.root().name()) {
            outcome.fail([body.root().error(format!("can't run a pipeline for '{anchor}'"))]);
            return outcome;
        }
        let mut run = Run { manager: self, pipeline, resources, is_final_check: false };
        outcome = run.run_steps(&pipeline.steps, body, &Summaries::default());
        if outcome.changed && !outcome.failed && !self.skip_verification {
            verify::verify_symbols(body).unwrap_or_else(|errors| outcome.fail(errors));
        }
        run.is_final_check = true;
        if !outcome.failed && run.has_work(&pipeline.steps) {
            outcome.absorb(run.run_steps(&pipeline.steps, body, &Summaries::default()));
        }
        outcome
    }
}

/// One way through a pipeline: with its passes, or with their [final checks](super::Pass::final_check).
struct Run<'a> {
    manager: &'a PassManager,
    pipeline: &'a Pipeline,
    /// Only for the top op: what lies inside runs side by side, and would name new blobs in any order.
    resources: Option<&'a Mutex<Resources>>,
    is_final_check: bool,
}

/// A body inside a module.
struct Job<'a> {
    /// Its position among all of them.
    place: usize,
    body: &'a mut Body,
    /// The op around it, if passes are to run on it.
    holder: Option<OpId>,
}

impl Run<'_> {
    fn has_work(&self, steps: &[Step]) -> bool {
        !self.is_final_check || any_pass(steps, &|instance| instance.pass.final_check().is_some())
    }

    fn run_steps(&self, steps: &[Step], body: &mut Body, summaries: &Summaries) -> Outcome {
        if body.root().has(Traits::FUNCTION) {
            return self.run_on_function(steps, body, summaries);
        }
        let mut outcome = Outcome::default();
        for run in steps.chunk_by(|left, right| is_function_pass(left) && is_function_pass(right)) {
            if !self.has_work(run) {
                continue;
            }
            if let Step::Pass(instance) = &run[0]
                && instance.info.scope != Scope::Functions
            {
                self.run_pass(instance, body, &Analyses::new(summaries), &mut outcome);
            }
            if !outcome.failed {
                outcome.absorb(with_stack(|| Run { resources: None, ..*self }.run_inside(run, body, summaries)));
            }
            if outcome.failed {
                break;
            }
        }
        outcome
    }

    /// Runs a nested pipeline, one pass, or several function passes on what `module` holds.
    fn run_inside(&self, run: &[Step], module: &mut Body, outer: &Summaries) -> Outcome {
        let steps = if let Step::Nested(nested) = &run[0] { &nested.steps } else { run };
        let is_chosen = |op: OpRef<'_>| match &run[0] {
            Step::Nested(nested) => nested.anchor.as_ref().is_none_or(|anchor| anchor == op.name()),
            Step::Pass(instance) => instance.info.scope != Scope::Modules || !op.has(Traits::FUNCTION),
        };
        let holders: Vec<_> = module.links().map(|op| op.parent().filter(|_| is_chosen(op)).map(OpRef::id)).collect();
        let (graph, root) = (CallGraph::new(module), module.root().id());
        let mut summaries = FxHashMap::default();
        for holder in holders.iter().flatten().map(|&holder| module.op(holder)) {
            summaries.entry(holder.id()).or_insert_with(|| {
                // Inside an unknown op, a name may mean another symbol than the module's.
                let mut own =
                    if holder.id() == root { Summaries::of_module(module, &graph) } else { Summaries::default() };
                own.platform = outer.platform.inside(holder);
                own
            });
        }
        let is_weighed = self.is_final_check || any_pass(steps, &|instance| instance.pass.weighs_callees());
        let nodes: FxHashMap<OpId, usize> = graph.functions.iter().copied().zip(0..).filter(|_| is_weighed).collect();
        let nodes: Vec<_> = module.links().map(|link| nodes.get(&link.id()).copied()).collect();
        let (mut functions, mut others) = (FxHashMap::default(), Vec::new());
        for (place, ((body, holder), node)) in module.nested_bodies_mut().zip(holders).zip(nodes).enumerate() {
            let job = Job { place, body, holder };
            match node {
                Some(node) => _ = functions.insert(node, job),
                None => others.push(job),
            }
        }

        let mut outcomes = Vec::new();
        for layer in if is_weighed { graph.layers() } else { Vec::new() } {
            let nodes = || layer.iter().copied().flatten();
            let mut jobs: Vec<_> = nodes().filter_map(|node| functions.remove(node)).collect();
            let weigh = |summaries: &mut FxHashMap<_, Summaries>, layer, jobs: &[Job<'_>]| {
                let bodies: Vec<_> = jobs.iter().map(|job| &*job.body).collect();
                summaries.get_mut(&root).into_iter().for_each(|own| own.weigh_callees(&graph, layer, &bodies));
            };
            // What a check says of functions that call each other depends on them all.
            let (before, after) = if self.is_final_check { (&layer[..], &[][..]) } else { (&[][..], &layer[..]) };
            weigh(&mut summaries, before, &jobs);
            outcomes.extend(self.run_jobs(steps, &mut jobs, &summaries));
            weigh(&mut summaries, after, &jobs);
        }
        summaries.values_mut().filter(|_| is_weighed).for_each(|each| each.weigh_callees(&graph, &[], &[]));
        outcomes.extend(self.run_jobs(steps, &mut others, &summaries));
        outcomes.sort_unstable_by_key(|&(place, _)| place);
        let mut outcome = Outcome::default();
        outcomes.into_iter().for_each(|(_, each)| outcome.absorb(each));
        outcome
    }

    fn run_jobs(
        &self,
        steps: &[Step],
        jobs: &mut [Job<'_>],
        summaries: &FxHashMap<OpId, Summaries>,
    ) -> Vec<(usize, Outcome)> {
        let chosen = jobs.iter_mut().filter_map(|job| Some((&mut *job.body, job.place, &summaries[&job.holder?])));
        map_bodies(
            chosen.collect(),
            |job| job.0,
            |(body, place, summaries)| (place, self.run_steps(steps, body, summaries)),
        )
    }

    fn run_on_function(&self, steps: &[Step], function: &mut Body, summaries: &Summaries) -> Outcome {
        let (mut outcome, analyses) = (Outcome::default(), Analyses::new(summaries));
        for step in steps {
            match step {
                Step::Pass(Instance { info, .. }) if info.scope == Scope::Modules => {
                    outcome.fail([function.root().error(format!("can't run '{}', which needs a module", info.name))]);
                }
                Step::Pass(_) if function.root().region(0).is_empty() => {}
                Step::Pass(instance) => self.run_pass(instance, function, &analyses, &mut outcome),
                Step::Nested(_) => outcome.absorb(self.run_inside(std::slice::from_ref(step), function, summaries)),
            }
            if outcome.failed {
                break;
            }
        }
        outcome
    }

    fn run_pass(&self, instance: &Instance, body: &mut Body, analyses: &Analyses<'_>, outcome: &mut Outcome) {
        let (name, manager) = (instance.info.name, self.manager);
        let pass = if self.is_final_check { instance.pass.final_check() } else { Some(&*instance.pass) };
        let Some(pass) = pass else { return };
        self.dump(&manager.dump_before, "Before", name, body, outcome);
        let (builders, counters) = (&manager.builders, manager.statistics.then_some(&instance.counters));
        let Self { pipeline, resources, .. } = *self;
        let (messages, notes) = (RefCell::default(), RefCell::default());
        let context = PassContext { analyses, builders, pipeline, resources, counters, messages, notes: Some(&notes) };
        let (revision, start) = (body.revision(), manager.timing.then(Instant::now));
        let is_function = body.root().has(Traits::FUNCTION);
        // A body's revision says nothing of those inside it.
        let state = |link: OpRef<'_>| {
            link.nested_body().filter(|it| it.nested_bodies().next().is_none()).map(|it| (link.id(), it.revision()))
        };
        let states: FxHashSet<_> =
            if is_function { FxHashSet::default() } else { body.links().filter_map(state).collect() };
        let result = if is_function {
            pass.run_on_function(&mut Rewriter::new(body), &context)
        } else {
            pass.run_on_module(&mut Rewriter::new(body), &context)
        };
        if let Some(start) = start {
            instance.nanoseconds.fetch_add(start.elapsed().as_nanos() as u64, Ordering::Relaxed);
        }
        outcome.messages.extend(context.messages.into_inner());
        outcome.notes.extend(notes.into_inner());
        if let Err(error) = result {
            return outcome.fail([*error]);
        }
        let changed = body.revision() != revision;
        if changed && is_function {
            restate_ops(&mut Rewriter::new(body));
        }
        outcome.changed |= changed;
        if changed
            && !manager.skip_verification
            && let Err(errors) = verify::verify_except(body, |link| state(link).is_some_and(|it| states.contains(&it)))
        {
            let (location, note) = (body.root().location(), format!("the pass '{name}' left this invalid"));
            return outcome.fail(errors.into_iter().map(|error| error.with_note(location, &note)));
        }
        self.dump(&manager.dump_after, "After", name, body, outcome);
    }

    fn dump(&self, dump: &Dump, when: &str, name: &str, body: &Body, outcome: &mut Outcome) {
        let is_named = matches!(dump, Dump::Passes(names) if names.iter().any(|each| each == name));
        if !self.is_final_check && (is_named || matches!(dump, Dump::Always)) {
            let mut text = format!("// -----// IR Dump {when} {name} //----- //\n").into_bytes();
            let options = PrintOptions { local_scope: true, ..self.manager.dump_options.clone() };
            print_body(body, &Resources::default(), &options, &mut text).expect("a vector takes any text");
            outcome.messages.push(Message::Dump(String::from_utf8_lossy(&text).into_owned()));
        }
    }
}
