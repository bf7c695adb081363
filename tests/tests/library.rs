//! What a program that outlives its modules, or has several registries, can count on.

use tenure_core::bytecode::{EncodeOptions, encode};
use tenure_core::exec;
use tenure_core::pass::{PassManager, Pipeline};
use tenure_core::prelude::*;
use tenure_core::read_module;
use tenure_core::text::{ParseOptions, Source};
use tenure_dialects::memref::CopyOp;

fn read(source: &Source, registry: &Registry) -> Module {
    let module = read_module(source, registry, &ParseOptions::default()).unwrap();
    tenure_core::verify::verify(&module.body).unwrap();
    module
}

/// Tests share the table of attributes, so each has weights of its own.
fn digits(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..200).map(|_| format!("{:02X}", random.u8(..))).collect()
}

fn model(seed: u64) -> Source {
    let text = format!(
        r#"memref.global constant @blob : memref<2xi8> = dense_resource<blob>
        func.func @f() -> vector<200xi8> {{
          %weights = arith.constant dense<"0x{}"> : vector<200xi8>
          return %weights : vector<200xi8>
        }}
        {{-# dialect_resources: {{ builtin: {{ blob: "0x010000000102" }} }} #-}}"#,
        digits(seed)
    );
    Source::new("model", text)
}

fn as_bytecode(source: &Source) -> Source {
    let module = read(source, &tenure_dialects::registry());
    Source::new("model", encode(&module, &EncodeOptions::default()).unwrap().to_vec())
}

#[test]
fn a_file_goes_with_its_module() {
    let dialects = tenure_dialects::registry();
    let pipeline =
        Pipeline::parse("builtin.module(canonicalize, optimize-memory)", &tenure_passes::registry()).unwrap();
    for source in [model(1), as_bytecode(&model(1)), model(1)] {
        let mut module = read(&source, &dialects);
        PassManager::new(&dialects).run_module(&pipeline, &mut module).into_result().unwrap();
        assert!(module.to_string().contains(&digits(1)));
        module.resources = Resources::default();
        assert!(!source.text.is_unique(), "the constant is a slice of the file");
        drop(module);
        assert!(source.text.is_unique());
    }
}

#[test]
fn weights_last_while_any_module_has_them() {
    let (dialects, source) = (tenure_dialects::registry(), model(2));
    let first = read(&source, &dialects);
    let second = read(&as_bytecode(&source), &dialects);
    drop(first);
    let mut third = Module::default();
    let constant = second.body.nested_bodies().next().unwrap().root().region(0).ops().next().unwrap();
    Rewriter::at_end(&mut third.body).insert(NewOp::like(constant));
    drop(second);
    assert!(third.to_string().contains(&digits(2)));
    drop(third);
    assert!(source.text.is_unique());
}

#[test]
fn a_constant_that_the_program_made_outlasts_a_module_with_an_equal_one() {
    let module = read(&model(3), &tenure_dialects::registry());
    let constant = module.body.nested_bodies().next().unwrap().root().region(0).ops().next().unwrap();
    let read = constant.property("value").unwrap();
    let values: Vec<_> = read.as_dense().unwrap().iter().collect();
    let made = Attr::from(DenseElements::from_values(read.ty().unwrap(), &values).unwrap());
    assert!(made == read);
    drop(module);
    assert!(made.to_string().contains(&digits(3)));
}

struct Cost(u32);

#[test]
fn each_registry_has_its_own_interfaces() {
    let text = "func.func @f(%a: memref<f32>) { memref.copy %a, %a : memref<f32> to memref<f32> return }";
    let with = |cost| tenure_dialects::registry().with(Dialect::new("costs").attach(CopyOp::def(), Cost(cost)));
    let cost_in = |module: &Module| {
        let function = module.body.nested_bodies().next().unwrap();
        function.root().walk().find_map(|op| Some(op.interface::<Cost>()?.0))
    };
    let registries = [with(1), with(2), tenure_dialects::registry()];
    let mut modules = registries.each_ref().map(|registry| read(&Source::new("f", text), registry));
    assert_eq!(modules.each_ref().map(cost_in), [Some(1), Some(2), None]);
    modules[2].use_dialects(&registries[1]);
    assert_eq!(cost_in(&modules[2]), Some(2));
}

#[test]
fn each_registry_has_its_own_ways_to_run_ops() {
    let text = r#"func.func @main() { "unit.idle"() : () -> () return }"#;
    let idle = Dialect::new("unit").open().executes(|_| Some(|_, _| Ok(())));
    let registries = [idle, Dialect::new("unit").open()].map(|unit| tenure_dialects::registry().with(unit));
    let runs =
        |registry| exec::run(&read(&Source::new("f", text), registry), &exec::Options::default()).fault.is_none();
    assert_eq!(registries.each_ref().map(runs), [true, false]);
}
