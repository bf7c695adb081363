//! Reads bytecode.
//!
//! Nothing in a file is trusted. Each count is held to the bytes that are left before room is made for it, and what
//! takes more memory than it has bytes is charged to an allowance, so time and memory are bounded by the file's size.

mod affine;
mod attrs;
mod cursor;
mod entities;
mod ops;
mod properties;
mod resources;
mod types;

use rustc_hash::FxHashMap;

use self::cursor::Cursor;
use self::entities::{Entry, Extent};
use self::ops::OpName;
use self::properties::Named;
use super::format::{VERSION, section, since};
use crate::define::Registry;
use crate::ir::{Hold, Ident, Location, MlirVersion, Module, bytes_as_text};
use crate::text::{BYTECODE_MAGIC, PResult, ParseOptions, Source, top_body};

/// The allowance of any file, and what each of its bytes adds.
const ALLOWANCE: (u64, u64) = (1 << 20, 64);

/// Reads a file of bytecode. The result has yet to be [verified](crate::verify::verify).
pub fn decode(source: &Source, registry: &Registry, options: &ParseOptions) -> PResult<Module> {
    let mut file = Cursor::new(source);
    file.ensure(source.is_bytecode(), "it does not start with the magic number")?;
    file.take(BYTECODE_MAGIC.len() as u64)?;
    let version = file.number()?;
    if version > VERSION {
        return Err(file.error(format!("it has version {version}, and the newest that is known is {VERSION}")));
    }
    let producer = file.terminated()?;
    let mut sections = [None; section::COUNT];
    while !file.is_empty() {
        let (id, contents) = file.section()?;
        let slot = &mut sections[contents.within(id.into(), section::COUNT, "kind of section")?];
        contents.ensure(slot.replace(contents).is_none(), "a section is there twice")?;
    }
    let optional = |id: u8| sections[usize::from(id)];
    let required = |id: u8| optional(id).ok_or_else(|| file.error(format!("section {id} is missing")));

    let mut reader = Reader {
        source,
        registry,
        version,
        producer,
        release: release_of(producer),
        newer_type: None,
        allowance: ALLOWANCE.0 + ALLOWANCE.1 * source.text.len() as u64,
        strings: strings(required(section::STRINGS)?)?,
        dialects: Vec::new(),
        op_names: Vec::new(),
        attrs: Vec::new(),
        types: Vec::new(),
        extent: Extent::default(),
        open_entities: 0,
        resource_names: Vec::new(),
        properties: Vec::new(),
        named: FxHashMap::default(),
        holds: Vec::new(),
    };
    reader.dialect_section(required(section::DIALECTS)?)?;
    reader.entity_sections(required(section::ENTITY_SIZES)?, required(section::ENTITIES)?)?;
    if version >= since::PROPERTIES {
        let mut table = required(section::PROPERTIES)?;
        reader.properties = if table.is_empty() { Vec::new() } else { table.list(Cursor::sized)? };
    }
    let resources = match optional(section::RESOURCE_SIZES).or(optional(section::RESOURCES)) {
        Some(_) => reader.resources(required(section::RESOURCE_SIZES)?, required(section::RESOURCES)?)?,
        None => Default::default(),
    };
    let (body, region) = reader.top_level(required(section::OPS)?)?;
    let mut body = top_body(body, region, source, options)?;
    body.holds.append(&mut reader.holds);
    body.adopt_hooks(&registry.hooks);
    Ok(Module { body, resources, version: reader.release, newer_type: reader.newer_type })
}

/// The tables of a file. Their entries are decoded when they are first used.
struct Reader<'s> {
    source: &'s Source,
    registry: &'s Registry,
    /// That of the format.
    version: u64,
    producer: &'s [u8],
    release: MlirVersion,
    newer_type: Option<Location>,
    /// How many more bytes may be made that the file does not spell out.
    allowance: u64,
    strings: Vec<(&'s [u8], Option<Ident>)>,
    dialects: Vec<Ident>,
    op_names: Vec<OpName>,
    attrs: Vec<Entry<'s>>,
    types: Vec<Entry<'s>>,
    /// That of the parts of the entity that is being decoded.
    extent: Extent,
    open_entities: usize,
    /// The keys of the dialects' resources, which attributes refer to by number.
    resource_names: Vec<Ident>,
    properties: Vec<Cursor<'s>>,
    /// The properties and attributes of ops, by the numbers of the name, the properties and the dictionary.
    named: FxHashMap<(usize, Option<usize>, Option<usize>), Named>,
    holds: Vec<Hold>,
}

/// The release that a producer such as `MLIR24.0.0git` names. Those after 22 are most like 24.
fn release_of(producer: &[u8]) -> MlirVersion {
    let producer = String::from_utf8_lossy(producer);
    let number = producer.split_once("MLIR").and_then(|(_, rest)| rest.split('.').next()?.parse::<u32>().ok());
    if number > Some(22) { MlirVersion::V24 } else { MlirVersion::V22 }
}

/// The lengths come first, last to first, and count the zero byte after each string.
fn strings(mut table: Cursor<'_>) -> PResult<Vec<(&[u8], Option<Ident>)>> {
    let lengths: Vec<u64> = table.list(Cursor::number)?;
    let string = |&length: &u64| match table.take(length)?.rest() {
        [text @ .., _] => Ok((text, None)),
        [] => Err(table.error("a string has no end")),
    };
    let strings = lengths.iter().rev().map(string).collect::<PResult<_>>()?;
    table.expect_end().map(|()| strings)
}

impl<'s> Reader<'s> {
    fn charge(&mut self, bytes: u64, at: &Cursor<'_>) -> PResult<()> {
        self.allowance =
            self.allowance.checked_sub(bytes).ok_or_else(|| at.error("it stands for far more than it holds"))?;
        Ok(())
    }

    fn string_at(&mut self, index: u64, at: &Cursor<'_>) -> PResult<Ident> {
        let index = at.within(index, self.strings.len(), "string")?;
        let (text, ident) = &mut self.strings[index];
        self.extent.bytes += text.len() as u64;
        Ok(*ident.get_or_insert_with(|| Ident::new(&bytes_as_text(text))))
    }

    fn string(&mut self, data: &mut Cursor<'_>) -> PResult<Ident> {
        let index = data.number()?;
        self.string_at(index, data)
    }

    fn dialect(&self, data: &mut Cursor<'_>) -> PResult<Ident> {
        Ok(self.dialects[data.index(self.dialects.len(), "dialect")?])
    }

    /// Takes the names of the dialects, and then those of the ops, in groups of one dialect.
    fn dialect_section(&mut self, mut table: Cursor<'s>) -> PResult<()> {
        for _ in 0..table.count()? {
            let (name, has_version) = table.flagged_if(self.version >= since::DIALECT_VERSIONS, false)?;
            let name = self.string_at(name, &table)?;
            if has_version {
                table.section_of(section::DIALECT_VERSION)?;
                if name.as_str() == "builtin" {
                    self.release = MlirVersion::V24;
                }
            }
            self.dialects.push(name);
        }
        if self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS {
            // The number of all ops.
            table.number()?;
        }
        while !table.is_empty() {
            let dialect = self.dialect(&mut table)?;
            for _ in 0..table.count()? {
                let (name, was_registered) = table.flagged_if(self.version >= since::PROPERTIES, false)?;
                let name = self.string_at(name, &table)?;
                self.op_names.push(OpName { dialect, name, was_registered, def: None });
            }
        }
        Ok(())
    }
}
