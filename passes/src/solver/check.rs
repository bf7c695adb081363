//! Checks a plan, sharing no code with what makes one.
//!
//! A sweep over time keeps the live buffers ordered by offset. They are disjoint so far, so a new buffer overlaps
//! one of them exactly if it overlaps the last that starts before its end.

use std::collections::BTreeMap;

use super::Buffer;

/// What is wrong with a plan. Buffers are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Violation {
    #[error("{offsets} offsets for {buffers} buffers")]
    WrongCount { buffers: usize, offsets: usize },
    #[error("buffer {index} is misaligned")]
    Misaligned { index: usize },
    #[error("buffer {index} is not where it is pinned")]
    Moved { index: usize },
    #[error("buffer {index} ends beyond the arena")]
    OutOfBounds { index: usize },
    #[error("buffers {first} and {second} overlap")]
    Overlap { first: usize, second: usize },
}

/// Checks that `offsets` are aligned, as pinned, within an arena of `size` bytes, and apart for buffers live together.
pub fn check(buffers: &[Buffer], offsets: &[u64], size: u64) -> Result<(), Violation> {
    if buffers.len() != offsets.len() {
        return Err(Violation::WrongCount { buffers: buffers.len(), offsets: offsets.len() });
    }
    let mut events = Vec::with_capacity(2 * buffers.len());
    for (index, (buffer, &offset)) in buffers.iter().zip(offsets).enumerate() {
        if !offset.is_multiple_of(buffer.alignment) {
            return Err(Violation::Misaligned { index });
        }
        if buffer.pin.is_some_and(|pin| pin != offset) {
            return Err(Violation::Moved { index });
        }
        if buffer.lifetime.is_empty() {
            continue;
        }
        if offset.checked_add(buffer.size).is_none_or(|end| end > size) {
            return Err(Violation::OutOfBounds { index });
        }
        if buffer.size > 0 {
            events.extend([(buffer.lifetime.start, true, index), (buffer.lifetime.end, false, index)]);
        }
    }
    events.sort_unstable();
    let mut live = BTreeMap::<u64, usize>::new();
    for (_, starts, index) in events {
        let offset = offsets[index];
        if !starts {
            live.remove(&offset);
            continue;
        }
        if let Some((&other_offset, &other)) = live.range(..offset + buffers[index].size).next_back()
            && other_offset + buffers[other].size > offset
        {
            return Err(Violation::Overlap { first: other, second: index });
        }
        live.insert(offset, index);
    }
    Ok(())
}
