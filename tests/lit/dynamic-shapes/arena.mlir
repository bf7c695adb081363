// RUN: opt-tool --plan-memory %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t --shapes '0x8 0x8'
// RUN: opt-run --compare %s %t --shapes '7x8 7x8'
// RUN: opt-tool --plan-memory=arena=argument %s > %t
// RUN: FileCheck %s --check-prefix=ARGUMENT < %t
// RUN: opt-run %t --entry main_arena_size --shapes '7x8 7x8' | FileCheck %s --check-prefix=SIZE
// RUN: opt-run %t --shapes '7x8 7x8 448'
// RUN: not opt-run %t --shapes '7x8 7x8 447' 2>&1 | FileCheck %s --check-prefix=SMALL
// RUN: opt-tool --plan-memory=arena=global %s 2>&1 | FileCheck %s --check-prefix=GLOBAL

// Three buffers take the room of two, in one arena.
// CHECK:         tenure.arenas = [{alignment = 16 : i64, storage = "alloc"}]
// CHECK:         %[[ARENA:.*]] = memref.alloc(%{{.*}}) {{.*}} : memref<?xi8>
// CHECK-COUNT-3: memref.view %[[ARENA]]
// CHECK-NOT:     memref.alloc
// CHECK:         memref.dealloc %[[ARENA]]
// ARGUMENT:      @main({{.*}}, %arg2: memref<?xi8> {tenure.arena}){{.*}}size_function = "main_arena_size"
// ARGUMENT-NOT:  memref.alloc
// ARGUMENT:      @main_arena_size(%arg0: memref<?x8xf32>, %arg1: memref<?x8xf32>) -> index
// SIZE:          448
// SMALL:         the arena is too small
// GLOBAL:        warning: @main allocates its arena in spite of arena=global: its size is dynamic
func.func @main(%x: memref<?x8xf32>, %y: memref<?x8xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?x8xf32>
  %a = memref.alloc(%n) : memref<?x8xf32>
  linalg.exp ins(%x : memref<?x8xf32>) outs(%a : memref<?x8xf32>)
  %b = memref.alloc(%n) : memref<?x8xf32>
  linalg.negf ins(%a : memref<?x8xf32>) outs(%b : memref<?x8xf32>)
  memref.dealloc %a : memref<?x8xf32>
  %c = memref.alloc(%n) : memref<?x8xf32>
  linalg.abs ins(%b : memref<?x8xf32>) outs(%c : memref<?x8xf32>)
  memref.dealloc %b : memref<?x8xf32>
  memref.copy %c, %y : memref<?x8xf32> to memref<?x8xf32>
  memref.dealloc %c : memref<?x8xf32>
  return
}
