//! Prints types, attributes and locations.
//!
//! Printing takes one pass, although aliases are numbered only once the whole file is known. Where an alias or a large
//! constant belongs, the text gets a *hole*, which [`Writer::finish`] fills. All that depends on the options or on the
//! rest of the file is behind a hole, so the text of a handle is the same everywhere and is built once for the process.

mod affine;
mod aliases;
mod attrs;
mod decimal;
mod elements;
mod entity_map;
mod finish;
mod float;
mod hole;
mod types;

use std::fmt;
use std::sync::OnceLock;

use self::hole::Hole;
use super::syntax::{Entity, is_bare_identifier};
use crate::ir::{Attr, Ident, Location, hex_digits, text_as_bytes, with_stack};

/// A text shorter than this is copied by [`Writer::append`]; a longer one is moved.
const SMALLEST_CHUNK: usize = 1 << 14;

/// How IR is printed.
#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    /// Prints every op in the generic form.
    pub generic: bool,
    /// Prints locations.
    pub debug_info: bool,
    /// Prints no aliases and no resources, so that each line can be read on its own.
    pub local_scope: bool,
    /// Leaves out the contents of constants with more elements than this, except splats.
    pub elide_elements_above: Option<u64>,
    /// Leaves out resources whose text is longer than this.
    pub elide_resources_above: Option<u64>,
    /// Prints constants with more elements than this in hexadecimal, in place of those with more than 100.
    pub hex_above: Option<u64>,
}

/// One step of the walk that decides the order of aliases.
#[derive(Clone, Copy, PartialEq)]
struct Visit {
    entity: Entity,
    usage: Usage,
}

#[derive(Clone, Copy, PartialEq)]
enum Usage {
    Ordinary,
    /// As an op's location, whose definition may follow the use.
    Deferrable,
    /// Inside [`Writer::without_visits`].
    Unordered,
}

/// Collects text, to which nothing is ever done but adding more.
pub struct Writer<'o> {
    options: &'o PrintOptions,
    /// The text before `out`.
    chunks: Vec<Vec<u8>>,
    out: Vec<u8>,
    /// The visits that `walk` has yet to follow.
    visits: Vec<Visit>,
    walk: Option<Box<aliases::Walk>>,
    /// False inside [`Writer::without_visits`].
    ordered: bool,
    /// Whether a part of a larger type or attribute is being printed.
    inside: bool,
}

impl<'o> Writer<'o> {
    /// An empty text.
    pub fn new(options: &'o PrintOptions) -> Self {
        Self {
            options,
            chunks: Vec::new(),
            out: Vec::new(),
            visits: Vec::new(),
            walk: None,
            ordered: true,
            inside: false,
        }
    }

    /// The options that the text is printed with.
    pub fn options(&self) -> &'o PrintOptions {
        self.options
    }

    /// Appends text as it is.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.out.extend_from_slice(text.as_bytes());
        self
    }

    /// Appends an integer in decimal.
    #[inline]
    pub fn int(&mut self, value: i64) -> &mut Self {
        self.text(itoa::Buffer::new().format(value))
    }

    fn display(&mut self, value: impl fmt::Display) -> &mut Self {
        fmt::Write::write_fmt(self, format_args!("{value}")).expect("appending to a vector cannot fail");
        self
    }

    /// Appends each item, with `, ` between them.
    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.text(", ");
            }
            print(self, item);
        }
        self
    }

    /// Appends a string in quotes, with escapes.
    pub fn string(&mut self, text: &str) -> &mut Self {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
        if text.bytes().all(is_plain) {
            return self.text("\"").text(text).text("\"");
        }
        self.text("\"");
        for &byte in text_as_bytes(text).iter() {
            match byte {
                b'\\' => self.out.extend(b"\\\\"),
                _ if is_plain(byte) => self.out.push(byte),
                _ => self.text("\\").out.extend(hex_digits(byte)),
            }
        }
        self.text("\"")
    }

    /// Appends a name, in quotes unless it is a bare identifier.
    pub fn keyword_or_string(&mut self, name: &str) -> &mut Self {
        if is_bare_identifier(name) { self.text(name) } else { self.string(name) }
    }

    /// Appends `@name`.
    pub fn symbol_name(&mut self, name: Ident) -> &mut Self {
        self.text("@").keyword_or_string(name.as_str())
    }

    /// Runs `print` without letting what it prints take part in the order of aliases.
    ///
    /// What is visited nowhere else is written out, as `mlir-opt` does in an unregistered op's properties.
    pub fn without_visits<R>(&mut self, print: impl FnOnce(&mut Self) -> R) -> R {
        let before = std::mem::replace(&mut self.ordered, false);
        let result = print(self);
        self.ordered = before;
        result
    }

    /// Gives the aliases in `attr` their place in the order, and prints nothing.
    pub fn visit_attr(&mut self, attr: Attr) -> &mut Self {
        if !attr.is_leaf() {
            let length = self.out.len();
            self.attr(attr).out.truncate(length);
        }
        self
    }

    /// Gives an op's location its place in the order of aliases, and prints nothing.
    pub(crate) fn visit_location(&mut self, location: Location) -> &mut Self {
        self.visit(Entity::Attr(location.to_attr()), true)
    }

    fn visit(&mut self, entity: Entity, deferrable: bool) -> &mut Self {
        let usage = match (self.ordered, deferrable) {
            (false, _) => Usage::Unordered,
            (true, false) => Usage::Ordinary,
            (true, true) => Usage::Deferrable,
        };
        let visit = Visit { entity, usage };
        if !self.options.local_scope && !self.inside && self.visits.last() != Some(&visit) {
            self.visits.push(visit);
        }
        self
    }

    /// Appends the text of an entity from its cache, or else has `print` write it and fills the cache.
    #[inline]
    fn cached(&mut self, entity: Entity, cache: &OnceLock<Box<[u8]>>, print: impl FnOnce(&mut Self)) -> &mut Self {
        // The first byte of a cached text says whether it has holes.
        let has_holes = if let Some([has_holes, text @ ..]) = cache.get().map(|text| &**text) {
            self.out.extend_from_slice(text);
            *has_holes != 0
        } else {
            let start = self.out.len();
            self.part(print);
            // Caching the parts too would take memory quadratic in the depth.
            if self.inside {
                return self;
            }
            let has_holes = hole::find(&self.out[start..]).is_some();
            cache.get_or_init(|| [&[u8::from(has_holes)], &self.out[start..]].concat().into());
            has_holes
        };
        if has_holes { self.visit(entity, false) } else { self }
    }

    /// Runs `print` for the inside of an entity, whose own visit covers its parts.
    fn part(&mut self, print: impl FnOnce(&mut Self)) -> &mut Self {
        let before = std::mem::replace(&mut self.inside, true);
        with_stack(|| print(self));
        self.inside = before;
        self
    }

    fn hole(&mut self, hole: Hole) -> &mut Self {
        self.out.extend(hole.encode());
        self
    }

    /// Does the part of [`Writer::finish`] that the text so far allows, which must be the start of a file.
    pub(super) fn order_aliases(&mut self) {
        self.walk.get_or_insert_default().follow(self.visits.drain(..));
    }

    /// Appends all that `other` holds.
    pub fn append(&mut self, other: Writer<'_>) -> &mut Self {
        if other.chunks.is_empty() && other.out.len() < SMALLEST_CHUNK {
            if self.out.len() + other.out.len() > self.out.capacity() && self.out.len() > SMALLEST_CHUNK {
                self.chunks.push(std::mem::replace(&mut self.out, Vec::with_capacity(8 * SMALLEST_CHUNK)));
            }
            self.out.extend(other.out);
        } else {
            self.chunks.push(std::mem::take(&mut self.out));
            self.chunks.extend(other.chunks);
            self.chunks.push(other.out);
        }
        self.visits.extend(other.visits);
        self
    }
}

impl fmt::Write for Writer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}
