//! The text after a directive's colon: literal text, `{{regex}}`, `[[NAME:regex]]`, `[[NAME]]` and `[[@LINE]]`.

use std::rc::Rc;

use super::posix::{Compiler, Expression};

/// LLVM matches a variable of the same line with a back-reference, and those stop at `\9`.
const MAX_BACK_REFERENCE: usize = 9;

pub(super) enum Piece {
    Text(String),
    /// A regular expression, and the variable that captures its match.
    Regex(Rc<Expression>, Option<String>),
    /// The value that an earlier directive gave to a variable.
    Variable(String),
    /// The text that the piece with this index matched.
    SameAs(usize),
}

/// Pieces that match one after the other.
#[derive(Default)]
pub(super) struct Pattern {
    pub pieces: Vec<Piece>,
    /// Whether the text has any `[[...]]`.
    pub has_substitutions: bool,
}

impl Pattern {
    pub fn literal(text: &str) -> Self {
        Self { pieces: vec![Piece::Text(text.to_owned())], has_substitutions: false }
    }

    /// Parses the pattern of a directive that stands on `line`, or else on the command line.
    pub fn parse(text: &str, line: Option<usize>, compiler: &mut Compiler) -> Result<Self, String> {
        let mut parser = Parser { pattern: Self::default(), compiler, line, groups: 0, captures: Vec::new() };
        let mut rest = text;
        while !rest.is_empty() {
            rest = parser.piece(rest)?;
        }
        Ok(parser.pattern)
    }

    /// Puts regular expressions before and after the pattern.
    pub fn surround(&mut self, before: &str, after: &str, compiler: &mut Compiler) -> Result<(), String> {
        for piece in &mut self.pieces {
            if let Piece::SameAs(index) = piece {
                *index += 1;
            }
        }
        self.pieces.insert(0, Piece::Regex(compiler.compile(before)?, None));
        self.pieces.push(Piece::Regex(compiler.compile(after)?, None));
        Ok(())
    }
}

pub(super) fn is_variable_name(name: &str) -> bool {
    let name = name.strip_prefix('$').unwrap_or(name);
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
}

struct Capture<'a> {
    name: &'a str,
    piece: usize,
    group: usize,
}

struct Parser<'a> {
    pattern: Pattern,
    compiler: &'a mut Compiler,
    line: Option<usize>,
    /// How many groups LLVM's regular expression for the pieces so far has.
    groups: usize,
    captures: Vec<Capture<'a>>,
}

impl<'a> Parser<'a> {
    /// Reads one piece, and returns the text after it.
    fn piece(&mut self, text: &'a str) -> Result<&'a str, String> {
        if let Some(inner) = text.strip_prefix("{{") {
            let (regex, rest) = inner.split_once("}}").ok_or("'{{' has no '}}'")?;
            self.groups += usize::from(regex.contains('|'));
            self.regex(regex, None)?;
            return Ok(rest);
        }
        // In `[[[X]]]` the outer brackets are text.
        if let Some(inner) = text.strip_prefix("[[").filter(|inner| !inner.starts_with('[')) {
            let length = substitution_length(inner)?;
            self.substitution(&inner[..length])?;
            return Ok(&inner[length + 2..]);
        }
        let opens_piece = |pair: &[u8]| pair == b"{{" || pair == b"[[";
        let length = text.as_bytes()[1..].windows(2).position(opens_piece).map_or(text.len(), |at| at + 1);
        self.pattern.pieces.push(Piece::Text(text[..length].to_owned()));
        Ok(&text[length..])
    }

    fn regex(&mut self, source: &str, capture: Option<&str>) -> Result<(), String> {
        let expression = self.compiler.compile(source)?;
        self.groups += expression.groups;
        self.pattern.pieces.push(Piece::Regex(expression, capture.map(str::to_owned)));
        Ok(())
    }

    fn substitution(&mut self, text: &'a str) -> Result<(), String> {
        self.pattern.has_substitutions = true;
        if text.starts_with('#') {
            return Err(format!("numeric expressions such as '[[{text}]]' are not supported"));
        }
        if let Some(offset) = text.strip_prefix("@LINE") {
            let line = self.line.and_then(|line| offset_line(line, offset));
            let line = line.ok_or_else(|| format!("'[[{text}]]' names no line; write @LINE, @LINE+n or @LINE-n"))?;
            self.pattern.pieces.push(Piece::Text(line.to_string()));
            return Ok(());
        }
        let (name, regex) = text.split_once(':').map_or((text, None), |(name, regex)| (name, Some(regex)));
        if !is_variable_name(name) {
            return Err(format!("'{name}' is not a variable name; to match '[[' itself, use {{LITERAL}}"));
        }
        if let Some(regex) = regex {
            self.groups += 1;
            self.captures.push(Capture { name, piece: self.pattern.pieces.len(), group: self.groups });
            return self.regex(if regex.is_empty() { "()" } else { regex }, Some(name));
        }
        self.pattern.pieces.push(match self.captures.iter().rfind(|capture| capture.name == name) {
            Some(capture) if capture.group > MAX_BACK_REFERENCE => {
                return Err(format!("only the first nine captures of a line can be used on it, and '{name}' is later"));
            }
            Some(capture) => Piece::SameAs(capture.piece),
            None => Piece::Variable(name.to_owned()),
        });
        Ok(())
    }
}

fn offset_line(line: usize, offset: &str) -> Option<usize> {
    match offset.as_bytes() {
        [] => Some(line),
        [b'+', b'0'..=b'9', ..] => line.checked_add(offset[1..].parse().ok()?),
        [b'-', b'0'..=b'9', ..] => line.checked_sub(offset[1..].parse().ok()?),
        _ => None,
    }
}

/// The distance to the `]]` that closes a substitution, whose regular expression may have brackets of its own.
fn substitution_length(text: &str) -> Result<usize, &'static str> {
    let mut depth = 0_usize;
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b']' if depth == 0 && text[at..].starts_with("]]") => return Ok(at),
            b']' => depth = depth.checked_sub(1).ok_or("a ']' within '[[' has no '['")?,
            b'[' => depth += 1,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    Err("'[[' has no ']]'")
}
