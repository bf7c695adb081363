//! Holds each function's peak against a limit, once all passes have run.

use std::cmp::Reverse;

use indexmap::IndexMap;
use tenure_core::ir::{Body, Diagnostic, Location, Rewriter};
use tenure_core::memory::{Claim, Duration, LiveIntervals, MemorySpace, Owner, Peak, Unbounded, is_arena};
use tenure_core::pass::{Pass, PassContext, PassResult};

use super::{ByteSize, Sizes, space_name};

/// How many of the claims at the peak are listed.
const LISTED: usize = 8;

/// What a function may take.
pub(crate) enum Limit {
    /// The general size is for all memory spaces together, but for those that have their own.
    Budget(Sizes),
    /// The general size is for each memory space.
    Capacity(Sizes),
}

impl Limit {
    pub fn sizes(&self) -> &Sizes {
        let (Self::Budget(sizes) | Self::Capacity(sizes)) = self;
        sizes
    }

    fn name(&self) -> &'static str {
        if matches!(self, Self::Budget(_)) { "budget" } else { "capacity" }
    }

    /// `space` if it is limited by itself; `None` if together with others.
    fn group(&self, space: MemorySpace) -> Option<MemorySpace> {
        (matches!(self, Self::Capacity(_)) || self.sizes().own(space).is_some()).then_some(space)
    }
}

impl Pass for Limit {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let live = context.analysis::<LiveIntervals>(function);
        let (usage, errors) = (live.usage(), Errors { function, live: &live });
        let is_anywhere =
            |claim: &&Claim| matches!(claim.unbounded, Some(Unbounded::Tensor | Unbounded::UnknownCallee));
        if let Some(claim) = usage.claims().iter().find(is_anywhere) {
            return Err(errors.unbounded(&format!("the {}", self.name()), claim));
        }
        let limited = usage.spaces().into_iter().filter_map(|space| Some((self.group(space), self.sizes().of(space)?)));
        for (group, size) in limited.collect::<IndexMap<_, _>>() {
            let place = group.map_or_else(String::new, |space| format!(" in memory space {}", space_name(space)));
            let limit = format!("the {} of {size}{place}", self.name());
            let counts = |claim: &Claim| self.group(claim.space) == group;
            let claims = usage.claims().iter().filter(|claim| counts(claim));
            if let Some(claim) = claims.clone().find(|claim| claim.unbounded.is_some()) {
                return Err(errors.unbounded(&limit, claim));
            }
            let peak = usage.pressure(counts).peak();
            if peak.bytes > size.0 {
                return Err(errors.exceeded(&limit, peak, claims.collect()));
            }
        }
        Ok(())
    }
}

struct Errors<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
}

impl Errors<'_> {
    fn name(&self) -> String {
        format!("@{}", self.function.root().symbol_name().map_or("", |name| name.as_str()).escape_debug())
    }

    /// What `claim` is for, and where that is.
    fn subject(&self, claim: &Claim) -> (String, Location) {
        let here = self.function.root().location();
        match claim.owner {
            Owner::Buffer(index) => {
                let value = self.function.value(self.live.buffers()[index].root);
                (format!("this {}{}", if is_arena(value) { "arena, " } else { "" }, value.ty()), value.location())
            }
            Owner::Op(op) => (format!("this {}", self.function.op(op).name()), self.function.op(op).location()),
            Owner::CalleeFrames => ("the stack buffers of its callees".to_owned(), here),
            Owner::OtherGlobals => ("the module's other mutable globals".to_owned(), here),
        }
    }

    fn unbounded(&self, limit: &str, claim: &Claim) -> Box<Diagnostic> {
        let ((subject, location), why) = (self.subject(claim), claim.unbounded.expect("the claim has no bound"));
        let message = format!("{} can't be shown to keep {limit}, because of {subject}: {why}", self.name());
        let repeats = why.repeated_by().map(|op| self.function.op(op).location());
        let note = |error: Diagnostic, location| error.with_note(location, "the repetition is in here");
        Box::new(repeats.into_iter().fold(Diagnostic::error(location, message), note))
    }

    fn exceeded(&self, limit: &str, peak: Peak, mut claims: Vec<&Claim>) -> Box<Diagnostic> {
        let here = self.function.root().location();
        let message =
            format!("{} does not fit {limit}: the lowest peak found is {}", self.name(), ByteSize(peak.bytes));
        let mut error = Diagnostic::error(here, message);
        claims.retain(|claim| claim.positions.contains(&peak.position) && claim.bytes > 0);
        claims.sort_by_key(|claim| Reverse(claim.bytes));
        let rest = claims.split_off(claims.len().min(LISTED));
        for claim in claims {
            let (subject, location) = self.subject(claim);
            let count = if claim.instances > 1 { format!("{} instances of ", claim.instances) } else { String::new() };
            let leak = if claim.duration == Duration::Leaked { ", which is not surely freed" } else { "" };
            error = error
                .with_note(location, format!("the peak holds {} for {count}{subject}{leak}", ByteSize(claim.bytes)));
        }
        if !rest.is_empty() {
            let bytes = ByteSize(rest.iter().fold(0, |sum, claim| claim.bytes.saturating_add(sum)));
            error = error.with_note(here, format!("and {bytes} for {} smaller buffers", rest.len()));
        }
        Box::new(error)
    }
}
