//! Runs lit files: tests whose `RUN:` lines say which commands have to succeed.
//!
//! It needs no shell, no Python and no LLVM. A command is a [`Suite::tool`] or one of `FileCheck`, `not`, `diff`,
//! `cat`, `cp`, `rm`, `echo` and `count`; `PATH` is never searched. This is a whole test target with `harness = false`:
//!
//! ```no_run
//! use tenure_tests::lit::Suite;
//!
//! fn main() -> std::process::ExitCode {
//!     Suite::new("tests/lit").tool("my-opt", ["target/debug/my-opt"]).main()
//! }
//! ```
//!
//! Cargo gives a test the path of a binary of its own package as `env!("CARGO_BIN_EXE_my-opt")`.

mod builtins;
mod execute;
mod script;
mod shell;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use libtest_mimic::{Arguments, Trial};

const EXTENSIONS: [&str; 2] = ["mlir", "test"];
/// Folders of this name hold the data of tests, not tests.
const INPUTS_FOLDER: &str = "Inputs";
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(120);

/// Why a lit file did not pass.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file could not be read, or its scratch folder not made.
    #[error("{}: {source}", path.display())]
    Io {
        /// The lit file.
        path: PathBuf,
        /// What the system reported.
        source: io::Error,
    },
    /// The file is not a test that this runner understands.
    #[error("{}:{line}: error: {message}", path.display())]
    Invalid {
        /// The lit file.
        path: PathBuf,
        /// The line at fault.
        line: usize,
        /// What is wrong with it.
        message: String,
    },
    /// A `RUN:` line failed.
    #[error("{}:{line}: error: this RUN line failed\n{transcript}", path.display())]
    Failed {
        /// The lit file.
        path: PathBuf,
        /// Where the command starts.
        line: usize,
        /// The commands of the failed pipeline, with what they printed.
        transcript: String,
    },
}

/// A folder of lit files, and the tools that they may call.
#[derive(Clone, Debug)]
pub struct Suite {
    root: PathBuf,
    tools: BTreeMap<String, Vec<OsString>>,
    substitutions: Vec<(String, String)>,
    timeout: Duration,
}

impl Suite {
    /// The `.mlir` and `.test` files under `root`, except those in folders named `Inputs`.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), tools: BTreeMap::new(), substitutions: Vec::new(), timeout: DEFAULT_TIMEOUT }
    }

    /// Makes the command `name` run `command`: the path of a program, and any arguments to put first.
    pub fn tool(mut self, name: &str, command: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.tools.insert(name.to_owned(), command.into_iter().map(Into::into).collect());
        self
    }

    /// Replaces `%name` in `RUN:` lines. The value stays within its word, whatever characters it has.
    pub fn substitution(mut self, name: &str, value: impl Into<String>) -> Self {
        self.substitutions.push((name.to_owned(), value.into()));
        self
    }

    /// Sets how long a tool may run before it is killed and its test fails. The default is two minutes.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    /// Runs each file as one test, with the command line and the output of `cargo test`.
    pub fn main(self) -> ExitCode {
        let mut files = Vec::new();
        let listed = collect_files(&self.root, &mut files);
        if listed.is_err() || files.is_empty() {
            let reason = listed.map_or_else(|error| error.to_string(), |()| "it has no lit files".to_owned());
            eprintln!("error: cannot test {}: {reason}", self.root.display());
            return ExitCode::FAILURE;
        }
        files.sort();
        let suite = Arc::new(self);
        let trials = files.into_iter().map(|path| {
            let name = path.strip_prefix(&suite.root).unwrap_or(&path).display().to_string();
            let suite = suite.clone();
            Trial::test(name, move || Ok(suite.run_file(&path)?))
        });
        libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
    }

    /// Runs one file, in a scratch folder of its own.
    pub fn run_file(&self, path: &Path) -> Result<(), Error> {
        let io_error = |source| Error::Io { path: path.to_owned(), source };
        let text = fs::read(path).map_err(io_error)?;
        let scratch = tempfile::tempdir().map_err(io_error)?;
        let substitutions = self.substitutions_for(&std::path::absolute(path).map_err(io_error)?, scratch.path());
        let invalid = |line, message| Error::Invalid { path: path.to_owned(), line, message };
        let run_lines = script::run_lines(&String::from_utf8_lossy(&text)).map_err(|(line, why)| invalid(line, why))?;
        for script::RunLine { line, command } in run_lines {
            for pipeline in shell::parse(&command, &substitutions).map_err(|why| invalid(line, why))? {
                let failed = |transcript| Error::Failed { path: path.to_owned(), line, transcript };
                execute::pipeline(&pipeline, self, scratch.path()).map_err(failed)?;
            }
        }
        Ok(())
    }

    fn substitutions_for(&self, file: &Path, scratch: &Path) -> Vec<(String, String)> {
        let folder = file.parent().unwrap_or(file);
        let temporary = scratch.join(file.file_name().unwrap_or_default()).with_added_extension("tmp");
        let standard = [("s", file), ("S", folder), ("p", folder), ("t", &temporary)];
        let standard = standard.map(|(name, path)| (name.to_owned(), path.display().to_string()));
        self.substitutions.iter().cloned().chain(standard).collect()
    }
}

fn collect_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            if !path.ends_with(INPUTS_FOLDER) {
                collect_files(&path, files)?;
            }
        } else if path.extension().is_some_and(|extension| EXTENSIONS.iter().any(|known| extension == *known)) {
            files.push(path);
        }
    }
    Ok(())
}
