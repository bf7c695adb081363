// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @products(
func.func @products(%s: f32, %a: vector<3xf32>, %b: vector<5xf32>, %m: vector<3x5xf32>, %w: vector<[2]xf32>) {
  // CHECK-NEXT: %0 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg3, %arg2, %arg1 : vector<3x5xf32>, vector<5xf32> into vector<3xf32>
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %m, %b, %a : vector<3x5xf32>, vector<5xf32> into vector<3xf32>
  // CHECK-NEXT: %1 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maximumf>} %arg1, %arg1, %arg0 {note} : vector<3xf32>, vector<3xf32> into f32
  %1 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maximumf>} %a, %a, %s {note} : vector<3xf32>, vector<3xf32> into f32
  // CHECK-NEXT: %2 = vector.outerproduct %arg1, %arg2 : vector<3xf32>, vector<5xf32>
  %2 = vector.outerproduct %a, %b : vector<3xf32>, vector<5xf32>
  // CHECK-NEXT: %3 = vector.outerproduct %arg1, %arg2, %arg3 {kind = #vector.kind<mul>} : vector<3xf32>, vector<5xf32>
  %3 = vector.outerproduct %a, %b, %m {kind = #vector.kind<mul>} : vector<3xf32>, vector<5xf32>
  // CHECK-NEXT: %4 = vector.outerproduct %arg1, %arg0, %arg1 {kind = #vector.kind<add>} : vector<3xf32>, f32
  %4 = vector.outerproduct %a, %s, %a : vector<3xf32>, f32
  // CHECK-NEXT: %5 = vector.outerproduct %arg1, %arg4 : vector<3xf32>, vector<[2]xf32>
  %5 = vector.outerproduct %a, %w : vector<3xf32>, vector<[2]xf32>
  // CHECK-NEXT: %6 = vector.fma %arg1, %arg1, %arg1 : vector<3xf32>
  %6 = vector.fma %a, %a, %a : vector<3xf32>
  return
}

// CHECK-LABEL: @reductions(
func.func @reductions(%s: f32, %a: vector<3xf32>, %m: vector<3x5xf32>, %n: vector<7xi16>) {
  // CHECK-NEXT: %0 = vector.reduction <xor>, %arg3 : vector<7xi16> into i16
  %0 = vector.reduction <xor>, %n : vector<7xi16> into i16
  // CHECK-NEXT: %1 = vector.reduction <add>, %arg1, %arg0 fastmath<reassoc> : vector<3xf32> into f32
  %1 = vector.reduction <add>, %a, %s fastmath<reassoc> : vector<3xf32> into f32
  // CHECK-NEXT: %2 = vector.multi_reduction <minnumf>, %arg2, %arg1 [1] : vector<3x5xf32> to vector<3xf32>
  %2 = vector.multi_reduction <minnumf>, %m, %a [1] : vector<3x5xf32> to vector<3xf32>
  // CHECK-NEXT: %3 = vector.multi_reduction <mul>, %arg2, %arg0 [0, 1] : vector<3x5xf32> to f32
  %3 = vector.multi_reduction <mul>, %m, %s [0, 1] : vector<3x5xf32> to f32
  // CHECK-NEXT: %dest, %accumulated_value = vector.scan <add>, %arg2, %arg1 {inclusive = true, reduction_dim = 1 : i64} : vector<3x5xf32>, vector<3xf32>
  %4:2 = vector.scan <add>, %m, %a {inclusive = true, reduction_dim = 1 : i64} : vector<3x5xf32>, vector<3xf32>
  return
}

// CHECK-LABEL: @rearranging(
func.func @rearranging(%s: f32, %z: vector<f32>, %a: vector<3xf32>, %m: vector<3x6xf32>, %w: vector<1x[2]xf32>) {
  // CHECK-NEXT: %0 = vector.broadcast %arg0 : f32 to vector<3xf32>
  %0 = vector.broadcast %s : f32 to vector<3xf32>
  // CHECK-NEXT: %1 = vector.broadcast %arg4 : vector<1x[2]xf32> to vector<5x7x[2]xf32>
  %1 = vector.broadcast %w : vector<1x[2]xf32> to vector<5x7x[2]xf32>
  // CHECK-NEXT: %2 = vector.shape_cast %arg3 : vector<3x6xf32> to vector<2x9xf32>
  %2 = vector.shape_cast %m : vector<3x6xf32> to vector<2x9xf32>
  // CHECK-NEXT: %3 = vector.bitcast %arg3 : vector<3x6xf32> to vector<3x3xi64>
  %3 = vector.bitcast %m : vector<3x6xf32> to vector<3x3xi64>
  // CHECK-NEXT: %4 = vector.transpose %arg3, [1, 0] : vector<3x6xf32> to vector<6x3xf32>
  %4 = vector.transpose %m, [1, 0] : vector<3x6xf32> to vector<6x3xf32>
  // CHECK-NEXT: %5 = vector.shuffle %arg2, %arg2 [5, -1, 0, 2] : vector<3xf32>, vector<3xf32>
  %5 = vector.shuffle %a, %a [5, -1, 0, 2] : vector<3xf32>, vector<3xf32>
  // CHECK-NEXT: %6 = vector.shuffle %arg1, %arg1 [1] : vector<f32>, vector<f32>
  %6 = vector.shuffle %z, %z [1] : vector<f32>, vector<f32>
  // CHECK-NEXT: %7 = vector.interleave %arg1, %arg1 : vector<f32> -> vector<2xf32>
  %7 = vector.interleave %z, %z : vector<f32> -> vector<2xf32>
  // CHECK-NEXT: %8 = vector.interleave %arg4, %arg4 : vector<1x[2]xf32> -> vector<1x[4]xf32>
  %8 = vector.interleave %w, %w : vector<1x[2]xf32> -> vector<1x[4]xf32>
  // CHECK-NEXT: %res1, %res2 = vector.deinterleave %arg3 : vector<3x6xf32> -> vector<3x3xf32>
  %9:2 = vector.deinterleave %m : vector<3x6xf32> -> vector<3x3xf32>
  return
}

// CHECK-LABEL: @lanes(
func.func @lanes(%i: index, %s: f32, %z: vector<f32>, %a: vector<3xf32>, %m: vector<5x3xf32>, %w: vector<[6]xf32>) {
  // CHECK-NEXT: %0 = vector.extract %arg4[4] : vector<3xf32> from vector<5x3xf32>
  %0 = vector.extract %m[4] : vector<3xf32> from vector<5x3xf32>
  // CHECK-NEXT: %1 = vector.extract %arg4[%arg0, -1] : f32 from vector<5x3xf32>
  %1 = vector.extract %m[%i, -1] : f32 from vector<5x3xf32>
  // CHECK-NEXT: %2 = vector.extract %arg2[] : f32 from vector<f32>
  %2 = vector.extract %z[] : f32 from vector<f32>
  // CHECK-NEXT: %3 = vector.insert %arg3, %arg4 [%arg0] : vector<3xf32> into vector<5x3xf32>
  %3 = vector.insert %a, %m[%i] : vector<3xf32> into vector<5x3xf32>
  // CHECK-NEXT: %4 = vector.insert %arg1, %arg4 [4, 2] : f32 into vector<5x3xf32>
  %4 = vector.insert %s, %m[4, 2] : f32 into vector<5x3xf32>
  // CHECK-NEXT: %5:3 = vector.to_elements %arg3 : vector<3xf32>
  %5:3 = vector.to_elements %a : vector<3xf32>
  // CHECK-NEXT: %6 = vector.from_elements %5#2, %arg1 : vector<2x1xf32>
  %6 = vector.from_elements %5#2, %s : vector<2x1xf32>
  // CHECK-NEXT: %7 = vector.step : vector<[3]xindex>
  %7 = vector.step : vector<[3]xindex>
  // CHECK-NEXT: %vscale = vector.vscale
  %8 = vector.vscale
  // CHECK-NEXT: %8 = vector.extract_strided_slice %arg4 {offsets = [1], sizes = [4], strides = [1]} : vector<5x3xf32> to vector<4x3xf32>
  %9 = vector.extract_strided_slice %m {offsets = [1], sizes = [4], strides = [1]} : vector<5x3xf32> to vector<4x3xf32>
  // CHECK-NEXT: %9 = vector.insert_strided_slice %arg3, %arg4 {offsets = [4, 0], strides = [1]} : vector<3xf32> into vector<5x3xf32>
  %10 = vector.insert_strided_slice %a, %m {offsets = [4, 0], strides = [1]} : vector<3xf32> into vector<5x3xf32>
  // CHECK-NEXT: %10 = vector.scalable.extract %arg5[3] : vector<3xf32> from vector<[6]xf32>
  %11 = vector.scalable.extract %w[3] : vector<3xf32> from vector<[6]xf32>
  // CHECK-NEXT: %11 = vector.scalable.insert %arg3, %arg5[6] : vector<3xf32> into vector<[6]xf32>
  %12 = vector.scalable.insert %a, %w[6] : vector<3xf32> into vector<[6]xf32>
  return
}

// CHECK-LABEL: @printing(
func.func @printing(%a: vector<3xf32>, %i: index) {
  // CHECK-NEXT: vector.print %arg0 : vector<3xf32>
  vector.print %a : vector<3xf32>
  // CHECK-NEXT: vector.print %arg1 : index punctuation <comma>
  vector.print %i : index punctuation <comma>
  // CHECK-NEXT: vector.print punctuation <close>
  vector.print punctuation <close>
  // CHECK-NEXT: vector.print str "done\0A"
  vector.print str "done\n"
  // CHECK-NEXT: vector.print
  vector.print
  return
}
