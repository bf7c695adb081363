//! Regions and their blocks.

use super::{Draft, OpParser};
use crate::define::{OpDef, Traits};
use crate::ir::{BlockId, Location, NewOp, Place, RegionId, Type, with_stack};
use crate::text::PResult;

/// An argument of an entry block that the op's own syntax declares, such as an induction variable.
#[derive(Clone, Copy, Debug)]
pub struct RegionArgument<'s> {
    /// Its type. [`OpParser::argument`] leaves it `index`.
    pub ty: Type,
    /// Its location: where it is written, unless the text gives another.
    pub location: Location,
    name: &'s str,
    position: usize,
}

impl<'s> OpParser<'s> {
    /// Reads `%name` as an argument for [`OpParser::region`].
    pub fn argument(&mut self) -> PResult<RegionArgument<'s>> {
        let (position, location) = (self.position(), self.location());
        Ok(RegionArgument { ty: Type::INDEX, location, name: self.sigil_name(b'%')?, position })
    }

    /// Reads `%name: type`, and a location if one follows.
    pub fn typed_argument(&mut self) -> PResult<RegionArgument<'s>> {
        let mut argument = self.argument()?;
        self.expect(":")?;
        argument.ty = self.ty()?;
        argument.location = self.optional_location()?.unwrap_or(argument.location);
        Ok(argument)
    }

    /// Reads `{ ... }`. The entry block gets `arguments`; with none, the text may declare some itself.
    pub fn region(&mut self, arguments: &[RegionArgument<'s>]) -> PResult<RegionId> {
        self.enter()?;
        self.expect("{")?;
        let region = self.rewriter().create_region();
        let mark = self.scope.open_region();
        with_stack(|| self.blocks(region, arguments))?;
        self.close_region(mark)?;
        self.leave();
        Ok(region)
    }

    fn blocks(&mut self, region: RegionId, arguments: &[RegionArgument<'s>]) -> PResult<()> {
        if !arguments.is_empty() && self.peek() == b'^' {
            return Err(self.error("invalid block name in region with named arguments"));
        }
        if !arguments.is_empty() || !matches!(self.peek(), b'^' | b'}') {
            let entry = self.rewriter().append_block(region, []);
            arguments.iter().try_for_each(|argument| self.add_argument(entry, argument))?;
            self.ops(entry)?;
        }
        while !self.eat("}") {
            let block = self.block_header()?;
            self.rewriter().move_block(block, region, None);
            self.ops(block)?;
        }
        Ok(())
    }

    fn add_argument(&mut self, block: BlockId, argument: &RegionArgument<'s>) -> PResult<()> {
        let value = self.rewriter().located(argument.location).add_argument(block, argument.ty);
        self.define(argument.name, argument.position, value, 1)
    }

    fn block_header(&mut self) -> PResult<BlockId> {
        let position = self.position();
        let label = self.label()?;
        let block = label.block;
        if label.awaited_at.take().is_none() {
            return Err(self.error_at(position, "redefinition of block"));
        }
        if self.eat("(") {
            self.list_until(")", |parser| {
                let argument = parser.typed_argument()?;
                parser.add_argument(block, &argument)
            })?;
        }
        self.expect(":")?;
        Ok(block)
    }

    fn ops(&mut self, block: BlockId) -> PResult<()> {
        while !matches!(self.peek(), b'^' | b'}') {
            if self.at_end() {
                return Err(self.expected("'}'"));
            }
            self.op(block)?;
        }
        Ok(())
    }

    /// The last block of `region`, which gets one if it is empty.
    pub fn ensure_block(&mut self, region: RegionId) -> BlockId {
        let last = self.scope.body.region(region).last().map(|block| block.id());
        last.unwrap_or_else(|| self.rewriter().append_block(region, []))
    }

    /// Ends `region` with a `terminator` that has no operands, unless it already ends with some terminator.
    pub fn ensure_terminator(&mut self, region: RegionId, terminator: &'static OpDef, owner: &Draft) {
        let block = self.ensure_block(region);
        if !self.scope.body.block(block).last().is_some_and(|op| op.has(Traits::TERMINATOR)) {
            self.rewriter().at(Place::End(block)).insert(NewOp::new(terminator).at(owner.location()));
        }
    }
}
