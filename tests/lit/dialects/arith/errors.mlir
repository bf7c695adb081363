// Invalid ops are refused, with the reason.
// RUN: opt-tool --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{must be signless}}
  %r = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be an integer, float, or elements}}
  %r = arith.constant "text" : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{have same type}}
  %r = "arith.constant"() <{value = 1 : i32}> : () -> i64
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{must be signless-integer-like}}
  %r = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  %r = arith.mulf %a, %a : i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{expected}}
  %r = arith.addf %a, %a fastmath<quick> : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{expected one of: eq, ne}}
  %r = arith.cmpi oeq, %a, %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{attribute 'predicate'}}
  %r = "arith.cmpi"(%a, %a) <{predicate = 10}> : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{must be wider}}
  %r = arith.extsi %a : i32 to i32
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{must be shorter}}
  %r = arith.truncf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{must cast between 'index' and an integer}}
  %r = arith.index_cast %a : i32 to i64
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{differ in width}}
  %r = arith.bitcast %a : i32 to f64
  return
}

// -----

func.func @f(%a: memref<2xi32>) {
  // expected-error @+1 {{same shape}}
  %r = arith.bitcast %a : memref<2xi32> to memref<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xi32>) {
  // expected-error @+1 {{same shape}}
  %r = arith.sitofp %a : vector<2xi32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%a: tensor<?xi32>) {
  // expected-error @+1 {{same tensor dimensions}}
  %r = arith.sitofp %a : tensor<?xi32> to tensor<2xf32>
  return
}

// -----

func.func @f(%c: tensor<?xi1>, %a: tensor<2xf32>) {
  // expected-error @+1 {{shape of the result}}
  %r = arith.select %c, %a, %a : tensor<?xi1>, tensor<2xf32>
  return
}
