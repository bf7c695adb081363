// Which values may be the dimensions and symbols of a map. Cases with no expected error are valid.
// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @map_of_counter(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %v = affine.apply affine_map<(i) -> (i + 1)>(%i)
    %x = affine.load %m[%v] : memref<?xf32>
  }
  return
}

// -----

func.func @division_by_constant(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %two = arith.constant 2 : index
    %v = arith.divsi %n, %two : index
    %x = affine.load %m[symbol(%v)] : memref<?xf32>
  }
  return
}

// -----

func.func @size_given_by_symbol(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %new = memref.alloc(%n) : memref<?xf32>
    %v = memref.dim %new, %zero : memref<?xf32>
    %x = affine.load %m[symbol(%v)] : memref<?xf32>
  }
  return
}

// -----

func.func @size_given_by_counter(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %new = memref.alloc(%i) : memref<?xf32>
    %v = memref.dim %new, %zero : memref<?xf32>
    // expected-error @+1 {{cannot be used as a dimension id}}
    %x = affine.load %m[%v] : memref<?xf32>
  }
  return
}

// -----

func.func @counter_as_symbol(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{cannot be used as a symbol}}
    %x = affine.load %m[symbol(%i)] : memref<?xf32>
  }
  return
}

// -----

func.func @division_that_may_trap(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %v = arith.divsi %n, %n : index
    // expected-error @+1 {{cannot be used as a symbol}}
    %x = affine.load %m[symbol(%v)] : memref<?xf32>
  }
  return
}

// -----

func.func @sum_with_counter(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %v = arith.addi %i, %n : index
    // expected-error @+1 {{cannot be used as a dimension id}}
    %x = affine.load %m[%v] : memref<?xf32>
  }
  return
}

// -----

func.func @counter_of_another_dialect(%m: memref<?xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error @+1 {{cannot be used as a dimension id}}
    %x = affine.load %m[%i] : memref<?xf32>
  }
  return
}

// -----

func.func @carried_value(%m: memref<?xf32>, %n: index) {
  %r = affine.for %i = 0 to 4 iter_args(%v = %n) -> index {
    // expected-error @+1 {{cannot be used as a dimension id}}
    %x = affine.load %m[%v] : memref<?xf32>
    affine.yield %v : index
  }
  return
}

// -----

func.func @counter_as_symbol_of_apply() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{dimensional operand cannot be used as a symbol}}
    %v = affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}
