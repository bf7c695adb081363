//! Why a buffer can have no window, whatever the policy.

use super::{Chain, Slicer, Slicing};
use crate::interfaces::Loop;
use crate::ir::OpId;
use crate::memory::{Obstacle, Sequence, can_raise};

/// The most steps that are looked at for one buffer.
const SPAN_LIMIT: usize = 256;

impl Slicer<'_> {
    /// Whether all steps of the buffer at `owned` can share a loop in which they need only a part of it. If not, gives
    /// an op that is in the way.
    pub fn can_shrink(&mut self, block: &Sequence, owned: usize) -> Result<(), (OpId, Obstacle)> {
        let (buffer, op) = (&block.owned[owned], |step: usize| block.steps[step].op);
        let (first, last) = (buffer.first(), buffer.last());
        if buffer.free.is_none() {
            return Err((op(last), Obstacle::Returned));
        }
        if last - first > SPAN_LIMIT {
            return Err((op(last), Obstacle::TooCostly));
        }
        let mut slicings = Vec::new();
        for step in first..=last {
            slicings.push(match self.can_slice(block, step) {
                Err(_) if buffer.steps.contains(&step) && self.function.op(op(step)).interface::<Loop>().is_some() => {
                    let obstacle = can_raise(self.function.op(op(step)), self.live).err();
                    return Err((op(step), obstacle.unwrap_or(Obstacle::NotRaised)));
                }
                Err(obstacle) if obstacle == Obstacle::Barrier && block.steps[step].order.is_barrier => {
                    return Err((op(step), obstacle));
                }
                Err(obstacle) if buffer.steps.contains(&step) => return Err((op(step), obstacle)),
                other => other.unwrap_or_default(),
            });
        }
        // Of all the loops that the last step has, the one that gets furthest tells most.
        let mut furthest = (last, Obstacle::NeededWhole);
        for seed in &slicings[last - first] {
            let mut rate = Some(1);
            while let Some(tried) = rate.filter(|&rate| rate < seed.units()) {
                let Err((step, obstacle, factor)) = self.try_chain(block, owned, &slicings, seed, tried) else {
                    return Ok(());
                };
                furthest = if step < furthest.0 { (step, obstacle) } else { furthest };
                rate = factor.and_then(|factor| tried.checked_mul(factor));
            }
        }
        Err((op(furthest.0), furthest.1))
    }

    /// Fails with the step that is in the way, the reason, and a factor for `rate` that may help.
    fn try_chain(
        &self,
        block: &Sequence,
        owned: usize,
        slicings: &[Vec<Slicing>],
        seed: &Slicing,
        rate: i64,
    ) -> Result<(), (usize, Obstacle, Option<i64>)> {
        let (buffer, mut chain) = (&block.owned[owned], Chain::new(block, seed.step, self.can_copy_slices()));
        let mut factor = None;
        for (step, slicings) in (buffer.first()..seed.step + 1).zip(slicings).rev() {
            let choices = if step == seed.step { std::slice::from_ref(seed) } else { slicings };
            let answers = choices.iter().map(|slicing| chain.can_join(slicing));
            let mut admissions =
                answers.filter_map(|it| it.inspect_err(|it| factor = factor.or(it.wanted_factor)).ok());
            match admissions.find(|admission| step == seed.step || admission.has_pace()) {
                Some(admission) => _ = chain.join(admission.or_at(rate)),
                None if chain.defer().is_ok() => {}
                None => chain.stay(),
            }
            let Some((_, touch)) = block.steps[step].owned().find(|it| it.0 == owned) else { continue };
            let is_member = chain.members().last().is_some_and(|member| member.slicing.step == step);
            let is_smaller = || chain.window(touch).is_some_and(|front| front.speed + front.halo() < front.period);
            if !is_member || !(if step == buffer.first() { is_smaller() } else { chain.is_swept(touch) }) {
                return Err((step, if is_member { Obstacle::NeededWhole } else { Obstacle::OutOfStep }, factor));
            }
        }
        Ok(())
    }
}
