//! The command line of `opt-tool`, which follows `mlir-opt`'s.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tenure_core::bytecode::{self, EncodeOptions};
use tenure_core::ir::MlirVersion;
use tenure_core::pass::{Dump, Notes, PassManager, PassRegistry, Pipeline, PipelineError};
use tenure_core::text::{ParseOptions, PrintOptions};
use tenure_passes::MaxShape;

use super::expectations::Strictness;
use super::{OptError, OptTool, advice, foreign_flags};
use crate::arguments::option;
use crate::input::load_dialect_flag;
use crate::output::is_open_stream;

const SPLIT_MARKER: &str = "// -----";

/// What the command line asks for.
pub(super) struct Flags {
    pub input: PathBuf,
    pub output: PathBuf,
    pub memory_report: Option<PathBuf>,
    pub memory_report_all: bool,
    pub c_header: Option<PathBuf>,
    pub max_shapes: Vec<MaxShape>,
    /// The line at which the input is cut into files of their own, if it is.
    pub split_marker: Option<String>,
    /// The line between the outputs of those files.
    pub output_marker: String,
    /// How to write bytecode, if the output is that.
    pub bytecode: Option<EncodeOptions>,
    /// How diagnostics are checked against the comments that expect them, if they are.
    pub verify_diagnostics: Option<Strictness>,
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
pub(super) fn switch(name: &'static str, help: &'static str) -> Arg {
    let arg = Arg::new(name).long(name).help(help).num_args(0..=1).require_equals(true).default_missing_value("true");
    arg.value_name("BOOL").value_parser(clap::builder::BoolishValueParser::new()).hide_possible_values(true)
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
            option(
                "output-split-marker",
                "MARKER",
                "The line between the outputs of those parts; by default the input's",
            )
            .allow_hyphen_values(true),
            switch("emit-bytecode", "Write MLIR's bytecode, not text; the input may be either"),
            option("emit-bytecode-version", "N", "The version of the bytecode, which must be the current one")
                .value_parser(value_parser!(u64))
                .requires("emit-bytecode"),
            option("emit-bytecode-producer", "NAME", "What the bytecode says that it was written by"),
            switch("elide-resource-data-from-bytecode", "Leave the data of resources out of the bytecode"),
            load_dialect_flag(),
            option(
                "max-shape",
                "[FUNCTION:]N:SHAPE",
                "Bound the dynamic sizes of argument N, as in 0:1x4096; may be repeated",
            )
            .value_parser(value_parser!(MaxShape))
            .action(ArgAction::Append),
            option("memory-report", "FILE", "Write where memory goes, as .json, .html or text; - is standard error")
                .value_parser(value_parser!(PathBuf)),
            switch("memory-report-all", "Put every figure and reason into a report that is text")
                .requires("memory-report"),
            switch(
                "memory-report-trials",
                "Optimise again on other terms, to tell what would lower the peak (on by default)",
            )
            .requires("memory-report"),
            option("c-header", "FILE", "Write the prototypes, shapes and arena sizes of the public functions, for C")
                .value_parser(value_parser!(PathBuf))
                .conflicts_with("split-input-file"),
            option(
                "verify-diagnostics",
                "WHICH",
                "Check the diagnostics against the 'expected-error {{...}}' comments",
            )
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("all")
            .value_parser(["all", "only-expected"]),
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
            option(
                "mlir-print-elementsattrs-with-hex-if-larger",
                "N",
                "Print constants with more than N elements in hexadecimal; -1 for none",
            )
            .value_parser(value_parser!(i64).range(-1..))
            .allow_negative_numbers(true),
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
        .args(foreign_flags::arguments())
        .arg(
            Arg::new("help-list")
                .long("help-list")
                .aliases(["help-hidden", "help-list-hidden"])
                .action(ArgAction::Help)
                .hide(true),
        )
        .next_help_heading("Passes, run in the order given; options go as in --pass=\"a=1 b=2\"")
        .args(pass_flags)
}

impl Flags {
    pub fn new(matches: &ArgMatches, OptTool { dialects, passes, .. }: &OptTool) -> Result<Self, OptError> {
        let is_on = |name| matches.get_one(name) == Some(&true);
        let path = |name| matches.get_one::<PathBuf>(name).expect("it has a default").clone();
        let with_advice =
            |error: PipelineError| OptError::Pipeline { advice: advice::on_pipeline(&error, passes), error };
        let dump = |some: &str, all| -> Result<_, OptError> {
            let names: Vec<String> = matches.get_many(some).into_iter().flatten().cloned().collect();
            names.iter().try_for_each(|name| passes.find(name).map(drop)).map_err(with_advice)?;
            Ok(if is_on(all) { Dump::Always } else { Dump::Passes(names) })
        };
        let print = PrintOptions {
            generic: is_on("mlir-print-op-generic"),
            debug_info: is_on("mlir-print-debuginfo"),
            local_scope: is_on("mlir-print-local-scope"),
            elide_elements_above: matches.get_one("mlir-elide-elementsattrs-if-larger").copied(),
            elide_resources_above: matches.get_one("mlir-elide-resource-strings-if-larger").copied(),
            hex_above: matches.get_one::<i64>("mlir-print-elementsattrs-with-hex-if-larger").map(|&most| most as u64),
        };
        if matches.get_one::<u64>("emit-bytecode-version").is_some_and(|&version| version != bytecode::VERSION) {
            let why = "only the current version is written; mlir-opt can turn that into an older one";
            return Err(OptError::Unsupported { flag: "emit-bytecode-version", why });
        }
        let split_marker = matches.get_one::<String>("split-input-file").filter(|marker| !marker.is_empty());
        let memory_report = matches.get_one::<PathBuf>("memory-report").cloned();
        if let Some(report) = &memory_report {
            check_extra_output(("memory-report", "- or report.html"), report, [&path("input"), &path("output")])?;
        }
        let c_header = matches.get_one::<PathBuf>("c-header").cloned();
        if let Some(header) = &c_header {
            check_extra_output(("c-header", "model.h"), header, [&path("input"), &path("output")])?;
            if memory_report.as_ref().is_some_and(|report| is_same_file(header, report)) {
                return Err(OptError::HeaderReplacesReport);
            }
        }
        if matches.contains_id("pass-pipeline") && passes.passes().iter().any(|pass| matches.contains_id(pass.name)) {
            return Err(OptError::TwoPipelines);
        }
        let mut pipeline = pipeline(matches, passes).map_err(with_advice)?;
        if memory_report.is_some() {
            let skips_trials = matches.get_one("memory-report-trials") == Some(&false);
            pipeline.keep_notes(if skips_trials { Notes::Findings } else { Notes::Trials });
        }
        Ok(Self {
            memory_report,
            memory_report_all: is_on("memory-report-all"),
            c_header,
            max_shapes: matches.get_many("max-shape").into_iter().flatten().cloned().collect(),
            input: path("input"),
            output: path("output"),
            split_marker: split_marker.cloned(),
            output_marker: matches.get_one("output-split-marker").or(split_marker).cloned().unwrap_or_default(),
            bytecode: is_on("emit-bytecode").then(|| EncodeOptions {
                producer: matches.get_one("emit-bytecode-producer").cloned(),
                elide_resources: is_on("elide-resource-data-from-bytecode"),
            }),
            verify_diagnostics: matches
                .get_one::<String>("verify-diagnostics")
                .map(|which| if which == "all" { Strictness::All } else { Strictness::OnlyExpected }),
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
            pipeline,
        })
    }
}

/// `--memory-report model.mlir`, typed as if the flag took no value, must not replace the model.
fn check_extra_output(
    (flag, example): (&'static str, &'static str),
    path: &Path,
    ir_files: [&Path; 2],
) -> Result<(), OptError> {
    if ir_files.into_iter().any(|file| is_same_file(path, file)) {
        return Err(OptError::ReplacesIr(flag));
    }
    if path.extension().is_some_and(|extension| extension == "mlir" || extension == "dialect") {
        return Err(OptError::NamedLikeInput { flag, path: path.to_owned(), example });
    }
    Ok(())
}

/// Whether writing to `path` would replace `other`.
fn is_same_file(path: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let is_stream = is_open_stream(path) || (path.exists() && !path.is_file());
    !is_stream && resolved(other).is_some_and(|other| Some(other) == resolved(path))
}

fn pipeline(matches: &ArgMatches, passes: &PassRegistry) -> Result<Pipeline, PipelineError> {
    if let Some(text) = matches.get_one::<String>("pass-pipeline") {
        return Pipeline::parse(text, passes);
    }
    let mut given = Vec::new();
    for &pass in passes.passes() {
        if let (Some(positions), Some(options)) = (matches.indices_of(pass.name), matches.get_many::<String>(pass.name))
        {
            given.extend(positions.zip(options).map(|(position, options)| (position, pass, options)));
        }
    }
    given.sort_by_key(|&(position, ..)| position);
    let mut pipeline = Pipeline::default();
    for (_, pass, options) in given {
        pipeline.add(pass, options)?;
    }
    Ok(pipeline)
}
