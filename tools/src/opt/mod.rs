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

mod advice;
mod driver;
mod expectations;
mod flags;
mod foreign_flags;
mod response_files;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use tenure_core::define::{Dialect, Registry};
use tenure_core::pass::{PassInfo, PassRegistry, PipelineError, disable_threads};

use self::driver::Driver;
use self::flags::Flags;
use crate::arguments::with_usual_dashes;
use crate::input::{InputError, dialect_files, load_dialects};
use crate::output::{OutputError, tell, write_output};

/// What went wrong, other than in the IR.
#[derive(Debug, thiserror::Error)]
enum OptError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Output(#[from] OutputError),
    #[error("{0}")]
    UnknownArgument(String),
    #[error("{error}{}", advice.as_ref().map_or_else(String::new, |advice| format!("; {advice}")))]
    Pipeline { error: PipelineError, advice: Option<String> },
    #[error("mlir-opt's --{flag} is not supported: {why}")]
    Unsupported { flag: &'static str, why: &'static str },
    #[error("cannot take arguments from '{name}': {problem}")]
    ResponseFile { name: String, problem: &'static str },
    #[error("--pass-pipeline can't be used together with the flags of single passes")]
    TwoPipelines,
    #[error("--{0} names the file that the IR is read from or written to")]
    ReplacesIr(&'static str),
    #[error("--{flag} would write to '{}', which is named like an input; try --{flag}={example}", path.display())]
    NamedLikeInput { flag: &'static str, path: PathBuf, example: &'static str },
    #[error("--c-header and --memory-report name the same file")]
    HeaderReplacesReport,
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
        let arguments = response_files::expand(arguments.into_iter().map(Into::into).collect());
        let result = arguments.and_then(|arguments| self.obey(arguments));
        let succeeded = result.unwrap_or_else(|error| {
            tell(&format!("{}: error: {error}\n", self.name));
            false
        });
        if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn obey(&mut self, arguments: Vec<OsString>) -> Result<bool, OptError> {
        let mut command = flags::command(self.name, &self.passes);
        match command.try_get_matches_from_mut(with_usual_dashes(arguments)) {
            Ok(matches) => self.run(&matches),
            Err(error) => match advice::on_unknown_argument(&error, &command, &self.passes) {
                Some(message) => Err(OptError::UnknownArgument(message)),
                None => {
                    let _ = error.print();
                    Ok(!error.use_stderr())
                }
            },
        }
    }

    fn run(&mut self, matches: &ArgMatches) -> Result<bool, OptError> {
        foreign_flags::answer(matches, self.name)?;
        load_dialects(&dialect_files(matches), &mut self.dialects)?;
        let flags = Flags::new(matches, self)?;
        if flags.disable_threading {
            disable_threads();
        }
        if !flags.show_dialects && !flags.list_passes {
            if flags.input == Path::new("-") && io::stdin().is_terminal() {
                tell(&format!("{}: reading standard input; --help shows how to name a file\n", self.name));
            }
            return Driver::new(&flags, &self.dialects).run();
        }
        write_output(Path::new("-"), |out| {
            if flags.show_dialects {
                let mut names: Vec<_> = self.dialects.dialects().iter().map(|dialect| dialect.name()).collect();
                names.sort_unstable();
                writeln!(out, "Available Dialects: {}", names.join(","))?;
            }
            let mut passes = self.passes.passes().iter().filter(|_| flags.list_passes);
            passes.try_for_each(|pass| writeln!(out, "  --{:32} {}", pass.name, pass.summary))
        })?;
        Ok(true)
    }
}
