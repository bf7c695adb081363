//! Webs: values of one type that are made, changed, chosen and passed through any control flow, and that nothing frees.
//!
//! Each has two dimensions of `i32`. A web of tensors tests bufferization, and one of buffers the frees that are added.

use super::Writer;
use super::scopes::typed_list;
use crate::generate::programs::text::list;
use crate::generate::programs::view::View;

/// How deep the control flow of a web nests.
const DEEPEST: usize = 3;

/// The values that a statement of a web can choose from.
#[derive(Clone)]
pub(super) struct Web {
    pub like: View,
    pub is_tensor: bool,
    pub values: Vec<String>,
    depth: usize,
}

impl Web {
    pub fn ty(&self) -> String {
        if self.is_tensor { self.tensor(&self.like.shape, &self.like.dynamic) } else { self.like.ty() }
    }

    /// The type of a tensor of `shape`, which hides the `dynamic` sizes.
    pub fn tensor(&self, shape: &[i64], dynamic: &[bool]) -> String {
        let size = |(size, &is_dynamic): (&i64, &bool)| if is_dynamic { "?x".into() } else { format!("{size}x") };
        format!("tensor<{}i32>", shape.iter().zip(dynamic).map(size).collect::<String>())
    }

    fn types(&self, count: usize) -> String {
        list(vec![self.ty(); count])
    }

    fn typed(&self, values: &[String]) -> String {
        typed_list(&values.iter().map(|value| (value.clone(), self.ty())).collect::<Vec<_>>())
    }

    fn declared(&self, values: &[String]) -> String {
        list(values.iter().map(|value| format!("{value}: {}", self.ty())))
    }
}

impl Writer {
    pub(super) fn tensor_web(&mut self) {
        self.web(true);
    }

    pub(super) fn unfreed_web(&mut self) {
        self.may_leak = true;
        self.web(false);
    }

    fn web(&mut self, is_tensor: bool) {
        let shape = [self.one_of(&[2, 2, 4]), self.one_of(&[2, 3, 4])];
        let like = View { dynamic: vec![self.chance(25), self.chance(25)], ..View::dense("i32", &shape) };
        let mut web = Web { like, is_tensor, values: Vec::new(), depth: 0 };
        let first = self.new_value(&web);
        web.values.push(first);
        self.web_statements(&mut web, 7);
        self.observe_value(&web, &web.values[web.values.len() - 1]);
    }

    /// One of the web's values, most often a recent one.
    pub(super) fn web_value(&mut self, web: &Web) -> String {
        web.values[(0..web.values.len()).rev().find(|_| self.chance(55)).unwrap_or(0)].clone()
    }

    fn web_values(&mut self, web: &Web, count: usize) -> Vec<String> {
        // Half the time they are the newest, in any order, as a program's own state would be.
        let mut newest: Vec<_> = web.values.iter().rev().take(count).cloned().collect();
        self.random.shuffle(&mut newest);
        if newest.len() == count && self.random.bool() {
            newest
        } else {
            (0..count).map(|_| self.web_value(web)).collect()
        }
    }

    fn names(&mut self, count: usize) -> Vec<String> {
        (0..count).map(|_| self.text.name()).collect()
    }

    /// The operands for the dynamic sizes of the web's type.
    pub(super) fn web_sizes(&mut self, web: &Web) -> String {
        let sizes = web.like.shape.iter().zip(&web.like.dynamic).filter(|size| *size.1);
        list(sizes.map(|(&size, _)| self.hidden(size)).collect::<Vec<_>>())
    }

    fn new_value(&mut self, web: &Web) -> String {
        if web.is_tensor {
            return self.new_web_tensor(web);
        }
        let buffer = define!(self, "memref.alloc({}) : {}", self.web_sizes(web), web.ty());
        emit!(self, "linalg.fill ins({} : i32) outs({buffer} : {})", self.scalar(), web.ty());
        buffer
    }

    /// A buffer that is made from others, or one of them after a change.
    fn changed_buffer(&mut self, web: &Web) -> String {
        let (ty, old, other) = (web.ty(), self.web_value(web), self.web_value(web));
        let (choice, allocation) = (self.random.u8(..6), format!("memref.alloc({}) : {ty}", self.web_sizes(web)));
        let new = match choice {
            0 => old.clone(),
            1 => define!(self, "memref.cast {old} : {ty} to {ty}"),
            _ => self.text.define(allocation),
        };
        match choice {
            2 | 3 => emit!(self, "memref.copy {old}, {new} : {ty} to {ty}"),
            4 => emit!(self, "linalg.add ins({old}, {other} : {ty}, {ty}) outs({new} : {ty})"),
            5 => emit!(self, "{} ins({old} : {ty}) outs({new} : {ty}) {}", self.mirror(web), self.mixing(1)),
            _ => {}
        }
        emit!(self, "memref.store {}, {new}[{}] : {ty}", self.scalar(), self.any_indices(&web.like));
        new
    }

    /// The head of a nest that reads its one input with the rows reversed, and so can't work in place.
    pub(super) fn mirror(&self, web: &Web) -> String {
        let last = web.like.shape[0] - 1;
        let maps = format!("affine_map<(i, j) -> ({last} - i, j)>, affine_map<(i, j) -> (i, j)>");
        format!("linalg.generic {{indexing_maps = [{maps}], iterator_types = [\"parallel\", \"parallel\"]}}")
    }

    /// A payload of one input and one output that hashes the first `count` of their elements.
    pub(super) fn mixing(&mut self, count: usize) -> String {
        let ([input, output, product, sum], factor) = ([(); 4].map(|()| self.text.name()), self.constant(31, "i32"));
        let [scaled, added] = if count == 1 { [&input, &factor] } else { [&output, &input] };
        format!(
            "{{\n^bb0({input}: i32, {output}: i32):\n{product} = arith.muli {scaled}, {factor} : i32\n\
             {sum} = arith.addi {product}, {added} : i32\nlinalg.yield {sum} : i32\n}}"
        )
    }

    /// Makes the program's results depend on `value`: on all of a tensor, or on one element of a buffer.
    fn observe_value(&mut self, web: &Web, value: &str) {
        let ty = web.ty();
        let hash = if web.is_tensor {
            let start = define!(self, "tensor.from_elements {} : tensor<i32>", self.scalar());
            let maps = "affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>";
            let head =
                format!("linalg.generic {{indexing_maps = [{maps}], iterator_types = [\"reduction\", \"reduction\"]}}");
            let all = define!(
                self,
                "{head} ins({value} : {ty}) outs({start} : tensor<i32>) {} -> tensor<i32>",
                self.mixing(2)
            );
            define!(self, "tensor.extract {all}[] : tensor<i32>")
        } else {
            define!(self, "memref.load {value}[{}] : {ty}", self.any_indices(&web.like))
        };
        self.hash(&hash);
    }

    fn web_statements(&mut self, web: &mut Web, most: u8) {
        for _ in 0..self.random.u8(1..=most) {
            let count = self.one_of(&[1, 1, 1, 2, 2, 3]);
            let new = match self.random.u8(..if web.depth < DEEPEST { 23 } else { 14 }) {
                0 => vec![self.new_value(web)],
                1..9 if web.is_tensor => vec![self.changed_tensor(web)],
                1..9 => vec![self.changed_buffer(web)],
                9..13 => {
                    let value = self.web_value(web);
                    self.observe_value(web, &value);
                    Vec::new()
                }
                13 => vec![define!(
                    self,
                    "arith.select {}, {} : {}",
                    self.condition(),
                    list(self.web_values(web, 2)),
                    web.ty()
                )],
                14..17 => self.web_branch(web, count),
                17..20 => self.web_loop(web, count),
                20 => self.web_blocks(web, count),
                21 if !self.function.is_concurrent => self.web_task(web),
                _ => self.web_call(web, count),
            };
            web.values.extend(new);
        }
    }

    /// Statements in a scope of their own, which also sees `arguments`. Gives `count` of its values.
    fn web_arm(&mut self, web: &Web, arguments: &[String], count: usize) -> Vec<String> {
        let mut inner = Web { depth: web.depth + 1, values: [&web.values, arguments].concat(), ..web.clone() };
        self.scoped(false, |this| {
            this.web_statements(&mut inner, 3);
            this.web_values(&inner, count)
        })
    }

    fn web_branch(&mut self, web: &Web, count: usize) -> Vec<String> {
        let results = self.names(count);
        emit!(self, "{} = scf.if {} -> ({})", list(&results), self.condition(), web.types(count));
        for head in ["{", "else {"] {
            emit!(self, "{head}");
            emit!(self, "scf.yield {}\n}}", web.typed(&self.web_arm(web, &[], count)));
        }
        results
    }

    fn web_loop(&mut self, web: &Web, count: usize) -> Vec<String> {
        let (results, first, inner) = (self.names(count), self.web_values(web, count), self.names(count));
        let bindings = list(inner.iter().zip(&first).map(|(inner, first)| format!("{inner} = {first}")));
        let (zero, one, trips, counter, types) =
            (self.index(0), self.index(1), self.trips(), self.text.name(), web.types(count));
        if self.chance(75) {
            emit!(
                self,
                "{} = scf.for {counter} = {zero} to {trips} step {one} iter_args({bindings}) -> ({types}) {{",
                list(&results)
            );
            emit!(self, "scf.yield {}\n}}", web.typed(&self.web_arm(web, &inner, count)));
            return results;
        }
        let (all, last) = (format!("index, {types}"), self.text.name());
        emit!(self, "{last}, {} = scf.while ({counter} = {zero}, {bindings}) : ({all}) -> ({all}) {{", list(&results));
        let tested = if self.random.bool() { inner } else { self.web_arm(web, &inner, count) };
        let goes_on = define!(self, "arith.cmpi ult, {counter}, {trips} : index");
        let (next, inner) = (self.text.name(), self.names(count));
        emit!(self, "scf.condition({goes_on}) {counter}, {} : {all}\n}} do {{", list(tested));
        emit!(self, "^bb0({next}: index, {}):", web.declared(&inner));
        let yielded = self.web_arm(web, &inner, count);
        emit!(self, "scf.yield {}, {} : {all}\n}}", define!(self, "arith.addi {next}, {one} : index"), list(yielded));
        results
    }

    /// A loop of blocks that may be passed by.
    fn web_blocks(&mut self, web: &Web, count: usize) -> Vec<String> {
        let (results, inner, last) = (self.names(count), self.names(count), self.names(count));
        let (body, end, counter, types) = (self.text.label(), self.text.label(), self.text.name(), web.types(count));
        let (zero, trips) = (self.index(0), self.trips());
        emit!(self, "{} = scf.execute_region -> ({types}) {{", list(&results));
        let (entering, passing) = (list(self.web_arm(web, &[], count)), web.typed(&self.web_values(web, count)));
        let enters = define!(self, "arith.cmpi ult, {zero}, {trips} : index");
        emit!(self, "cf.cond_br {enters}, {body}({zero}, {entering} : index, {types}), {end}({passing})");
        emit!(self, "{body}({counter}: index, {}):", web.declared(&inner));
        let onward = self.web_arm(web, &inner, 2 * count);
        let next = define!(self, "arith.addi {counter}, {} : index", self.index(1));
        let goes_on = define!(self, "arith.cmpi ult, {next}, {trips} : index");
        let (again, leaving) = (list(&onward[..count]), web.typed(&onward[self.one_of(&[0, count])..][..count]));
        emit!(self, "cf.cond_br {goes_on}, {body}({next}, {again} : index, {types}), {end}({leaving})");
        emit!(self, "{end}({}):", web.declared(&last));
        emit!(self, "scf.yield {}\n}}", web.typed(&self.web_arm(web, &last, count)));
        results
    }

    /// A task that makes values of its own from the web's. Tensors may be changed while it is under way.
    fn web_task(&mut self, web: &Web) -> Vec<String> {
        let (own_sink, zero) = (define!(self, "memref.alloc() : memref<i32>"), self.constant(0, "i32"));
        emit!(self, "memref.store {zero}, {own_sink}[] : memref<i32>");
        let named = self.function.sink.named(own_sink.clone());
        let (sink, token) = (std::mem::replace(&mut self.function.sink, named), define!(self, "async.execute {{"));
        self.scoped(false, |this| {
            let last = this.web_arm(web, &[], 1);
            this.observe_value(web, &last[0]);
        });
        emit!(self, "async.yield\n}}");
        self.function.sink = sink;
        let meanwhile = if web.is_tensor && self.random.bool() { self.web_arm(web, &[], 1) } else { Vec::new() };
        let wait = format!("async.await {token} : !async.token");
        if web.is_tensor && self.chance(30) {
            emit!(self, "scf.if {} {{\n{wait}\n}} else {{\n{wait}\n}}", self.condition());
        } else {
            emit!(self, "{wait}");
        }
        let hash = define!(self, "memref.load {own_sink}[] : memref<i32>");
        emit!(self, "memref.dealloc {own_sink} : memref<i32>");
        self.hash(&hash);
        meanwhile
    }

    fn web_call(&mut self, web: &Web, count: usize) -> Vec<String> {
        let (symbol, parameters, sink) =
            (format!("@web{}", self.text.number()), self.names(2), self.function.sink.clone());
        let donation = if web.is_tensor && self.chance(30) { " {tenure.donated}" } else { "" };
        self.in_callee(|this| {
            let mut inner = Web { depth: web.depth + 1, values: parameters.clone(), ..web.clone() };
            this.web_statements(&mut inner, 4);
            let results: Vec<_> = this.web_values(&inner, count).into_iter().map(|value| (value, web.ty())).collect();
            let parameters =
                format!("%zero: index, %bits: i32, %sink: memref<i32>, {}{donation}", web.declared(&parameters));
            this.finish_function(&format!("private {symbol}"), &parameters, &results);
        });
        let (results, arguments) = (self.names(count), list(self.web_values(web, 2)));
        let signature = format!("(index, i32, memref<i32>, {}) -> ({})", web.types(2), web.types(count));
        emit!(self, "{} = func.call {symbol}(%zero, %bits, {sink}, {arguments}) : {signature}", list(&results));
        results
    }
}
