//! `check-passes`, the command for long runs.

use std::ffi::OsString;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tenure_core::exec::{Home, Options};
use tenure_core::pass::PipelineError;

use super::campaign::with_sizes;
use super::{Campaign, Checker, Failure, Profile, Program};

#[derive(Debug, thiserror::Error)]
enum CommandError {
    #[error(transparent)]
    Passes(#[from] PipelineError),
    #[error("can't write {0:?}: {1}")]
    Write(PathBuf, std::io::Error),
}

fn parse_seeds(text: &str) -> Result<Range<u64>, &'static str> {
    let range = text.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    range.filter(|range| !range.is_empty()).ok_or("expected A..B, with A below B")
}

fn command() -> Command {
    let option = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    Command::new("check-passes").about("Holds the passes to generated programs").args([
        option("programs", "NAME", "The profile of the programs")
            .default_value(Profile::MIXED.name)
            .value_parser(Profile::ALL.map(|profile| profile.name)),
        option("seeds", "A..B", "The programs to check, from A up to but not including B")
            .default_value("0..1000")
            .value_parser(parse_seeds),
        option("passes", "PASS,...", "Check only these passes: each alone, all in this order, and in random orders")
            .value_delimiter(','),
        option("failures", "N", "Stop after this many failures")
            .default_value("1")
            .value_parser(value_parser!(u32).range(1..)),
        option("save", "FOLDER", "Write each failure to SEED.mlir there, and print one line for it")
            .value_parser(value_parser!(PathBuf)),
        Arg::new("quick")
            .long("quick")
            .action(ArgAction::SetTrue)
            .help("Check short programs, with the first pipeline and a random one"),
        Arg::new("print").long("print").action(ArgAction::SetTrue).help("Print the programs, and check nothing"),
    ])
}

/// The flags with which `opt-run` makes the same run.
fn flags(options: &Options) -> String {
    let mut flags = format!("--seed {} --integer-bound {}", options.seed, options.integer_bound);
    for (position, value) in &options.scalars {
        flags += &format!(" --arg {position}={value}");
    }
    for shared in &options.shared {
        let home = match shared.home {
            Home::Argument(position) => position.to_string(),
            Home::Global(name) => format!("@{name}"),
        };
        flags += &format!(" --alias {}={home}+{}", shared.argument, shared.offset);
    }
    options.devices.iter().for_each(|device| flags += &format!(" --device {device}"));
    flags
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inputs.iter().try_for_each(|options| writeln!(f, "// opt-run {}", flags(options)))?;
        if let Some(options) = self.inputs.first().filter(|options| !options.shapes.is_empty()) {
            let spell = |shape: &Vec<i64>| match &shape[..] {
                [] => "-".to_owned(),
                sizes => sizes.iter().map(i64::to_string).collect::<Vec<_>>().join("x"),
            };
            writeln!(f, "// SHAPES: {}", options.shapes.iter().map(spell).collect::<Vec<_>>().join(" "))?;
        }
        f.write_str(&self.text)
    }
}

/// A file of IR, whose comments say how it fails.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problem.to_string().lines().try_for_each(|line| writeln!(f, "// {line}"))?;
        write!(f, "// opt-tool --pass-pipeline='builtin.module({})'\n{}", self.passes.join(","), self.program)
    }
}

fn save(folder: &Path, seed: u64, failure: &Failure) -> Result<(), CommandError> {
    let path = folder.join(format!("{seed}.mlir"));
    let written = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, failure.to_string()));
    println!("{}: {}: {}", path.display(), failure.passes.join(","), failure.problem);
    written.map_err(|error| CommandError::Write(path, error))
}

/// Says whether every program passed.
fn run(matches: &ArgMatches) -> Result<bool, CommandError> {
    let seeds = matches.get_one::<Range<u64>>("seeds").expect("it has a default").clone();
    let name = matches.get_one::<String>("programs").expect("it has a default");
    let profile = Profile::ALL.into_iter().find(|profile| profile.name == name).expect("clap knows the names");
    let mut checker = Checker::default();
    let mut campaign = Campaign::of_everything(&checker, profile);
    campaign.is_sampled = matches.get_flag("quick");
    checker.is_thorough = !campaign.is_sampled;
    if matches.get_flag("print") {
        println!("{}", seeds.map(|seed| campaign.program(seed).to_string()).collect::<Vec<_>>().join("// -----\n"));
        return Ok(true);
    }
    campaign.most_failures = *matches.get_one::<u32>("failures").expect("it has a default") as usize;
    if let Some(passes) = matches.get_many::<String>("passes") {
        let passes: Vec<_> = passes.cloned().collect();
        checker.pipeline(&with_sizes(&passes, 0))?;
        campaign.pipelines = passes.iter().map(|pass| vec![pass.clone()]).collect();
        campaign.shuffled = if passes.len() > 1 { passes.clone() } else { Vec::new() };
        campaign.pipelines.extend((passes.len() > 1).then_some(passes));
    }
    let summary = campaign.run(&checker, seeds);
    // Shrinking repeats a panic many times, and its place has been shown.
    std::panic::set_hook(Box::new(|_| {}));
    for (seed, failure) in &summary.failures {
        let failure = checker.shrink(failure.clone());
        match matches.get_one::<PathBuf>("save") {
            Some(folder) => save(folder, *seed, &failure)?,
            None => println!("// Seed {seed} fails.\n{failure}"),
        }
    }
    for (passes, (ran, changed)) in campaign.pipelines.iter().zip(&summary.changed).filter(|(_, (ran, _))| *ran > 0) {
        println!("{:5.1}% changed by {}", 100.0 * *changed as f64 / *ran as f64, passes.join(","));
    }
    println!("{} programs, {} failed", summary.programs, summary.failures.len());
    Ok(summary.failures.is_empty())
}

/// Runs `check-passes` with these arguments, the first of which is its name. The status is 1 if a program fails.
pub fn main(arguments: Vec<OsString>) -> ExitCode {
    match run(&command().get_matches_from(arguments)) {
        Ok(has_passed) => ExitCode::from(u8::from(!has_passed)),
        Err(error) => {
            eprintln!("check-passes: error: {error}");
            ExitCode::from(2)
        }
    }
}
