//! The `dlti` dialect: attributes that describe a target, such as its data layout. It has no ops.

use rustc_hash::FxHashSet;
use tenure_core::prelude::*;

/// `#dlti.dl_entry<key, value>`, whose key is a type or a string.
pub static ENTRY: ItemDef = ItemDef::new("dlti.dl_entry", parse_entry, |writer, params| {
    writer.text("<").attr(params[0]).text(", ").attr(params[1]).text(">");
});

/// `#dlti.dl_spec<key = value, ...>`: a data layout.
pub static DATA_LAYOUT: ItemDef = ItemDef::new("dlti.dl_spec", parse_entries, print_entries);
/// `#dlti.map<key = value, ...>`: any facts.
pub static MAP: ItemDef = ItemDef::new("dlti.map", parse_entries, print_entries);
/// `#dlti.target_system_spec<"name" = device, ...>`: the devices of a machine.
pub static SYSTEM: ItemDef = ItemDef::new("dlti.target_system_spec", parse_devices, print_entries);
/// `#dlti.target_device_spec<"key" = value, ...>`: facts about one device.
pub static DEVICE: ItemDef = ItemDef::new("dlti.target_device_spec", parse_entries, print_entries);

/// `#dlti.function_pointer_alignment<bits, function_dependent = flag>`.
pub static FUNCTION_POINTER_ALIGNMENT: ItemDef = ItemDef::new(
    "dlti.function_pointer_alignment",
    |parser| {
        parser.expect("<")?;
        let bits = Attr::i64(parser.integer()?);
        [",", "function_dependent", "="].into_iter().try_for_each(|token| parser.expect(token))?;
        let flag = ["false", "true"].into_iter().position(|word| parser.eat(word));
        let flag = flag.ok_or_else(|| parser.expected("'true' or 'false'"))?;
        parser.expect(">").map(|()| vec![bits, Attr::bool(flag == 1)])
    },
    |writer, params| {
        writer.text("<").attr_without_type(params[0]).text(", function_dependent = ").attr(params[1]).text(">");
    },
);

/// The dialect.
pub fn dialect() -> Dialect {
    let all = [&ENTRY, &DATA_LAYOUT, &MAP, &SYSTEM, &DEVICE, &FUNCTION_POINTER_ALIGNMENT];
    all.into_iter().fold(Dialect::new("dlti"), Dialect::attr)
}

/// The keys and values of `layout`, if it is a [`DATA_LAYOUT`].
pub fn layout_entries(layout: Attr) -> Option<impl Iterator<Item = (Attr, Attr)>> {
    Some(DATA_LAYOUT.params_of(layout)?.iter().filter_map(|&entry| parts(entry)))
}

fn parts(entry: Attr) -> Option<(Attr, Attr)> {
    ENTRY.params_of(entry).map(|params| (params[0], params[1]))
}

fn parse_key(parser: &mut Parser<'_>) -> PResult<Attr> {
    let position = parser.position();
    if parser.peek() != b'"' {
        return parser.ty().map(Attr::of_type);
    }
    let key = parser.string()?;
    if key.is_empty() { Err(parser.error_at(position, "a key cannot be empty")) } else { Ok(Attr::string(&key)) }
}

fn parse_entry(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    parser.expect("<")?;
    let key = parse_key(parser)?;
    parser.expect(",")?;
    let value = parser.attr()?;
    parser.expect(">").map(|()| vec![key, value])
}

/// Reads `<entries>`, each as `key = value` or as an [`ENTRY`].
fn parse_entries(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    let (mut entries, mut keys) = (Vec::new(), FxHashSet::default());
    parser.expect("<")?;
    parser.list_until(">", |parser| {
        let position = parser.position();
        let (key, value) = if parser.peek() == b'#' {
            parts(parser.attr()?).ok_or_else(|| parser.error_at(position, "expected a #dlti.dl_entry attribute"))?
        } else {
            let key = parse_key(parser)?;
            parser.expect("=")?;
            (key, parser.attr()?)
        };
        entries.push(ENTRY.attr(&[key, value]));
        if keys.insert(key) { Ok(()) } else { Err(parser.error_at(position, format!("repeated DLTI key: {key}"))) }
    })?;
    Ok(entries)
}

fn parse_devices(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    let (position, entries) = (parser.position(), parse_entries(parser)?);
    let is_device = |(key, value): (Attr, Attr)| key.as_str().is_some() && DEVICE.params_of(value).is_some();
    match entries.iter().filter_map(|&entry| parts(entry)).all(is_device) {
        true => Ok(entries),
        false => Err(parser.error_at(position, "expected each entry to name a #dlti.target_device_spec")),
    }
}

fn print_entries(writer: &mut Writer<'_>, entries: &[Attr]) {
    let entries = entries.iter().filter_map(|&entry| parts(entry));
    writer.text("<").list(entries, |writer, (key, value)| _ = writer.attr(key).text(" = ").attr(value)).text(">");
}
