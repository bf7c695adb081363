//! Writes the buffers, views and nests that chains are made of.

/// A buffer of `i32`, or a view of one.
#[derive(Clone)]
pub(super) struct View {
    pub name: String,
    pub shape: Vec<i64>,
    strides: Vec<i64>,
    offset: i64,
    pub is_contiguous: bool,
}

impl View {
    pub fn whole(name: String, shape: &[i64]) -> Self {
        let strides = (0..shape.len()).map(|at| shape[at + 1..].iter().product()).collect();
        Self { name, shape: shape.to_vec(), strides, offset: 0, is_contiguous: true }
    }

    pub fn ty(&self) -> String {
        let sizes: String = self.shape.iter().map(|size| format!("{size}x")).collect();
        match self.is_contiguous {
            true => format!("memref<{sizes}i32>"),
            false => format!("memref<{sizes}i32, strided<{:?}, offset: {}>>", self.strides, self.offset),
        }
    }
}

/// A view with an index expression in `d0`, `d1`, ... for each of its dimensions.
pub(super) type Operand<'a> = (&'a View, Vec<String>);

pub(super) fn loops(positions: impl IntoIterator<Item = usize>) -> Vec<String> {
    positions.into_iter().map(|position| format!("d{position}")).collect()
}

/// The body of a function so far.
#[derive(Default)]
pub(super) struct Text {
    pub lines: Vec<String>,
    pub allocated: Vec<View>,
}

impl Text {
    /// A name for the result of the next line.
    pub fn name(&self) -> String {
        format!("%v{}", self.lines.len())
    }

    pub fn allocate(&mut self, shape: &[i64]) -> View {
        let buffer = View::whole(self.name(), shape);
        self.lines.push(format!("{} = memref.alloc() : {}", buffer.name, buffer.ty()));
        self.allocated.push(buffer.clone());
        buffer
    }

    pub fn fill(&mut self, target: &View) {
        self.lines.push(format!("linalg.fill ins(%c31 : i32) outs({} : {})", target.name, target.ty()));
    }

    pub fn copy(&mut self, source: &View, target: &View) {
        self.lines.push(format!("memref.copy {}, {} : {} to {}", source.name, target.name, source.ty(), target.ty()));
    }

    /// `size` indices of dimension `at`, `step` apart from `first` on.
    pub fn slice(&mut self, source: &View, at: usize, [first, size, step]: [i64; 3]) -> View {
        let mut view = View { name: self.name(), is_contiguous: false, ..source.clone() };
        view.offset += first * view.strides[at];
        view.strides[at] *= step;
        view.shape[at] = size;
        let (mut offsets, mut steps) = (vec![0; view.shape.len()], vec![1; view.shape.len()]);
        (offsets[at], steps[at]) = (first, step);
        let window = format!("{offsets:?} {:?} {steps:?}", view.shape);
        self.lines.push(format!(
            "{} = memref.subview {}{window} : {} to {}",
            view.name,
            source.name,
            source.ty(),
            view.ty()
        ));
        view
    }

    pub fn transpose(&mut self, source: &View, order: &[usize]) -> View {
        let pick = |all: &[i64]| order.iter().map(|&at| all[at]).collect();
        let (shape, strides) = (pick(&source.shape), pick(&source.strides));
        let view = View { name: self.name(), shape, strides, offset: source.offset, is_contiguous: false };
        let map = format!("({}) -> ({})", loops(0..order.len()).join(", "), loops(order.iter().copied()).join(", "));
        self.lines.push(format!(
            "{} = memref.transpose {} {map} : {} to {}",
            view.name,
            source.name,
            source.ty(),
            view.ty()
        ));
        view
    }

    /// A contiguous view with the dimension `at` split in two or, for a shorter `shape`, merged with the next.
    pub fn reshape(&mut self, source: &View, at: usize, shape: &[i64]) -> View {
        let view = View::whole(self.name(), shape);
        let group = |index: usize| if index == at { vec![at, at + 1] } else { vec![index + usize::from(index > at)] };
        let groups: Vec<_> = (0..shape.len().min(source.shape.len())).map(group).collect();
        let op = match shape.len() > source.shape.len() {
            true => format!("memref.expand_shape {} {groups:?} output_shape {shape:?}", source.name),
            false => format!("memref.collapse_shape {} {groups:?}", source.name),
        };
        self.lines.push(format!("{} = {op} : {} into {}", view.name, source.ty(), view.ty()));
        view
    }

    /// A nest of `count` loops that hashes its inputs' elements, the old output if it `updates` it, and the `i32`
    /// called `%extra` if the `prelude` defines one. So every change of order shows.
    pub fn nest(&mut self, count: usize, inputs: &[Operand<'_>], output: &Operand<'_>, updates: bool, prelude: &str) {
        let dims = loops(0..count);
        let map = |(_, indices): &Operand<'_>| format!("affine_map<({}) -> ({})>", dims.join(", "), indices.join(", "));
        let maps: Vec<_> = inputs.iter().chain([output]).map(map).collect();
        let kind = |dim| if output.1.contains(dim) { "parallel" } else { "reduction" };
        let kinds: Vec<_> = dims.iter().map(kind).collect();
        let (names, types): (Vec<_>, Vec<_>) = inputs.iter().map(|(view, _)| (view.name.clone(), view.ty())).unzip();
        let ins = if inputs.is_empty() {
            String::new()
        } else {
            format!("ins({} : {}) ", names.join(", "), types.join(", "))
        };
        let arguments: Vec<_> = (0..=inputs.len()).map(|at| format!("%e{at}: i32")).collect();
        self.lines.push(format!(
            "linalg.generic {{indexing_maps = [{}], iterator_types = {kinds:?}}} {ins}outs({} : {}) {{\n^bb0({}):\n{prelude}",
            maps.join(", "),
            output.0.name,
            output.0.ty(),
            arguments.join(", "),
        ));
        let elements = (0..inputs.len() + usize::from(updates)).map(|at| format!("%e{at}"));
        let mut hash = "%c31".to_owned();
        for element in elements.chain((!prelude.is_empty()).then(|| "%extra".to_owned())) {
            let name = self.name();
            self.lines
                .push(format!("{name}a = arith.xori {hash}, {element} : i32\n{name} = arith.muli {name}a, %c31 : i32"));
            hash = name;
        }
        self.lines.push(format!("linalg.yield {hash} : i32\n}}"));
    }
}
