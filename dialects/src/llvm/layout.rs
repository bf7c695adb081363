//! Sizes and offsets in bytes, by the module's data layout.
//!
//! Where the module doesn't give a type's alignment, the code generator will choose it. So each alignment is kept as
//! the least and the greatest that it may be, and an aggregate has a layout only if both lead to the same one.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use tenure_core::prelude::*;

use super::types::{self, Aggregate};

/// Types that nest deeper have no known layout. It bounds both the recursion and the re-reading of text.
const DEEPEST: usize = 32;

/// How a type lies in memory.
pub(super) struct Layout {
    /// The distance between two elements of an array.
    pub(super) size: i64,
    /// Whether a load and a store together keep every bit of those bytes.
    pub(super) is_dense: bool,
    alignments: [i64; 2],
    depth: usize,
    parts: Parts,
}

enum Parts {
    None,
    Members(Vec<(i64, Type)>),
    Elements { count: i64, stride: i64, ty: Type },
}

/// The data layout of one module.
#[derive(Clone, Copy)]
pub(super) struct DataLayout {
    spec: Option<Attr>,
}

type Cache = FxHashMap<(Option<Attr>, Type), Option<Rc<Layout>>>;

thread_local! {
    static LAYOUTS: RefCell<Cache> = RefCell::default();
}

impl Layout {
    /// The offset and type of the member at `index`. An array's may lie outside it.
    pub(super) fn member(&self, index: i64) -> Option<(i64, Type)> {
        match self.parts {
            Parts::None => None,
            Parts::Members(ref members) => members.get(usize::try_from(index).ok()?).copied(),
            Parts::Elements { stride, ty, .. } => Some((index.checked_mul(stride)?, ty)),
        }
    }

    /// The index of the last member that starts at or before `offset`.
    pub(super) fn index_at(&self, offset: i64) -> Option<i64> {
        match self.parts {
            Parts::None => None,
            Parts::Members(ref all) => Some(all.partition_point(|each| each.0 <= offset).checked_sub(1)? as i64),
            Parts::Elements { count, stride, .. } => offset.checked_div(stride).filter(|&at| offset >= 0 && at < count),
        }
    }
}

impl DataLayout {
    /// The layout that `platform` gives, unless it does so in a way that is not understood.
    pub(super) fn of(platform: &Platform) -> Option<Self> {
        let mut specs = platform.attributes("dlti.dl_spec");
        let spec = specs.next();
        let is_clear = specs.next().is_none() && platform.attributes("llvm.data_layout").next().is_none();
        is_clear.then_some(Self { spec })
    }

    /// The layout of `ty`, if it is certain.
    pub(super) fn layout(self, ty: Type) -> Option<Rc<Layout>> {
        self.nested_layout(ty, 0)
    }

    fn nested_layout(self, ty: Type, depth: usize) -> Option<Rc<Layout>> {
        if let Some(known) = LAYOUTS.with_borrow(|all| all.get(&(self.spec, ty)).cloned()) {
            return known;
        }
        if depth > DEEPEST {
            return None;
        }
        let layout = match types::aggregate(ty) {
            Some(aggregate) => self.aggregate(aggregate, depth + 1),
            None => self.scalar(ty),
        };
        // A failure further down may be due to the depth, so only the outermost is remembered.
        let layout = layout.filter(|layout| layout.depth <= DEEPEST).map(Rc::new);
        if layout.is_some() || depth == 0 {
            LAYOUTS.with_borrow_mut(|all| all.insert((self.spec, ty), layout.clone()));
        }
        layout
    }

    /// The numbers of bits that the module lists for `key`, which may be none.
    fn entry(self, key: &str) -> Option<Vec<i64>> {
        let Some(spec) = self.spec else { return Some(Vec::new()) };
        for (name, value) in crate::dlti::layout_entries(spec)? {
            if name.to_string().trim_end_matches("<0>") == key.trim_end_matches("<0>") {
                let text = value.to_string();
                let numbers = text.strip_prefix("dense<")?.split_once('>')?.0.trim_matches(['[', ']']);
                let bits = |text: &str| text.trim().parse().ok().filter(|bits| (8..=1 << 16).contains(bits));
                return numbers.split(',').map(bits).collect();
            }
        }
        Some(Vec::new())
    }

    fn scalar(self, ty: Type) -> Option<Layout> {
        let (bits, alignment) = if let Some(text) = types::pointer_text(ty) {
            match self.entry(&format!("!llvm.{text}"))?[..] {
                [] if text == "ptr" => (64, Some(64)),
                [] => return None,
                [bits] => (bits, Some(bits)),
                [bits, alignment, ..] => (bits, Some(alignment)),
            }
        } else if ty.is_integer() || ty.is_float() {
            (i64::from(ty.bit_width()?), self.entry(&ty.to_string())?.first().copied())
        } else {
            let vector = ty.as_vector().filter(|vector| !vector.is_scalable() && vector.shape.len() == 1)?;
            let lane = ty.element_type()?.bit_width().filter(|width| width % 8 == 0)?;
            (vector.shape[0].checked_mul(i64::from(lane))?, None)
        };
        let size = if bits == 1 { 1 } else { (bits % 8 == 0 && bits.count_ones() == 1).then_some(bits / 8)? };
        let alignments = alignment.map_or([size.min(4), size], |bits| [bits / 8; 2]);
        (alignments[1] <= size).then_some(Layout { size, is_dense: bits > 1, alignments, depth: 0, parts: Parts::None })
    }

    fn aggregate(self, aggregate: Aggregate, depth: usize) -> Option<Layout> {
        let (members, packed) = match aggregate {
            Aggregate::Struct { members, packed } => (members, packed),
            Aggregate::Array { count, element } => {
                let each = self.nested_layout(element, depth)?;
                let parts = Parts::Elements { count, stride: each.size, ty: element };
                return Some(Layout { size: each.size.checked_mul(count)?, depth: each.depth + 1, parts, ..*each });
            }
        };
        let mut whole = Layout { size: 0, is_dense: true, alignments: [1; 2], depth: 1, parts: Parts::None };
        let mut placed = Vec::new();
        for ty in members {
            let member = self.nested_layout(ty, depth)?;
            let alignments = if packed { [1; 2] } else { member.alignments };
            pad(&mut whole, alignments)?;
            placed.push((whole.size, ty));
            whole.size = whole.size.checked_add(member.size)?;
            whole.is_dense &= member.is_dense;
            whole.depth = whole.depth.max(member.depth + 1);
            whole.alignments = [0, 1].map(|bound| whole.alignments[bound].max(alignments[bound]));
        }
        let alignments = whole.alignments;
        pad(&mut whole, alignments)?;
        Some(Layout { parts: Parts::Members(placed), ..whole })
    }
}

/// Rounds the size up, if both alignments agree on the result.
fn pad(layout: &mut Layout, alignments: [i64; 2]) -> Option<()> {
    let [least, greatest] = alignments.map(|alignment| (-layout.size).rem_euclid(alignment));
    layout.size = layout.size.checked_add(least).filter(|_| least == greatest)?;
    layout.is_dense &= least == 0;
    Some(())
}
