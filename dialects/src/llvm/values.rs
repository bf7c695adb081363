//! The common ops that only compute a value.

use tenure_core::prelude::*;

use super::{setting, with_settings};

macro_rules! value_ops {
    ($($wrapper:ident = $name:literal($($operand:ident),*) $finish:ident $doc:literal;)+) => {
        ops! {$(
            #[doc = $doc]
            $wrapper = $name { operands { $($operand: one(ANY)),* } results { result: one(ANY) } } => $finish;
        )+}
    };
}

value_ops! {
    Constant = "llvm.mlir.constant"() pure "Gives a constant, whose attribute may have another type.";
    Undef = "llvm.mlir.undef"() pure "Gives arbitrary bits.";
    Poison = "llvm.mlir.poison"() pure "Gives a value that nothing may depend on.";
    Zero = "llvm.mlir.zero"() pure "Gives a value whose bits are all zero.";
    AddressOf = "llvm.mlir.addressof"() pure "Gives the address of a global or a function.";
    ZExt = "llvm.zext"(input) pure "Widens an integer with zeros.";
    SExt = "llvm.sext"(input) pure "Widens an integer with its sign.";
    Trunc = "llvm.trunc"(input) pure "Narrows an integer.";
    Bitcast = "llvm.bitcast"(input) pure "Gives bits another type.";
    PtrToInt = "llvm.ptrtoint"(input) pure "Gives a pointer's address.";
    IntToPtr = "llvm.inttoptr"(input) pure "Makes a pointer from an address.";
    AddrSpaceCast = "llvm.addrspacecast"(input) pure "Moves a pointer to another address space.";
    SiToFp = "llvm.sitofp"(input) pure "Converts a signed integer to a float.";
    UiToFp = "llvm.uitofp"(input) pure "Converts an unsigned integer to a float.";
    FpToSi = "llvm.fptosi"(input) pure "Converts a float to a signed integer.";
    FpToUi = "llvm.fptoui"(input) pure "Converts a float to an unsigned integer.";
    FpExt = "llvm.fpext"(input) pure "Widens a float.";
    FpTrunc = "llvm.fptrunc"(input) pure "Narrows a float.";
    FNeg = "llvm.fneg"(input) pure "Negates a float.";
    FAbs = "llvm.intr.fabs"(input) pure "Clears a float's sign.";
    Floor = "llvm.intr.floor"(input) pure "Rounds down.";
    Ceil = "llvm.intr.ceil"(input) pure "Rounds up.";
    Sqrt = "llvm.intr.sqrt"(input) pure "Takes a square root.";
    Abs = "llvm.intr.abs"(input) pure "Gives an integer's magnitude.";
    ExtractValue = "llvm.extractvalue"(input) pure "Takes a member of an aggregate.";
    Add = "llvm.add"(left, right) pure "Adds integers.";
    Sub = "llvm.sub"(left, right) pure "Subtracts integers.";
    Mul = "llvm.mul"(left, right) pure "Multiplies integers.";
    And = "llvm.and"(left, right) pure "Keeps the bits set in both.";
    Or = "llvm.or"(left, right) pure "Keeps the bits set in either.";
    Xor = "llvm.xor"(left, right) pure "Keeps the bits that differ.";
    Shl = "llvm.shl"(left, right) pure "Shifts left.";
    LShr = "llvm.lshr"(left, right) pure "Shifts right, filling with zeros.";
    AShr = "llvm.ashr"(left, right) pure "Shifts right, filling with the sign.";
    ICmp = "llvm.icmp"(left, right) pure "Compares integers or pointers.";
    FAdd = "llvm.fadd"(left, right) pure "Adds floats.";
    FSub = "llvm.fsub"(left, right) pure "Subtracts floats.";
    FMul = "llvm.fmul"(left, right) pure "Multiplies floats.";
    FDiv = "llvm.fdiv"(left, right) pure "Divides floats.";
    FRem = "llvm.frem"(left, right) pure "Gives the remainder of floats.";
    FCmp = "llvm.fcmp"(left, right) pure "Compares floats.";
    InsertValue = "llvm.insertvalue"(left, right) pure "Replaces a member of an aggregate.";
    ExtractElement = "llvm.extractelement"(left, right) pure "Takes a lane of a vector.";
    ShuffleVector = "llvm.shufflevector"(left, right) pure "Picks lanes from two vectors.";
    SDiv = "llvm.sdiv"(left, right) division "Divides signed integers.";
    UDiv = "llvm.udiv"(left, right) division "Divides unsigned integers.";
    SRem = "llvm.srem"(left, right) division "Gives a signed remainder.";
    URem = "llvm.urem"(left, right) division "Gives an unsigned remainder.";
    Select = "llvm.select"(first, second, third) pure "Picks one of two values.";
    InsertElement = "llvm.insertelement"(first, second, third) pure "Replaces a lane of a vector.";
    FMulAdd = "llvm.intr.fmuladd"(first, second, third) pure "Multiplies and adds.";
}

fn pure(op: Declaration) -> Declaration {
    op.open_properties().pure()
}

fn division(op: Declaration) -> Declaration {
    pure(op).traits(Traits::MAY_TRAP)
}

/// The signed value of a constant integer of this dialect or another, unless its type would wrap it.
pub(super) fn constant_int(value: ValueRef<'_>) -> Option<i64> {
    let op = value.defining_op()?;
    let number = if op.is::<Constant>() { setting(op, "value") } else { op.constant() }?.as_int()?;
    let spare = 64_u32.saturating_sub(value.ty().bit_width().filter(|&width| width > 0)?);
    (number << spare >> spare == number).then_some(number)
}

/// Makes an integer constant.
pub(super) fn integer(rewriter: &mut Rewriter<'_>, number: i64, ty: Type) -> ValueId {
    rewriter.insert_value(with_settings(Constant::build().result(ty), [("value", Attr::int(number, ty))]))
}

/// The bits of `value` as a `ty`.
pub(super) fn bitcast(rewriter: &mut Rewriter<'_>, value: ValueId, ty: Type) -> ValueId {
    if rewriter.value(value).ty() == ty { value } else { rewriter.insert_value(Bitcast::build(value).result(ty)) }
}
