//! `--memory-report`: each function's memory before and after the passes, as text, JSON or a web page.

mod html;
mod json;
mod summary;
mod text;

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use tenure_passes::memory_report::Profile;

use crate::output::{OutputError, tell, write_output};

/// One function. A pass may have added or removed it.
pub(crate) struct Comparison {
    before: Option<Profile>,
    after: Option<Profile>,
}

impl Comparison {
    /// Pairs the functions of one module by name.
    pub fn pair(before: Vec<Profile>, after: Vec<Profile>) -> Vec<Self> {
        let mut positions: HashMap<String, VecDeque<usize>> = HashMap::new();
        let mut all = Vec::new();
        for profile in before {
            positions.entry(profile.name.clone()).or_default().push_back(all.len());
            all.push(Self { before: Some(profile), after: None });
        }
        for profile in after {
            match positions.get_mut(&profile.name).and_then(VecDeque::pop_front) {
                Some(position) => all[position].after = Some(profile),
                None => all.push(Self { before: None, after: Some(profile) }),
            }
        }
        all
    }

    fn latest(&self) -> &Profile {
        self.after.as_ref().or(self.before.as_ref()).expect("a function is there before or after")
    }

    fn stages(&self) -> impl Iterator<Item = (&'static str, &Profile)> {
        [("before", &self.before), ("after", &self.after)]
            .into_iter()
            .filter_map(|(stage, each)| Some((stage, each.as_ref()?)))
    }
}

/// Writes the report on the file `input` in the format that the extension of `path` names; `-` is standard error.
/// Text is a summary unless it is to have `all`.
pub(crate) fn write(path: &Path, input: &str, functions: &[Comparison], all: bool) -> Result<(), OutputError> {
    let text = || if all { text::render(functions) } else { summary::render(functions) };
    if path == Path::new("-") {
        tell(&text());
        return Ok(());
    }
    let extension = path.extension().map(|each| each.to_string_lossy().to_ascii_lowercase());
    let report = match extension.as_deref() {
        Some("json") => json::render(input, functions),
        Some("html" | "htm") => html::render(&json::render(input, functions)),
        _ => text(),
    };
    write_output(path, |out| out.write_all(report.as_bytes()))
}
