//! The commands that need no program.
//!
//! Only a verdict, such as "the files differ", is an exit status. Wrong usage or a missing file is an error, which
//! `not` cannot turn into a pass.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use super::execute::{Streams, about};
use crate::filecheck;

type Builtin = fn(&mut Call) -> io::Result<bool>;

const BUILTINS: [(&str, Builtin); 7] =
    [("FileCheck", file_check), ("cat", cat), ("count", count), ("cp", cp), ("diff", diff), ("echo", echo), ("rm", rm)];
/// How many lines `diff` shows of each file.
const DIFF_LINES: usize = 8;

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    BUILTINS.iter().map(|&(name, _)| name)
}

/// Returns the exit status, or `None` if no built-in command has that name.
pub(super) fn run(name: &str, arguments: &[String], streams: Streams, directory: &Path) -> Option<io::Result<i32>> {
    let (_, builtin) = BUILTINS.iter().find(|(known, _)| *known == name)?;
    Some(builtin(&mut Call { arguments, streams, directory }).map(|passed| i32::from(!passed)).map_err(about(name)))
}

struct Call<'a> {
    arguments: &'a [String],
    streams: Streams,
    directory: &'a Path,
}

impl<'a> Call<'a> {
    /// The arguments that are not options. Any option but the `known` ones is an error.
    fn operands(&self, known: &[&str]) -> io::Result<Vec<&'a str>> {
        let operands: Vec<_> = self.arguments.iter().map(String::as_str).filter(|it| !known.contains(it)).collect();
        match operands.iter().find(|operand| operand.starts_with('-') && operand.len() > 1) {
            Some(option) => Err(io::Error::other(format!("unsupported option '{option}'"))),
            None => Ok(operands),
        }
    }

    fn exactly<const N: usize>(&self, known: &[&str]) -> io::Result<[&'a str; N]> {
        self.operands(known)?.try_into().map_err(|_| io::Error::other(format!("expected {N} argument(s)")))
    }

    fn has(&self, options: &[&str]) -> bool {
        self.arguments.iter().any(|argument| options.contains(&argument.as_str()))
    }

    /// Reads a file, or standard input for `-`.
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        if path != "-" {
            return fs::read(self.directory.join(path)).map_err(about(path));
        }
        let mut bytes = Vec::new();
        self.streams.input.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

fn file_check(call: &mut Call) -> io::Result<bool> {
    match filecheck::run(call.arguments, call.directory, &mut call.streams.input) {
        Ok(()) => Ok(true),
        Err(filecheck::Error::Mismatch(message)) => writeln!(call.streams.error, "{message}").map(|()| false),
        Err(invalid) => Err(io::Error::other(format!("nothing was checked\n{invalid}"))),
    }
}

fn cat(call: &mut Call) -> io::Result<bool> {
    let paths = call.operands(&[])?;
    if paths.is_empty() {
        return Err(io::Error::other("expected a file"));
    }
    for path in paths {
        let bytes = call.read(path)?;
        call.streams.output.write_all(&bytes)?;
    }
    Ok(true)
}

/// `count N` passes if its input has N lines.
fn count(call: &mut Call) -> io::Result<bool> {
    let [expected] = call.exactly(&[])?;
    let expected: usize = expected.parse().map_err(io::Error::other)?;
    let input = call.read("-")?;
    let found = memchr::memchr_iter(b'\n', &input).count();
    if found != expected {
        writeln!(call.streams.error, "expected {expected} lines, found {found}:")?;
        call.streams.error.write_all(&input)?;
    }
    Ok(found == expected)
}

fn cp(call: &mut Call) -> io::Result<bool> {
    let [from, to] = call.exactly(&[])?;
    fs::copy(call.directory.join(from), call.directory.join(to)).map_err(about(&format!("{from} to {to}")))?;
    Ok(true)
}

/// Shows both files from the first line that differs.
fn diff(call: &mut Call) -> io::Result<bool> {
    let [left_path, right_path] = call.exactly(&["-u"])?;
    let (left, right) = (call.read(left_path)?, call.read(right_path)?);
    if left == right {
        return Ok(true);
    }
    let equal_bytes = left.iter().zip(&right).take_while(|(left, right)| left == right).count();
    let equal_lines = memchr::memchr_iter(b'\n', &left[..equal_bytes]).count();
    writeln!(call.streams.output, "{left_path} and {right_path} differ from line {}", equal_lines + 1)?;
    for (sign, bytes) in [('-', left), ('+', right)] {
        for line in String::from_utf8_lossy(&bytes).lines().skip(equal_lines).take(DIFF_LINES) {
            writeln!(call.streams.output, "{sign}{line}")?;
        }
    }
    Ok(false)
}

fn echo(call: &mut Call) -> io::Result<bool> {
    let (words, end) = match call.arguments {
        [first, words @ ..] if first == "-n" => (words, ""),
        [first, ..] if first == "-e" => return Err(io::Error::other("unsupported option '-e'")),
        words => (words, "\n"),
    };
    write!(call.streams.output, "{}{end}", words.join(" "))?;
    Ok(true)
}

fn rm(call: &mut Call) -> io::Result<bool> {
    for operand in call.operands(&["-f", "-r", "-rf"])? {
        let path = call.directory.join(operand);
        let is_tree = call.has(&["-r", "-rf"]) && path.is_dir();
        match if is_tree { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
            Err(error) if error.kind() == io::ErrorKind::NotFound && call.has(&["-f", "-rf"]) => {}
            outcome => outcome.map_err(about(operand))?,
        }
    }
    Ok(true)
}
