//! `opt-run`, as a library call, so that a tool with more dialects takes a few lines:
//!
//! ```no_run
//! use tenure_tools::run::RunTool;
//!
//! fn main() -> std::process::ExitCode {
//!     let mut tool = RunTool { name: "my-run", ..RunTool::default() };
//!     tool.dialects.add(tenure_core::define::Dialect::new("mine"));
//!     tool.main(std::env::args_os())
//! }
//! ```

mod flags;
mod report;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use tenure_core::define::Registry;
use tenure_core::exec::{self, Difference, Fault, Outcome};
use tenure_core::ir::Module;
use tenure_core::text::{ParseOptions, Source};

use self::flags::Flags;
use crate::input::{InputError, load_dialects, read_source};
use crate::load::{Loader, show};
use crate::output::{OutputError, tell, write_output};

/// What kept a program from being run.
#[derive(Debug, thiserror::Error)]
enum RunError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Output(#[from] OutputError),
    #[error("'{0}' is not valid")]
    Invalid(String),
    #[error("in the SHAPES comment: {0}")]
    Shapes(String),
}

/// The exit status.
#[derive(Clone, Copy)]
enum Verdict {
    Good = 0,
    /// The program has a fault or a leak, or the programs differ.
    Bad = 1,
    /// There is no telling.
    Unknown = 2,
}

impl From<&Fault> for Verdict {
    fn from(fault: &Fault) -> Self {
        if fault.kind.is_inconclusive() { Self::Unknown } else { Self::Bad }
    }
}

/// A tool that runs a function, or compares two versions of one. By default it is `opt-run`.
pub struct RunTool {
    /// Its name in messages and help.
    pub name: &'static str,
    /// The dialects that it reads.
    pub dialects: Registry,
}

impl Default for RunTool {
    fn default() -> Self {
        Self { name: "opt-run", dialects: tenure_dialects::registry() }
    }
}

/// Runs `opt-run` with these arguments, the first of which is its name.
pub fn main(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    RunTool::default().main(arguments)
}

struct Program {
    source: Source,
    module: Module,
}

impl Program {
    /// Shows the fault or the leaks of a run of this program.
    fn complain(&self, outcome: &Outcome) {
        let leaks = outcome.leaks.iter().map(|leak| &leak.diagnostic);
        show(outcome.fault.iter().map(|fault| &fault.diagnostic).chain(leaks), &self.source);
    }
}

fn print(text: &str) -> Result<(), OutputError> {
    write_output(Path::new("-"), |out| out.write_all(text.as_bytes()))
}

impl RunTool {
    /// Runs the tool with these arguments, the first of which is its name.
    pub fn main(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let verdict = match Flags::parse(self.name, arguments.into_iter().map(Into::into)) {
            Ok(flags) => self.run(flags).unwrap_or_else(|error| {
                tell(&format!("{}: error: {error}\n", self.name));
                Verdict::Unknown
            }),
            Err(error) => {
                let _ = error.print();
                if error.use_stderr() { Verdict::Unknown } else { Verdict::Good }
            }
        };
        ExitCode::from(verdict as u8)
    }

    fn load(&self, path: &Path) -> Result<Program, RunError> {
        let source = read_source(path)?;
        match Loader::new(&self.dialects, &ParseOptions::default()).load(&source) {
            Ok(module) => Ok(Program { source, module }),
            Err(errors) => {
                show(&errors, &source);
                Err(RunError::Invalid(path.display().to_string()))
            }
        }
    }

    fn run(&mut self, mut flags: Flags) -> Result<Verdict, RunError> {
        load_dialects(&flags.dialect_files, &mut self.dialects)?;
        let program = self.load(&flags.input)?;
        let changed = flags.changed.as_deref().map(|path| self.load(path)).transpose()?;
        if flags.options.shapes.is_empty() {
            flags.options.shapes = flags::shapes_in(&program.source).map_err(RunError::Shapes)?;
        }
        let outcome = exec::run(&program.module, &flags.options);
        let Some(changed) = changed else {
            print(&report::describe(&outcome, flags.shown))?;
            program.complain(&outcome);
            let leaks = if outcome.leaks.is_empty() { Verdict::Good } else { Verdict::Bad };
            return Ok(outcome.fault.as_deref().map_or(leaks, Verdict::from));
        };
        flags.options.result_shapes = outcome.result_shapes();
        let after = exec::run(&changed.module, &flags.options);
        let (verdict, summary) = match exec::compare(&outcome, &after) {
            Ok(()) => (Verdict::Good, report::agreement(&outcome, &after)),
            Err(Difference::BadOriginal(_)) => {
                program.complain(&outcome);
                (Verdict::Unknown, "unknown: the original doesn't run to its end".into())
            }
            Err(Difference::NewFault(fault)) => {
                changed.complain(&after);
                let word = if fault.kind.is_inconclusive() { "unknown" } else { "different" };
                (Verdict::from(&*fault), format!("{word}: only the changed program stops ({})", fault.kind))
            }
            Err(Difference::LostAssertion(_)) => {
                program.complain(&outcome);
                (Verdict::Bad, "different: only the original fails an assertion".into())
            }
            Err(difference) => {
                changed.complain(&after);
                (Verdict::Bad, format!("different: {difference}"))
            }
        };
        print(&(summary + "\n"))?;
        Ok(verdict)
    }
}
