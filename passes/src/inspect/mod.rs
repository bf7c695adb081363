//! Passes that change nothing, and report what the interfaces and analyses say.

mod aliases;
mod effects;
mod intervals;
mod variables;

use std::fmt::{Display, Write};

pub use aliases::BUFFER_ALIASES;
pub use effects::MEMORY_EFFECTS;
pub use intervals::LIVE_INTERVALS;
use tenure_core::ir::{Body, OpRef, ValueId};
use tenure_core::text::ValueNames;
pub use variables::VARIABLE_REUSE;

/// A report on one function. Its lines are comments, so that the tool's output stays valid IR.
struct Report {
    names: ValueNames,
    text: String,
}

impl Report {
    /// Starts with the line `// TITLE @function`.
    fn new(title: &str, function: &Body) -> Self {
        let name = function.root().symbol_name().map_or("", |name| name.as_str());
        Self { names: ValueNames::new(function), text: format!("// {title} @{}\n", name.escape_debug()) }
    }

    /// The name that `value` has in the printed IR.
    fn value(&self, value: ValueId) -> String {
        self.names.of(value)
    }

    /// The names of `values`, with commas between them.
    fn values(&self, values: impl IntoIterator<Item = ValueId>) -> String {
        values.into_iter().map(|value| self.value(value)).collect::<Vec<_>>().join(", ")
    }

    /// An op's name, and its line if it has one.
    fn op(&self, op: OpRef<'_>) -> String {
        let name = op.name().escape_debug();
        op.location().file_position().map_or_else(|| name.to_string(), |(_, line, _)| format!("{name} (line {line})"))
    }

    /// Adds a line.
    fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "//   {line}");
    }

    /// The whole text.
    fn finish(self) -> String {
        self.text
    }
}
