// Buffers whose last use is hard to see are freed all the same.
// RUN: opt-tool --bufferize --insert-deallocations %s -o %t
// RUN: opt-run --compare %s %t --entry tasks_in_a_loop
// RUN: opt-run --compare %s %t --entry indirect
// RUN: opt-run --compare %s %t --entry unranked
// RUN: opt-run --compare %s %t --entry one_choice_twice

!t = tensor<4xi32>

func.func @tasks_in_a_loop(%x: !t, %v: i32, %out: memref<3xi32>) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %g = async.create_group %c3 : !async.group
  %a = tensor.splat %v : !t
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %a) -> !t {
    %tok = async.execute {
      %e = tensor.extract %s[%c0] : !t
      memref.store %e, %out[%i] : memref<3xi32>
      async.yield
    }
    %k = async.add_to_group %tok, %g : !async.token
    %n = arith.index_cast %i : index to i32
    %u = tensor.insert %n into %s[%c0] : !t
    scf.yield %u : !t
  }
  async.await_all %g
  return %r : !t
}

func.func private @twice(%x: !t) -> !t { %y = arith.addi %x, %x : !t
 return %y : !t }
func.func @indirect(%x: !t, %v: i32) -> !t {
  %a = tensor.splat %v : !t
  %p = func.constant @twice : (!t) -> !t
  %r = func.call_indirect %p(%a) : (!t) -> !t
  return %r : !t
}

func.func private @same(%x: tensor<*xi32>) -> tensor<*xi32> { return %x : tensor<*xi32> }
func.func @unranked(%x: !t, %v: i32) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %a = arith.addi %x, %x : !t
  %u = tensor.cast %a : !t to tensor<*xi32>
  %r = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %u) -> tensor<*xi32> {
    %n = func.call @same(%s) : (tensor<*xi32>) -> tensor<*xi32>
    scf.yield %n : tensor<*xi32>
  }
  %b = tensor.cast %r : tensor<*xi32> to !t
  %w = tensor.insert %v into %b[%c1] : !t
  %z = arith.addi %w, %a : !t
  return %z : !t
}

func.func @one_choice_twice(%x: !t, %y: !t) -> !t {
  %true = arith.constant true
  %false = arith.constant false
  %a = arith.addi %x, %x : !t
  %b = arith.addi %y, %y : !t
  %chosen = arith.select %true, %a, %b : !t
  %r:3 = scf.if %false -> (!t, !t, !t) {
    %c = arith.muli %x, %y : !t
    %d = arith.subi %x, %y : !t
    scf.yield %a, %c, %d : !t, !t, !t
  } else {
    scf.yield %chosen, %chosen, %b : !t, !t, !t
  }
  %sum = arith.addi %r#2, %r#2 : !t
  return %sum : !t
}
