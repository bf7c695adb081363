//! Programs with all that the passes know, written one random statement after another.
//!
//! A program is well defined on every path, because three things hold between statements:
//!
//! - every view in the pool is alive, and all its elements have been written;
//! - a view's `roots` cover each allocation in which it may lie, and a free drops all views with such a root;
//! - every heap buffer is owned by one open scope, which frees it or hands it on.
//!
//! Sizes are dynamic only to the passes: they are sums with the argument `%zero`. What a program computes is hashed
//! into the argument `%sink`, so that a wrong element shows. Each program draws its own odds for the kinds of
//! statement, with most of them zero, which makes rare combinations common.

mod blocks;
mod buffers;
mod calls;
mod layers;
mod regions;
mod scalars;
mod scopes;
mod structured;
mod transfers;
mod vectors;
mod views;

use fastrand::Rng;
use tenure_core::exec::{Home, Options, SharedArgument};

use self::scopes::Function;
use super::Program;
use super::text::{Text, list};
use super::view::{OUTSIDE, View};

/// The program for `seed`, with inputs that are variants of `options`.
pub(super) fn program(seed: u64, options: Options) -> Program {
    Writer::new(seed).main(options)
}

/// What a statement may do to the scope that it is in.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It is short, and frees nothing. So it may interrupt another statement.
    Simple,
    /// It may free the scope's buffers.
    Compound,
    /// It has scopes of its own.
    Nested,
}

type Statement = fn(&mut Writer);

/// Each statement, with its usual odds.
const STATEMENTS: &[(Statement, Kind, u32)] = &[
    (Writer::any_view, Kind::Simple, 8),
    (Writer::select, Kind::Simple, 3),
    (Writer::any_global, Kind::Simple, 2),
    (Writer::any_fill, Kind::Simple, 4),
    (Writer::any_copy, Kind::Simple, 8),
    (Writer::any_load, Kind::Simple, 5),
    (Writer::any_store, Kind::Simple, 5),
    (Writer::any_observation, Kind::Simple, 3),
    (Writer::elementwise, Kind::Simple, 10),
    (Writer::arithmetic, Kind::Simple, 3),
    (Writer::slot_access, Kind::Simple, 8),
    (Writer::vector_access, Kind::Simple, 4),
    (Writer::side_effect, Kind::Simple, 1),
    (Writer::rearrange, Kind::Compound, 5),
    (Writer::reduce, Kind::Compound, 3),
    (Writer::matmul, Kind::Compound, 3),
    (Writer::window, Kind::Compound, 3),
    (Writer::pad, Kind::Compound, 4),
    (Writer::concatenate, Kind::Compound, 4),
    (Writer::through_temporary, Kind::Compound, 6),
    (Writer::within_one_buffer, Kind::Compound, 2),
    (Writer::partial_overwrites, Kind::Compound, 3),
    (Writer::repeated_access, Kind::Compound, 4),
    (Writer::byte_views, Kind::Compound, 1),
    (Writer::escape, Kind::Compound, 2),
    (Writer::early_free, Kind::Compound, 6),
    (Writer::change_owner, Kind::Compound, 2),
    (Writer::element_chain, Kind::Compound, 3),
    (Writer::branch, Kind::Nested, 5),
    (Writer::guarded_buffer, Kind::Nested, 1),
    (Writer::counted_loop, Kind::Nested, 5),
    (Writer::recurrence, Kind::Nested, 2),
    (Writer::sweep, Kind::Nested, 3),
    (Writer::parallel_loop, Kind::Nested, 2),
    (Writer::plain_region, Kind::Nested, 1),
    (Writer::jumps, Kind::Nested, 5),
    (Writer::call, Kind::Nested, 3),
];

/// Scopes nest no deeper, which bounds the time that a program runs.
const DEEPEST: usize = 3;

/// A program that is being written.
struct Writer {
    random: Rng,
    /// The odds of each of [`STATEMENTS`].
    odds: Vec<u32>,
    /// How many more statements may be written.
    fuel: u32,
    /// How often, in percent, a size is dynamic, an element is no `i32`, and a statement is interrupted.
    dynamic_share: u32,
    mixed_share: u32,
    interrupted_share: u32,
    /// The usual sizes. There are few, so that shapes often agree.
    sizes: [i64; 3],
    /// The lines of the function that is being written.
    text: Text,
    /// The finished functions and the globals.
    symbols: Vec<String>,
    /// Each global, under its symbol's name.
    globals: Vec<View>,
    function: Function,
}

impl Writer {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let density = random.u32(2..8);
        let mut odds_of = |usual| if random.u32(..10) < density { usual * random.u32(1..5) } else { 0 };
        let odds = STATEMENTS.iter().map(|statement| odds_of(statement.2)).collect();
        let [dynamic_share, mixed_share, interrupted_share] = [(); 3].map(|()| [0, 0, 15, 50][random.usize(..4)]);
        Self {
            odds,
            fuel: random.u32(4..20),
            dynamic_share,
            mixed_share,
            interrupted_share,
            sizes: [random.i64(1..=4), random.i64(2..=4), random.i64(2..=6)],
            random,
            text: Text::default(),
            symbols: Vec::new(),
            globals: Vec::new(),
            function: Function::new(0, false),
        }
    }

    fn main(mut self, options: Options) -> Program {
        self.text.lines = Function::first_lines();
        let private = if self.chance(70) { " {llvm.noalias}" } else { "" };
        let mut parameters = vec![format!("%zero: index, %bits: i32, %sink: memref<i32>{private}")];
        let (mut shapes, mut shared, first) = (vec![Vec::new(); 3], Vec::new(), self.any_type());
        for position in 3..self.random.usize(4..7) {
            let mut argument = if position == 3 || self.chance(60) { first.clone() } else { self.any_type() };
            let is_private = position > 3 && self.chance(25);
            (argument.name, argument.roots) = (self.text.name(), if is_private { self.new_root() } else { OUTSIDE });
            if position > 3 && !is_private && argument.element == first.element {
                shared.push(SharedArgument {
                    argument: position,
                    home: Home::Argument(3),
                    offset: self.random.u64(..2),
                });
            }
            parameters.push(format!("{}{}", argument.typed(), if is_private { " {llvm.noalias}" } else { "" }));
            shapes.push(argument.shape.clone());
            self.function.pool.push(argument);
        }
        while self.fuel > 0 {
            self.statement();
        }
        let mut results = vec![(self.scalar(), "i32".to_owned())];
        for _ in 0..self.random.u8(..3) {
            results.extend(self.take_owned().map(|buffer| (buffer.name.clone(), buffer.ty())));
        }
        self.finish_function("@main", &list(parameters), &results);
        let bits = self.random.i64(0..1 << 30);
        let input = |bits, shared| Options {
            shapes: shapes.clone(),
            scalars: vec![(0, 0), (1, bits)],
            shared,
            ..options.clone()
        };
        Program { text: self.symbols.join("\n") + "\n", inputs: vec![input(bits, Vec::new()), input(!bits, shared)] }
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.u32(..100) < percent
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    /// A position in a list of `count` things, most often near the end, where the newest are.
    fn recent(&mut self, count: usize) -> usize {
        (0..count).rev().find(|_| self.chance(45)).unwrap_or_else(|| self.random.usize(..count))
    }

    fn statement_where(&mut self, is_allowed: impl Fn(Kind) -> bool) {
        let Some(fuel) = self.fuel.checked_sub(1) else { return };
        self.fuel = fuel;
        let allowed = STATEMENTS.iter().zip(&self.odds).filter(|(statement, _)| is_allowed(statement.1));
        // Every statement keeps a small chance.
        let odds: Vec<_> = allowed.map(|(statement, odds)| (statement.0, odds * 16 + 1)).collect();
        let mut ticket = self.random.u32(..odds.iter().map(|each| each.1).sum::<u32>());
        for (statement, odds) in odds {
            let Some(rest) = ticket.checked_sub(odds) else { return statement(self) };
            ticket = rest;
        }
    }

    fn statement(&mut self) {
        let may_nest = self.function.depth() < DEEPEST;
        self.statement_where(|kind| may_nest || kind != Kind::Nested);
    }

    fn statements(&mut self) {
        for _ in 0..self.random.u8(1..5) {
            self.statement();
        }
    }

    /// Sometimes puts a statement between the steps of a pattern, which may turn it into a near miss.
    fn interrupt(&mut self) {
        if self.chance(self.interrupted_share) {
            self.fuel += 1;
            self.statement_where(|kind| kind == Kind::Simple);
        }
    }
}
