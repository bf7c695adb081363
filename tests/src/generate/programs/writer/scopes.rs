//! Functions, the scopes in them, and the values that each can see.

use std::collections::HashSet;

use super::Writer;
use crate::generate::programs::text::list;
use crate::generate::programs::view::{Roots, View, root};

/// Lines that are entered at the top and left at the bottom.
#[derive(Default)]
pub(super) struct Scope {
    /// The line to which early allocations are added.
    pub top: usize,
    /// The heap buffers that it has to free.
    pub owned: Vec<View>,
    /// The hash of the scalars that it has read.
    pub hash: Option<String>,
    pub takes_blocks: bool,
    /// Whether it is the body of a parallel loop, out of which no allocation may move.
    pub is_parallel: bool,
}

/// A function that is being written.
pub(super) struct Function {
    /// The names that the first line defines.
    constants: HashSet<String>,
    pub scopes: Vec<Scope>,
    /// The views that statements choose from.
    pub pool: Vec<View>,
    /// Small buffers on the stack that are only loaded and stored.
    pub slots: Vec<View>,
    /// Values of type `i32`.
    pub scalars: Vec<String>,
    /// Values of type `index` that are not negative.
    pub counters: Vec<String>,
    /// Vectors of `i32`, with their lengths.
    pub vectors: Vec<(String, i64)>,
    /// The `memref<i32>` into which results are hashed.
    pub sink: View,
    /// The allocations that nothing has read since they were written.
    pub unread: Roots,
    /// The allocations that a `restrict` op may name.
    pub restricted: Roots,
    /// Whether this may run side by side with other code.
    pub is_concurrent: bool,
    callers_depth: usize,
}

impl Function {
    pub fn new(callers_depth: usize, is_concurrent: bool) -> Self {
        Self {
            constants: HashSet::new(),
            scopes: vec![Scope { top: 1, takes_blocks: true, ..Scope::default() }],
            pool: Vec::new(),
            slots: Vec::new(),
            scalars: vec!["%bits".into()],
            counters: Vec::new(),
            vectors: Vec::new(),
            sink: View::dense("i32", &[]).named("%sink".into()),
            unread: 0,
            restricted: 0,
            is_concurrent,
            callers_depth,
        }
    }

    /// One line for the constants, and one for the early allocations of the outermost scope.
    pub fn first_lines() -> Vec<String> {
        vec![String::new(); 2]
    }

    pub fn depth(&self) -> usize {
        self.callers_depth + self.scopes.len() - 1
    }

    pub fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("a function has a scope")
    }
}

impl Writer {
    /// Writes `body` in a scope of its own. `takes_blocks` says whether its region may have several blocks.
    pub(super) fn scoped<T>(&mut self, takes_blocks: bool, body: impl FnOnce(&mut Self) -> T) -> T {
        let function = &mut self.function;
        let (pool, slots) = (function.pool.clone(), function.slots.len());
        let (scalars, counters, vectors) = (function.scalars.len(), function.counters.len(), function.vectors.len());
        function.scopes.push(Scope { top: self.text.lines.len(), takes_blocks, ..Scope::default() });
        self.text.lines.push(String::new());
        let result = body(self);
        self.leave_scope();
        let function = &mut self.function;
        function.scopes.pop();
        function.pool = pool;
        function.slots.truncate(slots);
        function.scalars.truncate(scalars);
        function.counters.truncate(counters);
        function.vectors.truncate(vectors);
        result
    }

    /// Turns to a new function, which `body` writes and finishes, and then back.
    pub(super) fn in_callee<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let callee = Function::new(self.function.depth() + 1, self.function.is_concurrent);
        let caller = std::mem::replace(&mut self.function, callee);
        let callers_lines = std::mem::replace(&mut self.text.lines, Function::first_lines());
        let result = body(self);
        (self.function, self.text.lines) = (caller, callers_lines);
        result
    }

    /// Frees what the scope owns, and adds its hash to the sink.
    pub(super) fn leave_scope(&mut self) {
        let mut owned = std::mem::take(&mut self.function.scope().owned);
        self.random.shuffle(&mut owned);
        owned.iter().for_each(|buffer| self.retire(buffer));
        owned.iter().for_each(|buffer| self.free(buffer));
        if let Some(hash) = self.function.scope().hash.take() {
            let sink = self.function.sink.clone();
            let old = define!(self, "memref.load {sink}[] : memref<i32>");
            emit!(self, "memref.store {}, {sink}[] : memref<i32>", self.mix(&old, &hash));
        }
    }

    /// Returns `results`, which are names with types, and adds the function to the module.
    pub(super) fn finish_function(&mut self, symbol: &str, parameters: &str, results: &[(String, String)]) {
        self.leave_scope();
        emit!(self, "return {}", typed_list(results));
        let (types, body) = (list(results.iter().map(|result| &result.1)), self.text.lines.join("\n"));
        self.symbols.push(format!("func.func {symbol}({parameters}) -> ({types}) {{\n{body}\n}}"));
    }

    fn at_entry(&mut self, name: String, op: &str) -> String {
        if self.function.constants.insert(name.clone()) {
            self.text.lines[0] += &format!("{name} = {op}\n");
        }
        name
    }

    pub(super) fn constant(&mut self, value: i64, ty: &str) -> String {
        let fraction = if ty.starts_with('f') { ".0" } else { "" };
        self.at_entry(format!("%{ty}_{value}"), &format!("arith.constant {value}{fraction} : {ty}"))
    }

    pub(super) fn index(&mut self, value: i64) -> String {
        self.constant(value, "index")
    }

    /// An index whose value no pass can know.
    pub(super) fn hidden(&mut self, value: i64) -> String {
        let constant = self.index(value);
        self.at_entry(format!("%hidden_{value}"), &format!("arith.addi %zero, {constant} : index"))
    }

    pub(super) fn new_root(&mut self) -> Roots {
        root(self.text.number())
    }

    /// A view from the pool, most often a recent one.
    pub(super) fn pick(&mut self, fits: impl Fn(&View) -> bool) -> Option<View> {
        let fitting: Vec<_> = (0..self.function.pool.len()).filter(|&at| fits(&self.function.pool[at])).collect();
        (!fitting.is_empty()).then(|| fitting[self.recent(fitting.len())]).map(|at| self.function.pool[at].clone())
    }

    /// Makes `view`, all of which has been written, the newest in the pool.
    pub(super) fn offer(&mut self, view: &View) {
        self.function.pool.retain(|other| other.name != view.name);
        self.function.pool.push(view.clone());
    }

    pub(super) fn note_read(&mut self, view: &View) {
        self.function.unread &= !view.roots;
    }

    pub(super) fn note_write(&mut self, view: &View) {
        self.function.unread |= view.roots;
    }
}

/// `%a, %b : A, B`, or nothing.
pub(super) fn typed_list(values: &[(String, String)]) -> String {
    let (names, types) = (list(values.iter().map(|value| &value.0)), list(values.iter().map(|value| &value.1)));
    if values.is_empty() { names } else { format!("{names} : {types}") }
}
