//! `#name = attribute` and `!name = type`.
//!
//! An op's location may use an alias that is defined further down. When that happens the parser reads ahead to the
//! definitions, in their order, and later steps over them. Each alias records where it was defined, so reading ahead
//! makes no other early use legal.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use super::alias_table::{Alias, AliasTable};
use super::definitions_ahead::DefinitionsAhead;
use super::{PResult, Parser};
use crate::ir::Attr;
use crate::text::syntax::Entity;

/// Aliases that each use the one before twice stand for an exponential amount of text, which printing would write out.
const MOST_EXPANDED_BYTES: usize = 1 << 26;

pub(super) struct Aliases<'s> {
    table: Arc<AliasTable<'s>>,
    /// Whether the table is another parser's, so that no definition may take effect.
    is_frozen: bool,
    /// The runs of definitions that were read ahead, and that the cursor has yet to reach.
    read_ahead: VecDeque<Range<usize>>,
    /// While a definition is being read, the printed size of the aliases that it has used.
    expansion: Option<usize>,
    /// Whether a name was looked up in vain. In an unknown dialect's text, that is no error.
    met_unknown_name: bool,
    pub(super) ahead: DefinitionsAhead<'s>,
}

/// A definition that has been read, and has yet to take effect.
pub(super) struct Definition<'s> {
    /// With its sigil.
    pub name: &'s [u8],
    alias: Alias,
    /// The offset of the token after it.
    end: usize,
}

impl Definition<'_> {
    pub fn start(&self) -> usize {
        self.alias.defined_at
    }
}

impl<'s> Aliases<'s> {
    pub(super) fn new(text: &[u8]) -> Self {
        Self::with_table(Arc::new(AliasTable::for_text(text)), false)
    }

    pub(super) fn frozen(&self) -> Self {
        Self::with_table(self.table.clone(), true)
    }

    fn with_table(table: Arc<AliasTable<'s>>, is_frozen: bool) -> Self {
        let (read_ahead, ahead) = Default::default();
        Self { table, is_frozen, read_ahead, expansion: None, met_unknown_name: false, ahead }
    }

    pub(super) fn take_met_unknown_name(&mut self) -> bool {
        std::mem::take(&mut self.met_unknown_name)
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
            self.take_definition()?;
        } else if self.eat("{-#") {
            self.resource_section()?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(super) fn alias_definition(&mut self) -> PResult<Definition<'s>> {
        let start = self.pos;
        let sigil = self.peek();
        let what = if sigil == b'#' { "attribute" } else { "type" };
        let name = self.sigil_name(sigil)?;
        let key = &self.text[start..=start + name.len()];
        if name.contains('.') {
            return Err(self.error_at(start, format!("{what} names with a '.' are reserved for dialect-defined names")));
        }
        if self.is_alias(key) {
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
        Ok(Definition { name: key, alias: Alias { entity, defined_at: start, printed_size }, end: self.pos })
    }

    /// Makes a definition take effect, and moves past it.
    pub(super) fn define_alias(&mut self, definition: Definition<'s>) {
        Arc::make_mut(&mut self.aliases.table).insert(definition.name, definition.alias);
        self.pos = definition.end;
    }

    pub(super) fn is_alias(&self, name: &[u8]) -> bool {
        self.aliases.table.get(name).is_some()
    }

    /// The `#name` or `!name` at `start`, unless a dot or a bracket makes it a dialect's name.
    pub(super) fn alias_name_at(&self, start: usize) -> Option<&'s [u8]> {
        let end = self.name_end(start + 1);
        Some(&self.text[start..end]).filter(|name| self.byte(end) != b'<' && name.iter().all(|&byte| byte != b'.'))
    }

    /// What the alias that is used at `start` stands for, if it is defined above.
    pub(super) fn alias_value(&mut self, name: &[u8], start: usize) -> Option<Entity> {
        let alias = self.aliases.table.get(name).filter(|alias| alias.defined_at < start);
        self.aliases.met_unknown_name |= alias.is_none();
        let alias = alias?;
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
                self.take_definition()?;
            }
            self.aliases.read_ahead.push_back(first..self.pos);
        }
    }

    /// The offset of the first `#name =` or `!name =` from `position` on, outside strings and comments.
    fn next_definition(&self, mut position: usize) -> Option<usize> {
        loop {
            position = self.run_end(position, |byte| !matches!(byte, b'!' | b'"' | b'#' | b'/'));
            position = match self.text.get(position)? {
                b'"' => self.string_end(position).unwrap_or_else(|| self.line_end(position)),
                b'/' if self.byte(position + 1) == b'/' => self.line_end(position),
                b'/' => position + 1,
                _ => {
                    let end = self.name_end(position + 1);
                    let is_assigned = end > position + 1 && self.byte(self.token_start(end)) == b'=';
                    if is_assigned && self.alias_name_at(position).is_some() && self.can_start_definition(position) {
                        return Some(position);
                    }
                    end
                }
            };
        }
    }

    /// Tells a definition from a use that an `=` happens to follow, as in `%0#1 =` or `memref.global @g : !t = ...`.
    fn can_start_definition(&self, position: usize) -> bool {
        let name = &self.text[position..self.name_end(position + 1)];
        let follows_value =
            name[1].is_ascii_digit() && self.text[..position].last().is_some_and(u8::is_ascii_alphanumeric);
        !follows_value && !self.is_alias(name)
    }
}
