//! Says what a command line probably meant, above all one that was written for `mlir-opt`.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};
use tenure_core::define::closest;
use tenure_core::pass::{PassRegistry, PipelineError};

/// Flags of `mlir-opt` that only change how IR, diagnostics or reports are shown. A script that has one still works
/// without it, so it gets a warning.
pub(super) const IGNORED_FLAGS: [&str; 16] = [
    "dump-pass-pipeline",
    "mlir-diagnostic-verbosity-level",
    "mlir-disable-diagnostic-notes",
    "mlir-pass-statistics-display",
    "mlir-pretty-debuginfo",
    "mlir-print-assume-verified",
    "mlir-print-elementsattrs-with-hex-if-larger",
    "mlir-print-ir-after-change",
    "mlir-print-ir-after-failure",
    "mlir-print-ir-module-scope",
    "mlir-print-op-on-diagnostic",
    "mlir-print-stacktrace-on-diagnostic",
    "mlir-print-unique-ssa-ids",
    "mlir-print-value-users",
    "mlir-timing-display",
    "mlir-use-nameloc-as-prefix",
];

/// A message to take the place of `error`, if that is about an unknown argument. `clap`'s own suggests a flag however
/// little alike it is, such as `--share-buffers` for `--one-shot-bufferize`.
pub(super) fn on_unknown_argument(error: &clap::Error, command: &Command, passes: &PassRegistry) -> Option<String> {
    let (ErrorKind::UnknownArgument, Some(ContextValue::String(argument))) =
        (error.kind(), error.get(ContextKind::InvalidArg))
    else {
        return None;
    };
    let name = argument.trim_start_matches('-').split('=').next()?;
    if let Some(pass) = passes.passes().iter().find(|pass| pass.options.iter().any(|option| option.name == name)) {
        return Some(format!("'{name}' is an option of a pass; write it as in --{}={name}=VALUE", pass.name));
    }
    if !argument.starts_with('-') {
        return Some(format!("'{argument}' would be a second input; to name the output, put -o before it"));
    }
    let flags = || command.get_arguments().filter(|flag| !flag.is_hide_set()).filter_map(Arg::get_long);
    let advice = match closest(name, flags()) {
        Some(meant) => format!("did you mean '--{meant}'?"),
        None if name.starts_with("emit-bytecode") => {
            "the output is text, which `mlir-opt --emit-bytecode` reads".into()
        }
        None => "--help lists them. For a pass that only mlir-opt has, run mlir-opt before or after this tool".into(),
    };
    Some(format!("there is no flag or pass '{argument}'; {advice}"))
}

/// What to add to the message of `error`, if anything.
pub(super) fn on_pipeline(error: &PipelineError, passes: &PassRegistry) -> Option<String> {
    match error {
        PipelineError::UnknownOption { pass, suggestion: None, .. } => {
            let names: Vec<_> = passes.find(pass).ok()?.options.iter().map(|option| option.name).collect();
            Some(if names.is_empty() { "it has none".into() } else { format!("it has {}", names.join(", ")) })
        }
        PipelineError::BadOption { value, .. } if value.contains(',') && value.contains('=') => {
            Some("put spaces between options, not commas".into())
        }
        _ => None,
    }
}
