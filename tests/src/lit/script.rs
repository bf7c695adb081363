//! Finds the `RUN:` lines of a file.

/// Keywords that LLVM's lit obeys anywhere on a line. Ignoring one would make the two runners disagree.
const UNSUPPORTED_KEYWORDS: [&str; 6] = ["REQUIRES:", "UNSUPPORTED:", "XFAIL:", "DEFINE:", "ALLOW_RETRIES:", "END."];

pub(super) struct RunLine {
    /// The number of its first line.
    pub line: usize,
    pub command: String,
}

/// Returns the commands, with continued lines joined, or else a line number and what is wrong there.
pub(super) fn run_lines(text: &str) -> Result<Vec<RunLine>, (usize, String)> {
    let mut run_lines = Vec::new();
    let mut unfinished: Option<RunLine> = None;
    for (content, line) in text.lines().zip(1..) {
        let (before, command) = content.split_once("RUN:").map_or((content, None), |(before, it)| (before, Some(it)));
        if let Some(keyword) = UNSUPPORTED_KEYWORDS.iter().find(|&keyword| before.contains(keyword)) {
            return Err((line, format!("lit's keyword '{keyword}' is not supported")));
        }
        let Some(command) = command else { continue };
        let mut run_line = unfinished.take().unwrap_or(RunLine { line, command: String::new() });
        run_line.command.push_str(command.trim_end());
        if run_line.command.ends_with('\\') {
            run_line.command.pop();
            unfinished = Some(run_line);
        } else {
            run_lines.push(run_line);
        }
    }
    match unfinished {
        Some(run_line) => Err((run_line.line, "the last RUN line ends with '\\'".to_owned())),
        None if run_lines.is_empty() => Err((1, "the file has no RUN line".to_owned())),
        None => Ok(run_lines),
    }
}
