//! Programs of integer arithmetic, affine maps, control flow and accesses through chains of views.

mod views;

use fastrand::Rng;

use self::views::View;
use super::text::Text;

const BINARY: &[&str] = &["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"];
const DIVISIONS: &[&str] = &["divsi", "divui", "remsi", "remui", "ceildivsi", "floordivsi", "shli", "shrsi", "shrui"];
const PREDICATES: &[&str] = &["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

/// How many numbers have a constant, `%k3`, and a value that only the running program knows, `%o3`.
const NUMBERS: i64 = 9;

struct Writer {
    random: Rng,
    text: Text,
    /// The `index` values in scope.
    values: Vec<String>,
    views: Vec<View>,
}

pub(super) fn program(seed: u64) -> String {
    let root = View::argument();
    let header = format!("func.func @main(%x: index, %y: index, {}: {}) -> index {{", root.name, root.ty);
    let values = ["%x", "%y", "%k0", "%k1", "%ones"].map(String::from).into();
    let mut writer = Writer { random: Rng::with_seed(seed), text: Text::default(), values, views: vec![root] };
    writer.text.line(header);
    writer.text.line(
        "%ones = arith.constant -1 : index\n%many = arith.constant 64 : index\n%large = arith.ori %x, %many : index",
    );
    for number in 0..NUMBERS {
        emit!(writer, "%k{number} = arith.constant {number} : index");
        emit!(writer, "%o{number} = arith.minui %large, %k{number} : index");
    }
    for _ in 0..3 {
        (0..8).for_each(|_| writer.statement(0));
        writer.diamond();
    }
    let result = writer.value();
    emit!(writer, "return {result} : index\n}}");
    writer.text.to_string()
}

impl Writer {
    /// A value that equals `number`, visibly or not.
    fn number(&mut self, number: i64) -> String {
        format!("%{}{number}", if self.random.u8(..3) == 0 { 'o' } else { 'k' })
    }

    fn small(&mut self, range: std::ops::Range<i64>) -> String {
        let number = self.random.i64(range);
        self.number(number)
    }

    fn value(&mut self) -> String {
        let first = if self.random.bool() { self.values.len() - 3 } else { 0 };
        self.values[self.random.usize(first..self.values.len())].clone()
    }

    fn word(&mut self, words: &[&'static str]) -> &'static str {
        words[self.random.usize(..words.len())]
    }

    fn condition(&mut self) -> String {
        let (predicate, left) = (self.word(PREDICATES), self.small(0..3));
        let right = if self.random.bool() { self.small(0..3) } else { self.value() };
        define!(self, "arith.cmpi {predicate}, {left}, {right} : index")
    }

    fn element(&mut self) -> String {
        let view = self.views[self.random.usize(self.views.len().saturating_sub(2)..self.views.len())].clone();
        let indices: Vec<_> = view.shape.iter().map(|&size| self.small(0..size.min(NUMBERS))).collect();
        format!("{}[{}] : {}", view.name, indices.join(", "), view.ty)
    }

    fn statement(&mut self, depth: usize) {
        let (a, b) = (self.value(), self.value());
        let op = match self.random.u8(..if depth < 2 { 14 } else { 11 }) {
            0 | 1 => format!("arith.{} {a}, {b} : index", self.word(BINARY)),
            2 => format!("arith.{} {a}, {} : index", self.word(DIVISIONS), self.small(1..4)),
            3 => format!("arith.select {}, {a}, {b} : index", self.condition()),
            4 => return self.affine_chain(),
            5..=7 => {
                let source = if self.random.u8(..5) == 0 { 0 } else { self.views.len() - 1 };
                let view = self.views[source].clone().derive(self);
                return self.views.extend(view);
            }
            8 => {
                let element = self.element();
                let first = define!(self, "memref.load {element}");
                self.values.push(first);
                self.statement(depth + 1);
                format!("memref.load {element}")
            }
            9 | 10 => {
                let element = self.element();
                return emit!(self, "memref.store {a}, {element}");
            }
            11 => return self.conditional(depth),
            _ => return self.counting_loop(depth, &a, &b),
        };
        let name = self.text.define(op);
        self.values.push(name);
    }

    fn affine_chain(&mut self) {
        let mut last = self.small(0..NUMBERS);
        for _ in 0..3 {
            let op = self.word(&["apply", "apply", "min", "max"]);
            let expr =
                self.word(&["d0 + s0 * 2", "d0 * s0", "(d0 - d1) floordiv 3", "(d1 - s0) mod 4 + d0", "d1 ceildiv 2"]);
            let others = if op == "apply" { "" } else { self.word(&[", 3", ", d1, 2", ", s0"]) };
            let mut inputs = [last, self.small(0..NUMBERS), self.small(0..NUMBERS)];
            self.random.shuffle(&mut inputs);
            let [d0, d1, s0] = inputs;
            last = define!(self, "affine.{op} affine_map<(d0, d1)[s0] -> ({expr}{others})>({d0}, {d1})[{s0}]");
        }
        self.values.push(last);
    }

    /// Writes some statements with `arguments` in scope, and gives two values from their end.
    fn body(&mut self, depth: usize, arguments: &[String]) -> String {
        let (values, views) = (self.values.len(), self.views.len());
        self.values.extend_from_slice(arguments);
        (0..self.random.u8(..4)).for_each(|_| self.statement(depth + 1));
        let passed = format!("{}, {} : index, index", self.value(), self.value());
        self.values.truncate(values);
        self.views.truncate(views);
        passed
    }

    fn conditional(&mut self, depth: usize) {
        let (condition, id) = (self.condition(), self.text.number());
        emit!(self, "%a{id}, %b{id} = scf.if {condition} -> (index, index) {{");
        for end in ["} else {", "}"] {
            let passed = self.body(depth, &[]);
            emit!(self, "scf.yield {passed}\n{end}");
        }
        self.values.extend([format!("%a{id}"), format!("%b{id}")]);
    }

    fn counting_loop(&mut self, depth: usize, first: &str, second: &str) {
        let (lower, upper, step, id) = (self.small(0..3), self.small(0..5), self.small(1..3), self.text.number());
        emit!(self, "%a{id}, %b{id} = scf.for %i{id} = {lower} to {upper} step {step}");
        emit!(self, "iter_args(%c{id} = {first}, %d{id} = {second}) -> (index, index) {{");
        let passed = self.body(depth, &['i', 'c', 'd'].map(|letter| format!("%{letter}{id}")));
        emit!(self, "scf.yield {passed}\n}}");
        self.values.extend([format!("%a{id}"), format!("%b{id}")]);
    }

    fn diamond(&mut self) {
        let (condition, a, b, id) = (self.condition(), self.value(), self.value(), self.text.number());
        emit!(self, "cf.cond_br {condition}, ^left{id}({a} : index), ^right{id}({b} : index)");
        for side in ["left", "right"] {
            emit!(self, "^{side}{id}(%{side}{id}: index):");
            let passed = self.body(0, &[format!("%{side}{id}")]);
            emit!(self, "cf.br ^join{id}({passed})");
        }
        emit!(self, "^join{id}(%a{id}: index, %b{id}: index):");
        self.values.extend([format!("%a{id}"), format!("%b{id}")]);
    }
}
