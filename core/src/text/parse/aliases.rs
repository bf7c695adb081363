//! `#name = attribute` and `!name = type`.
//!
//! An op's location may use an alias that is defined further down. When that happens the parser reads ahead to the
//! definitions, in their order, and later steps over them. Each alias records where it was defined, so reading ahead
//! makes no other early use legal.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use super::alias_table::{Alias, AliasTable};
use super::{PResult, Parser};
use crate::ir::Attr;
use crate::text::syntax::{Entity, continues_name};

/// Aliases that each use the one before twice stand for an exponential amount of text, which printing would write out.
pub(crate) const MOST_EXPANDED_BYTES: usize = 1 << 26;

pub(super) struct Aliases<'s> {
    table: Arc<AliasTable<'s>>,
    /// Whether the table is another parser's, so that no definition may be read.
    is_frozen: bool,
    /// The runs of definitions that were read ahead, and that the cursor has yet to reach.
    read_ahead: VecDeque<Range<usize>>,
    /// While a definition is being read, the printed size of the aliases that it has used.
    expansion: Option<usize>,
}

impl Aliases<'_> {
    pub(super) fn new(text: &[u8]) -> Self {
        let table = Arc::new(AliasTable::for_text(text));
        Self { table, is_frozen: false, read_ahead: VecDeque::new(), expansion: None }
    }

    pub(super) fn frozen(&self) -> Self {
        Self { table: self.table.clone(), is_frozen: true, read_ahead: VecDeque::new(), expansion: None }
    }

    pub(super) fn count(&self) -> usize {
        self.table.len()
    }

    pub(super) fn next_read_ahead(&self) -> Option<usize> {
        self.read_ahead.front().map(|run| run.start)
    }

    pub(super) fn is_defining(&self) -> bool {
        self.expansion.is_some()
    }
}

impl<'s> Parser<'s> {
    /// Takes an alias definition or a `{-# ... #-}` section, and says whether one was next.
    pub fn top_level_item(&mut self) -> PResult<bool> {
        if let Some(run) = self.aliases.read_ahead.pop_front_if(|run| run.start == self.pos) {
            self.pos = run.end;
        } else if matches!(self.peek(), b'#' | b'!') {
            self.alias_definition()?;
        } else if self.eat("{-#") {
            self.resource_section()?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn alias_definition(&mut self) -> PResult<()> {
        let start = self.pos;
        let sigil = self.peek();
        let what = if sigil == b'#' { "attribute" } else { "type" };
        let name = self.sigil_name(sigil)?;
        let key = &self.text[start..=start + name.len()];
        if name.contains('.') {
            return Err(self.error_at(start, format!("{what} names with a '.' are reserved for dialect-defined names")));
        }
        if self.aliases.table.get(key).is_some() {
            return Err(self.error_at(start, format!("redefinition of {what} alias id '{name}'")));
        }
        if !self.eat("=") {
            return Err(self.expected(&format!("'=' in {what} alias definition")));
        }
        self.aliases.expansion = Some(0);
        let entity = if sigil == b'#' { self.attr().map(Entity::Attr) } else { self.ty().map(Entity::Type) };
        let (expansion, entity) = (self.aliases.expansion.take().unwrap_or(0), entity?);
        let limit = MOST_EXPANDED_BYTES + self.text.len();
        if expansion > limit {
            return Err(self.error_at(start, format!("alias '{name}' expands to more than {limit} bytes of text")));
        }
        let printed_size = if entity.is_aliased() { 0 } else { expansion + self.pos - start };
        Arc::make_mut(&mut self.aliases.table).insert(key, Alias { entity, defined_at: start, printed_size });
        Ok(())
    }

    /// The `#name` or `!name` at `start`, unless a dot or a bracket makes it a dialect's name.
    pub(super) fn alias_name_at(&self, start: usize) -> Option<&'s [u8]> {
        self.alias_name_in(start..self.name_end(start + 1))
    }

    /// The same where the name's end is known.
    #[inline]
    pub(super) fn alias_name_in(&self, name: Range<usize>) -> Option<&'s [u8]> {
        let is_bracketed = self.byte(name.end) == b'<';
        Some(&self.text[name]).filter(|name| !is_bracketed && !name.contains(&b'.'))
    }

    /// What the alias that is used at `start` stands for, if it is defined above.
    pub(super) fn alias_value(&mut self, name: &[u8], start: usize) -> Option<Entity> {
        let alias = self.aliases.table.get(name).filter(|alias| alias.defined_at < start)?;
        if let Some(expansion) = &mut self.aliases.expansion {
            *expansion = expansion.saturating_add(alias.printed_size);
        }
        Some(alias.entity)
    }

    /// Takes the use of an attribute alias, if one is next, wherever in the file it is defined.
    pub(super) fn alias_defined_anywhere(&mut self) -> PResult<Option<Attr>> {
        let start = self.pos;
        let Some(name) = (self.peek() == b'#').then(|| self.alias_name_at(start)).flatten() else { return Ok(None) };
        loop {
            if let Some(alias) = self.aliases.table.get(name) {
                let attr = alias.entity.into_attr();
                self.rewind(start + name.len());
                return Ok(Some(attr));
            }
            let searched = self.aliases.read_ahead.back().map_or(start, |run| run.end.max(start));
            let Some(first) = (!self.aliases.is_frozen).then(|| self.next_definition(searched)).flatten() else {
                return Err(self.error_at(start, "operation location alias was never defined"));
            };
            self.pos = first;
            while matches!(self.peek(), b'#' | b'!') {
                self.alias_definition()?;
            }
            self.aliases.read_ahead.push_back(first..self.pos);
        }
    }

    /// The offset of the first `#name =` or `!name =` from `position` on, outside strings and comments.
    fn next_definition(&self, mut position: usize) -> Option<usize> {
        loop {
            // Strings and comments end with their line, so lines without a likely `=` can be skipped unread.
            let rest = &self.text[position..];
            let equals = position + memchr::memchr_iter(b'=', rest).find(|&at| may_end_in_alias(&rest[..at]))?;
            let line = memchr::memrchr(b'\n', &self.text[position..equals]).map_or(position, |at| position + at + 1);
            let from = if self.token_start(line) == equals { position } else { line };
            position = match self.definition_before(from, equals) {
                ControlFlow::Break(start) => return Some(start),
                ControlFlow::Continue(reached) => reached.max(equals + 1),
            };
        }
    }

    /// Looks for a definition that starts before `limit`. If there is none, gives an offset outside strings and comments.
    fn definition_before(&self, mut position: usize, limit: usize) -> ControlFlow<usize, usize> {
        while position < limit {
            position = match self.text[position] {
                b'"' => self.string_end(position).unwrap_or_else(|| self.line_end(position)),
                b'/' if self.byte(position + 1) == b'/' => self.line_end(position),
                b'!' | b'#' => {
                    let end = self.name_end(position + 1);
                    let is_assigned = end > position + 1 && self.byte(self.token_start(end)) == b'=';
                    if is_assigned && self.alias_name_at(position).is_some() && self.can_start_definition(position) {
                        return ControlFlow::Break(position);
                    }
                    end
                }
                _ => position + 1,
            };
        }
        ControlFlow::Continue(position)
    }

    /// Tells a definition from a use that an `=` happens to follow, as in `%0#1 =` or `memref.global @g : !t = ...`.
    fn can_start_definition(&self, position: usize) -> bool {
        let name = &self.text[position..self.name_end(position + 1)];
        let follows_value =
            name[1].is_ascii_digit() && self.text[..position].last().is_some_and(u8::is_ascii_alphanumeric);
        !follows_value && self.aliases.table.get(name).is_none()
    }
}

/// Whether the text before an `=` ends in `#name` or `!name`, or in a line break, above which a comment may hide one.
#[inline]
fn may_end_in_alias(before: &[u8]) -> bool {
    let mut bytes = before.iter().rev().skip_while(|byte| matches!(byte, b' ' | b'\t' | 0)).peekable();
    matches!(bytes.peek(), Some(b'\n' | b'\r'))
        || matches!(bytes.find(|&&byte| !continues_name(byte)), Some(b'#' | b'!'))
}
