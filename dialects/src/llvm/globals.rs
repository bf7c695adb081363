//! What stands in a module beside functions: globals, aliases, comdats and settings for the linker.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::{GLOBAL_EXPRESSION, LINKAGE, MODULE_FLAG, is_list_of, one_of, parse_word};
use super::function::{FUNCTION_TYPE, Func, Return};
use super::types::{self, Aggregate, POINTER};

/// The words for the values 1 and 2. That of 0 is left out.
const VISIBILITIES: [&str; 2] = ["hidden", "protected"];
const UNNAMED_ADDRESSES: [&str; 2] = ["local_unnamed_addr", "unnamed_addr"];

const LINKAGE_RULE: AttrRule = AttrRule::item(&LINKAGE.item);
const QUALIFIERS: Directive = Directive {
    name: "Qualifiers",
    parse: parse_qualifiers,
    print: |printer, op, _| _ = printer.text(&qualifiers(op).collect::<Vec<_>>().join(" ")),
};

const SELECTION: AttrRule = one_of("comdat kind", &["any", "exactmatch", "largest", "nodeduplicate", "samesize"]);
const NAMES: AttrRule = AttrRule::new("flat symbol ref array attribute", |all| {
    attrs::is_array_of(all, |it| attrs::FLAT_SYMBOL.accepts(it))
});
const PRIORITIES: AttrRule =
    AttrRule::new("32-bit integer array attribute", |all| attrs::is_array_of(all, |it| attrs::I32.accepts(it)));

/// The properties that the attribute dictionary of a global leaves out.
const IN_SYNTAX: &[&str] = &[
    "sym_name",
    "global_type",
    "constant",
    "value",
    "linkage",
    "unnamed_addr",
    "thread_local_",
    "visibility_",
    "comdat",
];

ops! {
    /// Defines a global variable or constant with a value or an initialiser, or declares one.
    GlobalOp = "llvm.mlir.global" {
        properties {
            sym_name: required(SYMBOL_NAME) as Ident,
            global_type: required(TYPE) as Type,
            linkage: required(LINKAGE_RULE),
            value: optional(ANY),
            constant: optional(UNIT),
            addr_space: default(I32, Attr::int(0, Type::I32)) as i64,
            alignment: optional(ALIGNMENT),
            section: optional(STRING),
            dbg_exprs: optional(AttrRule::new("array of variable expressions", |all| is_list_of(all, &GLOBAL_EXPRESSION))),
            target_specific_attrs: optional(ARRAY),
        }
        regions { initializer: one(AtMostOneBlock) }
    } => |op| op
        .with(linked(Presence::Optional))
        .with(in_comdat)
        .optional(attrs::UNIT, &["dso_local", "thread_local_", "externally_initialized"])
        .traits(Traits::ISOLATED | Traits::NO_REGION_ARGUMENTS)
        .open()
        .syntax(parse_global, print_global)
        .verify(verify_global);

    /// Gives another name to the address that its region computes.
    Alias = "llvm.mlir.alias" {
        properties { sym_name: required(SYMBOL_NAME), alias_type: required(TYPE) as Type, linkage: required(LINKAGE_RULE) }
        regions { initializer: one(OneBlock) }
    } => |op| op
        .with(linked(Presence::Optional))
        .optional(attrs::UNIT, &["dso_local", "thread_local_"])
        .traits(Traits::ISOLATED | Traits::NO_REGION_ARGUMENTS)
        .directive(QUALIFIERS)
        .written(
            "custom<Qualifiers>($linkage, $visibility_, $thread_local_, $unnamed_addr) $sym_name attr-dict
             `:` $alias_type $initializer",
        )
        .verify(|op| {
            ensure!(initial_type(op).is_some_and(types::is_pointer), "initializer region must return a pointer");
            Ok(())
        });

    /// Names a function that a resolver chooses when the program is loaded.
    IFunc = "llvm.mlir.ifunc" {
        properties {
            sym_name: required(SYMBOL_NAME),
            i_func_type: required(FUNCTION_TYPE) as Type,
            resolver: required(FLAT_SYMBOL),
            resolver_type: required(TYPE),
            linkage: required(LINKAGE_RULE),
            dso_local: optional(UNIT),
            address_space: default(I32, Attr::int(0, Type::I32)),
        }
    } => |op| op
        .with(linked(Presence::Default(Attr::i64(0))))
        .directive(QUALIFIERS)
        .written(
            "custom<Qualifiers>($linkage, $visibility_, $unnamed_addr) $sym_name `:` $i_func_type `,` $resolver_type
             $resolver attr-dict",
        )
        .verify_symbols(|op, symbols| verify_function(IFunc::wrap(op).resolver(), symbols));

    /// Gives the address of a global, an alias or a function.
    AddressOf = "llvm.mlir.addressof" {
        results { result: one(POINTER) }
        properties { global_name: required(FLAT_SYMBOL) }
    } => |op| op.written("$global_name attr-dict `:` type($result)").verify_symbols(verify_address).pure();

    /// Gives an address in this library that can be called in the place of a function.
    LocalEquivalent = "llvm.dso_local_equivalent" {
        results { result: one(POINTER) }
        properties { function_name: required(FLAT_SYMBOL) }
    } => |op| op
        .written("$function_name attr-dict `:` type($result)")
        .verify_symbols(|op, symbols| verify_function(LocalEquivalent::wrap(op).function_name(), symbols))
        .pure();

    /// Lists the functions that run before the program.
    Constructors = "llvm.mlir.global_ctors" {} => |op| op
        .with(prioritised("ctors"))
        .written("`ctors` `=` $ctors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict");

    /// Lists the functions that run after the program.
    Destructors = "llvm.mlir.global_dtors" {} => |op| op
        .with(prioritised("dtors"))
        .written("`dtors` `=` $dtors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict");

    /// Holds comdat selectors.
    Comdat = "llvm.comdat" {
        properties { sym_name: required(SYMBOL_NAME) }
        regions { body: one(OneBlock) }
    } => |op| op
        .traits(Traits::SYMBOL | Traits::SYMBOL_TABLE | Traits::NO_TERMINATOR | Traits::NO_REGION_ARGUMENTS)
        .written("$sym_name $body attr-dict")
        .verify(|op| {
            ensure!(op.region(0).ops().all(OpRef::is::<Selector>), "may only hold 'llvm.comdat_selector' ops");
            Ok(())
        });

    /// Says which of several definitions the linker keeps.
    Selector = "llvm.comdat_selector" {
        properties { sym_name: required(SYMBOL_NAME), comdat: required(SELECTION) }
    } => |op| op.traits(Traits::SYMBOL).written("$sym_name $comdat attr-dict");

    /// Passes options to the linker.
    LinkerOptions = "llvm.linker_options" {
        properties { options: required(ARRAY) }
    } => |op| op.written("$options attr-dict");

    /// Lists the module's flags.
    ModuleFlags = "llvm.module_flags" {
        properties { flags: required(AttrRule::new("array of module flags", |all| is_list_of(all, &MODULE_FLAG))) }
    } => |op| op.written("$flags attr-dict");
}

/// What all symbols that the linker sees have, beside their linkage.
pub(super) fn linked(unnamed_addr: Presence) -> impl FnOnce(Declaration) -> Declaration {
    const CHOICE: AttrRule = AttrRule::new("64-bit integer from 0 to 2", |attr| matches!(attr.as_int(), Some(0..=2)))
        .written_as(AttrSyntax::Typed(Type::I64));
    move |op| {
        op.traits(Traits::SYMBOL).property("visibility_", Presence::Default(Attr::i64(0)), CHOICE).property(
            "unnamed_addr",
            unnamed_addr,
            CHOICE,
        )
    }
}

/// The symbol may name a comdat selector.
pub(super) fn in_comdat(op: Declaration) -> Declaration {
    op.property("comdat", Presence::Optional, crate::common::SYMBOL).verify_symbols(|op, symbols| {
        let Some(name) = op.property("comdat") else { return Ok(()) };
        ensure!(
            symbols.lookup(name).is_some_and(OpRef::is::<Selector>),
            "'{name}' does not reference a comdat selector"
        );
        Ok(())
    })
}

fn prioritised(functions: &'static str) -> impl FnOnce(Declaration) -> Declaration {
    move |op| {
        op.property(functions, Presence::Required, NAMES)
            .property("priorities", Presence::Required, PRIORITIES)
            .property("data", Presence::Required, attrs::ARRAY)
            .verify(move |op| {
                let [first, second, third] =
                    [functions, "priorities", "data"].map(|name| op.property(name)?.as_array().map(<[_]>::len));
                ensure!(first == second && second == third, "needs as many priorities and data as functions");
                Ok(())
            })
            .verify_symbols(|op, symbols| {
                let names = op.property_slots()[0].and_then(Attr::as_array).unwrap_or_default();
                names.iter().try_for_each(|&name| verify_function(name, symbols))
            })
    }
}

pub(super) fn linkage(op: OpRef<'_>) -> &'static str {
    op.property("linkage").and_then(|linkage| LINKAGE.word(LINKAGE.value_of(linkage)?)).unwrap_or("external")
}

/// The words before a symbol's name.
pub(super) fn qualifiers(op: OpRef<'_>) -> impl Iterator<Item = &'static str> + use<> {
    let word = |name, words: [_; 2]| words.get((op.property(name)?.as_int()? as usize).checked_sub(1)?).copied();
    let thread_local = op.property("thread_local_").map(|_| "thread_local");
    let words = [word("visibility_", VISIBILITIES), thread_local, word("unnamed_addr", UNNAMED_ADDRESSES)];
    std::iter::once(linkage(op)).chain(words.into_iter().flatten())
}

pub(super) fn parse_qualifiers(parser: &mut OpParser<'_>, draft: &mut Draft, _: &[Slot]) -> PResult<()> {
    let choice = |parser: &mut OpParser<'_>, words: [_; 2]| {
        Attr::i64(words.into_iter().position(|word| parser.eat(word)).map_or(0, |position| position as i64 + 1))
    };
    draft.set("linkage", parse_word(parser, &LINKAGE));
    draft.set("visibility_", choice(parser, VISIBILITIES));
    if parser.at("thread_local") && draft.op.def.properties().iter().any(|each| each.name == "thread_local_") {
        parser.expect("thread_local")?;
        draft.set("thread_local_", Attr::UNIT);
    }
    draft.set("unnamed_addr", choice(parser, UNNAMED_ADDRESSES));
    Ok(())
}

pub(super) fn parse_comdat(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if parser.eat("comdat") {
        draft.set("comdat", parser.expect("(").and_then(|()| parser.attr())?);
        parser.expect(")")?;
    }
    Ok(())
}

pub(super) fn print_comdat(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    if let Some(selector) = op.property("comdat") {
        printer.text(" comdat(").attr(selector).text(")");
    }
}

/// The type of the array that `value` fills, if it is a string.
pub(super) fn string_type(value: Attr) -> Option<Type> {
    Some(types::array(text_as_bytes(value.as_str()?).len() as i64, Type::I8))
}

fn parse_global(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    parse_qualifiers(parser, draft, &[])?;
    if parser.eat("constant") {
        draft.set("constant", Attr::UNIT);
    }
    draft.set("sym_name", Attr::ident(parser.symbol_name()?));
    parser.expect("(")?;
    if !parser.at(")") {
        draft.set("value", parser.attr()?);
    }
    parser.expect(")")?;
    parse_comdat(parser, draft)?;
    parser.attr_dict(draft)?;
    let implied = draft.get("value").and_then(string_type).filter(|_| !parser.at(":"));
    draft.set("global_type", Attr::of_type(implied.map_or_else(|| parser.colon_type(), Ok)?));
    if implied.is_none() && parser.at("{") {
        draft.op.regions.push(parser.region(&[])?);
    }
    Ok(())
}

fn print_global(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let global = GlobalOp::wrap(op);
    qualifiers(op).chain(global.constant().map(|_| "constant")).for_each(|word| _ = printer.text(" ").text(word));
    printer.text(" ").symbol_name(global.sym_name()).text("(").list(global.value(), OpPrinter::attr).text(")");
    print_comdat(printer, op);
    printer.attr_dict(op, IN_SYNTAX);
    if global.value().and_then(Attr::as_str).is_none() {
        printer.text(" : ").ty(global.global_type());
    }
    if !global.initializer().is_empty() {
        printer.text(" ").region(global.initializer(), RegionStyle::FULL);
    }
}

/// The type that the initialiser of a global or an alias returns.
fn initial_type(op: OpRef<'_>) -> Option<Type> {
    op.region(0).entry()?.last()?.cast::<Return>()?.operands().types().next()
}

fn verify_global(op: OpRef<'_>) -> Verdict {
    let global = GlobalOp::wrap(op);
    let ty = global.global_type();
    ensure!(types::VALUE.accepts(ty), "expects an LLVM type, but got '{ty}'");
    if let Some(expected) = global.value().and_then(string_type) {
        ensure!(ty == expected, "has a string of type '{expected}', but the type '{ty}'");
    }
    if !global.initializer().is_empty() {
        ensure!(global.value().is_none(), "cannot have both an initializer value and a region");
        ensure!(initial_type(op) == Some(ty), "initializer region must return a '{ty}'");
    }
    let is_array = matches!(types::aggregate(ty), Some(Aggregate::Array { .. }));
    ensure!(is_array || linkage(op) != "appending", "expected an array type for 'appending' linkage");
    Ok(())
}

fn verify_function(name: Attr, symbols: &Symbols<'_>) -> Verdict {
    let is_function = symbols.lookup(name).is_some_and(|op| op.is::<Func>() || op.is::<Alias>());
    ensure!(is_function, "'{name}' does not reference an LLVM function");
    Ok(())
}

fn verify_address(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let name = AddressOf::wrap(op).global_name();
    let is_linked = |op: &OpRef<'_>| op.is::<GlobalOp>() || op.is::<Func>() || op.is::<Alias>() || op.is::<IFunc>();
    let symbol = symbols.lookup(name).filter(is_linked);
    let symbol = symbol.ok_or_else(|| format!("'{name}' does not reference an LLVM global, alias or function"))?;
    let space = types::address_space(op.result(0).ty());
    ensure!(
        symbol.cast::<GlobalOp>().is_none_or(|global| Some(global.addr_space()) == space),
        "gives a pointer into another address space than that of {name}"
    );
    Ok(())
}
