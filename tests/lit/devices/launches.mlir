// A launch is judged by what its kernel does, and a team of threads by its body.
// RUN: opt-tool %s --optimize-allocation-liveness | FileCheck %s
// RUN: opt-tool %s --optimize-memory -o %t && opt-run %s --entry outlined --compare %t
// RUN: opt-run %s --entry inline --compare %t && opt-run %s --entry team --compare %t

!row = memref<4xf32>
module attributes {gpu.container_module} {

gpu.module @kernels {
  memref.global "private" @remembered : memref<memref<4xf32>>
  gpu.func @copy(%from: !row, %to: !row) workgroup(%tile: memref<4xf32, 3>) kernel {
    %i = gpu.thread_id x
    %x = memref.load %from[%i] : !row
    memref.store %x, %tile[%i] : memref<4xf32, 3>
    gpu.barrier
    %y = memref.load %tile[%i] : memref<4xf32, 3>
    memref.store %y, %to[%i] : !row
    gpu.return
  }
  gpu.func @remember(%buffer: !row) kernel {
    %cell = memref.get_global @remembered : memref<memref<4xf32>>
    memref.store %buffer, %cell[] : memref<memref<4xf32>>
    gpu.return
  }
}
gpu.binary @compiled [#gpu.object<#nvvm.target, "">]

// CHECK-LABEL: func @outlined
// CHECK: gpu.launch_func
// CHECK: gpu.launch_func
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: gpu.launch_func
func.func @outlined(%x: !row, %y: !row) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : !row
  gpu.launch_func @kernels::@copy blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%x : !row, %a : !row)
  gpu.launch_func @kernels::@copy blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%a : !row, %y : !row)
  gpu.launch_func @kernels::@copy blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%y : !row, %x : !row)
  memref.dealloc %a : !row
  return
}

// A kernel may keep a buffer for a later one, and one that is compiled may do anything.
// CHECK-LABEL: func @kept
// CHECK-COUNT-3: gpu.launch_func
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: memref.dealloc
func.func @kept(%n: index) {
  %a = memref.alloc() : !row
  %b = memref.alloc() : !row
  gpu.launch_func @kernels::@remember blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%a : !row)
  gpu.launch_func @compiled::@first blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%b : !row)
  gpu.launch_func @compiled::@second blocks in (%n, %n, %n) threads in (%n, %n, %n)
  memref.dealloc %a : !row
  memref.dealloc %b : !row
  return
}

func.func private @synchronize(!llvm.ptr)

// CHECK-LABEL: func @own_stream
// CHECK: call @synchronize
// CHECK-NEXT: memref.dealloc
func.func @own_stream(%n: index, %x: !row, %stream: !llvm.ptr) {
  %a = memref.alloc() : !row
  gpu.launch_func <%stream : !llvm.ptr> @kernels::@copy blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : !row, %a : !row)
  call @synchronize(%stream) : (!llvm.ptr) -> ()
  memref.dealloc %a : !row
  return
}

// CHECK-LABEL: func @inline
// CHECK: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: gpu.launch_func
func.func @inline(%x: !row, %y: !row) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : !row
  memref.copy %x, %a : !row to !row
  gpu.launch blocks(%i, %j, %k) in (%u = %c4, %v = %c1, %w = %c1) threads(%l, %m, %n) in (%p = %c1, %q = %c1, %r = %c1) {
    %e = memref.load %a[%i] : !row
    memref.store %e, %y[%i] : !row
    gpu.terminator
  }
  gpu.launch_func @kernels::@copy blocks in (%c1, %c1, %c1) threads in (%c4, %c1, %c1) args(%y : !row, %x : !row)
  memref.dealloc %a : !row
  return
}

// CHECK-LABEL: func @team
// CHECK: omp.terminator
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: omp.parallel
func.func @team(%x: !row, %y: !row) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : !row
  memref.copy %x, %a : !row to !row
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%c0) to (%c4) step (%c1) {
        %e = memref.load %a[%i] : !row
        memref.store %e, %y[%i] : !row
        omp.yield
      }
    }
    omp.terminator
  }
  omp.parallel {
    omp.barrier
    omp.terminator
  }
  memref.dealloc %a : !row
  return
}
}
