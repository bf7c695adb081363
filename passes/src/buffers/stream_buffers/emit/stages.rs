//! The shape of a chain's loop: which clock each run and window goes by, and where windows come and go.

use smallvec::SmallVec;
use tenure_core::memory::{Pace, Run, Slicing};

use super::pieces::{Piece, pieces};
use crate::buffers::stream_buffers::plan::{Growth, Rounds, Shrunk};

/// A run with all that belongs to it.
pub(super) struct Stage<'a> {
    /// It goes by a clock that is `2^level` times as fast as the chain's.
    pub level: u32,
    /// By that clock.
    pub pace: Pace,
    /// The run, whose pace is by the chain's clock.
    pub run: Run<'a>,
    /// In order.
    pub members: Vec<&'a Slicing>,
    pub pieces: SmallVec<[Piece; 3]>,
    /// The windows that it is the first and the last to use in a round, by their buffers' places.
    pub opens: Vec<usize>,
    pub closes: Vec<usize>,
}

/// What a window is allocated for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Loop,
    Round,
    /// One slice of one run.
    Slice,
}

impl Scope {
    pub fn of(shrunk: &Shrunk, rounds: Rounds) -> Self {
        match shrunk.lifetime.runs.len() {
            _ if rounds.keeps_windows || shrunk.front.halo() > 0 => Self::Loop,
            1 => Self::Slice,
            _ => Self::Round,
        }
    }
}

/// One for each run, last first.
pub(super) fn stages<'a>(growth: &Growth<'a>, rounds: Rounds) -> Vec<Stage<'a>> {
    let mut members = vec![Vec::new(); growth.chain.runs().len()];
    growth.chain.members().iter().rev().for_each(|member| members[member.run].push(member.slicing));
    // Halos leave few runs in step with the rounds, and their rows are much work each. Without halos, a remainder
    // is no reason for slices that are much shorter than planned.
    let has_halos = growth.windows.iter().any(|shrunk| shrunk.front.halo() > 0);
    let stage = |(index, (run, members)): (usize, (&Run<'a>, Vec<&'a Slicing>))| {
        let level = if rounds.are_split { growth.level(index..index + 1) } else { 0 };
        let pace = Pace { rate: run.pace.rate >> level, ..run.pace };
        let planned = if has_halos { 1 } else { pace.rate * rounds.ticks * run.unit / 4 + 1 };
        let least = members.iter().map(|slicing| growth.block.least(slicing)).fold(planned, i64::max);
        let pieces = pieces(&Run { pace, ..*run }, rounds.ticks, least);
        Stage { level, pace, run: *run, members, pieces, opens: Vec::new(), closes: Vec::new() }
    };
    let mut stages: Vec<_> = growth.chain.runs().iter().zip(members).enumerate().map(stage).collect();
    for shrunk in &growth.windows {
        stages[shrunk.lifetime.runs.end - 1].opens.push(shrunk.owned);
        stages[shrunk.lifetime.runs.start].closes.push(shrunk.owned);
    }
    stages
}
