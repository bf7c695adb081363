use pretty_assertions::assert_eq;
use tenure_core::ir::{Ident, Location};
use tenure_core::text::{NoDialects, Parser, PrintOptions, Source, Writer};

use crate::{attr, printed};

#[test]
fn aliases_are_numbered_in_the_order_of_visits() {
    let [first, second] = ["affine_map<() -> (1)>", "affine_map<() -> (2)>"].map(attr);
    let options = PrintOptions::default();
    let text = printed(&options, |writer| {
        let mut later = Writer::new(&options);
        later.text(" ").attr(first);
        writer.without_visits(|writer| _ = writer.attr(first));
        writer.visit_attr(second).append(later);
    });
    assert_eq!(text, "#map = affine_map<() -> (2)>\n#map1 = affine_map<() -> (1)>\n#map1 #map1\n");
}

#[test]
fn only_what_op_locations_alone_use_is_defined_at_the_end() {
    let [call, callee] = [r#"loc(callsite("f" at "g"))"#, r#"loc("f")"#].map(attr).map(Location::from_attr);
    let text = printed(&PrintOptions::default(), |writer| _ = writer.location(call).text(" ").inline_location(callee));
    assert_eq!(
        text,
        "#loc = loc(\"f\")\nloc(#loc2) loc(\"f\")\n#loc1 = loc(\"g\")\n#loc2 = loc(callsite(#loc at #loc1))\n"
    );
}

#[test]
fn an_op_location_may_use_an_alias_from_further_down() {
    let text = "loc(#b) \"#b = 1\" // #b = 2\n!t = i8\n#a = loc(\"x\":1:2)\n#b = loc(fused<!t>[#a])\nend";
    let source = Source::new("input", text);
    let mut parser = Parser::new(&source, &NoDialects);
    assert_eq!(parser.optional_location().unwrap().unwrap().to_string(), r#"loc(fused<i8>["x":1:2])"#);
    parser.string().unwrap();
    while parser.top_level_item().unwrap() {}
    assert!(parser.eat("end"));

    let source = Source::new("input", "loc(#a) #a\n#b = 1\n#a = loc(unknown)");
    let mut parser = Parser::new(&source, &NoDialects);
    parser.optional_location().unwrap();
    assert_eq!(parser.attr().unwrap_err().message, "undefined symbol alias id 'a'");
}

#[test]
fn opaque_text_keeps_what_it_refers_to() {
    let input = "#m = affine_map<() -> (7)>\n#leaf = #x.file<\"#m\">\n[#x.unit<#leaf, #m, id = distinct[9]<>>, #leaf]";
    let wanted = "#file = #x.file<\"#m\">\n#map = affine_map<() -> (7)>\n#unit = #x.unit<#file, #map, id = distinct[0]<>>\n\
                  [#unit, #x.file<\"#m\">]\n";
    assert_eq!(printed(&PrintOptions::default(), |writer| _ = writer.attr(attr(input))), wanted);
}

#[test]
fn a_graph_of_opaque_text_stays_a_graph() {
    let definitions: String =
        (1..=200).map(|level| format!("#a{level} = #x.pair<#a{0}, #a{0}>\n", level - 1)).collect();
    let root = attr(&format!("#a0 = #x.leaf\n{definitions}#a200"));
    let text = printed(&PrintOptions::default(), |writer| _ = writer.attr(root));
    assert_eq!(text.lines().count(), 202);
    assert!(attr(&text) == root);
}

#[test]
fn blobs_are_slices_of_the_source() {
    let source = Source::new("input", r#"{-# dialect_resources: { builtin: { w: "0x040000000AFF" } } #-}"#.to_owned());
    let mut parser = Parser::new(&source, &NoDialects);
    assert!(parser.top_level_item().unwrap());
    let blob = parser.take_resources().blob(Ident::new("w")).unwrap();
    assert_eq!(*blob.bytes(), [0x0A, 0xFF]);
    drop(parser);
    assert!(!source.text.is_unique());
    drop(blob);
    assert!(source.text.is_unique());
}
