//! Writes bytecode, in one walk: each table gets an entry when that is first used.

mod buffer;
mod entities;
mod ops;
mod properties;

use std::io::{self, Write};
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use self::buffer::Buffer;
use self::entities::Entities;
use super::format::{VERSION, resource, section};
use crate::ir::{
    Attr, Diagnostic, Hooks, Ident, MlirVersion, Module, ResourceGroup, ResourceValue, Resources, text_as_bytes,
};
use crate::text::{BYTECODE_MAGIC, Entity, PResult};

/// A blob with a larger alignment is refused, since the file would be mostly padding.
const MOST_ALIGNMENT: u32 = 1 << 21;

/// The number of the builtin dialect, to which entries that are text are put down too.
const BUILTIN: u64 = 0;

/// How bytecode is written.
#[derive(Clone, Debug, Default)]
pub struct EncodeOptions {
    /// The name of the tool that wrote the file, in place of this library's.
    pub producer: Option<String>,
    /// Leaves out the data of all resources.
    pub elide_resources: bool,
}

/// A file that is ready to be written. Its weights are still those of the module.
pub struct Bytecode(Buffer);

impl Bytecode {
    /// How many bytes the file has.
    pub fn size(&self) -> u64 {
        self.0.len() as u64
    }

    /// Writes the file.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0.write_to(out)
    }

    /// The bytes of the file.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.0.len());
        self.write_to(&mut bytes).expect("a vector takes any bytes");
        bytes
    }
}

/// Encodes a verified module, for the release that it has. An error says what bytecode can't hold.
pub fn encode(module: &Module, options: &EncodeOptions) -> PResult<Bytecode> {
    let hooks = module.body.hooks.clone().unwrap_or_default();
    let mut encoder = Encoder { release: module.version, hooks, ..Encoder::default() };
    encoder.dialects.insert("builtin");
    let ops = encoder.top_level(&module.body)?;
    let refuse = |problem: &str| Diagnostic::error(module.body.root().location(), problem);
    let (resource_sizes, resources) = encoder.resources(&module.resources, options).map_err(refuse)?;
    let dialects = encoder.dialect_section();

    let release = if module.version == MlirVersion::V24 { 24 } else { 22 };
    let own_name = || format!("Tenure {} for MLIR{release}", env!("CARGO_PKG_VERSION"));
    let producer = options.producer.clone().unwrap_or_else(own_name);
    if producer.contains('\0') {
        return Err(refuse("the name of a producer cannot hold a null character").into());
    }
    let mut file = Buffer::default();
    file.bytes(BYTECODE_MAGIC).number(VERSION).bytes(producer.as_bytes()).byte(0);
    let (strings, properties) = (encoder.string_section(), encoder.property_section());
    let (entity_sizes, entities) = Entities::sections([encoder.attrs, encoder.types]);
    file.section(section::DIALECTS, dialects)
        .section(section::ENTITY_SIZES, entity_sizes)
        .section(section::ENTITIES, entities)
        .section(section::OPS, ops)
        .section(section::RESOURCE_SIZES, resource_sizes)
        .section(section::RESOURCES, resources)
        .section(section::STRINGS, strings)
        .section(section::PROPERTIES, properties);
    Ok(Bytecode(file))
}

type Numbered<T> = IndexSet<T, FxBuildHasher>;

/// Why something can't be written.
type Outcome<T> = Result<T, &'static str>;

#[derive(Default)]
struct Encoder {
    release: MlirVersion,
    hooks: Arc<Hooks>,
    strings: Numbered<Ident>,
    dialects: Numbered<&'static str>,
    /// Each full name, and whether the op is declared.
    op_names: Numbered<(&'static str, bool)>,
    attrs: Entities,
    types: Entities,
    numbers: FxHashMap<Entity, u64>,
    places: FxHashMap<(Ident, u32, u32), u64>,
    /// The entry in which each distinct attribute is written.
    distinct: FxHashMap<Attr, Entity>,
    /// The size of the entries that are text.
    text_bytes: usize,
    blobs: Numbered<Ident>,
    properties: Numbered<Vec<u8>>,
}

impl Encoder {
    fn string(&mut self, text: impl Into<Ident>) -> u64 {
        self.strings.insert_full(text.into()).0 as u64
    }

    fn dialect(&mut self, name: &'static str) -> u64 {
        self.dialects.insert_full(name).0 as u64
    }

    fn string_section(&self) -> Buffer {
        let (mut table, strings) = (Buffer::default(), self.strings.iter().map(|it| text_as_bytes(it.as_str())));
        table.count(strings.len());
        strings.clone().rev().for_each(|string| _ = table.count(string.len() + 1));
        strings.for_each(|string| _ = table.bytes(&string).byte(0));
        table
    }

    fn property_section(&self) -> Buffer {
        let mut table = Buffer::default();
        table.count(self.properties.len());
        self.properties.iter().for_each(|entry| _ = table.count(entry.len()).bytes(entry));
        table
    }

    fn dialect_section(&mut self) -> Buffer {
        let (mut table, mut ops) = (Buffer::default(), Buffer::default());
        ops.count(self.op_names.len());
        for (name, is_registered) in std::mem::take(&mut self.op_names) {
            // A name that ends in its only dot would be read back without it.
            let (dialect, name) = name.split_once('.').filter(|parts| !parts.1.is_empty()).unwrap_or((name, ""));
            ops.number(self.dialect(dialect)).count(1).flagged(self.string(name), is_registered);
        }
        table.count(self.dialects.len());
        for dialect in std::mem::take(&mut self.dialects) {
            table.flagged(self.string(dialect), false);
        }
        table.append(ops);
        table
    }

    /// The sizes and the data of the groups of other tools, and then of dialects. Of the blobs, only those in use.
    fn resources(&mut self, resources: &Resources, options: &EncodeOptions) -> Outcome<(Buffer, Buffer)> {
        fn entries(group: &ResourceGroup) -> Vec<(Ident, Option<&ResourceValue>)> {
            group.iter().map(|(key, value)| (*key, Some(value))).collect()
        }
        let external = resources.external.iter().filter(|_| !options.elide_resources);
        let mut groups: Vec<_> = external.map(|(&owner, group)| (self.string(owner), entries(group))).collect();
        let (mut sizes, mut data) = (Buffer::default(), Buffer::default());
        sizes.count(groups.len());
        let blobs: Vec<_> = self.blobs.iter().map(|name| (*name, resources.builtin.get(name))).collect();
        groups.extend((!blobs.is_empty()).then_some((BUILTIN, blobs)));
        groups.extend(resources.dialects.iter().map(|(owner, group)| (self.dialect(owner.as_str()), entries(group))));
        for (owner, entries) in groups {
            sizes.number(owner).count(entries.len());
            for (key, value) in entries {
                let start = data.len();
                let kind = self.resource(value.filter(|_| !options.elide_resources), &mut data)?;
                sizes.number(self.string(key)).count(data.len() - start).byte(kind);
            }
        }
        Ok((sizes, data))
    }

    /// Adds a resource's value to `out`, and gives its kind.
    fn resource(&mut self, value: Option<&ResourceValue>, out: &mut Buffer) -> Outcome<u8> {
        Ok(match value {
            None => resource::BLOB,
            Some(ResourceValue::Blob { alignment, data }) => {
                let alignment = (*alignment).max(1);
                if alignment > MOST_ALIGNMENT || !alignment.is_power_of_two() {
                    return Err("in bytecode, the alignment of a resource must be a power of two up to 2 MiB");
                }
                out.number(alignment.into()).count(data.len()).align(alignment).blob(data.clone());
                resource::BLOB
            }
            Some(ResourceValue::Bool(value)) => {
                out.byte((*value).into());
                resource::BOOL
            }
            Some(ResourceValue::String(text)) => {
                out.number(self.string(*text));
                resource::STRING
            }
        })
    }
}
