//! The generic form, which any op can be written in.

use super::{Draft, OpParser};
use crate::ir::MlirVersion;
use crate::text::PResult;

impl OpParser<'_> {
    /// Reads what follows the quoted name.
    pub(super) fn generic_form(&mut self, draft: &mut Draft) -> PResult<()> {
        let operands = self.operands_in("(", ")")?;
        if self.eat("[") {
            if self.peek() == b']' {
                return Err(self.expected("a block name"));
            }
            self.list_until("]", |parser| parser.successor().map(|block| draft.op.successors.push(block)))?;
        }
        if self.peek() == b'<' {
            self.property_dict(draft)?;
        }
        if self.eat("(") {
            if self.peek() == b')' {
                return Err(self.expected("a region"));
            }
            self.list_until(")", |parser| parser.region(&[]).map(|region| draft.op.regions.push(region)))?;
        }
        self.attr_dict(draft)?;
        self.expect(":")?;
        let (position, ty) = (self.position(), self.function_type()?);
        if ty.inputs.len() != operands.len() {
            let message = format!("expected {} operand types but had {}", operands.len(), ty.inputs.len());
            return Err(self.error_at(position, message));
        }
        for (&operand, &ty) in operands.iter().zip(&ty.inputs) {
            draft.op.operands.push(self.resolve(operand, ty)?);
        }
        draft.op.result_types.extend_from_slice(&ty.results);
        Ok(())
    }

    /// Reads `<{name = value, ...}>` into the op's properties.
    pub fn property_dict(&mut self, draft: &mut Draft) -> PResult<()> {
        self.expect("<")?;
        let (position, given) = (self.position(), self.attr()?);
        self.expect(">")?;
        if draft.op.add_properties(given).map_err(|problem| self.error_at(position, problem))? == MlirVersion::V24 {
            self.mark_as_24();
        }
        Ok(())
    }
}
