// An undefined value may be copied and computed with, but nothing that can be seen may depend on it.
// RUN: not opt-run %s --entry result 2>&1 | FileCheck %s --check-prefix=RESULT
// RUN: not opt-run %s --entry argument 2>&1 | FileCheck %s --check-prefix=ARGUMENT
// RUN: not opt-run %s --entry never_written 2>&1 | FileCheck %s --check-prefix=NEVER-WRITTEN
// RUN: not opt-run %s --entry branch 2>&1 | FileCheck %s --check-prefix=BRANCH
// RUN: not opt-run %s --entry address 2>&1 | FileCheck %s --check-prefix=ADDRESS
// RUN: not opt-run %s --entry half_written 2>&1 | FileCheck %s --check-prefix=HALF-WRITTEN
// RUN: not opt-run %s --entry poison_in_payload 2>&1 | FileCheck %s --check-prefix=POISON-IN-PAYLOAD
// RUN: opt-run %s --entry goes_nowhere --arg 0=3 2>&1 | FileCheck %s --check-prefix=GOES-NOWHERE

func.func @result() -> f32 {
  %a = memref.alloca() : memref<f32>
  // RESULT-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: which is read here
  %x = memref.load %a[] : memref<f32>
  %y = arith.addf %x, %x : f32
  // RESULT-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined value: result 0 depends on uninitialised memory
  return %y : f32
}

func.func @argument(%y: memref<64xf32>) {
  %a = memref.alloca() : memref<64xf32>
  %b = memref.alloca() : memref<64xf32>
  // ARGUMENT-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: which is read here
  memref.copy %a, %b : memref<64xf32> to memref<64xf32>
  linalg.add ins(%b, %y : memref<64xf32>, memref<64xf32>) outs(%y : memref<64xf32>)
  // ARGUMENT-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined value: element 0 of argument 0 depends on uninitialised memory
  return
}

func.func @never_written() -> memref<2xf32> {
  // NEVER-WRITTEN-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: allocated here
  %a = memref.alloc() : memref<2xf32>
  // NEVER-WRITTEN-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined value: element 0 of result 0 is never written
  return %a : memref<2xf32>
}

func.func @branch() {
  // BRANCH-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: which comes from here
  %c = ub.poison : i1
  // BRANCH-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined value: a branch depends on poison
  scf.if %c {
  }
  return
}

func.func @address(%a: memref<4xf32>) -> f32 {
  %c64 = arith.constant 64 : index
  // ADDRESS-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: which comes from here
  %i = arith.shli %c64, %c64 : index
  // ADDRESS-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined value: an address depends on poison
  %x = memref.load %a[%i] : memref<4xf32>
  return %x : f32
}

func.func @half_written(%x: i16) -> i32 {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloca() {alignment = 4} : memref<4xi8>
  %narrow = memref.view %bytes[%c0][] : memref<4xi8> to memref<i16>
  %wide = memref.view %bytes[%c0][] : memref<4xi8> to memref<i32>
  memref.store %x, %narrow[] : memref<i16>
  %y = memref.load %wide[] : memref<i32>
  // HALF-WRITTEN-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined value
  return %y : i32
}

func.func @poison_in_payload(%y: memref<300xi8>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%y : memref<300xi8>) {
  ^bb0(%old: i8):
    %i = linalg.index 0 : index
    %wide = arith.index_cast %i : index to i32
    // POISON-IN-PAYLOAD-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: which comes from here
    %narrow = arith.trunci %wide overflow<nuw> : i32 to i8
    linalg.yield %narrow : i8
  }
  // POISON-IN-PAYLOAD-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined value: element 256 of argument 0 depends on poison
  return
}

// GOES-NOWHERE: result 0: f32 = 3.0
func.func @goes_nowhere(%x: f32, %y: memref<f32>) -> f32 {
  %true = arith.constant true
  %a = memref.alloca() : memref<f32>
  %junk = memref.load %a[] : memref<f32>
  %more = arith.divf %x, %junk : f32
  memref.store %more, %y[] : memref<f32>
  memref.store %x, %y[] : memref<f32>
  %z = arith.select %true, %x, %more : f32
  return %z : f32
}
