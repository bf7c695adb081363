//! Code that runs side by side: parallel loops, threads that wait for each other, and tasks.

use super::Writer;
use crate::generate::programs::buffer_ops::identity;
use crate::generate::programs::view::View;

const BARRIER: &str = "gpu.barrier";
const WORKGROUP: &str = ", #gpu.address_space<workgroup>";

impl Writer {
    /// Writes `body` in a scope in which the pool is read-only, and has nothing that overlaps `excluded`.
    pub(super) fn beside_others(&mut self, excluded: &View, body: impl FnOnce(&mut Self)) {
        let (was_concurrent, slots) =
            (std::mem::replace(&mut self.function.is_concurrent, true), self.function.slots.clone());
        self.function.slots.retain(|slot| !slot.may_overlap(excluded));
        self.scoped(false, |this| {
            this.function.scope().is_parallel = true;
            this.function.pool.retain(|view| !view.may_overlap(excluded));
            this.function.pool.iter_mut().for_each(|view| view.is_writable = false);
            body(this);
        });
        (self.function.is_concurrent, self.function.slots) = (was_concurrent, slots);
    }

    /// Writes `body` with a sink of its own, and then hashes that into `output`.
    fn with_own_sink(&mut self, output: &View, body: impl FnOnce(&mut Self)) {
        let sink = self.function.sink.clone();
        let own_sink = self.allocate_unowned(&sink);
        self.fill(&own_sink);
        self.function.sink = own_sink.clone();
        self.offer(output);
        body(self);
        self.leave_scope();
        self.function.pool.clear();
        self.nest(output.rank(), &[(own_sink.clone(), Vec::new())], &[identity(output)], true);
        self.free(&own_sink);
        self.function.sink = sink;
    }

    /// A buffer with a row for each thread.
    fn rows(&mut self, least: i64) -> View {
        self.source_where(2, |view| {
            view.is_writable && view.shape.first().is_some_and(|rows| (least..=4).contains(rows))
        })
    }

    /// A parallel loop in which each iteration may write its row of `target`. `body` is given the iteration's number.
    fn in_threads(&mut self, target: &View, body: impl FnOnce(&mut Self, &str)) {
        let (mut counter, rows, mut end) = (self.text.name(), target.shape[0], "}");
        match self.random.u8(..if self.function.is_concurrent { 6 } else { 8 }) {
            6 => {
                [_, counter] = self.open_launch("gpu.launch", 1, rows);
                end = "gpu.terminator\n}";
            }
            7 => {
                let (count, [zero, rows, one]) = (self.constant(rows, "i32"), [0, rows, 1].map(|it| self.index(it)));
                emit!(
                    self,
                    "omp.parallel num_threads({count} : i32) {{\nomp.wsloop {} {{",
                    self.one_of(&["", "nowait"])
                );
                emit!(
                    self,
                    "omp.loop_nest ({counter}) : index = ({zero}) to ({rows}) step ({one}) {{\nmemref.alloca_scope {{"
                );
                end = "}\nomp.yield\n}\n}\nomp.terminator\n}";
            }
            0 | 1 => emit!(self, "scf.forall ({counter}) in ({rows}) {{"),
            2 | 3 => emit!(self, "affine.parallel ({counter}) = (0) to ({rows}) {{"),
            _ => {
                let (zero, end, one) = (self.index(0), self.maybe_hidden(rows), self.index(1));
                emit!(self, "scf.parallel ({counter}) = ({zero}) to ({end}) step ({one}) {{");
            }
        }
        self.beside_others(target, |this| {
            this.function.counters.push(counter.clone());
            let row = this.row(target, 0, (counter.clone(), None));
            this.with_own_sink(&row, |this| body(this, &counter));
        });
        emit!(self, "{end}");
        self.offer(target);
    }

    pub(super) fn parallel_loop(&mut self) {
        let target = self.rows(1);
        self.in_threads(&target, |this, _| this.statements());
    }

    /// Writes `op`, or a call of a function that holds it. The op may use one buffer, as `%cell`, and one `i32`, as `%x`.
    fn perhaps_in_callee(&mut self, op: &str, operands: Option<(&View, &str)>) {
        let (cell, x) = operands.map_or(("", ""), |(cell, x)| (&cell.name, x));
        if self.chance(70) {
            return emit!(self, "{}", op.replace("%cell", cell).replace("%x", x));
        }
        let (callee, ty) = (format!("@sync{}", self.text.number()), operands.map(|(cell, _)| cell.ty()));
        let [parameters, types, operands] = ty.map_or_else(Default::default, |ty| {
            [format!("%cell: {ty}, %x: i32"), format!("{ty}, i32"), format!("{cell}, {x}")]
        });
        self.symbols.push(format!("func.func private {callee}({parameters}) {{\n{op}\nreturn\n}}"));
        emit!(self, "func.call {callee}({operands}) : ({types}) -> ()");
    }

    /// What a thread does with `shared` while it is its turn. Each turn favours the element at `indices`.
    fn use_for_now(&mut self, shared: &View, indices: &str) {
        self.offer(shared);
        for _ in 0..self.random.u8(1..3) {
            match self.random.u8(..8) {
                0..=2 => self.access(shared, indices),
                3 | 4 => _ = self.snapshot(shared),
                5 if shared.is_writable => self.initialise(shared),
                6 if shared.is_writable => {
                    // What was computed in an earlier turn.
                    let source = self.source(shared.element, &shared.shape, &[shared]);
                    self.copy(&source, shared);
                }
                _ => self.statement(),
            }
        }
        self.function.pool.retain(|view| !view.may_overlap(shared));
    }

    /// Each thread writes its row of `tile` and then reads its neighbour's, `rounds` times. No barrier comes last.
    fn exchange(&mut self, tile: &View, thread: &str, rounds: u8) {
        let next = define!(self, "arith.addi {thread}, {} : index", self.index(1));
        let next = define!(self, "arith.remui {next}, {} : index", self.index(tile.shape[0]));
        let (own, other) = (self.row(tile, 0, (thread.into(), None)), self.row(tile, 0, (next, None)));
        let [own_element, other_element] = [&own, &other].map(|row| self.constant_indices(row));
        self.initialise(&own);
        for round in 0..rounds {
            if round > 0 {
                self.perhaps_in_callee(BARRIER, None);
            }
            self.use_for_now(&own, &own_element);
            self.perhaps_in_callee(BARRIER, None);
            self.use_for_now(&View { is_writable: false, ..other.clone() }, &other_element);
        }
    }

    fn tile(&mut self, threads: i64, space: &'static str) -> View {
        let like = View { space, ..View::dense("i32", &[threads, self.taste.sizes[0]]) };
        self.allocate_unowned(&like)
    }

    /// Threads that hand each other rows of a buffer from outside the loop.
    pub(super) fn barriers(&mut self) {
        let (target, space, rounds) = (self.rows(2), self.one_of(&["", ", 3", WORKGROUP]), self.random.u8(1..4));
        let tile = self.tile(target.shape[0], space);
        self.in_threads(&target, |this, thread| this.exchange(&tile, thread, rounds));
        self.text.free(&tile);
    }

    /// A function that all threads run, whose workgroup buffers they have in common.
    pub(super) fn kernel(&mut self) {
        let (target, symbol) = (self.rows(2), format!("@kernel{}", self.text.number()));
        self.in_threads(&target, |this, _| {
            this.in_callee(|this| {
                let thread = define!(this, "gpu.thread_id x");
                let mut tiles = Vec::new();
                for _ in 0..this.random.u8(2..4) {
                    let tile = this.tile(target.shape[0], WORKGROUP);
                    this.exchange(&tile, &thread, 1);
                    if this.random.bool() { this.text.free(&tile) } else { tiles.push(tile) }
                }
                tiles.iter().for_each(|tile| this.text.free(tile));
                let symbol = format!("{} {symbol}", this.one_of(&["private", ""]));
                this.finish_function(&symbol, "%zero: index, %bits: i32, %sink: memref<i32>", &[]);
            });
            emit!(this, "func.call {symbol}(%zero, %bits, {}) : (index, i32, memref<i32>) -> ()", this.function.sink);
        });
    }

    /// A buffer that is no part of the pool, with a zero in each element.
    fn zeroed(&mut self, shape: &[i64]) -> View {
        let (buffer, zero) = (self.allocate_unowned(&View::dense("i32", shape)), self.constant(0, "i32"));
        emit!(self, "linalg.fill ins({zero} : i32) outs({})", buffer.typed());
        buffer
    }

    /// Updates `cell` with `value` by `kind`, again and again while the old contents are `predicate` to `value`.
    fn spin(&mut self, cell: &View, kind: &str, predicate: &str, value: &str) {
        let [old, goes_on] = [(); 2].map(|()| self.text.name());
        let update = format!("{old} = memref.atomic_rmw {kind} %x, %cell[] : (i32, memref<i32>) -> i32");
        let test = format!("{goes_on} = arith.cmpi {predicate}, {old}, %x : i32\nscf.condition({goes_on})");
        self.perhaps_in_callee(
            &format!("scf.while : () -> () {{\n{update}\n{test}\n}} do {{\nscf.yield\n}}"),
            Some((cell, value)),
        );
    }

    fn signal(&mut self, cell: &View, kind: &str, value: i64) {
        let (old, value) = (self.text.name(), self.constant(value, "i32"));
        let update = format!("{old} = memref.atomic_rmw {kind} %x, %cell[] : (i32, memref<i32>) -> i32");
        self.perhaps_in_callee(&update, Some((cell, &value)));
    }

    /// Threads that take turns with a buffer: each waits until a counter has its ticket, and then raises the counter.
    pub(super) fn turns(&mut self) {
        let (target, shape) = (self.rows(2), self.any_type().shape);
        let (counter, shared) = (self.zeroed(&[]), self.zeroed(&shape));
        self.in_threads(&target, |this, thread| {
            let (thread, indices) = (this.convert(thread, "index", "i32"), this.constant_indices(&shared));
            for round in 0..this.random.i64(1..4) {
                let ticket =
                    define!(this, "arith.addi {thread}, {} : i32", this.constant(round * target.shape[0], "i32"));
                // The counter never passes a ticket that is waited for, so this changes nothing.
                this.spin(&counter, "mins", "ne", &ticket);
                this.use_for_now(&shared, &indices);
                this.signal(&counter, "addi", 1);
            }
        });
        self.text.free(&counter);
        self.own(&shared);
    }

    /// Threads that raise a maximum under a spin lock, if a look at it beforehand says that they may have to.
    pub(super) fn lock(&mut self) {
        let (target, lock, best) = (self.rows(2), self.zeroed(&[]), self.zeroed(&[2]));
        self.in_threads(&target, |this, thread| {
            let (thread, place) =
                (this.convert(thread, "index", "i32"), format!("{best}[{}] : {}", this.index(0), best.ty()));
            let (own, peek) = (this.mix(&thread, "%bits"), define!(this, "memref.load {place}"));
            emit!(this, "scf.if {} {{", define!(this, "arith.cmpi ugt, {own}, {peek} : i32"));
            let taken = this.constant(1, "i32");
            this.spin(&lock, "assign", "eq", &taken);
            let most = define!(this, "arith.maxui {}, {own} : i32", define!(this, "memref.load {place}"));
            emit!(this, "memref.store {most}, {place}");
            this.signal(&lock, "assign", 0);
            emit!(this, "}}");
        });
        self.text.free(&lock);
        self.note_write(&best);
        self.own(&best);
    }

    /// A region that reads a new buffer and writes another, at any time until it is waited for.
    pub(super) fn task(&mut self) {
        let (target, like) = (self.any_writable(), self.any_type());
        let input = self.allocate_as(&like);
        self.initialise(&input);
        let ([start, end, wait], properties, ty) = match self.random.bool() {
            true => (
                ["async.execute", "async.yield", "async.await"],
                "<{operandSegmentSizes = array<i32: 0, 0>}>",
                "!async.token",
            ),
            false => (["unit.launch", "unit.end", "unit.wait"], "", "!unit.token"),
        };
        let token = define!(self, "{start:?}() {properties} ({{");
        self.beside_others(&target, |this| {
            this.with_own_sink(&target, |this| {
                this.observe(&input);
                this.statements();
            })
        });
        emit!(self, "{end:?}() : () -> ()\n}}) : () -> {ty}");
        if self.random.bool() {
            self.beside_others(&target, Self::statements);
        }
        emit!(self, "{wait:?}({token}) : ({ty}) -> ()");
        self.offer(&target);
    }
}
