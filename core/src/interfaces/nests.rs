//! Plain loop nests: what it takes to read one as a [structured](Declaration::structured) op, and to write it out again.

use smallvec::SmallVec;

use super::{Builders, Loop, Size};
use crate::define::{Declaration, OpDef};
use crate::ir::{AffineMap, Attr, NewOp, OpId, OpRef, Place, Rewriter, Type, ValueId, ValueList};

/// On a structured op that stands for a nest while passes run, which loops that nest had.
pub(crate) const RAISED: &str = "tenure.raised";
/// On such an op, that some of those were parallel.
pub(crate) const RAISED_PARALLEL: &str = "tenure.raised_parallel";

/// An affine map with the values of its dimensions and then of its symbols.
#[derive(Clone, Debug)]
pub struct MappedValues {
    /// The map.
    pub map: AffineMap,
    /// Its inputs.
    pub inputs: ValueList,
}

impl From<Size> for MappedValues {
    fn from(size: Size) -> Self {
        let map = size.as_static().map_or_else(|| AffineMap::identity(1), AffineMap::constant);
        Self { map, inputs: size.as_dynamic().into_iter().collect() }
    }
}

/// An induction variable. It goes from the greatest result of `lower` to below the least of `upper`.
#[derive(Clone, Debug)]
pub struct Counter {
    /// Where it starts.
    pub lower: MappedValues,
    /// Where it ends.
    pub upper: MappedValues,
    /// The step, which is positive.
    pub step: i64,
}

/// Those of one loop.
pub type Counters = SmallVec<[Counter; 1]>;

/// The interface of a [`Loop`] whose bounds are maps, which [`Loop::bounds`] can't give.
#[derive(Clone, Copy)]
pub struct MappedBounds(pub fn(OpRef<'_>) -> Counters);

/// The interface of a [`Loop`] that can be made anew. Only such loops are read as structured ops.
#[derive(Clone, Copy)]
pub struct MakeLoop {
    /// Whether a new loop with the discardable attributes of this one would say all that it says.
    pub can_stand_for: fn(OpRef<'_>) -> bool,
    /// Makes the loop at the rewriter's place. Its region has one block, with nothing but its terminator in it.
    pub make: fn(&mut Rewriter<'_>, NewLoop<'_>) -> OpId,
}

/// A loop to be made, whose counters start at 0 and go in steps of 1.
#[derive(Clone, Copy)]
pub struct NewLoop<'a> {
    /// The kind of the loop that it stands for.
    pub kind: &'static OpDef,
    /// That of that loop's terminator.
    pub exit: &'static OpDef,
    /// Where each counter ends. There are at most as many as that loop had.
    pub extents: &'a [Size],
    /// For constants.
    pub builders: &'a Builders,
}

impl NewLoop<'_> {
    /// `size` as an `index` value, at the rewriter's place.
    pub fn index(&self, rewriter: &mut Rewriter<'_>, size: impl Into<Size>) -> ValueId {
        self.builders.index(rewriter, size.into()).expect("some dialect makes index constants")
    }
}

/// Makes loads and stores of single elements.
pub trait ElementBuilder: Sync {
    /// The element of `buffer` at `indices`.
    fn load(&self, rewriter: &mut Rewriter<'_>, buffer: ValueId, indices: &[ValueId]) -> ValueId;

    /// Sets that element.
    fn store(&self, rewriter: &mut Rewriter<'_>, value: ValueId, buffer: ValueId, indices: &[ValueId]);
}

/// Lets a dialect of loops put what the builders made for its nests in its own terms.
pub trait NestStyle: Sync {
    /// Whether loops of this kind are its own.
    fn owns(&self, kind: &OpDef) -> bool;

    /// Replaces those of `ops` for which it has equal ones. They come in written order.
    fn restyle(&self, rewriter: &mut Rewriter<'_>, ops: &[OpId]);
}

/// The property with the map of an access, and the operand group with that map's inputs.
struct SubscriptedBy(usize, usize);

struct PlainAccess;

impl Declaration {
    /// The op's indices are the results of the property `map` for the operands called `inputs`, and any map will do.
    pub fn subscripted_by(mut self, map: &str, inputs: &str) -> Self {
        let parts = SubscriptedBy(self.resolve_property(map), self.resolve_operands(inputs));
        self.implement(parts)
    }

    /// The op is a [load or store](super::SlotUse) for which that of an [`ElementBuilder`] can stand, unless it has
    /// attributes, or properties other than its map.
    pub fn plain_access(self) -> Self {
        self.implement(PlainAccess)
    }
}

impl OpRef<'_> {
    /// The loop's induction variables, if all have a static, positive step.
    pub fn counters(self) -> Option<Counters> {
        let counters = match self.interface::<MappedBounds>() {
            Some(MappedBounds(counters)) => counters(self),
            None => {
                let ranges = (self.interface::<Loop>()?.bounds)(self)?.into_iter();
                let counter = |[lower, upper, step]: [Size; 3]| {
                    Some(Counter { lower: lower.into(), upper: upper.into(), step: step.as_static()? })
                };
                let sizes = ranges.map(|it| [it.lower, it.upper, it.step].map(|size| size.resolved(self.body())));
                sizes.map(counter).collect::<Option<_>>()?
            }
        };
        counters.iter().all(|counter| counter.step > 0).then_some(counters)
    }

    /// The [map and inputs](Declaration::subscripted_by) that give the op's indices.
    pub(crate) fn subscripts(self) -> Option<MappedValues> {
        let &SubscriptedBy(map, inputs) = self.interface()?;
        let inputs = self.operands().slice(self.operand_range(inputs)).ids();
        Some(MappedValues { map: self.property_slots()[map]?.as_affine_map()?.clone(), inputs })
    }

    pub(crate) fn is_plain_access(self) -> bool {
        let map = self.interface::<SubscriptedBy>().map(|parts| parts.0);
        let mut properties = self.property_slots().iter().enumerate();
        self.interface::<PlainAccess>().is_some()
            && self.attributes().is_empty()
            && properties.all(|(slot, value)| value.is_none() || Some(slot) == map)
    }

    /// Whether the op stands for a plain nest, or holds a value that one carries, until the pass ends.
    pub fn is_raised(self) -> bool {
        self.attribute(RAISED).is_some()
    }

    /// Whether it stands for a nest with parallel loops.
    pub fn is_raised_parallel(self) -> bool {
        self.attribute(RAISED_PARALLEL).is_some()
    }
}

impl Rewriter<'_> {
    /// Inserts the loop `op`, which has no region yet, with a body that takes so many counters and has only `exit` in it.
    pub fn insert_loop(&mut self, op: NewOp, counters: usize, exit: NewOp) -> OpId {
        let op = self.insert(op);
        let (place, region) = (self.place().expect("an op was just inserted"), self.op(op).region(0).id());
        let body = self.append_block(region, vec![Type::INDEX; counters]);
        self.at(Place::End(body)).insert(exit);
        self.at(place);
        op
    }

    /// Gives `op` other subscripts. One that is not [subscripted by](Declaration::subscripted_by) a map stays.
    pub fn set_subscripts(&mut self, op: OpId, subscripts: MappedValues) {
        if let Some(&SubscriptedBy(map, inputs)) = self.op(op).interface() {
            self.set_attr(op, self.op(op).def().properties()[map].name, Attr::affine_map(subscripts.map));
            self.splice_operands(op, inputs, self.op(op).operand_range(inputs), &subscripts.inputs);
        }
    }
}
