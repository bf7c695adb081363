//! Programs of small matrices that are padded, concatenated, sliced, transposed, copied and updated.
//!
//! `@main` takes two matrices, which may alias, and a checksum. Every element is written before it is read.

use fastrand::Rng;

use super::buffer_ops::{Span, identity};
use super::text::{Text, loops};
use super::view::{OUTSIDE, View, root};

/// Rows and columns.
type Shape = [i64; 2];

const PROLOGUE: &str = "func.func private @hungry() {
%big = memref.alloc() : memref<64xi32>
memref.dealloc %big : memref<64xi32>
return
}
func.func @main(%x: memref<4x4xi32>, %y: memref<4x4xi32>, %sum: memref<i32> {llvm.noalias}) {
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%c2 = arith.constant 2 : index
%k = arith.constant 31 : i32
%first = memref.load %x[%c0, %c0] : memref<4x4xi32>
%p = arith.trunci %first : i32 to i1";

pub(super) fn program(seed: u64) -> String {
    let views = ["%x", "%y"].map(|name| View { name: name.into(), roots: OUTSIDE, ..View::dense("i32", &[4, 4]) });
    let (random, text) = (Rng::with_seed(seed), Text::default());
    let mut writer = Writer { random, text, views: views.into(), owned: Vec::new(), allocations: 0 };
    writer.block(0);
    format!("{PROLOGUE}\n{}return\n}}\n", writer.text)
}

fn shape_of(view: &View) -> Shape {
    [view.shape[0], view.shape[1]]
}

struct Writer {
    random: Rng,
    text: Text,
    /// Those that are in scope and written.
    views: Vec<View>,
    /// The buffers that the open blocks have to free.
    owned: Vec<View>,
    allocations: u32,
}

impl Writer {
    fn block(&mut self, depth: usize) {
        let (views, owned) = (self.views.len(), self.owned.len());
        for _ in 0..self.random.usize(3..if depth == 0 { 14 } else { 6 }) {
            self.step(depth);
        }
        let last = self.views[self.views.len() - 1].clone();
        self.observe(&last);
        self.views.truncate(views);
        self.owned.drain(owned..).for_each(|buffer| self.text.free(&buffer));
    }

    fn step(&mut self, depth: usize) {
        let source = self.pick();
        let whole @ [rows, columns] = shape_of(&source);
        let made = match self.random.u8(..20) {
            0..=5 => {
                let target = self.target(whole, &source);
                self.transfer(&source, &target);
                target
            }
            6 => {
                let target = self.target(whole, &source);
                self.fill(&target);
                target
            }
            7..=9 if rows < 8 => self.assemble(&source),
            10 | 11 => self.rearrange(&source),
            12 | 13 => {
                let shape = whole.map(|size| self.random.i64(1..=size));
                let start = [self.random.i64(0..=rows - shape[0]), self.random.i64(0..=columns - shape[1])];
                self.slice(&source, start, shape)
            }
            14 => self.text.transpose(&source, &[1, 0]),
            15 => {
                self.compute(&source, &source);
                source
            }
            16 | 17 if depth < 2 => {
                match self.random.bool() {
                    true => emit!(self, "scf.for {} = %c0 to %c2 step %c1 {{", self.text.name()),
                    false => self.text.line("scf.if %p {"),
                }
                self.block(depth + 1);
                return self.text.line("}");
            }
            18 if self.random.u8(..3) == 0 => return self.text.line("func.call @hungry() : () -> ()"),
            _ => return self.observe(&source),
        };
        self.views.push(made);
    }

    /// Mostly the latest view, so that chains form.
    fn pick(&mut self) -> View {
        let back = if self.random.u8(..3) == 0 { self.random.usize(..self.views.len()) } else { 0 };
        self.views[self.views.len() - 1 - back].clone()
    }

    fn any(&mut self, fits: impl Fn(&View) -> bool) -> Option<View> {
        self.random.choice(self.views.iter().filter(|view| fits(view)).cloned().collect::<Vec<_>>())
    }

    fn allocate(&mut self, shape: Shape) -> View {
        self.allocations += 1;
        let buffer = self.text.allocate(&shape, root(self.allocations));
        self.owned.push(buffer.clone());
        buffer
    }

    /// Somewhere to write that is apart from `source`.
    fn target(&mut self, shape: Shape, source: &View) -> View {
        let old = self.any(|view| view.shape == shape && !view.may_overlap(source)).filter(|_| self.random.u8(..5) < 2);
        old.unwrap_or_else(|| self.allocate(shape))
    }

    fn slice(&mut self, source: &View, start: Shape, shape: Shape) -> View {
        self.text.slice(source, &[0, 1].map(|at| Span { first: start[at], size: shape[at], step: 1 }))
    }

    fn fill(&mut self, target: &View) {
        self.text.fill(if self.random.bool() { "%k" } else { "%first" }, target);
    }

    fn transfer(&mut self, source: &View, target: &View) {
        if self.random.bool() { self.compute(source, target) } else { self.text.copy(source, target) }
    }

    /// Ends a payload with a hash of two values.
    fn yield_hash(&mut self, first: &str, second: &str) {
        let scaled = define!(self, "arith.muli {first}, %k : i32");
        let hash = define!(self, "arith.addi {scaled}, {second} : i32");
        self.text.close_nest(&hash, "i32");
    }

    /// Combines `source` with another input, with the old output, or with an element that the payload loads.
    fn compute(&mut self, source: &View, target: &View) {
        let is_safe = |view: &View| !view.may_overlap(target) || view.name == target.name;
        let other = self.any(|view| view.shape == source.shape && is_safe(view)).unwrap_or_else(|| source.clone());
        let table = self.any(|view| !view.may_overlap(target));
        let is_written = self.views.iter().any(|view| view.name == target.name);
        let choice = self.random.u8(..6);
        let other = if self.random.bool() { &other } else { source };
        let elements = self.text.open_nest(2, &[identity(source), identity(other)], &[identity(target)]);
        let term = match (choice, table) {
            (0, Some(table)) => define!(self, "memref.load {table}[%c0, %c0] : {}", table.ty()),
            (1, _) if is_written => define!(self, "arith.xori {}, {} : i32", elements[2], elements[1]),
            _ => define!(self, "arith.xori %k, {} : i32", elements[1]),
        };
        self.yield_hash(&elements[0], &term);
    }

    /// Transposes `source`, or broadcasts its first row.
    fn rearrange(&mut self, source: &View) -> View {
        let [rows, columns] = shape_of(source);
        let (indices, shape) = match self.random.bool() {
            true => (loops([1, 0]), [columns, rows]),
            false => (vec!["0".into(), "d1".into()], [4, columns]),
        };
        let target = self.target(shape, source);
        let elements = self.text.open_nest(2, &[(source.clone(), indices)], &[identity(&target)]);
        self.text.close_nest(&elements[0], "i32");
        target
    }

    /// Pads `source`, or concatenates it with another.
    fn assemble(&mut self, source: &View) -> View {
        let [rows, columns] = shape_of(source);
        let Some(other) = self.any(|view| view.shape[1] == columns).filter(|_| self.random.bool()) else {
            let padded = self.target([rows + 2, columns + 1], source);
            self.fill(&padded);
            let inner = self.slice(&padded, [1, 1], [rows, columns]);
            self.transfer(source, &inner);
            self.views.push(inner);
            return padded;
        };
        let whole = self.allocate([rows + other.shape[0], columns]);
        for (part, row) in [(&other, 0), (source, other.shape[0])] {
            let slice = self.slice(&whole, [row, 0], shape_of(part));
            self.transfer(part, &slice);
        }
        whole
    }

    /// Hashes every element of `view` into the checksum.
    fn observe(&mut self, view: &View) {
        let sum = View::dense("i32", &[]).named("%sum".into());
        let elements = self.text.open_nest(2, &[identity(view)], &[identity(&sum)]);
        self.yield_hash(&elements[1], &elements[0]);
    }
}
