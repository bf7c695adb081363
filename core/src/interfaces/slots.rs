//! Slots: allocations that can become SSA values, whole or in pieces, and the ops that use their addresses.
//!
//! Positions in a slot are counted in units of the dialect's choice, such as bytes or elements.

use std::ops::Range;

use super::Extent;
use crate::define::Declaration;
use crate::ir::{Attr, BlockId, NewOp, OpId, OpRef, Place, RegionId, Rewriter, Type, ValueId};

/// What the modules around a function say of the machine, such as how it lays out data.
#[derive(Clone, Debug, Default)]
pub struct Platform {
    dictionaries: Vec<Attr>,
}

impl Platform {
    /// The platform inside `holder`, whose body lies in this one. Any op around it may be a module of its own dialect.
    #[must_use]
    pub fn inside(&self, holder: OpRef<'_>) -> Self {
        let own = holder.ancestors().filter_map(OpRef::attribute_dictionary);
        Self { dictionaries: own.chain(self.dictionaries.iter().copied()).collect() }
    }

    /// The platform of a module that has this dictionary of attributes.
    pub fn described_by(dictionary: Attr) -> Self {
        Self { dictionaries: vec![dictionary] }
    }

    /// The attribute `name` of each enclosing module that has one, innermost first.
    pub fn attributes(&self, name: &str) -> impl Iterator<Item = Attr> {
        self.dictionaries.iter().filter_map(move |dictionary| dictionary.get(name))
    }
}

/// The interface of an op whose only result is the address of new memory, with undefined contents.
pub trait SlotKind: Sync {
    /// The type of the value that the slot holds, if it holds just one.
    fn content(&self, slot: OpRef<'_>) -> Option<Type>;

    /// What a read before any write gives, if not a [`PoisonBuilder`](super::PoisonBuilder)'s value.
    fn undefined(&self, _rewriter: &mut Rewriter<'_>, _ty: Type) -> Option<ValueId> {
        None
    }

    /// Whether the `part` that lies at `offset` in a value of type `whole` can be had without memory.
    fn can_extract(&self, whole: Type, offset: i64, part: Type, _platform: &Platform) -> bool {
        offset == 0 && whole == part
    }

    /// Does what [`SlotKind::can_extract`] allows. It is not asked where the two types are the same.
    fn extract(&self, _rewriter: &mut Rewriter<'_>, whole: ValueId, _offset: i64, _: Type, _: &Platform) -> ValueId {
        whole
    }

    /// How much of a value of type `whole` a store of a `part` at `offset` replaces, if that can be done without memory.
    fn can_insert(&self, whole: Type, offset: i64, part: Type, on: &Platform) -> Option<Extent> {
        let has_same_bits = self.can_extract(part, 0, whole, on) && self.can_extract(whole, 0, part, on);
        (offset == 0 && has_same_bits).then_some(Extent::Whole)
    }

    /// Does what [`SlotKind::can_insert`] allows. It is not asked where the two types are the same.
    fn insert(&self, rewriter: &mut Rewriter<'_>, insertion: Insertion, on: &Platform) -> ValueId {
        self.extract(rewriter, insertion.part, 0, insertion.ty, on)
    }

    /// How to split the slot, if that can be done.
    fn splitter(&self) -> Option<&dyn SlotSplitter> {
        None
    }
}

/// A store to a slot that holds another type.
#[derive(Clone, Copy, Debug)]
pub struct Insertion {
    /// The type that the slot holds.
    pub ty: Type,
    /// The slot's value so far, if the store leaves some of it.
    pub rest: Option<ValueId>,
    /// Where the store writes.
    pub offset: i64,
    /// What it writes.
    pub part: ValueId,
    /// Whether the slot is read or written in parts or lanes, so that poison in one must not spread to the others.
    pub is_piecemeal: bool,
}

/// A part of a slot that gets a slot of its own.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Where it lay in the whole.
    pub span: Range<i64>,
    /// The type that it holds.
    pub ty: Type,
}

/// Makes the ops that take the place of a slot that is split.
pub trait SlotSplitter: Sync {
    /// The size of the slot, if it is known.
    fn length(&self, slot: OpRef<'_>, platform: &Platform) -> Option<i64>;

    /// Some platform that knows the layout of the slot, if `actual` doesn't, and its pieces are the same on all.
    fn stand_in(&self, _slot: OpRef<'_>, _actual: &Platform) -> Option<Platform> {
        None
    }

    /// A piece that starts where `gap` does and ends within it, to hold data that is only ever copied.
    fn filler(&self, _slot: OpRef<'_>, _gap: Range<i64>, _platform: &Platform) -> Option<Piece> {
        None
    }

    /// Whether a load or a store of a `ty` can stand for a copy of `length` units. If the data is `passed_on` to
    /// another copy, the type must have no padding.
    fn can_carry(&self, _ty: Type, _length: i64, _passed_on: bool, _platform: &Platform) -> bool {
        false
    }

    /// How to access less than a piece, if that can be done.
    fn inner_access(&self) -> Option<InnerAccess> {
        None
    }

    /// Allocates a piece of `slot`, and gives its address.
    fn allocate(&self, rewriter: &mut Rewriter<'_>, slot: OpId, piece: &Piece) -> ValueId;

    /// Reads all of the piece at `address` as a `ty`.
    fn load(&self, rewriter: &mut Rewriter<'_>, piece: &Piece, address: ValueId, ty: Type) -> ValueId;

    /// Writes all of the piece at `address`.
    fn store(&self, rewriter: &mut Rewriter<'_>, piece: &Piece, address: ValueId, value: ValueId);
}

/// Does what the load or store `op` does, `offset` units into the piece at `address`, and gives a load's result.
pub type InnerAccess = fn(&mut Rewriter<'_>, op: OpId, &Piece, address: ValueId, offset: i64) -> Option<ValueId>;

/// What an op does with an address. It does nothing else, and may be erased along with the slot, which rules out
/// volatile and atomic accesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotUse {
    /// Its only result is what it reads. Any operands after the address are subscripts.
    Load,
    /// It writes the operand at this position. Any operands after the address and that one are subscripts.
    Store(usize),
    /// Its only result is another address in the same allocation.
    Offset,
    /// It leaves the contents undefined, as a free or a lifetime marker does.
    Clear,
    /// It only promises the optimiser something about the contents. A result stands for that promise, and goes to
    /// other such ops.
    Promise,
    /// It copies from here to another address.
    CopyFrom,
    /// It writes a run of memory, with a copy or a pattern.
    Overwrite,
    /// It tells a debugger that a variable lives here.
    Declare,
    /// It shows a debugger the address itself, and accepts an undefined one.
    Mention,
}

/// The interface of an op that uses an address in one of the ways of [`SlotUse`].
pub trait SlotUser: Sync {
    /// What the op does with its operand at `operand`. `None` keeps a slot that is used there in memory.
    fn role(&self, op: OpRef<'_>, operand: usize) -> Option<SlotUse>;

    /// The units that the op accesses, counted from its address, if they are known and every bit of them matters. For
    /// an offset, an empty span at the new address.
    fn span(&self, _op: OpRef<'_>, _platform: &Platform) -> Option<Range<i64>> {
        None
    }

    /// What a load or store applies to its subscripts to get the position, unless they are the position.
    fn subscript_map(&self, _op: OpRef<'_>) -> Option<Attr> {
        None
    }

    /// Whether the op is a load of integers whose result is masked or shifted, so that the program may mean to read
    /// bits that were never written. Poison would spread from those to the rest, so such a slot starts as zero.
    fn picks_bits(&self, _op: OpRef<'_>) -> bool {
        false
    }

    /// Whether the op changes who owns the slot's value: a load that copies or takes it, or a store or a clearing that
    /// destroys it. Such an op is never merged with another, or dropped without [`SlotUser::promote`].
    fn affects_ownership(&self, _op: OpRef<'_>) -> bool {
        false
    }

    /// Does to `value` what the op did to the slot's contents, at the rewriter's place, and gives a load's result.
    /// It is called for loads, for ops that affect ownership, and for a declaration with each value of its variable.
    fn promote(&self, _rewriter: &mut Rewriter<'_>, _op: OpId, value: ValueId) -> ValueId {
        value
    }

    /// Whether [`SlotUser::split`] can do a copy, an overwrite or a declaration for a piece of type `ty`.
    fn can_split(&self, _op: OpRef<'_>, _ty: Type) -> bool {
        false
    }

    /// Does the op's work for one piece, at the rewriter's place.
    fn split(&self, _rewriter: &mut Rewriter<'_>, _op: OpId, _part: SplitPart<'_>) {}
}

/// The part of an op's work that concerns one piece.
#[derive(Clone, Copy)]
pub struct SplitPart<'a> {
    /// The position of the operand that points into the slot.
    pub operand: usize,
    /// Where in the slot it points.
    pub origin: i64,
    /// The size of the slot.
    pub length: i64,
    /// The piece.
    pub piece: &'a Piece,
    /// The piece's new address.
    pub address: ValueId,
}

/// The interface of an op with regions through which more values can be passed, by adding to its results and to the
/// last operand group of its regions' exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// It runs exactly one region, once. An empty region is the same as one with only the implicit terminator.
    Choice,
    /// It runs its regions one at a time. What is added to its last operand group goes from each exit to the last
    /// arguments of the next region that runs, and in the end to the results.
    Loop,
}

impl Rewriter<'_> {
    /// The entry block of `region`. If it has none, it gets one with only its op's implicit terminator.
    ///
    /// # Panics
    /// If it needs one, and the op has no implicit terminator.
    pub fn ensure_block(&mut self, region: RegionId) -> BlockId {
        if let Some(entry) = self.region(region).entry() {
            return entry.id();
        }
        let op = self.region(region).parent().expect("the region belongs to an op");
        let exit =
            NewOp::new(op.def().implicit_terminator().expect("the op has an implicit terminator")).at(op.location());
        let block = self.append_block(region, []);
        self.at(Place::End(block)).insert(exit);
        block
    }

    /// Adds `values` to the last operand group of `op`.
    pub fn append_operands(&mut self, op: OpId, values: &[ValueId]) {
        let (groups, end) = (self.op(op).def().operands().len(), self.op(op).operands().len());
        self.splice_operands(op, groups - 1, end..end, values);
    }

    /// Replaces the [`Carrier`] `old` with one that also carries values of `types`. `sent` makes the one at a position
    /// for a sender, at the rewriter's place. The senders are the exits of the regions, and `old` if it is a loop.
    pub fn carry_more(
        &mut self,
        old: OpId,
        types: &[Type],
        mut sent: impl FnMut(&mut Self, OpId, usize) -> ValueId,
    ) -> OpId {
        let is_loop = self.op(old).interface() == Some(&Carrier::Loop);
        let regions: Vec<_> = self.op(old).regions().map(|region| region.id()).collect();
        let mut senders = Vec::from_iter(is_loop.then_some(old));
        for &region in &regions {
            let entry = self.ensure_block(region);
            types.iter().filter(|_| is_loop).for_each(|&ty| _ = self.add_argument(entry, ty));
            let exits = self.region(region).exits().filter(|exit| exit.def().is_registered() && !exit.is_dead_end());
            senders.extend(exits.map(OpRef::id));
        }
        for sender in senders {
            let values: Vec<_> = (0..types.len()).map(|at| sent(self.at(Place::Before(sender)), sender, at)).collect();
            self.append_operands(sender, &values);
        }
        let mut new = NewOp::like(self.op(old)).results(types.iter().copied());
        new.regions = regions.into_iter().map(|region| self.take_region(region)).collect();
        let new = self.at(Place::Before(old)).insert(new);
        let results = self.op(new).results().ids();
        self.replace_op(old, &results[..results.len() - types.len()]);
        new
    }
}

/// The interface of a function that can return to its caller a second time, as `setjmp` does, and of calls.
#[derive(Clone, Copy)]
pub struct ReturnsTwice {
    /// Whether the op itself is marked so.
    pub is_marked: fn(OpRef<'_>) -> bool,
    /// The function that the op calls.
    pub callee: fn(OpRef<'_>) -> Option<crate::ir::Ident>,
}

impl Declaration {
    /// The op allocates a slot.
    pub fn slot(self, kind: &'static dyn SlotKind) -> Self {
        self.implement(kind)
    }

    /// The op uses slots as `user` says.
    pub fn uses_slots(self, user: &'static dyn SlotUser) -> Self {
        self.implement(user).unordered()
    }
}

impl OpRef<'_> {
    /// The kind of slot that the op allocates.
    #[inline]
    pub fn slot_kind(self) -> Option<&'static dyn SlotKind> {
        self.interface().copied()
    }

    /// How the op uses slots.
    #[inline]
    pub fn slot_user(self) -> Option<&'static dyn SlotUser> {
        self.interface().copied()
    }

    /// The first operand that the op uses as an address, and how.
    pub fn first_slot_use(self) -> Option<(usize, SlotUse)> {
        let user = self.slot_user()?;
        (0..self.operands().len()).find_map(|operand| Some((operand, user.role(self, operand)?)))
    }
}
