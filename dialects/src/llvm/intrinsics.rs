//! The other intrinsics: hints, the stack, variadic arguments, traps, coroutines and strict floats. Most declare no
//! effects, so they may do anything.

use tenure_core::prelude::*;

use super::Open;
use super::attributes::one_of;
use super::memory::ONE_ADDRESS;
use super::types::{self, INTEGERS, POINTER, POINTERS, TOKEN, VALUE};
use super::vectors::integers;
use crate::families::families;

const ROUNDING: AttrRule =
    one_of("rounding mode", &["towardzero", "tonearest", "upward", "downward", "tonearestaway", "", "", "dynamic"]);
const EXCEPTIONS: AttrRule = one_of("exception behaviour", &["ignore", "maytrap", "strict"]);

families! {
    { operands { value: one(SIGNLESS_INTEGER), likely: one(SIGNLESS_INTEGER) } results { result: one(SIGNLESS_INTEGER) } } => |op| op.same_type(&["value", "likely", "result"]).pure(), {
        /// Gives a value, and says what it is likely to be.
        Expect = "llvm.intr.expect" => |op| op.written("$value `,` $likely attr-dict `:` type($value)");
        /// Gives a value, and says how likely it is to be another.
        ExpectWithProbability = "llvm.intr.expect.with.probability" => |op| op
            .property("prob", Presence::Required, AttrRule::of("64-bit float attribute", AttrSyntax::Typed(Type::F64)))
            .written("$value `,` $likely `,` $prob attr-dict `:` type($value)");
    }

    { operands { value: one(VALUE) } results { result: one(VALUE) } } => |op| op.open().pure(), {
        /// Tells whether the optimiser knows a value.
        IsConstant = "llvm.intr.is.constant";
        /// Gives its operand.
        SsaCopy = "llvm.intr.ssa.copy" => |op| op.format("$value attr-dict `:` type($value)").same_type(&["value", "result"]);
        /// Gives the address of this thread's copy of a global.
        ThreadLocal = "llvm.intr.threadlocal.address";
    }

    { operands { address: one(POINTERS), mask: one(INTEGERS) } results { result: one(POINTERS) } } => as_function, {
        /// Clears bits of a pointer.
        PtrMask = "llvm.intr.ptrmask" => |op| op.same_type(&["address", "result"]).pure();
    }

    { operands { address: one(POINTER) } } => |op| op.written(ONE_ADDRESS), {
        /// Releases all that was put on the stack since it was saved.
        StackRestore = "llvm.intr.stackrestore";
        /// Starts a list of variadic arguments.
        VaStart = "llvm.intr.vastart";
        /// Ends a list of variadic arguments.
        VaEnd = "llvm.intr.vaend";
        /// Resumes a coroutine.
        CoroResume = "llvm.intr.coro.resume";
    }

    { operands { address: one(POINTER) } } => Declaration::open, {
        /// Asks for memory to be brought into a cache.
        Prefetch = "llvm.intr.prefetch" => integers(&["rw", "hint", "cache"]);
    }

    { operands { target: one(POINTER), source: one(POINTER) } } => Declaration::open, {
        /// Copies a list of variadic arguments.
        VaCopy = "llvm.intr.vacopy" => |op| op.format("$source `to` $target attr-dict `:` type(operands)");
    }

    { operands { address: one(POINTER) } results { result: one(VALUE) } } => as_function, {
        /// Takes the next variadic argument.
        VaArg = "llvm.va_arg";
        /// Gives the number by which a landing pad knows a type.
        TypeIdFor = "llvm.intr.eh.typeid.for";
        /// Saves the state of a coroutine.
        CoroSave = "llvm.intr.coro.save";
    }

    { results { result: one(VALUE) } } => |op| op.written("attr-dict `:` type($result)"), {
        /// Gives the state of the stack.
        StackSave = "llvm.intr.stacksave";
        /// Gives the size of a coroutine's frame.
        CoroSize = "llvm.intr.coro.size";
        /// Gives the alignment of a coroutine's frame.
        CoroAlign = "llvm.intr.coro.align";
    }

    {} => |op| op.written("attr-dict"), {
        /// Stops the program.
        Trap = "llvm.intr.trap";
        /// Stops the program for a debugger.
        DebugTrap = "llvm.intr.debugtrap";
        /// Stops the program for a kind of undefined behaviour.
        SanitizerTrap = "llvm.intr.ubsantrap" => |op| op
            .property("failureKind", Presence::Required, AttrRule::of("8-bit integer", AttrSyntax::Typed(Type::I8)))
            .directive(Directive::BRACED)
            .format("custom<Braced>($failureKind) attr-dict");
    }

    {
        operands { align: one(I32), promise: one(POINTER), function: one(POINTER), parts: one(POINTER) }
        results { result: one(VALUE) }
    } => as_function, {
        /// Identifies a coroutine.
        CoroId = "llvm.intr.coro.id";
    }

    { operands { id: one(TOKEN), address: one(POINTER) } results { result: one(VALUE) } } => as_function, {
        /// Sets up a coroutine's frame.
        CoroBegin = "llvm.intr.coro.begin";
        /// Gives the memory of a coroutine's frame, to be freed.
        CoroFree = "llvm.intr.coro.free";
    }

    { operands { handle: one(POINTER), unwinds: one(I1), values: one(TOKEN) } results { result: one(VALUE) } } => as_function, {
        /// Marks the end of a coroutine.
        CoroEnd = "llvm.intr.coro.end";
    }

    { operands { handle: one(POINTER), align: one(I32), inverse: one(I1) } results { result: one(POINTER) } } => as_function, {
        /// Gives a coroutine's promise, or the coroutine of a promise.
        CoroPromise = "llvm.intr.coro.promise";
    }

    { operands { state: one(TOKEN), last: one(I1) } results { result: one(VALUE) } } => Declaration::open, {
        /// Suspends a coroutine.
        CoroSuspend = "llvm.intr.coro.suspend" => |op| op
            .format("$state `,` $last attr-dict `:` type($result)")
            .derive_type("state", "last", |_| Some(types::token()));
    }

    {
        operands { source: one(VALUE) }
        results { result: one(VALUE) }
        properties { fpExceptionBehavior: required(EXCEPTIONS) }
    } => Declaration::open, {
        /// Widens a float, minding exceptions.
        StrictFpExt = "llvm.intr.experimental.constrained.fpext" => |op| op
            .format("$source $fpExceptionBehavior attr-dict `:` type($source) `to` type($result)");
        /// Narrows a float, minding exceptions.
        StrictFpTrunc = "llvm.intr.experimental.constrained.fptrunc" => rounding;
        /// Converts a signed integer to a float, minding exceptions.
        StrictSiToFp = "llvm.intr.experimental.constrained.sitofp" => rounding;
        /// Converts an unsigned integer to a float, minding exceptions.
        StrictUiToFp = "llvm.intr.experimental.constrained.uitofp" => rounding;
    }
}

fn as_function(op: Declaration) -> Declaration {
    op.written("operands attr-dict `:` functional-type(operands, results)")
}

fn rounding(op: Declaration) -> Declaration {
    op.property("roundingmode", Presence::Required, ROUNDING)
        .format("$source $roundingmode $fpExceptionBehavior attr-dict `:` type($source) `to` type($result)")
}
