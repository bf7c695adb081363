//! LLVM's attributes: enumerations, flags and metadata.

mod bytecode;
mod dwarf;
mod expression;
mod metadata;
mod record;

use tenure_core::prelude::*;

pub(super) use self::bytecode::ENCODING;
pub(super) use self::expression::{EXPRESSION, first_bit, fragment};
pub(super) use self::metadata::*;
use super::Open;

#[rustfmt::skip]
pub(super) static LINKAGE: EnumDef = EnumDef::new("llvm.linkage", &[
    "external", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "appending", "internal",
    "private", "extern_weak", "common",
]);

/// The values are positions in this list, not LLVM's numbers.
#[rustfmt::skip]
pub(super) static CONVENTION: EnumDef = EnumDef::new("llvm.cconv", &[
    "ccc", "fastcc", "coldcc", "cc_10", "cc_11", "anyregcc", "preserve_mostcc", "preserve_allcc", "swiftcc",
    "cxx_fast_tlscc", "tailcc", "cfguard_checkcc", "swifttailcc", "x86_stdcallcc", "x86_fastcallcc", "arm_apcscc",
    "arm_aapcscc", "arm_aapcs_vfpcc", "msp430_intrcc", "x86_thiscallcc", "ptx_kernelcc", "ptx_devicecc", "spir_funccc",
    "spir_kernelcc", "intel_ocl_bicc", "x86_64_sysvcc", "win64cc", "x86_vectorcallcc", "hhvmcc", "hhvm_ccc",
    "x86_intrcc", "avr_intrcc", "avr_builtincc", "amdgpu_vscc", "amdgpu_gscc", "amdgpu_cscc", "amdgpu_kernelcc",
    "x86_regcallcc", "amdgpu_hscc", "msp430_builtincc", "amdgpu_lscc", "amdgpu_escc", "aarch64_vectorcallcc",
    "aarch64_sve_vectorcallcc", "wasm_emscripten_invokecc", "amdgpu_gfxcc", "m68k_intrcc",
]);

pub(super) static TAIL_CALL: EnumDef = EnumDef::new("llvm.tailcallkind", &["none", "tail", "musttail", "notail"]);

#[rustfmt::skip]
static FASTMATH: EnumDef = EnumDef::flags("llvm.fastmath", &[
    ("none", 0), ("nnan", 1), ("ninf", 2), ("nsz", 4), ("arcp", 8), ("contract", 16), ("afn", 32), ("reassoc", 64),
    ("fast", 127),
], ", ");

/// Every attribute that the dialect defines, the common ones first.
pub(super) fn all() -> impl Iterator<Item = &'static ItemDef> {
    let enumerations = [&LINKAGE, &CONVENTION, &TAIL_CALL, &FASTMATH].map(|each| &each.item);
    metadata::RECORDS.iter().chain(&metadata::OTHERS).copied().chain([&EXPRESSION]).chain(enumerations)
}

/// An `i64` that is written as one of `words`.
pub(super) const fn one_of(description: &'static str, words: &'static [&'static str]) -> AttrRule {
    AttrRule::of(description, AttrSyntax::Keyword(Type::I64, words))
}

pub(super) const ORDERING: AttrRule = one_of(
    "atomic ordering",
    &["not_atomic", "unordered", "monotonic", "", "acquire", "release", "acq_rel", "seq_cst"],
);

/// The word that the property `name` stands for, whose rule is [`one_of`].
pub(super) fn word_of(op: OpRef<'_>, name: &str) -> &'static str {
    let declared = op.def().properties().iter().find(|property| property.name == name);
    match (declared.map(|property| property.rule.syntax), op.property(name).and_then(Attr::as_int)) {
        (Some(AttrSyntax::Keyword(_, words)), Some(value)) => words[value as usize],
        _ => "",
    }
}

/// Takes a word of `enumeration` if one is next. Otherwise gives its first.
pub(super) fn parse_word(parser: &mut Parser<'_>, enumeration: &'static EnumDef) -> Attr {
    let word = parser.peek_keyword();
    let value = word.and_then(|word| enumeration.value_named(word).filter(|_| parser.eat(word)));
    enumeration.attr(value.unwrap_or(0))
}

/// The word for `value`, unless it is the first of its enumeration.
pub(super) fn unusual_word(enumeration: &EnumDef, value: Attr) -> Option<&'static str> {
    enumeration.word(enumeration.value_of(value).filter(|&value| value != 0)?)
}

/// Adds the property `fastmathFlags`.
pub(super) fn fastmath(op: Declaration) -> Declaration {
    op.property("fastmathFlags", Presence::Default(FASTMATH.attr(0)), AttrRule::item(&FASTMATH.item))
}

/// Whether any of these `fastmathFlags` is set.
pub(super) fn is_fast(flags: Attr) -> bool {
    FASTMATH.value_of(flags) != Some(0)
}

/// Adds the metadata of an access to memory.
pub(super) fn alias_metadata(op: Declaration) -> Declaration {
    const GROUPS: AttrRule = AttrRule::new("array of access groups", |all| is_list_of(all, &ACCESS_GROUP));
    const SCOPES: AttrRule = AttrRule::new("array of alias scopes", |all| is_list_of(all, &ALIAS_SCOPE));
    const TAGS: AttrRule = AttrRule::new("array of TBAA tags", |all| is_list_of(all, &TBAA_TAG));
    op.optional(GROUPS, &["access_groups"])
        .optional(SCOPES, &["alias_scopes", "noalias_scopes"])
        .optional(TAGS, &["tbaa"])
}

/// Adds the attributes of each argument and result.
pub(super) fn parameter_attributes(op: Declaration) -> Declaration {
    op.optional(attrs::DICTIONARIES, &["arg_attrs", "res_attrs"])
}

pub(super) fn is_list_of(all: Attr, def: &ItemDef) -> bool {
    attrs::is_array_of(all, |each| def.params_of(each).is_some())
}

/// Flags that an op keeps in an `i32`. A word for several comes before those for one.
pub(super) struct Flags {
    pub(super) words: &'static [(&'static str, i64)],
    pub(super) separator: &'static str,
}

impl Flags {
    /// Takes as many flags as are next, which may be none.
    pub(super) fn parse(&self, parser: &mut Parser<'_>) -> PResult<Attr> {
        let (mut bits, mut is_required) = (0, false);
        loop {
            match self.words.iter().find(|(word, _)| parser.eat(word)) {
                Some((_, flag)) => bits |= flag,
                None if is_required => return Err(parser.expected("another flag")),
                None => break,
            }
            is_required = parser.eat(self.separator.trim());
            if !is_required {
                break;
            }
        }
        Ok(Attr::int(bits, Type::I32))
    }

    pub(super) fn print(&self, printer: &mut OpPrinter<'_>, flags: Option<Attr>) {
        let (mut left, mut separator) = (flags.and_then(Attr::as_int).unwrap_or(0), "");
        for &(word, bits) in self.words {
            if bits != 0 && left & bits == bits {
                printer.text(std::mem::replace(&mut separator, self.separator)).text(word);
                left &= !bits;
            }
        }
    }
}
