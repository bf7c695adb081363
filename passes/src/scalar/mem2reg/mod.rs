//! Turns slots into SSA values.
//!
//! ```mlir
//! %slot = memref.alloca() : memref<f32>
//! memref.store %a, %slot[]                  %x = scf.if %c -> f32 {
//! scf.if %c {                                 scf.yield %b
//!   memref.store %b, %slot[]         =>     } else {
//! }                                           scf.yield %a
//! %x = memref.load %slot[]                  }
//! ```
//!
//! Slots whose accesses have one obvious order are rewritten in a sweep. All others
//! are solved together: `plan` finds the merges that some load needs, and `apply` makes them. A slot that is never
//! read goes with its writers, and a copy or a fill of a whole slot first becomes a load and a store. Removing one slot may free another whose address it held, so this repeats.
//!
//! Values merge only where the slot is live, also in irreducible loops. A debug declaration becomes a debug value at
//! each store and merge. Frees, lifetime markers and promises of invariance go.

mod apply;
mod plan;

use tenure_core::interfaces::PoisonBuilder;
use tenure_core::ir::{Dominance, OpId, Rewriter, Table};
use tenure_core::memory::{PrivateSlot, Scopes};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

use super::census;
use super::slot::{self, Worklist};
use super::variable::Variable;

/// `--mem2reg`.
pub static INFO: PassInfo = PassInfo {
    name: "mem2reg",
    summary: "Turn slots that don't escape into SSA values, across blocks and regions",
    scope: Scope::Functions,
    options: &[PassOption {
        name: "region-simplify",
        default: "true",
        help: "Accepted for mlir-opt's sake; blocks are simplified by canonicalize",
    }],
    create: |options| options.get::<bool>("region-simplify").map(|_| Box::new(Mem2Reg) as _),
};

struct Mem2Reg;

impl Pass for Mem2Reg {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        census::around(function, context, promote_all);
        Ok(())
    }
}

pub(crate) fn promote_all(function: &mut Rewriter<'_>, context: &PassContext<'_>) {
    if context.builder::<dyn PoisonBuilder>().is_none() {
        return;
    }
    let summaries = context.analyses().summaries();
    let (mut scopes, platform) = (Scopes::new(function, summaries), summaries.platform());
    let mut work = Worklist::default();
    work.extend(scopes.slots.iter().copied());
    let mut is_planned: Table<OpId, bool> = Table::default();
    let (mut dominance, mut merging) = (None, Vec::new());
    loop {
        while let Some(wave) = work.wave(function) {
            for op in wave {
                let Ok(private) = PrivateSlot::new(function.op(op), &scopes, platform) else { continue };
                match private.can_promote(function, &scopes, platform) {
                    _ if is_planned[op] => {}
                    Ok(promotion) => {
                        let mut variable = Variable::new(function, private, promotion, platform);
                        let dominance = dominance.get_or_insert_with(|| context.analysis::<Dominance>(function));
                        if variable.put_in_order(function, dominance) {
                            variable.sweep(function, context, &mut work);
                        } else {
                            is_planned[op] = true;
                            merging.push(variable);
                        }
                    }
                    Err(_) if private.can_drop(function).is_ok() => {
                        slot::erase(function, context, op, &private.usages, &mut work)
                    }
                    Err(_) if let Ok(split) = private.can_unfold(function, &scopes, platform) => {
                        slot::split(function, context, (&private, split), &mut scopes, &mut work)
                    }
                    Err(_) => {}
                }
            }
        }
        // Passing values through an op makes its regions anew, so dominance doesn't last beyond this round.
        let Some(dominance) = dominance.take().filter(|_| !merging.is_empty()) else { return };
        let plan = plan::Plan::new(function, &dominance, &merging);
        apply::apply(function, context, &plan, std::mem::take(&mut merging), &mut work);
    }
}
