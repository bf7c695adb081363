//! Reads tokens, types, attributes and locations.
//!
//! There is no separate lexer. The cursor always rests on the first byte of the next token, so looking ahead is one
//! load, and each construct lexes its own bytes: `4x8xf32` and the body of a dialect's attribute need no second pass.
//!
//! The cursor advances inside an `if`, and never by adding a comparison to it, which rustc 1.95 miscompiles
//! (rust-lang/rust#158206).

mod affine;
mod alias_table;
mod aliases;
mod attrs;
mod elements;
mod fork;
mod items;
mod locations;
mod numbers;
mod resources;
mod tokens;
mod types;

use std::cell::Cell;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

pub(crate) use self::aliases::MOST_EXPANDED_BYTES;
pub(super) use self::fork::ReadingState;
use super::source::BYTE_ORDER_MARK;
use super::{Source, syntax::Entity};
use crate::ir::{Attr, Diagnostic, Hold, Ident, ItemDef, Location, Resources, with_stack};

/// The result of reading something.
pub type PResult<T> = Result<T, Box<Diagnostic>>;

/// How deep regions, types, attributes and affine expressions may each nest.
pub const MAX_NESTING: usize = 2048;

/// The longest text whose meaning is remembered.
const LONGEST_CACHED: usize = 512;

/// The same for a dialect's type or attribute. A struct of LLVM's is written out, with all its members, at each use.
const LONGEST_CACHED_ITEM: usize = 1 << 14;

/// From this distance on, counting line breaks is faster than visiting each.
const FAR: usize = 1024;

/// Finds the types and attributes of the registered dialects.
pub trait ItemLookup: Sync {
    /// The attribute with this name, such as `arith.fastmath`.
    fn attr_def(&self, name: &str) -> Option<&'static ItemDef>;
    /// The type with this name.
    fn type_def(&self, name: &str) -> Option<&'static ItemDef>;
    /// Whether a type or attribute of this dialect that has no definition passes through as text.
    fn allows_unknown(&self, dialect: &str) -> bool;
    /// Whether the attribute with this name, which has no definition, is known to name a memory space.
    fn is_memory_space(&self, _name: &str) -> bool {
        false
    }
}

/// Knows no dialect, and lets the types and attributes of every one pass through.
pub struct NoDialects;

impl ItemLookup for NoDialects {
    fn attr_def(&self, _: &str) -> Option<&'static ItemDef> {
        None
    }

    fn type_def(&self, _: &str) -> Option<&'static ItemDef> {
        None
    }

    fn allows_unknown(&self, _: &str) -> bool {
        true
    }
}

/// The constructs whose depth is limited, each on its own.
#[derive(Clone, Copy)]
enum Nest {
    Regions,
    Types,
    Attrs,
    Affine,
}

/// A position whose line is known, from which nearby ones are counted.
#[derive(Clone, Copy)]
struct LineMark {
    position: usize,
    line: u32,
    line_start: usize,
}

/// A cursor over one [`Source`]. Every method that takes a token also takes the white space and comments after it.
pub struct Parser<'s> {
    source: &'s Source,
    items: &'s dyn ItemLookup,
    text: &'s [u8],
    pos: usize,
    /// A stretch of the text that is known to be UTF-8, and where it starts.
    window: (usize, &'s str),
    mark: Cell<LineMark>,
    /// Where the first type stands that came with MLIR 24.
    pub(crate) newer_type: Cell<Option<Location>>,
    /// Where this parser and its forks keep the large constants of a module. Without one they last for good.
    pub(super) holds: Option<Arc<Mutex<Vec<Hold>>>>,
    depths: [usize; 4],
    /// What bracketed texts meant when they were first read.
    seen: FxHashMap<&'s [u8], Entity>,
    /// Spares the shared table, and its lock, the names that this file repeats.
    idents: FxHashMap<&'s [u8], Ident>,
    aliases: aliases::Aliases<'s>,
    distinct: FxHashMap<u64, Attr>,
    resources: Resources,
}

impl<'s> Parser<'s> {
    /// A cursor at the first token of `source`.
    pub fn new(source: &'s Source, items: &'s dyn ItemLookup) -> Self {
        let start = if source.text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let mut parser = Self {
            source,
            items,
            text: &source.text,
            pos: start,
            window: (0, ""),
            newer_type: Cell::new(None),
            mark: Cell::new(LineMark { position: start, line: source.first_line, line_start: start }),
            holds: None,
            depths: [0; 4],
            seen: FxHashMap::default(),
            idents: FxHashMap::default(),
            aliases: aliases::Aliases::new(&source.text),
            distinct: FxHashMap::default(),
            resources: Resources::default(),
        };
        parser.rewind(start);
        parser
    }

    /// The text that is being read.
    pub fn source(&self) -> &'s Source {
        self.source
    }

    /// The offset of the next token.
    #[inline]
    pub fn position(&self) -> usize {
        self.pos
    }

    /// The line and column of the next token.
    pub fn location(&self) -> Location {
        self.location_at(self.pos)
    }

    /// The line and column of an offset, in time proportional to its distance from the last one asked for.
    pub fn location_at(&self, position: usize) -> Location {
        let position = position.min(self.text.len());
        let mut mark = self.mark.get();
        if position >= mark.position + FAR {
            let skipped = &self.text[mark.position..position];
            mark.line = mark.line.saturating_add(memchr::memchr_iter(b'\n', skipped).count() as u32);
            mark.line_start = memchr::memrchr(b'\n', skipped).map_or(mark.line_start, |last| mark.position + last + 1);
        } else if position >= mark.position {
            for newline in memchr::memchr_iter(b'\n', &self.text[mark.position..position]) {
                mark.line = mark.line.saturating_add(1);
                mark.line_start = mark.position + newline + 1;
            }
        } else if position < mark.line_start {
            let lines = memchr::memchr_iter(b'\n', &self.text[position..mark.line_start]).count();
            let first = if self.text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
            mark.line = mark.line.saturating_sub(lines as u32);
            mark.line_start = memchr::memrchr(b'\n', &self.text[..position]).map_or(first, |newline| newline + 1);
        }
        mark.position = position.max(mark.line_start);
        self.mark.set(mark);
        let column = u32::try_from(mark.position - mark.line_start + 1).unwrap_or(u32::MAX);
        Location::File { file: self.source.name, line: mark.line, column }
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Box<Diagnostic> {
        self.error_at(self.pos, message)
    }

    /// An error at an offset.
    #[cold]
    pub fn error_at(&self, position: usize, message: impl Into<String>) -> Box<Diagnostic> {
        Box::new(Diagnostic::error(self.location_at(position), message))
    }

    /// The error `expected WHAT`, placed right after the previous token, where the missing text belongs.
    #[cold]
    pub fn expected(&self, what: &str) -> Box<Diagnostic> {
        let mut before = self.text[..self.pos].trim_ascii_end();
        loop {
            let line_start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
            let Some(comment) = self.comment_start(line_start, before.len()) else { break };
            before = before[..comment].trim_ascii_end();
        }
        let position = if before.is_empty() || before == BYTE_ORDER_MARK { self.pos } else { before.len() };
        self.error_at(position, format!("expected {what}"))
    }

    /// Where a comment starts in a range that begins a line.
    fn comment_start(&self, mut start: usize, end: usize) -> Option<usize> {
        loop {
            start += memchr::memchr2(b'"', b'/', self.text.get(start..end)?)?;
            start = match (self.byte(start), self.byte(start + 1)) {
                (b'/', b'/') => return Some(start),
                (b'/', _) => start + 1,
                _ => self.string_end(start)?,
            };
        }
    }

    /// Counts one more level of regions, and fails past [`MAX_NESTING`].
    pub fn enter(&mut self) -> PResult<()> {
        self.descend(Nest::Regions)
    }

    /// Undoes [`Parser::enter`].
    pub fn leave(&mut self) {
        self.depths[Nest::Regions as usize] -= 1;
    }

    fn descend(&mut self, nest: Nest) -> PResult<()> {
        if self.depths[nest as usize] == MAX_NESTING {
            let what = ["regions", "types", "attributes", "affine expressions"][nest as usize];
            return Err(self.error(format!("{what} are nested more than {MAX_NESTING} levels deep")));
        }
        self.depths[nest as usize] += 1;
        Ok(())
    }

    /// Reads a construct that may hold others of its kind.
    fn nested<T>(&mut self, nest: Nest, read: impl FnOnce(&mut Self) -> PResult<T>) -> PResult<T> {
        self.descend(nest)?;
        let result = with_stack(|| read(self));
        self.depths[nest as usize] -= 1;
        result
    }

    /// Reads a construct that ends at the bracket matching its first `open`, unless the same text was read before.
    ///
    /// The end is only guessed, by counting brackets. That is safe, because a text is remembered only if reading did
    /// stop there, and an alias never changes its meaning.
    #[inline]
    fn remembered(
        &mut self,
        [open, close]: [u8; 2],
        longest: usize,
        read: impl FnOnce(&mut Self) -> PResult<Entity>,
    ) -> PResult<Entity> {
        let start = self.pos;
        let ahead = &self.text[start..self.text.len().min(start + longest)];
        let mut depth = 0;
        let last = memchr::memchr2_iter(open, close, ahead).find(|&at| {
            if ahead[at] == open {
                depth += 1;
            } else if ahead[..at].last() != Some(&b'-') {
                depth -= 1;
            }
            depth <= 0
        });
        let Some(last) = last.filter(|_| !self.aliases.is_defining()) else { return read(self) };
        let key = &ahead[..=last];
        if let Some(&known) = self.seen.get(key) {
            self.rewind(start + key.len());
            return Ok(known);
        }
        let entity = read(self)?;
        if self.token_start(start + key.len()) == self.pos {
            self.seen.insert(key, entity);
        }
        Ok(entity)
    }

    /// Reads items separated by commas, up to and including `close`. There may be none.
    pub fn list_until(&mut self, close: &str, item: impl FnMut(&mut Self) -> PResult<()>) -> PResult<()> {
        list_until(self, |parser| parser, close, item)
    }
}

/// [`Parser::list_until`], for anything that holds a parser.
#[inline]
pub(super) fn list_until<'s, P>(
    holder: &mut P,
    parser_of: fn(&mut P) -> &mut Parser<'s>,
    close: &str,
    mut item: impl FnMut(&mut P) -> PResult<()>,
) -> PResult<()> {
    if parser_of(holder).eat(close) {
        return Ok(());
    }
    loop {
        item(holder)?;
        let parser = parser_of(holder);
        if !parser.eat(",") {
            return if parser.eat(close) { Ok(()) } else { Err(parser.expected(&format!("',' or '{close}'"))) };
        }
    }
}
