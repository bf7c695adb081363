//! Resources. Blobs stay slices of the file.

use super::{Cursor, Reader};
use crate::bytecode::format::resource;
use crate::ir::{Ident, ResourceValue, Resources};
use crate::text::{ItemLookup, PResult, is_bare_identifier};

/// Each entry's key, and its value unless the file left that out.
type Entries = Vec<(Ident, Option<ResourceValue>)>;

impl Reader<'_> {
    /// Takes the groups of other tools, and then those of dialects.
    pub(super) fn resources(&mut self, mut sizes: Cursor<'_>, mut data: Cursor<'_>) -> PResult<Resources> {
        let mut resources = Resources::default();
        let external = sizes.count()?;
        for group in 0.. {
            let is_external = group < external;
            if !is_external && sizes.is_empty() {
                break;
            }
            let owner = if is_external { self.string(&mut sizes)? } else { self.dialect(&mut sizes)? };
            self.charge(owner.as_str().len() as u64, &sizes)?;
            sizes.ensure(is_bare_identifier(owner.as_str()), "the owner of a resource has an invalid name")?;
            let entries: Entries = sizes.list(|sizes| self.resource(sizes, &mut data))?;
            let mut values = entries.iter().filter_map(|(key, value)| Some((*key, value.clone()?))).peekable();
            if is_external {
                resources.external.entry(owner).or_default().extend(values);
                continue;
            }
            self.resource_names.extend(entries.iter().map(|entry| entry.0));
            if owner.as_str() == "builtin" {
                let are_blobs = values.clone().all(|(_, value)| matches!(value, ResourceValue::Blob { .. }));
                sizes.ensure(are_blobs, "a builtin resource is no blob")?;
                resources.builtin.extend(values);
            } else if values.peek().is_some() {
                sizes
                    .ensure(self.registry.allows_unknown(owner.as_str()), "a dialect that has no resources has some")?;
                resources.dialects.entry(owner).or_default().extend(values);
            }
        }
        Ok(resources)
    }

    fn resource(&mut self, sizes: &mut Cursor<'_>, data: &mut Cursor<'_>) -> PResult<(Ident, Option<ResourceValue>)> {
        let (key, mut entry, kind) = (self.string(sizes)?, data.take(sizes.number()?)?, sizes.byte()?);
        let value = match kind {
            _ if entry.is_empty() => return Ok((key, None)),
            resource::BOOL => ResourceValue::Bool(entry.boolean()?),
            resource::STRING => ResourceValue::String(self.string(&mut entry)?),
            resource::BLOB => {
                let (alignment, length) = (entry.small()?, entry.number()?);
                entry.align(alignment)?;
                ResourceValue::Blob { alignment, data: entry.take(length)?.blob() }
            }
            _ => return Err(sizes.error(format!("there is no kind of resource {kind}"))),
        };
        entry.expect_end().map(|()| (key, Some(value)))
    }
}
