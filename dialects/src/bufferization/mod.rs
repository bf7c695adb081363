//! The `bufferization` dialect: the border between tensors and buffers, and the ownership of buffers.

mod bufferize;
mod execute;

use tenure_core::prelude::*;

use crate::common::shapes::{verify_compatible, verify_dynamic_sizes, verify_same_element};

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("bufferization").executes(execute::find).builder::<dyn TensorBuilder>(&bufferize::Border).ops(OPS)
}

ops! {
    /// Makes a tensor that is to get a buffer of its own, with undefined contents or those of `copy`.
    AllocTensor = "bufferization.alloc_tensor" {
        operands { dynamic_sizes: many(INDEX), copy: optional(ANY_TENSOR), size_hint: optional(INDEX) }
        results { result: one(ANY_TENSOR) }
        properties { memory_space: optional(ANY) }
    } => |op| op
        .same_type(&["copy", "result"])
        .directive(Directive::BRACED)
        .format(
            "`(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)? \
             since-24((custom<Braced>($memory_space)^)?) attr-dict `:` type($result)",
        )
        .verify(verify_alloc_tensor)
        // It touches no buffer, but two of them must not be merged.
        .observable().unordered()
        .bufferizes(bufferize::alloc_tensor);

    /// Frees the buffer that a tensor is to get, which may be any that has been captured.
    DeallocTensor = "bufferization.dealloc_tensor" {
        operands { tensor: one(ANY_TENSOR) }
    } => |op| op
        .format("$tensor attr-dict `:` type($tensor)")
        .effect(Effect::new(EffectKind::Free, Target::Anything, Extent::Whole).maybe())
        .bufferizes(bufferize::dealloc_tensor);

    /// Gives a buffer with the same contents: a copy, or else the same memory. Neither may be written afterwards.
    CloneOp = "bufferization.clone" {
        operands { input: one(ANY_MEMREF) }
        results { output: one(ANY_MEMREF) }
    } => |op| op
        .format("$input attr-dict `:` type($input) `to` type($output)")
        .reads("input", Extent::Whole)
        .unordered()
        .allocates("output", Resource::Heap)
        .allocates_from(Allocator::Host)
        .writes("output", Extent::Whole)
        .selects(&["input"], "output")
        .implement(Deallocator::Standard);

    /// Frees each buffer whose condition holds, unless a retained one shares its allocation. The results say which of
    /// the retained buffers took over such a duty.
    Dealloc = "bufferization.dealloc" {
        operands { memrefs: many(ANY_MEMREF), conditions: many(I1), retained: many(ANY_MEMREF) }
        results { updated_conditions: many(I1) }
    } => |op| op
        .format(
            "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)? \
             (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict",
        )
        .infer_results(|known| Some(TypeList::from_elem(Type::I1, known.types("retained").len())))
        .verify(verify_dealloc)
        .frees_if("memrefs", "conditions", "retained")
        .takes_scratch(lists_of_dealloc);

    /// Puts a tensor's contents into a given buffer, or into the one that another tensor is to get.
    MaterializeInDestination = "bufferization.materialize_in_destination" {
        operands { source: one(ANY_TENSOR), dest: one(SHAPED) }
        results { result: optional(ANY_TENSOR) }
        properties { restrict: optional(UNIT), writable: optional(UNIT) }
    } => |op| op
        .format(
            "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict \
             `:` functional-type(operands, results)",
        )
        .verify(verify_materialize)
        .effects(materialize_effects).unordered()
        .bufferizes(bufferize::materialize);

    /// Gives a buffer's contents as a tensor. The tensor may go on using the buffer, so that is captured.
    ToTensor = "bufferization.to_tensor" {
        operands { buffer: one(ANY_MEMREF) }
        results { result: one(ANY_TENSOR) }
        properties { restrict: optional(UNIT), writable: optional(UNIT) }
    } => |op| op
        .format("$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)")
        .verify(verify_conversion)
        .effects(to_tensor_effects).unordered()
        .bufferizes(bufferize::to_tensor);

    /// Gives the buffer that a tensor is to get, which may be any that has been captured.
    ToBuffer = "bufferization.to_buffer" {
        operands { tensor: one(ANY_TENSOR) }
        results { buffer: one(ANY_MEMREF) }
        properties { read_only: optional(UNIT) }
    } => |op| op
        .format("$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)")
        .verify(verify_conversion)
        .effects(to_buffer_effects)
        .unordered()
        .bufferizes(bufferize::to_buffer);
}

const READ_CAPTURED: Effect = Effect::new(EffectKind::Read, Target::Anything, Extent::Part);

fn to_tensor_effects(op: OpRef<'_>, effects: &mut Effects) {
    effects.push(READ_CAPTURED);
    // Once they are bufferized, the tensor's users may work in the buffer.
    if ToTensor::wrap(op).writable().is_some() {
        effects.push(Effect::new(EffectKind::Write, Target::Anything, Extent::Part).maybe());
    }
}

/// A buffer that may be written may be a copy, made here. So two of them are not one, and neither can be made later.
fn to_buffer_effects(op: OpRef<'_>, effects: &mut Effects) {
    if ToBuffer::wrap(op).read_only().is_none() {
        effects.extend([READ_CAPTURED.maybe(), Effect::new(EffectKind::Write, Target::Anything, Extent::Part).maybe()]);
    }
}

fn materialize_effects(op: OpRef<'_>, effects: &mut Effects) {
    if op.operand(1).ty().is_memref() {
        // The source may stand for a captured buffer, even for the destination.
        effects.extend([READ_CAPTURED.maybe(), Effect::write(1, Extent::Whole)]);
    }
}

fn verify_alloc_tensor(op: OpRef<'_>) -> Verdict {
    let alloc = AllocTensor::wrap(op);
    if alloc.copy().is_none() {
        return verify_dynamic_sizes(alloc.result().ty(), alloc.dynamic_sizes());
    }
    ensure!(alloc.dynamic_sizes().is_empty(), "dynamic sizes not needed when copying a tensor");
    Ok(())
}

/// For several buffers, the lowering lists an address and two flags for each, and an address and a flag for each retained.
fn lists_of_dealloc(op: OpRef<'_>) -> u64 {
    let (freed, retained) = (Dealloc::wrap(op).memrefs().len() as u64, Dealloc::wrap(op).retained().len() as u64);
    if freed > 1 { 10 * freed + 9 * retained } else { 0 }
}

fn verify_dealloc(op: OpRef<'_>) -> Verdict {
    let dealloc = Dealloc::wrap(op);
    let paired = dealloc.memrefs().len() == dealloc.conditions().len();
    ensure!(paired, "must have the same number of conditions as memrefs to deallocate");
    Ok(())
}

fn verify_materialize(op: OpRef<'_>) -> Verdict {
    let materialize = MaterializeInDestination::wrap(op);
    let (source, dest) = (materialize.source().ty(), materialize.dest().ty());
    ensure!(!dest.is_vector(), "'dest' must be a tensor or a memref");
    let result = materialize.result().map(ValueRef::ty);
    ensure!(
        result == dest.is_tensor().then_some(dest),
        "must have a result of the type of 'dest' iff that is a tensor"
    );
    ensure!(materialize.restrict().is_none() || dest.is_memref(), "'restrict' is valid only for memref destinations");
    ensure!(materialize.writable().is_some() == dest.is_memref(), "must be 'writable' iff 'dest' is a memref");
    ensure!(source.rank() == dest.rank(), "rank mismatch between source and destination shape");
    verify_compatible(source, dest)
}

fn verify_conversion(op: OpRef<'_>) -> Verdict {
    let (from, to) = (op.operand(0).ty(), op.result(0).ty());
    ensure!(from.shape() == to.shape(), "requires the same shape in '{from}' and '{to}'");
    verify_same_element(from, to)
}
