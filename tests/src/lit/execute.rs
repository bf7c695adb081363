//! Runs a pipeline.
//!
//! Its commands run one after the other, joined by temporary files. So none can block on a pipe, and built-in commands
//! and processes have the same kind of streams.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{process, thread};

use super::shell::{Command, Redirection, Stream};
use super::{Suite, builtins};

/// The status of a Rust program that panicked. Like a signal, it is not a failure that `not` may expect.
const PANIC_STATUS: i32 = 101;
const POLL_INTERVAL: Duration = Duration::from_millis(1);
const MAX_SHOWN_BYTES: u64 = 16 << 10;

pub(super) struct Streams {
    pub input: File,
    pub output: File,
    pub error: File,
}

/// Succeeds if every command does. Otherwise returns a transcript.
pub(super) fn pipeline(commands: &[Command], suite: &Suite, directory: &Path) -> Result<(), String> {
    let mut transcript = String::new();
    match run_all(commands, suite, directory, &mut transcript) {
        Ok(true) => Ok(()),
        Ok(false) => Err(transcript),
        Err(error) => Err(format!("{transcript}error: {error}\n")),
    }
}

fn run_all(commands: &[Command], suite: &Suite, directory: &Path, transcript: &mut String) -> io::Result<bool> {
    let mut piped = tempfile::tempfile()?;
    for (index, command) in commands.iter().enumerate() {
        let (mut output, mut error) = (tempfile::tempfile()?, tempfile::tempfile()?);
        transcript.push_str(&format!("$ {}\n", command.words.join(" ")));
        let mut streams = Streams { input: piped, output: output.try_clone()?, error: error.try_clone()? };
        for redirection in &command.redirections {
            redirect(&mut streams, redirection, directory)?;
        }
        let negations = command.words.iter().take_while(|word| *word == "not").count();
        let status = run(&command.words[negations..], streams, suite, directory);
        let passed = matches!(status, Ok(status) if (status == 0) == (negations % 2 == 0));
        if !passed || index + 1 == commands.len() {
            transcript.push_str(&excerpt(&mut output)?);
        }
        transcript.push_str(&excerpt(&mut error)?);
        if !passed {
            transcript.push_str(&format!("error: unexpected exit status {}\n", status?));
            return Ok(false);
        }
        output.rewind()?;
        piped = output;
    }
    Ok(true)
}

fn redirect(streams: &mut Streams, redirection: &Redirection, directory: &Path) -> io::Result<()> {
    match redirection {
        Redirection::Read(path) => streams.input = File::open(directory.join(path)).map_err(about(path))?,
        Redirection::ErrorToOutput => streams.error = streams.output.try_clone()?,
        Redirection::Write { stream, path, append } => {
            let file =
                File::options().create(true).write(true).append(*append).truncate(!append).open(directory.join(path));
            *match stream {
                Stream::Output => &mut streams.output,
                Stream::Error => &mut streams.error,
            } = file.map_err(about(path))?;
        }
    }
    Ok(())
}

/// Makes an error name what it is about.
pub(super) fn about(subject: &str) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{subject}: {error}"))
}

/// Returns the exit status. An error means that the command could not run, or that it crashed.
fn run(words: &[String], streams: Streams, suite: &Suite, directory: &Path) -> io::Result<i32> {
    let (name, arguments) = words.split_first().ok_or_else(|| io::Error::other("'not' needs a command"))?;
    if let Some([program, leading @ ..]) = suite.tools.get(name).map(Vec::as_slice) {
        let mut process = process::Command::new(std::path::absolute(program)?);
        process.args(leading).args(arguments.iter().map(OsString::from)).current_dir(directory);
        process.stdin(streams.input).stdout(streams.output).stderr(streams.error);
        return wait(process.spawn().map_err(about(name))?, suite.timeout);
    }
    builtins::run(name, arguments, streams, directory).unwrap_or_else(|| {
        let known: Vec<_> = suite.tools.keys().map(String::as_str).chain(builtins::names()).collect();
        Err(io::Error::other(format!("unknown command '{name}'; there are: not, {}", known.join(", "))))
    })
}

fn wait(mut child: process::Child, timeout: Duration) -> io::Result<i32> {
    let start = Instant::now();
    while start.elapsed() < timeout {
        if let Some(status) = child.try_wait()? {
            let code = status.code().filter(|&code| code != PANIC_STATUS);
            return code.ok_or_else(|| io::Error::other(format!("the tool crashed ({status})")));
        }
        thread::sleep(POLL_INTERVAL);
    }
    child.kill()?;
    child.wait()?;
    Err(io::Error::other(format!("the tool was killed after {timeout:?}")))
}

/// The start of a file, as whole lines.
fn excerpt(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_SHOWN_BYTES).read_to_end(&mut bytes)?;
    let mut text = String::from_utf8_lossy(&bytes).into_owned();
    if file.metadata()?.len() > MAX_SHOWN_BYTES {
        text.push_str("...");
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
}
