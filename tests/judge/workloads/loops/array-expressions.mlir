// Fortran-style statements in one-based scf loops, with a whole-array temporary for each operation:
// e = p/0.4 + 0.5*rho*(u*u + v*v), then p(:,2:n-1) = 0.5*(p(:,1:n-2) + p(:,3:n)) + 0.01*sqrt(abs(e(:,2:n-1))).
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 12288 %s
func.func @main(%rho: memref<200x240xf64> {llvm.noalias}, %u: memref<200x240xf64> {llvm.noalias}, %v: memref<200x240xf64> {llvm.noalias}, %p: memref<200x240xf64> {llvm.noalias}, %e: memref<200x240xf64> {llvm.noalias}) {
  %c1 = arith.constant 1 : index
  %c201 = arith.constant 201 : index
  %c241 = arith.constant 241 : index
  %cst0 = arith.constant 0.4 : f64
  %cst1 = arith.constant 0.5 : f64
  %c199 = arith.constant 199 : index
  %cst2 = arith.constant 0.01 : f64
  %tmp0 = memref.alloc() : memref<200x240xf64>
  scf.for %j = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %0 = arith.subi %j, %c1 : index
      %1 = arith.subi %i, %c1 : index
      %2 = memref.load %p[%0, %1] : memref<200x240xf64>
      %3 = arith.divf %2, %cst0 : f64
      memref.store %3, %tmp0[%0, %1] : memref<200x240xf64>
    }
  }
  %tmp1 = memref.alloc() : memref<200x240xf64>
  scf.for %j_1 = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %4 = arith.subi %j_1, %c1 : index
      %5 = arith.subi %i, %c1 : index
      %6 = memref.load %rho[%4, %5] : memref<200x240xf64>
      %7 = arith.mulf %cst1, %6 : f64
      memref.store %7, %tmp1[%4, %5] : memref<200x240xf64>
    }
  }
  %tmp2 = memref.alloc() : memref<200x240xf64>
  scf.for %j_2 = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %8 = arith.subi %j_2, %c1 : index
      %9 = arith.subi %i, %c1 : index
      %10 = memref.load %u[%8, %9] : memref<200x240xf64>
      %11 = memref.load %u[%8, %9] : memref<200x240xf64>
      %12 = arith.mulf %10, %11 : f64
      memref.store %12, %tmp2[%8, %9] : memref<200x240xf64>
    }
  }
  %tmp3 = memref.alloc() : memref<200x240xf64>
  scf.for %j_3 = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %13 = arith.subi %j_3, %c1 : index
      %14 = arith.subi %i, %c1 : index
      %15 = memref.load %v[%13, %14] : memref<200x240xf64>
      %16 = memref.load %v[%13, %14] : memref<200x240xf64>
      %17 = arith.mulf %15, %16 : f64
      memref.store %17, %tmp3[%13, %14] : memref<200x240xf64>
    }
  }
  %tmp4 = memref.alloc() : memref<200x240xf64>
  scf.for %j_4 = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %18 = arith.subi %j_4, %c1 : index
      %19 = arith.subi %i, %c1 : index
      %20 = memref.load %tmp2[%18, %19] : memref<200x240xf64>
      %21 = memref.load %tmp3[%18, %19] : memref<200x240xf64>
      %22 = arith.addf %20, %21 : f64
      memref.store %22, %tmp4[%18, %19] : memref<200x240xf64>
    }
  }
  memref.dealloc %tmp2 : memref<200x240xf64>
  memref.dealloc %tmp3 : memref<200x240xf64>
  %tmp5 = memref.alloc() : memref<200x240xf64>
  scf.for %j_5 = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %23 = arith.subi %j_5, %c1 : index
      %24 = arith.subi %i, %c1 : index
      %25 = memref.load %tmp1[%23, %24] : memref<200x240xf64>
      %26 = memref.load %tmp4[%23, %24] : memref<200x240xf64>
      %27 = arith.mulf %25, %26 : f64
      memref.store %27, %tmp5[%23, %24] : memref<200x240xf64>
    }
  }
  memref.dealloc %tmp1 : memref<200x240xf64>
  memref.dealloc %tmp4 : memref<200x240xf64>
  %tmp6 = memref.alloc() : memref<200x240xf64>
  scf.for %j_6 = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %28 = arith.subi %j_6, %c1 : index
      %29 = arith.subi %i, %c1 : index
      %30 = memref.load %tmp0[%28, %29] : memref<200x240xf64>
      %31 = memref.load %tmp5[%28, %29] : memref<200x240xf64>
      %32 = arith.addf %30, %31 : f64
      memref.store %32, %tmp6[%28, %29] : memref<200x240xf64>
    }
  }
  memref.dealloc %tmp0 : memref<200x240xf64>
  memref.dealloc %tmp5 : memref<200x240xf64>
  scf.for %j_7 = %c1 to %c201 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %33 = arith.subi %j_7, %c1 : index
      %34 = arith.subi %i, %c1 : index
      %35 = memref.load %tmp6[%33, %34] : memref<200x240xf64>
      memref.store %35, %e[%33, %34] : memref<200x240xf64>
    }
  }
  memref.dealloc %tmp6 : memref<200x240xf64>
  %tmp7 = memref.alloc() : memref<198x240xf64>
  scf.for %j_8 = %c1 to %c199 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %36 = arith.subi %j_8, %c1 : index
      %37 = arith.subi %i, %c1 : index
      %38 = memref.load %p[%36, %37] : memref<200x240xf64>
      %39 = arith.addi %j_8, %c1 : index
      %40 = memref.load %p[%39, %37] : memref<200x240xf64>
      %41 = arith.addf %38, %40 : f64
      memref.store %41, %tmp7[%36, %37] : memref<198x240xf64>
    }
  }
  %tmp8 = memref.alloc() : memref<198x240xf64>
  scf.for %j_9 = %c1 to %c199 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %42 = arith.subi %j_9, %c1 : index
      %43 = arith.subi %i, %c1 : index
      %44 = memref.load %tmp7[%42, %43] : memref<198x240xf64>
      %45 = arith.mulf %cst1, %44 : f64
      memref.store %45, %tmp8[%42, %43] : memref<198x240xf64>
    }
  }
  memref.dealloc %tmp7 : memref<198x240xf64>
  %tmp9 = memref.alloc() : memref<198x240xf64>
  scf.for %j_10 = %c1 to %c199 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %46 = arith.subi %i, %c1 : index
      %47 = memref.load %e[%j_10, %46] : memref<200x240xf64>
      %48 = math.absf %47 : f64
      %49 = arith.subi %j_10, %c1 : index
      memref.store %48, %tmp9[%49, %46] : memref<198x240xf64>
    }
  }
  %tmp10 = memref.alloc() : memref<198x240xf64>
  scf.for %j_11 = %c1 to %c199 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %50 = arith.subi %j_11, %c1 : index
      %51 = arith.subi %i, %c1 : index
      %52 = memref.load %tmp9[%50, %51] : memref<198x240xf64>
      %53 = math.sqrt %52 : f64
      memref.store %53, %tmp10[%50, %51] : memref<198x240xf64>
    }
  }
  memref.dealloc %tmp9 : memref<198x240xf64>
  %tmp11 = memref.alloc() : memref<198x240xf64>
  scf.for %j_12 = %c1 to %c199 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %54 = arith.subi %j_12, %c1 : index
      %55 = arith.subi %i, %c1 : index
      %56 = memref.load %tmp10[%54, %55] : memref<198x240xf64>
      %57 = arith.mulf %cst2, %56 : f64
      memref.store %57, %tmp11[%54, %55] : memref<198x240xf64>
    }
  }
  memref.dealloc %tmp10 : memref<198x240xf64>
  %tmp12 = memref.alloc() : memref<198x240xf64>
  scf.for %j_13 = %c1 to %c199 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %58 = arith.subi %j_13, %c1 : index
      %59 = arith.subi %i, %c1 : index
      %60 = memref.load %tmp8[%58, %59] : memref<198x240xf64>
      %61 = memref.load %tmp11[%58, %59] : memref<198x240xf64>
      %62 = arith.addf %60, %61 : f64
      memref.store %62, %tmp12[%58, %59] : memref<198x240xf64>
    }
  }
  memref.dealloc %tmp8 : memref<198x240xf64>
  memref.dealloc %tmp11 : memref<198x240xf64>
  scf.for %j_14 = %c1 to %c199 step %c1 {
    scf.for %i = %c1 to %c241 step %c1 {
      %63 = arith.subi %j_14, %c1 : index
      %64 = arith.subi %i, %c1 : index
      %65 = memref.load %tmp12[%63, %64] : memref<198x240xf64>
      memref.store %65, %p[%j_14, %64] : memref<200x240xf64>
    }
  }
  memref.dealloc %tmp12 : memref<198x240xf64>
  return
}
