//! Seeded tests of the solver against brute force, and on packings that are known to exist.

use fastrand::Rng;

use super::*;

const AMPLE_STEPS: u64 = 300_000_000;

fn within(capacity: Option<u64>, steps: u64) -> Options {
    Options { capacity, steps, tolerance_permille: 0 }
}

fn live_together(a: &Buffer, b: &Buffer) -> bool {
    a.lifetime.start.max(b.lifetime.start) < a.lifetime.end.min(b.lifetime.end)
}

fn collide(a: &Buffer, a_offset: u64, b: &Buffer, b_offset: u64) -> bool {
    live_together(a, b) && a_offset.max(b_offset) < (a_offset + a.size).min(b_offset + b.size)
}

/// Tries every offset for each buffer after those that have one in `offsets`.
fn fits_by_brute_force(buffers: &[Buffer], capacity: u64, offsets: &mut Vec<u64>) -> bool {
    let Some(buffer) = buffers.get(offsets.len()) else { return true };
    let Some(last) = capacity.checked_sub(buffer.size) else { return false };
    (0..=last).step_by(buffer.alignment as usize).any(|offset| {
        if buffer.pin.is_some_and(|pin| pin != offset)
            || buffers.iter().zip(&*offsets).any(|(other, &at)| collide(buffer, offset, other, at))
        {
            return false;
        }
        offsets.push(offset);
        let fits = fits_by_brute_force(buffers, capacity, offsets);
        offsets.pop();
        fits
    })
}

/// Buffers in order of time that fill `load` bytes at every moment, which is where gaps are hard to avoid.
fn crowded(random: &mut Rng, load: u64, duration: u64, alignments: &[u64]) -> Vec<Buffer> {
    let mut buffers: Vec<Buffer> = Vec::new();
    for time in 0..duration {
        let live = buffers.iter().filter(|buffer| buffer.lifetime.contains(&time));
        let mut room = load - live.map(|buffer| buffer.size).sum::<u64>();
        while room > 0 {
            let size = room.min(random.u64(1..=load / 2 + 1));
            let alignment = alignments[random.usize(..alignments.len())];
            buffers.push(Buffer::new(time..time + random.u64(1..=4), size).aligned(alignment));
            room -= size;
        }
    }
    buffers
}

/// A square of side 1024 cut into about `pieces` rectangles, by straight cuts and pinwheels.
fn perfect_packing(random: &mut Rng, pieces: usize) -> Vec<Buffer> {
    let mut buffers = vec![Buffer::new(0..1024, 1024)];
    while buffers.len() < pieces {
        let area = |&index: &usize| (buffers[index].lifetime.end - buffers[index].lifetime.start) * buffers[index].size;
        let index = (0..3).map(|_| random.usize(..buffers.len())).max_by_key(area).unwrap();
        let Buffer { lifetime: Range { start, end }, size, .. } = buffers[index];
        if end - start < 3 || size < 3 {
            continue;
        }
        let (early, low) = (random.u64(start + 1..end - 1), random.u64(1..size - 1));
        let (late, high) = (random.u64(early + 1..end), random.u64(low + 1..size));
        let cut = match random.u8(..3) {
            0 => vec![(start..early, size), (early..end, size)],
            1 => vec![(start..end, low), (start..end, size - low)],
            _ => vec![
                (start..late, low),
                (late..end, high),
                (early..end, size - high),
                (start..early, size - low),
                (early..late, high - low),
            ],
        };
        buffers.swap_remove(index);
        buffers.extend(cut.into_iter().map(|(lifetime, size)| Buffer::new(lifetime, size)));
    }
    random.shuffle(&mut buffers);
    buffers
}

fn fits_exactly(buffers: &[Buffer], capacity: u64) -> bool {
    problem::split(buffers, problem::granule(buffers)).iter().all(|problem| search::fits_exactly(problem, capacity))
}

/// Returns how many cases needed more than the lower bound.
fn compare_with_brute_force(cases: u64, duration: u64, alignments: &[u64]) -> usize {
    let above_bound = (0..cases).filter(|&seed| {
        let mut random = Rng::with_seed(seed);
        let load = random.u64(4..=8);
        let buffers = crowded(&mut random, load, duration, alignments);
        let least = (load..).find(|&capacity| fits_by_brute_force(&buffers, capacity, &mut Vec::new())).unwrap();
        let plan = solve(&buffers, &within(None, AMPLE_STEPS)).unwrap();
        assert_eq!((plan.size, plan.lower_bound, plan.optimal), (least, load, true), "seed {seed}");
        assert_eq!(solve(&buffers, &within(Some(least), AMPLE_STEPS)).unwrap().size, least, "seed {seed}");
        assert!(fits_exactly(&buffers, least) && !fits_exactly(&buffers, least - 1), "seed {seed}");
        let (capacity, peak) = (least - 1, peak(&buffers));
        let expected = if least > load {
            SolveError::NoPlacementFits { capacity, peak }
        } else {
            SolveError::PeakExceedsCapacity { capacity, peak }
        };
        assert_eq!(solve(&buffers, &within(Some(capacity), AMPLE_STEPS)), Err(expected), "seed {seed}");
        least > load
    });
    above_bound.count()
}

#[test]
fn agrees_with_brute_force() {
    assert!(compare_with_brute_force(5000, 12, &[1]) >= 10);
}

#[test]
fn agrees_with_brute_force_under_one_alignment() {
    assert!(compare_with_brute_force(500, 5, &[2]) >= 10);
}

#[test]
fn agrees_with_brute_force_under_mixed_alignments() {
    assert!(compare_with_brute_force(1500, 5, &[1, 1, 2, 3, 4]) >= 10);
}

#[test]
fn agrees_with_brute_force_around_pins() {
    let mut searched = 0;
    for seed in 0..2000 {
        let mut random = Rng::with_seed(seed);
        let load = random.u64(4..=7);
        let mut buffers = crowded(&mut random, load, 5, if seed % 4 == 0 { &[1, 1, 2] } else { &[1] });
        for _ in 0..random.usize(1..=3) {
            let index = random.usize(..buffers.len());
            buffers[index].pin = Some(random.u64(..load).next_multiple_of(buffers[index].alignment));
            if overlapping_pins(&buffers).is_some() {
                assert!(matches!(solve(&buffers, &within(None, 0)), Err(SolveError::OverlappingPins { .. })));
                buffers[index].pin = None;
            }
        }
        buffers.sort_by_key(|buffer| buffer.pin.is_none());
        let least = (load..).find(|&capacity| fits_by_brute_force(&buffers, capacity, &mut Vec::new())).unwrap();
        let plan = solve(&buffers, &within(None, AMPLE_STEPS)).unwrap();
        assert_eq!((plan.size, plan.optimal), (least, true), "seed {seed}");
        assert!(fits_exactly(&buffers, least), "seed {seed}");
        assert!(solve(&buffers, &within(Some(least - 1), AMPLE_STEPS)).is_err(), "seed {seed}");
        searched += usize::from(plan.steps > 0);
    }
    assert!(searched > 200, "{searched}");
}

#[test]
fn completes_perfect_packings_of_which_a_part_is_pinned() {
    for seed in 0..10 {
        let mut random = Rng::with_seed(seed);
        let mut buffers = perfect_packing(&mut random, 100);
        let offsets = solve(&buffers, &within(Some(1024), AMPLE_STEPS)).unwrap().offsets;
        for (buffer, offset) in buffers.iter_mut().zip(offsets) {
            buffer.pin = (random.u64(..10) <= seed).then_some(offset);
        }
        assert_eq!(solve(&buffers, &within(Some(1024), AMPLE_STEPS)).unwrap().size, 1024, "seed {seed}");
    }
}

#[test]
fn finds_perfect_packings_that_greedy_misses() {
    for seed in 0..20 {
        let buffers = perfect_packing(&mut Rng::with_seed(seed), 150);
        let plan = solve(&buffers, &within(Some(1024), AMPLE_STEPS)).unwrap();
        assert_eq!((plan.size, plan.optimal), (1024, true), "seed {seed}");
        let hurried = solve(&buffers, &within(Some(1024), 0));
        assert!(matches!(hurried, Err(SolveError::BudgetSpent { best_size: 1025.., .. })), "seed {seed}");
    }
}

#[test]
fn the_exact_search_never_rules_out_a_packing_with_holes() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut buffers = perfect_packing(&mut random, 45);
        buffers.retain(|_| random.u8(..16) > 0);
        assert!(fits_exactly(&buffers, 1024), "seed {seed}");
    }
}

#[test]
fn padding_does_not_hide_a_perfect_packing() {
    let mut random = Rng::with_seed(1);
    let mut buffers = perfect_packing(&mut random, 150);
    for buffer in &mut buffers {
        (buffer.size, buffer.alignment) = (buffer.size * 64 - random.u64(..64), 64);
    }
    assert!(solve(&buffers, &within(Some(1024 * 64), AMPLE_STEPS)).unwrap().size <= 1024 * 64);
}

#[test]
fn the_default_budget_brings_thousands_of_buffers_within_one_percent() {
    let mut random = Rng::with_seed(2);
    let buffers: Vec<_> =
        (0..3000).map(|time| Buffer::new(time..time + random.u64(1..12), random.u64(1..1 << 16)).aligned(64)).collect();
    let plan = solve(&buffers, &Options::default()).unwrap();
    assert!(plan.steps > 0 && plan.size * 100 <= plan.lower_bound * 101, "{} for {}", plan.size, plan.lower_bound);
    assert_eq!(solve(&buffers, &Options::default()), Ok(plan));
}

#[test]
fn a_long_search_reports_progress_and_keeps_to_its_budget() {
    let buffers = crowded(&mut Rng::with_seed(3), 100_000, 2000, &[1]);
    let mut reports = Vec::new();
    let plan = solve_with_progress(&buffers, &within(None, 20_000_000), &mut |report| reports.push(report)).unwrap();
    assert!(!plan.optimal && (20_000_000..20_100_000).contains(&plan.steps), "{}", plan.steps);
    assert!(reports.len() >= 2);
    assert!(reports.is_sorted_by(|a, b| a.steps < b.steps && a.best_size >= b.best_size));
}

#[test]
fn the_checker_agrees_with_comparing_all_pairs() {
    let mut random = Rng::with_seed(4);
    let mut accepted = 0;
    for _ in 0..5000 {
        let mut buffer = |start| Buffer::new(start..start + random.u64(..4), random.u64(..4));
        let buffers = [0, 1, 1, 2, 3, 4].map(&mut buffer);
        let offsets = [(); 6].map(|()| random.u64(..6));
        let apart = (0..6).all(|a| (0..a).all(|b| !collide(&buffers[a], offsets[a], &buffers[b], offsets[b])));
        assert_eq!(check(&buffers, &offsets, 8).is_ok(), apart, "{buffers:?} at {offsets:?}");
        accepted += usize::from(apart);
    }
    assert!((500..4500).contains(&accepted));
}

#[test]
fn the_checker_names_each_violation() {
    let buffers = [Buffer::new(0..2, 8), Buffer::new(1..2, 8).aligned(4)];
    assert_eq!(check(&buffers, &[0, 8], 16), Ok(()));
    assert_eq!(check(&buffers, &[0], 16), Err(Violation::WrongCount { buffers: 2, offsets: 1 }));
    assert_eq!(check(&buffers, &[0, 10], 32), Err(Violation::Misaligned { index: 1 }));
    assert_eq!(check(&buffers, &[0, 12], 16), Err(Violation::OutOfBounds { index: 1 }));
    assert_eq!(check(&buffers, &[u64::MAX, 0], u64::MAX), Err(Violation::OutOfBounds { index: 0 }));
    assert_eq!(check(&buffers, &[0, 4], 16), Err(Violation::Overlap { first: 0, second: 1 }));
    assert_eq!(check(&[Buffer::new(0..2, 8).pinned(8)], &[0], 16), Err(Violation::Moved { index: 0 }));
}

#[test]
fn buffers_that_take_no_room_get_offset_zero() {
    assert_eq!(solve(&[], &Options::default()).unwrap().size, 0);
    let plan =
        solve(&[Buffer::new(0..4, 8), Buffer::new(2..2, 99), Buffer::new(0..4, 0)], &Options::default()).unwrap();
    assert_eq!((plan.offsets, plan.size), (vec![0, 0, 0], 8));
}

#[test]
fn extreme_numbers_are_solved_or_refused() {
    let solve = |buffers: &[Buffer]| solve(buffers, &within(None, u64::MAX)).map(|plan| plan.size);
    assert_eq!(solve(&[Buffer::new(0..u64::MAX, 1 << 61), Buffer::new(5..6, 1 << 61)]), Ok(MAX_TOTAL_BYTES));
    assert_eq!(
        solve(&[Buffer::new(0..1, 1).aligned(1 << 60), Buffer::new(0..1, 1).aligned(1 << 61)]),
        Ok((1 << 60) + 1)
    );
    assert_eq!(solve(&[Buffer::new(0..1, u64::MAX), Buffer::new(0..1, 2)]), Err(SolveError::TooLarge));
    assert_eq!(solve(&[Buffer::new(0..1, 1).aligned(0)]), Err(SolveError::ZeroAlignment { index: 0 }));
    assert_eq!(solve(&[Buffer::new(Range { start: 2, end: 1 }, 1)]), Err(SolveError::ReversedLifetime { index: 0 }));
}
