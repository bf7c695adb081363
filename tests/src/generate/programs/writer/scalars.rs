//! Scalars, the loads and stores that move them, and slots on the stack.

use super::Writer;
use crate::generate::programs::text::list;
use crate::generate::programs::view::View;

impl Writer {
    /// Some `i32`.
    pub(super) fn scalar(&mut self) -> String {
        if self.chance(35) {
            let value = self.one_of(&[0, 0, 1, -1, 2, 7, 90]);
            return self.constant(value, "i32");
        }
        let at = self.recent(self.function.scalars.len());
        self.function.scalars[at].clone()
    }

    /// A hash of two values of type `i32`, in which their order shows.
    pub(super) fn mix(&mut self, hash: &str, value: &str) -> String {
        let scaled = define!(self, "arith.muli {hash}, {} : i32", self.constant(1_000_003, "i32"));
        define!(self, "arith.{} {scaled}, {value} : i32", self.one_of(&["addi", "xori", "subi"]))
    }

    /// Makes the program's results depend on an `i32`.
    pub(super) fn hash(&mut self, value: &str) {
        let hash = self.function.scope().hash.take().map_or(value.to_owned(), |hash| self.mix(&hash, value));
        self.function.scope().hash = Some(hash);
    }

    /// Offers an `i32` to later statements and, most often, makes the program's results depend on it.
    pub(super) fn keep(&mut self, value: String) {
        if self.chance(self.style().observed) {
            self.hash(&value);
        }
        self.function.scalars.push(value);
    }

    pub(super) fn convert(&mut self, value: &str, from: &str, to: &str) -> String {
        let op = match (from, to) {
            _ if from == to => return value.to_owned(),
            ("i32", "f32") => "sitofp",
            ("f32", "i32") => "bitcast",
            ("i64", "i32") | ("i32", "i16" | "i8") => "trunci",
            ("i16" | "i8", "i32") | ("i32", "i64") => "extsi",
            _ => "index_cast",
        };
        define!(self, "arith.{op} {value} : {from} to {to}")
    }

    pub(super) fn scalar_of(&mut self, element: &str) -> String {
        if self.chance(30) {
            let value = self.random.i64(0..3);
            return self.constant(value, element);
        }
        let value = self.scalar();
        self.convert(&value, "i32", element)
    }

    /// An `i1` that most often differs between a program's inputs.
    pub(super) fn condition(&mut self) -> String {
        if self.chance(6) {
            let value = self.random.i64(0..2);
            return self.constant(value, "i1");
        }
        let (value, bit) =
            (if self.chance(60) { "%bits".into() } else { self.scalar() }, self.one_of(&[1, 1, 2, 4, 8]));
        let bit = self.constant(bit, "i32");
        let masked = define!(self, "arith.andi {value}, {bit} : i32");
        define!(self, "arith.cmpi {}, {masked}, {bit} : i32", self.one_of(&["eq", "ne"]))
    }

    /// An index below `bound` that depends on the inputs or on a loop.
    pub(super) fn varying_index(&mut self, bound: i64) -> String {
        let value = self.function.counters.last().cloned().filter(|_| self.chance(70)).unwrap_or_else(|| {
            let value = self.scalar();
            self.convert(&value, "i32", "index")
        });
        define!(self, "arith.remui {value}, {} : index", self.index(bound))
    }

    pub(super) fn index_below(&mut self, bound: i64) -> String {
        let value = self.random.i64(0..bound);
        if self.chance(12) { self.varying_index(bound) } else { self.maybe_hidden(value) }
    }

    pub(super) fn any_indices(&mut self, view: &View) -> String {
        list(view.shape.iter().map(|&size| self.index_below(size)))
    }

    /// An element, as an `i32`.
    pub(super) fn load(&mut self, view: &View, indices: &str) -> String {
        self.note_read(view);
        let value = define!(self, "memref.load {view}[{indices}] : {}", view.ty());
        self.convert(&value, view.element, "i32")
    }

    pub(super) fn store(&mut self, view: &View, indices: &str) {
        self.note_write(view);
        emit!(self, "memref.store {}, {view}[{indices}] : {}", self.scalar_of(view.element), view.ty());
    }

    /// Loads an element, or stores one if the view is writable.
    pub(super) fn access(&mut self, view: &View, indices: &str) {
        if view.is_writable && self.random.bool() {
            return self.store(view, indices);
        }
        let value = self.load(view, indices);
        self.keep(value);
    }

    pub(super) fn any_load(&mut self) {
        let view = self.any_source();
        let value = if self.chance(15) {
            let indices = list(view.shape.iter().map(|&size| self.random.i64(0..size)));
            let value = define!(self, "affine.load {view}[{indices}] : {}", view.ty());
            self.convert(&value, view.element, "i32")
        } else {
            let indices = self.any_indices(&view);
            self.load(&view, &indices)
        };
        self.keep(value);
    }

    pub(super) fn any_store(&mut self) {
        let view = self.any_writable();
        let (indices, ty) = (self.any_indices(&view), view.ty());
        match self.random.u8(..10) {
            0 if view.element == "i32" => {
                let (kind, value) = (self.one_of(&["addi", "assign", "maxs"]), self.scalar());
                let old = define!(self, "memref.atomic_rmw {kind} {value}, {view}[{indices}] : (i32, {ty}) -> i32");
                self.function.scalars.push(old);
            }
            1 => {
                let indices = list(view.shape.iter().map(|&size| self.random.i64(0..size)));
                emit!(self, "affine.store {}, {view}[{indices}] : {ty}", self.scalar_of(view.element));
            }
            _ => self.store(&view, &indices),
        }
    }

    /// Loads and stores of one element, some in a branch or a loop, with whatever comes between them.
    pub(super) fn repeated_access(&mut self) {
        let view = self.any_writable();
        let indices = self.any_indices(&view);
        for _ in 0..self.random.u8(2..5) {
            self.access(&view, &indices);
            if self.chance(25) {
                match self.random.bool() {
                    true => emit!(self, "scf.if {} {{", self.condition()),
                    false => self.open_for(),
                }
                self.scoped(false, |this| (0..2).for_each(|_| this.access(&view, &indices)));
                emit!(self, "}}");
            }
            if self.chance(30) {
                let other = self.pick(|other| other.may_overlap(&view)).unwrap_or_else(|| view.clone());
                let indices = self.any_indices(&other);
                self.access(&other, &indices);
            }
            self.interrupt();
        }
    }

    pub(super) fn slot_access(&mut self) {
        if self.function.slots.is_empty() || self.chance(15) {
            self.new_slot();
        }
        for _ in 0..self.random.u8(1..4) {
            let slot = self.function.slots[self.random.usize(..self.function.slots.len())].clone();
            // A slot from outside a parallel loop is shared by its iterations.
            let slot = View { is_writable: !self.function.is_concurrent, ..slot };
            let indices = if self.chance(4) { self.any_indices(&slot) } else { self.constant_indices(&slot) };
            self.access(&slot, &indices);
            if self.chance(3) {
                self.offer(&slot);
            }
        }
    }

    /// Accesses a scalar slot through another slot, which holds its address.
    pub(super) fn held_slot(&mut self) {
        let Some(slot) = self.function.slots.iter().rfind(|slot| slot.rank() == 0).cloned() else {
            return self.new_slot();
        };
        let holder = format!("memref<{}>", slot.ty());
        let cell = define!(self, "memref.alloca() : {holder}");
        emit!(self, "memref.store {slot}, {cell}[] : {holder}");
        self.slot_access();
        let name = define!(self, "memref.load {cell}[] : {holder}");
        self.access(&View { name, is_writable: !self.function.is_concurrent, ..slot }, "");
    }

    pub(super) fn constant_indices(&mut self, view: &View) -> String {
        let indices: Vec<_> = view.shape.iter().map(|&size| self.random.i64(0..size)).collect();
        list(indices.into_iter().map(|index| self.index(index)))
    }

    pub(super) fn new_slot(&mut self) {
        let like = View::dense(self.any_element(), self.one_of(&[&[][..], &[], &[1], &[3], &[2, 2]]));
        let slot = View { name: define!(self, "memref.alloca() : {}", like.ty()), roots: self.new_root(), ..like };
        for position in 0..slot.count() {
            let index = |at: usize| position / slot.shape[at + 1..].iter().product::<i64>() % slot.shape[at];
            let indices = list((0..slot.rank()).map(|at| self.index(index(at))));
            self.store(&slot, &indices);
        }
        self.function.slots.push(slot);
    }

    /// Ops for folding and merging to work on.
    pub(super) fn arithmetic(&mut self) {
        let (left, right) = (self.scalar(), self.scalar());
        let op = match self.random.u8(..8) {
            0 => format!("arith.select {}, {left}, {right} : i32", self.condition()),
            1 => {
                let predicate = self.one_of(&["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]);
                let truth = define!(self, "arith.cmpi {predicate}, {left}, {right} : i32");
                format!("arith.{} {truth} : i1 to i32", self.one_of(&["extui", "extsi"]))
            }
            2 => {
                let (op, amount) = (
                    self.one_of(&[
                        "divsi",
                        "remsi",
                        "divui",
                        "remui",
                        "floordivsi",
                        "ceildivsi",
                        "shli",
                        "shrsi",
                        "shrui",
                    ]),
                    self.random.i64(1..5),
                );
                format!("arith.{op} {left}, {} : i32", self.constant(amount, "i32"))
            }
            3 => {
                let view = self.source_where(1, |view| view.rank() > 0);
                let size = define!(self, "memref.dim {view}, {} : {}", self.index_below(view.rank() as i64), view.ty());
                format!("arith.index_cast {size} : index to i32")
            }
            _ => {
                let op =
                    self.one_of(&["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minsi", "maxui", "minui"]);
                format!("arith.{op} {left}, {right} : i32")
            }
        };
        for _ in 0..self.random.u8(1..3) {
            let value = define!(self, "{op}");
            self.keep(value);
        }
    }

    /// Affine maps of small numbers, each of which uses the one before.
    pub(super) fn affine_chain(&mut self) {
        let mut last = self.index_below(9);
        for _ in 0..3 {
            let op = self.one_of(&["apply", "apply", "min", "max"]);
            let index = self.one_of(&[
                "d0 + s0 * 2",
                "d0 * s0",
                "(d0 - d1) floordiv 3",
                "(d1 - s0) mod 4 + d0",
                "d1 ceildiv 2",
            ]);
            let others = if op == "apply" { "" } else { self.one_of(&[", 3", ", d1, 2", ", s0"]) };
            let mut inputs = [last, self.index_below(9), self.index_below(9)];
            self.random.shuffle(&mut inputs);
            let [d0, d1, s0] = inputs;
            last = define!(self, "affine.{op} affine_map<(d0, d1)[s0] -> ({index}{others})>({d0}, {d1})[{s0}]");
        }
        let value = self.convert(&last, "index", "i32");
        self.keep(value);
    }

    /// An assertion that fails for one hash in `odds`, which is a power of two.
    pub(super) fn assert_on(&mut self, hash: &str, odds: i64) {
        let masked = define!(self, "arith.andi {hash}, {} : i32", self.constant(odds - 1, "i32"));
        let holds = define!(self, "arith.cmpi ne, {masked}, {} : i32", self.constant(5, "i32"));
        emit!(self, "cf.assert {holds}, \"unlucky\"");
    }

    pub(super) fn side_effect(&mut self) {
        let value = self.scalar();
        if self.function.is_concurrent || self.chance(30) {
            self.assert_on(&value, 16);
        } else {
            emit!(self, "vector.print {value} : i32");
        }
    }
}
