//! Nests of plain loops with loads and stores, as Fortran compilers, image libraries and tilers write them.

use super::Writer;
use crate::generate::programs::buffer_ops::{identity, stated};
use crate::generate::programs::text::list;
use crate::generate::programs::view::View;

/// How a nest is spelt.
#[derive(Clone, Copy)]
struct Spelling {
    is_affine: bool,
    is_parallel: bool,
}

/// A loop whose counter goes from `first` on.
#[derive(Clone)]
struct Counter {
    name: String,
    first: i64,
    count: i64,
}

/// What is done to a sum to give an index.
#[derive(Clone, Copy, PartialEq)]
enum Finish {
    Nothing,
    Quotient(i64),
    Remainder(i64),
    /// It is kept among the indices of this size.
    Clamp(i64),
}

/// `finish(factor * name + ... + offset)`.
#[derive(Clone)]
struct Subscript {
    terms: Vec<(i64, String)>,
    offset: i64,
    finish: Finish,
}

impl Counter {
    /// `factor` times the number of the iteration, plus `offset`.
    fn at(&self, factor: i64, offset: i64) -> Subscript {
        Subscript {
            terms: vec![(factor, self.name.clone())],
            offset: offset - factor * self.first,
            finish: Finish::Nothing,
        }
    }
}

impl Subscript {
    fn then(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    fn plus(mut self, counter: &Counter) -> Self {
        self.terms.push((1, counter.name.clone()));
        Self { offset: self.offset - counter.first, ..self }
    }

    /// As an affine expression in these `names`.
    fn affine(&self, names: impl Iterator<Item = String>) -> Option<String> {
        let sum: String = self.terms.iter().zip(names).map(|(term, name)| format!("{name} * {} + ", term.0)).collect();
        match (format!("({sum}{})", self.offset), self.finish) {
            (sum, Finish::Nothing) => Some(sum),
            (sum, Finish::Quotient(divisor)) => Some(format!("{sum} floordiv {divisor}")),
            (sum, Finish::Remainder(divisor)) => Some(format!("{sum} mod {divisor}")),
            (_, Finish::Clamp(_)) => None,
        }
    }

    fn inline(&self) -> Option<String> {
        self.affine(self.terms.iter().map(|term| term.1.clone()))
    }
}

impl Writer {
    /// A new buffer from the neighbourhoods of one or two others.
    pub(super) fn stencil_nest(&mut self) {
        let (source, spelling) = (self.nest_source(), self.spelling(true));
        let resize = |&size: &i64| match self.random.u8(..12) {
            0 | 1 => (size - self.random.i64(1..4)).max(1),
            2 => (size / 2).max(1),
            3 if source.count() < 100 => size * 2,
            _ => size,
        };
        let shape: Vec<_> = source.shape.iter().map(resize).collect();
        let other =
            self.chance(35).then(|| self.pick(|it| it.element == "i32" && it.rank() == shape.len() && it.count() > 0));
        let sources: Vec<_> = [source].into_iter().chain(other.flatten()).collect();
        let target = self.target("i32", &shape, &sources.iter().collect::<Vec<_>>());
        let (counters, depth) = self.open_loops(spelling, &shape, &target.dynamic, None);
        let mut value = self.scalar();
        for source in &sources {
            for _ in 0..self.one_of(&[1, 1, 2, 3]) {
                value = self.read_near(spelling, source, &counters, &value);
            }
        }
        if self.chance(3) {
            self.assert_on(&value, 4000);
        }
        self.write_at(spelling, &value, &target, &own_place(&counters));
        self.close_loops(depth);
        self.offer(&target);
    }

    /// Reads and writes one buffer, or two that may overlap, at any distances: there are dependences of all kinds.
    pub(super) fn updating_nest(&mut self) {
        let source = self.nest_source();
        let fits = |it: &View| it.is_writable && it.element == "i32" && it.rank() == source.rank() && it.count() > 0;
        let found = if self.chance(75) { Some(source.clone()).filter(fits) } else { self.pick(fits) };
        let Some(target) = found else { return self.stencil_nest() };
        let sizes = source.shape.iter().zip(&target.shape).map(|(&one, &other)| one.min(other));
        let shape: Vec<_> = sizes.map(|size| (size - self.one_of(&[0, 0, 1, 2, size / 2])).max(1)).collect();
        let spelling = self.spelling(false);
        let (counters, depth) = self.open_loops(spelling, &shape, &target.dynamic, None);
        let mut value = self.scalar();
        for _ in 0..self.one_of(&[1, 1, 2]) {
            for _ in 0..self.random.u8(..3) {
                value = self.read_near(spelling, &source, &counters, &value);
            }
            let place = self.shifted_place(&target, &counters);
            if self.chance(30) {
                let old = self.read_at(spelling, &target, &place);
                value = self.mix(&old, &value);
            }
            let is_guarded = self.chance(20);
            if is_guarded {
                emit!(self, "scf.if {} {{", define!(self, "arith.trunci {value} : i32 to i1"));
            }
            self.write_at(spelling, &value, &target, &place);
            self.close_loops(is_guarded.into());
        }
        self.close_loops(depth);
    }

    /// Sums along the last dimension, in memory or in a value, with what starts and ends a sum between the loops.
    pub(super) fn summing_nest(&mut self) {
        let (source, spelling) = (self.nest_source(), self.spelling(true));
        let (last, width) = (source.rank() - 1, self.random.i64(1..6));
        let target = self.target("i32", &source.resized(last, width), &[&source]);
        let (mut counters, depth) = self.open_loops(spelling, &source.shape[..last], &source.dynamic, None);
        let (inside, start) = (Spelling { is_parallel: false, ..spelling }, self.scalar());
        let with =
            |counters: &[Counter], counter: &Counter| own_place(&[counters, std::slice::from_ref(counter)].concat());
        let column = self.open_loop(inside, width, false, None);
        if self.random.bool() {
            self.write_at(spelling, &start, &target, &with(&counters, &column));
            self.close_loops(1);
            let term = self.open_loop(inside, source.shape[last], source.dynamic[last], None);
            let value = self.read_at(spelling, &source, &with(&counters, &term));
            let place = with(&counters, &self.open_loop(inside, width, false, None));
            let old = self.read_at(spelling, &target, &place);
            let sum = self.mix(&old, &value);
            self.write_at(spelling, &sum, &target, &place);
            self.close_loops(2);
        } else {
            let (sum, mut carried) = (self.text.name(), self.convert(&column.name, "index", "i32"));
            let term = self.open_loop(inside, source.shape[last], source.dynamic[last], Some((&sum, &mut carried)));
            let value = self.read_at(spelling, &source, &with(&counters, &term));
            let value = self.mix(&carried, &value);
            self.yield_from(spelling, &value);
            counters.push(column);
            self.write_at(spelling, &sum, &target, &own_place(&counters));
            self.close_loops(1);
        }
        self.close_loops(depth);
        self.offer(&target);
    }

    /// A hash of a buffer, which the loops carry.
    pub(super) fn reducing_nest(&mut self) {
        let (source, spelling, mut carried) = (self.nest_source(), self.spelling(false), self.scalar());
        let results: Vec<_> = source.shape.iter().map(|_| self.text.name()).collect();
        let counters = self.open_loops(spelling, &source.shape, &source.dynamic, Some((&results, &mut carried))).0;
        let mut value = self.read_near(spelling, &source, &counters, &carried);
        if source.is_writable && self.chance(15) {
            self.write_at(spelling, &value, &source, &own_place(&counters));
        }
        for result in results.into_iter().rev() {
            self.yield_from(spelling, &std::mem::replace(&mut value, result));
        }
        self.keep(value);
    }

    /// Some lanes at a time along the last dimension.
    pub(super) fn vector_nest(&mut self) {
        let (source, spelling, lanes) = (self.nest_source(), self.spelling(true), self.one_of(&[2, 4]));
        let last = source.rank() - 1;
        if source.layout.is_some() || source.shape[last] < lanes {
            return self.stencil_nest();
        }
        let groups = source.resized(last, source.shape[last] / lanes);
        let target = self.allocate_as(&View::dense("i32", &source.resized(last, groups[last] * lanes)));
        let (counters, depth) = self.open_loops(spelling, &groups, &target.dynamic, None);
        let (mut place, ty) = (own_place(&counters), format!("vector<{lanes}xi32>"));
        place[last] = counters[last].at(lanes, 0);
        let mut shifted = place.clone();
        shifted[last].offset += self.random.i64(0..=source.shape[last] % lanes);
        if last > 0 && self.chance(30) {
            shifted[0] = counters[0].at(1, self.random.i64(-2..3)).then(Finish::Clamp(source.shape[0]));
        }
        let (from, is_affine) = self.subscripts(spelling, &shifted);
        let value = match (is_affine, self.random.bool()) {
            (true, _) => define!(self, "affine.vector_load {source}[{from}] : {}, {ty}", source.ty()),
            (_, true) => define!(self, "vector.load {source}[{from}] : {}, {ty}", source.ty()),
            _ => {
                let (padding, promise) =
                    (self.scalar(), self.one_of(&["{in_bounds = [true]}", "{in_bounds = [true]}", ""]));
                define!(self, "vector.transfer_read {source}[{from}], {padding} {promise} : {}, {ty}", source.ty())
            }
        };
        let (value, (to, is_affine)) =
            (define!(self, "arith.addi {value}, {value} : {ty}"), self.subscripts(spelling, &place));
        let op = if is_affine { "affine.vector_store" } else { "vector.store" };
        emit!(self, "{op} {value}, {target}[{to}] : {}, {ty}", target.ty());
        self.close_loops(depth);
        self.offer(&target);
    }

    /// A structured op on one tile after another, of which the last may be short.
    pub(super) fn tiled_nest(&mut self) {
        let (source, length) = (self.nest_source(), self.random.i64(1..5));
        let at = if self.chance(70) { 0 } else { self.random.usize(..source.rank()) };
        let skipped = self.one_of(&[0, 0, 1, 2]).min(source.shape[at] - 1);
        let (size, first) = (source.shape[at] - skipped, self.text.name());
        let target = self.target("i32", &source.resized(at, size), &[&source]);
        emit!(self, "scf.for {first} = {} to {} step {} {{", self.index(0), self.index(size), self.index(length));
        let extent = match size % length {
            0 => stated(length),
            _ => (define!(self, "affine.min affine_map<(d0) -> ({length}, {size} - d0)>({first})"), None),
        };
        let later = define!(self, "arith.addi {first}, {} : index", self.index(skipped));
        let [from, to] = [(&source, later), (&target, first)].map(|(view, first)| {
            let part = |(each, &size): (usize, &i64)| match each == at {
                true => [(first.clone(), None), extent.clone(), stated(1)],
                false => [0, size, 1].map(stated),
            };
            let parts: Vec<_> = view.shape.iter().enumerate().map(part).collect();
            self.text.subview(view, &view.resized(at, length), &parts, None)
        });
        self.nest(source.rank(), &[identity(&from)], &[identity(&to)], false);
        self.close_loops(1);
        self.offer(&target);
    }

    fn nest_source(&mut self) -> View {
        let largest = self.style().largest;
        let fits = |view: &View| {
            view.element == "i32" && (1..4).contains(&view.rank()) && (1..=largest).contains(&view.count())
        };
        self.pick(fits).unwrap_or_else(|| {
            let shape: Vec<_> = (0..self.one_of(&[1, 2, 2, 2])).map(|_| self.any_size().max(1)).collect();
            let (buffer, spelling) = (self.allocate("i32", &shape), self.spelling(true));
            let (counters, depth) = self.open_loops(spelling, &shape, &buffer.dynamic, None);
            let value = counters.iter().fold(self.scalar(), |hash, counter| {
                let index = self.convert(&counter.name, "index", "i32");
                self.mix(&hash, &index)
            });
            self.write_at(spelling, &value, &buffer, &own_place(&counters));
            self.close_loops(depth);
            self.offer(&buffer);
            buffer
        })
    }

    fn spelling(&mut self, may_be_parallel: bool) -> Spelling {
        Spelling { is_affine: self.chance(self.style().affine), is_parallel: may_be_parallel && self.chance(12) }
    }

    /// A loop of `count` iterations. One that has a result gets its first value from `carried`, and leaves its argument there.
    fn open_loop(
        &mut self,
        spelling: Spelling,
        count: i64,
        is_hidden: bool,
        carried: Option<(&str, &mut String)>,
    ) -> Counter {
        let (name, first) = (self.text.name(), self.one_of(&[0, 0, 0, 0, 1, -2]));
        let end = if is_hidden { self.hidden(first + count) } else { self.index(first + count) };
        let (result, passed) = carried.map_or_else(Default::default, |(result, carried)| {
            let initial = std::mem::replace(carried, self.text.name());
            (format!("{result} = "), format!("iter_args({carried} = {initial}) -> i32"))
        });
        let (start, step) = (self.index(first), self.index(1));
        match (spelling.is_affine, spelling.is_parallel) {
            (true, true) => emit!(self, "affine.parallel ({name}) = ({first}) to (symbol({end})) {{"),
            (true, false) if is_hidden => emit!(self, "{result}affine.for {name} = {first} to {end} {passed} {{"),
            (true, false) => emit!(self, "{result}affine.for {name} = {first} to {} {passed} {{", first + count),
            (false, true) if self.chance(30) => emit!(self, "scf.forall ({name}) = ({first}) to ({end}) step (1) {{"),
            (false, true) => emit!(self, "scf.parallel ({name}) = ({start}) to ({end}) step ({step}) {{"),
            (false, false) => emit!(self, "{result}scf.for {name} = {start} to {end} step {step} {passed} {{"),
        }
        Counter { name, first, count }
    }

    /// A counter for each dimension of `shape`, and how many loops those took. They may nest in another order, or in tiles.
    fn open_loops(
        &mut self,
        spelling: Spelling,
        shape: &[i64],
        hidden: &[bool],
        mut carried: Option<(&[String], &mut String)>,
    ) -> (Vec<Counter>, usize) {
        let order = if self.chance(15) { self.permutation(shape.len()) } else { (0..shape.len()).collect() };
        let (mut counters, mut depth) = (Vec::new(), shape.len());
        for (level, at) in order.into_iter().enumerate() {
            let carried = carried.as_mut().map(|(results, value)| (results[level].as_str(), &mut **value));
            let is_tiled = carried.is_none() && self.chance(8);
            depth += usize::from(is_tiled);
            let own = Spelling { is_parallel: spelling.is_parallel && (level == 0 || self.random.bool()), ..spelling };
            counters.push((
                at,
                if is_tiled {
                    self.open_tiles(spelling, shape[at])
                } else {
                    self.open_loop(own, shape[at], hidden[at], carried)
                },
            ));
        }
        counters.sort_by_key(|counter| counter.0);
        (counters.into_iter().map(|counter| counter.1).collect(), depth)
    }

    /// A loop over tiles, and one through each.
    fn open_tiles(&mut self, spelling: Spelling, count: i64) -> Counter {
        let (tile, name, length) = (self.text.name(), self.text.name(), self.random.i64(2..5));
        let end = format!("affine_map<(d0) -> (d0 + {length}, {count})>({tile})");
        if spelling.is_affine {
            emit!(self, "affine.for {tile} = 0 to {count} step {length} {{");
            emit!(self, "affine.for {name} = affine_map<(d0) -> (d0)>({tile}) to min {end} {{");
        } else {
            emit!(self, "scf.for {tile} = {} to {} step {} {{", self.index(0), self.index(count), self.index(length));
            emit!(self, "scf.for {name} = {tile} to {} step {} {{", define!(self, "affine.min {end}"), self.index(1));
        }
        Counter { name, first: 0, count }
    }

    fn close_loops(&mut self, count: usize) {
        (0..count).for_each(|_| self.text.line("}"));
    }

    fn yield_from(&mut self, spelling: Spelling, value: &str) {
        emit!(self, "{}.yield {value} : i32\n}}", if spelling.is_affine { "affine" } else { "scf" });
    }

    /// The place of the counters in `view`, moved by any distance that fits.
    fn shifted_place(&mut self, view: &View, counters: &[Counter]) -> Vec<Subscript> {
        counters.iter().zip(&view.shape).map(|(it, size)| it.at(1, self.random.i64(0..=size - it.count))).collect()
    }

    /// An index below `size` that follows `counter` in some way.
    fn any_subscript(&mut self, counter: &Counter, size: i64) -> Subscript {
        let (room, divisor) = (size - counter.count, self.random.i64(2..4));
        match self.random.u8(..24) {
            0 => Subscript { terms: Vec::new(), offset: self.random.i64(0..size), finish: Finish::Nothing },
            1 => counter.at(1, self.random.i64(0..3)).then(Finish::Remainder(size)),
            2 if room >= 0 => counter.at(-1, size - 1),
            3 | 4 => counter.at(1, self.random.i64(-3..4)).then(Finish::Clamp(size)),
            5..18 if room >= counter.count - 1 => counter.at(2, self.random.i64(0..=room + 1 - counter.count)),
            6.. if room >= 0 => counter.at(1, self.random.i64(0..=room)),
            _ if (counter.count - 1) / divisor < size => counter.at(1, 0).then(Finish::Quotient(divisor)),
            _ => counter.at(1, 0).then(Finish::Clamp(size)),
        }
    }

    /// `hash` mixed with some of `source`: an element, a window of them, or an element if it is there.
    fn read_near(&mut self, spelling: Spelling, source: &View, counters: &[Counter], hash: &str) -> String {
        let mut place: Vec<_> =
            counters.iter().zip(&source.shape).map(|(it, &size)| self.any_subscript(it, size)).collect();
        let at = self.random.usize(..counters.len());
        let (counter, size) = (&counters[at], source.shape[at]);
        let (result, mut carried, kind) = (self.text.name(), hash.to_owned(), self.random.u8(..8));
        if kind == 0 {
            let (taps, inside) = (self.random.i64(1..4), Spelling { is_parallel: false, ..spelling });
            let tap = self.open_loop(inside, taps, false, Some((&result, &mut carried)));
            let stride = if size >= 2 * counter.count + taps - 2 { 2 } else { 1 };
            let finish = if size < counter.count + taps - 1 { Finish::Clamp(size) } else { Finish::Nothing };
            place[at] = counter.at(stride, 0).plus(&tap).then(finish);
        } else if kind == 1 {
            place[at] = counter.at(1, self.random.i64(-2..3));
            if spelling.is_affine {
                let index = place[at].affine(["d0".to_owned()].into_iter()).unwrap_or_default();
                let set = format!("affine_set<(d0) : ({index} >= 0, {} - {index} >= 0)>", size - 1);
                emit!(self, "{result} = affine.if {set}({}) -> i32 {{", counter.name);
            } else {
                let is_inside =
                    define!(self, "arith.cmpi ult, {}, {} : index", self.computed(&place[at]), self.index(size));
                emit!(self, "{result} = scf.if {is_inside} -> i32 {{");
            }
        }
        let element = self.read_at(spelling, source, &place);
        let value = self.mix(&carried, &element);
        if kind > 1 {
            return value;
        }
        self.yield_from(spelling, &value);
        if kind == 1 {
            self.text.line("else {");
            self.yield_from(spelling, hash);
        }
        result
    }

    fn read_at(&mut self, spelling: Spelling, view: &View, place: &[Subscript]) -> String {
        let (indices, is_affine) = self.subscripts(spelling, place);
        define!(self, "{}.load {view}[{indices}] : {}", if is_affine { "affine" } else { "memref" }, view.ty())
    }

    fn write_at(&mut self, spelling: Spelling, value: &str, view: &View, place: &[Subscript]) {
        let (indices, is_affine) = self.subscripts(spelling, place);
        emit!(self, "{}.store {value}, {view}[{indices}] : {}", if is_affine { "affine" } else { "memref" }, view.ty());
    }

    /// The text between an access's brackets, and whether it is that of an affine one.
    fn subscripts(&mut self, spelling: Spelling, place: &[Subscript]) -> (String, bool) {
        match place.iter().map(Subscript::inline).collect::<Option<Vec<_>>>().filter(|_| spelling.is_affine) {
            Some(inline) => (list(inline), true),
            None => (list(place.iter().map(|subscript| self.computed(subscript))), false),
        }
    }

    /// `subscript` in `arith`, now and then in 32 bits, as C has it.
    fn computed(&mut self, subscript: &Subscript) -> String {
        let ty = if self.chance(8) { "i32" } else { "index" };
        let mut sum = self.constant(subscript.offset, ty);
        for (factor, name) in &subscript.terms {
            let term =
                define!(self, "arith.muli {}, {} : {ty}", self.convert(name, "index", ty), self.constant(*factor, ty));
            sum = define!(self, "arith.addi {term}, {sum} : {ty}");
        }
        let steps = match subscript.finish {
            Finish::Nothing => vec![],
            Finish::Quotient(divisor) => vec![(self.one_of(&["divui", "divsi", "floordivsi"]), divisor)],
            Finish::Remainder(divisor) => vec![(self.one_of(&["remui", "remsi"]), divisor)],
            Finish::Clamp(size) if self.chance(25) => {
                let last = self.constant(size - 1, ty);
                let is_beyond = define!(self, "arith.cmpi sgt, {sum}, {last} : {ty}");
                sum = define!(self, "arith.select {is_beyond}, {last}, {sum} : {ty}");
                vec![("maxsi", 0)]
            }
            // Read as unsigned, an index that is too low is too high.
            Finish::Clamp(size) if self.chance(15) => vec![("minui", size - 1)],
            Finish::Clamp(size) => vec![("maxsi", 0), ("minsi", size - 1)],
        };
        let index = steps
            .iter()
            .fold(sum, |sum, &(op, it)| define!(self, "arith.{op} {sum}, {} : {ty}", self.constant(it, ty)));
        self.convert(&index, ty, "index")
    }
}

/// The number of each counter's iteration.
fn own_place(counters: &[Counter]) -> Vec<Subscript> {
    counters.iter().map(|counter| counter.at(1, 0)).collect()
}
