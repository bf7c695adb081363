//! The command line of `opt-tool`, which follows `mlir-opt`'s.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tenure_core::ir::MlirVersion;
use tenure_core::pass::{Dump, PassManager, PassRegistry, Pipeline};
use tenure_core::text::{ParseOptions, PrintOptions};

use super::{OptError, OptTool};

const SPLIT_MARKER: &str = "// -----";

/// What the command line asks for.
pub(super) struct Flags {
    pub input: PathBuf,
    pub output: PathBuf,
    pub memory_report: Option<PathBuf>,
    /// The line at which the input is cut into files of their own, if it is.
    pub split_marker: Option<String>,
    pub verify_diagnostics: bool,
    pub verify_roundtrip: bool,
    pub show_dialects: bool,
    pub list_passes: bool,
    pub disable_threading: bool,
    /// The release to print for, if not the input's.
    pub version: Option<MlirVersion>,
    pub parse: ParseOptions,
    pub print: PrintOptions,
    pub manager: PassManager,
    pub pipeline: Pipeline,
}

/// A flag that may also be given a value, as in `--verify-each=false`.
fn switch(name: &'static str, help: &'static str) -> Arg {
    let arg = Arg::new(name).long(name).help(help).num_args(0..=1).require_equals(true).default_missing_value("true");
    arg.value_name("BOOL").value_parser(clap::builder::BoolishValueParser::new()).hide_possible_values(true)
}

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

pub(super) fn command(name: &'static str, passes: &PassRegistry) -> Command {
    let pass_list = |name, help| option(name, "PASSES", help).value_delimiter(',').action(ArgAction::Append);
    let limit = |name, help| option(name, "N", help).value_parser(value_parser!(u64));
    let pass_flags = passes.passes().iter().map(|pass| {
        let options = pass.options.iter().map(|each| format!("\n  {}={}: {}", each.name, each.default, each.help));
        let flag = Arg::new(pass.name).long(pass.name).help(pass.summary.to_owned() + &options.collect::<String>());
        flag.value_name("OPTIONS")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("")
            .action(ArgAction::Append)
    });
    Command::new(name)
        .version(env!("CARGO_PKG_VERSION"))
        .about("Reads MLIR, runs passes that make it need less memory, and prints it")
        .args_override_self(true)
        .args([
            Arg::new("input")
                .help("The file to read; - is standard input")
                .default_value("-")
                .value_parser(value_parser!(PathBuf)),
            option("output", "FILE", "Where to write; - is standard output")
                .short('o')
                .default_value("-")
                .value_parser(value_parser!(PathBuf)),
            option("pass-pipeline", "PIPELINE", "The passes to run, as in 'builtin.module(func.func(a, b{x=1}))'")
                .short('p'),
            option("split-input-file", "MARKER", "Treat the parts between '// -----' lines as files of their own")
                .num_args(0..=1)
                .require_equals(true)
                .default_missing_value(SPLIT_MARKER),
            crate::input::load_dialect_flag(),
            option("memory-report", "FILE", "Write where memory goes, as .json, .html or text; - is standard error")
                .value_parser(value_parser!(PathBuf)),
            switch("verify-diagnostics", "Check the diagnostics against the 'expected-error {{...}}' comments"),
            switch("verify-each", "Verify the IR after each pass (on by default)"),
            switch("verify-roundtrip", "Check that the input, once printed, reads back the same"),
            switch(
                "allow-unregistered-dialect",
                "Accepted as by mlir-opt; unknown dialects always pass through in generic form",
            ),
            switch("no-implicit-module", "Don't wrap the file's one op in a module"),
            option("mlir-version", "RELEASE", "Print for this release of MLIR rather than the input's")
                .value_parser(["22", "24"]),
            switch("mlir-print-op-generic", "Print every op in generic form"),
            switch("mlir-print-debuginfo", "Print locations"),
            switch("mlir-print-local-scope", "Print no aliases"),
            limit("mlir-elide-elementsattrs-if-larger", "Leave out constants with more than N elements"),
            limit("mlir-elide-resource-strings-if-larger", "Leave out resources of more than N characters"),
            pass_list("mlir-print-ir-before", "Print the IR to standard error before these passes"),
            pass_list("mlir-print-ir-after", "Print the IR to standard error after these passes"),
            switch("mlir-print-ir-before-all", "Print the IR to standard error before each pass"),
            switch("mlir-print-ir-after-all", "Print the IR to standard error after each pass"),
            switch("mlir-timing", "Print the time of each step to standard error"),
            switch("mlir-pass-statistics", "Print what each pass did to standard error"),
            switch("mlir-disable-threading", "Use one thread; the output is the same"),
            switch("show-dialects", "List the dialects and exit"),
            switch("list-passes", "List the passes and exit"),
        ])
        .next_help_heading("Passes, run in the order given; options go as in --pass=\"a=1 b=2\"")
        .args(pass_flags)
}

/// Makes `-flag` mean `--flag`, and `--o` mean `-o`, as LLVM's tools do.
pub(super) fn with_usual_dashes(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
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
    arguments.into_iter().map(respell).collect()
}

impl Flags {
    pub fn new(matches: &ArgMatches, OptTool { dialects, passes, .. }: &OptTool) -> Result<Self, OptError> {
        let is_on = |name| matches.get_one(name) == Some(&true);
        let path = |name| matches.get_one::<PathBuf>(name).expect("it has a default").clone();
        let dump = |some: &str, all| -> Result<_, OptError> {
            let names: Vec<String> = matches.get_many(some).into_iter().flatten().cloned().collect();
            names.iter().try_for_each(|name| passes.find(name).map(drop))?;
            Ok(if is_on(all) { Dump::Always } else { Dump::Passes(names) })
        };
        let print = PrintOptions {
            generic: is_on("mlir-print-op-generic"),
            debug_info: is_on("mlir-print-debuginfo"),
            local_scope: is_on("mlir-print-local-scope"),
            elide_elements_above: matches.get_one("mlir-elide-elementsattrs-if-larger").copied(),
            elide_resources_above: matches.get_one("mlir-elide-resource-strings-if-larger").copied(),
        };
        let memory_report = matches.get_one::<PathBuf>("memory-report").cloned();
        let resolved = |path: &PathBuf| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        if let Some(report) = memory_report.as_ref().filter(|report| report.as_os_str() != "-").and_then(resolved)
            && (report.is_file() || !report.exists())
            && ["input", "output"].into_iter().any(|name| resolved(&path(name)).as_ref() == Some(&report))
        {
            return Err(OptError::ReportReplacesIr);
        }
        Ok(Self {
            memory_report,
            input: path("input"),
            output: path("output"),
            split_marker: matches.get_one::<String>("split-input-file").filter(|marker| !marker.is_empty()).cloned(),
            verify_diagnostics: is_on("verify-diagnostics"),
            verify_roundtrip: is_on("verify-roundtrip"),
            show_dialects: is_on("show-dialects"),
            list_passes: is_on("list-passes"),
            disable_threading: is_on("mlir-disable-threading"),
            version: matches
                .get_one::<String>("mlir-version")
                .map(|release| if release == "24" { MlirVersion::V24 } else { MlirVersion::V22 }),
            parse: ParseOptions { no_implicit_module: is_on("no-implicit-module") },
            manager: PassManager {
                builders: dialects.builders(),
                skip_verification: matches.get_one("verify-each") == Some(&false),
                statistics: is_on("mlir-pass-statistics"),
                timing: is_on("mlir-timing"),
                dump_before: dump("mlir-print-ir-before", "mlir-print-ir-before-all")?,
                dump_after: dump("mlir-print-ir-after", "mlir-print-ir-after-all")?,
                dump_options: print.clone(),
            },
            print,
            pipeline: pipeline(matches, passes)?,
        })
    }
}

fn pipeline(matches: &ArgMatches, passes: &PassRegistry) -> Result<Pipeline, OptError> {
    let mut given = Vec::new();
    for &pass in passes.passes() {
        if let (Some(positions), Some(options)) = (matches.indices_of(pass.name), matches.get_many::<String>(pass.name))
        {
            given.extend(positions.zip(options).map(|(position, options)| (position, pass, options)));
        }
    }
    given.sort_by_key(|&(position, ..)| position);
    if let Some(text) = matches.get_one::<String>("pass-pipeline") {
        return if given.is_empty() { Ok(Pipeline::parse(text, passes)?) } else { Err(OptError::TwoPipelines) };
    }
    let mut pipeline = Pipeline::default();
    for (_, pass, options) in given {
        pipeline.add(pass, options)?;
    }
    Ok(pipeline)
}
