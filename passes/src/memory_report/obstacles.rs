//! Why the largest buffers are whole, and what the user can do about it. What streaming has noted goes before what
//! the model says of the function as it is now.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use tenure_core::ir::{Body, Location, ValueRef};
use tenure_core::memory::{Buffer, Lifetimes, LiveIntervals, Obstacle, Position, Sequences, Slicer, Summaries};

use super::entries::Subject;
use super::{Entry, Kind, Site};
use crate::ByteSize;
use crate::findings::{BufferKey, Hindrance, Streaming, Trial, is_undescribed};

/// For how many buffers at one time a chain is tried.
const MOST_EXPLAINED: usize = 16;

const OPTIMIZE: &str = "run --optimize-memory";

pub(super) struct Obstacles<'a> {
    function: &'a Body,
    live: &'a LiveIntervals,
    lifetimes: &'a Lifetimes<'a>,
    summaries: &'a Summaries,
    sequences: OnceCell<Sequences>,
    slicer: Slicer<'a>,
    /// The greatest saving first.
    trials: &'a [&'a Trial],
    /// Whether streaming has run, and if so whether it went as far as it could.
    is_exhausted: Option<bool>,
    whole: FxHashMap<BufferKey, Option<Hindrance>>,
    /// The size of each buffer that has shrunk, if that is static and no other has the same location.
    shrunk: FxHashMap<Location, Option<u64>>,
}

/// A reason, and perhaps a way out.
type Verdict = (String, Option<String>);

impl<'a> Obstacles<'a> {
    pub fn new(
        (function, live, lifetimes): (&'a Body, &'a LiveIntervals, &'a Lifetimes<'a>),
        summaries: &'a Summaries,
        found: &[&Streaming],
        trials: &'a [&'a Trial],
    ) -> Self {
        let (mut whole, mut shrunk) = (FxHashMap::default(), FxHashMap::default());
        for found in found {
            // To a later search, the windows of an earlier one are whole buffers.
            for &(keys, hindrance) in found.whole.iter().filter(|(keys, _)| !shrunk.contains_key(&keys[0].0)) {
                keys.into_iter().for_each(|key| _ = whole.entry(key).or_insert(hindrance));
            }
            let mut own = FxHashMap::<_, Option<u64>>::default();
            for &(location, bytes) in &found.shrunk {
                own.entry(location).and_modify(|known| *known = known.filter(|_| *known == bytes)).or_insert(bytes);
            }
            own.into_iter().for_each(|(location, bytes)| _ = shrunk.entry(location).or_insert(bytes));
        }
        Self {
            function,
            live,
            lifetimes,
            summaries,
            sequences: OnceCell::new(),
            slicer: Slicer::new(function, live, 1),
            trials,
            is_exhausted: found.first().map(|found| found.limit.is_some()),
            whole,
            shrunk,
        }
    }

    /// Says why the first of the `chosen` entries, which are there at `time`, are not streamed. At the limit, also
    /// gives each its obstacle and advice.
    pub fn explain(&mut self, subjects: &[Subject<'_>], entries: &mut [Entry], chosen: &[usize], at: (Position, bool)) {
        let (time, is_limit) = at;
        for &index in chosen.iter().take(MOST_EXPLAINED) {
            let (entry, value) = (&mut entries[index], subjects[index].value);
            let whole = value.and_then(|(value, buffer)| self.whole(entry, value, buffer, time));
            entry.why_not_streamed = whole.as_ref().map(|whole| whole.0.clone());
            if !is_limit {
                continue;
            }
            let is_idle = entry.kind == Kind::Heap && !entry.live.contains(&time) && self.is_exhausted.is_none();
            let (obstacle, advice) = match whole {
                Some(whole) if !is_idle => whole,
                _ => (entry.why_not_freed.clone(), is_idle.then(|| OPTIMIZE.to_owned())),
            };
            entry.obstacle = Some(obstacle);
            entry.advice = self.remedy(entry).or(advice).or_else(|| bound(entry));
        }
    }

    /// The mildest change with which a trial had no such buffer.
    fn remedy(&self, entry: &Entry) -> Option<String> {
        let key = (entry.site.location, entry.bytes);
        let is_whole = entry.kind == Kind::Result || self.whole.contains_key(&key);
        let trial = self.trials.iter().rfind(|trial| is_whole && !trial.kept.contains(&key))?;
        Some(trial.remedy.to_string())
    }

    fn whole(&mut self, entry: &Entry, value: ValueRef<'_>, buffer: &Buffer, time: Position) -> Option<Verdict> {
        if !matches!(entry.kind, Kind::Heap | Kind::Planned { .. }) {
            return None;
        }
        // One allocation may serve several values in turn.
        let start = buffer.interval_at(time).filter(|_| entry.kind == Kind::Heap && buffer.intervals.len() > 1);
        let writer = start.map(|it| self.live.timeline().op_at(it.start));
        let users = [writer, self.lifetimes.accessors(value.id()).map(|users| users.0)].into_iter().flatten();
        let mut locations = users.map(|op| self.function.op(op).location()).chain([entry.site.location]);
        let noted = locations.find_map(|location| self.whole.get(&(location, value.byte_size())).copied());
        if let Some(hindrance) = noted {
            return Some(hindrance.map_or_else(|| self.possible(value), describe));
        }
        if let Some(&whole) = self.shrunk.get(&entry.site.location) {
            let of = whole.map_or_else(String::new, |bytes| format!(" on {}", ByteSize(bytes).rounded()));
            return Some((format!("it is only a window{of}"), None));
        }
        (entry.kind == Kind::Heap).then(|| self.ask(buffer))
    }

    /// What the model says of `buffer` now.
    fn ask(&mut self, buffer: &Buffer) -> Verdict {
        let (function, live) = (self.function, self.live);
        let mut blocks = self.sequences.get_or_init(|| Sequences::new(function, live)).blocks.iter();
        let owner =
            blocks.find_map(|block| Some((block, block.owned.iter().position(|it| it.buffer == buffer.index)?)));
        match owner.map(|(block, owned)| self.slicer.can_shrink(block, owned)) {
            Some(Ok(())) => self.possible(function.value(buffer.root)),
            Some(Err((op, obstacle))) => describe(Hindrance::new(function.op(op), obstacle, live)),
            None => {
                let obstacle = buffer.check_replaceable().err().unwrap_or(Obstacle::NotOwned);
                let users = || buffer.values().flat_map(|value| function.value(value).users());
                if let Some(op) = users().find(|&op| is_undescribed(op, live)) {
                    return describe(Hindrance::new(op, obstacle, live));
                }
                let keeper = users().find(|&op| obstacle == Obstacle::Captured && self.summaries.calls_external(op));
                match keeper.and_then(|op| Some((Site::from(op), op.call()?.callee?))) {
                    Some((site, callee)) => (
                        format!("at {site}, {obstacle}"),
                        Some(format!("if @{callee} doesn't keep it, mark that argument tenure.borrowed")),
                    ),
                    None => (obstacle.describe(|op| Site::from(function.op(op)).to_string()), None),
                }
            }
        }
    }

    fn possible(&self, buffer: ValueRef<'_>) -> Verdict {
        let last = self.lifetimes.accessors(buffer.id()).map(|users| Site::from(self.function.op(users.1)));
        match (self.is_exhausted, last) {
            (None, _) => ("it could be streamed".to_owned(), Some(format!("{OPTIMIZE}, with streaming"))),
            (Some(true), Some(last)) => {
                (format!("it is kept whole for {last}; no chain through all its users gives a lower peak"), None)
            }
            _ => ("it could be streamed, but the peak is low enough".to_owned(), None),
        }
    }
}

fn describe(Hindrance { site, obstacle, is_undescribed }: Hindrance) -> Verdict {
    let reason = match obstacle {
        Obstacle::TooCostly => format!("it waits for {site}, which comes hundreds of ops later"),
        Obstacle::Barrier if is_undescribed => format!("no chain passes {site}, which may do anything"),
        _ => format!("at {site}, {obstacle}"),
    };
    (reason, is_undescribed.then(|| format!("describe {} in a dialect file, and pass that to --load-dialect", site.op)))
}

fn bound(entry: &Entry) -> Option<String> {
    let advice = "bound the arguments' shapes with --max-shape, for a peak in bytes and a place in an arena";
    (entry.bytes.is_none() && entry.formula.is_some()).then(|| advice.to_owned())
}
