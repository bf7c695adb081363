// Every kind of builtin attribute, type, location and resource, and ops with each kind of property.
// The files beside this one are what MLIR's tools make of it in this folder, with --allow-unregistered-dialect:
//   sample.22.mlirbc        mlir-opt 22.1.8 --emit-bytecode
//   sample.22.vN.mlirbc     the same with --emit-bytecode-version=N
//   sample.24.mlirbc        iree-opt 3.14.0 (MLIR 24) --emit-bytecode
module @sample {
  memref.global "private" constant @weights : memref<2x2xf32> = dense_resource<weights>
  memref.global "private" constant @absent : memref<2xf32> = dense_resource<absent>
  func.func @ops(%buffer: memref<8x8xf32> {llvm.noalias}, %n: index, %flag: i1) -> index {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %row = memref.subview %buffer[%n, 0] [1, 8] [1, 1] : memref<8x8xf32> to memref<8xf32, strided<[1], offset: ?>>
    %own = memref.alloc(%n) : memref<?xf32, 1>
    %sum = scf.for %i = %zero to %n step %one iter_args(%so_far = %zero) -> index {
      %x = memref.load %row[%i] : memref<8xf32, strided<[1], offset: ?>>
      %y = arith.mulf %x, %x fastmath<nnan,ninf> {tag} : f32
      affine.store %y, %own[%n floordiv 2] : memref<?xf32, 1>
      %next = arith.addi %so_far, %i : index
      scf.yield %next : index
    }
    cf.br ^defines
  ^uses(%last: index):
    %both = arith.muli %later, %last : index
    return %both : index
  ^defines:
    %later = affine.linearize_index [%sum, %n] by (4, 8) : index
    cf.cond_br %flag, ^uses(%one : index), ^defines
  }
  "any.attributes"() {
    numbers = [true, -3 : i8, 200 : ui8, -5 : si16, -9223372036854775808, 7 : index, -2 : i128, 0 : i0],
    floats = [1.5 : bf16, -2.0 : f16, 0x7FC00001 : f32, 3.25, 1.0 : f80, -1.0 : f128, 1.0 : tf32, 1.0 : f8E4M3FN],
    names = ["text", "caf\E9\00", "typed" : i32, @flat, @outer::@inner::@leaf, unit, i32, {a = 1, b}],
    arrays = [array<i1: true, false>, array<i32: -1, 2>, array<f32: 1.5>, array<i64>],
    constants = [dense<[true, false, true]> : tensor<3xi1>, dense<true> : vector<20xi1>, dense<[[1, -2]]> : tensor<1x2xi4>,
                 dense<(1.0, 2.0)> : tensor<3xcomplex<f32>>, dense<> : tensor<0xf32>,
                 dense<["a", "b"]> : tensor<2x!any.string>, sparse<[[0, 1], [1, 2]], [5, 6]> : tensor<2x3xi32>],
    large = dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F6061626364"> : tensor<101xi8>,
    maps = [affine_map<(i, j)[n] -> (i + n * 2, j floordiv 4, i mod 3, j ceildiv 7, -5)>, affine_map<(i, j) -> (j, i)>,
            affine_map<(i, j, k) -> (k, i)>, affine_map<() -> ()>, affine_set<(i)[n] : (i - n >= 0, i == 0)>],
    identities = [distinct[0]<1>, distinct[1]<1>, distinct[0]<1>],
    places = [loc(unknown), loc("f":1:2 to 3:4), loc("f":1:2 to :4), loc(callsite("g"("f":1:1) at "f":2:2)),
              loc(fused<"why">["f":5:5, "f":6:6])],
    foreign = #any.thing<1, [2]>
  } : () -> ()
  %types:9 = "any.types"() : () -> (none, tuple<i1, tuple<>>, (i8) -> (), vector<2x[4]xf16>, tensor<?x4xf32, "encoded">,
                                     tensor<*xf64>, memref<*xi8, 2>, memref<4xf32, affine_map<(i) -> (i + 1)>>, !any.type<3>)
}
{-#
  dialect_resources: { builtin: { weights: "0x400000000000803F000000400000404000008040" } },
  external_resources: { tool: { flag: true, note: "text", data: "0x0400000001020304" } }
#-}
