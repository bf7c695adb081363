//! Fills the holes in a text, and writes it out with its alias definitions and resources.

use std::fmt;
use std::io::{self, BufWriter, Write};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::aliases::{Aliases, Definition};
use super::attrs::Typing;
use super::{Hole, PrintOptions, Writer, hole};
use crate::ir::{
    AffineExpr, AffineMap, Attr, AttrKind, Blob, DenseElements, Ident, IntegerSet, Location, MOST_LISTED_ELEMENTS,
    ResourceValue, Resources, Type, map_in_turn, threads_allowed, with_stack,
};
use crate::text::syntax::Entity;

const BUFFER_SIZE: usize = 1 << 16;

/// With this many aliases, threads fill the holes.
const ALIASES_WORTH_THREADS: usize = 8192;
const DEFINITIONS_PER_PIECE: usize = 2048;

/// A stretch of the output.
enum Piece<'a> {
    /// Those of the definitions that are deferred, or those that are not.
    Definitions {
        all: &'a [Definition],
        deferred: bool,
    },
    Text(&'a [u8]),
}

impl Writer<'_> {
    /// Writes the alias definitions, the text, the definitions that only locations use, and the resources in use.
    ///
    /// Large constants go straight from the source to `out`.
    pub fn finish(mut self, resources: &Resources, out: &mut dyn Write) -> io::Result<()> {
        self.order_aliases();
        let aliases = self.walk.take().unwrap_or_default().finish();
        let definitions = |deferred| {
            aliases.definitions.chunks(DEFINITIONS_PER_PIECE).map(move |all| Piece::Definitions { all, deferred })
        };
        let text = self.chunks.iter().chain([&self.out]).map(|chunk| Piece::Text(chunk));
        let pieces: Vec<_> = definitions(false).chain(text).chain(definitions(true)).collect();
        let mut filler = Filler::new(self.options, &aliases, BufWriter::with_capacity(BUFFER_SIZE, out));
        if aliases.definitions.len() >= ALIASES_WORTH_THREADS && threads_allowed() {
            filler.pieces_on_threads(&pieces)?;
        } else {
            pieces.iter().try_for_each(|piece| filler.piece(piece))?;
        }
        if !self.options.local_scope {
            filler.resources(resources)?;
        }
        filler.out.flush()
    }

    /// The text, with no aliases and no resources.
    pub(crate) fn into_string(self) -> String {
        let aliases = Aliases::default();
        let mut filler = Filler::new(self.options, &aliases, Vec::new());
        self.chunks
            .iter()
            .chain([&self.out])
            .try_for_each(|chunk| filler.fill(chunk))
            .expect("a vector takes any text");
        String::from_utf8(filler.out).expect("printed text is UTF-8")
    }
}

struct Filler<'a, W> {
    options: &'a PrintOptions,
    aliases: &'a Aliases,
    /// Whether this fills a piece out of turn, and so leaves the holes that depend on the text before them.
    is_early: bool,
    distinct: IndexSet<Attr, FxBuildHasher>,
    used_blobs: IndexSet<Ident, FxBuildHasher>,
    /// Emptied buffers, kept for the next hole.
    spare: Vec<Vec<u8>>,
    out: W,
}

type Entries<'r> = Vec<(Ident, &'r ResourceValue)>;

impl<'a, W: Write> Filler<'a, W> {
    fn new(options: &'a PrintOptions, aliases: &'a Aliases, out: W) -> Self {
        let (distinct, used_blobs) = Default::default();
        Self { options, aliases, is_early: false, distinct, used_blobs, spare: Vec::new(), out }
    }

    fn piece(&mut self, piece: &Piece<'_>) -> io::Result<()> {
        match *piece {
            Piece::Definitions { all, deferred } => {
                all.iter().filter(|alias| alias.deferred == deferred).try_for_each(|alias| self.definition(alias))
            }
            Piece::Text(text) => self.fill(text),
        }
    }

    /// Has threads put the aliases into pieces, while this one completes and writes the pieces before.
    fn pieces_on_threads(&mut self, pieces: &[Piece<'_>]) -> io::Result<()> {
        let (options, aliases) = (self.options, self.aliases);
        let fill_early = |piece: &Piece<'_>| {
            let mut filler = Filler { is_early: true, ..Filler::new(options, aliases, Vec::new()) };
            filler.piece(piece).expect("a vector takes any text");
            filler.out
        };
        map_in_turn(pieces, fill_early, |text| self.fill(&text))
    }

    fn name(&mut self, alias: &Definition) -> io::Result<()> {
        self.text(if matches!(alias.entity, Entity::Attr(_)) { "#" } else { "!" })?;
        self.text(alias.stem)?;
        if alias.number == 0 { Ok(()) } else { self.text(itoa::Buffer::new().format(alias.number)) }
    }

    fn text(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    fn fill(&mut self, mut text: &[u8]) -> io::Result<()> {
        while let Some((before, hole, after)) = hole::find(text) {
            self.out.write_all(before)?;
            match hole {
                Hole::Alias(entity) if let Some(alias) = self.aliases.of(entity) => self.name(alias),
                Hole::InnerLocation(attr) if let Some(alias) = self.aliases.of(Entity::Attr(attr)) => self.name(alias),
                Hole::Alias(entity) => self.entity(entity),
                Hole::InnerLocation(attr) => self.print(|writer| _ = writer.location_text(attr)),
                Hole::DistinctId(_) | Hole::Elements(_) if self.is_early => self.out.write_all(&hole.encode()),
                Hole::DistinctId(attr) => write!(self.out, "{}", self.distinct.insert_full(attr).0),
                Hole::Elements(attr) => self.elements(attr),
            }?;
            text = after;
        }
        self.out.write_all(text)
    }

    /// Writes what `print` appends, with its own holes filled.
    fn print(&mut self, print: impl FnOnce(&mut Writer)) -> io::Result<()> {
        let mut writer = Writer { out: self.spare.pop().unwrap_or_default(), ..Writer::new(self.options) };
        writer.part(print);
        with_stack(|| self.fill(&writer.out))?;
        writer.out.clear();
        self.spare.push(writer.out);
        Ok(())
    }

    fn entity(&mut self, entity: Entity) -> io::Result<()> {
        self.print(|writer| match entity {
            Entity::Type(ty) => _ = writer.type_text(ty),
            Entity::Attr(attr) => _ = writer.attr_text(attr, Typing::Always),
        })
    }

    fn definition(&mut self, alias: &Definition) -> io::Result<()> {
        self.name(alias)?;
        self.text(" = ")?;
        self.entity(alias.entity)?;
        self.text("\n")
    }

    fn is_elided(&self, attr: Attr) -> bool {
        let limit = self.options.elide_elements_above.unwrap_or(u64::MAX);
        match attr.kind() {
            AttrKind::DenseElements(dense) => !dense.is_splat() && dense.len() > limit,
            AttrKind::SparseElements(sparse) => self.is_elided(sparse.indices) || self.is_elided(sparse.values),
            _ => false,
        }
    }

    fn elements(&mut self, attr: Attr) -> io::Result<()> {
        match attr.kind() {
            _ if self.is_elided(attr) => self.text("dense_resource<__elided__")?,
            AttrKind::DenseElements(dense) => self.text("dense<").and_then(|()| self.dense(dense))?,
            AttrKind::SparseElements(sparse) => {
                self.text("sparse<")?;
                if let (Some(indices), Some(values)) = (sparse.indices.as_dense(), sparse.values.as_dense())
                    && !indices.is_empty()
                {
                    self.print(|writer| _ = writer.listed_elements(indices).text(", "))?;
                    self.dense(values)?;
                }
            }
            AttrKind::DenseResource { name, .. } => {
                self.used_blobs.insert(*name);
                self.print(|writer| _ = writer.text("dense_resource<").keyword_or_string(name.as_str()))?;
            }
            _ => unreachable!("only constants leave a hole for elements"),
        }
        self.text(">")
    }

    fn dense(&mut self, dense: &DenseElements) -> io::Result<()> {
        let most_listed = self.options.hex_above.unwrap_or(MOST_LISTED_ELEMENTS);
        match (!dense.is_splat() && dense.len() > most_listed).then(|| dense.packed()).flatten() {
            Some(data) => self.hex(&[&data]),
            None => self.print(|writer| _ = writer.listed_elements(dense)),
        }
    }

    fn hex(&mut self, parts: &[&Blob]) -> io::Result<()> {
        self.text("\"0x")?;
        parts.iter().try_for_each(|part| part.write_digits(&mut self.out))?;
        self.text("\"")
    }

    /// The groups that have an entry to print, with those entries.
    fn printed<'r>(&self, groups: impl Iterator<Item = (Ident, Entries<'r>)>) -> Vec<(Ident, Entries<'r>)> {
        let limit = self.options.elide_resources_above.unwrap_or(u64::MAX);
        let length = |resource: &ResourceValue| match resource {
            ResourceValue::Blob { data, .. } => 2 * data.len() + "\"0x00000000\"".len(),
            ResourceValue::String(text) => Attr::ident(*text).to_string().len(),
            ResourceValue::Bool(value) => value.to_string().len(),
        };
        let mut groups: Vec<_> = groups.collect();
        groups.retain_mut(|(_, entries)| {
            entries.retain(|entry| length(entry.1) as u64 <= limit);
            !entries.is_empty()
        });
        groups
    }

    fn resources(&mut self, resources: &Resources) -> io::Result<()> {
        fn entries<'r>((owner, group): (&Ident, &'r crate::ir::ResourceGroup)) -> (Ident, Entries<'r>) {
            (*owner, group.iter().map(|(key, value)| (*key, value)).collect())
        }
        let blobs = self.used_blobs.iter().filter_map(|name| Some((*name, resources.builtin.get(name)?))).collect();
        let dialects = [(Ident::new("builtin"), blobs)].into_iter().chain(resources.dialects.iter().map(entries));
        let mut tables = vec![
            ("dialect", self.printed(dialects)),
            ("external", self.printed(resources.external.iter().map(entries))),
        ];
        tables.retain(|table| !table.1.is_empty());
        if tables.is_empty() {
            return Ok(());
        }
        self.block("\n{-#", tables, "#-}\n", |filler, (kind, groups)| {
            filler.block(&format!("  {kind}_resources: {{"), groups, "  }", |filler, (owner, entries)| {
                filler.block(&format!("    {owner}: {{"), entries, "    }", Self::resource)
            })
        })
    }

    /// Writes `open`, the items with a comma between them, and `close`, each on a line of its own.
    fn block<T>(
        &mut self,
        open: &str,
        items: Vec<T>,
        close: &str,
        write: impl Fn(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        self.text(open)?;
        for (position, item) in items.into_iter().enumerate() {
            self.text(if position == 0 { "\n" } else { ",\n" })?;
            write(self, item)?;
        }
        self.text("\n")?;
        self.text(close)
    }

    fn resource(&mut self, (key, value): (Ident, &ResourceValue)) -> io::Result<()> {
        self.print(|writer| _ = writer.text("      ").keyword_or_string(key.as_str()).text(": "))?;
        match value {
            ResourceValue::Blob { alignment, data } => self.hex(&[&Blob::new(alignment.to_le_bytes().to_vec()), data]),
            ResourceValue::String(text) => self.print(|writer| _ = writer.string(text.as_str())),
            ResourceValue::Bool(value) => self.print(|writer| _ = writer.boolean(*value)),
        }
    }
}

/// Implements `Display`, and where it is named also `Debug`, as the text with no aliases.
macro_rules! display_as_text {
    ($($ty:ty $(: $debug:ident)? => |$writer:ident, $value:ident| $print:expr;)*) => {$(
        impl fmt::Display for $ty {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let options = PrintOptions { local_scope: true, ..PrintOptions::default() };
                let (mut $writer, $value) = (Writer::new(&options), self);
                $print;
                f.pad(&$writer.into_string())
            }
        }

        $(impl fmt::$debug for $ty {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        })?
    )*};
}

display_as_text! {
    Type: Debug => |writer, ty| writer.ty(*ty);
    Attr: Debug => |writer, attr| writer.attr(*attr);
    AffineExpr: Debug => |writer, expr| writer.affine_expr(*expr);
    AffineMap => |writer, map| writer.affine_map(map);
    IntegerSet => |writer, set| writer.integer_set(set);
    Location => |writer, location| writer.inline_location(*location);
}
