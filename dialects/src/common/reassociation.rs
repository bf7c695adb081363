//! Reshapes that merge or split neighbouring dimensions.
//!
//! The property `reassociation`, such as `[[0, 1], [2]]`, lists for each dimension of the collapsed shape the
//! dimensions of the expanded shape that it stands for.

use std::ops::Range;

use smallvec::SmallVec;
use tenure_core::prelude::*;

use super::mixed::{DYNAMIC_INDEX_LIST, Statics};
use super::shapes::{shape_of, verify_same_element};

/// For each collapsed dimension, the expanded ones.
pub(crate) type Groups = SmallVec<[Range<usize>; 4]>;

/// The rule for the property.
pub(crate) const REASSOCIATION: AttrRule = AttrRule::new("Array of 64-bit integer array attributes", |attr| {
    attrs::is_array_of(attr, |group| attrs::I64S.accepts(group))
});

/// The groups that the property lists, if they are not empty and count up from zero.
pub(crate) fn groups(reassociation: Attr) -> Option<Groups> {
    let mut end = 0;
    let group = |group: &Attr| {
        let (members, start) = (group.as_array()?, end);
        end += members.len();
        let in_order = members.iter().zip(start as i64..).all(|(member, next)| member.as_int() == Some(next));
        (in_order && start < end).then_some(start..end)
    };
    reassociation.as_array()?.iter().map(group).collect()
}

/// The property that lists `groups`.
pub fn to_attr(groups: &[Range<usize>]) -> Attr {
    let list = |group: &Range<usize>| {
        Attr::array(&group.clone().map(|dimension| Attr::i64(dimension as i64)).collect::<Vec<_>>())
    };
    Attr::array(&groups.iter().map(list).collect::<Vec<_>>())
}

/// The shape that results from merging each of `groups` in `expanded`.
pub fn collapsed_shape(expanded: &[i64], groups: &[Range<usize>]) -> Statics {
    let merged =
        |sizes: &[i64]| if sizes.contains(&DYNAMIC) { DYNAMIC } else { sizes.iter().copied().fold(1, dynamic_mul) };
    groups.iter().map(|group| merged(&expanded[group.clone()])).collect()
}

/// Checks that `reassociation` relates the two types' shapes, and gives its groups.
pub(crate) fn verify(reassociation: Attr, expanded: Type, collapsed: Type) -> Result<Groups, String> {
    ensure!(expanded.rank().is_some() && collapsed.rank().is_some(), "requires a ranked source and result");
    let (long, short) = (shape_of(expanded), shape_of(collapsed));
    ensure!(short.len() <= long.len(), "expected '{expanded}' to have at least the rank of '{collapsed}'");
    let groups = groups(reassociation).ok_or("reassociation indices must be contiguous")?;
    ensure!(
        groups.len() == short.len(),
        "invalid number of reassociation groups: found {}, expected {}",
        groups.len(),
        short.len()
    );
    match groups.last() {
        Some(last) => ensure!(last.end == long.len(), "reassociation covers {} of {} dimensions", last.end, long.len()),
        None => ensure!(long.iter().all(|&size| size == 1), "only dimensions of size 1 can be reshaped to rank 0"),
    }
    let expected = collapsed_shape(long, &groups);
    if let Some(dimension) = expected.iter().zip(short).position(|(expected, size)| expected != size) {
        return Err(format!("collapsed dimension {dimension} must have the size of its reassociation group"));
    }
    verify_same_element(expanded, collapsed)?;
    Ok(groups)
}

/// The syntax of an op that splits dimensions.
pub(crate) fn expand_syntax(op: Declaration) -> Declaration {
    op.directive(DYNAMIC_INDEX_LIST).format(
        "$source $reassociation `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) \
         attr-dict `:` type($source) `into` type($result)",
    )
}

/// The syntax of an op that merges dimensions.
pub(crate) fn collapse_syntax(op: Declaration) -> Declaration {
    op.format("$source $reassociation attr-dict `:` type($source) `into` type($result)")
}
