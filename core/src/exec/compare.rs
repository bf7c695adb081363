//! Whether one program did what another did.

use super::{Contents, Datum, Fault, FaultKind, Outcome, Owner};

/// Why a changed program is not shown to do what the original does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Difference {
    /// The original has a fault other than a failed assertion, or its run was given up, so nothing is promised.
    #[error("the original can't be compared: {0}")]
    BadOriginal(Box<Fault>),
    /// Only the changed program has this fault.
    #[error("only the changed program stops: {0}")]
    NewFault(Box<Fault>),
    /// Only the original fails this assertion.
    #[error("only the original stops: {0}")]
    LostAssertion(Box<Fault>),
    /// A result, an argument, a visible global or the printed text differs.
    #[error("{0}")]
    Values(String),
    /// The changed program leaks more.
    #[error("the changed program leaks {after} {unit}, the original {before}")]
    Leak {
        /// How much the original leaks.
        before: u64,
        /// How much the changed program leaks.
        after: u64,
        /// What is counted.
        unit: &'static str,
    },
}

/// Checks that `after` is an outcome that a correct transformation of `before`'s program may have on the same inputs.
///
/// Numbers are compared bit for bit, except that all NaNs are equal. The peak is not compared.
pub fn compare(before: &Outcome, after: &Outcome) -> Result<(), Difference> {
    match (&before.fault, &after.fault) {
        (Some(fault), _) if fault.kind != FaultKind::Assertion => return Err(Difference::BadOriginal(fault.clone())),
        (Some(fault), None) => return Err(Difference::LostAssertion(fault.clone())),
        (Some(old), Some(new)) if old.diagnostic.message == new.diagnostic.message => {}
        (_, Some(fault)) => return Err(Difference::NewFault(fault.clone())),
        (None, None) => {}
    }
    compare_values(before, after).map_err(Difference::Values)?;
    // Leaked buffers may merge or split, so only their bytes count; objects with no size are counted.
    let objects = |outcome: &Outcome| outcome.leaks.iter().filter(|leak| leak.bytes == 0).map(|leak| leak.count).sum();
    let measures =
        [(before.leaked_bytes(), after.leaked_bytes(), "bytes"), (objects(before), objects(after), "objects")];
    let worse = measures.into_iter().find(|(before, after, _)| after > before);
    worse.map_or(Ok(()), |(before, after, unit)| Err(Difference::Leak { before, after, unit }))
}

fn compare_values(before: &Outcome, after: &Outcome) -> Result<(), String> {
    let kept = || before.arguments.iter().filter(|(position, _)| after.given_up.binary_search(position).is_err());
    if (before.results.len(), kept().count()) != (after.results.len(), after.arguments.len()) {
        return Err("the functions have different signatures".into());
    }
    for (position, pair) in before.results.iter().zip(&after.results).enumerate() {
        let verdict = match pair {
            (Datum::Buffer(_, old), Datum::Buffer(_, new)) if old != new && *new != Owner::Supplied => {
                Err(format!("was {old}, and is {new}"))
            }
            (Datum::Buffer(old, _), Datum::Buffer(new, _)) | (Datum::Numbers(old), Datum::Numbers(new)) => {
                same(old, new)
            }
            (Datum::Other(old), Datum::Other(new)) if old == new => Ok(()),
            (Datum::Other(old), Datum::Other(new)) => Err(format!("was {old}, and is {new}")),
            _ => Err("has another type".into()),
        };
        verdict.map_err(|why| format!("result {position} {why}"))?;
    }
    for ((position, old), (_, new)) in kept().zip(&after.arguments) {
        same(old, new).map_err(|why| format!("argument {position} {why}"))?;
    }
    let globals: rustc_hash::FxHashMap<_, _> = after.globals.iter().map(|new| (new.name, &new.contents)).collect();
    for old in before.globals.iter().filter(|global| global.is_visible) {
        let verdict = globals.get(&old.name).map_or(Err("is gone, or constant".into()), |new| same(&old.contents, new));
        verdict.map_err(|why| format!("global @{} {why}", old.name))?;
    }
    if before.output != after.output {
        let same = before.output.lines().zip(after.output.lines()).take_while(|(old, new)| old == new).count();
        let [old, new] = [before, after].map(|outcome| outcome.output.lines().nth(same).unwrap_or_default());
        return Err(format!("line {} of the printed text was {old:?}, and is {new:?}", same + 1));
    }
    Ok(())
}

/// What was undefined may become anything.
fn same(old: &Contents, new: &Contents) -> Result<(), String> {
    if (old.ty, &old.shape) != (new.ty, &new.shape) {
        return Err(format!("held {:?} of '{}', and holds {:?} of '{}'", old.shape, old.ty, new.shape, new.ty));
    }
    let is_nan =
        |bits: Option<u64>| old.ty.as_float().zip(bits).is_some_and(|(kind, bits)| kind.decode(bits.into()).is_nan());
    let pairs = old.numbers().zip(new.numbers()).enumerate();
    let mut differing = pairs.filter(|&(_, (was, is))| was != is && was.is_some() && !(is_nan(was) && is_nan(is)));
    let Some((mut position, (was, is))) = differing.next() else { return Ok(()) };
    let change = format!("was {}, and is {}", Contents::spell(was, old.ty), Contents::spell(is, old.ty));
    if old.shape.is_empty() {
        return Err(change);
    }
    let mut indices = vec![0; old.shape.len()];
    for (index, &size) in indices.iter_mut().zip(&old.shape).rev() {
        (*index, position) = (position % size as usize, position / size as usize);
    }
    Err(format!("differs in {} of {} elements: {indices:?} {change}", 1 + differing.count(), old.numbers().len()))
}
