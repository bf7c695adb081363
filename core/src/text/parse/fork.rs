//! Copies of a parser that read further on in the same text, on other threads.

use std::cell::Cell;

use super::Parser;
use crate::ir::Resources;

/// Stands for all that decides how a [`Parser`] reads a text, and that reading may change. Its tables only grow, so
/// their sizes tell whether they have.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::text) struct ReadingState {
    depths: [usize; 4],
    aliases: usize,
    distinct: usize,
    has_newer_type: bool,
}

impl Parser<'_> {
    /// A parser in the same state, to read from about `start` on. It fails where this one would search for an alias's
    /// definition. Make forks in the order of the text, so that lines are counted once.
    pub(in crate::text) fn fork(&self, start: usize) -> Self {
        self.location_at(start);
        Self {
            mark: Cell::new(self.mark.get()),
            newer_type: Cell::new(self.newer_type.get()),
            holds: self.holds.clone(),
            seen: self.seen.clone(),
            idents: self.idents.clone(),
            aliases: self.aliases.frozen(),
            distinct: self.distinct.clone(),
            resources: Resources::default(),
            ..*self
        }
    }

    pub(in crate::text) fn state(&self) -> ReadingState {
        ReadingState {
            depths: self.depths,
            aliases: self.aliases.count(),
            distinct: self.distinct.len(),
            has_newer_type: self.newer_type.get().is_some(),
        }
    }

    /// Where the next definitions start that are already known, or else the end of the text.
    pub(in crate::text) fn end_of_ops(&self) -> usize {
        self.aliases.next_read_ahead().unwrap_or(self.text.len())
    }
}
