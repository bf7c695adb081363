//! `plan-tool`: the offset solver on a CSV file of buffers.

mod table;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tenure_passes::ByteSize;
use tenure_passes::solver::{self, Buffer, Options, Plan, Progress, SolveError};

use self::table::{Table, TableError};
use crate::arguments::{option, with_usual_dashes};
use crate::input::{InputError, read_input};
use crate::output::{OutputError, tell, write_output};

/// The default budget with a capacity, where giving up means having no plan.
const STEPS_TO_FIT: u64 = 10_000_000_000;
/// The default budget for minimising.
const STEPS_TO_MINIMISE: u64 = 1_000_000_000;
/// From this many buffers on, a search seldom improves on a greedy plan soon, so minimising gets a tenth of that.
const MANY_BUFFERS: usize = 20_000;
/// The time before progress is first shown, and between updates.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
enum PlanError {
    #[error("error: {0}")]
    Read(#[from] InputError),
    #[error("{name}:{}: error: {}", error.line, error.fault)]
    Table { name: String, error: TableError },
    #[error("error: {0}{advice}", advice = advice(.0))]
    Solve(#[from] SolveError),
    #[error("error: {0}")]
    Write(#[from] OutputError),
}

impl PlanError {
    fn exit_code(&self) -> u8 {
        match self {
            Self::Solve(
                SolveError::PeakExceedsCapacity { .. }
                | SolveError::PinExceedsCapacity { .. }
                | SolveError::NoPlacementFits { .. },
            ) => 3,
            Self::Solve(SolveError::BudgetSpent { .. }) => 4,
            _ => 1,
        }
    }
}

fn advice(error: &SolveError) -> &'static str {
    if matches!(error, SolveError::BudgetSpent { .. }) { "; a larger --steps searches longer" } else { "" }
}

/// Runs `plan-tool`. The first of `args` is the program's name.
pub fn main(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let matches = match command().try_get_matches_from(with_usual_dashes(args)) {
        Ok(matches) => matches,
        Err(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    match run(&matches) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&format!("{error}\n"));
            ExitCode::from(error.exit_code())
        }
    }
}

fn command() -> Command {
    Command::new("plan-tool")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Gives buffers offsets in one arena, so that those live at the same time share no byte")
        .arg_required_else_help(true)
        .args([
            option(
                "input",
                "FILE",
                "CSV with id,lower,upper,size and optionally alignment and offset; - is standard input",
            )
            .short('i')
            .value_parser(value_parser!(PathBuf))
            .required_unless_present("file"),
            Arg::new("file")
                .value_name("FILE")
                .help("The same as --input")
                .value_parser(value_parser!(PathBuf))
                .conflicts_with("input"),
            option("output", "FILE", "Where to write the table with an offset column added; - is standard output")
                .short('o')
                .value_parser(value_parser!(PathBuf))
                .default_value("-"),
            option("capacity", "SIZE", "Find any plan that fits, such as in 4096 or 1MiB, instead of the smallest")
                .value_parser(value_parser!(ByteSize)),
            option("steps", "N", "The search's budget; a second is about 500000000 steps, and 0 is greedy only")
                .value_parser(value_parser!(u64)),
            Arg::new("quiet").long("quiet").short('q').action(ArgAction::SetTrue).help("Print no progress or summary"),
        ])
        .after_help(
            "A buffer is live from lower up to, but not at, upper. A filled offset cell pins it there.\n\
             Exit status: 0 planned, 1 bad file, 2 bad options, 3 impossible, 4 not found in the budget.",
        )
}

fn run(matches: &ArgMatches) -> Result<(), PlanError> {
    let path = |name| matches.get_one::<PathBuf>(name).expect("the option is required or has a default");
    let (name, bytes) = read_input(path(if matches.contains_id("file") { "file" } else { "input" }))?;
    let table = Table::parse(&bytes).map_err(|error| PlanError::Table { name, error })?;
    let capacity = matches.get_one("capacity").map(|&ByteSize(bytes)| bytes);
    let steps = matches.get_one("steps").copied().unwrap_or(match capacity {
        Some(_) => STEPS_TO_FIT,
        None if table.buffers.len() < MANY_BUFFERS => STEPS_TO_MINIMISE,
        None => STEPS_TO_MINIMISE / 10,
    });
    let (options, quiet) = (Options { capacity, steps, tolerance_permille: 0 }, matches.get_flag("quiet"));
    let plan = if quiet || !io::stderr().is_terminal() {
        solver::solve(&table.buffers, &options)?
    } else {
        solve_showing_progress(&table.buffers, &options)?
    };
    write_output(path("output"), |sink| table.write(&plan.offsets, sink))?;
    if !quiet {
        tell(&summary(&plan));
    }
    Ok(())
}

fn solve_showing_progress(buffers: &[Buffer], options: &Options) -> Result<Plan, SolveError> {
    const CLEAR_LINE: &str = "\r\x1b[K";
    let (mut last_update, mut shown) = (Instant::now(), false);
    let result = solver::solve_with_progress(buffers, options, &mut |Progress { steps, best_size, lower_bound }| {
        if last_update.elapsed() >= PROGRESS_INTERVAL {
            (last_update, shown) = (Instant::now(), true);
            let percent = 100.0 * steps as f64 / options.steps as f64;
            tell(&format!("{CLEAR_LINE}searching: {percent:.0}% of the budget, best {best_size}, bound {lower_bound}"));
        }
    });
    if shown {
        tell(CLEAR_LINE);
    }
    result
}

fn summary(&Plan { ref offsets, size, lower_bound, optimal, .. }: &Plan) -> String {
    let buffers = if offsets.len() == 1 { "buffer" } else { "buffers" };
    let verdict = match (size - lower_bound, optimal) {
        (0, _) => "the lower bound".to_owned(),
        (_, true) => format!("the least possible; the lower bound is {lower_bound}"),
        (excess, false) => {
            format!("{:.2}% above the lower bound of {lower_bound}", 100.0 * excess as f64 / lower_bound as f64)
        }
    };
    format!("{} {buffers} in {size} bytes, {verdict}\n", offsets.len())
}
