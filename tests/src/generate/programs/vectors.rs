//! Programs on vectors: element chains, slices and gatherings, in branches and loops that carry them.

use fastrand::Rng;

use super::text::{Text, list};

/// A type, by its shape. A scalar has none.
type Shape = &'static [usize];

const SCALAR: Shape = &[];
const GRID: Shape = &[2, 4];
const ROWS: [Shape; 3] = [&[2], &[4], &[8]];
const SHAPES: [Shape; 6] = [SCALAR, ROWS[0], ROWS[1], ROWS[1], ROWS[2], GRID];

fn ty(shape: Shape) -> String {
    let sizes: String = shape.iter().map(|size| format!("{size}x")).collect();
    if shape.is_empty() { "i32".into() } else { format!("vector<{sizes}i32>") }
}

fn types(shapes: &[Shape]) -> String {
    list(shapes.iter().map(|shape| ty(shape)))
}

struct Writer {
    random: Rng,
    text: Text,
    /// The values that may be used here.
    visible: Vec<(String, Shape)>,
}

pub(super) fn program(seed: u64) -> String {
    let mut writer = Writer { random: Rng::with_seed(seed), text: Text::default(), visible: Vec::new() };
    writer.visible.extend([("%x".to_owned(), SCALAR), ("%y".to_owned(), SCALAR)]);
    for shape in SHAPES.into_iter().skip(1) {
        let lanes = list((0..shape.iter().product()).map(|_: usize| {
            let number = writer.random.u16(..);
            writer.op(SCALAR, format!("arith.constant {number} : i32"))
        }));
        writer.op(shape, format!("vector.from_elements {lanes} : {}", ty(shape)));
    }
    writer.statements(3, true);
    let results = writer.pick_all(&SHAPES);
    format!(
        "func.func @main(%x: i32, %y: i32) -> ({all}) {{\n{}return {results} : {all}\n}}\n",
        writer.text,
        all = types(&SHAPES)
    )
}

impl Writer {
    /// An op whose result later statements may pick.
    fn op(&mut self, shape: Shape, op: String) -> String {
        let name = self.text.define(op);
        self.visible.push((name.clone(), shape));
        name
    }

    /// Mostly a recent value, so that many die early.
    fn pick(&mut self, shape: Shape) -> String {
        let fitting: Vec<_> = self.visible.iter().rev().filter(|value| value.1 == shape).collect();
        let reach = if self.random.u8(..4) == 0 { fitting.len() } else { fitting.len().min(2) };
        fitting[self.random.usize(..reach)].0.clone()
    }

    fn pick_all(&mut self, shapes: &[Shape]) -> String {
        list(shapes.iter().map(|shape| self.pick(shape)))
    }

    fn fresh(&mut self, shapes: &[Shape]) -> Vec<(String, Shape)> {
        shapes.iter().map(|&shape| (self.text.name(), shape)).collect()
    }

    fn index(&mut self, number: usize) -> String {
        define!(self, "arith.constant {number} : index")
    }

    fn condition(&mut self) -> String {
        let operands = self.pick_all(&[SCALAR, SCALAR]);
        define!(self, "arith.cmpi ult, {operands} : i32")
    }

    fn statements(&mut self, depth: usize, may_branch: bool) {
        for _ in 0..self.random.usize(1..=3 + 3 * depth) {
            match self.random.u8(..if depth == 0 { 8 } else { 10 }) {
                0..3 => self.arithmetic(),
                3..6 => self.lane_move(),
                6..8 => self.chain(),
                _ => self.control(depth - 1, may_branch),
            }
        }
    }

    fn arithmetic(&mut self) {
        let shape = SHAPES[self.random.usize(..SHAPES.len())];
        let (name, operands) = (["addi", "subi", "xori"][self.random.usize(..3)], self.pick_all(&[shape, shape]));
        let (sum, number) = (define!(self, "arith.{name} {operands} : {}", ty(shape)), self.random.u16(1..));
        let literal = if shape.is_empty() { number.to_string() } else { format!("dense<{number}>") };
        let constant = define!(self, "arith.constant {literal} : {}", ty(shape));
        self.op(shape, format!("arith.addi {sum}, {constant} : {}", ty(shape)));
    }

    /// A row, and one that is no shorter.
    fn two_rows(&mut self) -> (Shape, Shape) {
        let small = self.random.usize(..3);
        (ROWS[small], ROWS[self.random.usize(small..3)])
    }

    fn lane_move(&mut self) {
        let (small, large) = self.two_rows();
        let (part, whole, grid, scalar) = (self.pick(small), self.pick(large), self.pick(GRID), self.pick(SCALAR));
        let (part_ty, whole_ty, grid_ty, size) = (ty(small), ty(large), ty(GRID), small[0]);
        let (offset, lane, row) =
            (self.random.usize(..=large[0] - size), self.random.usize(..large[0]), self.random.usize(..2));
        let (shape, op) = match self.random.u8(..11) {
            0 => (SCALAR, format!("extract {whole}[{lane}] : i32 from {whole_ty}")),
            1 => (large, format!("insert {scalar}, {whole}[{lane}] : i32 into {whole_ty}")),
            2 => {
                let slice = format!("{{offsets = [{offset}], sizes = [{size}], strides = [1]}}");
                (small, format!("extract_strided_slice {whole} {slice} : {whole_ty} to {part_ty}"))
            }
            3 => {
                let slice = format!("{{offsets = [{offset}], strides = [1]}}");
                (large, format!("insert_strided_slice {part}, {whole} {slice} : {part_ty} into {whole_ty}"))
            }
            4 => (small, format!("from_elements {} : {part_ty}", self.pick_all(&vec![SCALAR; size]))),
            5 => {
                let mask = list((0..8).map(|at| (at + lane) % (size + large[0])));
                (ROWS[2], format!("shuffle {part}, {whole} [{mask}] : {part_ty}, {whole_ty}"))
            }
            6 => (ROWS[1], format!("extract {grid}[{row}] : vector<4xi32> from {grid_ty}")),
            7 => (GRID, format!("insert {}, {grid}[{row}] : vector<4xi32> into {grid_ty}", self.pick(ROWS[1]))),
            8 => {
                let slice = format!("{{offsets = [0, {}], sizes = [2, 2], strides = [1, 1]}}", lane % 3);
                let cut = format!("vector.extract_strided_slice {grid} {slice} : {grid_ty} to vector<2x2xi32>");
                (ROWS[1], format!("shape_cast {} : vector<2x2xi32> to vector<4xi32>", self.text.define(cut)))
            }
            9 => (large, format!("insert {scalar}, {whole}[{}] : i32 into {whole_ty}", self.index(lane))),
            _ => {
                let results = self.fresh(&vec![SCALAR; size]);
                return self.define_all(results, |names| format!("{names} = vector.to_elements {part} : {part_ty}"));
            }
        };
        self.op(shape, format!("vector.{op}"));
    }

    fn define_all(&mut self, values: Vec<(String, Shape)>, line: impl FnOnce(String) -> String) {
        self.text.line(line(list(values.iter().map(|value| &value.0))));
        self.visible.extend(values);
    }

    /// A row built from a run of another, with strays, gaps and links that are used elsewhere.
    fn chain(&mut self) {
        let (small, large) = self.two_rows();
        let (source, offset) = (self.pick(large), self.random.usize(..=large[0] - small[0]));
        let mut lanes: Vec<_> = (0..small[0]).collect();
        if self.random.bool() {
            self.random.shuffle(&mut lanes);
        }
        let from_poison = self.random.bool();
        let mut built = if from_poison { define!(self, "ub.poison : {}", ty(small)) } else { self.pick(small) };
        for lane in lanes {
            let element = match self.random.u8(..12) {
                0 => self.pick(SCALAR),
                1 if !from_poison => continue,
                _ => define!(self, "vector.extract {source}[{}] : i32 from {}", offset + lane, ty(large)),
            };
            built = define!(self, "vector.insert {element}, {built}[{lane}] : i32 into {}", ty(small));
            match self.random.u8(..12) {
                0 if !from_poison => self.visible.push((built.clone(), small)),
                1 => self.visible.push((element, SCALAR)),
                2 => self.arithmetic(),
                _ => {}
            }
        }
        self.visible.push((built, small));
    }

    /// Statements that see `arguments`. Gives values of `shapes` from them.
    fn body(&mut self, arguments: &[(String, Shape)], shapes: &[Shape], depth: usize, may_branch: bool) -> String {
        let outer = self.visible.len();
        self.visible.extend_from_slice(arguments);
        self.statements(depth, may_branch);
        let values = self.pick_all(shapes);
        self.visible.truncate(outer);
        values
    }

    fn control(&mut self, depth: usize, may_branch: bool) {
        let count = self.random.usize(1..4);
        let shapes: Vec<_> = (0..count).map(|_| SHAPES[self.random.usize(..SHAPES.len())]).collect();
        let (all, results, carried) = (types(&shapes), self.fresh(&shapes), self.fresh(&shapes));
        let names = |values: &[(String, Shape)]| list(values.iter().map(|value| &value.0));
        let typed =
            |values: &[(String, Shape)]| list(values.iter().map(|value| format!("{}: {}", value.0, ty(value.1))));
        let trips = self.random.usize(..4);
        let (zero, one, end, counter) = (self.index(0), self.index(1), self.index(trips), self.text.name());
        let initial = list(carried.iter().map(|value| format!("{} = {}", value.0, self.pick(value.1))));
        let [first, second, join] = [(); 3].map(|()| self.text.label());
        match self.random.u8(..if may_branch { 8 } else { 4 }) {
            0 => {
                let condition = self.condition();
                emit!(self, "{} = scf.if {condition} -> ({all}) {{", names(&results));
                for close in ["} else {", "}"] {
                    let values = self.body(&[], &shapes, depth, false);
                    emit!(self, "scf.yield {values} : {all}\n{close}");
                }
            }
            1 => {
                let range = format!("{counter} = {zero} to {end} step {one}");
                emit!(self, "{} = scf.for {range} iter_args({initial}) -> ({all}) {{", names(&results));
                let number = (define!(self, "arith.index_cast {counter} : index to i32"), SCALAR);
                let values = self.body(&[&[number], &carried[..]].concat(), &shapes, depth, false);
                emit!(self, "scf.yield {values} : {all}\n}}");
            }
            2 => {
                let (last, again, passed) = (self.text.name(), self.text.name(), self.fresh(&shapes));
                let signature = format!("({counter} = {zero}, {initial}) : (index, {all}) -> (index, {all})");
                emit!(self, "{last}, {} = scf.while {signature} {{", names(&results));
                let values = self.body(&carried, &shapes, 0, false);
                let more = define!(self, "arith.cmpi ult, {counter}, {end} : index");
                emit!(self, "scf.condition({more}) {counter}, {values} : index, {all}\n}} do {{");
                emit!(self, "{first}({again}: index, {}):", typed(&passed));
                let values = self.body(&passed, &shapes, depth, false);
                let next = define!(self, "arith.addi {again}, {one} : index");
                emit!(self, "scf.yield {next}, {values} : index, {all}\n}}");
            }
            3 => {
                emit!(self, "{} = scf.execute_region -> ({all}) {{", names(&results));
                let values = self.body(&[], &shapes, depth, true);
                emit!(self, "scf.yield {values} : {all}\n}}");
            }
            4 | 5 => {
                let (condition, direct) = (self.condition(), self.pick_all(&shapes));
                let has_two_arms = self.random.bool();
                let other = if has_two_arms { second.clone() } else { format!("{join}({direct} : {all})") };
                emit!(self, "cf.cond_br {condition}, {first}, {other}");
                for arm in [first, second].into_iter().take(1 + usize::from(has_two_arms)) {
                    emit!(self, "{arm}:");
                    let values = self.body(&[], &shapes, depth, true);
                    emit!(self, "cf.br {join}({values} : {all})");
                }
                emit!(self, "{join}({}):", typed(&results));
            }
            _ => {
                let values = self.pick_all(&shapes);
                emit!(self, "cf.br {first}({zero}, {values} : index, {all})");
                emit!(self, "{first}({counter}: index, {}):", typed(&carried));
                // What the loop defines stays visible after it, so its last copies must not overwrite that.
                self.visible.extend(carried);
                self.statements(depth, true);
                let (again, out) = (self.pick_all(&shapes), self.pick_all(&shapes));
                let next = define!(self, "arith.addi {counter}, {one} : index");
                let more = define!(self, "arith.cmpi ult, {next}, {end} : index");
                emit!(self, "cf.cond_br {more}, {first}({next}, {again} : index, {all}), {join}({out} : {all})");
                emit!(self, "{join}({}):", typed(&results));
            }
        }
        self.visible.extend(results);
    }
}
