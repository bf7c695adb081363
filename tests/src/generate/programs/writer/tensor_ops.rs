//! The ops on the tensors of a web. Those that change the shape come in groups that end with the web's own.

use super::Writer;
use super::webs::Web;
use crate::generate::programs::text::list;

/// A tensor that is not of the web's type, with its own.
struct Piece {
    name: String,
    ty: String,
}

impl Writer {
    /// The sizes `shape` as a slice or a reshape lists them: by value where the web's are dynamic.
    fn listed(&mut self, web: &Web, shape: [i64; 2]) -> [String; 2] {
        [0, 1].map(|at| if web.like.dynamic[at] { self.hidden(shape[at]) } else { shape[at].to_string() })
    }

    fn empty(&mut self, web: &Web) -> String {
        let op = self.one_of(&["tensor.empty", "tensor.empty", "bufferization.alloc_tensor"]);
        define!(self, "{op}({}) : {}", self.web_sizes(web), web.ty())
    }

    /// A region that computes an element from two indices.
    fn by_indices(&mut self) -> String {
        let ([row, column, sum, number, element], other) = ([(); 5].map(|()| self.text.name()), self.scalar());
        format!(
            "{{\n^bb0({row}: index, {column}: index):\n{sum} = arith.shli {row}, {column} : index\n\
             {number} = arith.index_cast {sum} : index to i32\n{element} = arith.xori {number}, {other} : i32\n\
             tensor.yield {element} : i32\n}}"
        )
    }

    pub(super) fn new_web_tensor(&mut self, web: &Web) -> String {
        let (ty, sizes, shape) = (web.ty(), self.web_sizes(web), &web.like.shape);
        let fixed = web.tensor(shape, &[false; 2]);
        let made = match self.random.u8(..5) {
            0 => {
                return define!(
                    self,
                    "linalg.fill ins({} : i32) outs({} : {ty}) -> {ty}",
                    self.scalar(),
                    self.empty(web)
                );
            }
            1 if sizes.is_empty() => return define!(self, "tensor.splat {} : {ty}", self.scalar()),
            1 => return define!(self, "tensor.splat {}[{sizes}] : {ty}", self.scalar()),
            2 => return define!(self, "tensor.generate {sizes} {} : {ty}", self.by_indices()),
            3 => {
                let elements: Vec<_> = (0..shape[0] * shape[1]).map(|_| self.scalar()).collect();
                define!(self, "tensor.from_elements {} : {fixed}", list(elements))
            }
            _ => {
                let rows: Vec<_> =
                    (0..shape[0]).map(|_| format!("[{}]", list((0..shape[1]).map(|_| self.random.u8(..))))).collect();
                define!(self, "arith.constant dense<[{}]> : {fixed}", list(rows))
            }
        };
        define!(self, "tensor.cast {made} : {fixed} to {ty}")
    }

    /// A tensor of the web's type that is made from others.
    pub(super) fn changed_tensor(&mut self, web: &Web) -> String {
        let (ty, old, other) = (web.ty(), self.web_value(web), self.web_value(web));
        let into = if self.chance(40) { self.empty(web) } else { self.web_value(web) };
        match self.random.u8(..26) {
            0..3 => define!(self, "tensor.insert {} into {old}[{}] : {ty}", self.scalar(), self.any_indices(&web.like)),
            3 | 4 => define!(self, "linalg.add ins({old}, {other} : {ty}, {ty}) outs({into} : {ty}) -> {ty}"),
            5 => define!(self, "{} ins({old} : {ty}) outs({into} : {ty}) {} -> {ty}", self.mirror(web), self.mixing(1)),
            6 => {
                define!(self, "{} ins({old} : {ty}) outs({other} : {ty}) {} -> {ty}", self.mirror(web), self.mixing(2))
            }
            7 => self.lanewise(web, &old, &other),
            8 | 9 => self.move_row(web, &old, &other),
            10 | 11 => self.grow_and_cut(web, &old, &other),
            12 => self.reshape_and_back(web, &old),
            13 => self.look_up(web, &old, &other, &into),
            14 => self.move_vector(web, &old, &other),
            15 => self.shared_rows(web, &old, &other),
            16 => self.pack_and_unpack(web, &old, &into),
            17 => self.gather_and_scatter(web, &old, &other),
            18 => define!(self, "bufferization.materialize_in_destination {old} in {into} : ({ty}, {ty}) -> {ty}"),
            22 => self.product_with_narrow_weights(web, &old, &other),
            23 => self.pad_and_reuse(web, &old),
            24 => self.checked_inputs(web, [&old, &other], &into),
            19..22 => self.elementwise_chain(web, old, &other, &into),
            _ => define!(self, "bufferization.alloc_tensor() copy({old}) : {ty}"),
        }
    }

    /// Nests that each read the one before, which they may transpose, so that most can be fused.
    fn elementwise_chain(&mut self, web: &Web, first: String, other: &str, into: &str) -> String {
        let (ty, [rows, columns]) = (web.ty(), [0, 1].map(|at| web.like.shape[at]));
        let (mut last, length) = (first, self.random.u8(2..5));
        for _ in 0..length {
            let is_square = rows == columns && web.like.dynamic[0] == web.like.dynamic[1];
            let order = |this: &mut Self| if is_square && this.chance(30) { "j, i" } else { "i, j" };
            let (read, written, second) = (order(self), order(self), self.one_of(&["i, j", "i, j", "0, j", "i, 0"]));
            let maps = list([read, second, written].map(|indices| format!("affine_map<(i, j) -> ({indices})>")));
            let beside = if self.chance(25) { last.clone() } else { other.to_owned() };
            let [left, right, old, index, number, product, sum, mixed] = [(); 8].map(|()| self.text.name());
            let (position, added) = (self.random.u8(..2), if self.chance(10) { &old } else { &right });
            last = define!(
                self,
                "linalg.generic {{indexing_maps = [{maps}], iterator_types = [\"parallel\", \"parallel\"]}} \
                 ins({last}, {beside} : {ty}, {ty}) outs({} : {ty}) {{\n^bb0({left}: i32, {right}: i32, {old}: i32):\n\
                 {index} = linalg.index {position} : index\n{number} = arith.index_cast {index} : index to i32\n\
                 {product} = arith.muli {left}, {} : i32\n{sum} = arith.addi {product}, {added} : i32\n\
                 {mixed} = arith.xori {sum}, {number} : i32\nlinalg.yield {mixed} : i32\n}} -> {ty}",
                if *added == old { other } else { into },
                self.constant(31, "i32")
            );
        }
        last
    }

    /// The sum of two results of nests that assert, and sometimes fail.
    fn checked_inputs(&mut self, web: &Web, inputs: [&str; 2], into: &str) -> String {
        let (ty, map) = (web.ty(), "affine_map<(i, j) -> (i, j)>");
        let head = |count| {
            let maps = list(vec![map; count]);
            format!("linalg.generic {{indexing_maps = [{maps}], iterator_types = [\"parallel\", \"parallel\"]}}")
        };
        let [first, second] = inputs.map(|input| {
            let ([element, old, holds, quotient], banned) = ([(); 4].map(|()| self.text.name()), self.constant(90, "i32"));
            let distance = self.text.name();
            define!(
                self,
                "{} ins({input} : {ty}) outs({into} : {ty}) {{\n^bb0({element}: i32, {old}: i32):\n\
                 {holds} = arith.cmpi ne, {element}, {banned} : i32\ncf.assert {holds}, \"banned\"\n\
                 {distance} = arith.subi {element}, {banned} : i32\n{quotient} = arith.divui {element}, {distance} : i32\n\
                 linalg.yield {quotient} : i32\n}} -> {ty}",
                head(2)
            )
        });
        let [left, right, old, sum] = [(); 4].map(|()| self.text.name());
        define!(
            self,
            "{} ins({first}, {second} : {ty}, {ty}) outs({into} : {ty}) {{\n^bb0({left}: i32, {right}: i32, {old}: i32):\n\
             {sum} = arith.addi {left}, {right} : i32\nlinalg.yield {sum} : i32\n}} -> {ty}",
            head(3)
        )
    }

    /// Gives a tall tensor a thin margin, changes the result, and then uses the tensor again, as a skip connection does.
    fn pad_and_reuse(&mut self, web: &Web, old: &str) -> String {
        let [rows, columns] = [0, 1].map(|at| web.like.shape[at]);
        let [fixed, tall, padded] = [rows, 16, 18].map(|rows| web.tensor(&[rows, columns], &[false; 2]));
        let start = define!(self, "tensor.cast {old} : {} to {fixed}", web.ty());
        let pad = |this: &mut Self, source: &str, [low, high]: [i64; 2], types: String| {
            let ([row, column], value) = ([(); 2].map(|()| this.text.name()), this.scalar());
            let body = format!("{{\n^bb0({row}: index, {column}: index):\ntensor.yield {value} : i32\n}}");
            define!(this, "tensor.pad {source} low[{low}, 0] high[{high}, 0] {body} : {types}")
        };
        let inner = pad(self, &start, [0, 16 - rows], format!("{fixed} to {tall}"));
        let outer = pad(self, &inner, [1, 1], format!("{tall} to {padded}"));
        let changed =
            define!(self, "tensor.insert {} into {outer}[{}, %zero] : {padded}", self.scalar(), self.index(1));
        let skipped =
            define!(self, "linalg.add ins({inner}, {inner} : {tall}, {tall}) outs({inner} : {tall}) -> {tall}");
        let [left, right] = [(changed, padded), (skipped, tall)].map(|(whole, ty)| {
            define!(self, "tensor.extract_slice {whole}[0, 0] [{rows}, {columns}] [1, 1] : {ty} to {fixed}")
        });
        let sum = define!(self, "arith.addi {left}, {right} : {fixed}");
        define!(self, "tensor.cast {sum} : {fixed} to {}", web.ty())
    }

    fn product_with_narrow_weights(&mut self, web: &Web, old: &str, other: &str) -> String {
        let (ty, side, [input, output, cast]) = (web.ty(), web.like.shape[1], [(); 3].map(|()| self.text.name()));
        let [narrow, wide] = ["i8", "i32"].map(|element| format!("tensor<{side}x{side}x{element}>"));
        let rows: Vec<_> = (0..side).map(|_| format!("[{}]", list((0..side).map(|_| self.random.i8(..))))).collect();
        let weights = define!(self, "arith.constant dense<[{}]> : {narrow}", list(rows));
        let maps =
            list([self.one_of(&["i, j", "i, j", "j, i"]), "i, j"].map(|it| format!("affine_map<(i, j) -> ({it})>")));
        let weights = define!(
            self,
            "linalg.generic {{indexing_maps = [{maps}], iterator_types = [\"parallel\", \"parallel\"]}} \
             ins({weights} : {narrow}) outs({} : {wide}) {{\n^bb0({input}: i8, {output}: i32):\n\
             {cast} = arith.extsi {input} : i8 to i32\nlinalg.yield {cast} : i32\n}} -> {wide}",
            define!(self, "tensor.empty() : {wide}")
        );
        define!(self, "linalg.matmul ins({old}, {weights} : {ty}, {wide}) outs({other} : {ty}) -> {ty}")
    }

    fn lanewise(&mut self, web: &Web, old: &str, other: &str) -> String {
        let (ty, flags) = (web.ty(), web.ty().replace("i32", "i1"));
        let (mixed, is_less) =
            (define!(self, "arith.xori {old}, {other} : {ty}"), define!(self, "arith.cmpi slt, {old}, {other} : {ty}"));
        define!(self, "arith.select {is_less}, {mixed}, {old} : {flags}, {ty}")
    }

    /// The lists of a slice that is the row at `row`, and its type with or without the dimension of size one.
    fn row_slice(&mut self, web: &Web, row: &str, is_reduced: bool) -> (String, String) {
        let ([_, length], columns, is_dynamic) =
            (self.listed(web, [1, web.like.shape[1]]), web.like.shape[1], web.like.dynamic[1]);
        let ty = if is_reduced {
            web.tensor(&[columns], &[is_dynamic])
        } else {
            web.tensor(&[1, columns], &[false, is_dynamic])
        };
        (format!("[{row}, 0] [1, {length}] [1, 1]"), ty)
    }

    /// A row of `source`, perhaps with an element replaced.
    fn changed_row(&mut self, web: &Web, source: &str, row: &str, is_reduced: bool) -> Piece {
        let (lists, ty) = self.row_slice(web, row, is_reduced);
        let mut name = define!(self, "tensor.extract_slice {source}{lists} : {} to {ty}", web.ty());
        if self.random.bool() {
            let indices = list(vec![self.index(0); if is_reduced { 1 } else { 2 }]);
            name = define!(self, "tensor.insert {} into {name}[{indices}] : {ty}", self.scalar());
        }
        Piece { name, ty }
    }

    fn move_row(&mut self, web: &Web, old: &str, other: &str) -> String {
        let (from, is_reduced) = (self.index_below(web.like.shape[0]), self.random.bool());
        let to = if self.random.bool() { from.clone() } else { self.index_below(web.like.shape[0]) };
        let (Piece { name, ty }, lists) =
            (self.changed_row(web, other, &from, is_reduced), self.row_slice(web, &to, is_reduced).0);
        define!(self, "tensor.insert_slice {name} into {old}{lists} : {ty} into {}", web.ty())
    }

    /// Pads or concatenates, and takes a slice of the old size.
    fn grow_and_cut(&mut self, web: &Web, old: &str, other: &str) -> String {
        let (ty, [rows, columns]) = (web.ty(), [0, 1].map(|at| web.like.shape[at]));
        let larger = web.tensor(&[rows + 1, 2 * columns], &web.like.dynamic);
        let (name, larger, offsets) = match self.random.u8(..3) {
            0 => {
                let wide = web.tensor(&[rows, 2 * columns], &web.like.dynamic);
                (define!(self, "tensor.concat dim(1) {old}, {other} : ({ty}, {ty}) -> {wide}"), wide, "0, 1")
            }
            kind => {
                let (row, column, value) = (self.text.name(), self.text.name(), self.scalar());
                let constant = format!("{{\n^bb0({row}: index, {column}: index):\ntensor.yield {value} : i32\n}}");
                let region = if kind == 1 { constant } else { self.by_indices() };
                let padded =
                    define!(self, "tensor.pad {old} low[1, 1] high[0, {}] {region} : {ty} to {larger}", columns - 1);
                (padded, larger, self.one_of(&["0, 1", "1, 0", "1, 1"]))
            }
        };
        let (sizes, step) = (list(self.listed(web, [rows, columns])), self.random.u8(1..3));
        define!(self, "tensor.extract_slice {name}[{offsets}] [{sizes}] [1, {step}] : {larger} to {ty}")
    }

    fn reshape_and_back(&mut self, web: &Web, old: &str) -> String {
        let (ty, [rows, columns]) = (web.ty(), [0, 1].map(|at| web.like.shape[at]));
        let flat = web.tensor(&[rows * columns], &[web.like.dynamic.contains(&true)]);
        let mut name = define!(self, "tensor.collapse_shape {old} [[0, 1]] : {ty} into {flat}");
        if self.random.bool() {
            name = define!(
                self,
                "tensor.insert {} into {name}[{}] : {flat}",
                self.scalar(),
                self.index_below(rows * columns)
            );
        }
        match self.random.u8(..3) {
            0 => define!(
                self,
                "tensor.expand_shape {name} [[0, 1]] output_shape [{}] : {flat} into {ty}",
                list(self.listed(web, [rows, columns]))
            ),
            kind => {
                let shape = match kind {
                    1 => define!(
                        self,
                        "tensor.from_elements {}, {} : tensor<2xindex>",
                        self.hidden(rows),
                        self.hidden(columns)
                    ),
                    _ => define!(self, "arith.constant dense<[{rows}, {columns}]> : tensor<2xindex>"),
                };
                define!(self, "tensor.reshape {name}({shape}) : ({flat}, tensor<2xindex>) -> {ty}")
            }
        }
    }

    /// A nest whose payload takes an element of `other`, which may be its own destination.
    fn look_up(&mut self, web: &Web, old: &str, other: &str, into: &str) -> String {
        let (ty, indices, [input, output, taken, sum]) =
            (web.ty(), self.any_indices(&web.like), [(); 4].map(|()| self.text.name()));
        define!(
            self,
            "{} ins({old} : {ty}) outs({into} : {ty}) {{\n^bb0({input}: i32, {output}: i32):\n\
             {taken} = tensor.extract {other}[{indices}] : {ty}\n{sum} = arith.addi {input}, {taken} : i32\n\
             linalg.yield {sum} : i32\n}} -> {ty}",
            self.mirror(web)
        )
    }

    fn move_vector(&mut self, web: &Web, old: &str, other: &str) -> String {
        let (ty, from, to) = (web.ty(), self.any_indices(&web.like), self.any_indices(&web.like));
        let vector = define!(self, "vector.transfer_read {other}[{from}], {} : {ty}, vector<2xi32>", self.scalar());
        let write = format!("vector.transfer_write {vector}, {old}[{to}] : vector<2xi32>, {ty}");
        if self.chance(70) {
            return self.text.define(write);
        }
        let mask = define!(self, "vector.create_mask {} : vector<2xi1>", self.varying_index(3));
        define!(self, "vector.mask {mask} {{ {write} }} : vector<2xi1> -> {ty}")
    }

    /// A parallel loop whose iterations each replace a row, with one from the shared tensor itself or from another.
    fn shared_rows(&mut self, web: &Web, old: &str, other: &str) -> String {
        let (ty, [result, row, shared]) = (web.ty(), [(); 3].map(|()| self.text.name()));
        let (count, first) = (web.like.shape[0] - self.random.i64(0..2), self.index(0));
        emit!(self, "{result} = scf.forall ({row}) in ({count}) shared_outs({shared} = {old}) -> ({ty}) {{");
        let (source, from) = self.one_of(&[(&*shared, &row), (&*shared, &first), (other, &row), (old, &first)]);
        let (Piece { name, ty: part }, lists) =
            (self.changed_row(web, source, from, true), self.row_slice(web, &row, true).0);
        emit!(
            self,
            "scf.forall.in_parallel {{\ntensor.parallel_insert_slice {name} into {shared}{lists} : {part} into {ty}\n}}\n}}"
        );
        result
    }

    fn pack_and_unpack(&mut self, web: &Web, old: &str, into: &str) -> String {
        let (ty, [rows, columns]) = (web.ty(), [0, 1].map(|at| web.like.shape[at]));
        let (is_dynamic, outer) = (self.chance(30), (columns + 1) / 2);
        let (tile, tiled) = (
            if is_dynamic { self.hidden(2) } else { "2".into() },
            web.tensor(&[outer, rows, 2], &[false, false, is_dynamic]),
        );
        let empty = define!(self, "tensor.empty({}) : {tiled}", if is_dynamic { &tile } else { "" });
        let layout = format!("outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [{tile}]");
        let packed = define!(
            self,
            "linalg.pack {old} padding_value({} : i32) {layout} into {empty} : {ty} -> {tiled}",
            self.scalar()
        );
        let last = list([outer - 1, 0, 1].map(|index| self.index(index)));
        let element = define!(self, "tensor.extract {packed}[{last}] : {tiled}");
        self.keep(element);
        define!(self, "linalg.unpack {packed} {layout} into {into} : {tiled} -> {ty}")
    }

    fn gather_and_scatter(&mut self, web: &Web, old: &str, other: &str) -> String {
        let (ty, columns, is_dynamic) = (web.ty(), web.like.shape[1], web.like.dynamic[1]);
        let rows = if self.random.bool() {
            web.tensor(&[2, columns], &[false, is_dynamic])
        } else {
            web.tensor(&[2, 1, columns], &[false, false, is_dynamic])
        };
        let (first, second) = (self.index_below(web.like.shape[0]), self.index(0));
        let from = define!(self, "tensor.from_elements {first}, {second} : tensor<2x1xindex>");
        let to = define!(self, "arith.constant dense<[[1], [0]]> : tensor<2x1xi32>");
        let taken =
            define!(self, "tensor.gather {other}[{from}] gather_dims([0]) : ({ty}, tensor<2x1xindex>) -> {rows}");
        define!(
            self,
            "tensor.scatter {taken} into {old}[{to}] scatter_dims([0]) unique : ({rows}, {ty}, tensor<2x1xi32>) -> {ty}"
        )
    }
}
