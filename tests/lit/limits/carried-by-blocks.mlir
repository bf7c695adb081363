// The same holds of a loop made of blocks, and of a free that retains what is passed on. Its lists take 29 bytes.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: opt-run %s | FileCheck %s --check-prefix=RUNS

// CHECK-LABEL: memory of @main
// CHECK: peak: 541 bytes{{( \(.*B\))?$}}
// RUNS: peak: 541 bytes
!v = memref<64xf32>
func.func @main(%x: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %true = arith.constant true
  %false = arith.constant false
  cf.br ^test(%c0, %x, %false : index, !v, i1)
^test(%i: index, %state: !v, %owned: i1):
  %more = arith.cmpi ult, %i, %c3 : index
  cf.cond_br %more, ^round, ^done
^round:
  %next = memref.alloc() : !v
  linalg.abs ins(%state : !v) outs(%next : !v)
  %j = arith.addi %i, %c1 : index
  %kept = bufferization.dealloc (%state, %next : !v, !v) if (%owned, %true) retain (%next : !v)
  cf.br ^test(%j, %next, %kept : index, !v, i1)
^done:
  cf.cond_br %owned, ^free, ^end
^free:
  memref.dealloc %state : !v
  cf.br ^end
^end:
  return
}
