// Other clauses and other ops pass through in generic form.
// RUN: opt-tool %s --canonicalize | FileCheck %s

// CHECK: "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>, proc_bind_kind = #omp<procbindkind close>}>
// CHECK-NEXT: "omp.master"
// CHECK-NEXT: omp.terminator
func.func @bound() {
  "omp.parallel"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0>, proc_bind_kind = #omp<procbindkind close>}> ({
    "omp.master"() ({
      omp.terminator
    }) : () -> ()
    omp.terminator
  }) : () -> ()
  return
}

// A loop that does nothing stays inside the wait at its end.
// CHECK-LABEL: func @only_waits
// CHECK: omp.wsloop
// CHECK-NEXT: omp.loop_nest
func.func @only_waits(%n: index) {
  omp.wsloop {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}
