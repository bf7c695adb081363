//! The `{-# ... #-}` section.

use super::{PResult, Parser};
use crate::ir::{Ident, ResourceValue, Resources};

impl Parser<'_> {
    /// Hands over the resources that have been read.
    pub fn take_resources(&mut self) -> Resources {
        std::mem::take(&mut self.resources)
    }

    /// Takes what follows `{-#`.
    pub(super) fn resource_section(&mut self) -> PResult<()> {
        self.list_until("#-}", |parser| {
            let start = parser.pos;
            let external = match parser.keyword()? {
                "dialect_resources" => false,
                "external_resources" => true,
                key => return Err(parser.error_at(start, format!("unknown key '{key}' in file metadata dictionary"))),
            };
            parser.resource_table(|parser| parser.resource_group(external))
        })
    }

    /// Takes `: { entry, entry }`.
    fn resource_table(&mut self, entry: impl FnMut(&mut Self) -> PResult<()>) -> PResult<()> {
        self.expect(":")?;
        self.expect("{")?;
        self.list_until("}", entry)
    }

    fn resource_group(&mut self, external: bool) -> PResult<()> {
        let start = self.pos;
        let owner = self.keyword()?;
        let builtin = !external && owner == "builtin";
        if !external && !builtin && !self.items.allows_unknown(owner) {
            return Err(self.error_at(start, format!("dialect '{owner}' is unknown, or has no resources")));
        }
        self.resource_table(|parser| {
            let key = parser.keyword_or_string()?;
            parser.expect(":")?;
            let value = parser.resource(key, builtin)?;
            let Resources { builtin: blobs, dialects, external: tools } = &mut parser.resources;
            let groups = if external { tools } else { dialects };
            let group = if builtin { blobs } else { groups.entry(Ident::new(owner)).or_default() };
            group.insert(key, value);
            Ok(())
        })
    }

    fn resource(&mut self, key: Ident, must_be_blob: bool) -> PResult<ResourceValue> {
        let start = self.pos;
        if !must_be_blob && !self.text[start..].starts_with(b"\"0x") {
            return match self.peek() {
                b'"' => self.keyword_or_string().map(ResourceValue::String),
                _ if self.eat("true") => Ok(ResourceValue::Bool(true)),
                _ if self.eat("false") => Ok(ResourceValue::Bool(false)),
                _ => Err(self.error(format!("expected a string, 'true' or 'false' for key '{key}'"))),
            };
        }
        let blob = self.optional_hex_string();
        let fail = |detail: &str| self.error_at(start, format!("expected hex string blob for key '{key}'{detail}"));
        let blob = blob.ok_or_else(|| fail(""))?;
        match blob.slice(0..blob.len().min(4)).bytes()[..].try_into().map(u32::from_le_bytes) {
            Ok(alignment) if alignment == 0 || alignment.is_power_of_two() => {
                Ok(ResourceValue::Blob { alignment, data: blob.slice(4..blob.len()) })
            }
            Ok(alignment) => {
                Err(fail(&format!(" to encode alignment in first 4 bytes, but got non-power-of-2 value: {alignment}")))
            }
            Err(_) => Err(fail(" to encode alignment in first 4 bytes")),
        }
    }
}
