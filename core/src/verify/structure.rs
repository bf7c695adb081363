//! That an op has the parts that its definition declares, and stands where it may.

use crate::define::{Arity, BlockCount, Groups, Presence, Traits, Verdict};
use crate::ensure;
use crate::ir::{OpRef, RegionRef, Values};

pub(super) fn check(op: OpRef<'_>) -> Verdict {
    check_position(op)?;
    // The root of the nested body has the parts, and is checked with that body.
    if op.nested_body().is_some() {
        return Ok(());
    }
    let def = op.def();
    for (property, value) in def.properties().iter().zip(op.property_slots()) {
        let name = property.name;
        match *value {
            Some(value) => ensure!(
                property.rule.accepts(value),
                "attribute '{name}' failed to satisfy constraint: {}",
                property.rule.description
            ),
            None => ensure!(!matches!(property.presence, Presence::Required), "requires attribute '{name}'"),
        }
    }
    check_values(op, def.operands(), op.operands(), "operand")?;
    check_values(op, def.results(), op.results(), "result")?;
    check_count(def.successors().iter().map(|each| each.arity), op.successors().len(), "successor")?;
    check_count(def.regions().iter().map(|each| each.arity), op.regions().len(), "region")?;
    op.regions().enumerate().try_for_each(|(index, region)| check_region(op, index, region))?;
    def.check_relations(op)
}

fn check_position(op: OpRef<'_>) -> Verdict {
    if op.has(Traits::TERMINATOR) || op.successors().len() > 0 {
        ensure!(op.next().is_none(), "must be the last operation in the parent block");
    }
    for successor in op.successors() {
        ensure!(successor.region() == op.parent_region(), "branching to block of a different region");
        ensure!(!successor.is_entry(), "branches to the entry block of its region, which may not have predecessors");
    }
    let parents = op.def().parents;
    if let (Some(parent), false) = (op.parent(), parents.is_empty()) {
        ensure!(parents.contains(&parent.name()), "expects parent op '{}'", parents.join("' or '"));
    }
    Ok(())
}

#[inline]
fn check_values(op: OpRef<'_>, groups: &Groups, values: Values<'_>, noun: &str) -> Verdict {
    groups.check_count(op, values.len(), noun)?;
    for (index, group) in groups.iter().enumerate() {
        let range = groups.range(op, index, values.len());
        let fits =
            group.arity == Arity::Many || range.len() == 1 || (group.arity == Arity::Optional && range.is_empty());
        ensure!(fits, "cannot have {} values for the {noun} '{}'", range.len(), group.name);
        for (position, ty) in range.clone().zip(values.slice(range).types()) {
            ensure!(group.rule.accepts(ty), "{noun} #{position} must be {}, but got '{ty}'", group.rule.description);
        }
    }
    Ok(())
}

#[inline]
fn check_count(declared: impl ExactSizeIterator<Item = Arity>, count: usize, noun: &str) -> Verdict {
    let most = declared.len();
    match declared.last() {
        Some(Arity::Many) => ensure!(count + 1 >= most, "requires at least {} {noun}s, but found {count}", most - 1),
        Some(Arity::Optional) => ensure!(count + 1 >= most && count <= most, "cannot have {count} {noun}s"),
        _ => ensure!(count == most, "requires {most} {noun}s, but found {count}"),
    }
    Ok(())
}

fn check_region(op: OpRef<'_>, index: usize, region: RegionRef<'_>) -> Verdict {
    let def = op.def();
    let declared = def.regions()[index.min(def.regions().len() - 1)];
    let single = region.single_block().is_some();
    match declared.blocks {
        BlockCount::AnyBlocks => {}
        BlockCount::OneBlock => ensure!(single, "region #{index} ('{}') must have exactly 1 block", declared.name),
        BlockCount::AtMostOneBlock => {
            ensure!(single || region.is_empty(), "expects region #{index} to have 0 or 1 blocks")
        }
    }
    if op.has(Traits::NO_REGION_ARGUMENTS) {
        ensure!(region.arguments().is_empty(), "region #{index} should have no arguments");
    }
    if single && (op.has(Traits::NO_TERMINATOR) || !def.is_registered()) {
        return Ok(());
    }
    for block in region.blocks() {
        let Some(last) = block.last() else { return Err("has an empty block: expect at least a terminator".into()) };
        ensure!(block.terminator().is_some(), "has a block with no terminator; it ends with '{}'", last.name());
        if let Some(expected) = def.implicit_terminator.map(|def| def().name()) {
            ensure!(last.name() == expected, "expects regions to end with '{expected}', found '{}'", last.name());
        }
    }
    Ok(())
}
