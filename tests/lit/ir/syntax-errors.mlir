// Malformed ops, names and blocks are refused where they are written.
// RUN: opt-tool --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{use of undeclared SSA value name}}
"demo.use"(%x) : (i32) -> ()

// -----

// expected-note @+1 {{previously defined here}}
%x = "demo.make"() : () -> i32
// expected-error @+1 {{redefinition of SSA value}}
%x = "demo.make"() : () -> i32

// -----

// expected-note @+1 {{prior use here}}
%x = "demo.make"() : () -> i32
// expected-error @+1 {{expects different type}}
"demo.use"(%x) : (f32) -> ()

// -----

// expected-note @+1 {{previously used here}}
"demo.use"(%x) : (f32) -> ()
// expected-error @+1 {{has type 'i32'}}
%x = "demo.make"() : () -> i32

// -----

%x = "demo.make"() : () -> i32
// expected-error @+1 {{invalid result number}}
"demo.use"(%x#1) : (i32) -> ()

// -----

// expected-error @+1 {{defines 2 results but was provided 3}}
%x:3 = "demo.make"() : () -> (i32, i32)

// -----

// expected-error @+1 {{cannot name an operation with no results}}
%x = "demo.make"() : () -> ()

// -----

// expected-error @+1 {{expected 0 operand types}}
"demo.use"() : (i32) -> ()

// -----

// expected-error @+1 {{expected function type}}
"demo.use"() : i32

// -----

// expected-note @+1 {{previously used here}}
"demo.use"(%x) : (none) -> ()
// expected-error @+1 {{has type 'i32'}}
%x = "demo.make"() : () -> i32

// -----

// expected-error @+1 {{expected a block name}}
"demo.jump"()[] : () -> ()

// -----

// expected-error @+1 {{expected a region}}
"demo.hold"() () : () -> ()

// -----

// expected-error @+1 {{must not be empty}}
""() : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{reference to an undefined block}}
  cf.br ^nowhere
}

// -----

func.func @f() {
  return
^twice:
  return
// expected-error @+1 {{redefinition of block}}
^twice:
  return
}

// -----

func.func @f(%x: i32) {
// expected-error @+1 {{invalid block name in region with named arguments}}
^entry:
  return
}

// -----

func.func @f() {
  "demo.scope"() ({
    %x = "demo.make"() : () -> i32
  }) : () -> ()
  // expected-error @+1 {{use of undeclared SSA value name}}
  "demo.use"(%x) : (i32) -> ()
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{did you mean 'arith.addf'}}
  %r = arith.adf %a, %a : f32
  return
}
