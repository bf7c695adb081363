//! Programs that use slots in any graph of blocks and nest of regions.

use fastrand::Rng;

use super::text::Text;

const ARRAY: &str = "memref<3xi32>";
const SCALAR: &str = "memref<i32>";

/// Writes a function with three scalar slots, an array of constant indices and one of any, and a slot that holds the
/// address of `%s0`. Each block uses up fuel, so the program ends whatever its branches are.
struct Writer {
    random: Rng,
    text: Text,
}

impl Writer {
    fn place(&mut self) -> String {
        let index = self.random.usize(..3);
        match self.random.usize(..10) {
            0..=3 => format!("%s{index}[] : {SCALAR}"),
            4 => format!("{}[] : {SCALAR}", define!(self, "memref.load %holder[] : memref<{SCALAR}>")),
            5 => format!("%fixed[%c{index}] : {ARRAY}"),
            6 => format!("%any[%c{index}] : {ARRAY}"),
            7 => format!("%{}[%c{index}] : {ARRAY}", ["p", "q"][self.random.usize(..2)]),
            _ => format!("%{}[%chosen] : {ARRAY}", ["p", "q", "any"][self.random.usize(..3)]),
        }
    }

    fn load(&mut self) -> String {
        let place = self.place();
        define!(self, "memref.load {place}")
    }

    fn condition(&mut self) -> String {
        let value = self.load();
        define!(self, "arith.trunci {value} : i32 to i1")
    }

    fn region(&mut self, head: &str, tail: &str, depth: usize) {
        self.text.line(head);
        self.statements(depth + 1);
        self.text.line(tail);
    }

    fn statements(&mut self, depth: usize) {
        for _ in 0..self.random.usize(..4) {
            match self.random.usize(..if depth < 3 { 12 } else { 6 }) {
                0..=5 => {
                    let mut value = self.load();
                    if self.random.usize(..4) > 0 {
                        let (other, step) = (self.load(), self.random.u16(..));
                        let step = define!(self, "arith.constant {step} : i32");
                        value = define!(self, "arith.xori {value}, {step} : i32");
                        value = define!(self, "arith.addi {value}, {other} : i32");
                    }
                    let place = self.place();
                    emit!(self, "memref.store {value}, {place}");
                }
                kind @ (6 | 7) => {
                    let condition = self.condition();
                    self.region(&format!("scf.if {condition} {{"), "}", depth);
                    if kind == 7 {
                        self.region("else {", "}", depth);
                    }
                }
                8 => self.region(&format!("scf.for %i{depth} = %c0 to %chosen step %c1 {{"), "}", depth),
                9 => self.region(&format!("affine.for %i{depth} = 0 to 2 {{"), "}", depth),
                10 => {
                    self.region("scf.while : () -> () {", "", depth);
                    let more = self.burn();
                    self.region(&format!("scf.condition({more})\n}} do {{"), "scf.yield\n}", depth);
                }
                _ => {
                    self.text.line("scf.execute_region {");
                    self.blocks(depth + 1);
                    self.text.line("scf.yield\n}");
                }
            }
        }
    }

    /// Uses up fuel, and gives whether any is left.
    fn burn(&mut self) -> String {
        let fuel = define!(self, "memref.load %fuel[] : {SCALAR}");
        let less = define!(self, "arith.subi {fuel}, %one : i32");
        emit!(self, "memref.store {less}, %fuel[] : {SCALAR}");
        define!(self, "arith.cmpi sgt, {less}, %one : i32")
    }

    fn blocks(&mut self, depth: usize) {
        let count = self.random.usize(1..if depth == 0 { 7 } else { 3 });
        emit!(self, "cf.br ^d{depth}b0");
        for block in 0..count {
            emit!(self, "^d{depth}b{block}:");
            self.statements(depth);
            let [left, right] = [(); 2].map(|()| self.random.usize(..=count));
            let (more, condition) = (self.burn(), self.condition());
            emit!(self, "cf.cond_br {more}, ^d{depth}go{block}, ^d{depth}b{count}\n^d{depth}go{block}:");
            emit!(self, "cf.cond_br {condition}, ^d{depth}b{left}, ^d{depth}b{right}");
        }
        emit!(self, "^d{depth}b{count}:");
    }
}

pub(super) fn program(seed: u64) -> String {
    let mut writer = Writer { random: Rng::with_seed(seed), text: Text::default() };
    emit!(writer, "func.func @main(%p: {ARRAY}, %q: {ARRAY}, %a: i32) -> (i32, i32, i32) {{");
    (0..3).for_each(|index| emit!(writer, "%c{index} = arith.constant {index} : index"));
    writer.text.line("%one = arith.constant 1 : i32\n%three = arith.constant 3 : i32\n%tank = arith.constant 14 : i32");
    writer.text.line("%rest = arith.remui %a, %three : i32\n%chosen = arith.index_cast %rest : i32 to index");
    for (name, first) in [("s0", "a"), ("s1", "one"), ("s2", "three"), ("fuel", "tank")] {
        emit!(writer, "%{name} = memref.alloca() : {SCALAR}\nmemref.store %{first}, %{name}[] : {SCALAR}");
    }
    for name in ["fixed", "any"] {
        emit!(writer, "%{name} = memref.alloca() : {ARRAY}");
        (0..3).for_each(|index| emit!(writer, "memref.store %a, %{name}[%c{index}] : {ARRAY}"));
    }
    emit!(writer, "%holder = memref.alloca() : memref<{SCALAR}>\nmemref.store %s0, %holder[] : memref<{SCALAR}>");
    writer.blocks(0);
    let results = [(); 3].map(|()| writer.load()).join(", ");
    format!("{}return {results} : i32, i32, i32\n}}\n", writer.text)
}
