memref.global @shared : memref<5xf32> = dense<[1.0, 2.0, 3.0, 4.0, 5.0]>

func.func @in_place(%x: memref<4xf32>, %y: memref<4xf32>) {
  linalg.negf ins(%x : memref<4xf32>) outs(%y : memref<4xf32>)
  return
}

func.func @sign() -> f32 {
  %zero = arith.constant -0.0 : f32
  return %zero : f32
}

func.func @owner(%x: memref<4xf32>) -> memref<4xf32> {
  return %x : memref<4xf32>
}

func.func @global(%x: f32) {
  return
}

func.func @leak() {
  %t = memref.alloc() : memref<4xf32>
  return
}

func.func @early(%x: f32) {
  %t = memref.alloc() : memref<f32>
  memref.dealloc %t : memref<f32>
  memref.store %x, %t[] : memref<f32>
  return
}

func.func @check(%c: i1) {
  return
}

func.func @print(%x: i32) {
  return
}
