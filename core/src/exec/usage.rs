//! Counts the bytes that are in use in each memory space, and their peaks.

use smallvec::{SmallVec, smallvec};

use super::SpacePeak;
use super::inputs::{global_type, is_mutable_global};
use crate::interfaces::{EffectKind, Resource};
use crate::ir::{Attr, Body, OpRef, Type, with_stack};

/// What bytes are used for.
#[derive(Clone, Copy)]
pub(super) enum Use {
    Heap,
    Stack,
    Descriptors,
}

/// The bytes of each [`Use`] in each memory space. They wrap, because a thread may free more than it allocates.
pub(super) type InUse = SmallVec<[[i64; 3]; 2]>;

/// The bytes in use, now and at most.
pub(super) struct Usage {
    now: InUse,
    /// The default space, and then the others in the order of their first use.
    pub peaks: Vec<SpacePeak>,
    /// That of all spaces together.
    pub heap_peak: u64,
}

impl Default for Usage {
    fn default() -> Self {
        Self { now: smallvec![[0; 3]], peaks: vec![SpacePeak::default()], heap_peak: 0 }
    }
}

impl Usage {
    /// The position of a memory space.
    pub fn space(&mut self, space: Option<Attr>) -> usize {
        self.peaks.iter().position(|peak| peak.space == space).unwrap_or_else(|| {
            self.peaks.push(SpacePeak { space, ..SpacePeak::default() });
            self.now.push([0; 3]);
            self.now.len() - 1
        })
    }

    fn total(&self, of: Use) -> u64 {
        self.now.iter().fold(0, |sum: i64, space| sum.wrapping_add(space[of as usize])).max(0) as u64
    }

    /// What the stack of the default space holds.
    pub fn stack_bytes(&self) -> u64 {
        self.now[0][Use::Stack as usize].wrapping_add(self.now[0][Use::Descriptors as usize]).max(0) as u64
    }

    pub fn add(&mut self, space: usize, to: Use, bytes: u64) {
        let (now, peaks) = (&mut self.now[space][to as usize], &mut self.peaks[space]);
        let peak = match to {
            Use::Heap => &mut peaks.heap,
            Use::Stack => &mut peaks.stack,
            Use::Descriptors => &mut peaks.descriptors,
        };
        *now = now.wrapping_add(bytes as i64);
        *peak = (*peak).max((*now).max(0) as u64);
        self.heap_peak = self.heap_peak.max(self.total(Use::Heap));
    }

    pub fn remove(&mut self, space: usize, from: Use, bytes: u64) {
        let now = &mut self.now[space][from as usize];
        *now = now.wrapping_sub(bytes as i64);
    }

    pub fn in_use(&self) -> InUse {
        self.now.clone()
    }

    /// Stops counting what has been gained since `before`, and gives that.
    pub fn set_aside(&mut self, mut before: InUse) -> InUse {
        before.resize(self.now.len(), [0; 3]);
        let mut gain = std::mem::replace(&mut self.now, before);
        let pairs = gain.as_flattened_mut().iter_mut().zip(self.now.as_flattened());
        pairs.for_each(|(gain, before)| *gain = gain.wrapping_sub(*before));
        gain
    }

    /// Counts again what was set aside.
    pub fn take_back(&mut self, gain: &InUse) {
        for (space, gain) in gain.iter().enumerate() {
            [Use::Heap, Use::Stack, Use::Descriptors]
                .into_iter()
                .for_each(|to| self.add(space, to, gain[to as usize] as u64));
        }
    }

    /// Counts the mutable globals of `body`, and its stack allocations of a static size, each once.
    pub fn add_static(&mut self, body: &Body) {
        body.root().walk().filter(|op| op.nested_body().is_none()).for_each(|op| self.add_static_op(op));
        body.nested_bodies().for_each(|nested| with_stack(|| self.add_static(nested)));
    }

    fn add_static_op(&mut self, op: OpRef<'_>) {
        let mut add = |ty: Type, sum: fn(&mut SpacePeak) -> &mut u64| {
            let space = self.space(ty.memory_space());
            let sum = sum(&mut self.peaks[space]);
            *sum = sum.saturating_add(static_size(ty).unwrap_or(0));
        };
        if op.results().is_empty() {
            is_mutable_global(op).then(|| global_type(op)).flatten().inspect(|&ty| add(ty, |peak| &mut peak.globals));
        } else if op.results().types().any(Type::is_memref) {
            let on_stack = (EffectKind::Allocate, Resource::Stack);
            let slots = op.effects().into_iter().flatten().filter(|effect| (effect.kind, effect.resource) == on_stack);
            slots.filter_map(|effect| effect.value(op)).for_each(|slot| add(slot.ty(), |peak| &mut peak.static_stack));
        }
    }
}

/// Padding is left out, and a value that is no number counts as a pointer.
fn static_size(ty: Type) -> Option<u64> {
    let element = ty.element_type()?;
    let lanes = if element.is_vector() { element.element_count()? } else { 1 };
    let bytes = lanes.saturating_mul(element.lane_width().unwrap_or(64).div_ceil(8).into());
    Some(ty.element_count()?.saturating_mul(bytes))
}
