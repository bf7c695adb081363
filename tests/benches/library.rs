//! Times the library's calls, in one process, on a small, a middling and a large program that are built through it.
//!
//! `cargo bench --bench library` prints a Markdown table of nanoseconds for each op. A row that stays level scales linearly.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tenure_core::pass::{PassManager, Pipeline};
use tenure_core::prelude::*;
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::{exec, verify::verify};
use tenure_dialects::{arith, func, linalg, memref, scf};
use tenure_passes::memory_report::profiles;

const LAYERS: [usize; 3] = [3, 1_000, 10_000];
const TIME_PER_CELL: Duration = Duration::from_millis(200);
const LEAST_RUNS: usize = 3;

/// A chain of layers with skip connections. Each has two buffers, a named op and a loop; all are freed at the end.
fn build(layers: usize) -> Module {
    let row = Type::memref(&[32], Type::F32);
    let (mut function, arguments) = func::Func::define("main", &[row, row], &[]);
    let rewriter = &mut Rewriter::at_end(&mut function);
    let [zero, one, end] = [0, 1, 32].map(|at| rewriter.insert_value(arith::Constant::of(Attr::int(at, Type::INDEX))));
    let mut buffers = vec![arguments[0]; 2];
    for _ in 0..layers {
        let [sum, square] = [(); 2].map(|()| rewriter.insert_value(memref::Alloc::build(&[], &[]).result(row)));
        add(rewriter, [buffers[buffers.len() - 1], buffers[buffers.len().saturating_sub(5)]], sum);

        let body = rewriter.create_region();
        let block = rewriter.append_block(body, [Type::INDEX]);
        let index = rewriter.block(block).arguments().at(0).id();
        let each = rewriter.insert(scf::For::build(zero, end, one, &[]).region(body));
        let value = rewriter.at(Place::End(block)).insert_value(memref::Load::build(sum, &[index]));
        let product = rewriter.insert_value(arith::MulF::build(value, value));
        rewriter.insert(memref::Store::build(product, square, &[index]));
        rewriter.insert(scf::Yield::build(&[]));
        rewriter.at(Place::After(each));
        buffers.extend([sum, square]);
    }
    add(rewriter, [buffers[buffers.len() - 1], arguments[0]], arguments[1]);
    buffers[2..].iter().for_each(|&buffer| _ = rewriter.insert(memref::Dealloc::build(buffer)));
    rewriter.insert(func::Return::build(&[]));

    let mut module = Module::default();
    Rewriter::at_end(&mut module.body).insert_body(function);
    module
}

fn add(rewriter: &mut Rewriter<'_>, inputs: [ValueId; 2], output: ValueId) {
    let op = NewOp::new(linalg::named_op("linalg.add").expect("there is such an op")).group(inputs).operand(output);
    let op = linalg::with_payload(rewriter, op).expect("floats can be added");
    rewriter.insert(op);
}

struct Program {
    layers: usize,
    ops: usize,
    module: Module,
    text: Source,
}

/// Prints the median time of `work` on each program. Neither `prepare` nor dropping the result counts.
fn row<I, R>(name: &str, programs: &[Program], prepare: impl Fn(&Program) -> I, work: impl Fn(&Program, &mut I) -> R) {
    print!("| {name} |");
    for program in programs {
        let (start, mut times) = (Instant::now(), Vec::new());
        while times.len() < LEAST_RUNS || start.elapsed() < TIME_PER_CELL {
            let (mut input, start) = (prepare(program), Instant::now());
            let _result = black_box(work(program, &mut input));
            times.push(start.elapsed());
        }
        times.sort();
        print!(" {} |", times[times.len() / 2].as_nanos() / program.ops as u128);
    }
    println!();
}

fn main() {
    let (dialects, passes) = (tenure_dialects::registry(), tenure_passes::registry());
    let manager = PassManager::new(&dialects);
    let programs = &LAYERS.map(|layers| {
        let module = build(layers);
        let ops = module.body.nested_bodies().map(|function| function.root().walk().count()).sum();
        Program { layers, ops, text: Source::new("program", module.to_string()), module }
    });
    println!("| Call |{}", programs.each_ref().map(|program| format!(" {} ops |", program.ops)).concat());
    println!("|---|{}", "--:|".repeat(programs.len()));

    row("build", programs, |_| (), |program, ()| build(program.layers));
    row("clone", programs, |_| (), |program, ()| program.module.clone());
    row("verify", programs, |_| (), |program, ()| verify(&program.module.body).expect("it is valid"));
    row("print", programs, |_| (), |program, ()| program.module.to_string());
    let parse = |text: &Source| parse_module(text, &dialects, &ParseOptions::default()).expect("it was printed");
    row("parse", programs, |_| (), |program, ()| parse(&program.text));
    row("memory report", programs, |_| (), |program, ()| profiles(&program.module.body, &manager.builders));
    let run = |module: &Module| assert!(exec::run(module, &exec::Options::default()).fault.is_none());
    row("run", programs, |_| (), |program, ()| run(&program.module));
    for &pass in passes.passes() {
        let mut pipeline = Pipeline::default();
        pipeline.add(pass, "").expect("no option is required");
        let apply = |body: &mut Body| manager.run(&pipeline, body).into_result().expect("passes take valid IR");
        row(&format!("`{}`", pass.name), programs, |program| program.module.body.clone(), |_, body| apply(body));
    }
}
