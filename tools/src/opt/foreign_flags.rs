//! The flags of `mlir-opt` that this tool doesn't carry out. Each is ignored or refused, by name.

use clap::{Arg, ArgMatches};

use super::OptError;
use crate::output::tell;

#[derive(Clone, Copy)]
enum Answer {
    /// It only changes how things are shown or how fast they go, so a script that has it still works.
    Ignored,
    /// Why it is an error.
    Refused(&'static str),
}

const NO_FILE: Answer = Answer::Refused("that file would not be written");
const NO_PLUGINS: Answer = Answer::Refused("--load-dialect reads a .dialect file, and a tool can be built with more");

/// A name that ends in `=` needs a value, which may be the next argument.
const FLAGS: &[(&str, Answer)] = &[
    ("color", Answer::Ignored),
    ("dump-pass-pipeline", Answer::Ignored),
    ("log-mlir-actions-filter=", Answer::Ignored),
    ("mlir-diagnostic-verbosity-level=", Answer::Ignored),
    ("mlir-disable-diagnostic-notes", Answer::Ignored),
    ("mlir-enable-debugger-hook", Answer::Ignored),
    ("mlir-output-format=", Answer::Ignored),
    ("mlir-pass-pipeline-crash-reproducer=", Answer::Ignored),
    ("mlir-pass-pipeline-local-reproducer", Answer::Ignored),
    ("mlir-pass-statistics-display=", Answer::Ignored),
    ("mlir-pretty-debuginfo", Answer::Ignored),
    ("mlir-print-assume-verified", Answer::Ignored),
    ("mlir-print-debug-counter", Answer::Ignored),
    ("mlir-print-ir-after-change", Answer::Ignored),
    ("mlir-print-ir-after-failure", Answer::Ignored),
    ("mlir-print-ir-module-scope", Answer::Ignored),
    ("mlir-print-op-on-diagnostic", Answer::Ignored),
    ("mlir-print-stacktrace-on-diagnostic", Answer::Ignored),
    ("mlir-print-unique-ssa-ids", Answer::Ignored),
    ("mlir-print-value-users", Answer::Ignored),
    ("mlir-timing-display=", Answer::Ignored),
    ("mlir-use-nameloc-as-prefix", Answer::Ignored),
    ("remark-format=", Answer::Ignored),
    ("remark-policy=", Answer::Ignored),
    ("remarks-filter=", Answer::Ignored),
    ("remarks-filter-analyse=", Answer::Ignored),
    ("remarks-filter-failed=", Answer::Ignored),
    ("remarks-filter-missed=", Answer::Ignored),
    ("remarks-filter-passed=", Answer::Ignored),
    ("threads=", Answer::Ignored),
    ("emit-bytecode-dialect-version=", Answer::Refused("bytecode is written with no versions of dialects")),
    ("irdl-file=", Answer::Refused("--load-dialect reads a .dialect file")),
    ("load-dialect-plugin=", NO_PLUGINS),
    ("load-pass-plugin=", NO_PLUGINS),
    ("log-actions-to=", NO_FILE),
    ("mlir-debug-counter=", Answer::Refused("passes can't skip some of their changes")),
    ("mlir-generate-reproducer=", NO_FILE),
    ("mlir-print-ir-tree-dir=", Answer::Refused("the IR around passes goes to standard error")),
    ("mlir-print-skip-regions", Answer::Refused("regions are always printed")),
    ("mlir-very-unsafe-disable-verifier-on-parsing", Answer::Refused("passes and the printer need valid IR")),
    ("profile-actions-to=", NO_FILE),
    ("remarks-output-file=", Answer::Refused("--memory-report says what the passes missed")),
    ("run-reproducer", Answer::Refused("give the reproducer's pipeline to --pass-pipeline")),
];

pub(super) fn arguments() -> impl Iterator<Item = Arg> {
    FLAGS.iter().map(|(name, _)| match name.strip_suffix('=') {
        Some(name) => Arg::new(name).long(name).allow_hyphen_values(true).hide(true),
        None => super::flags::switch(name, "").hide(true),
    })
}

/// Warns of each flag that is ignored, and fails on one that is refused. A switch that is turned off asks for nothing.
pub(super) fn answer(matches: &ArgMatches, tool: &str) -> Result<(), OptError> {
    for &(name, answer) in FLAGS {
        let flag = name.trim_end_matches('=');
        if if flag == name { matches.get_one(flag) == Some(&true) } else { matches.contains_id(flag) } {
            match answer {
                Answer::Ignored => tell(&format!("{tool}: warning: mlir-opt's --{flag} has no effect here\n")),
                Answer::Refused(why) => return Err(OptError::Unsupported { flag, why }),
            }
        }
    }
    Ok(())
}
