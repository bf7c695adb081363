//! Vectors: accesses of several elements at once, and chains that build them element by element.

use super::Writer;
use crate::generate::programs::text::{list, loops};
use crate::generate::programs::view::View;

pub(super) fn vector(length: i64) -> String {
    format!("vector<{length}xi32>")
}

impl Writer {
    /// A vector of this length, from the scope or made of scalars.
    pub(super) fn vector_of(&mut self, length: i64) -> String {
        let known: Vec<_> = self.function.vectors.iter().filter(|known| known.1 == length).cloned().collect();
        match self.random.u8(..3) {
            _ if !known.is_empty() && self.chance(92) => known[self.recent(known.len())].0.clone(),
            0 => define!(self, "arith.constant dense<{}> : {}", self.literal(&[length], ""), vector(length)),
            _ => {
                let (ramp, value, ty) = (self.literal(&[length], ""), self.scalar(), vector(length));
                let ramp = define!(self, "arith.constant dense<{ramp}> : {ty}");
                let splat = define!(self, "vector.broadcast {value} : i32 to {ty}");
                define!(self, "arith.addi {ramp}, {splat} : {ty}")
            }
        }
    }

    pub(super) fn any_length(&mut self) -> i64 {
        self.one_of(&[2, 3, 4, 4, 8, 8])
    }

    /// The newest vector of each length, with its type.
    pub(super) fn newest_vectors(&self) -> Vec<(String, String)> {
        let newest = [2, 3, 4, 8].map(|length| self.function.vectors.iter().rfind(|known| known.1 == length));
        newest.into_iter().flatten().map(|(name, length)| (name.clone(), vector(*length))).collect()
    }

    /// Offers a vector and, most often, hashes its lanes, each with another weight.
    fn keep_vector(&mut self, name: String, length: i64) {
        self.function.vectors.push((name.clone(), length));
        if !self.chance(self.style().observed) {
            return;
        }
        let (weights, ty) = (list((0..length).map(|lane| 2 * lane * lane + 1)), vector(length));
        let weights = define!(self, "arith.constant dense<[{weights}]> : {ty}");
        let weighted = define!(self, "arith.muli {name}, {weights} : {ty}");
        let sum = define!(self, "vector.reduction <add>, {weighted} : {ty} into i32");
        self.hash(&sum);
        self.function.scalars.push(sum);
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

    pub(super) fn vector_arithmetic(&mut self) {
        let (op, length) = (self.one_of(&["addi", "subi", "xori"]), self.any_length());
        let (left, right, ty) = (self.vector_of(length), self.vector_of(length), vector(length));
        let sum = define!(self, "arith.{op} {left}, {right} : {ty}");
        let constant = define!(self, "arith.constant dense<{}> : {ty}", self.random.u16(1..));
        let result = define!(self, "arith.addi {sum}, {constant} : {ty}");
        self.keep_vector(result, length);
    }

    /// One op that only moves lanes.
    pub(super) fn lane_move(&mut self) {
        let (first, second) = (self.any_length(), self.any_length());
        let (small, large) = (first.min(second), first.max(second));
        let (part, whole, part_ty, whole_ty) =
            (self.vector_of(small), self.vector_of(large), vector(small), vector(large));
        let (offset, lane) = (self.random.i64(0..=large - small), self.random.i64(0..large));
        let (length, op) = match self.random.u8(..10) {
            0 => {
                let value = define!(self, "vector.extract {whole}[{lane}] : i32 from {whole_ty}");
                return self.keep(value);
            }
            1 => {
                let lanes: Vec<_> = (0..small).map(|_| self.text.name()).collect();
                emit!(self, "{} = vector.to_elements {part} : {part_ty}", list(&lanes));
                return lanes.into_iter().for_each(|lane| self.keep(lane));
            }
            2 => (large, format!("insert {}, {whole}[{lane}] : i32 into {whole_ty}", self.scalar())),
            3 => (large, format!("insert {}, {whole}[{}] : i32 into {whole_ty}", self.scalar(), self.index(lane))),
            4 => {
                let slice = format!("{{offsets = [{offset}], sizes = [{small}], strides = [1]}}");
                (small, format!("extract_strided_slice {whole} {slice} : {whole_ty} to {part_ty}"))
            }
            5 => {
                let slice = format!("{{offsets = [{offset}], strides = [1]}}");
                (large, format!("insert_strided_slice {part}, {whole} {slice} : {part_ty} into {whole_ty}"))
            }
            6 => (small, format!("from_elements {} : {part_ty}", list((0..small).map(|_| self.scalar())))),
            7 => {
                let mask = list((0..8).map(|at| (at + lane) % (small + large)));
                (8, format!("shuffle {part}, {whole} [{mask}] : {part_ty}, {whole_ty}"))
            }
            _ => self.grid_move(lane),
        };
        let result = define!(self, "vector.{op}");
        self.keep_vector(result, length);
    }

    /// The length and the text of an op that takes lanes from a vector of two dimensions, or puts them there.
    fn grid_move(&mut self, lane: i64) -> (i64, String) {
        const GRID: &str = "vector<2x4xi32>";
        let (grid, row) =
            (define!(self, "vector.shape_cast {} : vector<8xi32> to {GRID}", self.vector_of(8)), lane % 2);
        match self.random.u8(..3) {
            0 => (4, format!("extract {grid}[{row}] : vector<4xi32> from {GRID}")),
            1 => {
                let grid =
                    define!(self, "vector.insert {}, {grid}[{row}] : vector<4xi32> into {GRID}", self.vector_of(4));
                (8, format!("shape_cast {grid} : {GRID} to vector<8xi32>"))
            }
            _ => {
                let slice = format!("{{offsets = [0, {}], sizes = [2, 2], strides = [1, 1]}}", lane % 3);
                let cut = define!(self, "vector.extract_strided_slice {grid} {slice} : {GRID} to vector<2x2xi32>");
                (4, format!("shape_cast {cut} : vector<2x2xi32> to vector<4xi32>"))
            }
        }
    }

    /// Moves a run of lanes from one vector to another, one by one. Now and then a lane is out of line.
    pub(super) fn element_chain(&mut self) {
        let [from, to] = [(); 2].map(|()| self.any_length());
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
        self.keep_vector(built, to);
    }
}
