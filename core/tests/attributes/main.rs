//! Types, attributes and their text, through the public API.

mod affine;
mod aliases;
mod floats;
mod items;
mod limits;
mod spelling;
mod values;

use tenure_core::ir::{Attr, Type};
use tenure_core::text::{ItemLookup, NoDialects, PResult, Parser, PrintOptions, Source, Writer};

/// Reads a text of one attribute, with any alias definitions and resources before it.
fn read_with(text: &str, items: &dyn ItemLookup) -> PResult<Attr> {
    let source = Source::new("input", text.to_owned());
    let mut parser = Parser::new(&source, items);
    while text[parser.position()..].lines().next().is_some_and(is_definition) && parser.top_level_item()? {}
    let attr = parser.attr()?;
    if parser.at_end() { Ok(attr) } else { Err(parser.error("text is left over")) }
}

fn is_definition(line: &str) -> bool {
    line.split_once(" = ").is_some_and(|(name, _)| name.starts_with(['#', '!']) && !name.contains('<'))
}

#[track_caller]
fn attr(text: &str) -> Attr {
    read_with(text, &NoDialects).unwrap()
}

#[track_caller]
fn ty(text: &str) -> Type {
    attr(text).as_type().unwrap()
}

#[track_caller]
fn error(text: &str) -> String {
    read_with(text, &NoDialects).map(|_| text).unwrap_err().to_string()
}

/// The file that `print` writes, with its alias definitions.
fn printed(options: &PrintOptions, print: impl FnOnce(&mut Writer)) -> String {
    let mut writer = Writer::new(options);
    print(&mut writer);
    writer.text("\n");
    let mut out = Vec::new();
    writer.finish(&Default::default(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}
