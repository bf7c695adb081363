//! What a pass is, and how a tool finds it by name.

use std::str::FromStr;

use super::{PassContext, PipelineError};
use crate::define::closest;
use crate::ir::{Diagnostic, Rewriter};

/// The outcome of a pass. An error stops the pipeline.
pub type PassResult = Result<(), Box<Diagnostic>>;

/// A transformation. It is given valid IR and must leave valid IR. One instance may run on several threads at once.
pub trait Pass: Send + Sync {
    /// Runs on a module, unless the pass's scope is [`Scope::Functions`].
    fn run_on_module(&self, _module: &mut Rewriter<'_>, _context: &PassContext<'_>) -> PassResult {
        Ok(())
    }

    /// Runs on a function that has a body, unless the pass's scope is [`Scope::Modules`].
    fn run_on_function(&self, _function: &mut Rewriter<'_>, _context: &PassContext<'_>) -> PassResult {
        Ok(())
    }

    /// Whether the [usage](crate::memory::Usage) of a function must count its callees, which then run first.
    fn weighs_callees(&self) -> bool {
        false
    }

    /// A pass that changes nothing, to run on the same functions once the whole pipeline has, with their callees
    /// weighed. That is how a promise is held against the program that is written out.
    fn final_check(&self) -> Option<&dyn Pass> {
        None
    }
}

/// What a pass runs on. Given a module, it also runs on the modules nested in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Each function, side by side.
    Functions,
    /// Each module.
    Modules,
    /// Each module, and then each of its functions.
    Both,
}

/// One option of a pass.
#[derive(Clone, Copy, Debug)]
pub struct PassOption {
    /// Its name, as in `--pass="name=value"`.
    pub name: &'static str,
    /// Its value if none is given; empty if it then has none.
    pub default: &'static str,
    /// What it does.
    pub help: &'static str,
}

/// The description of a pass, from which tools make it.
#[derive(Debug)]
pub struct PassInfo {
    /// Its flag, without the dashes.
    pub name: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
    /// What it runs on.
    pub scope: Scope,
    /// Its options.
    pub options: &'static [PassOption],
    /// Makes an instance.
    pub create: fn(&PassOptions) -> Result<Box<dyn Pass>, PipelineError>,
}

/// The options given to one instance of a pass.
#[derive(Clone, Debug)]
pub struct PassOptions {
    info: &'static PassInfo,
    given: Vec<(String, String)>,
}

impl PassOptions {
    /// Checks that the pass has all the options that are `given`.
    pub fn new(info: &'static PassInfo, given: Vec<(String, String)>) -> Result<Self, PipelineError> {
        let known = || info.options.iter().map(|option| option.name);
        match given.iter().find(|(name, _)| known().all(|known| known != name)) {
            Some((name, _)) => Err(PipelineError::UnknownOption {
                pass: info.name,
                option: name.clone(),
                suggestion: closest(name, known()),
            }),
            None => Ok(Self { info, given }),
        }
    }

    /// The value of the option `name`, as given or by default.
    pub fn get<T: FromStr<Err: std::fmt::Display>>(&self, name: &str) -> Result<T, PipelineError> {
        let text = self.text(name).unwrap_or_default();
        // As in `mlir-opt`, a flag may be written as a digit, or with capitals.
        let as_flag = |error| match text {
            "0" | "False" | "FALSE" => "false".parse().or(Err(error)),
            "1" | "True" | "TRUE" => "true".parse().or(Err(error)),
            _ => Err(error),
        };
        text.parse().or_else(as_flag).map_err(|error: T::Err| self.bad_option(name, text, error.to_string()))
    }

    /// Like [`PassOptions::get`], for an option that has no default.
    pub fn optional<T: FromStr<Err: std::fmt::Display>>(&self, name: &str) -> Result<Option<T>, PipelineError> {
        self.text(name).map(|_| self.get(name)).transpose()
    }

    /// Refuses any value but `only` for the option `name`, which a pass has for the sake of `mlir-opt`'s pipelines.
    pub fn require(&self, name: &str, only: &str, why: &str) -> Result<(), PipelineError> {
        match self.text(name).filter(|&text| text != only) {
            Some(text) => Err(self.bad_option(name, text, why.to_owned())),
            None => Ok(()),
        }
    }

    fn bad_option(&self, name: &str, text: &str, problem: String) -> PipelineError {
        PipelineError::BadOption { pass: self.info.name, option: name.to_owned(), value: text.to_owned(), problem }
    }

    fn text(&self, name: &str) -> Option<&str> {
        let option = self.info.options.iter().find(|option| option.name == name).expect("the pass declares the option");
        let given = self.given.iter().rev().find(|(given, _)| given == name).map(|(_, value)| value.as_str());
        given.or(Some(option.default).filter(|default| !default.is_empty()))
    }
}

/// The passes that a tool offers.
#[derive(Clone, Debug, Default)]
pub struct PassRegistry {
    passes: Vec<&'static PassInfo>,
}

impl PassRegistry {
    /// Adds a pass.
    ///
    /// # Panics
    /// If one of that name is already there.
    #[must_use]
    pub fn with(mut self, info: &'static PassInfo) -> Self {
        assert!(
            self.passes.iter().all(|known| known.name != info.name),
            "the pass '{}' is registered twice",
            info.name
        );
        self.passes.push(info);
        self
    }

    /// All passes, in the order in which they were added.
    pub fn passes(&self) -> &[&'static PassInfo] {
        &self.passes
    }

    /// The pass called `name`.
    pub fn find(&self, name: &str) -> Result<&'static PassInfo, PipelineError> {
        self.passes.iter().copied().find(|info| info.name == name).ok_or_else(|| PipelineError::UnknownPass {
            name: name.to_owned(),
            suggestion: closest(name, self.passes.iter().map(|info| info.name)),
        })
    }
}
