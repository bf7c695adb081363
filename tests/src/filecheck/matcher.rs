//! Holds the input against the directives.
//!
//! Labels are found first and cut the input into sections, which pass or fail on their own. Within a section a cursor
//! moves forward over the matches. A `NOT` waits until the next match shows which stretch of input it guards.

use std::ops::Range;

use super::Options;
use super::directive::{Directive, Directives, Kind};
use super::pattern::Piece;
use super::search::{self, Undefined, Variables};

pub(super) enum Problem {
    /// There is no match in the span, after this many that a `COUNT` did find.
    Missing { found: u32 },
    /// The span is the match of a `NOT`.
    Forbidden,
    /// The span is a match that starts this many lines after the end of the previous one.
    WrongLine { distance: usize },
    /// This variable has no value.
    Undefined(String),
}

pub(super) struct Failure<'a> {
    pub directive: &'a Directive,
    pub problem: Problem,
    pub span: Range<usize>,
    /// The variables that the directive uses, with their values.
    pub values: Vec<(&'a str, String)>,
}

/// Returns the first failure of each section.
pub(super) fn failures<'a>(directives: &'a Directives, input: &'a [u8], options: &Options) -> Vec<Failure<'a>> {
    let variables =
        options.definitions.iter().map(|(name, value)| (name.clone(), value.clone().into_bytes())).collect();
    let mut matcher = Matcher { input, implicit_nots: &directives.implicit_nots, variables };
    let (mut failures, mut start, mut rest) = (Vec::new(), 0, &directives.written[..]);
    loop {
        let Some(label) = rest.iter().position(|directive| directive.kind == Kind::Label) else {
            failures.extend(matcher.section(rest, start..input.len(), true).err());
            return failures;
        };
        let end = match matcher.expect(&rest[label], start..input.len(), 0) {
            Ok(found) => found.end,
            Err(failure) => {
                failures.push(failure);
                return failures;
            }
        };
        failures.extend(matcher.section(&rest[..=label], start..end, false).err());
        (start, rest) = (end, &rest[label + 1..]);
        if options.enable_var_scope {
            matcher.variables.retain(|name, _| name.starts_with('$'));
        }
    }
}

struct Matcher<'a> {
    input: &'a [u8],
    implicit_nots: &'a [Directive],
    variables: Variables,
}

impl<'a> Matcher<'a> {
    fn section(&mut self, directives: &'a [Directive], span: Range<usize>, is_last: bool) -> Result<(), Failure<'a>> {
        let mut cursor = span.start;
        let mut nots = Vec::from_iter(self.implicit_nots);
        for group in directives.chunk_by(|first, second| first.kind == Kind::Dag && second.kind == Kind::Dag) {
            let directive = &group[0];
            let matched = match directive.kind {
                Kind::Not => {
                    nots.push(directive);
                    continue;
                }
                Kind::Dag => self.unordered(group, cursor..span.end)?,
                _ => self.ordered(directive, cursor..span.end)?,
            };
            self.forbid(&nots, cursor..matched.start)?;
            nots.clear();
            if directive.kind.is_ordered() {
                nots.extend(self.implicit_nots);
            }
            cursor = matched.end;
        }
        if is_last { self.forbid(&nots, cursor..span.end) } else { Ok(()) }
    }

    fn ordered(&mut self, directive: &'a Directive, span: Range<usize>) -> Result<Range<usize>, Failure<'a>> {
        let mut matched = self.expect(directive, span.clone(), 0)?;
        let wanted_distance = match directive.kind {
            Kind::Count(count) => {
                for found in 1..count {
                    matched.end = self.expect(directive, matched.end..span.end, found)?.end;
                }
                return Ok(matched);
            }
            Kind::Same => 0,
            Kind::Next => 1,
            Kind::Empty => {
                // Its pattern starts with the newline that ends the line before.
                matched.start += 1;
                1
            }
            _ => return Ok(matched),
        };
        let distance = memchr::memchr_iter(b'\n', &self.input[span.start..matched.start]).count();
        if distance != wanted_distance {
            return Err(self.failure(directive, Problem::WrongLine { distance }, matched));
        }
        Ok(matched)
    }

    /// Gives each `DAG` its first match that overlaps none of the group's earlier ones, and returns their hull.
    fn unordered(&mut self, group: &'a [Directive], span: Range<usize>) -> Result<Range<usize>, Failure<'a>> {
        let mut taken: Vec<Range<usize>> = Vec::new();
        for directive in group {
            let mut from = span.start;
            loop {
                let matched = self.expect(directive, from..span.end, 0)?;
                let place = taken.partition_point(|other| other.end <= matched.start);
                match taken.get(place) {
                    Some(other) if other.start < matched.end => from = other.end,
                    _ => break taken.insert(place, matched),
                }
            }
        }
        Ok(taken[0].start..taken[taken.len() - 1].end)
    }

    fn forbid(&mut self, nots: &[&'a Directive], span: Range<usize>) -> Result<(), Failure<'a>> {
        for directive in nots {
            if let Some(matched) = self.find(directive, span.clone())? {
                return Err(self.failure(directive, Problem::Forbidden, matched));
            }
        }
        Ok(())
    }

    fn expect(
        &mut self,
        directive: &'a Directive,
        span: Range<usize>,
        found: u32,
    ) -> Result<Range<usize>, Failure<'a>> {
        self.find(directive, span.clone())?.ok_or_else(|| self.failure(directive, Problem::Missing { found }, span))
    }

    fn find(&mut self, directive: &'a Directive, span: Range<usize>) -> Result<Option<Range<usize>>, Failure<'a>> {
        match search::find(&directive.pattern, &self.input[span.clone()], &mut self.variables) {
            Ok(matched) => Ok(matched.map(|matched| span.start + matched.start..span.start + matched.end)),
            Err(Undefined(name)) => Err(self.failure(directive, Problem::Undefined(name), span)),
        }
    }

    fn failure(&self, directive: &'a Directive, problem: Problem, span: Range<usize>) -> Failure<'a> {
        let values = directive.pattern.pieces.iter().filter_map(|piece| match piece {
            Piece::Variable(name) => Some((&name[..], String::from_utf8_lossy(self.variables.get(name)?).into_owned())),
            _ => None,
        });
        Failure { directive, problem, span, values: values.collect() }
    }
}
