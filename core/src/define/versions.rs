//! How an op differs between MLIR 22 and 24, and converting a file from one to the other.
//!
//! An op's definition is the union of both releases, so passes never ask for the version. Mere spelling is in the
//! op's syntax; here is what only one release can say.

use super::{AttrRule, Declaration, OpDef, Presence};
use crate::ir::{Diagnostic, MlirVersion, Module, OpId, OpRef, Rewriter, with_stack};

/// Names what an op uses that MLIR 22 lacks. The op may not have been verified.
type NewerFeature = fn(OpRef<'_>) -> Option<&'static str>;

/// Replaces an op with the one that a release has for the same job, if there is one.
type Respell = fn(&mut Rewriter<'_>, OpId) -> Option<()>;

#[derive(Default)]
pub(crate) struct Differences {
    /// The indices of the properties that came with MLIR 24.
    pub properties: Vec<usize>,
    /// The discardable attributes of MLIR 22 that are properties in 24.
    pub promoted: &'static [&'static str],
    feature: Option<NewerFeature>,
    /// Whether an op is spelt as only MLIR 24 spells it, though 22 can say the same.
    spelling: Option<fn(OpRef<'_>) -> bool>,
    respell: Vec<(MlirVersion, Respell)>,
}

impl Declaration {
    /// The op came with MLIR 24.
    pub fn since_24(self) -> Self {
        self.since_24_if(|_| Some("this op"))
    }

    /// Some uses of the op came with MLIR 24. `feature` names what makes one such, and may be given an unverified op.
    pub fn since_24_if(mut self, feature: NewerFeature) -> Self {
        self.def.differences.feature = Some(feature);
        self
    }

    /// Adds a property that came with MLIR 24. MLIR 22 can express only its default.
    pub fn property_since_24(mut self, name: &'static str, presence: Presence, rule: AttrRule) -> Self {
        self.def.differences.properties.push(self.def.properties.len());
        self.property(name, presence, rule)
    }

    /// The generic form of MLIR 24 shows these discardable attributes among the properties.
    pub fn promoted_in_24(mut self, names: &'static [&'static str]) -> Self {
        self.def.differences.promoted = names;
        self
    }

    /// A file that is converted to `version` has `respell` called on the op, with the rewriter before it.
    pub fn respelled_for(mut self, version: MlirVersion, respell: Respell) -> Self {
        self.def.differences.respell.push((version, respell));
        self
    }

    /// An op that passes `test`, which may be given an unverified one, shows that its file is one of MLIR 24. It must
    /// be [respelled](Declaration::respelled_for) for 22.
    pub fn spelled_for_24_if(mut self, test: fn(OpRef<'_>) -> bool) -> Self {
        self.def.differences.spelling = Some(test);
        self
    }

    /// In MLIR 24, `operandSegmentSizes` lists one more group, which must be empty.
    pub fn empty_group_since_24(mut self) -> Self {
        self.def.operands.has_spare = true;
        self
    }
}

impl OpDef {
    /// Whether `release` has the property at `index`.
    #[inline]
    pub(crate) fn has_property_in(&self, index: usize, release: MlirVersion) -> bool {
        release == MlirVersion::V24 || !self.differences.properties.contains(&index)
    }

    /// Whether an op that has just been read shows that its file is one of MLIR 24.
    #[inline]
    pub(crate) fn shows_24<'a>(&self, op: impl Fn() -> OpRef<'a>) -> bool {
        let Differences { feature, properties, spelling, .. } = &self.differences;
        spelling.is_some_and(|test| test(op()))
            || ((feature.is_some() || !properties.is_empty()) && self.beyond_22(op()).is_some())
    }

    /// What keeps MLIR 22 from expressing `op`: a feature, or the name of a property.
    pub(crate) fn beyond_22(&self, op: OpRef<'_>) -> Option<String> {
        let is_set = |&&index: &&usize| {
            op.property_slots()[index].is_some_and(|value| Some(value) != self.properties[index].default_value())
        };
        match self.differences.properties.iter().find(is_set) {
            Some(&index) => Some(format!("the property '{}'", self.properties[index].name)),
            None => self.differences.feature?(op).map(str::to_owned),
        }
    }
}

impl Module {
    /// Makes this verified module one that `version` reads. The errors say what that release can't express.
    pub fn convert(&mut self, version: MlirVersion) -> Result<(), Vec<Diagnostic>> {
        // A module of MLIR 24 is walked even if it stays one, since its file may have mixed both spellings.
        if (self.version, version) == (MlirVersion::V22, MlirVersion::V22) {
            return Ok(());
        }
        let mut errors = Vec::new();
        if let (MlirVersion::V22, Some(location)) = (version, self.newer_type) {
            errors.push(Diagnostic::error(location, "this type needs MLIR 24"));
        }
        convert_body(&mut Rewriter::new(&mut self.body), version, &mut errors);
        if !errors.is_empty() {
            return Err(errors);
        }
        self.version = version;
        Ok(())
    }
}

fn convert_body(rewriter: &mut Rewriter<'_>, version: MlirVersion, errors: &mut Vec<Diagnostic>) {
    let ops: Vec<_> = rewriter.root().walk_post_order().map(OpRef::id).collect();
    for id in ops {
        if let Some(mut nested) = rewriter.nested(id) {
            with_stack(|| convert_body(&mut nested, version, errors));
            continue;
        }
        errors.extend(adopt_attributes(rewriter, id).err());
        let op = rewriter.op(id);
        if let Some(feature) = op.def().beyond_22(op).filter(|_| version == MlirVersion::V22) {
            errors.push(op.error(format!("cannot be written for MLIR 22, which lacks {feature}")));
        } else if let Some((_, respell)) = op.def().differences.respell.iter().find(|each| each.0 == version) {
            respell(rewriter.at(crate::ir::Place::Before(id)), id);
        }
    }
}

/// MLIR 24 takes an attribute that has the name of one of its new properties for that property.
fn adopt_attributes(rewriter: &mut Rewriter<'_>, id: OpId) -> Result<(), Diagnostic> {
    let def = rewriter.op(id).def();
    for property in def.differences.properties.iter().map(|&index| &def.properties[index]) {
        let (op, name) = (rewriter.op(id), property.name);
        let Some(value) = op.attribute(name) else { continue };
        let is_free = op.property(name).is_none_or(|own| Some(own) == property.default_value());
        if !is_free || !property.rule.accepts(value) {
            return Err(op.error(format!("has an attribute '{name}' that cannot be MLIR 24's property of that name")));
        }
        rewriter.remove_attribute(id, name);
        rewriter.set_attr(id, name, value);
    }
    Ok(())
}
