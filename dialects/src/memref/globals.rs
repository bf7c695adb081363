//! Buffers that last as long as the program.

use tenure_core::ir::Symbols;
use tenure_core::prelude::*;

use crate::common::ALIGNMENT_CLAUSE;
use crate::common::shapes::{STATIC_MEMREF, shape_of};

const STATIC_MEMREF_TYPE: AttrRule = AttrRule::new("statically shaped memref type attribute", |attr| {
    attr.as_type().is_some_and(|ty| STATIC_MEMREF.accepts(ty))
});

/// A string, if one follows. Any attribute would also match the `@name` after it.
pub(crate) const VISIBILITY: Directive = Directive {
    name: "Visibility",
    parse: |parser, draft, slots| {
        if parser.peek() == b'"' {
            draft.set(slots[0], Attr::string(&parser.string()?));
        }
        Ok(())
    },
    print: |printer, op, slots| _ = printer.list(slots[0].attr(op), OpPrinter::attr),
};

ops! {
    /// Defines a named buffer or, with no initial value, declares one that is defined elsewhere. A unit attribute
    /// as the initial value leaves it uninitialized.
    GlobalOp = "memref.global" {
        properties {
            sym_name: required(SYMBOL_NAME) as Ident,
            sym_visibility: optional(STRING) as &'static str,
            r#type: required(STATIC_MEMREF_TYPE) as Type,
            initial_value: optional(ANY),
            constant: optional(UNIT),
            alignment: optional(ALIGNMENT) as i64,
        }
    } => |op| op
        .traits(Traits::SYMBOL)
        .directive(VISIBILITY)
        .directive(Directive { name: "Contents", parse: parse_contents, print: print_contents })
        .format(format!("(custom<Visibility>($sym_visibility)^)? (`constant` $constant^)? $sym_name `:` custom<Contents>($type, $initial_value) {ALIGNMENT_CLAUSE} \
             attr-dict"))
        .verify(verify_initial_value)
        .implement(Global { constant_flag: "constant", initial_value: "initial_value" })
        .pure();

    /// Gives the buffer of a `memref.global`.
    GetGlobal = "memref.get_global" {
        results { result: one(STATIC_MEMREF) }
        properties { name: required(FLAT_SYMBOL) }
    } => |op| op
        .format("$name `:` type($result) attr-dict")
        .verify_symbols(verify_reference)
        .address_of("name");
}

fn parse_contents(parser: &mut OpParser<'_>, draft: &mut Draft, slots: &[Slot]) -> PResult<()> {
    let (position, ty) = (parser.position(), parser.ty()?);
    if !STATIC_MEMREF.accepts(ty) {
        return Err(parser.error_at(position, format!("type should be static shaped memref, but got '{ty}'")));
    }
    draft.set(slots[0], Attr::of_type(ty));
    if !parser.eat("=") {
        return Ok(());
    }
    if parser.eat("uninitialized") {
        draft.set(slots[1], Attr::UNIT);
        return Ok(());
    }
    let (position, value) = (parser.position(), parser.attr_of_type(Type::tensor(shape_of(ty), ty.element_or_self()))?);
    if !value.is_elements() {
        return Err(parser.error_at(position, "initial value should be a unit or elements attribute"));
    }
    draft.set(slots[1], value);
    Ok(())
}

fn print_contents(printer: &mut OpPrinter<'_>, op: OpRef<'_>, _: &[Slot]) {
    let global = GlobalOp::wrap(op);
    printer.ty(global.r#type());
    match global.initial_value() {
        None => {}
        Some(Attr::UNIT) => _ = printer.text(" = uninitialized"),
        Some(value) => _ = printer.text(" = ").attr_without_type(value),
    }
}

fn verify_initial_value(op: OpRef<'_>) -> Verdict {
    let global = GlobalOp::wrap(op);
    let Some(value) = global.initial_value().filter(|&value| value != Attr::UNIT) else { return Ok(()) };
    let given =
        value.ty().filter(|_| value.is_elements()).ok_or("initial value should be a unit or elements attribute")?;
    let ty = global.r#type();
    ensure!(
        given.shape() == ty.shape() && given.element_type() == ty.element_type(),
        "initial value of type '{given}' does not have the shape and elements of '{ty}'"
    );
    Ok(())
}

fn verify_reference(op: OpRef<'_>, symbols: &Symbols<'_>) -> Verdict {
    let (name, ty) = (GetGlobal::wrap(op).name(), op.result(0).ty());
    let global = symbols.lookup(name).and_then(OpRef::cast::<GlobalOp>);
    let declared = global.ok_or_else(|| format!("'{name}' does not reference a valid global memref"))?.r#type();
    ensure!(ty == declared, "result type '{ty}' does not match type '{declared}' of the global memref {name}");
    Ok(())
}
