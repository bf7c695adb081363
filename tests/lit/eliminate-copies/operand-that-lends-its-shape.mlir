// An op that fills or copies one buffer may name another only for its shape. It is no fill or copy of that one.
// RUN: opt-tool --eliminate-copies %s -o %t && opt-run --compare %s %t && opt-run --entry=copy --compare %s %t
// RUN: opt-tool --optimize-memory %s -o %t && opt-run --compare %s %t && opt-run --entry=copy --compare %s %t

#id = affine_map<(i) -> (i)>
#none = affine_map<(i) -> ()>

func.func @main(%x: i32, %y: i32, %out: memref<4xi32>, %other: memref<4xi32>) {
  %template = memref.alloc() : memref<4xi32>
  linalg.fill ins(%x : i32) outs(%template : memref<4xi32>)
  linalg.copy ins(%template : memref<4xi32>) outs(%other : memref<4xi32>)
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
      ins(%template : memref<4xi32>) outs(%out : memref<4xi32>) {
  ^bb0(%unused: i32, %old: i32):
    linalg.yield %y : i32
  }
  memref.dealloc %template : memref<4xi32>
  return
}

func.func @copy(%x: i32, %in: memref<4xi32>, %out: memref<i32>) -> memref<4xi32> {
  %sum = memref.alloc() : memref<4xi32>
  linalg.add ins(%in, %in : memref<4xi32>, memref<4xi32>) outs(%sum : memref<4xi32>)
  %lender = memref.alloc() : memref<i32>
  memref.store %x, %lender[] : memref<i32>
  %result = memref.alloc() : memref<4xi32>
  linalg.generic {indexing_maps = [#id, #none, #id], iterator_types = ["parallel"]}
      ins(%sum, %lender : memref<4xi32>, memref<i32>) outs(%result : memref<4xi32>) {
  ^bb0(%element: i32, %unused: i32, %old: i32):
    linalg.yield %element : i32
  }
  %square = memref.alloc() : memref<i32>
  linalg.mul ins(%lender, %lender : memref<i32>, memref<i32>) outs(%square : memref<i32>)
  memref.copy %square, %out : memref<i32> to memref<i32>
  memref.dealloc %sum : memref<4xi32>
  memref.dealloc %lender : memref<i32>
  memref.dealloc %square : memref<i32>
  return %result : memref<4xi32>
}
