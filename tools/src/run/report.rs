//! What `opt-run` prints of a run.

use tenure_core::exec::{Contents, Datum, Outcome, Owner};

/// `2x2xf32 = [1.0, 2.0, ...]`, with at most `shown` numbers.
fn numbers(contents: &Contents, shown: usize) -> String {
    let (ty, mut spelt) = (contents.ty, contents.numbers().map(|bits| Contents::spell(bits, contents.ty)));
    if contents.shape.is_empty() {
        return format!("{ty} = {}", spelt.next().unwrap_or_default());
    }
    let shape: String = contents.shape.iter().map(|size| format!("{size}x")).collect();
    let rest = (spelt.len() > shown).then(|| "...".to_owned());
    format!("{shape}{ty} = [{}]", spelt.take(shown).chain(rest).collect::<Vec<_>>().join(", "))
}

/// What the program printed and, if it returned, what it left behind.
pub(super) fn describe(outcome: &Outcome, shown: usize) -> String {
    let mut text = outcome.output.clone();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    if outcome.fault.is_some() {
        return text;
    }
    for (position, result) in outcome.results.iter().enumerate() {
        let value = match result {
            Datum::Numbers(contents) | Datum::Buffer(contents, Owner::Caller) => numbers(contents, shown),
            Datum::Buffer(contents, owner) => format!("{}, in {owner}", numbers(contents, shown)),
            Datum::Other(text) => text.clone(),
        };
        text += &format!("result {position}: {value}\n");
    }
    text.extend(
        outcome
            .arguments
            .iter()
            .map(|(position, contents)| format!("argument {position}: {}\n", numbers(contents, shown))),
    );
    text.extend(
        outcome.globals.iter().map(|global| format!("global @{}: {}\n", global.name, numbers(&global.contents, shown))),
    );
    let Outcome { heap_peak, static_bytes, allocations, steps, .. } = outcome;
    text += &format!("digest: {:016x}\n", outcome.digest());
    text += &format!("peak: {} bytes (heap {heap_peak}, stack and globals {static_bytes})\n", outcome.peak());
    text += &format!("allocations: {allocations}\nsteps: {steps}\n");
    let has_grown = outcome.spaces.iter().any(|peak| peak.stack > peak.static_stack);
    for peak in outcome.spaces.iter().filter(|_| has_grown || outcome.spaces.len() > 1) {
        let space = peak.space.map_or("the default space".into(), |space| format!("space {space}"));
        let (heap, stack, globals) = (peak.heap, peak.stack.max(peak.static_stack), peak.globals);
        text += &format!("in {space}: {} bytes (heap {heap}, stack {stack}, globals {globals})\n", peak.bytes());
    }
    text
}

/// The line for two programs that do the same.
pub(super) fn agreement(before: &Outcome, after: &Outcome) -> String {
    if let Some(fault) = &before.fault {
        return format!("same: both stop ({})", fault.diagnostic.message);
    }
    let (peaks, counts) = ((before.peak(), after.peak()), (before.allocations, after.allocations));
    format!("same: peak {} -> {} bytes, allocations {} -> {}", peaks.0, peaks.1, counts.0, counts.1)
}
