//! Finds the directives in a file of checks.

use super::pattern::Pattern;
use super::posix::Compiler;
use super::{Error, Options, Source};

/// After one of these and a colon, the rest of the line holds no directive.
const COMMENT_PREFIXES: [&str; 2] = ["COM", "RUN"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// `CHECK`, which is a count of one, or `CHECK-COUNT-n`.
    Count(u32),
    Next,
    Same,
    Empty,
    Label,
    Not,
    Dag,
}

impl Kind {
    /// Whether its match has to follow that of the directive before it.
    pub fn is_ordered(self) -> bool {
        !matches!(self, Self::Not | Self::Dag)
    }

    fn from_suffix(suffix: &str) -> Option<Self> {
        Some(match suffix {
            "" => Self::Count(1),
            "-NEXT" => Self::Next,
            "-SAME" => Self::Same,
            "-EMPTY" => Self::Empty,
            "-LABEL" => Self::Label,
            "-NOT" => Self::Not,
            "-DAG" => Self::Dag,
            _ => Self::Count(suffix.strip_prefix("-COUNT-")?.parse().ok().filter(|&count| count > 0)?),
        })
    }
}

pub(super) struct Directive {
    pub kind: Kind,
    pub pattern: Pattern,
    /// `file:line`, or the option that gave it.
    pub location: String,
    /// The directive as it is written.
    pub text: String,
}

pub(super) struct Directives {
    pub written: Vec<Directive>,
    pub implicit_nots: Vec<Directive>,
}

pub(super) fn parse(checks: Source, options: &Options) -> Result<Directives, Error> {
    let mut parser = Parser { checks, options, prefixes: prefixes(options)?, compiler: Compiler::default() };
    let mut unused = parser.prefixes.clone();
    let mut written: Vec<Directive> = Vec::new();
    for (line, number) in checks.text.split('\n').zip(1..) {
        let location = || format!("{}:{number}", checks.name);
        let invalid = |message: String| Error::Invalid(format!("{}: error: {message}\n  {}", location(), line.trim()));
        let Some(head) = parser.find_head(line).map_err(invalid)? else { continue };
        if matches!(head.kind, Kind::Next | Kind::Same | Kind::Empty) && !written.iter().any(|it| it.kind.is_ordered())
        {
            return Err(invalid(format!("this directive needs a '{}:' line before it", head.prefix)));
        }
        let pattern = parser.pattern(&head, number).map_err(invalid)?;
        unused.retain(|&prefix| prefix != head.prefix);
        written.push(Directive { kind: head.kind, pattern, location: location(), text: head.directive.to_owned() });
    }
    let implicit_nots_suffice = options.check_prefixes.is_empty() && !options.implicit_check_not.is_empty();
    if !unused.is_empty() && (written.is_empty() || !options.allow_unused_prefixes) && !implicit_nots_suffice {
        return Err(Error::invalid(format_args!("{} has no '{}:' directive", checks.name, unused[0])));
    }
    let implicit_nots = options.implicit_check_not.iter().map(|text| parser.implicit_not(text));
    Ok(Directives { written, implicit_nots: implicit_nots.collect::<Result<_, _>>()? })
}

fn prefixes(options: &Options) -> Result<Vec<&str>, Error> {
    let mut prefixes = Vec::new();
    for prefix in options.check_prefixes.iter().map(String::as_str) {
        if prefix.is_empty() || !prefix.chars().all(is_word_character) {
            return Err(Error::invalid(format_args!(
                "a prefix is made of letters, digits, '-' and '_', unlike '{prefix}'"
            )));
        }
        if prefixes.contains(&prefix) || COMMENT_PREFIXES.contains(&prefix) {
            return Err(Error::invalid(format_args!("the prefix '{prefix}' is already in use")));
        }
        prefixes.push(prefix);
    }
    Ok(if prefixes.is_empty() { vec!["CHECK"] } else { prefixes })
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-' || character == '_'
}

/// A directive whose pattern is still text.
struct Head<'a> {
    prefix: &'a str,
    kind: Kind,
    is_literal: bool,
    directive: &'a str,
    pattern: &'a str,
}

struct Parser<'a> {
    checks: Source<'a>,
    options: &'a Options,
    prefixes: Vec<&'a str>,
    compiler: Compiler,
}

impl<'a> Parser<'a> {
    fn find_head(&self, line: &'a str) -> Result<Option<Head<'a>>, String> {
        let mut rest = line;
        while let Some(start) = rest.find(is_word_character) {
            let directive = &rest[start..];
            let word;
            (word, rest) = directive.split_at(directive.find(|it| !is_word_character(it)).unwrap_or(directive.len()));
            let modified = || rest.strip_prefix('{')?.split_once("}:").map(|(modifier, text)| (Some(modifier), text));
            let Some((modifier, pattern)) = rest.strip_prefix(':').map(|text| (None, text)).or_else(modified) else {
                continue;
            };
            if COMMENT_PREFIXES.contains(&word) && modifier.is_none() {
                break;
            }
            let Some((prefix, kind)) = classify(word, &self.prefixes) else {
                self.reject_misspelling(word)?;
                continue;
            };
            if let Some(modifier) = modifier.filter(|modifier| modifier.trim() != "LITERAL") {
                return Err(format!("unsupported modifier '{{{modifier}}}'"));
            }
            return Ok(Some(Head { prefix, kind, is_literal: modifier.is_some(), directive, pattern }));
        }
        Ok(None)
    }

    /// `CHECK-NXET:` is a mistake, unless a RUN line of the file gives it as a prefix for another run.
    fn reject_misspelling(&self, word: &str) -> Result<(), String> {
        let extends = |prefix: &&str| word.strip_prefix(prefix).is_some_and(|suffix| suffix.starts_with(['-', '_']));
        if !self.prefixes.iter().any(extends) {
            return Ok(());
        }
        let commands = self.checks.text.lines().filter_map(|line| Some(line.split_once("RUN:")?.1));
        let named: Vec<_> = commands.flat_map(|command| command.split(|it| !is_word_character(it))).collect();
        classify(word, &named).map(drop).ok_or_else(|| format!("unsupported directive '{word}'"))
    }

    fn pattern(&mut self, head: &Head, line: usize) -> Result<Pattern, String> {
        let is_exact = self.options.strict_whitespace && self.options.match_full_lines;
        let text = if is_exact { head.pattern } else { head.pattern.trim_matches([' ', '\t']) };
        match (head.kind, text) {
            (Kind::Empty, "") => return Pattern::parse("\n{{$}}", None, &mut self.compiler),
            (Kind::Empty, _) => return Err("an -EMPTY directive takes no pattern".to_owned()),
            (_, "") => return Err("the pattern is empty".to_owned()),
            _ if head.is_literal => return Ok(Pattern::literal(text)),
            _ => {}
        }
        let mut pattern = Pattern::parse(text, Some(line), &mut self.compiler)?;
        if head.kind == Kind::Label && pattern.has_substitutions {
            return Err("a -LABEL directive can neither define nor use a variable".to_owned());
        }
        if self.options.match_full_lines && head.kind != Kind::Not {
            let (before, after) = if is_exact { ("^", "$") } else { ("^ *", " *$") };
            pattern.surround(before, after, &mut self.compiler)?;
        }
        Ok(pattern)
    }

    fn implicit_not(&mut self, text: &str) -> Result<Directive, Error> {
        let text = text.trim_end_matches([' ', '\t']);
        if text.is_empty() {
            return Err(Error::invalid("the pattern of --implicit-check-not is empty"));
        }
        let pattern = Pattern::parse(text, None, &mut self.compiler).map_err(Error::invalid)?;
        Ok(Directive { kind: Kind::Not, pattern, location: "--implicit-check-not".to_owned(), text: text.to_owned() })
    }
}

/// Splits a word such as `CHECK-NEXT` into the longest of the prefixes and a kind.
fn classify<'a>(word: &str, prefixes: &[&'a str]) -> Option<(&'a str, Kind)> {
    let readings = prefixes.iter().filter_map(|&prefix| Some((prefix, Kind::from_suffix(word.strip_prefix(prefix)?)?)));
    readings.max_by_key(|(prefix, _)| prefix.len())
}
