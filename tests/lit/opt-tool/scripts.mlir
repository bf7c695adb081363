// What scripts that were written for mlir-opt pass.
// RUN: echo '--canonicalize="top-down=False max-num-rewrites=-1 disable-patterns=" --split-input-file' > %t.inner
// RUN: echo '--mem2reg=region-simplify=TRUE' @%t.inner "--output-split-marker='// next part'" > %t.outer
// RUN: opt-tool @%t.outer %s --mlir-print-elementsattrs-with-hex-if-larger 2 | FileCheck %s

// RUN: echo @%t.loop > %t.loop && not opt-tool @%t.loop 2>&1 | FileCheck %s --check-prefix=LOOP
// LOOP: error: cannot take arguments from '{{.*}}.loop': it names itself
// RUN: not opt-tool @no-such-file 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: cannot read '@no-such-file'

// RUN: not opt-tool %s --canonicalize=max-num-rewrites=5 2>&1 | FileCheck %s --check-prefix=REWRITES
// REWRITES: '5' is no value for the option 'max-num-rewrites' of the pass 'canonicalize': only the rounds can be limited
// RUN: not opt-tool %s --canonicalize=enable-patterns=A,B 2>&1 | FileCheck %s --check-prefix=PATTERNS
// PATTERNS: 'enable-patterns' of the pass 'canonicalize': patterns have no labels here

// CHECK: return %arg0
func.func @first(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}

// CHECK: {{^}}// next part{{$}}
// -----

// CHECK: dense<[1, 2]>
// CHECK: dense<"0x010203">
memref.global @two : memref<2xi8> = dense<[1, 2]>
memref.global @three : memref<3xi8> = dense<[1, 2, 3]>
