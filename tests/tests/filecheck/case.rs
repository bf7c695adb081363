//! A run of FileCheck, and the files that list runs with their verdicts.
//!
//! A case is a line `=== VERDICT: title | options`, the checks, a line `---`, and the input. So that editors leave
//! them alone, `␣` stands for a space, `⇥` for a tab and `␍` for a carriage return; `∎` drops the newline after it.

use std::fmt;
use std::fs;
use std::path::Path;
use std::process::Command;

use tenure_tests::filecheck;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Pass,
    Fail,
    Error,
    /// LLVM's FileCheck passes, and ours reports that it does not support something.
    Refused,
}

#[derive(Clone)]
pub struct Case {
    pub options: Vec<String>,
    pub checks: String,
    pub input: String,
}

pub struct Example {
    pub name: String,
    pub verdict: Verdict,
    pub case: Case,
}

impl Case {
    /// Our matcher's verdict, and its message.
    pub fn ours(&self) -> (Verdict, String) {
        let (folder, arguments) = self.prepare();
        match filecheck::run(&arguments, folder.path(), &mut std::io::empty()) {
            Ok(()) => (Verdict::Pass, String::new()),
            Err(filecheck::Error::Mismatch(message)) => (Verdict::Fail, message),
            Err(filecheck::Error::Invalid(message)) => (Verdict::Error, message),
        }
    }

    /// The verdict of a FileCheck program, and its message.
    pub fn judged_by(&self, program: &Path) -> (Verdict, String) {
        let (folder, arguments) = self.prepare();
        let mut command = Command::new(program);
        let output = command.args(arguments).current_dir(&folder).env_remove("FILECHECK_OPTS").output().unwrap();
        let verdict = match output.status.code() {
            Some(0) => Verdict::Pass,
            Some(1) => Verdict::Fail,
            Some(2) => Verdict::Error,
            _ => panic!("{} ended with {}\n{self}", program.display(), output.status),
        };
        (verdict, String::from_utf8_lossy(&output.stderr).into_owned())
    }

    fn prepare(&self) -> (tempfile::TempDir, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("checks"), &self.checks).unwrap();
        fs::write(folder.path().join("input"), &self.input).unwrap();
        let files = ["checks", "--input-file=input"].map(String::from);
        (folder, [&files[..], &self.options].concat())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "options: {}\nchecks: {:?}\ninput: {:?}", self.options.join(" "), self.checks, self.input)
    }
}

/// Reads every file of cases.
pub fn examples() -> Vec<Example> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/filecheck/cases");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut examples = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let group = path.file_stem().unwrap().to_string_lossy();
        examples.extend(text.split("=== ").skip(1).map(|example| parse(&group, example)));
    }
    examples
}

fn parse(group: &str, text: &str) -> Example {
    let text = text.replace('␣', " ").replace('⇥', "\t").replace('␍', "\r").replace("∎\n", "");
    let (header, body) = text.split_once('\n').expect("a case has a header");
    let (header, options) = header.split_once(" | ").unwrap_or((header, ""));
    let (verdict, title) = header.split_once(": ").expect("a header has a verdict");
    let (checks, input) = body.split_once("---\n").expect("a case has an input");
    let verdict = match verdict {
        "pass" => Verdict::Pass,
        "fail" => Verdict::Fail,
        "error" => Verdict::Error,
        "refused" => Verdict::Refused,
        _ => panic!("unknown verdict '{verdict}'"),
    };
    let options = options.split_whitespace().map(String::from).collect();
    let case = Case { options, checks: checks.to_owned(), input: input.to_owned() };
    Example { name: format!("{group}/{}", title.replace(' ', "-")), verdict, case }
}
