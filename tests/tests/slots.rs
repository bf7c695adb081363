//! The scalar passes keep the results of generated programs that use slots in any graph of blocks and nest of regions.
//!
//! `TENURE_SLOTS=200000 cargo test --test slots` tries that many programs for each pipeline.

use fastrand::Rng;
use tenure_core::exec::{Home, Options, SharedArgument, compare, run};
use tenure_core::ir::Module;
use tenure_core::pass::{PassManager, Pipeline};
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;

const ARRAY: &str = "memref<3xi32>";
const SCALAR: &str = "memref<i32>";

/// Writes a function with three scalar slots, an array of constant indices and one of any, and a slot that holds the
/// address of `%s0`. Each block uses up fuel, so the program ends whatever its branches are.
struct Writer {
    rng: Rng,
    text: String,
    names: usize,
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text += line;
        self.text += "\n";
    }

    fn define(&mut self, op: &str) -> String {
        self.names += 1;
        let name = format!("%v{}", self.names);
        self.line(&format!("{name} = {op}"));
        name
    }

    fn place(&mut self) -> String {
        let index = self.rng.usize(..3);
        match self.rng.usize(..10) {
            0..=3 => format!("%s{index}[] : {SCALAR}"),
            4 => format!("{}[] : {SCALAR}", self.define(&format!("memref.load %holder[] : memref<{SCALAR}>"))),
            5 => format!("%fixed[%c{index}] : {ARRAY}"),
            6 => format!("%any[%c{index}] : {ARRAY}"),
            7 => format!("%{}[%c{index}] : {ARRAY}", ["p", "q"][self.rng.usize(..2)]),
            _ => format!("%{}[%chosen] : {ARRAY}", ["p", "q", "any"][self.rng.usize(..3)]),
        }
    }

    fn load(&mut self) -> String {
        let place = self.place();
        self.define(&format!("memref.load {place}"))
    }

    fn condition(&mut self) -> String {
        let value = self.load();
        self.define(&format!("arith.trunci {value} : i32 to i1"))
    }

    fn region(&mut self, head: &str, tail: &str, depth: usize) {
        self.line(head);
        self.statements(depth + 1);
        self.line(tail);
    }

    fn statements(&mut self, depth: usize) {
        for _ in 0..self.rng.usize(..4) {
            match self.rng.usize(..if depth < 3 { 12 } else { 6 }) {
                0..=5 => {
                    let mut value = self.load();
                    if self.rng.usize(..4) > 0 {
                        let (other, step) = (self.load(), self.rng.u16(..));
                        let step = self.define(&format!("arith.constant {step} : i32"));
                        value = self.define(&format!("arith.xori {value}, {step} : i32"));
                        value = self.define(&format!("arith.addi {value}, {other} : i32"));
                    }
                    let place = self.place();
                    self.line(&format!("memref.store {value}, {place}"));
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
                    self.line("scf.execute_region {");
                    self.blocks(depth + 1);
                    self.line("scf.yield\n}");
                }
            }
        }
    }

    /// Uses up fuel, and gives whether any is left.
    fn burn(&mut self) -> String {
        let fuel = self.define(&format!("memref.load %fuel[] : {SCALAR}"));
        let less = self.define(&format!("arith.subi {fuel}, %one : i32"));
        self.line(&format!("memref.store {less}, %fuel[] : {SCALAR}"));
        self.define(&format!("arith.cmpi sgt, {less}, %one : i32"))
    }

    fn blocks(&mut self, depth: usize) {
        let count = self.rng.usize(1..if depth == 0 { 7 } else { 3 });
        self.line(&format!("cf.br ^d{depth}b0"));
        for block in 0..count {
            self.line(&format!("^d{depth}b{block}:"));
            self.statements(depth);
            let [left, right] = [(); 2].map(|()| self.rng.usize(..=count));
            let (more, condition) = (self.burn(), self.condition());
            self.line(&format!("cf.cond_br {more}, ^d{depth}go{block}, ^d{depth}b{count}\n^d{depth}go{block}:"));
            self.line(&format!("cf.cond_br {condition}, ^d{depth}b{left}, ^d{depth}b{right}"));
        }
        self.line(&format!("^d{depth}b{count}:"));
    }
}

fn program(seed: u64) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), text: String::new(), names: 0 };
    writer.line(&format!("func.func @main(%p: {ARRAY}, %q: {ARRAY}, %a: i32) -> (i32, i32, i32) {{"));
    (0..3).for_each(|index| writer.line(&format!("%c{index} = arith.constant {index} : index")));
    writer.line("%one = arith.constant 1 : i32\n%three = arith.constant 3 : i32\n%tank = arith.constant 14 : i32");
    writer.line("%rest = arith.remui %a, %three : i32\n%chosen = arith.index_cast %rest : i32 to index");
    for (name, first) in [("s0", "a"), ("s1", "one"), ("s2", "three"), ("fuel", "tank")] {
        writer.line(&format!("%{name} = memref.alloca() : {SCALAR}\nmemref.store %{first}, %{name}[] : {SCALAR}"));
    }
    for name in ["fixed", "any"] {
        writer.line(&format!("%{name} = memref.alloca() : {ARRAY}"));
        (0..3).for_each(|index| writer.line(&format!("memref.store %a, %{name}[%c{index}] : {ARRAY}")));
    }
    writer
        .line(&format!("%holder = memref.alloca() : memref<{SCALAR}>\nmemref.store %s0, %holder[] : memref<{SCALAR}>"));
    writer.blocks(0);
    let results = [(); 3].map(|()| writer.load()).join(", ");
    writer.text + &format!("return {results} : i32, i32, i32\n}}")
}

fn count(module: &Module, name: &str) -> usize {
    module.body.nested_bodies().flat_map(|body| body.root().walk()).filter(|op| op.name() == name).count()
}

/// Holds `passes` to every program, and gives the number of ops called `name` before and after, for each.
fn check(passes: &str, name: &str) -> Vec<(usize, usize)> {
    let programs: u64 = std::env::var("TENURE_SLOTS").map_or(300, |count| count.parse().expect("a number"));
    let dialects = tenure_dialects::registry();
    let pipeline = Pipeline::parse(&format!("builtin.module({passes})"), &tenure_passes::registry()).unwrap();
    let check_one = |seed: u64| {
        let text = program(seed);
        let fail = |problem: String| -> ! { panic!("seed {seed}, {passes}: {problem}\n{text}") };
        let source = Source::new("slots.mlir", text.clone());
        let mut module = parse_module(&source, &dialects, &ParseOptions::default()).unwrap();
        verify(&module.body).unwrap_or_else(|errors| fail(format!("{errors:?}")));
        let alias = SharedArgument { argument: 1, home: Home::Argument(0), offset: 0 };
        let shared = seed.is_multiple_of(2).then_some(alias).into_iter().collect();
        let options = Options { seed, shared, integer_bound: 1 << 30, ..Options::default() };
        let (before, ops) = (run(&module, &options), count(&module, name));
        assert!(before.is_clean(), "seed {seed}: {:?}", before.fault);
        let outcome = PassManager::new(&dialects).run(&pipeline, &mut module.body);
        outcome.into_result().unwrap_or_else(|errors| fail(format!("{errors:?}")));
        compare(&before, &run(&module, &options)).unwrap_or_else(|difference| fail(difference.to_string()));
        (ops, count(&module, name))
    };
    (0..programs).map(check_one).collect()
}

#[test]
fn promotion_leaves_only_the_arrays() {
    assert!(check("mem2reg", "memref.alloca").iter().all(|&(_, left)| left <= 2));
}

#[test]
fn splitting_leaves_only_the_array_of_any_index() {
    assert!(check("sroa,mem2reg,forward-stores", "memref.alloca").iter().all(|&(_, left)| left <= 1));
}

#[test]
fn forwarding_keeps_results() {
    let counts = check("forward-stores", "memref.load");
    let (before, after) = counts.iter().fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
    assert!(after * 10 < before * 9, "{after} loads of {before} are left");
}
