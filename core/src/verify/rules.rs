//! Each op's own checks, and those that follow from its traits and interfaces.

use crate::define::{Traits, Verdict};
use crate::ensure;
use crate::interfaces::FlowPoint;
use crate::ir::{Attr, DYNAMIC, OpRef, Type, Values};

pub(super) fn check(op: OpRef<'_>) -> Verdict {
    if op.nested_body().is_some() {
        return check_symbol_parent(op);
    }
    if op.has(Traits::ELEMENTWISE) {
        check_elementwise(op)?;
    }
    if op.has(Traits::SYMBOL) {
        check_symbol(op)?;
    }
    op.def().checks.iter().try_for_each(|check| check(op))?;
    check_branch(op)?;
    check_region_flow(op)
}

fn check_symbol(op: OpRef<'_>) -> Verdict {
    let visibility = op.property("sym_visibility").and_then(Attr::as_str);
    ensure!(
        matches!(visibility, None | Some("public" | "private" | "nested")),
        "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got \"{}\"",
        visibility.unwrap_or_default()
    );
    check_symbol_parent(op)
}

fn check_symbol_parent(op: OpRef<'_>) -> Verdict {
    if let (Some(parent), Some(_)) = (op.parent(), op.symbol_name()) {
        let allowed = parent.has(Traits::SYMBOL_TABLE) || !parent.def().is_registered();
        ensure!(allowed, "symbol's parent must have the SymbolTable trait");
    }
    Ok(())
}

fn check_elementwise(op: OpRef<'_>) -> Verdict {
    let has_lanes = |ty: &Type| ty.is_vector() || ty.is_tensor();
    let mut shaped = op.operands().types().filter(has_lanes);
    let Some(first) = shaped.next() else {
        let scalar = !op.results().types().any(|ty| has_lanes(&ty));
        ensure!(scalar, "if a result is non-scalar, then at least one operand must be non-scalar");
        return Ok(());
    };
    let all_shaped = op.results().types().all(|ty| has_lanes(&ty));
    ensure!(all_shaped, "if an operand is non-scalar, then all results must be non-scalar");
    ensure!(
        shaped.chain(op.results().types()).all(|ty| same_lanes(first, ty)),
        "all non-scalar operands/results must have the same shape and base type"
    );
    Ok(())
}

fn same_lanes(left: Type, right: Type) -> bool {
    match (left.as_vector(), right.as_vector(), left.shape(), right.shape()) {
        (Some(left), Some(right), ..) => left.shape == right.shape && left.scalable == right.scalable,
        (None, None, Some(left), Some(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(&l, &r)| l == r || l == DYNAMIC || r == DYNAMIC)
        }
        (None, None, None, None) => true,
        _ => false,
    }
}

/// Checks that `sent` can become `received`; `edge` says along what.
fn check_passed(sent: Values<'_>, received: Values<'_>, edge: impl Fn() -> String) -> Verdict {
    ensure!(sent.len() == received.len(), "passes {} values {}, which takes {}", sent.len(), edge(), received.len());
    for (index, (sent, received)) in sent.types().zip(received.types()).enumerate() {
        ensure!(sent == received, "passes '{sent}' as value #{index} {}, which takes '{received}'", edge());
    }
    Ok(())
}

fn check_branch(op: OpRef<'_>) -> Verdict {
    for (index, (successor, range)) in op.successors().zip(op.all_successor_operands()).enumerate() {
        if let Some(range) = range {
            check_passed(op.operands().slice(range), successor.arguments(), || format!("to successor #{index}"))?;
        }
    }
    Ok(())
}

fn check_region_flow(op: OpRef<'_>) -> Verdict {
    let describe = |point, parent: &str| match point {
        FlowPoint::Parent => parent.to_owned(),
        FlowPoint::Region(index) => format!("region #{index}"),
    };
    for edge in op.region_edges().unwrap_or_default() {
        // An unknown terminator may do anything with its operands.
        for sender in edge.senders(op).filter(|sender| sender.def().is_registered()) {
            let sent = match edge.from {
                FlowPoint::Region(_) if edge.count > 0 => sender.operands().slice(edge.first_operand..),
                _ => sender.operands().slice(edge.operands()),
            };
            check_passed(sent, edge.inputs(op), || {
                format!("from {} to {}", describe(edge.from, "its operands"), describe(edge.to, "its results"))
            })?;
        }
    }
    Ok(())
}
