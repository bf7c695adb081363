//! Sizes and offsets in bytes, by the module's data layout.
//!
//! Where the module doesn't give a type's alignment, the code generator will choose it. So each alignment is kept as
//! the least and the greatest that it may be, and a type has a layout only if both lead to the same one.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use tenure_core::prelude::*;

use super::target::Target;
use crate::llvm::types::{self, Aggregate};

/// How a type lies in memory.
pub(in crate::llvm) struct Layout {
    /// The distance between two elements of an array.
    pub(in crate::llvm) size: i64,
    /// The bytes that a load or a store touches, if the two together keep every bit of those.
    pub(in crate::llvm) kept: Option<i64>,
    alignments: [i64; 2],
    parts: Parts,
}

enum Parts {
    None,
    Members(Vec<(i64, Type)>),
    Elements { count: i64, stride: i64, ty: Type },
}

/// The data layout of one module.
#[derive(Clone)]
pub(in crate::llvm) struct DataLayout(Rc<(Target, RefCell<Layouts>)>);

type Layouts = FxHashMap<Type, Option<Rc<Layout>>>;

/// The attributes that describe a target.
type Description = [Option<Attr>; 3];

thread_local! {
    static KNOWN: RefCell<FxHashMap<Description, Option<DataLayout>>> = RefCell::default();
}

impl Layout {
    /// The greatest alignment that it may have.
    pub(in crate::llvm) fn alignment(&self) -> i64 {
        self.alignments[1]
    }

    /// Whether it has no padding.
    pub(in crate::llvm) fn is_dense(&self) -> bool {
        self.kept == Some(self.size)
    }

    /// The offset and type of the member at `index`. An array's may lie outside it.
    pub(in crate::llvm) fn member(&self, index: i64) -> Option<(i64, Type)> {
        match self.parts {
            Parts::None => None,
            Parts::Members(ref members) => members.get(usize::try_from(index).ok()?).copied(),
            Parts::Elements { stride, ty, .. } => Some((index.checked_mul(stride)?, ty)),
        }
    }

    /// The index of the last member that starts at or before `offset`.
    pub(in crate::llvm) fn index_at(&self, offset: i64) -> Option<i64> {
        match self.parts {
            Parts::None => None,
            Parts::Members(ref all) => Some(all.partition_point(|each| each.0 <= offset).checked_sub(1)? as i64),
            Parts::Elements { count, stride, .. } => offset.checked_div(stride).filter(|&at| offset >= 0 && at < count),
        }
    }
}

impl DataLayout {
    /// The layout that `platform` gives, unless nested modules each give one, or it is not understood.
    pub(in crate::llvm) fn of(platform: &Platform) -> Option<Self> {
        let mut described = [None; 3];
        for (only, name) in described.iter_mut().zip(["llvm.data_layout", "dlti.dl_spec", "llvm.target_triple"]) {
            let mut all = platform.attributes(name);
            *only = all.next();
            if all.any(|other| Some(other) != *only) {
                return None;
            }
        }
        let read = || Target::new(described).map(|target| Self(Rc::new((target, RefCell::default()))));
        KNOWN.with_borrow_mut(|known| known.entry(described).or_insert_with(read).clone())
    }

    /// Whether the highest byte of a number comes first, if that is certain.
    pub(in crate::llvm) fn is_big_endian(&self) -> Option<bool> {
        self.0.0.is_big_endian
    }

    /// The layout of `ty`, if it is certain.
    pub(in crate::llvm) fn layout(&self, ty: Type) -> Option<Rc<Layout>> {
        if let Some(known) = self.0.1.borrow().get(&ty) {
            return known.clone();
        }
        let layout = match types::aggregate(ty) {
            Some(aggregate) => with_stack(|| self.aggregate(aggregate)),
            None => scalar(&self.0.0, ty),
        };
        self.0.1.borrow_mut().entry(ty).or_insert(layout.map(Rc::new)).clone()
    }

    fn aggregate(&self, aggregate: Aggregate) -> Option<Layout> {
        let (members, packed) = match aggregate {
            Aggregate::Struct { members, packed } => (members, packed),
            Aggregate::Array { count, element } => {
                let each = self.layout(element)?;
                let (size, parts) =
                    (each.size.checked_mul(count)?, Parts::Elements { count, stride: each.size, ty: element });
                return Some(Layout {
                    size,
                    kept: each.is_dense().then_some(size),
                    alignments: each.alignments,
                    parts,
                });
            }
        };
        let (mut size, mut is_dense, mut greatest, mut placed) = (0, true, [1; 2], Vec::new());
        for ty in members.iter().filter_map(|member| member.as_type()) {
            let member = self.layout(ty)?;
            let alignments = if packed { [1; 2] } else { member.alignments };
            let start = padded(size, alignments)?;
            placed.push((start, ty));
            is_dense &= start == size && member.is_dense();
            size = start.checked_add(member.size)?;
            greatest = [0, 1].map(|bound| greatest[bound].max(alignments[bound]));
        }
        let end = padded(size, greatest)?;
        let kept = (is_dense && end == size).then_some(size);
        Some(Layout { size: end, kept, alignments: greatest, parts: Parts::Members(placed) })
    }
}

fn scalar(target: &Target, ty: Type) -> Option<Layout> {
    let (bits, alignment) = if let Some(space) = types::address_space(ty) {
        target.pointers.get(&space).map(|&(bits, alignment)| (bits, Some(alignment)))?
    } else if let Some(vector) = ty.as_vector() {
        let lane = vector.element.bit_width().filter(|bits| bits % 8 == 0 && types::LANES.accepts(ty))?;
        (vector.shape[0].checked_mul(lane.into()).filter(|_| !vector.is_scalable())?, None)
    } else if ty.is_integer() {
        // An integer is aligned as the next wider one that has an entry. Each power of two may have one by default.
        let bits = ty.bit_width().filter(|&bits| bits > 0)?;
        let entry = target.integers.range(i64::from(bits)..=i64::from(bits.next_power_of_two().max(8))).next();
        (bits.into(), entry.map(|entry| *entry.1))
    } else {
        let bits = i64::from(ty.bit_width()?);
        (bits, target.floats.get(&bits).copied())
    };
    let bytes = bits.checked_add(7)? / 8;
    let natural = i64::try_from(u64::try_from(bytes).ok()?.next_power_of_two()).ok()?;
    let alignments = alignment.map_or([natural.min(4), natural], |bits| [bits / 8; 2]);
    let size = padded(bytes, alignments)?;
    Some(Layout { size, kept: (bits % 8 == 0).then_some(bytes), alignments, parts: Parts::None })
}

/// `size` rounded up, if both alignments agree on the result.
fn padded(size: i64, alignments: [i64; 2]) -> Option<i64> {
    let [least, greatest] = alignments.map(|alignment| (-size).rem_euclid(alignment));
    size.checked_add(least).filter(|_| least == greatest)
}
