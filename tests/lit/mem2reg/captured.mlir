// A slot stays if its address gets away, or if it is written where no value can be passed out.
// RUN: opt-tool %s -o %t.before
// RUN: opt-tool %s --mem2reg -o %t.after
// RUN: diff %t.before %t.after

func.func @unknown_user(%a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  "other.use"(%slot) : (memref<i32>) -> ()
  %x = memref.load %slot[] : memref<i32>
  return %x : i32
}

func.func @unknown_region(%a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  "other.later"() ({
    memref.store %a, %slot[] : memref<i32>
  }) : () -> ()
  %x = memref.load %slot[] : memref<i32>
  return %x : i32
}

func.func @parallel(%a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  scf.forall (%i) in (1) {
    memref.store %a, %slot[] : memref<i32>
  }
  %x = memref.load %slot[] : memref<i32>
  return %x : i32
}

func.func @unknown_branch(%a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  "other.branch"()[^update, ^join] : () -> ()
^update:
  memref.store %a, %slot[] : memref<i32>
  cf.br ^join
^join:
  %x = memref.load %slot[] : memref<i32>
  return %x : i32
}

func.func @atomic(%a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  %old = memref.atomic_rmw addi %a, %slot[] : (i32, memref<i32>) -> i32
  %x = memref.load %slot[] : memref<i32>
  return %x : i32
}
