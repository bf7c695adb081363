//! Random views of a buffer, with what their types may not tell.
//!
//! Their types are those that the dialect infers, as are the types that canonicalization gives to views.

use std::ops::Range;

use tenure_core::prelude::*;
use tenure_dialects::common::reassociation::{collapsed_shape, to_attr};
use tenure_dialects::memref::layout;

use super::Writer;
use crate::generate::programs::text::{list, loops};

#[derive(Clone)]
pub(super) struct View {
    pub name: String,
    pub ty: Type,
    /// The sizes at run time.
    pub shape: Vec<i64>,
    is_contiguous: bool,
}

impl View {
    pub fn argument() -> Self {
        let shape = vec![4, 6, 8];
        Self { name: "%m".into(), ty: Type::memref(&shape, Type::INDEX), shape, is_contiguous: true }
    }

    /// Writes a view of this one, unless the kind that was drawn doesn't apply.
    pub fn derive(&self, writer: &mut Writer) -> Option<Self> {
        let memref = self.ty.as_memref().filter(|_| !self.shape.is_empty())?;
        match writer.random.u8(..8) {
            0 | 1 => self.subview(memref, writer),
            2 => self.transpose(memref, writer),
            3 => self.cast(memref, writer),
            4 | 5 => self.collapse(memref, writer),
            _ => self.expand(memref, writer),
        }
    }

    fn subview(&self, memref: &MemRefType, writer: &mut Writer) -> Option<Self> {
        let (mut texts, mut statics, mut shape) = ([const { Vec::new() }; 3], [const { Vec::new() }; 3], Vec::new());
        let is_whole = writer.random.u8(..5) == 0;
        for &extent in &self.shape {
            let (offset, stride) =
                if is_whole { (0, 1) } else { (writer.random.i64(0..extent.min(3)), writer.random.i64(1..3)) };
            let most = (extent - offset - 1) / stride + 1;
            shape.push(if is_whole || writer.random.bool() { most } else { writer.random.i64(1..=most) });
            for (column, number) in [offset, *shape.last()?, stride].into_iter().enumerate() {
                let is_value = number <= 8 && writer.random.u8(..4) == 0;
                texts[column].push(if is_value { writer.number(number) } else { number.to_string() });
                statics[column].push(if is_value { DYNAMIC } else { number });
            }
        }
        let mut ty = layout::subview(memref, &statics[0], &statics[1], &statics[2])?;
        if let Some(unit) = ty.shape.iter().position(|&size| size == 1).filter(|_| writer.random.bool()) {
            let ((mut strides, offset), mut sizes) = (ty.strides_and_offset()?, ty.shape.to_vec());
            _ = (strides.remove(unit), sizes.remove(unit), shape.remove(unit));
            ty = MemRefType { shape: sizes.into(), layout: Some(Attr::strided(offset, &strides)), ..ty };
        }
        let (lists, ty) = (texts.map(|entries| format!("[{}]", list(entries))).join(" "), Type::from(ty));
        let name = define!(writer, "memref.subview {}{lists} : {} to {ty}", self.name, self.ty);
        Some(Self { name, ty, shape, is_contiguous: self.is_contiguous && is_whole })
    }

    fn transpose(&self, memref: &MemRefType, writer: &mut Writer) -> Option<Self> {
        let mut order: Vec<_> = (0..self.shape.len()).collect();
        let inputs = list(loops(0..order.len()));
        writer.random.shuffle(&mut order);
        let ty = Type::from(layout::transposed(memref, &order)?);
        let name = define!(
            writer,
            "memref.transpose {} ({inputs}) -> ({}) : {} to {ty}",
            self.name,
            list(loops(order.iter().copied())),
            self.ty
        );
        Some(Self { name, ty, shape: order.iter().map(|&at| self.shape[at]).collect(), is_contiguous: false })
    }

    fn cast(&self, memref: &MemRefType, writer: &mut Writer) -> Option<Self> {
        let sizes = self.shape.iter().map(|&size| if writer.random.bool() { size } else { DYNAMIC }).collect();
        let any_layout = Attr::strided(DYNAMIC, &vec![DYNAMIC; self.shape.len()]);
        let layout = if writer.random.bool() { memref.layout } else { Some(any_layout) };
        let ty = Type::from(MemRefType { shape: sizes, layout, ..*memref });
        Some(Self { name: define!(writer, "memref.cast {} : {} to {ty}", self.name, self.ty), ty, ..self.clone() })
    }

    fn collapse(&self, memref: &MemRefType, writer: &mut Writer) -> Option<Self> {
        let rank = Some(self.shape.len()).filter(|&rank| rank > 1 && self.is_contiguous)?;
        let groups = pair_at(writer.random.usize(..rank - 1), rank - 1);
        let ty = Type::from(layout::collapsed(memref, &groups)?);
        let name = define!(writer, "memref.collapse_shape {} {} : {} into {ty}", self.name, to_attr(&groups), self.ty);
        Some(Self { name, ty, shape: collapsed_shape(&self.shape, &groups).to_vec(), ..*self })
    }

    fn expand(&self, memref: &MemRefType, writer: &mut Writer) -> Option<Self> {
        let (at, factor) = (writer.random.usize(..self.shape.len()), writer.random.i64(1..4));
        if self.shape[at] % factor != 0 {
            return None;
        }
        let (groups, mut shape, mut sizes) = (pair_at(at, self.shape.len()), self.shape.clone(), memref.shape.to_vec());
        shape.splice(at..=at, [shape[at] / factor, factor]);
        sizes.splice(at..=at, [if sizes[at] == DYNAMIC { DYNAMIC } else { shape[at] }, factor]);
        let ty = Type::from(layout::expanded(memref, &sizes, &groups)?);
        let (source, groups) = (&self.name, to_attr(&groups));
        let name =
            define!(writer, "memref.expand_shape {source} {groups} output_shape {shape:?} : {} into {ty}", self.ty);
        Some(Self { name, ty, shape, ..*self })
    }
}

/// `count` groups of one dimension each, but for the one at `at`, which has two.
fn pair_at(at: usize, count: usize) -> Vec<Range<usize>> {
    (0..count).map(|group| group + usize::from(group > at)..group + 1 + usize::from(group >= at)).collect()
}
