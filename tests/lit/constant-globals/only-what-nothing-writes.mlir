// RUN: opt-tool --mark-constant-globals --allow-unregistered-dialect %s | FileCheck %s

// CHECK: "private" constant @read :
memref.global "private" @read : memref<2xf32> = dense<1.0>
// CHECK: "private" constant @read_by_callee :
memref.global "private" @read_by_callee : memref<2xf32> = dense<1.0>
// CHECK: "private" constant @never_named :
memref.global "private" @never_named : memref<2xf32> = dense<1.0>
// CHECK: "private" @written_through_view :
memref.global "private" @written_through_view : memref<2xf32> = dense<1.0>
// CHECK: "private" @written_by_callee :
memref.global "private" @written_by_callee : memref<2xf32> = dense<1.0>
// CHECK: "private" @written_after_round_trip :
memref.global "private" @written_after_round_trip : memref<2xf32> = dense<1.0>
// CHECK: "private" @selected :
memref.global "private" @selected : memref<2xf32> = dense<1.0>
// CHECK: "private" @returned :
memref.global "private" @returned : memref<2xf32> = dense<1.0>
// CHECK: "private" @stored :
memref.global "private" @stored : memref<2xf32> = dense<1.0>
// CHECK: "private" @given_away :
memref.global "private" @given_away : memref<2xf32> = dense<1.0>
// CHECK: "private" @address_taken :
memref.global "private" @address_taken : memref<2xf32> = dense<1.0>
// CHECK: "private" @named_by_op :
memref.global "private" @named_by_op : memref<2xf32> = dense<1.0>
// CHECK: "private" @named_in_text :
memref.global "private" @named_in_text : memref<2xf32> = dense<1.0>
// CHECK: "private" @taken_outside_function :
memref.global "private" @taken_outside_function : memref<2xf32> = dense<1.0>
// CHECK: "private" @uninitialized :
memref.global "private" @uninitialized : memref<2xf32> = uninitialized
// CHECK: "private" @declared :
memref.global "private" @declared : memref<2xf32>
// CHECK: memref.global @public :
memref.global @public : memref<2xf32> = dense<1.0>

%outside = memref.get_global @taken_outside_function : memref<2xf32>
"other.keep"(%outside) {nested = [{symbol = @named_by_op}], text = #other.ref<@named_in_text>} : (memref<2xf32>) -> ()

func.func private @external(memref<2xf32>)

func.func private @copy(%from: memref<2xf32>, %to: memref<2xf32>) -> memref<2xf32> {
  memref.copy %from, %to : memref<2xf32> to memref<2xf32>
  return %from : memref<2xf32>
}

func.func private @identity(%m: memref<2xf32>) -> memref<2xf32> {
  return %m : memref<2xf32>
}

func.func @main(%p: i1, %i: index, %out: memref<2xf32>, %slot: memref<memref<2xf32>>) -> (memref<2xf32>, index) {
  %read = memref.get_global @read : memref<2xf32>
  %read_by_callee = memref.get_global @read_by_callee : memref<2xf32>
  %written_through_view = memref.get_global @written_through_view : memref<2xf32>
  %written_by_callee = memref.get_global @written_by_callee : memref<2xf32>
  %written_after_round_trip = memref.get_global @written_after_round_trip : memref<2xf32>
  %selected = memref.get_global @selected : memref<2xf32>
  %returned = memref.get_global @returned : memref<2xf32>
  %stored = memref.get_global @stored : memref<2xf32>
  %given_away = memref.get_global @given_away : memref<2xf32>
  %address_taken = memref.get_global @address_taken : memref<2xf32>
  %x = memref.load %read[%i] : memref<2xf32>
  %view = memref.cast %written_through_view : memref<2xf32> to memref<?xf32>
  memref.store %x, %view[%i] : memref<?xf32>
  %0 = call @copy(%read_by_callee, %written_by_callee) : (memref<2xf32>, memref<2xf32>) -> memref<2xf32>
  %back = call @identity(%written_after_round_trip) : (memref<2xf32>) -> memref<2xf32>
  memref.store %x, %back[%i] : memref<2xf32>
  %either = arith.select %p, %out, %selected : memref<2xf32>
  memref.store %x, %either[%i] : memref<2xf32>
  memref.store %stored, %slot[] : memref<memref<2xf32>>
  call @external(%given_away) : (memref<2xf32>) -> ()
  %address = memref.extract_aligned_pointer_as_index %address_taken : memref<2xf32> -> index
  return %returned, %address : memref<2xf32>, index
}
