//! Making a structured op anew, as a plain nest with other operands, maps or payload.

use super::{Obstacle, require};
use crate::interfaces::{NewNest, Structured, StructuredBuilder};
use crate::ir::{OpId, OpRef, Rewriter};

/// The nest that `op` is, if a plain one can take its place.
pub(crate) fn can_rebuild(op: OpRef<'_>) -> Result<Structured<'_>, Obstacle> {
    let nest = op.structured().ok_or(Obstacle::NotRebuildable)?;
    let is_plain = op.results().is_empty() && nest.payload.arguments().len() == nest.maps.len();
    require(is_plain && !op.has_implementation(), Obstacle::NotRebuildable).map(|()| nest)
}

/// Makes `nest` at the rewriter's place, with all that `original`, which has a permit to be cut or changed, tells the back end.
pub fn rebuild_nest(
    function: &mut Rewriter<'_>,
    builder: &dyn StructuredBuilder,
    original: OpId,
    nest: NewNest<'_>,
) -> OpId {
    let old = function.op(original);
    let annotations = old.annotations().filter_map(|name| Some((name, old.property(name)?)));
    let kept: Vec<_> =
        annotations.chain(old.attributes().iter().map(|&(name, value)| (name.as_str(), value))).collect();
    let new = builder.nest(function, nest);
    kept.into_iter().for_each(|(name, value)| function.set_attr(new, name, value));
    new
}
