//! A sequence of passes, with nested sequences for the ops inside.

use std::sync::atomic::AtomicU64;

use pest::Parser as _;
use pest::iterators::{Pair, Pairs};

use self::grammar::{Grammar, Rule};
use super::context::Counters;
use super::{Notes, Pass, PassInfo, PassOptions, PassRegistry};
use crate::ir::with_stack;
use crate::text::MAX_NESTING;

#[allow(missing_docs)]
mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "pass/pipeline.pest"]
    pub struct Grammar;
}

/// A pipeline could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum PipelineError {
    #[error("malformed {what}:\n{explanation}")]
    Malformed { what: &'static str, explanation: String },
    #[error("there is no pass '{name}'{}", did_you_mean(*suggestion))]
    UnknownPass { name: String, suggestion: Option<&'static str> },
    #[error("the pass '{pass}' has no option '{option}'{}", did_you_mean(*suggestion))]
    UnknownOption { pass: &'static str, option: String, suggestion: Option<&'static str> },
    #[error("'{value}' is no value for the option '{option}' of the pass '{pass}': {problem}")]
    BadOption { pass: &'static str, option: String, value: String, problem: String },
}

fn did_you_mean(suggestion: Option<&str>) -> String {
    suggestion.map(|name| format!("; did you mean '{name}'?")).unwrap_or_default()
}

/// One pass in a pipeline, with what it has done so far.
pub(super) struct Instance {
    pub info: &'static PassInfo,
    pub pass: Box<dyn Pass>,
    pub counters: Counters,
    pub nanoseconds: AtomicU64,
}

pub(super) enum Step {
    Pass(Instance),
    Nested(Pipeline),
}

/// Whether some pass among `steps`, at any depth, passes `test`.
pub(super) fn any_pass(steps: &[Step], test: &dyn Fn(&Instance) -> bool) -> bool {
    steps.iter().any(|step| match step {
        Step::Pass(instance) => test(instance),
        Step::Nested(nested) => with_stack(|| any_pass(&nested.steps, test)),
    })
}

/// The passes to run on one kind of op, in order.
#[derive(Default)]
pub struct Pipeline {
    /// The name of the ops that it runs on; `None` for any.
    pub(super) anchor: Option<String>,
    pub(super) steps: Vec<Step>,
    pub(super) notes: Notes,
}

impl Pipeline {
    /// An empty pipeline for ops named `anchor`, or for any op if that is `any`.
    pub fn on(anchor: &str) -> Self {
        Self { anchor: Some(anchor.to_owned()).filter(|name| name != "any"), ..Self::default() }
    }

    /// Asks its passes, at any depth, for [notes](super::Outcome::take_notes).
    pub fn keep_notes(&mut self, notes: Notes) {
        self.notes = notes;
    }

    /// Reads a pipeline such as `builtin.module(func.func(first{a=1}, second))`.
    pub fn parse(text: &str, registry: &PassRegistry) -> Result<Self, PipelineError> {
        let what = "pass pipeline, which must look like 'builtin.module(pass, ...)'";
        if text.matches('(').count() > MAX_NESTING {
            return Err(PipelineError::Malformed {
                what,
                explanation: format!("it has over {MAX_NESTING} nested pipelines"),
            });
        }
        Self::from_pair(parse(Rule::pipeline, text, what)?.next().expect("a pipeline has an anchor"), registry)
    }

    fn from_pair(nested: Pair<'_, Rule>, registry: &PassRegistry) -> Result<Self, PipelineError> {
        let mut parts = nested.into_inner();
        let mut pipeline = Self::on(parts.next().expect("a pipeline has a name").as_str());
        for step in parts {
            if step.as_rule() == Rule::nested {
                pipeline.nest(Self::from_pair(step, registry)?);
            } else {
                let mut parts = step.into_inner();
                let info = registry.find(parts.next().expect("a pass has a name").as_str())?;
                pipeline.add_parsed(info, parts)?;
            }
        }
        Ok(pipeline)
    }

    /// Adds a pass, with options written as `a=1 b=2`.
    pub fn add(&mut self, info: &'static PassInfo, options: &str) -> Result<&mut Self, PipelineError> {
        self.add_parsed(info, parse(Rule::pass_options, options, "pass options, which must look like 'a=1 b=2'")?)
    }

    fn add_parsed(&mut self, info: &'static PassInfo, options: Pairs<'_, Rule>) -> Result<&mut Self, PipelineError> {
        let given = options.filter(|pair| pair.as_rule() == Rule::option).map(|option| {
            let mut parts = option.into_inner().map(|part| part.as_str().to_owned());
            (parts.next().expect("an option has a name"), parts.next().unwrap_or_else(|| "true".to_owned()))
        });
        let pass = (info.create)(&PassOptions::new(info, given.collect())?)?;
        self.steps.push(Step::Pass(Instance {
            info,
            pass,
            counters: Counters::default(),
            nanoseconds: AtomicU64::new(0),
        }));
        Ok(self)
    }

    /// Adds a pipeline that runs on the functions or modules directly inside.
    pub fn nest(&mut self, nested: Pipeline) -> &mut Self {
        self.steps.push(Step::Nested(nested));
        self
    }
}

fn parse<'t>(rule: Rule, text: &'t str, what: &'static str) -> Result<Pairs<'t, Rule>, PipelineError> {
    Grammar::parse(rule, text).map_err(|error| PipelineError::Malformed { what, explanation: error.to_string() })
}
