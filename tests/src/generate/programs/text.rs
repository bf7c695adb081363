//! Lines of IR, and names for what they define.

/// Adds a formatted line to the `text` of a writer. The arguments may write lines too, which come first.
macro_rules! emit {
    ($writer:expr, $($text:tt)*) => {{
        let line = format!($($text)*);
        $writer.text.line(line);
    }};
}

/// Like `emit!`, for an op with one result. Gives the result's name.
macro_rules! define {
    ($writer:expr, $($text:tt)*) => {{
        let op = format!($($text)*);
        $writer.text.define(op)
    }};
}

/// A program so far.
#[derive(Default)]
pub(super) struct Text {
    pub lines: Vec<String>,
    numbers: u32,
}

impl Text {
    /// A number that it has not given before.
    pub fn number(&mut self) -> u32 {
        self.numbers += 1;
        self.numbers
    }

    /// A new name for a value.
    pub fn name(&mut self) -> String {
        format!("%v{}", self.number())
    }

    /// A new name for a block.
    pub fn label(&mut self) -> String {
        format!("^bb{}", self.number())
    }

    pub fn line(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    /// Adds an op with one result, and gives the result's name.
    pub fn define(&mut self, op: String) -> String {
        let name = self.name();
        self.line(format!("{name} = {op}"));
        name
    }
}

/// The items, with commas between them.
pub(super) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The names that affine maps have for the loops at these positions.
pub(super) fn loops(positions: impl IntoIterator<Item = usize>) -> Vec<String> {
    positions.into_iter().map(|position| format!("d{position}")).collect()
}
