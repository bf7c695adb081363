//! Writes a program, one random statement after another.
//!
//! A program is well defined on every path, because three things hold between statements:
//!
//! - every view in the pool is alive, and all its elements have been written;
//! - a view's `roots` cover each allocation in which it may lie, and a free drops all views with such a root;
//! - every heap buffer is owned by one open scope, which frees it or hands it on, unless it is meant to leak.
//!
//! But for those of `varying`, sizes are dynamic only to the passes: they are sums with the argument `%zero`. What a program computes is hashed
//! into the argument `%sink`, so that a wrong element shows.

mod blocks;
mod buffers;
mod calls;
mod chains;
mod constructs;
mod devices;
mod externals;
mod gpu;
mod layers;
mod loop_nests;
mod networks;
mod raw_slots;
mod regions;
mod scalars;
mod scopes;
mod stack;
mod structured;
mod tasks;
mod tensor_ops;
mod tensors;
mod threads;
mod transfers;
mod varying;
mod vectors;
mod views;
mod webs;
mod weights;

use fastrand::Rng;
use tenure_core::exec::{Home, Options, SharedArgument};

use self::constructs::{CONSTRUCTS, Kind};
use self::scopes::Function;
use self::varying::{Grid, RUNS};
use super::profiles::Style;
use super::text::{Text, list};
use super::view::{OUTSIDE, View};
use super::{Profile, Program};

/// Scopes nest no deeper, which bounds the time that a program runs.
const DEEPEST: usize = 3;

/// The program of `profile` for `seed`, with its usual number of statements divided by `shortening`.
pub(super) fn program(profile: &Profile, seed: u64, shortening: u32) -> Program {
    let mut random = Rng::with_seed(seed);
    let writer = Writer {
        taste: Taste::new(profile, &mut random),
        fuel: random.u32(profile.statements.clone()).div_ceil(shortening),
        random,
        text: Text::default(),
        symbols: Vec::new(),
        globals: Vec::new(),
        function: Function::new(0, false),
        may_leak: false,
        devices: Vec::new(),
        varying: Vec::new(),
    };
    writer.main(seed)
}

/// What one program has drawn from a profile.
struct Taste {
    /// The odds of each of [`CONSTRUCTS`].
    odds: Vec<u32>,
    style: Style,
    ranks: &'static [usize],
    /// The usual sizes. There are few, so that shapes often agree.
    sizes: [i64; 3],
}

impl Taste {
    fn new(profile: &Profile, random: &mut Rng) -> Self {
        let (odds, style) = (constructs::odds(profile, random), (profile.style)(random));
        Self { odds, style, ranks: profile.ranks, sizes: profile.sizes.clone().map(|sizes| random.i64(sizes)) }
    }
}

/// A program that is being written.
struct Writer {
    random: Rng,
    taste: Taste,
    /// How many more statements may be written.
    fuel: u32,
    /// The lines of the function that is being written.
    text: Text,
    /// The finished functions and the globals.
    symbols: Vec<String>,
    /// Each global, under its symbol's name.
    globals: Vec<View>,
    function: Function,
    may_leak: bool,
    /// The dialects of the devices that it uses.
    devices: Vec<String>,
    /// The arguments whose sizes differ from run to run.
    varying: Vec<Grid>,
}

impl Writer {
    fn main(mut self, seed: u64) -> Program {
        self.text.lines = Function::first_lines();
        let private = if self.chance(70) { " {llvm.noalias}" } else { "" };
        let mut parameters = vec![format!("%zero: index, %bits: i32, %sink: memref<i32>{private}")];
        let (mut shapes, mut shared, first) = (vec![Vec::new(); 3], Vec::new(), self.any_type());
        for position in 3..self.random.usize(4..7) {
            let mut argument = if position == 3 || self.chance(60) { first.clone() } else { self.any_type() };
            let is_private = position > 3 && self.chance(25);
            (argument.name, argument.roots) = (self.text.name(), if is_private { self.new_root() } else { OUTSIDE });
            if position > 3 && !is_private && argument.element == first.element {
                let offset = self.random.u64(..2);
                shared.push(SharedArgument { argument: position, home: Home::Argument(3), offset });
            }
            let promise = if seed.is_multiple_of(2) { " {llvm.noalias}" } else { " {tenure.donated}" };
            parameters.push(format!("{}{}", argument.typed(), if is_private { promise } else { "" }));
            shapes.push(argument.shape.clone());
            self.function.pool.push(argument);
        }
        for mut grid in self.style().varies.then(|| Grid::arguments(&mut self.random)).into_iter().flatten() {
            grid.view.name = self.text.name();
            let bound = self.chance(25).then(|| format!(" {{tenure.max_shape = array<i64: {}>}}", list(grid.bounds())));
            parameters.push(grid.view.typed() + &bound.unwrap_or_default());
            self.varying.push(grid);
        }
        while self.fuel > 0 {
            self.statement();
        }
        let mut results = vec![(self.scalar(), "i32".to_owned())];
        results.extend(self.newest_vectors());
        for _ in 0..self.random.u8(..3) {
            results.extend(self.take_result().map(|buffer| (buffer.name.clone(), buffer.ty())));
        }
        self.finish_function("@main", &list(parameters), &results);
        let bits = self.random.i64(0..1 << 30);
        let input = |run: usize, bits, shared| Options {
            seed,
            shapes: shapes.iter().cloned().chain(self.varying.iter().map(|grid| grid.shape(run))).collect(),
            scalars: vec![(0, 0), (1, bits)],
            integer_bound: 1 << 30,
            shared,
            max_steps: 10_000_000,
            devices: self.devices.clone(),
            ..Options::default()
        };
        let mut inputs = vec![input(0, bits, Vec::new()), input(1, !bits, shared)];
        inputs.extend((2..RUNS).filter(|_| !self.varying.is_empty()).map(|run| input(run, bits, Vec::new())));
        let mut text = self.symbols.join("\n") + "\n";
        if self.symbols.iter().any(|symbol| symbol.starts_with("gpu.module")) {
            text = format!("module attributes {{gpu.container_module}} {{\n{text}}}\n");
        }
        Program { text, inputs, may_leak: self.may_leak }
    }

    fn style(&self) -> Style {
        self.taste.style
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.u32(..100) < percent
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    /// A position in a list of `count` things, most often near the end, where the newest are.
    fn recent(&mut self, count: usize) -> usize {
        (0..count).rev().find(|_| self.chance(self.style().recent)).unwrap_or_else(|| self.random.usize(..count))
    }

    fn statement_where(&mut self, is_allowed: impl Fn(Kind) -> bool) {
        let Some(fuel) = self.fuel.checked_sub(1) else { return };
        self.fuel = fuel;
        let allowed = CONSTRUCTS.iter().zip(&self.taste.odds).filter(|(construct, _)| is_allowed(construct.kind));
        let mut ticket = self.random.u32(..allowed.clone().map(|(_, odds)| odds).sum::<u32>());
        let drawn =
            allowed.into_iter().find(|(_, odds)| ticket.checked_sub(**odds).map(|rest| ticket = rest).is_none());
        (drawn.expect("the ticket is below the sum").0.write)(self);
    }

    fn statement(&mut self) {
        let (may_nest, is_alone) = (self.function.depth() < DEEPEST, !self.function.is_concurrent);
        self.statement_where(|kind| match kind {
            Kind::Simple | Kind::Compound => true,
            Kind::Nested => may_nest,
            Kind::Concurrent => may_nest && is_alone,
        });
    }

    fn statements(&mut self) {
        for _ in 0..self.random.u8(1..5) {
            self.statement();
        }
    }

    /// Sometimes puts a statement between the steps of a pattern, which may turn it into a near miss.
    fn interrupt(&mut self) {
        if self.chance(self.style().interrupted) {
            self.fuel += 1;
            self.statement_where(|kind| kind == Kind::Simple);
        }
    }
}
