//! Splits slots that are only accessed at constant positions into one slot for each piece.
//!
//! ```mlir
//! %pair = memref.alloca() : memref<2xf32>         %first = memref.alloca() : memref<f32>
//! memref.store %a, %pair[%c0]              =>     %second = memref.alloca() : memref<f32>
//! memref.store %b, %pair[%c1]                     memref.store %a, %first[]
//!                                                 memref.store %b, %second[]
//! ```
//!
//! A slot that merely holds the address of another is promoted first, since it hides that one's uses.
//!
//! That is done where it is stored once or used in one block. The pass works on offsets, so nested members split at
//! once, however their addresses are spelled. A debug declaration becomes one of a fragment for each piece, and markers
//! of lifetime and invariance go.

use tenure_core::interfaces::{PoisonBuilder, SlotUse};
use tenure_core::ir::{Body, Dominance, Rewriter};
use tenure_core::memory::{PrivateSlot, Scopes};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use super::census;
use super::slot::{self, Worklist};
use super::variable::Variable;

/// `--sroa`.
pub static INFO: PassInfo = PassInfo {
    name: "sroa",
    summary: "Split slots that are only accessed at constant positions into one slot for each piece",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(Sroa)),
};

struct Sroa;

impl Pass for Sroa {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        census::around(function, context, split_all);
        Ok(())
    }
}

pub(super) fn split_all(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    if context.builder::<dyn PoisonBuilder>().is_none() {
        return;
    }
    let summaries = context.analyses().summaries();
    let (mut scopes, platform) = (Scopes::new(function, summaries), summaries.platform());
    let (mut work, mut dominance) = (Worklist::default(), None);
    work.extend(scopes.slots.iter().copied());
    while let Some(wave) = work.wave(function) {
        for op in wave {
            let Ok(private) = PrivateSlot::new(function.op(op), &scopes, platform) else { continue };
            if let Ok(split) = private.can_split(function, platform) {
                slot::split(function, context, (&private, split), &mut scopes, &mut work);
            } else if holds_an_address(function, &private)
                && let Ok(promotion) = private.can_promote(function, &scopes, platform)
            {
                let mut variable = Variable::new(function, private, promotion, platform);
                if variable
                    .put_in_order(function, dominance.get_or_insert_with(|| context.analysis::<Dominance>(function)))
                {
                    variable.sweep(function, context, &mut work);
                }
            }
        }
    }
}

fn holds_an_address(function: &Body, slot: &PrivateSlot) -> bool {
    slot.usages.iter().any(|usage| {
        matches!(usage.role, SlotUse::Store(value) if slot::slot_behind(function.op(usage.op).operand(value)).is_some())
    })
}
