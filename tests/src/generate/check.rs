//! Checks what one pipeline does to one program.

use std::panic::{AssertUnwindSafe, catch_unwind};

use regex::Regex;
use tenure_core::define::Registry;
use tenure_core::exec::{Difference, FaultKind, Options, Outcome, compare, run};
use tenure_core::ir::{Diagnostic, Module, OpRef, Rewriter, Severity};
use tenure_core::pass::{PassManager, PassRegistry, Pipeline, PipelineError};
use tenure_core::text::{ParseOptions, PrintOptions, Source, parse_module, print_module};
use tenure_core::verify::verify;
use tenure_passes::ByteSize;

use super::Program;

/// The pass that may raise the peak, since an arena has gaps.
const PLANNER: &str = "plan-memory";
/// The planner's option that gives functions more arguments.
const ARENA_ARGUMENT: &str = "arena=argument";
/// How a pass says that it can't keep a budget, which breaks no promise.
const OVER_BUDGET: &str = "does not fit the budget";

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
    /// The program needs more memory.
    #[error("the peak rose from {0} to {1} bytes")]
    Peak(u64, u64),
    /// The program needs more memory than the budget that the passes accepted with no warning.
    #[error("the heap's peak of {peak} bytes is above the budget of {budget}")]
    Budget {
        /// What the interpreter measures.
        peak: u64,
        /// What the passes were given.
        budget: u64,
    },
}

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
    fn new(module: Module, inputs: &[Options]) -> Self {
        let outcomes = inputs.iter().map(|options| run(&module, options)).collect();
        Self { program: Program { text: module.to_string(), inputs: inputs.to_vec() }, module, outcomes }
    }

    /// Runs it without the bytes that an aligned allocation takes on top of its size, which the passes don't count.
    fn run_unpadded(&self, options: &Options) -> Outcome {
        let mut module = self.module.clone();
        for function in module.body.nested_bodies_mut() {
            let aligned = function.root().walk().filter(|op| op.name() == "memref.alloc");
            for op in aligned.map(OpRef::id).collect::<Vec<_>>() {
                Rewriter::new(function).set_attr(op, "alignment", None);
            }
        }
        run(&module, options)
    }
}

/// Runs passes and judges the result.
pub struct Checker {
    dialects: Registry,
    pub(super) passes: PassRegistry,
    manager: PassManager,
}

fn first_error(diagnostics: Vec<Diagnostic>) -> String {
    diagnostics.iter().find(|each| each.severity == Severity::Error).map(Diagnostic::to_string).unwrap_or_default()
}

/// The text of `module` without the maps of `affine.apply`, `min` and `max`, whose spelling needn't survive reading.
/// As in `mlir-opt`, `d0 + (d1 + 1) - 1` prints with no brackets, and then reads as `d0 + d1`.
fn without_index_maps(module: &Module) -> String {
    let (mut text, options) = (Vec::new(), PrintOptions { local_scope: true, ..PrintOptions::default() });
    print_module(module, &options, &mut text).expect("a vector takes any text");
    let maps = Regex::new(r"(affine\.(?:apply|min|max)) affine_map<.*>").expect("the pattern is valid");
    maps.replace_all(&String::from_utf8_lossy(&text), "$1").into_owned()
}

/// The `budget=` of the last pass, if it has one.
fn budget(passes: &[String]) -> Option<u64> {
    let size = passes.last()?.split_once("budget=")?.1.split([' ', '}']).next()?;
    size.parse().ok().map(|ByteSize(bytes)| bytes)
}

fn check_behaviour(before: &Subject, after: &Subject, passes: &[String]) -> Result<(), Problem> {
    let adds_arenas = passes.iter().any(|pass| pass.contains(ARENA_ARGUMENT));
    for (old, new) in before.outcomes.iter().zip(&after.outcomes) {
        // Arenas come last, and the interpreter supplies them, full of noise, as it does any argument.
        let kept = if adds_arenas { old.arguments.len() } else { usize::MAX };
        compare(old, &Outcome { arguments: new.arguments.iter().take(kept).cloned().collect(), ..new.clone() })?;
    }
    Ok(())
}

fn check_peak(before: &Subject, after: &Subject) -> Result<(), Problem> {
    for ((old, new), options) in before.outcomes.iter().zip(&after.outcomes).zip(&before.program.inputs) {
        if old.fault.is_none() && new.peak() > old.peak() {
            // A buffer that takes another's place also takes its alignment.
            let [old, new] = match before.program.text.contains("alignment =") {
                true => [before, after].map(|subject| subject.run_unpadded(options).peak()),
                false => [old.peak(), new.peak()],
            };
            if new > old {
                return Err(Problem::Peak(old, new));
            }
        }
    }
    Ok(())
}

fn check_budget(subject: &Subject, budget: u64) -> Result<(), Problem> {
    let runs = subject.outcomes.iter().zip(&subject.program.inputs).filter(|(outcome, _)| outcome.heap_peak > budget);
    let mut peaks = runs.map(|(_, options)| subject.run_unpadded(options).heap_peak);
    peaks.find(|&peak| peak > budget).map_or(Ok(()), |peak| Err(Problem::Budget { peak, budget }))
}

impl Default for Checker {
    /// A checker for Tenure's passes.
    fn default() -> Self {
        Self::new(tenure_passes::registry())
    }
}

impl Checker {
    /// A checker for these passes, on programs of the core dialects.
    pub fn new(passes: PassRegistry) -> Self {
        let dialects = tenure_dialects::registry();
        Self { manager: PassManager::new(&dialects), dialects, passes }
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

    /// Reads and runs a program, which may fail an assertion but must have no other fault, and no leak.
    pub fn load(&self, program: &Program) -> Verdict<Subject> {
        let bad =
            |why| Box::new(Failure { program: program.clone(), passes: Vec::new(), problem: Problem::BadProgram(why) });
        let subject = Subject::new(self.read(&program.text).map_err(bad)?, &program.inputs);
        for outcome in &subject.outcomes {
            let fault =
                outcome.fault.iter().filter(|fault| fault.kind != FaultKind::Assertion).map(|fault| &fault.diagnostic);
            if let Some(complaint) = fault.chain(outcome.leaks.iter().map(|leak| &leak.diagnostic)).next() {
                return Err(bad(complaint.to_string()));
            }
        }
        Ok(subject)
    }

    /// What `passes` make of `before`, or `None` if they leave it as it is.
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
        let outcome = self.manager.run(&pipeline, &mut module.body);
        // A warning says that the budget doesn't cover everything.
        let budget = budget(passes).filter(|_| outcome.messages.is_empty());
        match outcome.into_result().map_err(first_error) {
            Err(error) if error.contains(OVER_BUDGET) => return Ok(None),
            result => result.map_err(Problem::Failed)?,
        }
        let text = module.to_string();
        let after = (text != before.program.text)
            .then(|| self.read_back(&module, &text, &before.program.inputs))
            .transpose()?;
        if let Some(after) = &after {
            check_behaviour(before, after, passes)?;
            if !passes.iter().any(|pass| pass.starts_with(PLANNER)) {
                check_peak(before, after)?;
            }
        }
        if let Some(budget) = budget {
            check_budget(after.as_ref().unwrap_or(before), budget)?;
        }
        Ok(after)
    }

    /// Users get the text, so that is what runs.
    fn read_back(&self, module: &Module, text: &str, inputs: &[Options]) -> Result<Subject, Problem> {
        let after = Subject::new(self.read(text).map_err(Problem::Unreadable)?, inputs);
        if after.program.text != text && without_index_maps(&after.module) != without_index_maps(module) {
            return Err(Problem::Unreadable("it prints differently the second time".into()));
        }
        Ok(after)
    }

    /// Checks `passes` on `program`.
    pub fn check(&self, program: &Program, passes: &[String]) -> Result<(), Problem> {
        self.load(program).and_then(|before| self.apply(&before, passes)).map(drop).map_err(|failure| failure.problem)
    }
}
