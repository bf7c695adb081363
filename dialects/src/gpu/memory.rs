//! What the host does with a device's memory, and how it waits for the device.

use tenure_core::prelude::*;

use super::{TOKEN, execute, queued};
use crate::common::shapes::verify_compatible;
use crate::memref::verify_allocation;

const UNRANKED: TypeRule = TypeRule::new("unranked memref of any type values", Type::is_unranked_memref);

ops! {
    /// Makes a buffer on the device, which the host can reach too if it is `host_shared`.
    Alloc = "gpu.alloc" {
        operands { asyncDependencies: many(TOKEN), dynamic_sizes: many(INDEX), symbols: many(INDEX) }
        results { memref: one(MEMREF), asyncToken: optional(TOKEN) }
        properties { hostShared: optional(UNIT) }
    } => |op| op
        .with(queued("(` ` `host_shared` $hostShared^)? ` ` `(` $dynamic_sizes `)` (`` `[` $symbols^ `]`)? attr-dict `:` type($memref)"))
        .verify(verify_allocation)
        .allocates("memref", Resource::Heap)
        .allocates_from_one_of(|op| Allocator::Pool(if Alloc::wrap(op).hostShared().is_some() { "gpu, shared" } else { "gpu" }))
        .allocates_apart()
        .implement(Deallocator::Op(OpEntry::Lazy("gpu.dealloc", Dealloc::def)))
        .sized_by("dynamic_sizes")
        .executes(execute::allocate);

    /// Frees such a buffer.
    Dealloc = "gpu.dealloc" {
        operands { asyncDependencies: many(TOKEN), memref: one(MEMREF) }
        results { asyncToken: optional(TOKEN) }
    } => |op| op.with(queued("$memref attr-dict `:` type($memref)")).frees("memref").executes(execute::free);

    /// Copies the second buffer to the first. Each may be the host's or the device's.
    Memcpy = "gpu.memcpy" {
        operands { asyncDependencies: many(TOKEN), dst: one(MEMREF), src: one(MEMREF) }
        results { asyncToken: optional(TOKEN) }
    } => |op| op
        .with(queued("$dst `,` $src `:` type($dst) `,` type($src) attr-dict"))
        .verify(|op| verify_compatible(op.value("src").ty(), op.value("dst").ty()))
        .copies("src", "dst")
        .executes(|machine, op| machine.run_in_order(op, execute::copy));

    /// Sets each element of a buffer on the device.
    Memset = "gpu.memset" {
        operands { asyncDependencies: many(TOKEN), dst: one(MEMREF), value: one(ANY) }
        results { asyncToken: optional(TOKEN) }
    } => |op| op
        .with(queued("$dst `,` $value `:` type($dst) `,` type($value) attr-dict"))
        .derive_type("value", "dst", Type::element_type)
        .fills("value", "dst")
        .executes(|machine, op| machine.run_in_order(op, |machine, op| machine.fill(op.value("dst"), op.value("value"))));

    /// Waits for tokens or, with `async`, gives one that stands for them all.
    Wait = "gpu.wait" {
        operands { asyncDependencies: many(TOKEN) }
        results { asyncToken: optional(TOKEN) }
    } => |op| op
        .with(queued("attr-dict"))
        .synchronizes_if(|op| !op.is_asynchronous())
        .executes(|machine, op| machine.run_in_order(op, |_, _| Ok(())));

    /// Lets the device reach a buffer of the host's.
    HostRegister = "gpu.host_register" { operands { value: one(UNRANKED) } } => registration;
    /// Undoes that.
    HostUnregister = "gpu.host_unregister" { operands { value: one(UNRANKED) } } => registration;

    /// Chooses the device that later ops use.
    SetDefaultDevice = "gpu.set_default_device" {
        operands { device: one(I32) }
    } => |op| op.format("attr-dict $device").selects_device();
}

/// The op may do anything, so its buffer stays where it is for as long as the device may use it.
fn registration(op: Declaration) -> Declaration {
    op.format("$value attr-dict `:` type($value)")
        .executes(|machine, op| machine.buffer(op.operand(0))?.allocation.check_live())
}
