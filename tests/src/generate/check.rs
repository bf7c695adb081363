//! Checks what one pipeline does to one program.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tenure_core::define::Registry;
use tenure_core::exec::{Difference, FaultKind, Options, Outcome, compare, run};
use tenure_core::ir::{Diagnostic, Module, OpRef, Rewriter};
use tenure_core::pass::{PassManager, PassRegistry, Pipeline, PipelineError};
use tenure_core::text::{ParseOptions, PrintOptions, Source, parse_module, print_module};
use tenure_core::verify::verify;

use super::Program;

/// The pass that may raise the peak, since an arena has gaps.
const PLANNER: &str = "plan-memory";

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

/// A valid module, with what it does on each input.
pub(super) struct Subject {
    pub module: Module,
    pub text: String,
    pub outcomes: Vec<Outcome>,
}

/// Runs passes and judges the result.
pub struct Checker {
    dialects: Registry,
    pub(super) passes: PassRegistry,
    manager: PassManager,
}

pub(super) fn print(module: &Module) -> String {
    let mut text = Vec::new();
    print_module(module, &PrintOptions::default(), &mut text).expect("a vector takes any text");
    String::from_utf8_lossy(&text).into_owned()
}

/// The peak without the bytes that an aligned allocation takes on top of its size, which the passes don't count.
fn unpadded_peak(module: &Module, options: &Options) -> u64 {
    let mut module = module.clone();
    for function in module.body.nested_bodies_mut() {
        let aligned = function.root().walk().filter(|op| op.name() == "memref.alloc");
        for op in aligned.map(OpRef::id).collect::<Vec<_>>() {
            Rewriter::new(function).set_attr(op, "alignment", None);
        }
    }
    run(&module, options).peak()
}

fn first(errors: Vec<Diagnostic>) -> String {
    errors.first().map(Diagnostic::to_string).unwrap_or_default()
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
        verify(&module.body).map_err(first)?;
        Ok(module)
    }

    /// Reads and runs a program, which may fail an assertion but must have no other fault, and no leak.
    pub(super) fn load(&self, text: &str, inputs: &[Options]) -> Result<Subject, Problem> {
        let module = self.read(text).map_err(Problem::BadProgram)?;
        let outcomes: Vec<_> = inputs.iter().map(|options| run(&module, options)).collect();
        for outcome in &outcomes {
            let fault =
                outcome.fault.iter().filter(|fault| fault.kind != FaultKind::Assertion).map(|fault| &fault.diagnostic);
            if let Some(complaint) = fault.chain(outcome.leaks.iter().map(|leak| &leak.diagnostic)).next() {
                return Err(Problem::BadProgram(complaint.to_string()));
            }
        }
        Ok(Subject { text: print(&module), module, outcomes })
    }

    /// What `passes` make of `before`, or `None` if they leave it as it is.
    pub(super) fn apply(
        &self,
        before: &Subject,
        passes: &[String],
        inputs: &[Options],
    ) -> Result<Option<Subject>, Problem> {
        catch_unwind(AssertUnwindSafe(|| self.apply_unguarded(before, passes, inputs))).unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(Problem::Panic(message.unwrap_or_default().to_owned()))
        })
    }

    fn apply_unguarded(
        &self,
        before: &Subject,
        passes: &[String],
        inputs: &[Options],
    ) -> Result<Option<Subject>, Problem> {
        let pipeline = self.pipeline(passes).map_err(|error| Problem::Failed(error.to_string()))?;
        let mut module = before.module.clone();
        self.manager.run(&pipeline, &mut module.body).into_result().map_err(|errors| Problem::Failed(first(errors)))?;
        let text = print(&module);
        if text == before.text {
            return Ok(None);
        }
        // Users get the text, so that is what runs.
        let module = self.read(&text).map_err(Problem::Unreadable)?;
        if print(&module) != text {
            return Err(Problem::Unreadable("it prints differently the second time".into()));
        }
        let outcomes: Vec<_> = inputs.iter().map(|options| run(&module, options)).collect();
        let may_grow = passes.iter().any(|pass| pass.starts_with(PLANNER));
        for ((old, new), options) in before.outcomes.iter().zip(&outcomes).zip(inputs) {
            compare(old, new)?;
            if old.fault.is_none() && new.peak() > old.peak() && !may_grow {
                let [old, new] = [&before.module, &module].map(|module| unpadded_peak(module, options));
                if new > old {
                    return Err(Problem::Peak(old, new));
                }
            }
        }
        Ok(Some(Subject { module, text, outcomes }))
    }

    /// Checks `passes` on `program`, and says whether they change it.
    pub fn check(&self, program: &Program, passes: &[String]) -> Result<bool, Problem> {
        let before = self.load(&program.text, &program.inputs)?;
        Ok(self.apply(&before, passes, &program.inputs)?.is_some())
    }
}
