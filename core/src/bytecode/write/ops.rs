//! Ops, blocks and regions.

use rustc_hash::FxHashMap;

use super::{Buffer, Encoder, Outcome};
use crate::bytecode::format::{has, section};
use crate::ir::{Attr, BlockId, BlockRef, Body, Diagnostic, Location, OpRef, RegionRef, Table, ValueId, with_stack};
use crate::text::PResult;

/// The numbers of the values and the blocks of one body.
#[derive(Default)]
struct Numbers {
    values: Table<ValueId, u32>,
    blocks: Table<BlockId, u32>,
    /// The first that no value of an open region has.
    next: u32,
}

/// What [`Encoder::named_values`] gave, by the number of the op's name, its properties and its dictionary.
type Known<'a> = FxHashMap<(usize, &'a [Option<Attr>], Option<Attr>), [Option<u64>; 2]>;

/// One walk over a module.
struct Walk<'e, 'a> {
    encoder: &'e mut Encoder,
    known: Known<'a>,
}

impl Encoder {
    /// The section of ops: one block, with the top op in it.
    pub(super) fn top_level(&mut self, body: &Body) -> PResult<Buffer> {
        let mut out = Buffer::default();
        Walk { encoder: self, known: Known::default() }.op(
            body.root(),
            &mut Numbers::default(),
            out.flagged(1, false),
        )?;
        Ok(out)
    }
}

impl<'a> Walk<'_, 'a> {
    fn op(&mut self, op: OpRef<'a>, numbers: &mut Numbers, out: &mut Buffer) -> PResult<()> {
        self.header(op, numbers, out).map_err(|problem| refusal(op, problem))?;
        if op.regions().len() == 0 {
            return Ok(());
        }
        out.flagged(op.regions().len() as u64, op.def().owns_body());
        with_stack(|| {
            if !op.def().owns_body() {
                return op.regions().try_for_each(|region| self.region(op, region, numbers, out));
            }
            let (mut numbers, mut inner) = (Numbers::default(), Buffer::default());
            op.regions().try_for_each(|region| self.region(op, region, &mut numbers, &mut inner))?;
            out.section(section::OPS, inner);
            Ok(())
        })
    }

    /// All of an op but its regions.
    fn header(&mut self, op: OpRef<'a>, numbers: &Numbers, out: &mut Buffer) -> Outcome<()> {
        let encoder = &mut *self.encoder;
        let name = encoder.op_names.insert_full((op.name(), op.def().is_registered())).0;
        let key = (name, op.property_slots(), op.attribute_dictionary());
        let [dictionary, properties] = match self.known.get(&key) {
            Some(&known) => known,
            None => *self.known.entry(key).or_insert(encoder.named_values(op)?),
        };
        let parts = [
            (has::ATTRIBUTES, dictionary.is_some()),
            (has::PROPERTIES, properties.is_some()),
            (has::RESULTS, !op.results().is_empty()),
            (has::OPERANDS, !op.operands().is_empty()),
            (has::SUCCESSORS, op.successors().len() > 0),
            (has::REGIONS, op.regions().len() > 0),
        ];
        out.count(name).byte(parts.iter().filter(|part| part.1).map(|part| part.0).sum());
        out.number(encoder.location(op.location())?).numbers(dictionary.as_slice()).numbers(properties.as_slice());
        if !op.results().is_empty() {
            out.count(op.results().len());
            op.results().types().try_for_each(|ty| encoder.ty(ty).map(|ty| _ = out.number(ty)))?;
        }
        if !op.operands().is_empty() {
            out.count(op.operands().len());
            op.operands().for_each(|value| _ = out.number(numbers.values[value.id()].into()));
        }
        if op.successors().len() > 0 {
            out.count(op.successors().len());
            op.successors().for_each(|block| _ = out.number(numbers.blocks[block.id()].into()));
        }
        Ok(())
    }

    fn region(
        &mut self,
        owner: OpRef<'a>,
        region: RegionRef<'a>,
        numbers: &mut Numbers,
        out: &mut Buffer,
    ) -> PResult<()> {
        out.count(region.blocks().count());
        if region.is_empty() {
            return Ok(());
        }
        let first = numbers.next;
        for (number, block) in (0..).zip(region.blocks()) {
            numbers.blocks[block.id()] = number;
            for value in block.arguments().chain(block.ops().flat_map(OpRef::results)) {
                numbers.values[value.id()] = numbers.next;
                numbers.next += 1;
            }
        }
        out.number((numbers.next - first).into());
        for block in region.blocks() {
            out.flagged(block.ops().count() as u64, !block.arguments().is_empty());
            self.arguments(block, out).map_err(|problem| refusal(owner, problem))?;
            block.ops().try_for_each(|op| self.op(op, numbers, out))?;
        }
        numbers.next = first;
        Ok(())
    }

    fn arguments(&mut self, block: BlockRef<'_>, out: &mut Buffer) -> Outcome<()> {
        if block.arguments().is_empty() {
            return Ok(());
        }
        out.count(block.arguments().len());
        for argument in block.arguments() {
            let location = Some(argument.location()).filter(|&location| location != Location::Unknown);
            out.flagged(self.encoder.ty(argument.ty())?, location.is_some());
            out.numbers(location.map(|location| self.encoder.location(location)).transpose()?.as_slice());
        }
        // No order of their uses follows.
        out.byte(0);
        Ok(())
    }
}

fn refusal(op: OpRef<'_>, problem: &str) -> Diagnostic {
    op.error(format!("cannot be written as bytecode: {problem}"))
}
