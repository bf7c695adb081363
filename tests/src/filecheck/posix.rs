//! POSIX extended regular expressions, translated for `regex-automata`.
//!
//! The two syntaxes look alike and differ silently: in POSIX `\d` is the letter d, a backslash in brackets is a
//! backslash, and `.*?` is an error. So every construct is parsed, and every literal is written out as a byte.

use std::collections::HashMap;
use std::fmt::Write;
use std::rc::Rc;

use regex_automata::MatchKind;
use regex_automata::hybrid::dfa::DFA;
use regex_automata::nfa::thompson;
use regex_automata::util::syntax;

const MAX_REPETITIONS: u32 = 255;
const MAX_AUTOMATON_BYTES: usize = 1 << 20;
const CLASSES: [&str; 12] =
    ["alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper", "xdigit"];

/// A compiled expression, whose automaton reports every position at which a match can end.
pub(super) struct Expression {
    pub automaton: DFA,
    /// How many parenthesised groups it has.
    pub groups: usize,
}

/// Compiles each distinct expression once: a file of checks repeats a handful of them.
#[derive(Default)]
pub(super) struct Compiler(HashMap<String, Rc<Expression>>);

impl Compiler {
    pub fn compile(&mut self, source: &str) -> Result<Rc<Expression>, String> {
        if let Some(known) = self.0.get(source) {
            return Ok(known.clone());
        }
        let invalid = |reason: &dyn std::fmt::Display| format!("invalid regular expression '{source}': {reason}");
        let mut translator = Translator { rest: source.as_bytes(), output: String::new(), groups: 0 };
        translator.expression().map_err(|reason| invalid(&reason))?;
        let automaton = DFA::builder()
            .configure(DFA::config().match_kind(MatchKind::All).skip_cache_capacity_check(true))
            .syntax(syntax::Config::new().unicode(false).utf8(false).multi_line(true))
            .thompson(thompson::Config::new().utf8(false).nfa_size_limit(Some(MAX_AUTOMATON_BYTES)))
            .build(&translator.output)
            .map_err(|_| invalid(&"it is too large or nested too deeply"))?;
        let expression = Rc::new(Expression { automaton, groups: translator.groups });
        self.0.insert(source.to_owned(), expression.clone());
        Ok(expression)
    }
}

/// What the translator read last, which decides what may follow.
#[derive(Clone, Copy, PartialEq)]
enum Previous {
    /// The start of the expression, or `|`.
    Nothing,
    GroupStart,
    Repeatable,
    Unrepeatable,
}

struct Translator<'a> {
    rest: &'a [u8],
    output: String,
    groups: usize,
}

type Outcome<T = ()> = Result<T, &'static str>;

impl Translator<'_> {
    fn expression(&mut self) -> Outcome {
        const EMPTY: &str = "it, or one of its alternatives, is empty";
        const UNBALANCED: &str = "its parentheses are not balanced";
        let (mut previous, mut depth) = (Previous::Nothing, 0_usize);
        while let Some(byte) = self.next() {
            let is_bound = byte == b'{' && self.rest.first().is_some_and(u8::is_ascii_digit);
            previous = match byte {
                _ if is_bound || b"*+?".contains(&byte) => {
                    if previous != Previous::Repeatable {
                        return Err("a repetition has nothing to repeat");
                    }
                    if is_bound {
                        self.bound()?
                    } else {
                        self.output.push(char::from(byte))
                    }
                    Previous::Unrepeatable
                }
                b'|' if matches!(previous, Previous::Nothing | Previous::GroupStart) => return Err(EMPTY),
                b'|' => self.emit("|", Previous::Nothing),
                b'(' => {
                    depth += 1;
                    self.groups += 1;
                    self.emit("(?:", Previous::GroupStart)
                }
                b')' if previous == Previous::Nothing => return Err(EMPTY),
                b')' => {
                    depth = depth.checked_sub(1).ok_or(UNBALANCED)?;
                    self.emit(")", Previous::Repeatable)
                }
                b'^' => self.emit("^", Previous::Unrepeatable),
                b'$' => self.emit("$", Previous::Repeatable),
                b'.' => self.emit(".", Previous::Repeatable),
                b'[' => self.brackets()?,
                b'\\' => match self.next().ok_or("it ends with a backslash")? {
                    b'1'..=b'9' | b'g' => return Err("back-references are not supported; use a variable"),
                    escaped => self.literal(escaped),
                },
                _ => self.literal(byte),
            };
        }
        match (previous, depth) {
            (_, 1..) => Err(UNBALANCED),
            (Previous::Nothing, _) => Err(EMPTY),
            _ => Ok(()),
        }
    }

    /// Reads `n}`, `n,}` or `n,m}`.
    fn bound(&mut self) -> Outcome {
        const MALFORMED: &str = "expected {n}, {n,} or {n,m} with n <= m <= 255";
        let bound = self.take_until(b"}").ok_or(MALFORMED)?;
        let count = |digits: &str| {
            digits.parse().ok().filter(|&count| count <= MAX_REPETITIONS && !digits.starts_with('+')).ok_or(MALFORMED)
        };
        let (least, most) = bound.split_once(',').unwrap_or((&bound, ""));
        let least: u32 = count(least)?;
        if !most.is_empty() && count(most)? < least {
            return Err(MALFORMED);
        }
        self.output.push_str(&format!("{{{bound}}}"));
        Ok(())
    }

    /// Reads what follows the `[` of a bracket expression.
    fn brackets(&mut self) -> Outcome<Previous> {
        const UNCLOSED: &str = "a '[' is not closed";
        const BAD_RANGE: &str = "a character range is invalid";
        // A negated set stays within its line, as `.` does.
        let opening = if self.eat(b"^") { "[^\\n" } else { "[" };
        self.output.push_str(opening);
        if let Some(&first @ (b']' | b'-')) = self.rest.first() {
            self.next();
            self.literal(first);
        }
        while !self.eat(b"]") {
            if self.eat(b"[:") {
                let class = self.take_until(b":]").filter(|name| CLASSES.contains(&name.as_str()));
                self.output.push_str(&format!("[:{}:]", class.ok_or("a character class is unknown")?));
                continue;
            }
            if self.eat(b"[.") || self.eat(b"[=") {
                return Err("collating elements are not supported");
            }
            let low = self.next().ok_or(UNCLOSED)?;
            if low == b'-' && !self.rest.starts_with(b"]") {
                return Err(BAD_RANGE);
            }
            self.literal(low);
            if !self.rest.starts_with(b"-]") && self.eat(b"-") {
                let high = self.next().filter(|&high| low <= high).ok_or(BAD_RANGE)?;
                self.output.push('-');
                self.literal(high);
            }
        }
        Ok(self.emit("]", Previous::Repeatable))
    }

    fn emit(&mut self, text: &str, kind: Previous) -> Previous {
        self.output.push_str(text);
        kind
    }

    fn literal(&mut self, byte: u8) -> Previous {
        write!(self.output, "\\x{byte:02x}").expect("writing to a string cannot fail");
        Previous::Repeatable
    }

    fn next(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn eat(&mut self, prefix: &[u8]) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    /// Consumes everything through `end`, and returns what stood before it.
    fn take_until(&mut self, end: &[u8]) -> Option<String> {
        let length = memchr::memmem::find(self.rest, end)?;
        let taken = String::from_utf8_lossy(&self.rest[..length]).into_owned();
        self.rest = &self.rest[length + end.len()..];
        Some(taken)
    }
}
