//! Runs the `ub` ops.

use tenure_core::exec::{Execute, FaultKind};
use tenure_core::prelude::*;

pub(super) fn find(op: OpRef<'_>) -> Option<Execute> {
    Some(match op.name() {
        "ub.poison" => |machine, op| {
            let poison = machine.poison_of(op.result(0).ty());
            machine.set(op.result(0), poison);
            Ok(())
        },
        "ub.unreachable" => |_, _| Err(FaultKind::Undefined.because("control reaches 'ub.unreachable'")),
        _ => return None,
    })
}
