// Invalid ops are refused, with the reason.
// RUN: opt-tool --split-input-file --verify-diagnostics %s

// expected-error @+1 {{declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @+1 {{expected non-empty function body}}
func.func @f() {}

// -----

// expected-error @+1 {{arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error @+1 {{has 1 arguments, but attributes for 0}}
func.func private @f(i32) attributes {arg_attrs = []}

// -----

// expected-error @+1 {{write the visibility before}}
func.func @f() attributes {sym_visibility = "private"}

// -----

// expected-error @+1 {{expected}}
func.func private @f(%a: i32, f32)

// -----

// expected-error @+1 {{has 'f32' as entry block argument #0}}
func.func @f(i32) {
^entry(%a: f32):
  return
}

// -----

func.func @f() -> i32 {
  // expected-error @+1 {{has 0 return values, but @f has 1}}
  return
}

// -----

// expected-error @+1 {{expects parent op 'func.func'}}
func.return

// -----

func.func @f() {
  // expected-error @+1 {{'@missing' does not reference a valid function}}
  call @missing() : () -> ()
  return
}

// -----

func.func @f(%a: i32, %b: f32) {
  // expected-error @+1 {{has 'i32' as argument #1, but @f has 'f32'}}
  call @f(%a, %a) : (i32, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has 1 results, but @f has 0}}
  %r = call @f() : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{but @f has '() -> ()'}}
  %r = constant @f : () -> i32
  return
}

// -----

func.func @f(%g: (i32) -> ()) {
  // expected-error @+1 {{has 0 arguments, but the callee has 1}}
  "func.call_indirect"(%g) : ((i32) -> ()) -> ()
  return
}
