//! Vectors: accesses of several elements at once, and chains that build them element by element.

use super::Writer;
use crate::generate::programs::text::{list, loops};
use crate::generate::programs::view::View;

fn vector(length: i64) -> String {
    format!("vector<{length}xi32>")
}

impl Writer {
    /// A vector of this length, from the scope or made of scalars.
    fn vector_of(&mut self, length: i64) -> String {
        let known = self.function.vectors.iter().rfind(|known| known.1 == length).cloned();
        match (known, self.random.u8(..8)) {
            (Some(known), 0..=4) => known.0,
            (_, 5) => define!(self, "arith.constant dense<{}> : {}", self.literal(&[length], ""), vector(length)),
            _ => {
                let (ramp, value, ty) = (self.literal(&[length], ""), self.scalar(), vector(length));
                let ramp = define!(self, "arith.constant dense<{ramp}> : {ty}");
                let splat = define!(self, "vector.broadcast {value} : i32 to {ty}");
                define!(self, "arith.addi {ramp}, {splat} : {ty}")
            }
        }
    }

    /// Offers a vector, and hashes its lanes, each with another weight.
    fn keep_vector(&mut self, name: String, length: i64) {
        let (weights, ty) = (list((0..length).map(|lane| 2 * lane * lane + 1)), vector(length));
        let weights = define!(self, "arith.constant dense<[{weights}]> : {ty}");
        let weighted = define!(self, "arith.muli {name}, {weights} : {ty}");
        let sum = define!(self, "vector.reduction <add>, {weighted} : {ty} into i32");
        self.keep(sum);
        self.function.vectors.push((name, length));
    }

    /// Reads and writes that start at one element, with lengths and masks that may differ.
    pub(super) fn vector_access(&mut self) {
        let has_rows = |view: &View| view.element == "i32" && view.strided().strides.last() == Some(&Some(1));
        let view = self.source_where(1, has_rows);
        let (last, ty) = (view.rank() - 1, view.ty());
        let starts: Vec<_> =
            view.shape.iter().map(|&size| if self.random.bool() { 0 } else { self.random.i64(0..size) }).collect();
        let (room, indices) = (view.shape[last] - starts[last], list(starts.iter().map(|&start| self.index(start))));
        let (place, mut length) = (format!("{view}[{indices}]"), self.random.i64(1..=room + 1));
        for _ in 0..self.random.u8(1..4) {
            if self.chance(30) {
                length = self.random.i64(1..=room + 1);
            }
            let (lanes, style) = (vector(length), if length > room { 0 } else { self.random.u8(..5) });
            let (mask_type, mut mask, mut attributes) = (format!("vector<{length}xi1>"), String::new(), String::new());
            if style == 1 || (style == 0 && self.chance(20)) {
                mask =
                    format!(", {}", define!(self, "vector.create_mask {} : {mask_type}", self.index_below(length + 1)));
            }
            if last > 0 && self.chance(20) {
                attributes = format!("{{permutation_map = affine_map<({}) -> (d0)>}}", list(loops(0..=last)));
            } else if length <= room && self.random.bool() {
                attributes = "{in_bounds = [true]}".into();
            }
            if view.is_writable && self.random.bool() {
                let value = self.vector_of(length);
                self.note_write(&view);
                match style {
                    0 | 2 => emit!(self, "vector.transfer_write {value}, {place}{mask} {attributes} : {lanes}, {ty}"),
                    1 => emit!(self, "vector.maskedstore {place}{mask}, {value} : {ty}, {mask_type}, {lanes}"),
                    _ => emit!(self, "vector.store {value}, {place} : {ty}, {lanes}"),
                }
                continue;
            }
            let value = match style {
                0 | 2 => {
                    define!(self, "vector.transfer_read {place}, {}{mask} {attributes} : {ty}, {lanes}", self.scalar())
                }
                1 => define!(
                    self,
                    "vector.maskedload {place}{mask}, {} : {ty}, {mask_type}, {lanes} into {lanes}",
                    self.vector_of(length)
                ),
                _ => define!(self, "vector.load {place} : {ty}, {lanes}"),
            };
            self.keep_vector(value, length);
        }
    }

    /// Moves a run of lanes from one vector to another, one by one. Now and then a lane is out of line.
    pub(super) fn element_chain(&mut self) {
        let [from, to] = [(); 2].map(|()| self.one_of(&[2, 3, 4, 4, 8]));
        let (source, count) =
            (self.vector_of(from), if self.random.bool() { from.min(to) } else { self.random.i64(1..=from.min(to)) });
        let (read, written) = (self.random.i64(0..=from - count), self.random.i64(0..=to - count));
        let mut lanes = Vec::new();
        for lane in 0..count {
            let position = if self.chance(6) { self.random.i64(0..from) } else { read + lane };
            let value = if self.chance(4) {
                self.scalar()
            } else {
                define!(self, "vector.extract {source}[{position}] : i32 from {}", vector(from))
            };
            lanes.push((value, written + lane));
        }
        let ty = vector(to);
        if count == to && self.chance(30) {
            let built = define!(self, "vector.from_elements {} : {ty}", list(lanes.iter().map(|lane| &lane.0)));
            return self.keep_vector(built, to);
        }
        if self.chance(30) {
            self.random.shuffle(&mut lanes);
        }
        let is_defined = count < to || self.random.bool();
        let mut built = if is_defined { self.vector_of(to) } else { define!(self, "ub.poison : {ty}") };
        for (value, position) in lanes {
            built = define!(self, "vector.insert {value}, {built}[{position}] : i32 into {ty}");
            if is_defined && self.chance(8) {
                self.keep_vector(built.clone(), to);
            }
        }
        if self.chance(30) {
            let (size, part) = (self.random.i64(1..=to.min(from)), built);
            let place = format!("offsets = [{}], sizes = [{size}], strides = [1]", self.random.i64(0..=to - size));
            let part = define!(self, "vector.extract_strided_slice {part} {{{place}}} : {ty} to {}", vector(size));
            let place = format!("offsets = [{}], strides = [1]", self.random.i64(0..=from - size));
            let whole = define!(
                self,
                "vector.insert_strided_slice {part}, {source} {{{place}}} : {} into {}",
                vector(size),
                vector(from)
            );
            return self.keep_vector(whole, from);
        }
        self.keep_vector(built, to);
    }
}
