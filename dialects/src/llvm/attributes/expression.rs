//! `#llvm.di_expression`: how a debugger gets a variable from a value or an address.

use tenure_core::prelude::*;

use super::record::print_unsigned;

/// Each parameter is a step: an array of its name and its arguments, which are numbers or names.
pub(in crate::llvm) static EXPRESSION: ItemDef = ItemDef::new("llvm.di_expression", parse, print);

const FRAGMENT: &str = "DW_OP_LLVM_fragment";

/// The expression for these bits of a variable.
pub(in crate::llvm) fn fragment(first: i64, count: i64) -> Attr {
    EXPRESSION.attr(&[Attr::array(&[Attr::string(FRAGMENT), Attr::i64(first), Attr::i64(count)])])
}

/// The bit of its variable at which a location starts, unless its expression computes anything.
pub(in crate::llvm) fn first_bit(expression: Attr) -> Option<i64> {
    match EXPRESSION.params_of(expression)? {
        [] => Some(0),
        [step] if let [name, first, _] = step.as_array()? => {
            first.as_int().filter(|&first| name.as_str() == Some(FRAGMENT) && u32::try_from(first).is_ok())
        }
        _ => None,
    }
}

fn parse(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    let mut steps = Vec::new();
    parser.expect("<")?;
    if parser.eat("[") {
        parser.list_until("]", |parser| parse_step(parser).map(|step| steps.push(step)))?;
    }
    parser.expect(">").map(|()| steps)
}

fn parse_step(parser: &mut Parser<'_>) -> PResult<Attr> {
    let mut step = vec![Attr::string(parser.keyword()?)];
    if parser.eat("(") {
        parser.list_until(")", |parser| {
            step.push(match parser.peek_keyword() {
                Some(_) => Attr::string(parser.keyword()?),
                None => Attr::i64(parser.unsigned::<u64>("an integer with no sign")? as i64),
            });
            Ok(())
        })?;
    }
    Ok(Attr::array(&step))
}

fn print(writer: &mut Writer<'_>, steps: &[Attr]) {
    let word = |writer: &mut Writer<'_>, value: &Attr| match value.as_str() {
        Some(name) => _ = writer.text(name),
        None => print_unsigned(writer, *value),
    };
    let step = |writer: &mut Writer<'_>, step: &[Attr]| {
        word(writer, &step[0]);
        if step.len() > 1 {
            writer.text("(").list(&step[1..], word).text(")");
        }
    };
    match steps {
        [] => writer.text("<>"),
        _ => writer.text("<[").list(steps.iter().filter_map(|each| each.as_array()), step).text("]>"),
    };
}
