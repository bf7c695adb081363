//! FileCheck as a command.

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use super::{Error, Options, Source, check, pattern};

/// Runs FileCheck as the whole process. The first argument is the program's name.
pub fn main(arguments: Vec<OsString>) -> ExitCode {
    let arguments: Vec<_> = arguments.iter().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    match run(&arguments, Path::new(""), &mut io::stdin()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(error.exit_code())
        }
    }
}

/// Runs FileCheck on the arguments that follow the program's name. Relative paths start at `directory`.
pub fn run(arguments: &[String], directory: &Path, stdin: &mut dyn Read) -> Result<(), Error> {
    let Invocation { check_file, input_file, options } = Invocation::parse(arguments)?;
    let unreadable = |name: &str, error: io::Error| Error::invalid(format_args!("cannot read {name}: {error}"));
    let checks = fs::read_to_string(directory.join(check_file)).map_err(|error| unreadable(check_file, error))?;
    let mut input = Vec::new();
    let (input_name, outcome) = match input_file {
        None | Some("-") => ("<stdin>", stdin.read_to_end(&mut input)),
        Some(path) => (path, fs::File::open(directory.join(path)).and_then(|mut file| file.read_to_end(&mut input))),
    };
    outcome.map_err(|error| unreadable(input_name, error))?;
    check(Source::new(check_file, &checks), Source::new(input_name, &String::from_utf8_lossy(&input)), &options)
}

struct Invocation<'a> {
    check_file: &'a str,
    input_file: Option<&'a str>,
    options: Options,
}

impl<'a> Invocation<'a> {
    /// LLVM's conventions: one dash is as good as two, and a value follows `=` or is the next argument.
    fn parse(arguments: &'a [String]) -> Result<Self, Error> {
        let (mut files, mut input_file, mut options) = (Vec::new(), None, Options::default());
        let mut arguments = arguments.iter().map(String::as_str);
        while let Some(argument) = arguments.next() {
            let Some(flag) = argument.strip_prefix("--").or(argument.strip_prefix('-')) else {
                files.push(argument);
                continue;
            };
            if let Some(definition) = flag.strip_prefix('D') {
                options.definitions.push(parse_definition(definition)?);
                continue;
            }
            let (name, attached) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let mut value = || {
                attached
                    .or_else(|| arguments.next())
                    .ok_or_else(|| Error::invalid(format_args!("--{name} needs a value")))
            };
            match (name, attached) {
                ("check-prefix", _) => options.check_prefixes.push(value()?.to_owned()),
                ("check-prefixes", _) => options.check_prefixes.extend(value()?.split(',').map(str::to_owned)),
                ("implicit-check-not", _) => options.implicit_check_not.push(value()?.to_owned()),
                ("input-file", _) => input_file = Some(value()?),
                ("match-full-lines", None) => options.match_full_lines = true,
                ("strict-whitespace", None) => options.strict_whitespace = true,
                ("allow-empty", None) => options.allow_empty = true,
                ("allow-unused-prefixes", None) => options.allow_unused_prefixes = true,
                ("enable-var-scope", None) => options.enable_var_scope = true,
                _ => return Err(Error::invalid(format_args!("unsupported option '{argument}'"))),
            }
        }
        match files[..] {
            [check_file] => Ok(Self { check_file, input_file, options }),
            _ => Err(Error::invalid(format_args!("expected one check file, found {}", files.len()))),
        }
    }
}

fn parse_definition(definition: &str) -> Result<(String, String), Error> {
    match definition.split_once('=') {
        Some((name, value)) if pattern::is_variable_name(name) => Ok((name.to_owned(), value.to_owned())),
        _ => Err(Error::invalid(format_args!("expected -DNAME=VALUE, found '-D{definition}'"))),
    }
}
