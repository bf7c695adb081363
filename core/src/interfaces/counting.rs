//! What it takes to see that a loop made of blocks counts through a buffer: sums, comparisons, conditional branches and
//! the sizes of allocations.

use smallvec::SmallVec;

use super::{Arithmetic, Size};
use crate::define::{Arity, Declaration, Group, Slot};
use crate::ir::{DYNAMIC, OpId, OpRef, Rewriter, ValueId, ValueRef};

/// The interface behind [`ValueRef::as_less_than`].
struct LessThanWhen(fn(OpRef<'_>) -> bool);

/// The operand group of a two-way branch's condition.
struct Condition(usize);

/// The operand group of an allocation's dynamic sizes.
struct SizedBy(usize);

impl Declaration {
    /// The op's one result is the sum of its two operands, which are integers.
    pub fn adds(self) -> Self {
        self.binary("a sum").signed(Arithmetic::Add)
    }

    /// If the op passes `applies`, and neither of its two operands is negative, its one result says whether the
    /// first is less than the second.
    pub fn less_than_when(self, applies: fn(OpRef<'_>) -> bool) -> Self {
        self.binary("a comparison").implement(LessThanWhen(applies))
    }

    /// The op goes to the first of its two successors if the operand `condition` is true, and else to the second.
    pub fn branches_on(mut self, condition: &str) -> Self {
        let group = self.resolve_operands(condition);
        let is_single = self.def.operands().get(group).is_some_and(|group| group.arity == Arity::One);
        if !is_single || self.def.successors().len() != 2 {
            self.reject("a conditional branch has one condition and two successors");
        }
        self.implement(Condition(group))
    }

    /// The operands called `sizes` are the dynamic sizes of the op's result, in order. Only a token may follow that.
    pub fn sized_by(mut self, sizes: &str) -> Self {
        let group = SizedBy(self.resolve_operands(sizes));
        let is_token = |group: &&Group| group.rule.only().is_some_and(|ty| !ty.may_hold_buffer());
        let tokens = self.def.results().iter().skip(1).filter(is_token).count();
        if !has_single_values(&self.def.results()[..self.def.results().len() - tokens], 1) {
            self.reject("only an op with one result can say what sizes it");
        }
        self.implement(group)
    }

    fn binary(mut self, what: &str) -> Self {
        if !has_single_values(self.def.operands(), 2) || !has_single_values(self.def.results(), 1) {
            self.reject(format!("{what} has two operands and one result"));
        }
        self
    }
}

fn has_single_values(groups: &[Group], count: usize) -> bool {
    groups.len() == count && groups.iter().all(|group| group.arity == Arity::One)
}

impl<'a> OpRef<'a> {
    /// Whether the op has no operands but the [sizes](Declaration::sized_by) of its result.
    pub(crate) fn takes_only_sizes(self) -> bool {
        self.operands().len() == self.interface::<SizedBy>().map_or(0, |sizes| self.operand_range(sizes.0).len())
    }

    /// The value that picks the first of the op's two successors, if it is such a branch.
    pub(crate) fn branch_condition(self) -> Option<ValueRef<'a>> {
        Slot::Operands(self.interface::<Condition>()?.0).values(self).first()
    }
}

impl<'a> ValueRef<'a> {
    /// The two integers of which this is the sum.
    pub(crate) fn as_sum(self) -> Option<(Self, Self)> {
        let op = self.defining_op().filter(|op| matches!(op.arithmetic(), Some((Arithmetic::Add, _))))?;
        op.operands().get(0).zip(op.operands().get(1))
    }

    /// The two integers of which this says whether the first is less, as long as neither is negative.
    pub(crate) fn as_less_than(self) -> Option<(Self, Self)> {
        let op = self.defining_op().filter(|&op| op.interface::<LessThanWhen>().is_some_and(|rule| (rule.0)(op)))?;
        op.operands().get(0).zip(op.operands().get(1))
    }

    /// The size of each dimension, where the type or the defining op tells; none at all if the rank is unknown.
    pub fn extents(self) -> SmallVec<[Option<Size>; 4]> {
        let shape = self.ty().shape().unwrap_or_default();
        let maker = shape.contains(&DYNAMIC).then(|| self.defining_op()).flatten();
        let given = maker.and_then(|op| Some(Slot::Operands(op.interface::<SizedBy>()?.0).values(op)));
        let mut given = given.into_iter().flatten();
        let extent = |(dimension, &size): (usize, &i64)| match size {
            DYNAMIC => given.next().map(Size::from).or_else(|| maker?.given_size(dimension)),
            _ => Some(Size::Static(size)),
        };
        shape.iter().enumerate().map(extent).collect()
    }
}

impl Rewriter<'_> {
    /// Gives the allocation `op` other dynamic sizes. One that doesn't say what [sizes it](Declaration::sized_by) stays.
    pub fn set_sizes(&mut self, op: OpId, sizes: &[ValueId]) {
        if let Some(&SizedBy(group)) = self.op(op).interface() {
            self.splice_operands(op, group, self.op(op).operand_range(group), sizes);
        }
    }
}
