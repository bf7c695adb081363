// The pass knows the `pool` dialect only by its effects and views.
// RUN: test-opt --optimize-allocation-liveness %s | FileCheck %s

// CHECK-LABEL: func @several_results_and_a_view
// CHECK:       %[[TWO:.*]]:2 = pool.take
// CHECK-NEXT:  %[[VIEW:.*]] = pool.offset %[[TWO]]#1
// CHECK-NEXT:  pool.clear %[[TWO]]#0
// CHECK-NEXT:  pool.give %[[TWO]]#0
// CHECK-NEXT:  pool.sum %[[VIEW]]
// CHECK-NEXT:  pool.give %[[TWO]]#1
// CHECK-NEXT:  arith.addi
func.func @several_results_and_a_view() -> i32 {
  %a, %b = pool.take : !pool.buffer, !pool.buffer
  %tail = pool.offset %b by 16 : !pool.buffer
  pool.clear %a : !pool.buffer
  %sum = pool.sum %tail : !pool.buffer
  %twice = arith.addi %sum, %sum : i32
  pool.give %b : !pool.buffer
  pool.give %a : !pool.buffer
  return %twice : i32
}

// CHECK-LABEL: func @not_above_its_other_operands
// CHECK:       %[[QUEUE:.*]] = arith.constant 1
// CHECK-NEXT:  pool.give %{{.*}} on %[[QUEUE]]
// CHECK-NEXT:  arith.constant 7
func.func @not_above_its_other_operands() -> i32 {
  %a = pool.take : !pool.buffer
  pool.clear %a : !pool.buffer
  %queue = arith.constant 1 : index
  %r = arith.constant 7 : i32
  pool.give %a on %queue : !pool.buffer
  return %r : i32
}

// CHECK-LABEL: func @a_free_that_also_writes_stays
// CHECK:       memref.load
// CHECK-NEXT:  pool.flush
func.func @a_free_that_also_writes_stays(%out: memref<i8>) -> i8 {
  %a = pool.take : !pool.buffer
  pool.clear %a : !pool.buffer
  %old = memref.load %out[] : memref<i8>
  pool.flush %a to %out : !pool.buffer, memref<i8>
  return %old : i8
}
