//! The `ml_program` dialect: the functions and global values of a model, as front ends give them.

use tenure_core::ir::Symbols;
use tenure_core::prelude::*;

use crate::common::{RETURN, SYMBOL, maybe_anywhere};
use crate::func::{FUNCTION_TYPE, function_like, signature, verify_returned};

/// `!ml_program.token`: orders the accesses of a graph.
pub static TOKEN_TYPE: ItemDef = ItemDef::without_params("ml_program.token").holds_no_buffer();

const TOKEN: TypeRule = TypeRule::item(&TOKEN_TYPE);

/// The dialect. It is open for `#ml_program.extern`, which stays text.
pub fn dialect() -> Dialect {
    Dialect::new("ml_program").ty(&TOKEN_TYPE).ops(OPS).open()
}

ops! {
    /// Defines or declares a function whose ops run in order.
    Func = "ml_program.func" {
        properties {
            sym_name: required(SYMBOL_NAME),
            function_type: required(FUNCTION_TYPE),
            arg_attrs: optional(DICTIONARIES),
            res_attrs: optional(DICTIONARIES),
            sym_visibility: optional(STRING),
        }
        regions { body: one(AnyBlocks) }
    } => |op| op.with(function_like).traits(Traits::FUNCTION);

    /// Defines or declares a function whose ops only their operands order. Passes on functions leave it alone.
    Subgraph = "ml_program.subgraph" {
        properties {
            sym_name: required(SYMBOL_NAME),
            function_type: required(FUNCTION_TYPE),
            arg_attrs: optional(DICTIONARIES),
            res_attrs: optional(DICTIONARIES),
            sym_visibility: optional(STRING),
        }
        regions { body: one(AtMostOneBlock) }
    } => |op| op.with(function_like).traits(Traits::GRAPH_REGIONS);

    /// Leaves an `ml_program.func`, with its results.
    Return = "ml_program.return" {
        operands { operands: many(ANY) }
    } => |op| op.traits(Traits::TERMINATOR).inside(&["ml_program.func"]).format(RETURN).verify(verify_returned).pure();

    /// Gives the results of an `ml_program.subgraph`.
    Output = "ml_program.output" {
        operands { operands: many(ANY) }
    } => |op| op.traits(Traits::TERMINATOR).inside(&["ml_program.subgraph"]).format(RETURN).verify(verify_returned).pure();

    /// Defines a named value, which may be replaced if it is mutable.
    GlobalOp = "ml_program.global" {
        properties {
            sym_name: required(SYMBOL_NAME),
            r#type: required(TYPE) as Type,
            is_mutable: optional(UNIT),
            value: optional(ANY),
            sym_visibility: optional(STRING),
        }
    } => |op| op
        .traits(Traits::SYMBOL)
        .directive(VISIBILITY)
        .format("custom<Visibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name (`(` $value^ `)`)? ` ` `:` $type attr-dict")
        .verify(verify_global)
        .pure();

    /// Gives the value that a global has now.
    Load = "ml_program.global_load" {
        results { result: one(ANY) }
        properties { global: required(SYMBOL) }
    } => |op| op.with(load).verify_symbols(|op, symbols| verify_access(op, symbols, None)).with(reads_global);

    /// Gives the value of a global that is not mutable.
    LoadConst = "ml_program.global_load_const" {
        results { result: one(ANY) }
        properties { global: required(SYMBOL) }
    } => |op| op.with(load).verify_symbols(|op, symbols| verify_access(op, symbols, Some(false))).pure();

    /// Replaces the value of a mutable global.
    Store = "ml_program.global_store" {
        operands { value: one(ANY) }
        properties { global: required(SYMBOL) }
    } => |op| op
        .format("$global `=` $value `:` type($value) attr-dict")
        .verify_symbols(|op, symbols| verify_access(op, symbols, Some(true)))
        .effect(maybe_anywhere(EffectKind::Write))
        .observable()
        .unordered();

    /// Gives the value that a global has after the accesses that the tokens stand for.
    LoadGraph = "ml_program.global_load_graph" {
        operands { consumeTokens: many(TOKEN) }
        results { result: one(ANY), produceToken: one(TOKEN) }
        properties { global: required(SYMBOL) }
    } => |op| op
        .directive(ORDERING)
        .format("$global custom<Ordering>($consumeTokens) `:` type($result) attr-dict")
        .named_results()
        .verify_symbols(|op, symbols| verify_access(op, symbols, None));

    /// Replaces the value of a mutable global after the accesses that the tokens stand for.
    StoreGraph = "ml_program.global_store_graph" {
        operands { value: one(ANY), consumeTokens: many(TOKEN) }
        results { produceToken: one(TOKEN) }
        properties { global: required(SYMBOL) }
    } => |op| op
        .directive(ORDERING)
        .format("$global `=` $value custom<Ordering>($consumeTokens) `:` type($value) attr-dict")
        .verify_symbols(|op, symbols| verify_access(op, symbols, Some(true)));

    /// Gives a token that waits for nothing.
    Token = "ml_program.token" {
        results { token: one(TOKEN) }
    } => |op| op.format("attr-dict").pure();
}

const VISIBILITY: Directive = Directive {
    name: "Visibility",
    parse: |parser, draft, slots| {
        let visibility = signature::parse_visibility(parser);
        draft.set(slots[0], visibility.ok_or_else(|| parser.expected("'public', 'private' or 'nested'"))?);
        Ok(())
    },
    print: |printer, op, slots| _ = printer.text(slots[0].attr(op).and_then(Attr::as_str).unwrap_or("public")),
};

/// `ordering(%tokens -> !ml_program.token)`, with `()` for no tokens.
const ORDERING: Directive = Directive {
    name: "Ordering",
    parse: |parser, draft, slots| {
        ["ordering", "("].into_iter().try_for_each(|token| parser.expect(token))?;
        *draft.operands(slots[0]) = if parser.at("(") { parser.operands_in("(", ")")? } else { parser.operands()? };
        parser.expect("->")?;
        let position = parser.position();
        match TOKEN.accepts(parser.ty()?) {
            true => parser.expect(")"),
            false => Err(parser.error_at(position, "expected '!ml_program.token'")),
        }
    },
    print: |printer, op, slots| {
        let tokens = slots[0].values(op);
        printer.text("ordering(").values(tokens).text(if tokens.is_empty() { "()" } else { "" });
        printer.text(" -> ").ty(TOKEN_TYPE.ty(&[])).text(")");
    },
};

fn load(op: Declaration) -> Declaration {
    op.format("$global `:` type($result) attr-dict").name_values(|op, set| {
        let name = op.property("global").and_then(|path| path.as_symbol_ref()?.last());
        name.into_iter().for_each(|name| set(op.result(0), name.as_str()));
    })
}

fn reads_global(op: Declaration) -> Declaration {
    op.effect(maybe_anywhere(EffectKind::Read)).unordered()
}

fn verify_global(op: OpRef<'_>) -> Verdict {
    let this = GlobalOp::wrap(op);
    ensure!(this.is_mutable().is_some() || this.value().is_some(), "immutable global must have an initial value");
    Ok(())
}

/// Checks the global of an op that needs it to be `mutable`, or not to be. Only the nearest table can be seen, and the
/// global may be in one further out.
fn verify_access(op: OpRef<'_>, symbols: &Symbols<'_>, mutable: Option<bool>) -> Verdict {
    let name = op.property("global").expect("the op's properties are verified");
    let Some(global) = symbols.lookup(name).and_then(OpRef::cast::<GlobalOp>) else {
        ensure!(symbols.owner().is_some_and(|owner| owner.block().is_some()), "undefined global: {name}");
        return Ok(());
    };
    ensure!(mutable != Some(true) || global.is_mutable().is_some(), "cannot store to the immutable global {name}");
    ensure!(mutable != Some(false) || global.is_mutable().is_none(), "cannot load the mutable global {name} as const");
    let own = if mutable == Some(true) { op.operand(0).ty() } else { op.result(0).ty() };
    ensure!(own == global.r#type(), "accesses {name}, of type '{}', as '{own}'", global.r#type());
    Ok(())
}
