//! The one way to change a body: making, moving, changing and erasing its parts.

mod blocks;
mod clone;
mod shrink;
mod update;

use std::ops::Deref;

pub use clone::Mapping;

use super::body::{OpData, Owner, Run, ValueData};
use super::{BlockId, Body, Location, NewOp, OpId, Type, ValueId};

/// A place in a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Right before an op.
    Before(OpId),
    /// Right after an op.
    After(OpId),
    /// Before all ops of a block.
    Start(BlockId),
    /// After all ops of a block.
    End(BlockId),
}

/// Builds and changes the IR of one [`Body`], which it dereferences to.
///
/// New ops go to the current place, each after the one before.
pub struct Rewriter<'a> {
    body: &'a mut Body,
    place: Option<Place>,
    location: Location,
    touched: Option<Vec<OpId>>,
}

impl Deref for Rewriter<'_> {
    type Target = Body;

    #[inline]
    fn deref(&self) -> &Body {
        self.body
    }
}

impl Body {
    /// A body for the function or module `root`, whose regions start empty.
    pub fn new(root: NewOp) -> Self {
        let mut body = Self::default();
        Rewriter::new(&mut body).create_root(root);
        body
    }
}

impl<'a> Rewriter<'a> {
    /// A rewriter with no place set.
    #[inline]
    pub fn new(body: &'a mut Body) -> Self {
        Self { body, place: None, location: Location::Unknown, touched: None }
    }

    /// A rewriter that appends to the last block of a function or module.
    ///
    /// # Panics
    /// If it has no block.
    pub fn at_end(body: &'a mut Body) -> Self {
        let last = body.root().region(0).last().expect("the function or module has a block").id();
        Self { place: Some(Place::End(last)), ..Self::new(body) }
    }

    /// A rewriter for the body of the function or module `op`.
    pub fn nested(&mut self, op: OpId) -> Option<Rewriter<'_>> {
        self.body.revision += 1;
        self.body.ops[op].nested.as_deref_mut().map(Rewriter::new)
    }

    /// Undoes all changes since `earlier` was cloned from the body.
    pub fn restore(&mut self, earlier: Body) {
        // Analyses of the abandoned states must not pass for current ones.
        let revision = self.body.revision + 1;
        *self.body = earlier;
        (self.body.revision, self.place, self.touched) = (revision, None, None);
    }

    /// Sets where new ops go. Next to an op, they also take its location.
    #[inline]
    pub fn at(&mut self, place: Place) -> &mut Self {
        if let Place::Before(op) | Place::After(op) = place {
            self.location = self.op(op).location();
        }
        self.place = Some(place);
        self
    }

    /// Where new ops go.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// Sets the location of new ops and block arguments that bring none of their own.
    #[inline]
    pub fn located(&mut self, location: Location) -> &mut Self {
        self.location = location;
        self
    }

    /// The ops made or changed since the last call, with those whose results lost a use; some may be erased by
    /// now. The first call starts the record.
    pub fn take_touched(&mut self) -> Vec<OpId> {
        self.touched.replace(Vec::new()).unwrap_or_default()
    }

    #[inline]
    fn touch(&mut self, op: OpId) {
        self.body.revision += 1;
        self.body.ops[op].nest = Default::default();
        if let Some(touched) = &mut self.touched {
            touched.push(op);
        }
    }

    fn touch_producers(&mut self, op: OpId) {
        if let Some(touched) = &mut self.touched {
            let owners = self.body.op(op).operands().map(|value| self.body.values[value.id()].owner);
            touched.extend(owners.filter_map(|owner| if let Owner::Op(op) = owner { Some(op) } else { None }));
        }
    }

    /// Makes an op at the current place. A function or module starts with empty regions: fill them through
    /// [`Rewriter::nested`].
    ///
    /// # Panics
    /// If no place is set, or the result types are neither given nor inferable.
    pub fn insert(&mut self, mut op: NewOp) -> OpId {
        op.location.get_or_insert(self.location);
        if op.def.owns_body() {
            assert!(op.regions.is_empty(), "the regions of '{}' belong to its own body", op.def.name());
            return self.insert_body(Body::new(op));
        }
        op.def.complete(&mut op, self.body);
        self.insert_complete(&op)
    }

    /// Like [`Rewriter::insert`], and gives the first result.
    pub fn insert_value(&mut self, op: NewOp) -> ValueId {
        let op = self.insert(op);
        self.op(op).result(0).id()
    }

    /// Makes exactly the op described, inferring nothing.
    #[inline]
    pub(crate) fn insert_complete(&mut self, op: &NewOp) -> OpId {
        let id = self.create(op);
        self.attach(id);
        id
    }

    /// Puts a whole function or module at the current place.
    pub fn insert_body(&mut self, mut nested: Body) -> OpId {
        self.body.hooks.iter().for_each(|hooks| nested.adopt_hooks(hooks));
        let root = nested.root();
        let id = self.create(&NewOp { properties: Default::default(), ..NewOp::new(root.def()).at(root.location()) });
        self.body.ops[id].nested = Some(Box::new(nested));
        self.body.may_involve_symbols = true;
        self.attach(id);
        id
    }

    pub(crate) fn create_root(&mut self, mut op: NewOp) {
        op.def.complete(&mut op, self.body);
        self.create_complete_root(&op);
    }

    pub(crate) fn create_complete_root(&mut self, op: &NewOp) {
        self.body.root = Some(self.create(op));
    }

    #[inline]
    fn attach(&mut self, op: OpId) {
        let place = self.place.expect("the rewriter's place is set before ops are inserted");
        self.link(op, place);
        if let Place::After(_) | Place::Start(_) = place {
            self.place = Some(Place::After(op));
        }
    }

    #[inline]
    fn link(&mut self, op: OpId, place: Place) {
        let block_of = |op| self.op(op).block().expect("a place lies in a block").id();
        let (block, next) = match place {
            Place::Before(next) => (block_of(next), Some(next)),
            Place::After(previous) => (block_of(previous), self.body.ops[previous].next),
            Place::Start(block) => (block, self.body.blocks[block].first),
            Place::End(block) => (block, None),
        };
        self.body.link_op(op, block, next);
    }

    fn create(&mut self, op: &NewOp) -> OpId {
        let body = &mut *self.body;
        let id = body.ops.next_id();
        body.may_involve_symbols |= op.def.involves_symbols();
        op.properties.iter().chain([&op.attributes]).flatten().for_each(|&attr| body.hold_weights_of(attr));
        let results = Run::new(body.values.len(), op.result_types.len());
        for (index, &ty) in op.result_types.iter().enumerate() {
            body.values.alloc(ValueData { ty, owner: Owner::Op(id), index: index as u32, first_use: None });
        }
        for (index, &region) in (0..).zip(&op.regions) {
            body.regions[region].index = index;
            let previous = body.regions[region].owner.replace(id);
            assert!(previous.is_none(), "{region:?} already belongs to an op");
        }
        let data = OpData {
            def: op.def,
            nested: None,
            order: 0,
            nest: Default::default(),
            location: op.location.unwrap_or(self.location),
            block: None,
            previous: None,
            next: None,
            operands: body.add_uses(id, &op.operands),
            results,
            regions: append(&mut body.op_regions, &op.regions),
            successors: append(&mut body.successors, &op.successors),
            first_property: append(&mut body.properties, &op.properties).start,
            attributes: op.attributes,
            erased: false,
        };
        body.ops.alloc(data);
        self.touch(id);
        id
    }

    /// A value that nothing defines, to be replaced before the IR is verified.
    pub fn placeholder(&mut self, ty: Type) -> ValueId {
        self.body.values.alloc(ValueData { ty, owner: Owner::Placeholder, index: 0, first_use: None })
    }

    /// Moves `op`, with everything inside it, to `place`. Gives whether that is anywhere new.
    pub fn move_op(&mut self, op: OpId, place: Place) -> bool {
        let data = &self.body.ops[op];
        let stays = match place {
            Place::Before(next) => next == op || data.next == Some(next),
            Place::After(previous) => previous == op || data.previous == Some(previous),
            Place::Start(block) => self.body.blocks[block].first == Some(op),
            Place::End(block) => self.body.blocks[block].last == Some(op),
        };
        if !stays {
            self.body.unlink_op(op);
            self.link(op, place);
            self.touch(op);
        }
        !stays
    }

    /// Erases `op` and everything inside it.
    ///
    /// # Panics
    /// If a value that goes with it is still used.
    #[track_caller]
    pub fn erase(&mut self, op: OpId) {
        self.erase_all(&[op]);
    }

    /// Erases ops that may use each other's results, none of them inside another.
    ///
    /// # Panics
    /// If a value that goes with them is still used elsewhere.
    #[track_caller]
    pub fn erase_all(&mut self, ops: &[OpId]) {
        let doomed: smallvec::SmallVec<[OpId; 8]> =
            ops.iter().flat_map(|&op| self.op(op).walk()).map(|op| op.id()).collect();
        for &op in &doomed {
            self.touch_producers(op);
            self.body.drop_uses(op);
        }
        for &op in ops {
            self.step_off(op);
            self.body.unlink_op(op);
        }
        for &op in &doomed {
            let blocks: Vec<_> = self.op(op).local_regions().flat_map(|r| r.blocks()).map(|block| block.id()).collect();
            blocks.into_iter().for_each(|block| self.bury_block(block));
            self.op(op).results().ids().into_iter().for_each(|value| self.bury_value(value));
            let data = &mut self.body.ops[op];
            (data.erased, data.nested) = (true, None);
        }
        self.body.revision += 1;
    }

    /// Keeps the current place valid when the op that it is anchored to goes.
    fn step_off(&mut self, op: OpId) {
        if self.place == Some(Place::Before(op)) || self.place == Some(Place::After(op)) {
            let data = &self.body.ops[op];
            self.place = data.next.map(Place::Before).or(data.block.map(Place::End));
        }
    }

    #[track_caller]
    fn bury_value(&mut self, value: ValueId) {
        let data = &mut self.body.values[value];
        assert!(data.first_use.is_none(), "{value:?} is erased while still in use");
        data.owner = Owner::Erased;
    }

    /// Makes all users of `op`'s results use `values` instead, and erases it.
    #[track_caller]
    pub fn replace_op(&mut self, op: OpId, values: &[ValueId]) {
        let results = self.op(op).results().ids();
        assert_eq!(results.len(), values.len(), "each result needs one replacement");
        for (&old, &new) in results.iter().zip(values) {
            self.replace_uses(old, new);
        }
        self.erase(op);
    }
}

#[inline]
fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Run {
    let run = Run::new(pool.len(), items.len());
    pool.extend(items.iter().copied());
    run
}
