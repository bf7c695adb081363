//! Punctuation, keywords, names and strings.

use std::borrow::Cow;

use super::{PResult, Parser};
use crate::ir::{Ident, bytes_as_text};
use crate::text::syntax::{continues_keyword, continues_name, starts_keyword};

/// How much text is checked for UTF-8 at a time: enough to amortise the call, and little beside a skipped blob.
const WINDOW: usize = 4096;

impl<'s> Parser<'s> {
    /// The byte at an offset, or 0 past the end.
    #[inline]
    pub(super) fn byte(&self, position: usize) -> u8 {
        self.text.get(position).copied().unwrap_or(0)
    }

    /// The end of the run of bytes from `position` that `accept` takes.
    #[inline]
    pub(super) fn run_end(&self, mut position: usize, accept: impl Fn(u8) -> bool) -> usize {
        while self.text.get(position).is_some_and(|&byte| accept(byte)) {
            position += 1;
        }
        position
    }

    /// The first offset from `position` on that is neither white space nor in a comment.
    #[inline]
    pub(super) fn token_start(&self, mut position: usize) -> usize {
        if self.byte(position) == b' ' {
            position += 1;
        }
        match self.byte(position) {
            ..=b' ' | b'/' => self.skip_trivia(position),
            _ => position,
        }
    }

    fn skip_trivia(&self, mut position: usize) -> usize {
        loop {
            position = self.run_end(position, |byte| matches!(byte, b' ' | b'\n' | b'\t' | b'\r' | 0));
            if self.byte(position) != b'/' || self.byte(position + 1) != b'/' {
                return position;
            }
            position = self.line_end(position);
        }
    }

    pub(super) fn line_end(&self, position: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.text[position..]).map_or(self.text.len(), |length| position + length)
    }

    /// Moves to the first token at or after an offset.
    #[inline]
    pub fn rewind(&mut self, position: usize) {
        self.pos = self.token_start(position);
    }

    /// A range of the text that is known to be ASCII.
    #[inline]
    pub(super) fn ascii(&mut self, start: usize, end: usize) -> &'s str {
        let (offset, window) = self.window;
        match window.get(start.wrapping_sub(offset)..end.wrapping_sub(offset)) {
            Some(text) => text,
            None => self.move_window(start, end),
        }
    }

    #[cold]
    fn move_window(&mut self, start: usize, end: usize) -> &'s str {
        let ahead = &self.text[start..self.text.len().min(end + WINDOW)];
        let valid =
            str::from_utf8(ahead).unwrap_or_else(|_| ahead.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        self.window = (start, valid);
        &valid[..end - start]
    }

    /// The first byte of the next token, or 0 at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte(self.pos)
    }

    /// Whether no token is left.
    #[inline]
    pub fn at_end(&self) -> bool {
        self.pos >= self.text.len()
    }

    /// Whether the next token is this punctuation or keyword.
    #[inline(always)]
    pub fn at(&self, token: &str) -> bool {
        let token = token.as_bytes();
        let end = self.pos + token.len();
        let matches = match token {
            [only] => self.peek() == *only,
            [first, ..] => self.peek() == *first && self.text.get(self.pos..end) == Some(token),
            [] => true,
        };
        matches
            && match token {
                b"-" => self.byte(end) != b'>',
                b"{" => self.byte(end) != b'-' || self.byte(end + 1) != b'#',
                [.., last] if last.is_ascii_alphanumeric() || *last == b'_' => !continues_keyword(self.byte(end)),
                _ => true,
            }
    }

    /// Takes this punctuation or keyword if it is next.
    #[inline(always)]
    pub fn eat(&mut self, token: &str) -> bool {
        if self.at(token) {
            self.rewind(self.pos + token.len());
            return true;
        }
        false
    }

    /// Takes this punctuation or keyword.
    #[inline(always)]
    pub fn expect(&mut self, token: &str) -> PResult<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected_token(token)) }
    }

    #[cold]
    fn expected_token(&self, token: &str) -> Box<crate::ir::Diagnostic> {
        self.expected(&format!("'{token}'"))
    }

    /// The bare identifier that is next, or nothing.
    #[inline]
    pub(super) fn word(&self) -> &'s [u8] {
        let end = if starts_keyword(self.peek()) { self.run_end(self.pos + 1, continues_keyword) } else { self.pos };
        &self.text[self.pos..end]
    }

    /// The bare identifier that is next, which is not taken.
    pub fn peek_keyword(&mut self) -> Option<&'s str> {
        let length = self.word().len();
        (length > 0).then(|| self.ascii(self.pos, self.pos + length))
    }

    /// Takes a bare identifier, dots included, if one is next.
    #[inline]
    pub(crate) fn optional_keyword(&mut self) -> Option<&'s str> {
        let keyword = self.peek_keyword()?;
        self.rewind(self.pos + keyword.len());
        Some(keyword)
    }

    /// Takes a bare identifier, dots included.
    pub fn keyword(&mut self) -> PResult<&'s str> {
        self.optional_keyword().ok_or_else(|| self.expected("a keyword"))
    }

    /// The end of the name that starts at `start`, after a sigil.
    #[inline]
    pub(super) fn name_end(&self, start: usize) -> usize {
        if self.byte(start).is_ascii_digit() {
            self.run_end(start, |byte| byte.is_ascii_digit())
        } else {
            self.run_end(start, continues_name)
        }
    }

    /// Takes `%name` or `^name`, and returns the name without its sigil.
    #[inline]
    pub fn sigil_name(&mut self, sigil: u8) -> PResult<&'s str> {
        let start = self.pos + 1;
        let end = self.name_end(start);
        if self.peek() != sigil || end == start {
            return Err(match sigil {
                b'%' => self.expected("SSA operand"),
                b'^' => self.expected("block name"),
                _ => self.expected(&format!("a name that starts with '{}'", char::from(sigil))),
            });
        }
        self.rewind(end);
        Ok(self.ascii(start, end))
    }

    /// The offset after the string that opens at `start`, if it closes on its line.
    pub(super) fn string_end(&self, start: usize) -> Option<usize> {
        let mut position = start + 1;
        loop {
            position += memchr::memchr3(b'"', b'\\', b'\n', self.text.get(position..)?)?;
            match self.text[position] {
                b'"' => return Some(position + 1),
                b'\\' => position += 2,
                _ => return None,
            }
        }
    }

    /// Takes a string, and returns what stands between its quotes, escapes and all.
    pub(super) fn raw_string(&mut self) -> PResult<&'s [u8]> {
        if self.peek() != b'"' {
            return Err(self.expected("string"));
        }
        let start = self.pos;
        let end = self.string_end(start).ok_or_else(|| self.error("expected '\"' in string literal"))?;
        self.rewind(end);
        Ok(&self.text[start + 1..end - 1])
    }

    /// Decodes what [`Parser::raw_string`] returned for the string at `start`.
    fn unescape(&mut self, start: usize, raw: &'s [u8]) -> PResult<Cow<'s, str>> {
        if raw.iter().all(|&byte| byte.is_ascii() && byte != b'\\') {
            return Ok(Cow::Borrowed(self.ascii(start + 1, start + 1 + raw.len())));
        }
        let digit = |byte: &u8| char::from(*byte).to_digit(16);
        let mut bytes = Vec::with_capacity(raw.len());
        let mut rest = raw;
        while let [first, ..] = rest {
            let (byte, length) = match rest {
                [b'\\', b'n', ..] => (b'\n', 2),
                [b'\\', b't', ..] => (b'\t', 2),
                [b'\\', same @ (b'"' | b'\\'), ..] => (*same, 2),
                [b'\\', high, low, ..] if let (Some(high), Some(low)) = (digit(high), digit(low)) => {
                    ((high << 4 | low) as u8, 3)
                }
                [b'\\', ..] => {
                    return Err(self.error_at(start + 1 + raw.len() - rest.len(), "unknown escape in string literal"));
                }
                _ => (*first, 1),
            };
            bytes.push(byte);
            rest = &rest[length..];
        }
        Ok(Cow::Owned(bytes_as_text(&bytes).into_owned()))
    }

    /// Takes a quoted string, and decodes its escapes.
    pub fn string(&mut self) -> PResult<Cow<'s, str>> {
        let start = self.pos;
        let raw = self.raw_string()?;
        self.unescape(start, raw)
    }

    /// Takes a bare identifier or a quoted string, and interns it.
    pub fn keyword_or_string(&mut self) -> PResult<Ident> {
        let start = self.pos;
        let quoted = self.peek() == b'"';
        let raw = if quoted { self.raw_string()? } else { self.word() };
        if !quoted {
            if raw.is_empty() {
                return Err(self.expected("a keyword or a string"));
            }
            self.rewind(start + raw.len());
        }
        if let Some(&known) = self.idents.get(raw) {
            return Ok(known);
        }
        let ident = if quoted {
            Ident::new(&self.unescape(start, raw)?)
        } else {
            Ident::new(self.ascii(start, start + raw.len()))
        };
        self.idents.insert(raw, ident);
        Ok(ident)
    }

    /// Takes `@name` or `@"name"`.
    pub fn symbol_name(&mut self) -> PResult<Ident> {
        if self.peek() != b'@' {
            return Err(self.error("expected valid '@'-identifier for symbol name"));
        }
        let first = self.byte(self.pos + 1);
        if first != b'"' && !starts_keyword(first) {
            return Err(self.error("@ identifier expected to start with letter or '_'"));
        }
        self.pos += 1;
        self.keyword_or_string()
    }
}
