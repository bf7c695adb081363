//! What the tools' command lines have in common.

use std::ffi::OsString;

use clap::Arg;

/// `--name=VALUE`.
pub(crate) fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

/// Makes `-flag` mean `--flag`, and `--o` mean `-o`, as LLVM's tools and MiniMalloc do.
pub(crate) fn with_usual_dashes(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Vec<OsString> {
    let mut ended = false;
    let respell = |argument: OsString| {
        ended |= argument == "--";
        let Some(rest) = argument.to_str().and_then(|text| text.strip_prefix('-')).filter(|_| !ended) else {
            return argument;
        };
        let rest = rest.strip_prefix('-').unwrap_or(rest);
        let is_short = rest.split('=').next().is_none_or(|name| name.len() <= 1);
        format!("{}{rest}", if is_short { "-" } else { "--" }).into()
    };
    arguments.into_iter().map(Into::into).map(respell).collect()
}
