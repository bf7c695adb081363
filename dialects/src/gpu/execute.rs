//! Runs kernels and a device's transfers. Workgroups run one after another, and their threads take turns.

use std::rc::Rc;

use tenure_core::exec::{DialectState, FaultKind, Machine, Run, Storage, Value, ValueVec};
use tenure_core::prelude::*;

use super::attributes::{BARRIER_SCOPE, word};
use super::kernels::attributions;
use super::launches::SIZES;
use super::{Alloc, Launch, LaunchFunc};
use crate::common::shapes::shape_of;

/// Where a thread is: the ids of its workgroup and of itself, and the sizes of the grid and of a workgroup.
#[derive(Clone, Copy)]
struct Place([[i64; 3]; 4]);

/// The place of the running thread, inside a launch.
#[derive(Default)]
struct Current(Option<Place>);

impl DialectState for Current {}

/// The point of a grid that has this `number`. The first axis changes fastest.
fn point(number: u64, [x, y, _]: [i64; 3]) -> [i64; 3] {
    let number = number as i64;
    [number % x, number / x % y, number / x / y]
}

/// Runs the threads of the launch `op`. Each gets its place, and the buffers of the types that the kernel declares.
fn run_grid<'a>(
    machine: &mut Machine<'a>,
    op: OpRef<'a>,
    [common, private]: [Values<'a>; 2],
    mut run: impl FnMut(&mut Machine<'a>, Place, ValueVec) -> Run,
) -> Run {
    if !op.values(SIZES[6]).is_empty() {
        return Err(FaultKind::Unsupported.because("clusters are not supported"));
    }
    let mut sizes = [[0; 3]; 2];
    for (size, name) in sizes.as_flattened_mut().iter_mut().zip(SIZES) {
        *size = machine.integer(op.value(name), "a branch")?.max(0);
    }
    let [groups, threads] =
        sizes.map(|sizes| sizes.iter().fold(1i64, |count, &size| count.saturating_mul(size)) as u64);
    let outer = machine.state::<Current>().0;
    machine.run_threads(groups, |machine, group| {
        machine.spend(threads.max(1))?;
        let (common, mut own) = (declare(machine, common)?, Vec::new());
        for _ in 0..if private.is_empty() { 0 } else { threads } {
            own.push(declare(machine, private)?);
        }
        machine.run_threads(threads, |machine, thread| {
            let place = Place([point(group, sizes[0]), point(thread, sizes[1]), sizes[0], sizes[1]]);
            machine.state::<Current>().0 = Some(place);
            run(machine, place, common.iter().chain(own.get(thread as usize).into_iter().flatten()).cloned().collect())
        })
    })?;
    machine.state::<Current>().0 = outer;
    Ok(())
}

/// Makes the buffers that a kernel declares. They are the device's, and count towards no peak.
fn declare(machine: &mut Machine<'_>, buffers: Values<'_>) -> Run<ValueVec> {
    let allocate = |ty: Type| match ty.has_static_shape() {
        true => machine.allocate(Storage::Tensor, ty, shape_of(ty), None).map(Value::from),
        false => Err(FaultKind::Unsupported.because("a kernel's own buffer has no static size")),
    };
    buffers.types().map(allocate).collect()
}

pub(super) fn launch<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    machine.run_kernel(None, |machine| {
        run_grid(machine, op, attributions(op, Launch::wrap(op).index_count()), |machine, place, buffers| {
            let indices = place.0.into_iter().flatten().map(Value::from);
            machine.run_round(op.region(0), 0, indices.chain(buffers)).map(drop)
        })
    })
}

pub(super) fn launch_function<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let [module, name] =
        op.launched_kernel().ok_or_else(|| FaultKind::Unsupported.because("the kernel is not known"))?;
    let arguments = machine.get_all(LaunchFunc::wrap(op).kernelOperands());
    machine.run_kernel(Some(module), |machine| {
        let kernel = machine.function(name)?.parent().expect("a body belongs to its function");
        let fits =
            kernel.signature().is_some_and(|it| op.values("kernelOperands").types().eq(it.inputs.iter().copied()));
        if !fits || (!kernel.is::<super::Func>() && kernel.attribute(super::kernels::WORKGROUP_COUNT).is_some()) {
            return Err(FaultKind::Unsupported.because("the kernel has been lowered"));
        }
        run_grid(machine, op, attributions(kernel, arguments.len()), |machine, _, buffers| {
            machine.call_to_exit(name, arguments.iter().cloned().chain(buffers).collect()).map(drop)
        })
    })
}

/// Outside a launch, the iterations of a parallel loop are one workgroup, and lie along the first axis.
pub(super) fn locate<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (thread, count) = machine.thread();
    let of_loop = Place([[0; 3], [thread as i64, 0, 0], [1; 3], [count as i64, 1, 1]]);
    let axis = ["x", "y", "z"].into_iter().position(|axis| Some(axis) == word(op, "dimension")).unwrap_or(0);
    let [group, thread, groups, threads] = machine.state::<Current>().0.unwrap_or(of_loop).0.map(|level| level[axis]);
    let number = match op.name() {
        "gpu.block_id" => group,
        "gpu.thread_id" => thread,
        "gpu.grid_dim" => groups,
        "gpu.block_dim" => threads,
        "gpu.global_id" => group.wrapping_mul(threads).wrapping_add(thread),
        _ => return Err(FaultKind::Unsupported.because("clusters are not supported")),
    };
    machine.set(op.result(0), number);
    Ok(())
}

pub(super) fn barrier<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let is_for_workgroup = op.operands().is_empty() && op.property("scope") == Some(BARRIER_SCOPE.attr(0));
    if is_for_workgroup {
        machine.barrier()
    } else {
        Err(FaultKind::Unsupported.because("only a whole workgroup can wait"))
    }
}

/// The memory is taken at once, as the run-time library takes it.
pub(super) fn allocate<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    let (this, ty) = (Alloc::wrap(op), op.result(0).ty());
    machine.run_in_order(op, |_, _| Ok(()))?;
    let sizes = machine.sizes(shape_of(ty), this.dynamic_sizes())?;
    let buffer = machine.allocate(Storage::Heap, ty, &sizes, None)?;
    this.hostShared().inspect(|_| buffer.allocation.share_with_host());
    machine.set(op.result(0), Value::Buffer(Rc::new(buffer)));
    Ok(())
}

/// The memory is given back as early as the tokens allow, so that any work which they don't cover finds it gone.
pub(super) fn free<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    machine.await_tokens(op)?;
    machine.free(&machine.buffer(op.value("memref"))?.allocation)?;
    machine.run_in_order(op, |_, _| Ok(()))
}

pub(super) fn copy<'a>(machine: &mut Machine<'a>, op: OpRef<'a>) -> Run {
    machine.copy(&*machine.buffer(op.value("src"))?, &*machine.buffer(op.value("dst"))?)
}
