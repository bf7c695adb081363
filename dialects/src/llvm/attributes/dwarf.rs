//! The numbers behind the words of debug information. Text has the words, and bytecode the numbers.

use std::sync::OnceLock;

use gimli::{DwAte, DwCc, DwLang, DwOp, DwTag};
use rustc_hash::FxHashMap;

/// The words that one kind of field may have.
pub(super) enum Vocabulary {
    /// Constants of DWARF, and those that LLVM adds from some number on. 0 is no value.
    Dwarf { standard: fn(u16) -> Option<&'static str>, more: (u64, &'static [&'static str]), numbers: Numbers },
    /// Numbered from 0.
    OneOf(&'static [&'static str]),
    /// Each word with its bits, in the order in which they are printed. 0 is no value.
    Flags(&'static [(&'static str, u64)]),
}

type Numbers = OnceLock<FxHashMap<&'static str, u64>>;

const fn dwarf(standard: fn(u16) -> Option<&'static str>, more: (u64, &'static [&'static str])) -> Vocabulary {
    Vocabulary::Dwarf { standard, more, numbers: OnceLock::new() }
}

static TAGS: Vocabulary = dwarf(|number| DwTag(number).static_string(), (0x4300, &["DW_TAG_LLVM_ptrauth_type"]));
static LANGUAGES: Vocabulary = dwarf(|number| DwLang(number).static_string(), (0, &[]));
pub(super) static ENCODINGS: Vocabulary = dwarf(|number| DwAte(number.try_into().ok()?).static_string(), (0, &[]));

#[rustfmt::skip]
static CONVENTIONS: Vocabulary = dwarf(|number| DwCc(number.try_into().ok()?).static_string(), (0xC0, &[
    "DW_CC_LLVM_vectorcall", "DW_CC_LLVM_Win64", "DW_CC_LLVM_X86_64SysV", "DW_CC_LLVM_AAPCS", "DW_CC_LLVM_AAPCS_VFP",
    "DW_CC_LLVM_IntelOclBicc", "DW_CC_LLVM_SpirFunction", "DW_CC_LLVM_DeviceKernel", "DW_CC_LLVM_Swift",
    "DW_CC_LLVM_PreserveMost", "DW_CC_LLVM_PreserveAll", "DW_CC_LLVM_X86RegCall",
]));

#[rustfmt::skip]
pub(super) static OPERATIONS: Vocabulary = dwarf(|number| DwOp(number.try_into().ok()?).static_string(), (0x1000, &[
    "DW_OP_LLVM_fragment", "DW_OP_LLVM_convert", "DW_OP_LLVM_tag_offset", "DW_OP_LLVM_entry_value",
    "DW_OP_LLVM_implicit_pointer", "DW_OP_LLVM_arg", "DW_OP_LLVM_extract_bits_sext", "DW_OP_LLVM_extract_bits_zext",
]));

static EMISSION_KINDS: Vocabulary = Vocabulary::OneOf(&["None", "Full", "LineTablesOnly", "DebugDirectivesOnly"]);
static NAME_TABLE_KINDS: Vocabulary = Vocabulary::OneOf(&["Default", "GNU", "None", "Apple"]);

/// MLIR gives the three kinds of inheritance one bit, and so prints them all.
#[rustfmt::skip]
static FLAGS: Vocabulary = Vocabulary::Flags(&[
    ("Public", 3), ("Protected", 2), ("Private", 1), ("FwdDecl", 1 << 2), ("AppleBlock", 1 << 3),
    ("ReservedBit4", 1 << 4), ("Virtual", 1 << 5), ("Artificial", 1 << 6), ("Explicit", 1 << 7), ("Prototyped", 1 << 8),
    ("ObjcClassComplete", 1 << 9), ("ObjectPointer", 1 << 10), ("Vector", 1 << 11), ("StaticMember", 1 << 12),
    ("LValueReference", 1 << 13), ("RValueReference", 1 << 14), ("ExportSymbols", 1 << 15),
    ("SingleInheritance|MultipleInheritance|VirtualInheritance", 1 << 16), ("IntroducedVirtual", 1 << 18),
    ("BitField", 1 << 19), ("NoReturn", 1 << 20), ("TypePassByValue", 1 << 22), ("TypePassByReference", 1 << 23),
    ("EnumClass", 1 << 24), ("Thunk", 1 << 25), ("NonTrivial", 1 << 26), ("BigEndian", 1 << 27),
    ("LittleEndian", 1 << 28), ("AllCallsDescribed", 1 << 29),
]);

#[rustfmt::skip]
static SUBPROGRAM_FLAGS: Vocabulary = Vocabulary::Flags(&[
    ("Virtual", 1), ("PureVirtual", 1 << 1), ("LocalToUnit", 1 << 2), ("Definition", 1 << 3), ("Optimized", 1 << 4),
    ("Pure", 1 << 5), ("Elemental", 1 << 6), ("Recursive", 1 << 7), ("MainSubprogram", 1 << 8), ("Deleted", 1 << 9),
    ("ObjCDirect", 1 << 11),
]);

impl Vocabulary {
    /// That of the field called `name`.
    pub(super) fn of(name: &str) -> &'static Self {
        match name {
            "tag" => &TAGS,
            "encoding" => &ENCODINGS,
            "sourceLanguage" => &LANGUAGES,
            "callingConvention" => &CONVENTIONS,
            "emissionKind" => &EMISSION_KINDS,
            "nameTableKind" => &NAME_TABLE_KINDS,
            "subprogramFlags" => &SUBPROGRAM_FLAGS,
            _ => &FLAGS,
        }
    }

    /// The word for `number`, which is empty if that is no value; `None` if there is none.
    pub(super) fn word(&self, mut number: u64) -> Option<String> {
        let at = |words: &[&'static str], index: u64| words.get(usize::try_from(index).ok()?).copied();
        match *self {
            Self::OneOf(words) => at(words, number).map(str::to_owned),
            _ if number == 0 => Some(String::new()),
            Self::Dwarf { standard, more: (first, more), .. } => {
                let added = number.checked_sub(first).and_then(|index| at(more, index));
                added.or_else(|| standard(number.try_into().ok()?)).map(str::to_owned)
            }
            Self::Flags(flags) => {
                let mut words = Vec::new();
                for &(word, bits) in flags {
                    if number & bits == bits {
                        words.push(word);
                        number &= !bits;
                    }
                }
                (number == 0).then(|| words.join("|"))
            }
        }
    }

    pub(super) fn number(&self, word: &str) -> Option<u64> {
        match *self {
            Self::OneOf(words) => words.iter().position(|&each| each == word).map(|index| index as u64),
            Self::Dwarf { standard, more: (first, more), ref numbers } => {
                let standard = (0..=u16::MAX).filter_map(|number| Some((standard(number)?, number.into())));
                numbers.get_or_init(|| standard.chain(more.iter().copied().zip(first..)).collect()).get(word).copied()
            }
            Self::Flags(flags) => word.split('|').try_fold(0, |all, word| {
                Some(all | flags.iter().find(|flag| flag.0.split('|').any(|each| each == word.trim()))?.1)
            }),
        }
    }
}
