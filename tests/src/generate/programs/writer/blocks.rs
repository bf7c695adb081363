//! Control flow between blocks.

use super::Writer;
use super::regions::{Values, declarations};
use super::scopes::typed_list;

impl Writer {
    /// A few blocks with random edges, so that there are diamonds, loops, irreducible loops, blocks that nothing
    /// reaches, and edges that come in pairs. Each block passes on a counter, and an edge back is taken only while
    /// that is small.
    pub(super) fn jumps(&mut self) {
        if !self.function.scope().takes_blocks {
            return self.plain_region();
        }
        let (flow, count) = (self.any_flow(), self.random.usize(1..4));
        let labels: Vec<_> = (0..=count).map(|_| self.text.label()).collect();
        let (mut values, limit) = (self.initial(&flow), self.trips());
        values.push((self.index(0), "index".into()));
        self.jump_forward(&labels, &values);
        for (position, label) in labels.iter().enumerate() {
            let (mut values, counter) = (self.fresh_values(&flow), self.text.name());
            emit!(self, "{label}({}, {counter}: index):", declarations(&values));
            if position == count {
                return self.receive(&flow, &values);
            }
            values = self.arm(true, &flow, &values, Some(&counter));
            values.push((define!(self, "arith.addi {counter}, {} : index", self.index(1)), "index".into()));
            if self.chance(40) {
                let (back, ahead) = (&labels[self.random.usize(..=position)], &labels[position + 1]);
                let (goes_back, values) =
                    (define!(self, "arith.cmpi ult, {counter}, {limit} : index"), typed_list(&values));
                emit!(self, "cf.cond_br {goes_back}, {back}({values}), {ahead}({values})");
            } else {
                self.jump_forward(&labels[position + 1..], &values);
            }
        }
    }

    /// A path that never returns, and so frees nothing that it finds: it gets to a dead end, or loops for ever. An
    /// assertion stops the runs that take it. It may be written after the frees of the other path.
    pub(super) fn no_return(&mut self) {
        if !self.function.scope().takes_blocks {
            return self.plain_region();
        }
        let [stuck, other, onwards] = [(); 3].map(|()| self.text.label());
        let (counter, zero) = (self.text.name(), self.index(0));
        let is_taken = define!(self, "arith.andi {}, {} : i1", self.condition(), self.condition());
        emit!(self, "cf.cond_br {is_taken}, {stuck}({zero} : index), {other}");
        let start = self.text.lines.len();
        emit!(self, "{stuck}({counter}: index):");
        self.scoped(true, Self::statements);
        let is_endless = self.random.bool();
        let goes_on = define!(self, "arith.cmpi ult, {counter}, {} : index", self.hidden(is_endless.into()));
        emit!(self, "cf.assert {goes_on}, \"unlucky\"");
        if is_endless {
            let next = define!(self, "arith.addi {counter}, {} : index", self.index(1));
            emit!(self, "cf.br {stuck}({next} : index)");
        } else {
            emit!(self, "ub.unreachable");
        }
        let later = if self.chance(70) { self.text.lines.split_off(start) } else { Vec::new() };
        emit!(self, "{other}:");
        self.free_older();
        emit!(self, "cf.br {onwards}");
        self.text.lines.extend(later);
        emit!(self, "{onwards}:");
    }

    /// Ends a block with edges to some of `labels`, most often with one to the first.
    fn jump_forward(&mut self, labels: &[String], values: &Values) {
        let [first, second, third] = [85, 20, 20].map(|odds| {
            let (label, mut values) =
                (if self.chance(odds) { 0 } else { self.random.usize(..labels.len()) }, values.clone());
            if self.chance(30) {
                values[0].0 = self.scalar();
            }
            format!("{}({})", labels[label], typed_list(&values))
        });
        match self.random.u8(..6) {
            0 | 1 => emit!(self, "cf.br {first}"),
            2 => {
                let flag = define!(self, "arith.andi {}, {} : i32", self.scalar(), self.constant(3, "i32"));
                emit!(self, "cf.switch {flag} : i32, [default: {first}, 0: {second}, 3: {third}]");
            }
            _ => emit!(self, "cf.cond_br {}, {first}, {second}", self.condition()),
        }
    }
}
