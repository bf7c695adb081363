//! The width of `index`, which a module's data layout may give to everything inside it.

use super::{Body, OpRef, Type, ValueRef, with_stack};

impl Body {
    /// The bits in an `index`, if a data layout on or around this function or module says. Otherwise it is up to the
    /// lowering, and memory is counted as on a 64-bit target.
    #[inline]
    pub fn index_width(&self) -> Option<u32> {
        self.index_width.map(u32::from)
    }

    /// Whether an `index` is known to have fewer than 64 bits.
    pub fn has_narrow_index(&self) -> bool {
        self.index_width().is_some_and(|width| width < 64)
    }

    /// Whether an `index` can be `number`, read as signed.
    pub fn index_holds(&self, number: i64) -> bool {
        self.wrap_index(number) == number
    }

    /// What `number` is as an `index`, read as signed.
    #[inline]
    pub(crate) fn wrap_index(&self, number: i64) -> i64 {
        let spare = self.index_width().map_or(0, |width| 64u32.saturating_sub(width));
        number << spare >> spare
    }

    /// Hands the widths that data layouts give down to this body and those nested in it. The innermost layout wins.
    pub(crate) fn adopt_index_width(&mut self, outer: Option<u16>) {
        self.index_width = declared_width(self.root()).or(outer).or(self.index_width);
        if !self.may_involve_symbols {
            return;
        }
        let around = |link: OpRef<'_>| link.ancestors().find_map(declared_width).or(self.index_width);
        let widths: Vec<_> = self.links().map(around).collect();
        for (nested, width) in self.nested_bodies_mut().zip(widths) {
            with_stack(|| nested.adopt_index_width(width));
        }
    }
}

impl ValueRef<'_> {
    /// The [bytes](Type::byte_size) of the value's type, where an `index` is as wide as the data layout says.
    pub fn byte_size(self) -> Option<u64> {
        self.ty().byte_size_in(self.body())
    }
}

/// Finds the entry for `index` in the op's `dlti.dl_spec`. The parameters of that are entries, and those of an entry
/// are its key and its value.
fn declared_width(op: OpRef<'_>) -> Option<u16> {
    let mut entries = op.attribute("dlti.dl_spec")?.as_dialect()?.params.iter().filter_map(|entry| entry.as_dialect());
    entries.find_map(|entry| match *entry.params {
        [key, value] if key.as_type() == Some(Type::INDEX) => {
            value.as_int()?.try_into().ok().filter(|&width| width > 0)
        }
        _ => None,
    })
}
