//! Reads long runs of alias definitions on several threads. Debug information has one for every op.
//!
//! Forks of the parser read the next stretch of lines, knowing only the aliases defined before it. They keep a
//! definition if every name in it was known and reading it changed no state, for then more aliases can't change its
//! meaning. Printers sort definitions by depth, so that holds for nearly all. The real parser takes a fork's definition
//! only if it comes to that very offset, and reads all else itself, so every diagnostic is that of a single thread.

use std::collections::VecDeque;
use std::ops::Range;

use rayon::prelude::*;

use super::aliases::Definition;
use super::{PResult, Parser};
use crate::pass::threads_allowed;

/// The text that one fork reads. A run is read by one thread until it is this long.
const SHARE: usize = 1 << 16;

/// More shares waste less time in waiting for the last, but more definitions depend on others of the same stretch.
const SHARES_PER_THREAD: usize = 4;

/// A fork gives up once it has failed this much more often than not.
const MOST_EXCESS_FAILURES: usize = 16;

/// What the forks have read of the current run of definitions.
#[derive(Default)]
pub(super) struct DefinitionsAhead<'s> {
    /// In the order of the text.
    guesses: VecDeque<Definition<'s>>,
    /// How far the run goes before forks start on more of it.
    covered_to: usize,
    /// Where a definition would continue the run.
    run_end: Option<usize>,
}

impl<'s> Parser<'s> {
    /// Takes the definition that is next.
    pub(super) fn take_definition(&mut self) -> PResult<()> {
        let start = self.pos;
        if self.aliases.ahead.run_end != Some(start) {
            self.aliases.ahead = DefinitionsAhead { covered_to: start + SHARE, ..DefinitionsAhead::default() };
        } else if start >= self.aliases.ahead.covered_to && threads_allowed() {
            let end = self.text.len().min(start + SHARE * SHARES_PER_THREAD * rayon::current_num_threads());
            (self.aliases.ahead.guesses, self.aliases.ahead.covered_to) = (self.guess_definitions(start..end), end);
        }
        let guesses = &mut self.aliases.ahead.guesses;
        while guesses.pop_front_if(|guess| guess.start() < start).is_some() {}
        let definition = match guesses.pop_front_if(|guess| guess.start() == start) {
            Some(guess) if !self.is_alias(guess.name) => guess,
            _ => self.alias_definition()?,
        };
        self.define_alias(definition);
        self.aliases.ahead.run_end = Some(self.pos);
        Ok(())
    }

    fn guess_definitions(&self, stretch: Range<usize>) -> VecDeque<Definition<'s>> {
        let share = |first: usize| (self.fork_for_definitions(), first..stretch.end.min(first + SHARE));
        let shares: Vec<_> = stretch.clone().step_by(SHARE).map(share).collect();
        shares.into_par_iter().with_max_len(1).flat_map_iter(|(fork, share)| fork.definitions_in(share)).collect()
    }

    /// What this fork can vouch for on the lines that start in `share`, up to the first that is no definition.
    fn definitions_in(mut self, share: Range<usize>) -> Vec<Definition<'s>> {
        let (state, mut definitions, mut failures) = (self.state(), Vec::new(), 0);
        for newline in memchr::memchr_iter(b'\n', &self.text[share.start - 1..share.end - 1]) {
            self.pos = share.start + newline;
            if !matches!(self.peek(), b'#' | b'!') || failures > definitions.len() + MOST_EXCESS_FAILURES {
                break;
            }
            let (definition, met_unknown_name) = (self.alias_definition(), self.aliases.take_met_unknown_name());
            match definition {
                _ if self.state() != state => break,
                Ok(definition) if !met_unknown_name => definitions.push(definition),
                _ => failures += 1,
            }
        }
        definitions
    }
}
