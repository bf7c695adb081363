//! The named parts of an op: groups of operands and results, regions and successors.

use std::ops::Range;

use super::TypeRule;
use crate::ir::{Attr, OpRef, Values};

/// How many values, regions or successors one name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    One,
    /// None or one.
    Optional,
    /// Any number.
    Many,
}

/// A named run of operands or results.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    /// Its name.
    pub name: &'static str,
    /// How many values it has.
    pub arity: Arity,
    /// Which types they may have.
    pub rule: TypeRule,
}

/// How the values of an op are divided among its groups.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Division {
    /// Each group has one value.
    #[default]
    Fixed,
    /// The groups of varying size share equally what the others leave.
    Shared,
    /// The property at this index records the sizes.
    Recorded(usize),
}

/// The operand groups or the result groups of an op.
#[derive(Clone, Debug, Default)]
pub struct Groups {
    pub(super) list: Vec<Group>,
    pub(super) division: Division,
    pub(super) varying: usize,
    /// Whether the record of sizes may end with a 0 for a group that is not declared.
    pub(super) has_spare: bool,
}

impl std::ops::Deref for Groups {
    type Target = [Group];

    #[inline]
    fn deref(&self) -> &[Group] {
        &self.list
    }
}

impl Groups {
    /// The index of the property that records the groups' sizes, if there is one.
    #[inline]
    pub(crate) fn sizes_property(&self) -> Option<usize> {
        if let Division::Recorded(index) = self.division { Some(index) } else { None }
    }

    #[inline(always)]
    pub(crate) fn range(&self, op: OpRef<'_>, group: usize, count: usize) -> Range<usize> {
        if self.division == Division::Fixed { group..group + 1 } else { self.varying_range(op, group, count) }
    }

    fn varying_range(&self, op: OpRef<'_>, group: usize, count: usize) -> Range<usize> {
        match self.division {
            Division::Fixed | Division::Shared => {
                let rest = count.saturating_sub(self.len() - self.varying);
                let share = if self.varying > 1 { rest / self.varying } else { rest };
                let size = |group: &Group| if group.arity == Arity::One { 1 } else { share };
                let start = self.list[..group].iter().map(size).sum();
                start..start + size(&self.list[group])
            }
            Division::Recorded(index) => {
                let sizes = op.property_slots()[index].and_then(Attr::as_ints).expect("group sizes are verified");
                let start = sizes[..group].iter().sum::<i64>() as usize;
                start..start + sizes[group] as usize
            }
        }
    }

    /// Checks that `count` values, which are each a `noun`, can be divided among the groups.
    #[inline]
    pub(crate) fn check_count(&self, op: OpRef<'_>, count: usize, noun: &str) -> Result<(), String> {
        let fixed = self.len() - self.varying;
        match self.division {
            Division::Fixed => crate::ensure!(count == fixed, "requires {fixed} {noun}s, but found {count}"),
            Division::Shared => {
                crate::ensure!(count >= fixed, "expected {fixed} or more {noun}s, but found {count}");
                crate::ensure!((count - fixed).is_multiple_of(self.varying), "requires {noun} groups of equal size");
            }
            Division::Recorded(index) => {
                let name = op.def().properties()[index].name;
                let sizes = op.property_slots()[index].and_then(Attr::as_ints).unwrap_or_default();
                let has_spare = self.has_spare && sizes.len() == self.len() + 1 && sizes[self.len()] == 0;
                crate::ensure!(sizes.len() == self.len() || has_spare, "'{name}' must have {} elements", self.len());
                crate::ensure!(sizes.iter().all(|&size| size >= 0), "'{name}' attribute cannot have negative elements");
                let total: i64 = sizes.iter().sum();
                crate::ensure!(
                    total == count as i64,
                    "{noun} count ({count}) does not match with the total size ({total}) specified in attribute '{name}'"
                );
            }
        }
        Ok(())
    }
}

/// How many blocks a region may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockCount {
    /// Any number.
    AnyBlocks,
    /// Exactly one.
    OneBlock,
    /// None or one.
    AtMostOneBlock,
}

/// The declaration of a region, or of the last few.
#[derive(Clone, Copy, Debug)]
pub struct RegionDef {
    /// Its name.
    pub name: &'static str,
    /// Only the last may be [`Arity::Many`].
    pub arity: Arity,
    /// How many blocks it may have.
    pub blocks: BlockCount,
}

/// The declaration of a successor, or of the last few.
#[derive(Clone, Copy, Debug)]
pub struct SuccessorDef {
    /// Its name.
    pub name: &'static str,
    /// Only the last may be [`Arity::Many`].
    pub arity: Arity,
}

/// A named part of an op, by its position in the definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A group of operands.
    Operands(usize),
    /// A group of results.
    Results(usize),
    /// All operands, whatever their group.
    AllOperands,
    /// All results, whatever their group.
    AllResults,
    /// A property.
    Property(usize),
    /// A region.
    Region(usize),
    /// A successor.
    Successor(usize),
}

impl Slot {
    /// The operands or results that this slot stands for in `op`.
    #[inline]
    #[track_caller]
    pub fn values(self, op: OpRef<'_>) -> Values<'_> {
        match self {
            Self::Operands(group) => op.operands().slice(op.operand_range(group)),
            Self::Results(group) => op.results().slice(op.result_range(group)),
            Self::AllOperands => op.operands(),
            Self::AllResults => op.results(),
            _ => panic!("{self:?} of '{}' holds no values", op.name()),
        }
    }

    /// The property that this slot stands for in `op`, or its default.
    #[inline]
    #[track_caller]
    pub fn attr(self, op: OpRef<'_>) -> Option<Attr> {
        let index = self.property_index();
        op.property_slots()[index].or(op.def().properties()[index].default_value())
    }

    #[track_caller]
    pub(crate) fn property_index(self) -> usize {
        if let Self::Property(index) = self { index } else { panic!("{self:?} is not a property") }
    }
}
