//! Finds the match of a pattern that POSIX prescribes: the leftmost, then the longest, and among those the one whose
//! earlier pieces are longest.
//!
//! From each start the search tries every way to divide the text among the pieces, longer parts first, so the first
//! division that reaches the farthest end is the right one. It never visits a state twice: what can follow a state
//! depends only on that state, and the first visit had the better claim to it. That keeps `{{.*}}` from multiplying.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use memchr::memmem;
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::{Anchored, Input};

use super::pattern::{Pattern, Piece};

pub(super) type Variables = HashMap<String, Vec<u8>>;

/// The name of a variable that a pattern uses, and that has no value.
pub(super) struct Undefined(pub String);

/// Finds `pattern` in `text`, and records what it captures.
pub(super) fn find(
    pattern: &Pattern,
    text: &[u8],
    variables: &mut Variables,
) -> Result<Option<Range<usize>>, Undefined> {
    let steps = pattern.pieces.iter().map(|piece| Step::new(piece, variables)).collect::<Result<Vec<_>, _>>()?;
    // To LLVM a pattern of empty variables alone is an empty regular expression, which never matches.
    if steps.iter().all(|step| matches!(step, Step::Bytes([]))) {
        return Ok(None);
    }
    let search = Search { steps, text, bounds: Vec::new(), best: None, visited: HashSet::new() };
    let Some(bounds) = search.leftmost() else { return Ok(None) };
    for (piece, span) in pattern.pieces.iter().zip(bounds.windows(2)) {
        if let Piece::Regex(_, Some(name)) = piece {
            variables.insert(name.clone(), text[span[0]..span[1]].to_vec());
        }
    }
    Ok(Some(bounds[0]..bounds[bounds.len() - 1]))
}

/// A piece, with variables replaced by their values.
enum Step<'a> {
    Bytes(&'a [u8]),
    Automaton(&'a DFA, Box<Cache>),
    SameAs(usize),
}

impl<'a> Step<'a> {
    fn new(piece: &'a Piece, variables: &'a Variables) -> Result<Self, Undefined> {
        Ok(match piece {
            Piece::Text(text) => Self::Bytes(text.as_bytes()),
            Piece::Variable(name) => Self::Bytes(variables.get(name).ok_or_else(|| Undefined(name.clone()))?),
            Piece::Regex(regex, _) => Self::Automaton(&regex.automaton, Box::new(regex.automaton.create_cache())),
            Piece::SameAs(index) => Self::SameAs(*index),
        })
    }
}

/// All that decides how a match can go on from inside an automaton.
#[derive(PartialEq, Eq, Hash)]
struct State {
    step: usize,
    position: usize,
    /// A state's number holds only until the cache is cleared, so the count of clearings is part of it.
    automaton: (LazyStateID, usize),
    /// The bounds of the captures that a later step repeats.
    repeated: Vec<usize>,
}

struct Search<'a> {
    steps: Vec<Step<'a>>,
    text: &'a [u8],
    /// Where each step so far starts, and then where the next one does.
    bounds: Vec<usize>,
    best: Option<Vec<usize>>,
    visited: HashSet<State>,
}

impl Search<'_> {
    fn leftmost(mut self) -> Option<Vec<usize>> {
        let prefix = memmem::Finder::new(match self.steps.first() {
            Some(&Step::Bytes(bytes)) => bytes,
            _ => &[],
        });
        let mut start = 0;
        while self.best.is_none() {
            start += prefix.find(self.text.get(start..)?)?;
            self.continue_at(start);
            if self.text.get(start) == Some(&b'\n') {
                // States behind the start cannot recur, and few expressions reach past the end of a line.
                self.visited.retain(|state| state.position > start);
                self.visited.shrink_to_fit();
            }
            start += 1;
        }
        self.best
    }

    /// Matches the remaining steps from `position` in every way.
    fn continue_at(&mut self, position: usize) {
        self.bounds.push(position);
        let text = self.text;
        let after = |bytes: &[u8]| text[position..].starts_with(bytes).then_some(position + bytes.len());
        let ends = match self.steps.get(self.bounds.len() - 1) {
            Some(Step::Bytes(bytes)) => Vec::from_iter(after(bytes)),
            Some(&Step::SameAs(step)) => Vec::from_iter(after(&text[self.bounds[step]..self.bounds[step + 1]])),
            Some(Step::Automaton(..)) => self.new_automaton_ends(position),
            None => {
                if self.best.as_ref().is_none_or(|best| best.last() < Some(&position)) {
                    self.best = Some(self.bounds.clone());
                }
                Vec::new()
            }
        };
        for end in ends.into_iter().rev() {
            self.continue_at(end);
        }
        self.bounds.pop();
    }

    /// The positions at which the current step can end, in ascending order, without those tried before.
    fn new_automaton_ends(&mut self, start: usize) -> Vec<usize> {
        const NEVER_GIVES_UP: &str = "the automaton has no quit bytes and no limit on clearing its cache";
        let step = self.bounds.len() - 1;
        let mut repeated = Vec::new();
        for later in &self.steps[step..] {
            if let Step::SameAs(capture) = *later {
                repeated.extend(self.bounds.iter().skip(capture).take(2));
            }
        }
        let Step::Automaton(automaton, cache) = &mut self.steps[step] else { unreachable!("the caller checked") };
        let input = Input::new(self.text).range(start..).anchored(Anchored::Yes);
        let mut state = automaton.start_state_forward(cache, &input).expect(NEVER_GIVES_UP);
        let mut ends = Vec::new();
        for position in start..=self.text.len() {
            // The automaton reports a match one byte late, which is how it sees `$`.
            state = match self.text.get(position) {
                Some(&byte) => automaton.next_state(cache, state, byte),
                None => automaton.next_eoi_state(cache, state),
            }
            .expect(NEVER_GIVES_UP);
            let key = || State { step, position, automaton: (state, cache.clear_count()), repeated: repeated.clone() };
            if state.is_dead() || !self.visited.insert(key()) {
                break;
            }
            if state.is_match() {
                ends.push(position);
            }
        }
        ends
    }
}
