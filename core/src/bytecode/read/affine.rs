//! Affine maps and integer sets, as MLIR 24 encodes them. They are spelt out for the parser, which knows what is affine.

use std::fmt::Write;

use super::entities::Table;
use super::{Cursor, Reader};
use crate::ir::{Attr, with_stack};
use crate::text::{Entity, MAX_NESTING, PResult};

/// The binary operators, from the code 3 on.
const OPERATORS: [&str; 5] = ["+", "*", "mod", "floordiv", "ceildiv"];

/// About what one dimension or symbol takes as text, and then in memory.
const BYTES_PER_INPUT: u64 = 16;

impl Reader<'_> {
    /// The first number holds the number of dimensions, and in two bits the form of the rest.
    pub(super) fn affine_map(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let header = data.number()?;
        let (dims, form) = (header >> 2, header & 3);
        let symbols = if form == 3 { data.number()? } else { 0 };
        let inputs = self.inputs(dims, symbols, data)?;
        let dim = |data: &mut Cursor<'_>| Ok(format!("d{}", data.number()?));
        let results: Vec<_> = match form {
            0 => (0..dims).map(|position| format!("d{position}")).collect(),
            1 => (0..dims).map(|_| dim(data)).collect::<PResult<_>>()?,
            2 => data.list(dim)?,
            _ => data.list(expression)?,
        };
        self.attr_from_text(format!("affine_map<{inputs} -> ({})>", results.join(", ")), data)
    }

    pub(super) fn integer_set(&mut self, data: &mut Cursor<'_>) -> PResult<Attr> {
        let inputs = self.inputs(data.number()?, data.number()?, data)?;
        let mut constraints: Vec<_> = data.list(expression)?;
        for constraint in &mut constraints {
            *constraint += if data.boolean()? { " == 0" } else { " >= 0" };
        }
        self.attr_from_text(format!("affine_set<{inputs} : ({})>", constraints.join(", ")), data)
    }

    fn inputs(&mut self, dims: u64, symbols: u64, at: &Cursor<'_>) -> PResult<String> {
        self.charge(dims.saturating_add(symbols).saturating_mul(BYTES_PER_INPUT), at)?;
        let names = |letter, count| (0..count).map(|at| format!("{letter}{at}")).collect::<Vec<_>>().join(", ");
        Ok(format!("({})[{}]", names('d', dims), names('s', symbols)))
    }

    fn attr_from_text(&mut self, text: String, at: &Cursor<'_>) -> PResult<Attr> {
        self.entity_from_text(Table::Attrs, text.into(), at).map(Entity::into_attr)
    }
}

fn expression(data: &mut Cursor<'_>) -> PResult<String> {
    let mut text = String::new();
    append_expression(data, &mut text, 0).map(|()| text)
}

/// An operator comes before its operands.
fn append_expression(data: &mut Cursor<'_>, text: &mut String, depth: usize) -> PResult<()> {
    data.ensure(depth < MAX_NESTING, "affine expressions are nested too deep")?;
    let _ = match data.number()? {
        0 => write!(text, "d{}", data.number()?),
        1 => write!(text, "s{}", data.number()?),
        2 => write!(text, "{}", data.signed()?),
        code => {
            let operator = OPERATORS[data.within(code - 3, OPERATORS.len(), "affine operator")?];
            text.push('(');
            with_stack(|| append_expression(data, text, depth + 1))?;
            text.extend([" ", operator, " "]);
            with_stack(|| append_expression(data, text, depth + 1))?;
            write!(text, ")")
        }
    };
    Ok(())
}
