//! Flags and enumerations, some of which other dialects share.

use tenure_core::prelude::*;

/// `#arith.fastmath<...>`: the liberties that may be taken with a floating-point op.
pub static FASTMATH: EnumDef = EnumDef::flags(
    "arith.fastmath",
    &[
        ("none", 0),
        ("reassoc", 1),
        ("nnan", 2),
        ("ninf", 4),
        ("nsz", 8),
        ("arcp", 16),
        ("contract", 32),
        ("afn", 64),
        ("fast", 127),
    ],
    ",",
);

/// `#arith.overflow<...>`: the kinds of wrapping that give poison.
pub static OVERFLOW: EnumDef = EnumDef::flags("arith.overflow", &[("none", 0), ("nsw", 1), ("nuw", 2)], ", ");

/// A property that holds [`FASTMATH`] flags.
pub const FASTMATH_FLAGS: AttrRule = AttrRule::item(&FASTMATH.item);

/// A property that holds [`OVERFLOW`] flags.
pub const OVERFLOW_FLAGS: AttrRule = AttrRule::item(&OVERFLOW.item);

/// Declares a Rust enum for a property that is stored as a number and written as a word.
macro_rules! keywords {
    ($(
        $(#[doc = $doc:literal])+
        $name:ident, $rule:ident: $ty:ident, $description:literal { $($case:ident = $word:literal),+ $(,)? }
    )+) => {$(
        $(#[doc = $doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $case),+
        }

        #[doc = concat!("A property that holds a [`", stringify!($name), "`].")]
        pub const $rule: AttrRule = AttrRule::of($description, AttrSyntax::Keyword(Type::$ty, $name::WORDS));

        impl $name {
            /// Every case, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$case),+];
            /// The word of each case.
            pub const WORDS: &[&str] = &[$($word),+];

            /// The word of this case.
            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            /// The attribute that stands for this case.
            pub fn attr(self) -> Attr {
                Attr::int(self as i64, Type::$ty)
            }
        }

        impl FromAttr for $name {
            fn from_attr(attr: Attr) -> Option<Self> {
                Self::ALL.get(usize::try_from(attr.as_int()?).ok()?).copied()
            }
        }
    )+};
}

keywords! {
    /// How two integers are compared: `s` reads them as signed, `u` as unsigned.
    CmpIPredicate, CMPI_PREDICATE: I64, "integer comparison predicate" {
        Eq = "eq", Ne = "ne", Slt = "slt", Sle = "sle", Sgt = "sgt", Sge = "sge",
        Ult = "ult", Ule = "ule", Ugt = "ugt", Uge = "uge",
    }

    /// How two floats are compared: with a NaN, those that start with `o` are false and those with `u` true.
    CmpFPredicate, CMPF_PREDICATE: I64, "floating-point comparison predicate" {
        False = "false", Oeq = "oeq", Ogt = "ogt", Oge = "oge", Olt = "olt", Ole = "ole", One = "one", Ord = "ord",
        Ueq = "ueq", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule", Une = "une", Uno = "uno", True = "true",
    }

    /// Where a float goes that the narrower format lacks.
    RoundingMode, ROUNDING_MODE: I32, "rounding mode" {
        ToNearestEven = "to_nearest_even", Downward = "downward", Upward = "upward", TowardZero = "toward_zero",
        ToNearestAway = "to_nearest_away",
    }

    /// How an atomic update or a reduction combines the old value with the new.
    AtomicRMWKind, ATOMIC_RMW_KIND: I64, "kind of atomic update" {
        AddF = "addf", AddI = "addi", AndI = "andi", Assign = "assign", MaximumF = "maximumf", MaxNumF = "maxnumf",
        MaxS = "maxs", MaxU = "maxu", MinimumF = "minimumf", MinNumF = "minnumf", MinS = "mins", MinU = "minu",
        MulF = "mulf", MulI = "muli", OrI = "ori", XOrI = "xori",
    }
}
