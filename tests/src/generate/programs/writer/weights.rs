//! Constants that are rearranged before they are used, as a model's weights are.

use super::Writer;
use crate::generate::programs::view::View;

impl Writer {
    /// A constant matrix goes through some transpositions, flips and pads. Any stage may have other users too.
    pub(super) fn rearranged_weights(&mut self) {
        let shape = [self.random.i64(1..5), self.random.i64(2..5)];
        let mut global = View::dense("i32", &shape).named(format!("@weights{}", self.text.number()));
        (global.is_writable, global.roots) = (false, self.new_root());
        let elements = self.literal(&shape, "");
        self.symbols.push(format!("memref.global \"private\" constant {} = dense<{elements}>", global.typed()));
        let mut weights = global.named(define!(self, "memref.get_global {}", global.typed()));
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
