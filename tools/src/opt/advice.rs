//! Says what a command line probably meant, above all one that was written for `mlir-opt`.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command};
use tenure_core::define::closest;
use tenure_core::pass::{PassRegistry, PipelineError};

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
