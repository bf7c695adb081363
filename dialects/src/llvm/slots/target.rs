//! What a module says of its target, in `llvm.data_layout` or else in `dlti.dl_spec`.

use std::collections::BTreeMap;

use tenure_core::prelude::*;

use crate::dlti::layout_entries;
use crate::llvm::types;

/// The architectures that are big-endian, unless their name goes on to say otherwise.
const BIG_ENDIAN: [&str; 8] = ["powerpc", "ppc", "s390", "systemz", "sparc", "mips", "m68k", "lanai"];

/// Sizes and alignments are in bits. What the module leaves out is not listed.
#[derive(Default)]
pub(super) struct Target {
    pub(super) is_big_endian: Option<bool>,
    /// The alignment for each width.
    pub(super) integers: BTreeMap<i64, i64>,
    /// Likewise.
    pub(super) floats: BTreeMap<i64, i64>,
    /// The size and the alignment for each address space.
    pub(super) pointers: BTreeMap<i64, (i64, i64)>,
}

impl Target {
    /// The target that these attributes describe, unless they do so in a way that is not understood.
    pub(super) fn new([string, spec, triple]: [Option<Attr>; 3]) -> Option<Self> {
        let mut target = Self::default();
        match (string.map(Attr::as_str), spec) {
            (Some(Some("")) | None, Some(spec)) => {
                layout_entries(spec)?.try_for_each(|(key, value)| target.read_entry(key, value))?
            }
            (Some(string), _) => string?.split_terminator('-').try_for_each(|item| target.read_item(item))?,
            (None, None) => {}
        }
        let machine = triple.and_then(Attr::as_str).and_then(|triple| triple.split('-').next()).unwrap_or_default();
        let ends_in = |endings: [&str; 2]| endings.iter().any(|ending| machine.ends_with(ending));
        let seems_big = ends_in(["eb", "_be"])
            || (BIG_ENDIAN.iter().any(|name| machine.starts_with(name)) && !ends_in(["le", "el"]));
        // With no word on it LLVM assumes little-endian, but a code generator goes by the triple.
        target.is_big_endian = target.is_big_endian.or((!seems_big).then_some(false));
        if machine.is_empty() || machine.contains("64") && !triple?.as_str()?.contains("32") {
            target.pointers.entry(0).or_insert((64, 64));
        }
        Some(target)
    }

    /// Reads one item of LLVM's own notation, such as `i64:64`.
    fn read_item(&mut self, item: &str) -> Option<()> {
        let (kind, rest) = item.split_at_checked(1)?;
        let mut fields = rest.split(':');
        let first = fields.next()?;
        match kind {
            "e" | "E" => self.is_big_endian = Some(kind == "E"),
            "i" => _ = self.integers.insert(first.parse().ok()?, bits(fields.next()?)?),
            "f" => _ = self.floats.insert(first.parse().ok()?, bits(fields.next()?)?),
            "p" => {
                let space = first.trim_start_matches(['u', 'e']);
                let space = if space.is_empty() { 0 } else { space.parse().ok()? };
                self.pointers.insert(space, (bits(fields.next()?)?, bits(fields.next()?)?));
            }
            // Aggregates that are aligned beyond their members.
            "a" if !matches!(fields.next(), Some("0" | "8")) => return None,
            _ => {}
        }
        Some(())
    }

    /// Reads one entry of a `#dlti.dl_spec`.
    fn read_entry(&mut self, key: Attr, value: Attr) -> Option<()> {
        let Some(ty) = key.as_type() else {
            if key.as_str() == Some("dlti.endianness") {
                self.is_big_endian = Some(value.as_str()? == "big");
            }
            return Some(());
        };
        let number = |position| checked(value.as_dense().filter(|all| position < all.len())?.get(position).as_int()?);
        match (types::address_space(ty), ty.bit_width()) {
            (Some(space), _) => _ = self.pointers.insert(space, (number(0)?, number(1)?)),
            (_, Some(width)) if ty.is_integer() => _ = self.integers.insert(width.into(), number(0)?),
            (_, Some(width)) if ty.is_float() => _ = self.floats.insert(width.into(), number(0)?),
            // As in LLVM's own notation.
            _ if types::aggregate(ty).is_some() => return None,
            _ => {}
        }
        Some(())
    }
}

fn bits(text: &str) -> Option<i64> {
    checked(text.parse().ok()?)
}

fn checked(bits: i64) -> Option<i64> {
    ((8..=1 << 16).contains(&bits) && bits % 8 == 0).then_some(bits)
}
