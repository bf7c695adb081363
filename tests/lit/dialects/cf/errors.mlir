// Invalid ops are refused, with the reason.
// RUN: opt-tool --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{passes 0 values to successor #0}}
  cf.br ^next
^next(%x: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32) {
  // expected-error @+1 {{passes 'i1' as value #0 to successor #1}}
  cf.cond_br %c, ^next(%a : i32), ^next(%c : i1)
^next(%x: i32):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{expects 2 branch weights}}
  cf.cond_br %c weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{expected an integer type}}
  cf.switch %a : index, [default: ^next]
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{passes 0 values to successor #1}}
  cf.switch %a : i32, [default: ^next(%a : i32), 1: ^next]
^next(%x: i32):
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{must divide the case operands}}
  "cf.switch"(%a)[^next] <{case_operand_segments = array<i32: 1>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{has 2 case values, but 1}}
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{should match case value type}}
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
