//! Results that refer to the same memory as an operand, or as a global.

use smallvec::SmallVec;

use super::Size;
use crate::define::{Declaration, Slot};
use crate::ir::{Attr, AttrKind, DYNAMIC, Ident, MemRefType, OpRef, ValueRef};

/// The indices `offset`, `offset + stride`, ..., `size` of them, along one dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The first index.
    pub offset: Size,
    /// How many indices.
    pub size: Size,
    /// The step between them.
    pub stride: Size,
}

impl Span {
    /// `size` consecutive indices from `offset`.
    pub fn contiguous(offset: impl Into<Size>, size: i64) -> Self {
        Self { offset: offset.into(), size: Size::Static(size), stride: Size::Static(1) }
    }
}

/// A box of elements in a buffer: one span for each of the buffer's dimensions.
pub type Window = SmallVec<[Span; 4]>;

/// How the elements of a view relate to those of its source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ViewKind {
    /// The same elements at the same indices, under another type.
    Same,
    /// The elements of a window.
    Slice {
        /// Where they lie in the source.
        window: Window,
        /// The dimensions of the source, each of size one in the window, that the view lacks; in rising order.
        dropped: SmallVec<[usize; 4]>,
    },
    /// The same elements in the same row-major order, in another shape.
    Reshape,
    /// The same elements; dimension `i` of the view is dimension `order[i]` of the source.
    Transpose(SmallVec<[usize; 4]>),
    /// Any bytes of the allocation behind the source, even ones that the source doesn't cover. It depends on how
    /// the source is laid out, and may depend on where in its allocation the source starts.
    Reinterpret,
}

type DescribeView = Box<dyn Fn(OpRef<'_>) -> ViewKind + Send + Sync>;

pub(super) struct AliasRule {
    operands: usize,
    results: usize,
    /// `None` for a result that is the operand itself, or else another.
    view: Option<DescribeView>,
}

/// A result that may refer to the same allocation as an operand.
#[derive(Clone, Copy)]
pub struct Alias<'a> {
    /// The operand's position.
    pub operand: usize,
    /// The result.
    pub result: ValueRef<'a>,
    rule: &'static AliasRule,
}

impl Alias<'_> {
    /// Whether the result is always a view of this operand, rather than a choice among several.
    pub fn is_view(&self) -> bool {
        self.rule.view.is_some()
    }

    /// How the view relates to the operand, if it is one.
    pub fn kind(&self) -> Option<ViewKind> {
        Some(self.rule.view.as_ref()?(self.result.defining_op()?))
    }
}

/// The interface behind [`OpRef::addressed_global`].
struct AddressOf(usize);

/// The interface of a symbol that is a buffer.
#[derive(Clone, Copy)]
pub struct Global {
    /// The unit property that is set if nothing ever writes the buffer.
    pub constant_flag: &'static str,
    /// The property that holds the first contents, if there are any.
    pub initial_value: &'static str,
}

impl Declaration {
    /// The result called `result` always refers to memory of the allocation behind the operand `source`.
    pub fn view(
        mut self,
        source: &str,
        result: &str,
        kind: impl Fn(OpRef<'_>) -> ViewKind + Send + Sync + 'static,
    ) -> Self {
        let (operands, results) = (self.resolve_operands(source), self.resolve_results(result));
        self.def.semantics.aliases.push(AliasRule { operands, results, view: Some(Box::new(kind)) });
        self.pure()
    }

    /// The result called `result` is one of the operands called `choices`, unless the op allocates it.
    pub fn selects(mut self, choices: &[&str], result: &str) -> Self {
        for choice in choices {
            let (operands, results) = (self.resolve_operands(choice), self.resolve_results(result));
            self.def.semantics.aliases.push(AliasRule { operands, results, view: None });
        }
        self.pure()
    }

    /// The op looks at the shape or identity of the operands called `name`, and does not keep their address.
    pub fn inspects(mut self, name: &str) -> Self {
        let group = self.resolve_operands(name);
        self.def.semantics.inspected.push(group);
        self.pure()
    }

    /// The op's one result is the buffer of the [`Global`] that the property `name` refers to.
    pub fn address_of(mut self, name: &str) -> Self {
        let property = self.resolve_property(name);
        self.implement(AddressOf(property)).pure()
    }
}

impl<'a> OpRef<'a> {
    /// Each pair of an operand and a result that may refer to the same allocation, without looking into regions.
    #[inline]
    pub fn aliases(self) -> impl Iterator<Item = Alias<'a>> + use<'a> {
        self.def().semantics.aliases.iter().flat_map(move |rule| {
            let results = Slot::Results(rule.results).values(self).filter(|result| result.ty().may_hold_buffer());
            results.flat_map(move |result| {
                self.operand_range(rule.operands).map(move |operand| Alias { operand, result, rule })
            })
        })
    }

    /// Whether ops of this kind can have any [aliases](OpRef::aliases).
    #[inline]
    pub(crate) fn declares_aliases(self) -> bool {
        !self.def().semantics.aliases.is_empty()
    }

    /// Whether the op is declared to [inspect](Declaration::inspects) the operand at `index`, or is
    /// [structured](Declaration::structured) and uses only the shape of that input.
    pub fn inspects(self, index: usize) -> bool {
        self.def().semantics.inspected.iter().any(|&group| self.operand_range(group).contains(&index))
            || self.only_sizes_loops(index)
    }

    /// Whether several results stand for the op's operands. Such an op may promise that they are separate allocations.
    pub fn passes_on_several(self) -> bool {
        let mut results = self.aliases().map(|alias| alias.result);
        results.next().is_some_and(|first| results.any(|other| other != first))
    }

    /// The name of the global whose buffer is the op's result.
    pub fn addressed_global(self) -> Option<Ident> {
        self.property_slots()[self.interface::<AddressOf>()?.0].and_then(Attr::as_ident)
    }
}

impl<'a> ValueRef<'a> {
    fn as_view(self) -> Option<(OpRef<'a>, Alias<'a>)> {
        let op = self.defining_op()?;
        op.aliases().find(|alias| alias.result == self && alias.is_view()).map(|alias| (op, alias))
    }

    /// The buffer that this one is a view of.
    pub fn view_source(self) -> Option<ValueRef<'a>> {
        self.as_view().map(|(op, alias)| op.operand(alias.operand))
    }

    /// How this buffer relates to its [`ValueRef::view_source`].
    pub fn view_kind(self) -> Option<ViewKind> {
        self.as_view()?.1.kind()
    }

    /// Whether this is a view that is right only for some of the strides and offsets that its source's type allows:
    /// a cast that says more about them, or a reshape that merges dimensions whose strides are dynamic.
    pub fn assumes_layout(self) -> bool {
        let Some((source, view)) = self.view_source().zip(self.ty().as_memref()) else { return false };
        let Some(source) = source.ty().as_memref() else { return true };
        let Some((strides, offset)) = source.strides_and_offset().filter(|_| !source.has_fixed_layout()) else {
            return false;
        };
        let claims_more = |claims: &MemRefType| match claims.layout.map(Attr::kind) {
            Some(AttrKind::StridedLayout { offset: claimed_offset, strides: claimed }) => {
                let mut pairs = strides.iter().zip(claimed.iter()).chain([(&offset, claimed_offset)]);
                pairs.any(|(&known, &claim)| known == DYNAMIC && claim != DYNAMIC)
            }
            _ => claims.layout != source.layout,
        };
        match self.view_kind() {
            Some(ViewKind::Same) => claims_more(view),
            Some(ViewKind::Reshape) => view.shape.len() < strides.len() && source.has_open_strides(),
            _ => false,
        }
    }
}
