//! Reads the functions of a large file on several threads.
//!
//! An op that owns a body sees no value or block from outside, so what its text means depends only on the parser's
//! [state](ReadingState) and the default dialect. Forks of the parser guess where such ops start, from the indentation,
//! and keep those that they can read without an error and without a change of state. The one real parser still walks
//! the whole file. It takes a fork's result only if it comes to that very offset in that very state, and reads all else
//! itself. So a wrong guess costs only time, and every diagnostic is that of a single thread.

use std::collections::VecDeque;
use std::ops::Range;

use rayon::prelude::*;

use super::OpParser;
use crate::ir::{Body, MlirVersion, threads_allowed};
use crate::text::parse::ReadingState;

/// So many bodies are read first. A model has fewer, and searching its weights for more would be wasted.
const BODIES_BEFORE_THREADS: usize = 8;

/// The least text that is worth a fork.
const SMALLEST_SHARE: usize = 1 << 17;

/// Several shares for each thread even out functions of different sizes.
const SHARES_PER_THREAD: usize = 6;

/// An op that a fork has read.
struct Guess {
    text: Range<usize>,
    body: Body,
    version: MlirVersion,
}

/// What the forks have read.
#[derive(Default)]
pub(super) struct Ahead {
    bodies_read: usize,
    /// In the order of the text.
    guesses: VecDeque<Guess>,
    valid_in: (ReadingState, &'static str),
}

impl Ahead {
    /// Whether the file has shown more bodies than a model has.
    pub(super) fn has_many_bodies(&self) -> bool {
        self.bodies_read >= BODIES_BEFORE_THREADS
    }
}

impl OpParser<'_> {
    /// Notes that an op with a body of its own has been read, from `start` on. Once a file, that starts the forks.
    pub(super) fn consider_threads(&mut self, start: usize) {
        self.ahead.bodies_read += 1;
        let rest = self.position()..self.end_of_ops();
        if self.ahead.bodies_read != BODIES_BEFORE_THREADS || rest.len() < 2 * SMALLEST_SHARE || !threads_allowed() {
            return;
        }
        let before = &self.source().text[..start];
        let indent = before.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let size = rest.len().div_ceil(SHARES_PER_THREAD * rayon::current_num_threads()).max(SMALLEST_SHARE);
        let share = |first: usize| (self.fork_ops(first), first..rest.end.min(first + size));
        let shares: Vec<_> = rest.clone().step_by(size).map(share).collect();
        let read = shares.into_par_iter().with_max_len(1).flat_map_iter(|(fork, share)| fork.guesses(share, indent));
        self.ahead.guesses = read.collect::<Vec<_>>().into();
        self.ahead.valid_in = (self.state(), self.default_dialect);
    }

    /// Takes the next op, if a fork has read it.
    #[inline]
    pub(super) fn body_read_ahead(&mut self) -> Option<Body> {
        let position = self.position();
        loop {
            let guess = self.ahead.guesses.pop_front_if(|guess| guess.text.start <= position)?;
            if guess.text.start == position && self.ahead.valid_in == (self.state(), self.default_dialect) {
                if guess.version == MlirVersion::V24 {
                    self.mark_as_24();
                }
                self.rewind(guess.text.end);
                return Some(guess.body);
            }
        }
    }

    fn fork_ops(&self, start: usize) -> Self {
        let ahead = Ahead { bodies_read: BODIES_BEFORE_THREADS, ..Ahead::default() };
        Self { ahead, default_dialect: self.default_dialect, ..Self::new(self.parser.fork(start), self.registry) }
    }

    /// Reads the ops with bodies that start in `share`, up to the first that a fork cannot vouch for.
    fn guesses(mut self, share: Range<usize>, indent: usize) -> Vec<Guess> {
        let (state, mut guesses) = (self.state(), Vec::new());
        let region = self.rewriter().create_region();
        let block = self.rewriter().append_block(region, []);
        let mut from = share.start;
        while let Some(start) = self.next_body(from..share.end, indent) {
            self.rewind(start);
            self.version = MlirVersion::V22;
            if self.op(block).is_err() || self.state() != state {
                break;
            }
            from = self.position();
            let link = self.scope.body.block(block).last().expect("an op was read").id();
            let body = self.scope.body.take_nested(link).expect("the op has a body");
            guesses.push(Guess { text: start..from, body, version: self.version });
        }
        guesses
    }

    /// The first offset in `range` that is `indent` bytes into a line, and has the name of an op that owns a body.
    fn next_body(&mut self, range: Range<usize>, indent: usize) -> Option<usize> {
        let text = &self.source().text[..];
        let first = range.start.checked_sub(indent + 1)?;
        let breaks = memchr::memchr_iter(b'\n', text.get(first..range.end.checked_sub(indent + 1)?)?);
        breaks.map(|at| first + at + 1 + indent).find(|&start| {
            let is_name = text[start] == b'"' || text[start].is_ascii_alphabetic();
            is_name && text[start - indent..start].iter().all(|byte| matches!(byte, b' ' | b'\t')) && {
                self.rewind(start);
                let def = match text[start] {
                    b'"' => self.string().ok().and_then(|name| self.registry.op(&name)),
                    _ => self.optional_keyword().and_then(|name| self.registry.op(name)),
                };
                def.is_some_and(|def| def.owns_body())
            }
        })
    }
}
