//! The command line of `opt-run`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tenure_core::exec::{Home, Options, SharedArgument};
use tenure_core::ir::Ident;
use tenure_core::text::Source;

/// What the command line asks for.
pub(super) struct Flags {
    pub input: PathBuf,
    /// The program to compare the input with.
    pub changed: Option<PathBuf>,
    pub dialect_files: Vec<PathBuf>,
    pub options: Options,
    /// How many numbers of each buffer to print.
    pub shown: usize,
}

/// Reads `2x3 - 4`: a shape for each argument, or a dash for one that has none.
fn parse_shapes(text: &str) -> Result<Vec<Vec<i64>>, String> {
    let size = |size: &str| size.parse().ok().filter(|&size: &i64| size >= 0);
    let shape = |word: &str| match word {
        "-" => Ok(Vec::new()),
        _ => word.split('x').map(size).collect::<Option<_>>().ok_or(format!("'{word}' is no shape such as 2x3x64")),
    };
    text.split_whitespace().map(shape).collect()
}

/// The shapes that the first `// SHAPES:` comment in `source` gives.
pub(super) fn shapes_in(source: &Source) -> Result<Vec<Vec<i64>>, String> {
    let pattern = regex::bytes::Regex::new(r"(?-u)//[ \t]*SHAPES:(.*)").expect("the pattern is valid");
    let text = if source.is_bytecode() { &[][..] } else { &source.text };
    pattern.captures(text).map_or(Ok(Vec::new()), |found| parse_shapes(&String::from_utf8_lossy(&found[1])))
}

fn parse_scalar(text: &str) -> Result<(usize, i64), &'static str> {
    let pair = text.split_once('=').and_then(|(position, value)| position.parse().ok().zip(value.parse().ok()));
    pair.ok_or("expected an argument's position and an integer, as in 2=17")
}

fn parse_alias(text: &str) -> Result<SharedArgument, &'static str> {
    let parse = || {
        let (argument, place) = text.split_once('=')?;
        let (home, offset) = place.rsplit_once('+').unwrap_or((place, "0"));
        let home = match home.strip_prefix('@') {
            Some(name) => Home::Global(Ident::new(name)),
            None => Home::Argument(home.parse().ok()?),
        };
        Some(SharedArgument { argument: argument.parse().ok()?, home, offset: offset.parse().ok()? })
    };
    parse().ok_or("expected 1=0, 1=0+4 or 1=@name")
}

fn command(name: &'static str) -> Command {
    let defaults = Options::default();
    let option = |name, value, help: &'static str| Arg::new(name).long(name).value_name(value).help(help);
    let number = |name, default: u64, help| {
        option(name, "N", help).value_parser(value_parser!(u64)).default_value(default.to_string())
    };
    let file = |name| Arg::new(name).value_parser(value_parser!(PathBuf));
    Command::new(name)
        .version(env!("CARGO_PKG_VERSION"))
        .about("Runs an MLIR function on seeded inputs, and checks its use of memory.")
        .after_help("Exit status: 0 if all is well, 1 for a fault, a leak or a difference, 2 if there is no telling.")
        .args([
            file("input").value_name("FILE").default_value("-").help("The program; - is standard input"),
            file("changed").value_name("CHANGED").requires("compare").help("With --compare, the changed program"),
            Arg::new("compare")
                .long("compare")
                .action(ArgAction::SetTrue)
                .requires("changed")
                .help("Check that CHANGED does what FILE does"),
            crate::input::load_dialect_flag(),
            option("entry", "NAME", "The function to run").default_value(defaults.entry),
            number("seed", defaults.seed, "Chooses the arguments, and the weights that the file leaves out"),
            option("shapes", "SHAPES", "Each argument's shape, as in '2x3 - 4' [default: FILE's `// SHAPES:` comment]")
                .allow_hyphen_values(true)
                .value_parser(parse_shapes),
            option("arg", "POSITION=N", "The value of a scalar argument")
                .action(ArgAction::Append)
                .value_parser(parse_scalar),
            option("alias", "POSITION=HOME[+N]", "Put an argument N elements into another's memory, or a @global's")
                .action(ArgAction::Append)
                .value_parser(parse_alias),
            number("integer-bound", defaults.integer_bound, "Seeded integers are below this"),
            number("max-steps", defaults.max_steps, "Give up after this many ops"),
            number("max-memory", defaults.max_memory, "Give up if the program needs more bytes"),
            number("max-stack", defaults.max_stack, "The size of the stack in bytes"),
            number("threads", defaults.threads, "Run the function as a kernel, on this many threads"),
            option("device", "DIALECT", "The ops of this dialect run on a device with memory of its own")
                .action(ArgAction::Append),
            number("show", 16, "How many numbers of each buffer to print"),
        ])
}

fn all<T: Clone + Send + Sync + 'static>(matches: &mut ArgMatches, name: &str) -> Vec<T> {
    matches.remove_many(name).into_iter().flatten().collect()
}

impl Flags {
    pub fn parse(name: &'static str, arguments: impl Iterator<Item = OsString>) -> Result<Self, clap::Error> {
        let mut matches = command(name).try_get_matches_from(arguments)?;
        let mut number = |name| matches.remove_one::<u64>(name).unwrap_or_default();
        let shown = number("show") as usize;
        let options = Options {
            seed: number("seed"),
            integer_bound: number("integer-bound"),
            max_steps: number("max-steps"),
            max_memory: number("max-memory"),
            max_stack: number("max-stack"),
            threads: number("threads"),
            entry: matches.remove_one::<String>("entry").unwrap_or_default().trim_start_matches('@').into(),
            shapes: matches.remove_one("shapes").unwrap_or_default(),
            result_shapes: Vec::new(),
            scalars: all(&mut matches, "arg"),
            devices: all(&mut matches, "device"),
            shared: all(&mut matches, "alias"),
        };
        Ok(Self {
            dialect_files: crate::input::dialect_files(&matches),
            input: matches.remove_one("input").unwrap_or_default(),
            changed: matches.remove_one("changed"),
            options,
            shown,
        })
    }
}
