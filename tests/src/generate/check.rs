//! Checks what one pipeline does to one program.

use std::panic::{AssertUnwindSafe, catch_unwind};

use regex::Regex;
use tenure_core::define::Registry;
use tenure_core::exec::{Datum, FaultKind, Options, Outcome, run};
use tenure_core::ir::{Body, Diagnostic, Module, Severity};
use tenure_core::pass::{PassManager, PassRegistry, Pipeline, PipelineError};
use tenure_core::text::{ParseOptions, PrintOptions, Source, parse_module, print_module};
use tenure_core::verify::verify;
use tenure_passes::buffers::plan_memory::Record;

use super::campaign::bufferization_in;
use super::programs::DEVICE_DIALECT;
use super::promises::{allocations, check_change, check_limits, check_report, limits};
use super::{Problem, Program};

/// A program on which some passes break a promise.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The program before those passes.
    pub program: Program,
    /// The passes, each as in a pipeline.
    pub passes: Vec<String>,
    /// What goes wrong.
    pub problem: Problem,
}

/// A result, or the promise that was broken on the way to it.
pub type Verdict<T> = Result<T, Box<Failure>>;

/// A valid program, with what it does on each input.
#[derive(Clone)]
pub struct Subject {
    /// The program, as the module prints.
    pub program: Program,
    /// The program's IR.
    pub module: Module,
    pub(super) outcomes: Vec<Outcome>,
}

impl Subject {
    /// Runs `module`, which prints as `text`, on the inputs of `like`. Those get the shapes of the results, for a later
    /// version that takes them as arguments.
    fn new(module: Module, text: String, like: &Program) -> Self {
        let outcomes: Vec<_> = like.inputs.iter().map(|options| run(&module, &with_arenas(&module, options))).collect();
        let mut program = like.with_text(text);
        program.inputs.iter_mut().zip(&outcomes).for_each(|(input, it)| input.result_shapes = it.result_shapes());
        Self { program, module, outcomes }
    }
}

/// `options`, with the size of each dynamic arena that the entry function takes, as its size function gives it.
fn with_arenas(module: &Module, options: &Options) -> Options {
    let mut functions = module.body.nested_bodies().map(Body::root);
    let entry = functions.find(|function| function.symbol_name().is_some_and(|name| name.as_str() == options.entry));
    let Some((entry, record)) = entry.and_then(|entry| Some((entry, Record::of(entry)?))) else {
        return options.clone();
    };
    let (arenas, mut sized) =
        (Vec::from_iter(record.arenas.iter().filter(|it| it.storage == "argument")), options.clone());
    sized.shapes.resize(entry.region(0).arguments().len() - arenas.len(), Vec::new());
    for arena in arenas {
        let computed = arena.size_function.and_then(|name| {
            let outcome = run(module, &Options { entry: name.to_owned(), ..options.clone() });
            if let Datum::Numbers(size) = outcome.results.first()? { size.numbers().next()? } else { None }
        });
        sized.shapes.push(arena.size.or(computed).iter().map(|&size| size as i64).collect());
    }
    sized
}

/// Runs passes and judges the result.
pub struct Checker {
    dialects: Registry,
    pub(super) passes: PassRegistry,
    manager: PassManager,
    /// Whether what passes leave is also printed, read back, and held against its report. If not, it has no text, so no
    /// more passes may run on it.
    pub is_thorough: bool,
}

fn first_error(diagnostics: Vec<Diagnostic>) -> String {
    diagnostics.iter().find(|each| each.severity == Severity::Error).map(Diagnostic::to_string).unwrap_or_default()
}

/// The text of `module` without the maps of affine ops on indices and elements, whose spelling needn't survive reading.
/// As in `mlir-opt`, `d0 + (d1 + 1) - 1` prints with no brackets, and then reads as `d0 + d1`.
fn without_index_maps(module: &Module) -> String {
    let (mut text, options) = (Vec::new(), PrintOptions { local_scope: true, ..PrintOptions::default() });
    print_module(module, &options, &mut text).expect("a vector takes any text");
    let maps = Regex::new(r"(affine\.(?:apply|min|max)) affine_map<.*>|(affine\.\w*(?:load|store) [^\[]*)\[[^\]]*\]")
        .expect("the pattern is valid");
    maps.replace_all(&String::from_utf8_lossy(&text), "$1$2").into_owned()
}

impl Default for Checker {
    /// A checker for Tenure's passes.
    fn default() -> Self {
        Self::new(tenure_passes::registry())
    }
}

impl Checker {
    /// A checker for these passes, on programs of the core dialects and of the generator's device.
    pub fn new(passes: PassRegistry) -> Self {
        let mut dialects = tenure_dialects::registry();
        dialects.load_dialect(&Source::new("unit.dialect", DEVICE_DIALECT.to_owned())).expect("the dialect is valid");
        Self { manager: PassManager::new(&dialects), dialects, passes, is_thorough: true }
    }

    pub(super) fn pipeline(&self, passes: &[String]) -> Result<Pipeline, PipelineError> {
        Pipeline::parse(&format!("builtin.module({})", passes.join(",")), &self.passes)
    }

    fn read(&self, text: &str) -> Result<Module, String> {
        let source = Source::new("program.mlir", text.to_owned());
        let module =
            parse_module(&source, &self.dialects, &ParseOptions::default()).map_err(|error| error.to_string())?;
        verify(&module.body).map_err(first_error)?;
        Ok(module)
    }

    /// Reads and runs a program, which may fail an assertion but must have no other fault, and no leak that it doesn't mean.
    pub fn load(&self, program: &Program) -> Verdict<Subject> {
        let bad =
            |why| Box::new(Failure { program: program.clone(), passes: Vec::new(), problem: Problem::BadProgram(why) });
        let module = self.read(&program.text).map_err(bad)?;
        let text = if self.is_thorough { module.to_string() } else { program.text.clone() };
        let subject = Subject::new(module, text, program);
        for outcome in &subject.outcomes {
            let fault =
                outcome.fault.iter().filter(|fault| fault.kind != FaultKind::Assertion).map(|fault| &fault.diagnostic);
            if let Some(complaint) =
                fault.chain(outcome.leaks.iter().filter(|_| !program.may_leak).map(|leak| &leak.diagnostic)).next()
            {
                return Err(bad(complaint.to_string()));
            }
        }
        Ok(subject)
    }

    /// What `passes` make of `before`, or `None` if they leave it as it is. With no passes, its report is checked.
    pub(super) fn apply(&self, before: &Subject, passes: &[String]) -> Verdict<Option<Subject>> {
        let applied = catch_unwind(AssertUnwindSafe(|| self.apply_unguarded(before, passes))).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(Problem::Panic(message.unwrap_or_default().to_owned()))
        });
        applied
            .map_err(|problem| Box::new(Failure { program: before.program.clone(), passes: passes.to_vec(), problem }))
    }

    fn apply_unguarded(&self, before: &Subject, passes: &[String]) -> Result<Option<Subject>, Problem> {
        let pipeline = self.pipeline(passes).map_err(|error| Problem::Failed(error.to_string()))?;
        let mut module = before.module.clone();
        let outcome = self.manager.run_module(&pipeline, &mut module);
        // To refuse a budget or a capacity breaks no promise.
        let is_refusal =
            |error: &str| limits(passes).count() > 0 && (error.contains("budget") || error.contains("capacity"));
        match outcome.into_result().map_err(first_error) {
            Err(error) if is_refusal(&error) => return Ok(None),
            result => result.map_err(Problem::Failed)?,
        }
        let made = allocations(&module);
        let after = self.if_changed(module, before)?;
        if let Some(after) = &after {
            check_change(before, self.bufferized(before, passes)?.as_ref().unwrap_or(before), after, &made, passes)?;
        }
        let last = after.as_ref().unwrap_or(before);
        check_limits(last, passes)?;
        if passes.is_empty() || after.is_some() && self.is_thorough {
            check_report(last, &self.dialects)?;
        }
        Ok(after)
    }

    /// `before` at the point where `passes` have given its tensors memory, if they do. Only from there can a peak be kept.
    fn bufferized(&self, before: &Subject, passes: &[String]) -> Result<Option<Subject>, Problem> {
        let has_tensors = before.module.body.nested_bodies().any(Body::has_tensors);
        let found = passes.iter().enumerate().find_map(|(position, pass)| Some((position, bufferization_in(pass)?)));
        let Some((first, pass)) = found.filter(|_| has_tensors) else { return Ok(None) };
        let pipeline = self.pipeline(&[&passes[..first], &[pass]].concat());
        let (pipeline, mut module) = (pipeline.map_err(|it| Problem::Failed(it.to_string()))?, before.module.clone());
        self.manager.run_module(&pipeline, &mut module).into_result().map_err(first_error).map_err(Problem::Failed)?;
        Ok(Some(Subject::new(module, String::new(), &before.program)))
    }

    /// Runs `module`, unless it is the same as `before`. Users get the text, so that is what a thorough check runs.
    fn if_changed(&self, module: Module, before: &Subject) -> Result<Option<Subject>, Problem> {
        let like = &before.program;
        if !self.is_thorough {
            let revisions = |body: &Body| body.nested_bodies().chain([body]).map(Body::revision).collect::<Vec<_>>();
            let is_changed = revisions(&module.body) != revisions(&before.module.body);
            return Ok(is_changed.then(|| Subject::new(module, String::new(), like)));
        }
        let text = module.to_string();
        if text == before.program.text {
            return Ok(None);
        }
        let read = self.read(&text).map_err(Problem::Unreadable)?;
        let printed = read.to_string();
        if printed != text && without_index_maps(&read) != without_index_maps(&module) {
            return Err(Problem::Unreadable("it prints differently the second time".into()));
        }
        Ok(Some(Subject::new(read, printed, like)))
    }

    /// Checks `passes` on `program`.
    pub fn check(&self, program: &Program, passes: &[String]) -> Result<(), Problem> {
        self.load(program).and_then(|before| self.apply(&before, passes)).map(drop).map_err(|failure| failure.problem)
    }
}
