//! Sorts the named values that a file gives an op into its properties and its discardable attributes.

use smallvec::SmallVec;

use crate::ir::{Attr, Ident, MlirVersion, NewOp, with_entry};

impl NewOp {
    /// Takes each entry for the property that `release` has of that name, or else for a discardable attribute. An
    /// error names one that is set already.
    pub(crate) fn add_attributes(&mut self, dictionary: Attr, release: MlirVersion) -> Result<(), Ident> {
        let entries = dictionary.as_dictionary().unwrap_or_default();
        let earlier = self.attributes.and_then(Attr::as_dictionary).unwrap_or_default();
        let mut discardable: SmallVec<[(Ident, Attr); 4]> = earlier.into();
        for &(name, value) in entries {
            let declared = self.def.properties().iter().position(|property| property.ident == name);
            match declared.filter(|&index| self.def.has_property_in(index, release)) {
                Some(index) if self.properties[index].replace(value).is_none() => {}
                None if earlier.iter().all(|entry| entry.0 != name) => discardable.push((name, value)),
                _ => return Err(name),
            }
        }
        if !discardable.is_empty() {
            let same = discardable[..] == *entries;
            self.attributes = Some(if same { dictionary } else { Attr::dictionary(discardable) });
        }
        Ok(())
    }

    /// Takes what the generic form has in angle brackets. Gives the first release that has those properties.
    pub(crate) fn add_properties(&mut self, given: Attr) -> Result<MlirVersion, String> {
        let (def, slots, mut release) = (self.def, &mut self.properties, MlirVersion::V22);
        if !def.is_registered() {
            slots[0] = Some(given);
            return Ok(release);
        }
        let entries = given.as_dictionary().ok_or("expected a dictionary of properties")?;
        if def.open_properties && def.properties().is_empty() {
            slots[0] = (!entries.is_empty()).then_some(given);
            return Ok(release);
        }
        let mut undeclared = Vec::new();
        for &(name, value) in entries {
            match def.properties().iter().position(|property| property.ident == name) {
                Some(index) => {
                    slots[index] = Some(value);
                    if !def.has_property_in(index, MlirVersion::V22) {
                        release = MlirVersion::V24;
                    }
                }
                None if def.differences.promoted.contains(&name.as_str()) => {
                    self.attributes = with_entry(self.attributes, name.as_str(), Some(value));
                    release = MlirVersion::V24;
                }
                None => undeclared.push((name, value)),
            }
        }
        if let Some(&(name, _)) = undeclared.first() {
            let unknown = || format!("'{}' op has no property '{name}'", def.name());
            *slots.get_mut(def.properties().len()).ok_or_else(unknown)? = Some(Attr::dictionary(undeclared));
        }
        Ok(release)
    }

    /// Sets the properties that the file left to their defaults, and drops the attribute that is derived.
    #[inline]
    pub(crate) fn finish_reading(&mut self) {
        let def = self.def;
        def.fill_properties(self);
        if let (Some(_), Some((name, _))) = (self.attributes, &def.derived_attribute) {
            self.set(name, None);
        }
    }
}
