//! Buffers that are rearranged before they are used, as a model's weights are.

use super::Writer;
use crate::generate::programs::text::loops;
use crate::generate::programs::view::View;

impl Writer {
    /// A constant matrix goes through some transpositions, flips and pads. Any stage may have other users too.
    pub(super) fn rearranged_weights(&mut self) {
        let shape = [self.random.i64(1..5), self.random.i64(2..5)];
        let mut weights = self.constant_weights("i32", &shape);
        for _ in 0..self.random.u8(1..4) {
            if self.chance(10) {
                self.offer(&weights);
                self.interrupt();
            }
            weights = match self.random.u8(..3) {
                0 => self.transposed_weights(&weights),
                1 => self.flipped_weights(&weights),
                _ => self.padded_weights(&weights),
            };
        }
        self.offer(&weights);
        self.observe(&weights);
    }

    /// A product of floats with transposed weights, large enough that gathering those would be slow. It may have a
    /// batch, a second sum, and a loop that the weights or the rows don't follow. Some read constant weights as they are
    /// stored.
    pub(super) fn transposed_product(&mut self) {
        let (batch, outer) = (self.one_of(&[1, 1, 2]), self.one_of(&[1, 1, 3]));
        let [rows, depth, columns] = [24..41, 6..21, 32..81].map(|sizes| self.random.i64(sizes));
        let extents = [batch, rows, columns, outer, depth];
        let weighted = self.one_of(&[[0, 3, 4, 2].as_slice(), &[3, 0, 4, 2], &[3, 4, 2], &[4, 3, 2], &[0, 4, 2]]);
        let shape = |positions: &[usize]| positions.iter().map(|&at| extents[at]).collect::<Vec<_>>();
        let mut stored = weighted.to_vec();
        stored.rotate_right(1);
        let is_fused = self.chance(20);
        let (weights, transposed, weighted) = if is_fused {
            let weights = self.constant_weights("f32", &shape(&stored));
            (weights.clone(), weights, &stored[..])
        } else {
            let weights = self.source("f32", &shape(&stored), &[]);
            let transposed = self.allocate("f32", &shape(weighted));
            let order: Vec<_> = (1..weighted.len()).chain([0]).collect();
            self.note_read(&weights);
            emit!(
                self,
                "linalg.transpose ins({}) outs({}) permutation = {order:?}",
                weights.typed(),
                transposed.typed()
            );
            (weights, transposed, weighted)
        };
        let input = self.source("f32", &shape(&[0, 1, 3, 4]), &[]);
        let output = self.target("f32", &shape(&[0, 1, 2]), &[&weights, &transposed, &input]);
        self.fill(&output);
        self.interrupt();
        let inputs = [(input, loops([0, 1, 3, 4])), (transposed, loops(weighted.iter().copied()))];
        self.nest(5, &inputs, &[(output.clone(), loops([0, 1, 2]))], true);
        self.offer(&output);
        if self.chance(if is_fused { 15 } else { 85 }) {
            self.observe(&weights);
        }
    }

    fn constant_weights(&mut self, element: &'static str, shape: &[i64]) -> View {
        let mut global = View::dense(element, shape).named(format!("@weights{}", self.text.number()));
        (global.is_writable, global.roots) = (false, self.new_root());
        let elements = self.literal(shape, if element == "f32" { ".1" } else { "" });
        self.symbols.push(format!("memref.global \"private\" constant {} = dense<{elements}>", global.typed()));
        global.named(define!(self, "memref.get_global {}", global.typed()))
    }

    fn transposed_weights(&mut self, source: &View) -> View {
        let target = self.allocate_as(&View::dense("i32", &[source.shape[1], source.shape[0]]));
        emit!(self, "linalg.transpose ins({}) outs({}) permutation = [1, 0]", source.typed(), target.typed());
        target
    }

    fn flipped_weights(&mut self, source: &View) -> View {
        let target = self.allocate_as(&View::dense("i32", &source.shape));
        let (last, old) = (self.constant(source.shape[1] - 1, "index"), self.text.name());
        let loops = "indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = [\"parallel\", \"parallel\"]";
        emit!(self, "linalg.generic {{{loops}}} outs({}) {{\n^bb0({old}: i32):", target.typed());
        let [row, column] = [0, 1].map(|position| define!(self, "linalg.index {position} : index"));
        let mirrored = define!(self, "arith.subi {last}, {column} : index");
        let element = define!(self, "memref.load {source}[{row}, {mirrored}] : {}", source.ty());
        emit!(self, "linalg.yield {element} : i32\n}}");
        target
    }

    fn padded_weights(&mut self, source: &View) -> View {
        let target = self.allocate_as(&View::dense("i32", &source.resized(1, source.shape[1] + 1)));
        let border = if self.chance(80) { self.constant(7, "i32") } else { self.scalar() };
        emit!(self, "linalg.fill ins({border} : i32) outs({})", target.typed());
        let inner = self.any_slice(&target, &source.shape);
        emit!(self, "memref.copy {source}, {inner} : {} to {}", source.ty(), inner.ty());
        target
    }
}
