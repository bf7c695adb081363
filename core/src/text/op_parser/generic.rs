//! The generic form, which any op can be written in.

use super::{Draft, OpParser};
use crate::ir::{Attr, with_entry};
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
        let (def, slots) = (draft.op.def, &mut draft.op.properties);
        if !def.is_registered() {
            slots[0] = Some(given);
            return Ok(());
        }
        let entries =
            given.as_dictionary().ok_or_else(|| self.error_at(position, "expected a dictionary of properties"))?;
        if def.open_properties && def.properties().is_empty() {
            slots[0] = (!entries.is_empty()).then_some(given);
            return Ok(());
        }
        let mut undeclared = Vec::new();
        for &(name, value) in entries {
            match def.properties().iter().position(|property| property.ident == name) {
                Some(index) => {
                    slots[index] = Some(value);
                    if def.differences.properties.contains(&index) {
                        self.mark_as_24();
                    }
                }
                None if def.differences.promoted.contains(&name.as_str()) => {
                    draft.op.attributes = with_entry(draft.op.attributes, name.as_str(), Some(value));
                    self.mark_as_24();
                }
                None => undeclared.push((name, value)),
            }
        }
        if let Some(&(name, _)) = undeclared.first() {
            let unknown = || self.error_at(position, format!("'{}' op has no property '{name}'", def.name()));
            *slots.get_mut(def.properties().len()).ok_or_else(unknown)? = Some(Attr::dictionary(undeclared));
        }
        Ok(())
    }
}
