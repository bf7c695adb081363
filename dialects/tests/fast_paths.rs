//! The interpreter's shortcuts and batches, held against running op by op, which an observer makes it do.

use fastrand::Rng;
use pretty_assertions::assert_eq;
use tenure_core::exec::{self, Observer, Options, Outcome};
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;

struct Idle;

impl Observer for Idle {}

/// The outcome op by op, and the outcome with all speed-ups.
fn run_both_ways(text: &str) -> (Outcome, Outcome) {
    let source = Source::new("test.mlir", text.as_bytes().to_vec());
    let module = parse_module(&source, &tenure_dialects::registry(), &ParseOptions::default()).expect(text);
    verify(&module.body).expect(text);
    let options = Options::default();
    (exec::run_observed(&module, &options, &mut Idle), exec::run(&module, &options))
}

/// `%x` and `%y` have memory of their own, `%shifted` overlaps `%x`, and `%fresh` is uninitialised.
const BUFFERS: [(&str, &str); 4] = [
    ("%x", "memref<24x24xf32>"),
    ("%y", "memref<24x24xf32>"),
    ("%shifted", "memref<24x24xf32, strided<[23, 1], offset: 1>>"),
    ("%fresh", "memref<24x24xf32>"),
];

/// `%far` leaves the buffers in some nests, and `%mixed` is not linear.
const INDICES: [&str; 7] = ["%i", "%j", "%k", "%c1", "%sum", "%far", "%mixed"];

fn pick<T: Copy>(random: &mut Rng, usual: &[T], all: &[T]) -> T {
    let choices = if random.u8(..8) == 0 { all } else { usual };
    choices[random.usize(..choices.len())]
}

fn element(random: &mut Rng, buffers: &[(&'static str, &'static str)], indices: &[&'static str]) -> String {
    let (name, ty) = pick(random, buffers, &BUFFERS);
    format!("{name}[{}, {}] : {ty}", pick(random, indices, &INDICES), pick(random, indices, &INDICES))
}

fn body(random: &mut Rng) -> String {
    let mut counters = ["%i", "%j", "%k", "%c1"];
    random.shuffle(&mut counters);
    let output = format!("%x[{}, {}] : {}", counters[0], counters[1], BUFFERS[0].1);
    let mut text = format!("%v0 = memref.load {}\n", element(random, &BUFFERS[1..2], &INDICES));
    let count = random.usize(1..6);
    for next in 1..=count {
        let [left, right] = [next - 1, random.usize(..next)];
        let place = if random.u8(..6) == 0 { element(random, &BUFFERS[..2], &counters) } else { output.clone() };
        text += &match random.u8(..5) {
            0 => format!("%v{next} = memref.load {place}\n"),
            1 => format!("%w{next} = memref.load {place}\n%v{next} = arith.subf %v{left}, %w{next} : f32\n"),
            2 => format!("memref.store %v{right}, {place}\n%v{next} = arith.negf %v{left} : f32\n"),
            3 => format!("%v{next} = math.tanh %v{left} : f32\n"),
            _ => format!("%v{next} = arith.mulf %v{left}, %v{right} : f32\n"),
        };
    }
    text + &format!("memref.store %v{count}, {output}")
}

fn loop_head(random: &mut Rng, counter: &str) -> String {
    let (lower, upper, step) = (random.u8(..3), pick(random, &[7, 9, 11], &[1, 2, 3]), random.u8(1..3));
    match random.u8(..8) {
        0 => format!("affine.parallel ({counter}) = ({lower}) to ({upper}) step ({step}) {{"),
        1..4 => format!("affine.for {counter} = {lower} to {upper} step {step} {{"),
        _ => format!("scf.for {counter} = %c{lower} to %c{upper} step %c{step} {{"),
    }
}

fn random_nest(random: &mut Rng) -> String {
    let constants: String = (0..12).map(|number| format!("%c{number} = arith.constant {number} : index\n")).collect();
    format!(
        "func.func @main(%x: memref<24x24xf32>, %y: memref<24x24xf32>) {{
          {constants}
          %shifted = memref.reinterpret_cast %x to offset: [1], sizes: [24, 24], strides: [23, 1] : {} to {}
          %fresh = memref.alloca() : memref<24x24xf32>
          {} {} {}
            %sum = affine.apply affine_map<(a, b) -> (10 + a - b)>(%i, %k)
            %far = affine.apply affine_map<(a, b) -> (a * 2 + b)>(%j, %k)
            %mixed = arith.xori %far, %i : index
            {}
          }} }} }}
          return
        }}",
        BUFFERS[0].1,
        BUFFERS[2].1,
        loop_head(random, "%i"),
        loop_head(random, "%j"),
        loop_head(random, "%k"),
        body(random),
    )
}

#[test]
fn loops_do_the_same_in_batches() {
    let (mut random, mut batched, mut faulty) = (Rng::with_seed(1), 0, 0);
    for _ in 0..400 {
        let text = random_nest(&mut random);
        let (plain, fast) = run_both_ways(&text);
        match plain.fault {
            // In a batch another iteration may be the first to go wrong.
            Some(fault) => {
                assert_eq!(fast.fault.map(|fault| fault.kind), Some(fault.kind), "{text}");
                faulty += 1;
            }
            None => {
                assert_eq!(exec::compare(&plain, &fast), Ok(()), "{text}");
                batched += usize::from(fast.steps < plain.steps);
            }
        }
    }
    assert!(batched > 80 && faulty > 40, "{batched} nests ran in batches, and {faulty} had a fault");
}

#[test]
fn a_jump_reads_all_of_its_operands_before_it_sets_an_argument() {
    let (plain, fast) = run_both_ways(
        "func.func @main() -> index {
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %c50 = arith.constant 50 : index
          cf.br ^next(%c1, %c0 : index, index)
        ^next(%new: index, %old: index):
          %sum = arith.addi %new, %old : index
          %more = arith.cmpi slt, %sum, %c50 : index
          cf.cond_br %more, ^next(%sum, %new : index, index), ^done
        ^done:
          return %sum : index
        }",
    );
    assert_eq!(plain, fast);
    let [exec::Datum::Numbers(result)] = &fast.results[..] else { panic!("the result is a number") };
    assert_eq!(result.numbers().collect::<Vec<_>>(), [Some(55)]);
}
