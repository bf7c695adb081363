//! Copies that run in the background.
//!
//! A transfer goes on after the op that starts it, so that op captures its buffers, and both it and the op that waits
//! may touch any buffer that has been captured.

use smallvec::SmallVec;
use tenure_core::prelude::*;

use crate::common::maybe_anywhere;
use crate::common::shapes::verify_indices;

ops! {
    /// Starts to copy elements between two buffers, and signals the end through an element of a third, the tag.
    DmaStart = "memref.dma_start" {
        operands { inputs: many(ANY) }
    } => |op| asynchronous(op).syntax(parse_start, print_start).verify(|op| transfer(op).map(drop));

    /// Waits for the transfer that has this tag.
    DmaWait = "memref.dma_wait" {
        operands { tag: one(MEMREF), tag_indices: many(INDEX), element_count: one(INDEX) }
    } => |op| asynchronous(op)
        .format("$tag `[` $tag_indices `]` `,` $element_count attr-dict `:` type($tag)")
        .verify(|op| verify_indices(op.operand(0).ty(), op.values("tag_indices")));
}

fn asynchronous(op: Declaration) -> Declaration {
    op.effect(maybe_anywhere(EffectKind::Read)).effect(maybe_anywhere(EffectKind::Write)).observable().synchronizes()
}

/// A buffer, and the indices of one of its elements.
pub(crate) type Element<'a> = (ValueRef<'a>, Values<'a>);

/// The operands of a [`DmaStart`], which only the ranks of its buffers tell apart.
#[derive(Clone, Copy)]
pub(crate) struct Transfer<'a> {
    /// The first element that is read.
    pub source: Element<'a>,
    /// The first element that is written.
    pub target: Element<'a>,
    /// How many elements are copied.
    pub element_count: ValueRef<'a>,
    /// The element that signals the end.
    pub tag: Element<'a>,
    /// Nothing, or a stride and the number of elements that are copied at each stride.
    pub stride: Values<'a>,
}

impl<'a> DmaStart<'a> {
    /// The operands, by role.
    pub(super) fn transfer(self) -> Transfer<'a> {
        transfer(*self).expect("the op is verified")
    }
}

fn take_indices<'a>(rest: &mut Values<'a>, count: usize, what: &str) -> Result<Values<'a>, String> {
    ensure!(count <= rest.len(), "has too few operands for its {what}");
    let indices = rest.slice(..count);
    ensure!(indices.types().all(Type::is_index), "expected index operands for its {what}");
    *rest = rest.slice(count..);
    Ok(indices)
}

fn take_element<'a>(rest: &mut Values<'a>, what: &str) -> Result<Element<'a>, String> {
    let buffer = rest.next().and_then(|buffer| Some((buffer, buffer.ty().as_memref()?)));
    let (buffer, ty) = buffer.ok_or_else(|| format!("expected {what} to be of memref type"))?;
    Ok((buffer, take_indices(rest, ty.shape.len(), what)?))
}

fn transfer(op: OpRef<'_>) -> Result<Transfer<'_>, String> {
    let rest = &mut op.operands();
    let (source, target) = (take_element(rest, "source")?, take_element(rest, "destination")?);
    let element_count = take_indices(rest, 1, "number of elements")?.at(0);
    let tag = take_element(rest, "tag")?;
    let extra = rest.len();
    ensure!(extra == 0 || extra == 2, "incorrect number of operands");
    Ok(Transfer { source, target, element_count, tag, stride: take_indices(rest, extra, "stride")? })
}

/// Reads `%buffer[%i, %j]`.
fn parse_element(parser: &mut OpParser<'_>) -> PResult<(Operand, OperandList)> {
    Ok((parser.operand()?, parser.operands_in("[", "]")?))
}

fn parse_start(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let (mut operands, mut buffers) = (OperandList::new(), SmallVec::<[usize; 3]>::new());
    for (position, is_element) in [true, true, false, true].into_iter().enumerate() {
        if position > 0 {
            parser.expect(",")?;
        }
        if is_element {
            let (buffer, indices) = parse_element(parser)?;
            buffers.push(operands.len());
            operands.push(buffer);
            operands.extend(indices);
        } else {
            operands.push(parser.operand()?);
        }
    }
    if parser.eat(",") {
        let stride = parser.operands()?;
        if stride.len() != 2 {
            return Err(parser.error("expected two stride related operands"));
        }
        operands.extend(stride);
    }
    parser.attr_dict(draft)?;
    let mut types = TypeList::from_elem(Type::INDEX, operands.len());
    for (buffer, separator) in buffers.into_iter().zip([":", ",", ","]) {
        parser.expect(separator)?;
        types[buffer] = parser.ty()?;
    }
    (*draft.operands("inputs"), *draft.types("inputs")) = (operands, types);
    Ok(())
}

fn print_start(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let Transfer { source, target, element_count, tag, stride } = DmaStart::wrap(op).transfer();
    let element = |printer: &mut OpPrinter<'_>, before, (buffer, indices): Element<'_>| {
        printer.text(before).value(buffer).text("[").values(indices).text("]");
    };
    element(printer, " ", source);
    element(printer, ", ", target);
    element(printer.text(", ").value(element_count), ", ", tag);
    if !stride.is_empty() {
        printer.text(", ").values(stride);
    }
    printer.attr_dict(op, &[]).text(" : ").types([source, target, tag].map(|(buffer, _)| buffer.ty()));
}
