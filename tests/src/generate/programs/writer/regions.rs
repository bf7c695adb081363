//! Branches and loops with regions, and the values that flow through any branch or loop.

use super::Writer;
use super::scopes::typed_list;
use super::vectors::vector;
use crate::generate::programs::text::list;
use crate::generate::programs::view::View;

/// Names with their types.
pub(super) type Values = Vec<(String, String)>;

/// What a branch gives or a loop carries: an `i32`, and perhaps buffers or vectors.
pub(super) enum Flow {
    Scalar,
    /// Two views from outside, which may change places.
    Borrowed([View; 2]),
    /// A heap buffer, with the duty to free it.
    Owned(View),
    /// Vectors of these lengths.
    Vectors(Vec<i64>),
}

fn entry(view: &View) -> (String, String) {
    (view.name.clone(), view.ty())
}

impl Flow {
    pub fn types(&self) -> Vec<String> {
        let others = match self {
            Self::Scalar => Vec::new(),
            Self::Borrowed(pair) => pair.iter().map(View::ty).collect(),
            Self::Owned(buffer) => vec![buffer.ty()],
            Self::Vectors(lengths) => lengths.iter().copied().map(vector).collect(),
        };
        std::iter::once("i32".into()).chain(others).collect()
    }
}

impl Writer {
    pub(super) fn any_flow(&mut self) -> Flow {
        match (self.chance(self.style().buffer_flow), self.random.bool()) {
            (true, true) => Flow::Borrowed(self.alternatives()),
            (true, false) => self.take_owned().map_or(Flow::Scalar, Flow::Owned),
            _ if self.chance(self.style().vector_flow) => {
                Flow::Vectors((0..self.random.u8(1..4)).map(|_| self.any_length()).collect())
            }
            _ => Flow::Scalar,
        }
    }

    /// The values of `flow` as they are before the branch or loop.
    pub(super) fn initial(&mut self, flow: &Flow) -> Values {
        let mut values = vec![(self.scalar(), "i32".to_owned())];
        match flow {
            Flow::Scalar => {}
            Flow::Borrowed(pair) => values.extend(pair.iter().map(entry)),
            Flow::Owned(buffer) => values.push(entry(buffer)),
            Flow::Vectors(lengths) => {
                values.extend(lengths.iter().map(|&length| (self.vector_of(length), vector(length))))
            }
        }
        values
    }

    pub(super) fn fresh_values(&mut self, flow: &Flow) -> Values {
        flow.types().into_iter().map(|ty| (self.text.name(), ty)).collect()
    }

    /// Makes the `values` that `flow` has brought known in this scope.
    pub(super) fn receive(&mut self, flow: &Flow, values: &Values) {
        self.keep(values[0].0.clone());
        match flow {
            Flow::Scalar => {}
            Flow::Borrowed([like, _]) => values[1..].iter().for_each(|value| self.offer(&like.named(value.0.clone()))),
            Flow::Owned(like) => self.own(&like.named(values[1].0.clone())),
            Flow::Vectors(lengths) => {
                self.function.vectors.extend(values[1..].iter().map(|value| value.0.clone()).zip(lengths.clone()))
            }
        }
    }

    /// An arm of a branch or the body of a loop, which gets `values` and gives the next.
    pub(super) fn arm(&mut self, takes_blocks: bool, flow: &Flow, values: &Values, counter: Option<&str>) -> Values {
        self.scoped(takes_blocks, |this| {
            this.function.counters.extend(counter.map(str::to_owned));
            this.receive(flow, values);
            // The buffer must outlive the statements.
            this.function.scope().owned.clear();
            this.statements();
            let mut next = values.clone();
            next[0].0 = this.scalar();
            match flow {
                Flow::Borrowed(_) if this.chance(70) => next.swap(1, 2),
                Flow::Borrowed(pair) => next[1] = entry(&pair[this.random.usize(..2)]),
                Flow::Owned(like) if this.chance(75) => {
                    let (old, new) = (like.named(values[1].0.clone()), this.allocate_unowned(like));
                    if this.chance(25) {
                        this.copy(&old, &new)
                    } else {
                        this.produce(&old, &new)
                    }
                    this.function.scope().owned.push(old);
                    next[1] = entry(&new);
                }
                Flow::Vectors(_) => next = this.initial(flow),
                _ => {}
            }
            next
        })
    }

    /// Writes `%a, %b = op`, for new values that `flow` gives.
    fn open(&mut self, flow: &Flow, op: &str) -> Values {
        let results = self.fresh_values(flow);
        emit!(self, "{} = {op}", list(results.iter().map(|result| &result.0)));
        results
    }

    pub(super) fn branch(&mut self) {
        if self.chance(35) {
            emit!(self, "scf.if {} {{", self.condition());
            self.scoped(false, Self::statements);
            return emit!(self, "}}");
        }
        let flow = self.any_flow();
        let (values, types) = (self.initial(&flow), list(flow.types()));
        let (op, heads) = match self.chance(80) {
            true => (format!("scf.if {} -> ({types})", self.condition()), &["", "else"][..]),
            false => {
                (format!("scf.index_switch {} -> {types}", self.varying_index(3)), &["case 0", "case 1", "default"][..])
            }
        };
        let results = self.open(&flow, &op);
        for head in heads {
            emit!(self, "{head} {{");
            emit!(self, "scf.yield {}\n}}", typed_list(&self.arm(false, &flow, &values, None)));
        }
        self.receive(&flow, &results);
    }

    /// A buffer that is written under a condition, and read under the same one.
    pub(super) fn guarded_buffer(&mut self) {
        let (like, condition) = (self.any_type(), self.condition());
        let buffer = self.allocate_as(&like);
        emit!(self, "scf.if {condition} {{");
        self.scoped(false, |this| this.initialise(&buffer));
        emit!(self, "}}");
        self.interrupt();
        emit!(self, "scf.if {condition} {{");
        self.scoped(false, |this| {
            this.offer(&buffer);
            this.statements();
            this.observe(&buffer);
        });
        emit!(self, "}}");
    }

    /// A number of trips, which may be zero.
    pub(super) fn trips(&mut self) -> String {
        let count = self.one_of(&[0, 1, 2, 2, 3]);
        if self.chance(40) { self.varying_index(4) } else { self.maybe_hidden(count) }
    }

    /// Opens a loop that carries nothing.
    pub(super) fn open_for(&mut self) {
        emit!(self, "scf.for {} = {} to {} step {} {{", self.text.name(), self.index(0), self.trips(), self.index(1));
    }

    pub(super) fn counted_loop(&mut self) {
        let (flow, counter) = (self.any_flow(), self.text.name());
        let (first, inner, types) = (self.initial(&flow), self.fresh_values(&flow), list(flow.types()));
        let bindings = list(inner.iter().zip(&first).map(|(inner, first)| format!("{} = {}", inner.0, first.0)));
        let (zero, one, trips) = (self.index(0), self.index(1), self.trips());
        let style = self.random.u8(..5);
        let results = if style == 0 {
            let results = self.fresh_values(&flow);
            let names = list(results.iter().map(|result| &result.0));
            emit!(
                self,
                "{}, {names} = scf.while ({counter} = {zero}, {bindings}) : (index, {types}) -> (index, {types}) {{",
                self.text.name()
            );
            let tested = self.arm(false, &flow, &inner, Some(&counter));
            let goes_on = define!(self, "arith.cmpi ult, {counter}, {trips} : index");
            emit!(
                self,
                "scf.condition({goes_on}) {counter}, {} : index, {types}\n}} do {{",
                list(tested.iter().map(|value| &value.0))
            );
            let (counter, inner) = (self.text.name(), self.fresh_values(&flow));
            emit!(self, "^bb0({counter}: index, {}):", declarations(&inner));
            let mut next = self.arm(false, &flow, &inner, Some(&counter));
            next.insert(0, (define!(self, "arith.addi {counter}, {one} : index"), "index".into()));
            emit!(self, "scf.yield {}\n}}", typed_list(&next));
            results
        } else {
            let (dialect, range) = match style {
                1 => ("affine", format!("0 to {}", self.random.u8(..4))),
                _ => ("scf", format!("{zero} to {trips} step {one}")),
            };
            let results =
                self.open(&flow, &format!("{dialect}.for {counter} = {range} iter_args({bindings}) -> ({types}) {{"));
            emit!(self, "{dialect}.yield {}\n}}", typed_list(&self.arm(false, &flow, &inner, Some(&counter))));
            results
        };
        self.receive(&flow, &results);
    }

    /// A buffer whose last write only the next iteration reads.
    pub(super) fn recurrence(&mut self) {
        let like = self.any_type();
        let state = self.allocate_as(&like);
        self.fill(&state);
        self.open_for();
        self.scoped(false, |this| {
            this.observe(&state);
            this.statement();
            this.initialise(&state);
            this.interrupt();
        });
        emit!(self, "}}");
    }

    /// Loops that store to every element of a buffer, or that just fail to.
    pub(super) fn sweep(&mut self) {
        let source = self.source_where(1, |view| view.rank() > 0);
        let target = if source.is_writable && self.chance(20) {
            source.clone()
        } else {
            self.target(source.element, &source.shape, &[])
        };
        let may_miss = self.function.pool.iter().any(|view| view.name == target.name);
        let (is_affine, mut counters) = (self.chance(40), Vec::new());
        for &size in &target.shape {
            let [first, short, skip] = [(); 3].map(|()| i64::from(may_miss && self.chance(12)));
            let (counter, end, step) = (self.text.name(), size - short, 1 + skip);
            if is_affine {
                emit!(self, "affine.for {counter} = {first} to {end} step {step} {{");
            } else {
                emit!(
                    self,
                    "scf.for {counter} = {} to {} step {} {{",
                    self.index(first),
                    self.maybe_hidden(end),
                    self.index(step)
                );
            }
            counters.push(counter);
        }
        let (dialect, ty, indices) = (if is_affine { "affine" } else { "memref" }, source.element, list(&counters));
        let (value, other) = (define!(self, "{dialect}.load {source}[{indices}] : {}", source.ty()), self.scalar());
        let value = self.convert(&value, ty, "i32");
        let hash = self.mix(&value, &other);
        if may_miss && self.chance(12) {
            counters[0] = self.index(0);
        }
        let store = format!(
            "{dialect}.store {}, {target}[{}] : {}",
            self.convert(&hash, "i32", ty),
            list(&counters),
            target.ty()
        );
        if may_miss && self.chance(12) {
            emit!(self, "scf.if {} {{\n{store}\n}}", self.condition())
        } else {
            emit!(self, "{store}")
        }
        emit!(self, "{}", "}\n".repeat(target.rank()));
        self.note_read(&source);
        self.note_write(&target);
        self.offer(&target);
    }

    /// A region that runs once.
    pub(super) fn plain_region(&mut self) {
        let flow = self.any_flow();
        let (values, types, takes_blocks) = (self.initial(&flow), list(flow.types()), self.chance(70));
        let (op, exit) = if takes_blocks {
            ("scf.execute_region", "scf.yield")
        } else {
            ("memref.alloca_scope", "memref.alloca_scope.return")
        };
        let results = self.open(&flow, &format!("{op} -> ({types}) {{"));
        let exits = if takes_blocks && self.random.bool() {
            vec![self.text.label(), self.text.label()]
        } else {
            vec![String::new()]
        };
        if let [first, second] = &exits[..] {
            emit!(self, "cf.cond_br {}, {first}, {second}", self.condition());
        }
        for label in exits {
            if !label.is_empty() {
                emit!(self, "{label}:");
            }
            emit!(self, "{exit} {}", typed_list(&self.arm(takes_blocks, &flow, &values, None)));
        }
        emit!(self, "}}");
        self.receive(&flow, &results);
    }
}

/// `%a: A, %b: B`.
pub(super) fn declarations(values: &Values) -> String {
    list(values.iter().map(|(name, ty)| format!("{name}: {ty}")))
}
