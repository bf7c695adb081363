//! Transfers that run in the background.
//!
//! A transfer uses its buffers from its start until the wait, which names only the tag. No list of effects can say
//! that, so both ops declare none: they may do anything, and the buffers count as captured.

use smallvec::SmallVec;
use tenure_core::prelude::*;

use super::maps::{self, AppliedMap};
use super::{Access, Roles};

ops! {
    /// Starts to copy elements from one buffer to another, and signals the end through a tag.
    DmaStart = "affine.dma_start" {
        operands { inputs: many(ANY) }
    } => |op| dma(op, &START);

    /// Waits for the transfer that signals through a tag.
    DmaWait = "affine.dma_wait" {
        operands { inputs: many(ANY) }
    } => |op| dma(op, &WAIT);
}

/// How an op's flat list of operands divides: a buffer and its map's inputs for each of `maps`, and then counts.
struct Layout {
    /// The attribute that holds each buffer's map. In MLIR 22 these are not properties.
    maps: &'static [&'static str],
    /// The allowed numbers of counts: of elements, and optionally the stride and the elements in each stride.
    counts: &'static [usize],
}

const START: Layout = Layout { maps: &["src_map", "dst_map", "tag_map"], counts: &[1, 3] };
const WAIT: Layout = Layout { maps: &["tag_map"], counts: &[1] };

fn dma(op: Declaration, layout: &'static Layout) -> Declaration {
    let repeats = |op: OpRef<'_>| {
        layout.divide(op).is_ok_and(|(all, _)| all.iter().any(|each| each.subscripts.repeats_result_group()))
    };
    let op = layout.maps.iter().fold(op.promoted_in_24(layout.maps), |op, map| op.stored(map, Stored::Required));
    op.generic_when(repeats)
        .syntax(|parser, draft| layout.parse(parser, draft), |printer, op| layout.print(printer, op))
        .verify_with(|op, roles: &mut Roles| {
            let (accesses, _) = layout.divide(op)?;
            accesses.iter().try_for_each(|access| roles.verify(access.subscripts.operands, usize::MAX))
        })
}

impl Layout {
    fn divide<'a>(&self, op: OpRef<'a>) -> Result<(SmallVec<[Access<'a>; 3]>, Values<'a>), String> {
        let (mut accesses, mut rest) = (SmallVec::new(), op.operands());
        for name in self.maps {
            let map = op.attribute(name).and_then(Attr::as_affine_map);
            let map = map.ok_or_else(|| format!("requires an affine map as its attribute '{name}'"))?;
            let memref = rest.next().filter(|memref| memref.ty().as_memref().is_some());
            let memref = memref.ok_or_else(|| format!("expected a memref operand for '{name}'"))?;
            accesses.push(Access { memref, subscripts: AppliedMap { map, operands: rest.slice(..map.input_count()) } });
            rest = rest.slice(map.input_count()..);
        }
        ensure!(self.counts.contains(&rest.len()), "has an incorrect number of operands");
        ensure!(rest.types().all(Type::is_index), "expected counts of type 'index'");
        Ok((accesses, rest))
    }

    fn parse(&self, parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
        let (mut operands, mut buffers) = (OperandList::new(), Vec::new());
        for name in self.maps {
            buffers.push(operands.len());
            operands.push(parser.operand()?);
            draft.op.set(name, Some(maps::parse_subscripts(parser, &mut operands)?));
            parser.expect(",")?;
        }
        let counts = parser.operands()?;
        // MLIR allows a comma before the optional counts even when they are left out.
        if counts.len() == 1 && self.counts.len() > 1 {
            parser.eat(",");
        }
        operands.extend(counts);
        draft.types("inputs").resize(operands.len(), Type::INDEX);
        *draft.operands("inputs") = operands;
        for position in buffers {
            parser.expect(if position == 0 { ":" } else { "," })?;
            draft.types("inputs")[position] = parser.ty()?;
        }
        Ok(())
    }

    fn print(&self, printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
        let (accesses, counts) = self.divide(op).expect("the op is verified");
        printer.text(" ");
        for access in &accesses {
            access.print_subscripts(printer.value(access.memref));
            printer.text(", ");
        }
        printer.values(counts).text(" : ").types(accesses.iter().map(|access| access.memref.ty()));
    }
}
