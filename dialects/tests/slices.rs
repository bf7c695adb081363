//! The builder makes every slice, in as many ops as LLVM needs to tell which dimensions it drops.

use tenure_core::prelude::*;
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_core::verify::verify;

/// Slices a buffer of the type `source` at offsets of zero. Gives the module, and how many ops that took.
fn slice(source: &str, sizes: &[i64], steps: &[i64], dropped: &[usize]) -> (Module, usize) {
    let registry = tenure_dialects::registry();
    let text = format!("func.func @f(%m: {source}, %n: index) {{ return }}");
    let mut module = parse_module(&Source::new("slice", text), &registry, &ParseOptions::default()).unwrap();
    let mut function = Rewriter::new(module.body.nested_bodies_mut().next().unwrap());
    let entry = function.root().region(0).entry().unwrap();
    let (block, buffer, unknown) = (entry.id(), entry.arguments().at(0).id(), entry.arguments().at(1).id());
    let size = |number| if number == DYNAMIC { Size::Dynamic(unknown) } else { Size::Static(number) };
    let span = |(&count, &step)| Span { offset: size(0), size: size(count), stride: size(step) };
    let kind = ViewKind::Slice { window: sizes.iter().zip(steps).map(span).collect(), dropped: dropped.into() };
    let builder = registry.builders().get::<dyn BufferBuilder>().unwrap();
    let view = builder.view(function.at(Place::Start(block)), buffer, &kind, &[]).unwrap();

    let (from, to) = (function.value(buffer).ty(), function.value(view).ty());
    assert_eq!(builder.view_type(from, &kind, &[]), Some(to));
    let strides = |ty: Type| ty.as_memref().unwrap().strides_and_offset().unwrap().0;
    let kept = || (0..sizes.len()).filter(|at| !dropped.contains(at));
    assert!(kept().map(|at| &sizes[at]).eq(to.shape().unwrap()));
    assert!(kept().map(|at| dynamic_mul(strides(from)[at], steps[at])).eq(strides(to)));
    let ops = function.block(block).ops().count() - 1;
    verify(&module.body).unwrap();
    (module, ops)
}

#[test]
fn a_slice_takes_more_ops_only_where_llvm_would_guess_wrong() {
    assert_eq!(slice("memref<2x7x5xf32>", &[1, 7, 1], &[1, 1, 1], &[0]).1, 1);
    assert_eq!(slice("memref<2x7x5xf32>", &[1, 7, 1], &[1, 1, 2], &[0, 2]).1, 1);
    assert_eq!(slice("memref<2x7x5xf32>", &[1, 7, 1], &[1, 1, 2], &[0]).1, 2);
    assert_eq!(slice("memref<?x?x?x?xf32>", &[1, 7, 1, 4], &[1, 1, 1, 1], &[0]).1, 1);
    assert_eq!(slice("memref<?x?x?x?xf32>", &[1, 7, 1, 4], &[1, 1, 1, 1], &[2]).1, 3);
}

#[test]
fn every_slice_is_made() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let rank = random.usize(2..6);
        let mut list = |choices: &[i64]| (0..rank).map(|_| *random.choice(choices).unwrap()).collect::<Vec<_>>();
        let (shape, mut sizes, mut steps) =
            (list(&[1, 2, 4, 4, DYNAMIC]), list(&[1, 1, 1, 2, DYNAMIC]), list(&[1, 1, 2, DYNAMIC]));
        for at in (0..rank).filter(|&at| shape[at] != DYNAMIC && sizes[at] == 2).collect::<Vec<_>>() {
            (sizes[at], steps[at]) = (shape[at].min(2), if shape[at] < 4 { 1 } else { steps[at] });
        }
        let dropped: Vec<_> = (0..rank).filter(|&at| sizes[at] == 1 && random.bool()).collect();
        let text = |&size: &i64| if size == DYNAMIC { "?x".to_owned() } else { format!("{size}x") };
        slice(&format!("memref<{}f32>", shape.iter().map(text).collect::<String>()), &sizes, &steps, &dropped);
    }
}
