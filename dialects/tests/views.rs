//! How each view, and each vector transfer, says that its elements relate to those of its source.

use pretty_assertions::assert_eq;
use smallvec::smallvec;
use tenure_core::prelude::*;
use tenure_core::text::{ParseOptions, Source, parse_module};
use tenure_dialects::vector::TransferWrite;

/// The kind of the view that `op` makes, if `%m` has the type `source` and `%s` holds a shape of rank one.
fn kind_of(source: &str, op: &str) -> Option<ViewKind> {
    let text = format!("%m = memref.alloc() : {source}\n%s = memref.alloc() : memref<1xindex>\n%view = {op}");
    let module =
        parse_module(&Source::new("test", text.into_bytes()), &tenure_dialects::registry(), &ParseOptions::default())
            .unwrap();
    tenure_core::verify::verify(&module.body).unwrap();
    module.body.root().region(0).ops().last()?.result(0).view_kind()
}

#[test]
fn a_subview_drops_the_unit_dimension_whose_stride_it_lacks() {
    for (stride, dropped) in [(1, 0), (10, 1)] {
        let result = format!("memref<1xf32, strided<[{stride}], offset: 32>>");
        let op = format!("memref.subview %m[3, 2] [1, 1] [1, 1] : memref<6x10xf32> to {result}");
        let window = smallvec![Span::contiguous(Size::Static(3), 1), Span::contiguous(Size::Static(2), 1)];
        assert_eq!(kind_of("memref<6x10xf32>", &op), Some(ViewKind::Slice { window, dropped: smallvec![dropped] }));
    }
}

#[test]
fn a_transpose_names_the_source_of_each_dimension() {
    let op = "memref.transpose %m (i, j, k) -> (k, i, j) : memref<2x3x4xi8> to memref<4x2x3xi8, strided<[1, 12, 4]>>";
    assert_eq!(kind_of("memref<2x3x4xi8>", op), Some(ViewKind::Transpose(smallvec![2, 0, 1])));
}

#[test]
fn a_reshape_to_fewer_elements_does_not_claim_them_all() {
    for (count, kind) in [(6, ViewKind::Reshape), (5, ViewKind::Reinterpret)] {
        let op = format!("memref.reshape %m(%s) : (memref<2x3xi8>, memref<1xindex>) -> memref<{count}xi8>");
        assert_eq!(kind_of("memref<2x3xi8>", &op), Some(kind));
    }
}

#[test]
fn a_permuted_transfer_has_its_window_in_the_order_of_the_buffer() {
    let text = "
        func.func @f(%v: vector<2x3xf32>, %b: memref<?x?x?xf32>, %i: index, %j: index, %k: index) {
          vector.transfer_write %v, %b[%i, %j, %k]
            {in_bounds = [true, true], permutation_map = affine_map<(i, j, k) -> (k, i)>}
            : vector<2x3xf32>, memref<?x?x?xf32>
          return
        }";
    let source = Source::new("window", text.as_bytes().to_vec());
    let module = parse_module(&source, &tenure_dialects::registry(), &Default::default()).unwrap();
    let function = module.body.root().walk().find_map(OpRef::nested_body).unwrap();
    let write = function.root().walk().find_map(OpRef::cast::<TransferWrite>).unwrap();
    let expected = write.indices().zip([3, 1, 2]).map(|(index, size)| Span::contiguous(index, size));
    assert_eq!(write.accessed_window(1), Some(expected.collect()));
}
