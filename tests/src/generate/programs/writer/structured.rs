//! `linalg` ops that work element by element, and the payloads of all nests.

use super::Writer;
use crate::generate::programs::FIRST_MARK;
use crate::generate::programs::buffer_ops::{Operand, identity, ins_and_outs};
use crate::generate::programs::text::{list, loops};
use crate::generate::programs::view::View;

impl Writer {
    /// The `ins` and `outs` of an op.
    pub(super) fn operands(&mut self, inputs: &[&View], outputs: &[&View]) -> String {
        inputs.iter().for_each(|input| self.note_read(input));
        outputs.iter().for_each(|output| self.note_write(output));
        ins_and_outs(inputs, outputs)
    }

    /// Opens a `linalg.generic` of `count` loops, and gives the arguments of its payload.
    pub(super) fn open_nest(&mut self, count: usize, inputs: &[Operand], outputs: &[Operand]) -> Vec<String> {
        self.open_tagged_nest(count, inputs, outputs, None)
    }

    fn open_tagged_nest(
        &mut self,
        count: usize,
        inputs: &[Operand],
        outputs: &[Operand],
        tag: Option<i64>,
    ) -> Vec<String> {
        inputs.iter().for_each(|input| self.note_read(&input.0));
        outputs.iter().for_each(|output| self.note_write(&output.0));
        self.text.open_nest(count, inputs, outputs, tag)
    }

    /// A nest whose payload hashes its inputs, its outputs if it `updates` them, and perhaps more.
    pub(super) fn nest(&mut self, count: usize, inputs: &[Operand], outputs: &[Operand], updates: bool) {
        let tag = self.chance(self.style().tagged).then(|| FIRST_MARK + i64::from(self.text.number()));
        let names = self.open_tagged_nest(count, inputs, outputs, tag);
        let mut hash = self.scalar();
        let read = names.iter().zip(inputs.iter().chain(outputs.iter().filter(|_| updates)));
        for (name, (view, _)) in read {
            // Now and then an operand is there only for its shape.
            if self.chance(96) {
                let value = self.convert(name, view.element, "i32");
                hash = self.mix(&hash, &value);
            }
        }
        let odds = if inputs.is_empty() { 90 } else { 10 };
        for at in 0..count {
            if self.chance(odds) {
                let index = define!(self, "linalg.index {at} : index");
                let value = self.convert(&index, "index", "i32");
                hash = self.mix(&hash, &value);
            }
        }
        hash = self.captured_effects(hash, count, outputs);
        if let Some(tag) = tag {
            hash = define!(self, "arith.maxui {hash}, {} : i32", self.constant(tag, "i32"));
        }
        let mut results = Vec::new();
        for (old, (view, _)) in names[inputs.len()..].iter().zip(outputs) {
            let (mut value, ty) = (self.convert(&hash, "i32", view.element), view.element);
            if updates && self.chance(8) {
                let odd = define!(self, "arith.trunci {hash} : i32 to i1");
                value = define!(
                    self,
                    "scf.if {odd} -> {ty} {{\nscf.yield {old} : {ty}\n}} else {{\nscf.yield {value} : {ty}\n}}"
                );
            }
            results.push(value);
            if results.len() < outputs.len() {
                hash = self.mix(&hash, "%bits");
            }
        }
        emit!(self, "linalg.yield {} : {}\n}}", list(results), list(outputs.iter().map(|output| output.0.element)));
    }

    /// Sometimes makes a payload assert, or use memory that is no operand. Gives its new hash.
    fn captured_effects(&mut self, hash: String, count: usize, outputs: &[Operand]) -> String {
        let choice = self.random.u8(..60);
        if choice == 0 {
            self.assert_on(&hash, 64);
        }
        let is_apart = |view: &View| outputs.iter().all(|output| !view.may_overlap(&output.0));
        let Some(table) = (1..7).contains(&choice).then(|| self.pick(is_apart)).flatten() else { return hash };
        let counter = (count > 0).then(|| define!(self, "linalg.index {} : index", self.random.usize(..count)));
        let depth = self.function.counters.len();
        self.function.counters.extend(counter);
        let indices = list(table.shape.iter().map(|&size| self.varying_index(size)));
        self.function.counters.truncate(depth);
        if choice == 1 && table.is_writable {
            self.store(&table, &indices);
            return hash;
        }
        let value = self.load(&table, &indices);
        self.mix(&hash, &value)
    }

    /// Computes each element of `target` from the same elements of `inputs`.
    pub(super) fn compute(&mut self, inputs: &[View], target: &View, updates: bool) {
        let inputs: Vec<_> = inputs.iter().map(identity).collect();
        self.nest(target.rank(), &inputs, &[identity(target)], updates);
    }

    /// Makes the program's results depend on every element of `view`.
    pub(super) fn observe(&mut self, view: &View) {
        let sink = (self.function.sink.clone(), Vec::new());
        let names = self.open_nest(view.rank(), &[identity(view)], &[sink]);
        let value = self.convert(&names[0], view.element, "i32");
        emit!(self, "linalg.yield {} : i32\n}}", self.mix(&names[1], &value));
    }

    pub(super) fn any_observation(&mut self) {
        let view = self.any_source();
        self.observe(&view);
    }

    pub(super) fn elementwise(&mut self) {
        let first = self.any_source();
        let element = if self.chance(70) { first.element } else { self.any_element() };
        let target = if first.is_writable && self.chance(15) {
            first.clone()
        } else {
            self.target(element, &first.shape, &[&first])
        };
        self.produce(&first, &target);
        self.offer(&target);
    }

    /// Writes all of `target` from `first`, which has its shape and either is it or lies apart, and perhaps from more.
    pub(super) fn produce(&mut self, first: &View, target: &View) {
        let (rank, is_written) = (first.rank(), self.function.pool.iter().any(|view| view.name == target.name));
        let (mut inputs, mut outputs) = (vec![identity(first)], vec![identity(target)]);
        match self.random.u8(..20) {
            0..=2 if first.element == target.element => {
                let second = self.source(first.element, &first.shape, &[target]);
                let op = self.one_of(&["add", "sub", "mul", "max"]);
                return emit!(self, "linalg.{op} {}", self.operands(&[first, &second], &[target]));
            }
            3 if first.element == target.element => {
                let first = &self.hiding(first, target.dynamic.clone());
                let (operands, ty) = (self.operands(&[first], &[target]), first.element);
                let (name, unused) = (self.text.name(), self.text.name());
                emit!(self, "linalg.map {operands} ({name}: {ty}, {unused}: {ty}) {{");
                let value = self.convert(&name, ty, "i32");
                let hash = self.mix(&value, "%bits");
                return emit!(self, "linalg.yield {} : {ty}\n}}", self.convert(&hash, "i32", ty));
            }
            4..=9 => inputs.push(self.second_input(first, target)),
            10 | 11 => {
                let element = self.any_element();
                outputs.push(identity(&self.target(element, &first.shape, &[first, target])));
            }
            12 if rank > 0 && first.is_static() && first.name != target.name => {
                let at = self.random.usize(..rank);
                inputs[0].1[at] = format!("{} - d{at}", first.shape[at] - 1);
            }
            _ => {}
        }
        let updates = is_written && outputs.len() == 1 && self.chance(40);
        self.nest(rank, &inputs, &outputs, updates);
        outputs.iter().skip(1).for_each(|output| self.offer(&output.0));
    }

    /// An input for the loops over `first`, which may be permuted or broadcast, or be `first` again.
    fn second_input(&mut self, first: &View, target: &View) -> Operand {
        let mut order = if self.chance(40) { self.permutation(first.rank()) } else { (0..first.rank()).collect() };
        if self.chance(30) {
            order.retain(|_| self.random.bool());
        }
        let shape: Vec<_> = order.iter().map(|&at| first.shape[at]).collect();
        let (view, mut indices) = (self.source(first.element, &shape, &[target]), loops(order));
        if !indices.is_empty() && self.chance(10) {
            indices[0] = "0".into();
        }
        (view, indices)
    }

    /// Moves elements without changing them: a transpose, a broadcast or both.
    pub(super) fn rearrange(&mut self) {
        let source = self.small_source(1..4);
        let rank = source.rank() + usize::from(source.rank() == 1 || self.chance(35));
        // The dimension of the source that each of the target's runs along; one past the last is new.
        let mut order = self.permutation(rank);
        let is_named = self.chance(60);
        if is_named && rank > source.rank() {
            order = (0..source.rank()).collect();
            order.insert(self.random.usize(..rank), source.rank());
        }
        let shape: Vec<_> =
            order.iter().map(|&at| source.shape.get(at).copied().unwrap_or_else(|| self.any_size())).collect();
        let target = self.target(source.element, &shape, &[&source]);
        let hidden = |at| order.iter().zip(&target.dynamic).any(|(&along, &is_dynamic)| along == at && is_dynamic);
        let source = if is_named { self.hiding(&source, (0..source.rank()).map(hidden).collect()) } else { source };
        match order.iter().position(|&at| at == source.rank()) {
            Some(new) if is_named => {
                emit!(self, "linalg.broadcast {} dimensions = [{new}]", self.operands(&[&source], &[&target]))
            }
            None if is_named => {
                emit!(self, "linalg.transpose {} permutation = {order:?}", self.operands(&[&source], &[&target]))
            }
            _ => {
                let names = self.open_nest(rank, &[identity(&source)], &[(target.clone(), loops(order))]);
                self.text.close_nest(&names[0], source.element);
            }
        }
        self.offer(&target);
    }
}
