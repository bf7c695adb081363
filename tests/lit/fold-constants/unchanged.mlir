// RUN: opt-tool %s -o %t.before
// RUN: opt-tool %s --fold-constants -o %t.after
// RUN: diff %t.before %t.after

#same = affine_map<(i, j) -> (i, j)>

memref.global "private" constant @row : memref<2xi32> = dense<[1, 2]>
memref.global "private" constant @tied : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global constant @public : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" @mutable : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @no_data : memref<2x2xi32> = dense_resource<left_out>
memref.global "private" constant @a : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @b : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @c : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" constant @d : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>

func.func private @use(%x: memref<2x2xi32>) -> i32 {
  %v = affine.load %x[0, 1] : memref<2x2xi32>
  return %v : i32
}

func.func @broadcast() -> i32 {
  %g = memref.get_global @row : memref<2xi32>
  %t = memref.alloca() : memref<2x2xi32>
  linalg.broadcast ins(%g : memref<2xi32>) outs(%t : memref<2x2xi32>) dimensions = [0]
  %v = call @use(%t) : (memref<2x2xi32>) -> i32
  return %v : i32
}

// The old constants would have to stay, and a second of either is more than a tenth of all.
func.func @grows() -> (i32, i32, i32) {
  %g = memref.get_global @tied : memref<2x2xi32>
  %t = memref.alloca() : memref<2x2xi32>
  linalg.transpose ins(%g : memref<2x2xi32>) outs(%t : memref<2x2xi32>) permutation = [1, 0]
  %u = call @use(%g) : (memref<2x2xi32>) -> i32
  %v = call @use(%t) : (memref<2x2xi32>) -> i32
  %h = memref.get_global @public : memref<2x2xi32>
  linalg.transpose ins(%h : memref<2x2xi32>) outs(%t : memref<2x2xi32>) permutation = [1, 0]
  %w = call @use(%t) : (memref<2x2xi32>) -> i32
  return %u, %v, %w : i32, i32, i32
}

func.func @unknown_contents() -> (i32, i32) {
  %g = memref.get_global @mutable : memref<2x2xi32>
  %t = memref.alloca() : memref<2x2xi32>
  linalg.transpose ins(%g : memref<2x2xi32>) outs(%t : memref<2x2xi32>) permutation = [1, 0]
  %u = call @use(%t) : (memref<2x2xi32>) -> i32
  %h = memref.get_global @no_data : memref<2x2xi32>
  linalg.transpose ins(%h : memref<2x2xi32>) outs(%t : memref<2x2xi32>) permutation = [1, 0]
  %v = call @use(%t) : (memref<2x2xi32>) -> i32
  return %u, %v : i32, i32
}

func.func @returned() -> memref<2x2xi32> {
  %g = memref.get_global @a : memref<2x2xi32>
  %t = memref.alloc() : memref<2x2xi32>
  linalg.transpose ins(%g : memref<2x2xi32>) outs(%t : memref<2x2xi32>) permutation = [1, 0]
  return %t : memref<2x2xi32>
}

func.func @written_later(%x: i32) -> i32 {
  %g = memref.get_global @b : memref<2x2xi32>
  %t = memref.alloca() : memref<2x2xi32>
  linalg.transpose ins(%g : memref<2x2xi32>) outs(%t : memref<2x2xi32>) permutation = [1, 0]
  affine.store %x, %t[0, 1] : memref<2x2xi32>
  %v = call @use(%t) : (memref<2x2xi32>) -> i32
  return %v : i32
}

func.func @staged_in_another_space() -> i32 {
  %g = memref.get_global @c : memref<2x2xi32>
  %t = memref.alloca() : memref<2x2xi32, 1>
  linalg.transpose ins(%g : memref<2x2xi32>) outs(%t : memref<2x2xi32, 1>) permutation = [1, 0]
  %v = affine.load %t[0, 1] : memref<2x2xi32, 1>
  return %v : i32
}

func.func @out_of_bounds() -> i32 {
  %two = arith.constant 2 : index
  %g = memref.get_global @d : memref<2x2xi32>
  %t = memref.alloca() : memref<2x2xi32>
  linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%t : memref<2x2xi32>) {
  ^bb0(%out: i32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.subi %two, %j : index
    %e = memref.load %g[%i, %k] : memref<2x2xi32>
    linalg.yield %e : i32
  }
  %v = call @use(%t) : (memref<2x2xi32>) -> i32
  return %v : i32
}
