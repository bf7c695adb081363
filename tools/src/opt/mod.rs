//! `opt-tool`, as a library call, so that a tool with more dialects or passes takes a few lines:
//!
//! ```no_run
//! use tenure_tools::opt::OptTool;
//!
//! fn main() -> std::process::ExitCode {
//!     let mine = tenure_core::define::Dialect::new("mine");
//!     OptTool::named("my-opt").dialect(mine).main(std::env::args_os())
//! }
//! ```

mod driver;
mod expectations;
mod flags;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::ArgMatches;
use tenure_core::define::{Dialect, Registry};
use tenure_core::pass::{PassInfo, PassRegistry, PipelineError, disable_threads};

use self::driver::Driver;
use self::flags::Flags;
use crate::input::{InputError, dialect_files, load_dialects};
use crate::output::{OutputError, tell, write_output};

/// What went wrong, other than in the IR.
#[derive(Debug, thiserror::Error)]
enum OptError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Output(#[from] OutputError),
    #[error(transparent)]
    Pipeline(#[from] PipelineError),
    #[error("--pass-pipeline can't be used together with the flags of single passes")]
    TwoPipelines,
    #[error("--memory-report names the file that the IR is read from or written to")]
    ReportReplacesIr,
}

/// A tool that reads IR, runs passes and prints the result. By default it is `opt-tool`.
pub struct OptTool {
    /// Its name in messages and help.
    pub name: &'static str,
    /// The dialects that it reads.
    pub dialects: Registry,
    /// The passes that it offers.
    pub passes: PassRegistry,
}

impl Default for OptTool {
    fn default() -> Self {
        Self { name: "opt-tool", dialects: tenure_dialects::registry(), passes: tenure_passes::registry() }
    }
}

/// Runs `opt-tool` with these arguments, the first of which is its name.
pub fn main(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    OptTool::default().main(arguments)
}

impl OptTool {
    /// `opt-tool` under another name.
    pub fn named(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }

    /// Adds a dialect.
    #[must_use]
    pub fn dialect(self, dialect: Dialect) -> Self {
        Self { dialects: self.dialects.with(dialect), ..self }
    }

    /// Adds a pass.
    #[must_use]
    pub fn pass(self, pass: &'static PassInfo) -> Self {
        Self { passes: self.passes.with(pass), ..self }
    }

    /// Runs the tool with these arguments, the first of which is its name. It is meant to be all that a process
    /// does, and doesn't give back the memory of the IR.
    pub fn main(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
        let arguments = flags::with_usual_dashes(arguments.into_iter().map(Into::into));
        let succeeded = match flags::command(self.name, &self.passes).try_get_matches_from(arguments) {
            Ok(matches) => self.run(&matches).unwrap_or_else(|error| {
                tell(&format!("{}: error: {error}\n", self.name));
                false
            }),
            Err(error) => {
                let _ = error.print();
                !error.use_stderr()
            }
        };
        if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn run(&mut self, matches: &ArgMatches) -> Result<bool, OptError> {
        load_dialects(&dialect_files(matches), &mut self.dialects)?;
        let flags = Flags::new(matches, self)?;
        if flags.disable_threading {
            disable_threads();
        }
        if !flags.show_dialects && !flags.list_passes {
            return Driver::new(&flags, &self.dialects).run();
        }
        write_output(Path::new("-"), |out| {
            if flags.show_dialects {
                let mut names: Vec<_> = self.dialects.dialects().iter().map(|dialect| dialect.name()).collect();
                names.sort_unstable();
                writeln!(out, "Available Dialects: {}", names.join(","))?;
            }
            let passes = self.passes.passes().iter().filter(|_| flags.list_passes);
            passes.into_iter().try_for_each(|pass| writeln!(out, "  --{:32} {}", pass.name, pass.summary))
        })?;
        Ok(true)
    }
}
