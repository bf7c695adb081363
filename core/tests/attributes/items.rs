use pretty_assertions::assert_eq;
use tenure_core::ir::{Attr, EnumDef, ItemDef};
use tenure_core::text::{ItemLookup, Parser, PrintOptions, Source};

use crate::{printed, read_with};

static KIND: EnumDef = EnumDef::new("toy.kind", &["add", "mul"]);
static FLAGS: EnumDef = EnumDef::flags("toy.flags", &[("none", 0), ("a", 1), ("b", 2), ("c", 4), ("all", 7)], ", ");
static SIZE: ItemDef = ItemDef::new(
    "toy.size",
    |parser| Ok(vec![Attr::i64(parser.integer()?)]),
    |writer, params| {
        writer.text(" ").attr_without_type(params[0]);
    },
);
static TOKEN: ItemDef = ItemDef::without_params("toy.token");

struct Toy;

impl ItemLookup for Toy {
    fn attr_def(&self, name: &str) -> Option<&'static ItemDef> {
        [&KIND.item, &FLAGS.item, &SIZE].into_iter().find(|def| def.name == name)
    }

    fn type_def(&self, name: &str) -> Option<&'static ItemDef> {
        (name == TOKEN.name).then_some(&TOKEN)
    }

    fn allows_unknown(&self, _: &str) -> bool {
        false
    }
}

#[test]
fn registered_items_print_in_their_shortest_form() {
    let text = "[#toy<kind<mul>>, #toy.flags<c,a>, #toy.flags<a, b, c>, #toy.flags<none>, #toy<size 3>, !toy.token]";
    let wanted = "[#toy.kind<mul>, #toy.flags<a, c>, #toy.flags<all>, #toy.flags<none>, #toy<size 3>, !toy.token]";
    assert_eq!(read_with(text, &Toy).unwrap().to_string(), wanted);
}

#[test]
fn a_body_is_read_with_or_without_its_name() {
    let source = Source::new("input", "<mul> #toy.kind<mul> #toy.flags<a>");
    let mut parser = Parser::new(&source, &Toy);
    assert_eq!(parser.item_body(&KIND).unwrap(), KIND.attr(1));
    assert_eq!(KIND.value_of(parser.item_body(&KIND).unwrap()), Some(1));
    assert_eq!(parser.item_body(&KIND).unwrap_err().message, "expected a #toy.kind attribute");
    assert_eq!(printed(&PrintOptions::default(), |writer| _ = writer.item_body(KIND.attr(1))), "<mul>\n");
}

#[test]
fn unknown_words_and_names_are_refused() {
    assert_eq!(read_with("#toy.kind<sub>", &Toy).unwrap_err().message, "expected toy.kind to be one of: add, mul");
    assert!(read_with("!toy.kind<add>", &Toy).unwrap_err().message.starts_with("unknown type 'toy.kind'"));
}
