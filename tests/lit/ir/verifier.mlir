// The rules that hold for all ops: parts, terminators, dominance and symbols.
// RUN: opt-tool --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

func.func @f(%a: i32) {
  // expected-error @+1 {{operand}}
  %r = "arith.addi"(%a) : (i32) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute 'value'}}
  %r = "arith.constant"() : () -> i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{requires 0 regions}}
  %r = "arith.negf"(%a) ({}) : (f32) -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be the last operation}}
  return
  return
}

// -----

// expected-error @+1 {{block with no terminator}}
func.func @f() {
  %x = arith.constant 1 : i32
}

// -----

// expected-error @+1 {{empty block}}
func.func @f() {
  return
^empty:
}

// -----

func.func @f() {
^entry:
  // expected-error @+1 {{may not have predecessors}}
  cf.br ^entry
}

// -----

func.func @f() {
  // expected-error @+1 {{does not dominate this use}}
  "demo.use"(%x) : (i32) -> ()
  // expected-note @+1 {{operand defined here}}
  %x = "demo.make"() : () -> i32
  return
}

// -----

func.func @f(%c: i1) -> i32 {
  cf.cond_br %c, ^define, ^join
^define:
  // expected-note @+1 {{operand defined here}}
  %x = arith.constant 1 : i32
  cf.br ^join
^join:
  // expected-error @+1 {{does not dominate this use}}
  return %x : i32
}

// -----

%x = "demo.make"() : () -> i32
func.func @isolated() -> i32 {
  // expected-error @+1 {{use of undeclared SSA value name}}
  return %x : i32
}

// -----

// expected-note @+1 {{see existing symbol definition here}}
func.func private @twice()
// expected-error @+1 {{redefinition of symbol}}
func.func private @twice()

// -----

func.func @f() {
  // expected-error @+1 {{symbol's parent must have the SymbolTable trait}}
  func.func private @inner()
  return
}

// -----

func.func private @outside()
module {
  // expected-error @+1 {{does not reference a valid function}}
  func.call @outside() : () -> ()
}

// -----

// expected-error @+1 {{visibility expected to be one of}}
module @m attributes {sym_visibility = "secret"} {}

// -----

// expected-error @+1 {{dialect-prefixed names}}
module attributes {plain} {}

// -----

// expected-error @+1 {{should have no arguments}}
module {
^entry(%x: i32):
}

// -----

// expected-error @+1 {{at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
