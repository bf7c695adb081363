//! Where an op's buffers may lie: in which layouts, and on top of which other operand.

use crate::define::Declaration;
use crate::interfaces::Structured;
use crate::ir::{MemRefType, OpRef, Type};

/// Whether an op can take a strided memref of this type.
pub type LayoutTest = fn(OpRef<'_>, &MemRefType) -> bool;

#[derive(Default)]
pub(super) struct PlacementRules {
    /// The operand groups of each declared input and output.
    in_place: Vec<(usize, usize)>,
    /// The operand groups whose layout is free.
    layouts: Vec<(usize, LayoutTest)>,
}

impl Declaration {
    /// The op does the same if the operands called `input` and `output` are the very same elements, provided that
    /// they have one shape and element type. It must be declared to write all of `output` and not to read it.
    pub fn in_place(mut self, input: &str, output: &str) -> Self {
        let pair = (self.resolve_operands(input), self.resolve_operands(output));
        self.def.semantics.placement.in_place.push(pair);
        self
    }

    /// The op reaches the operands called `name` only by their indices. It stays valid, and does the same, if one is
    /// replaced by a memref of the same shape with any strides and offset, at any address that suits its elements.
    pub fn any_layout(self, name: &str) -> Self {
        self.any_layout_if(name, |_, _| true)
    }

    /// Like [`Declaration::any_layout`], for the ops and new types that pass `test`.
    pub fn any_layout_if(mut self, name: &str, test: LayoutTest) -> Self {
        let group = self.resolve_operands(name);
        self.def.semantics.placement.layouts.push((group, test));
        self
    }
}

impl Structured<'_> {
    /// Each element of the output is written at one point of the loops, and only that point reads the input there.
    fn can_overwrite(&self, input: usize, output: usize) -> bool {
        let indices = self.maps[input].results.iter().zip(&self.maps[output].results).zip(self.shape(output));
        self.inputs.contains(&input)
            && self.outputs.contains(&output)
            && !self.reads(output)
            && indices.into_iter().all(|((read, written), &size)| read == written || size == 1)
            && self.covers_once(output)
    }
}

impl OpRef<'_> {
    /// Whether the op is [structured](Declaration::structured) or declares [in-place pairs](Declaration::in_place).
    #[inline]
    pub fn may_work_in_place(self) -> bool {
        self.def().is_structured() || !self.def().semantics.placement.in_place.is_empty()
    }

    /// Whether the operands at `input` and `output` may be the very same elements. That says nothing of the op's
    /// other operands, nor of what the ops in its regions access.
    pub fn can_overwrite(self, input: usize, output: usize) -> bool {
        let (read, written) = (self.operand(input).ty(), self.operand(output).ty());
        let is_buffer = |ty: Type| ty.may_hold_buffer() && !ty.is_tensor();
        let are_alike = read.shape() == written.shape() && read.element_type() == written.element_type();
        let is_declared = |&(inputs, outputs): &(usize, usize)| {
            self.operand_range(inputs).contains(&input) && self.operand_range(outputs).contains(&output)
        };
        is_buffer(read)
            && is_buffer(written)
            && are_alike
            && (self.def().semantics.placement.in_place.iter().any(is_declared)
                || self.structured().is_some_and(|nest| nest.can_overwrite(input, output)))
    }

    /// Whether what the op does may depend on strides that the type of its operand at `index` leaves open, as an
    /// access that runs on past the end of a row does.
    pub fn may_assume_strides(self, index: usize) -> bool {
        let ty = self.operand(index).ty();
        ty.as_memref().is_some_and(MemRefType::has_open_strides) && !self.accepts_layout(index, ty)
    }

    /// Whether the memref at `index` may be replaced by one of type `ty`, which differs at most in its layout, at
    /// any address. Structured ops take any strided layout.
    pub fn accepts_layout(self, index: usize, ty: Type) -> bool {
        let strided = ty.as_memref().filter(|ty| ty.strides_and_offset().is_some());
        strided.is_some_and(|ty| {
            let mut rules = self.def().semantics.placement.layouts.iter();
            self.def().is_structured()
                || rules.any(|&(group, test)| self.operand_range(group).contains(&index) && test(self, ty))
        })
    }

    /// Whether the op says that what it accesses is aligned. MLIR's dialects all call that promise `alignment`.
    pub fn promises_alignment(self) -> bool {
        self.property("alignment").or_else(|| self.attribute("alignment")).is_some()
    }
}
