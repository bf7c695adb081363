//! The interpreter as a library: outside dialects, observers, kernels, and batches against plain loops.

use std::rc::Rc;

use pretty_assertions::assert_eq;
use tenure_core::exec::{self, DialectState, DialectValue, Frame, Leak, Machine, Observer, Options, Run, Value};
use tenure_core::prelude::*;
use tenure_core::text::{Source, parse_module};

#[derive(Debug)]
struct Ticket;

/// Where each ticket that is still held was issued.
#[derive(Default)]
struct Issued(Vec<Location>);

impl DialectValue for Ticket {
    fn returned(&self, machine: &mut Machine<'_>) -> Run<String> {
        machine.state::<Issued>().0.pop();
        Ok("a ticket".into())
    }
}

impl DialectState for Issued {
    fn leaks(&self) -> Vec<Leak> {
        self.0.iter().map(|&at| Leak { bytes: 0, count: 1, diagnostic: Diagnostic::error(at, "lost") }).collect()
    }
}

ops! {
    /// Has no execution of its own, like the next three.
    Make = "demo.make" { results { buffer: one(MEMREF) } } => |op| op.allocates("buffer", Resource::Heap);
    /// Fills.
    Paint = "demo.paint" { operands { value: one(ANY), buffer: one(MEMREF) } } => |op| op.fills("value", "buffer");
    /// Copies.
    Move = "demo.move" { operands { from: one(MEMREF), to: one(MEMREF) } } => |op| op.copies("from", "to");
    /// Frees.
    Discard = "demo.discard" { operands { buffer: one(MEMREF) } } => |op| op.frees("buffer");
    /// Gives a value of the dialect's own.
    Issue = "demo.issue" { results { ticket: one(ANY) } } => |op| op.executes(|machine, op| {
        machine.state::<Issued>().0.push(op.location());
        machine.set(op.result(0), Value::Dialect(Rc::new(Ticket)));
        Ok(())
    });
}

fn parse(text: &str) -> Module {
    let registry = tenure_dialects::registry().with(Dialect::new("demo").ops(OPS));
    let module = parse_module(&Source::new("test", text.to_owned()), &registry, &Default::default()).unwrap();
    assert_eq!(tenure_core::verify::verify(&module.body), Ok(()));
    module
}

#[test]
fn ops_run_from_their_interfaces() {
    let module = parse(
        r#"func.func @main(%x: i32, %y: memref<3xi32>) {
          %t = "demo.make"() : () -> memref<3xi32>
          "demo.paint"(%x, %t) : (i32, memref<3xi32>) -> ()
          "demo.move"(%t, %y) : (memref<3xi32>, memref<3xi32>) -> ()
          "demo.discard"(%t) : (memref<3xi32>) -> ()
          return
        }"#,
    );
    let outcome = exec::run(&module, &Options { scalars: vec![(0, 9)], ..Options::default() });
    assert!(outcome.is_clean(), "{outcome:?}");
    assert_eq!((outcome.arguments[0].1.numbers().collect::<Vec<_>>(), outcome.peak()), (vec![Some(9); 3], 12));
}

#[test]
fn a_dialect_has_values_of_its_own_and_reports_its_leaks() {
    let run = |extra: &str| {
        let text = format!(
            r#"func.func @ticket() -> !other.ticket {{
              {extra}
              %t = "demo.issue"() : () -> !other.ticket
              return %t : !other.ticket
            }}"#
        );
        exec::run(&parse(&text), &Options { entry: "ticket".into(), ..Options::default() })
    };
    let (clean, leaky) = (run(""), run(r#"%lost = "demo.issue"() : () -> !other.ticket"#));
    assert_eq!((&clean.results[..], clean.is_clean()), (&[exec::Datum::Other("a ticket".into())][..], true));
    assert_eq!(exec::compare(&clean, &leaky), Err(exec::Difference::Leak { before: 0, after: 1, unit: "objects" }));
}

#[derive(Default)]
struct Sums(Vec<u64>);

impl Observer for Sums {
    fn after(&mut self, op: OpRef<'_>, values: &Frame) {
        if op.name() == "arith.addi" {
            self.0.push(values.get(op.result(0).id()).lanes()[0].bits);
        }
    }
}

#[test]
fn an_observer_sees_each_value() {
    let module = parse("func.func @main() { affine.for %i = 1 to 4 { %j = arith.addi %i, %i : index } return }");
    let mut sums = Sums::default();
    assert!(exec::run_observed(&module, &Options::default(), &mut sums).is_clean());
    assert_eq!(sums.0, [2, 4, 6]);
}

#[test]
fn ops_are_evaluated_only_where_every_target_agrees() {
    let module = parse(
        "func.func @main(%a: i8, %x: f32) {
          %0 = arith.divsi %a, %a : i8
          %1 = arith.addi %a, %a overflow<nsw> : i8
          %2 = math.sqrt %x : f32
          %3 = math.sin %x : f32
          return
        }",
    );
    let function = module.body.nested_bodies().next().unwrap().root();
    let ops: Vec<_> = function.region(0).ops().collect();
    let (int, float) = (|number| Attr::int(number, Type::I8), |number| Attr::float(number, Type::F32));
    let evaluate = |at: usize, operands: &[Attr]| ops[at].evaluate(operands).map(|results| results[0]);
    assert_eq!(evaluate(0, &[int(-7), int(2)]), Some(int(-3)));
    assert_eq!(evaluate(0, &[int(-128), int(-1)]), None);
    assert_eq!(evaluate(1, &[int(100), int(27)]), Some(int(127)));
    assert_eq!(evaluate(1, &[int(100), int(28)]), None);
    assert_eq!(evaluate(2, &[float(2.25)]), Some(float(1.5)));
    assert_eq!(evaluate(3, &[float(2.25)]), None);
}

/// A generic op on three strided views, which often overlap, of two arguments.
fn random_generic(random: &mut fastrand::Rng) -> String {
    let (rows, columns) = (random.usize(2..24), random.usize(12..24));
    let maps = [
        ("i, j", vec![rows, columns]),
        ("j, i", vec![columns, rows]),
        ("i", vec![rows]),
        ("j", vec![columns]),
        ("i + j", vec![rows + columns]),
        ("", vec![]),
    ];
    let (mut text, mut types, mut used) = (String::new(), Vec::new(), Vec::new());
    for operand in 0..3 {
        let (map, sizes) = &maps[if operand == 0 { 0 } else { random.usize(..maps.len()) }];
        let strides = &[random.choice([0, 5, 48, 48]).unwrap(), random.usize(1..3)][2 - sizes.len()..];
        let (source, offset) = (random.choice(["%x", "%y"]).unwrap(), random.choice([0, 0, 1, 1200]).unwrap());
        let shape: String = sizes.iter().map(|size| format!("{size}x")).collect();
        let ty = format!("memref<{shape}f32, strided<{strides:?}, offset: {offset}>>");
        text += &format!(
            "%v{operand} = memref.reinterpret_cast {source} to offset: [{offset}], sizes: {sizes:?}, strides: {strides:?}
               : memref<2400xf32> to {ty}\n"
        );
        types.push(ty);
        used.push(format!("affine_map<(i, j) -> ({map})>"));
    }
    let (operands, yielded) = match random.bool() {
        true => (format!("ins(%v0, %v1 : {}, {}) outs(%v2 : {})", types[0], types[1], types[2]), "%e : f32"),
        false => (format!("ins(%v0 : {}) outs(%v1, %v2 : {}, {})", types[0], types[1], types[2]), "%e, %b : f32, f32"),
    };
    format!(
        r#"func.func @main(%x: memref<2400xf32>, %y: memref<2400xf32>) {{
          {text}
          linalg.generic {{indexing_maps = [{}], iterator_types = ["reduction", "reduction"]}} {operands} {{
          ^bb0(%a: f32, %b: f32, %c: f32):
            %d = arith.mulf %a, %b : f32
            %e = arith.subf %d, {} : f32
            linalg.yield {yielded}
          }}
          return
        }}"#,
        used.join(", "),
        random.choice(["%a", "%c"]).unwrap(),
    )
}

#[test]
fn batches_compute_what_loops_do() {
    let (mut random, options, mut batched) = (fastrand::Rng::with_seed(1), Options::default(), 0);
    for _ in 0..400 {
        let text = random_generic(&mut random);
        let module = parse(&text);
        // An observer makes the op run point by point, which takes more steps.
        let (plain, fast) = (exec::run_observed(&module, &options, &mut Sums::default()), exec::run(&module, &options));
        assert_eq!(exec::compare(&plain, &fast), Ok(()), "{text}");
        batched += usize::from(fast.steps < plain.steps);
    }
    assert!((40..360).contains(&batched), "{batched} of the ops ran in batches");
}
