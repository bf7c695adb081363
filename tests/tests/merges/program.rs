//! Seeded programs of small matrices that are padded, concatenated, sliced, transposed, copied and updated.
//!
//! `@main` takes two matrices, which may alias, and a checksum. Every element is written before it is read.

use fastrand::Rng;

type Shape = [i64; 2];

/// A buffer, or a view of one.
#[derive(Clone)]
struct View {
    name: String,
    /// Views that may overlap have the same root.
    root: usize,
    shape: Shape,
    /// The strides and the offset, unless the layout is the identity.
    layout: Option<(Shape, i64)>,
}

impl View {
    fn ty(&self) -> String {
        let layout =
            self.layout.map(|([row, column], offset)| format!(", strided<[{row}, {column}], offset: {offset}>"));
        format!("memref<{}x{}xi32{}>", self.shape[0], self.shape[1], layout.unwrap_or_default())
    }

    fn strides_and_offset(&self) -> (Shape, i64) {
        self.layout.unwrap_or(([self.shape[1], 1], 0))
    }
}

const SAME: &str = "affine_map<(i, j) -> (i, j)>";

const PROLOGUE: &str = "func.func private @hungry() {
%big = memref.alloc() : memref<64xi32>
memref.dealloc %big : memref<64xi32>
return
}
func.func @main(%x: memref<4x4xi32>, %y: memref<4x4xi32>, %sum: memref<i32> {llvm.noalias}) {
%c0 = arith.constant 0 : index
%c1 = arith.constant 1 : index
%c2 = arith.constant 2 : index
%k = arith.constant 31 : i32
%first = memref.load %x[%c0, %c0] : memref<4x4xi32>
%p = arith.trunci %first : i32 to i1";

/// The program for `seed`.
pub fn generate(seed: u64) -> String {
    let views = ["%x", "%y"].map(|name| View { name: name.to_owned(), root: 0, shape: [4, 4], layout: None });
    let mut program =
        Program { random: Rng::with_seed(seed), lines: Vec::new(), views: views.into(), owned: Vec::new() };
    program.block(0);
    format!("{PROLOGUE}\n{}\nreturn\n}}\n", program.lines.join("\n"))
}

struct Program {
    random: Rng,
    lines: Vec<String>,
    /// Those that are in scope and written.
    views: Vec<View>,
    owned: Vec<View>,
}

impl Program {
    fn block(&mut self, depth: usize) {
        let (views, owned) = (self.views.len(), self.owned.len());
        for _ in 0..self.random.usize(3..if depth == 0 { 14 } else { 6 }) {
            self.step(depth);
        }
        let last = self.views[self.views.len() - 1].clone();
        self.observe(&last);
        self.views.truncate(views);
        let frees = self.owned.drain(owned..).map(|each| format!("memref.dealloc {} : {}", each.name, each.ty()));
        self.lines.extend(frees);
    }

    fn step(&mut self, depth: usize) {
        let source = self.pick();
        let [rows, columns] = source.shape;
        let made = match self.random.u8(..20) {
            0..=5 => {
                let target = self.target(source.shape, &source);
                self.transfer(&source, &target)
            }
            6 => {
                let target = self.target(source.shape, &source);
                self.fill(&target)
            }
            7..=9 if rows < 8 => self.assemble(&source),
            10 | 11 => self.rearrange(&source),
            12 | 13 => {
                let shape = source.shape.map(|size| self.random.i64(1..=size));
                let start = [self.random.i64(0..=rows - shape[0]), self.random.i64(0..=columns - shape[1])];
                self.slice(&source, start, shape)
            }
            14 => self.turn(&source),
            15 => self.compute(&source, &source),
            16 | 17 if depth < 2 => {
                let counted = format!("scf.for %i{} = %c0 to %c2 step %c1 {{", self.lines.len());
                self.lines.push(if self.random.bool() { counted } else { "scf.if %p {".to_owned() });
                self.block(depth + 1);
                return self.lines.push("}".to_owned());
            }
            18 if self.random.u8(..3) == 0 => return self.lines.push("func.call @hungry() : () -> ()".to_owned()),
            _ => return self.observe(&source),
        };
        self.views.push(made);
    }

    /// Mostly the latest view, so that chains form.
    fn pick(&mut self) -> View {
        let back = if self.random.u8(..3) == 0 { self.random.usize(..self.views.len()) } else { 0 };
        self.views[self.views.len() - 1 - back].clone()
    }

    fn any(&mut self, fits: impl Fn(&View) -> bool) -> Option<View> {
        self.random.choice(self.views.iter().filter(|view| fits(view)).cloned().collect::<Vec<_>>())
    }

    fn allocate(&mut self, shape: Shape) -> View {
        let root = self.lines.len() + 1;
        let buffer = View { name: format!("%b{root}"), root, shape, layout: None };
        self.lines.push(format!("{} = memref.alloc() : {}", buffer.name, buffer.ty()));
        self.owned.push(buffer.clone());
        buffer
    }

    /// Somewhere to write that is apart from `source`.
    fn target(&mut self, shape: Shape, source: &View) -> View {
        let old = self.any(|view| view.shape == shape && view.root != source.root).filter(|_| self.random.u8(..5) < 2);
        old.unwrap_or_else(|| self.allocate(shape))
    }

    fn view(&mut self, source: &View, op: &str, operands: &str, shape: Shape, layout: (Shape, i64)) -> View {
        let view = View { name: format!("%v{}", self.lines.len()), root: source.root, shape, layout: Some(layout) };
        self.lines.push(format!(
            "{} = memref.{op} {}{operands} : {} to {}",
            view.name,
            source.name,
            source.ty(),
            view.ty()
        ));
        view
    }

    fn slice(&mut self, source: &View, start: Shape, shape: Shape) -> View {
        let (strides, offset) = source.strides_and_offset();
        let offset = offset + start[0] * strides[0] + start[1] * strides[1];
        self.view(source, "subview", &format!("{start:?} {shape:?} [1, 1]"), shape, (strides, offset))
    }

    fn turn(&mut self, source: &View) -> View {
        let (([row, column], offset), [rows, columns]) = (source.strides_and_offset(), source.shape);
        self.view(source, "transpose", " (i, j) -> (j, i)", [columns, rows], ([column, row], offset))
    }

    fn fill(&mut self, target: &View) -> View {
        let value = if self.random.bool() { "%k" } else { "%first" };
        self.lines.push(format!("linalg.fill ins({value} : i32) outs({} : {})", target.name, target.ty()));
        target.clone()
    }

    fn transfer(&mut self, source: &View, target: &View) -> View {
        if self.random.bool() {
            return self.compute(source, target);
        }
        self.lines.push(format!("memref.copy {}, {} : {} to {}", source.name, target.name, source.ty(), target.ty()));
        target.clone()
    }

    fn generic(&mut self, inputs: &[&View], target: &View, maps: &str, payload: &str) -> View {
        let names = inputs.iter().map(|view| view.name.as_str()).collect::<Vec<_>>().join(", ");
        let types = inputs.iter().map(|view| view.ty()).collect::<Vec<_>>().join(", ");
        self.lines.push(format!(
            "linalg.generic {{indexing_maps = [{maps}, {SAME}], iterator_types = [\"parallel\", \"parallel\"]}} \
             ins({names} : {types}) outs({} : {}) {{\n{payload}\n}}",
            target.name,
            target.ty()
        ));
        target.clone()
    }

    /// Combines `source` with another input, with the old output, or with an element that the payload loads.
    fn compute(&mut self, source: &View, target: &View) -> View {
        let is_safe = |view: &View| view.root != target.root || view.name == target.name;
        let other = self.any(|view| view.shape == source.shape && is_safe(view)).unwrap_or_else(|| source.clone());
        let table = self.any(|view| view.root != target.root);
        let is_written = self.views.iter().any(|view| view.name == target.name);
        let term = match (self.random.u8(..6), table) {
            (0, Some(table)) => format!("memref.load {}[%c0, %c0] : {}", table.name, table.ty()),
            (1, _) if is_written => "arith.xori %out, %b : i32".to_owned(),
            _ => "arith.xori %k, %b : i32".to_owned(),
        };
        let payload = format!(
            "^bb0(%a: i32, %b: i32, %out: i32):\n%t = {term}\n%m = arith.muli %a, %k : i32\n\
             %r = arith.addi %m, %t : i32\nlinalg.yield %r : i32"
        );
        let other = if self.random.bool() { &other } else { source };
        self.generic(&[source, other], target, &format!("{SAME}, {SAME}"), &payload)
    }

    /// Transposes `source`, or broadcasts its first row.
    fn rearrange(&mut self, source: &View) -> View {
        let [rows, columns] = source.shape;
        let (indices, shape) = if self.random.bool() { ("j, i", [columns, rows]) } else { ("0, j", [4, columns]) };
        let target = self.target(shape, source);
        let map = format!("affine_map<(i, j) -> ({indices})>");
        self.generic(&[source], &target, &map, "^bb0(%a: i32, %out: i32):\nlinalg.yield %a : i32")
    }

    /// Pads `source`, or concatenates it with another.
    fn assemble(&mut self, source: &View) -> View {
        let [rows, columns] = source.shape;
        let Some(other) = self.any(|view| view.shape[1] == columns).filter(|_| self.random.bool()) else {
            let padded = self.target([rows + 2, columns + 1], source);
            self.fill(&padded);
            let inner = self.slice(&padded, [1, 1], source.shape);
            self.transfer(source, &inner);
            self.views.push(inner);
            return padded;
        };
        let whole = self.allocate([rows + other.shape[0], columns]);
        for (part, row) in [(&other, 0), (source, other.shape[0])] {
            let slice = self.slice(&whole, [row, 0], part.shape);
            self.transfer(part, &slice);
        }
        whole
    }

    fn observe(&mut self, view: &View) {
        self.lines.push(format!(
            "linalg.generic {{indexing_maps = [{SAME}, affine_map<(i, j) -> ()>], \
             iterator_types = [\"reduction\", \"reduction\"]}} ins({} : {}) outs(%sum : memref<i32>) {{\n\
             ^bb0(%a: i32, %out: i32):\n%m = arith.muli %out, %k : i32\n%r = arith.addi %m, %a : i32\n\
             linalg.yield %r : i32\n}}",
            view.name,
            view.ty()
        ));
    }
}
