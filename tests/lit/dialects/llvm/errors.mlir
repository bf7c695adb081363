// Invalid ops, types and metadata are refused, with the reason.
// RUN: opt-tool --split-input-file --verify-diagnostics %s

llvm.func @f(%a: i32) {
  // expected-error @+1 {{requires attribute 'elem_type'}}
  %0 = "llvm.alloca"(%a) : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{must be signless integer or a vector of those}}
  %0 = llvm.add %x, %x : f32
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{expected another flag}}
  %0 = llvm.add %a, %a overflow<nsw,> : i32
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{must give a wider integer}}
  %0 = llvm.zext %a : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{has a value that does not fit the type 'f32'}}
  %0 = llvm.mlir.constant(1 : i32) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{has a value that does not fit the type 'vector<2xi8>'}}
  %0 = llvm.mlir.constant(dense<1> : vector<3xi8>) : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @+1 {{the position is not that of a member}}
  %0 = llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @+1 {{has no member of type 'i32' at its position}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @+1 {{has no valid type for its 'result'}}
  %0 = llvm.shufflevector %v, %v [1, 0] : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%a: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{index #1 must be a constant that names a member}}
  %0 = llvm.getelementptr %p[0, %a] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{index #1 cannot index the type 'i32'}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{a constant index must fit in 32 bits}}
  %0 = llvm.getelementptr %p[4294967296] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{is atomic, and so needs an alignment}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%a: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{cannot have the ordering 'acquire'}}
  llvm.store %a, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%a: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{cannot do 'fadd' on 'i32'}}
  %0 = llvm.atomicrmw fadd %p, %a monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{cannot have 'monotonic' as its 'ordering'}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{'@g' does not reference an LLVM function}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{has 0 arguments, but @f has 1}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{1 operands present, but expected 2}}
  llvm.call @f(%a) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{expects a pointer as its first operand}}
  llvm.call %a() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{does not reference an LLVM global, alias or function}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{needs to be in a function with a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f() -> i32 {
  // expected-error @+1 {{has 0 return values, but its function has 1}}
  llvm.return
}

// -----

llvm.func @f(%to: !llvm.ptr) {
  // expected-error @+1 {{has operand segments that don't add up to its 0 successor operands}}
  "llvm.indirectbr"(%to)[^end] <{indbr_operand_segments = array<i32: 2>}> : (!llvm.ptr) -> ()
^end:
  llvm.return
}

// -----

llvm.func @f(%callee: !llvm.ptr) {
  // expected-error @+1 {{must unwind to a block that starts with an 'llvm.landingpad'}}
  llvm.invoke %callee() to ^end unwind ^end : !llvm.ptr, () -> ()
^end:
  llvm.return
}

// -----

// expected-error @+1 {{must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error @+1 {{takes and gives only LLVM types}}
llvm.func @f(index)

// -----

// expected-error @+1 {{expected ')' after '...'}}
llvm.func @f(..., i32)

// -----

// expected-error @+1 {{does not reference a comdat selector}}
llvm.func @f() comdat(@a::@b)

// -----

// expected-error @+1 {{unknown LLVM type: pointer}}
llvm.func @f(!llvm.array<2 x pointer>)

// -----

// expected-error @+1 {{'!llvm.void' cannot be part of this type}}
llvm.func @f(!llvm.struct<(void)>)

// -----

// expected-error @+1 {{has a string of type '!llvm.array<2 x i8>'}}
llvm.mlir.global @g("ab") : !llvm.array<3 x i8>

// -----

// expected-error @+1 {{the field 'scope' is missing}}
#label = #llvm.di_label<name = "a">

// -----

// expected-error @+1 {{the field 'line' is given twice}}
#label = #llvm.di_label<line = 1, line = 2>
