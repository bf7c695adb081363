// RUN: opt-tool %s --plan-memory -o %t && FileCheck %s < %t && opt-run --compare %s %t

// CHECK: @branches_overlap{{.*}}tenure.arena_size = 32 :
func.func @branches_overlap(%x: memref<8xf32>, %which: i1) {
  scf.if %which {
    %a = memref.alloc() : memref<8xf32>
    linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
    memref.copy %a, %x : memref<8xf32> to memref<8xf32>
    memref.dealloc %a : memref<8xf32>
  } else {
    %b = memref.alloc() : memref<8xf32>
    memref.copy %x, %b : memref<8xf32> to memref<8xf32>
    linalg.mul ins(%b, %b : memref<8xf32>, memref<8xf32>) outs(%x : memref<8xf32>)
    memref.dealloc %b : memref<8xf32>
  }
  return
}

// The next iteration reads %kept again, so %scratch can't have its bytes.
// CHECK: @read_in_each_iteration{{.*}}tenure.arena_size = 64 :
func.func @read_in_each_iteration(%x: memref<8xf32>, %count: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %kept = memref.alloc() : memref<8xf32>
  memref.copy %x, %kept : memref<8xf32> to memref<8xf32>
  scf.for %i = %c0 to %count step %c1 {
    memref.copy %kept, %x : memref<8xf32> to memref<8xf32>
    %scratch = memref.alloc() : memref<8xf32>
    linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%scratch : memref<8xf32>)
    memref.copy %scratch, %x : memref<8xf32> to memref<8xf32>
    memref.dealloc %scratch : memref<8xf32>
  }
  memref.dealloc %kept : memref<8xf32>
  return
}

// A select keeps both alive while %c is, and the frees through selects go.
// CHECK: @selected{{.*}}tenure.arena_size = 96 :
// CHECK: memref.dealloc {{.*}} : memref<96xi8>
// CHECK-NEXT: return
func.func @selected(%x: memref<8xf32>, %which: i1) {
  %a = memref.alloc() : memref<8xf32>
  %b = memref.alloc() : memref<8xf32>
  memref.copy %x, %a : memref<8xf32> to memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%b : memref<8xf32>)
  %one = arith.select %which, %a, %b : memref<8xf32>
  %other = arith.select %which, %b, %a : memref<8xf32>
  %c = memref.alloc() : memref<8xf32>
  linalg.mul ins(%one, %one : memref<8xf32>, memref<8xf32>) outs(%c : memref<8xf32>)
  memref.copy %c, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %c : memref<8xf32>
  memref.dealloc %one : memref<8xf32>
  memref.dealloc %other : memref<8xf32>
  return
}

// Two instances of %new are alive at once, and the free that takes them takes %first too.
// CHECK: @carried{{.*}}tenure.arena_size = 0 :
func.func @carried(%x: memref<8xf32>, %count: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = memref.alloc() : memref<8xf32>
  memref.copy %x, %first : memref<8xf32> to memref<8xf32>
  cf.br ^head(%c0, %first : index, memref<8xf32>)
^head(%i: index, %old: memref<8xf32>):
  %more = arith.cmpi ult, %i, %count : index
  cf.cond_br %more, ^body, ^end
^body:
  %new = memref.alloc() : memref<8xf32>
  linalg.mul ins(%old, %old : memref<8xf32>, memref<8xf32>) outs(%new : memref<8xf32>)
  memref.dealloc %old : memref<8xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^head(%next, %new : index, memref<8xf32>)
^end:
  memref.copy %old, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %old : memref<8xf32>
  return
}

func.func @main(%x: memref<8xf32>, %which: i1) {
  %c3 = arith.constant 3 : index
  call @branches_overlap(%x, %which) : (memref<8xf32>, i1) -> ()
  call @read_in_each_iteration(%x, %c3) : (memref<8xf32>, index) -> ()
  call @selected(%x, %which) : (memref<8xf32>, i1) -> ()
  call @carried(%x, %c3) : (memref<8xf32>, index) -> ()
  return
}
