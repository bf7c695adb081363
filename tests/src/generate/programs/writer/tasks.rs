//! Tasks that depend on each other, join groups, and start more tasks, in this function or in a callee.

use super::Writer;
use crate::generate::programs::view::View;

impl Writer {
    /// Writes a task that computes `target` from `source`, after the tokens `after`. Gives its token.
    fn spawn(&mut self, after: &str, source: &View, target: &View, first: impl FnOnce(&mut Self)) -> String {
        let token = define!(self, "async.execute [{after}] {{");
        self.beside_others(target, |this| {
            first(this);
            // A payload's loads must not reach what another task may be writing.
            let pool = std::mem::take(&mut this.function.pool);
            this.compute(std::slice::from_ref(source), target, false);
            this.function.pool = pool;
            this.leave_scope();
        });
        emit!(self, "async.yield\n}}");
        token
    }

    fn join(&mut self, token: &str, group: &str) {
        _ = define!(self, "async.add_to_group {token}, {group} : !async.token");
    }

    /// Has `target` computed from `source` by the time that `group` is done, in one of many ways.
    fn dispatch(&mut self, group: &str, source: &View, target: &View, depth: u8) {
        match self.random.u8(..if depth < 2 { 6 } else { 2 }) {
            0 => {
                let token = self.spawn("", source, target, |_| {});
                self.join(&token, group);
            }
            1 => {
                let first = self.spawn("", source, target, |_| {});
                let second = define!(self, "async.execute [{first}] {{\n}}");
                self.join(&second, group);
            }
            2 => {
                let token = define!(self, "async.execute {{");
                self.beside_others(target, |this| this.dispatch(group, source, target, depth + 1));
                emit!(self, "async.yield\n}}");
                // What the task adds to the group is not done when the task is.
                if self.chance(30) {
                    emit!(self, "async.await {token} : !async.token");
                }
                if self.chance(80) {
                    self.join(&token, group)
                } else {
                    emit!(self, "async.await {token} : !async.token")
                }
            }
            3 => {
                emit!(self, "scf.execute_region {{");
                self.scoped(false, |this| this.dispatch(group, source, target, depth + 1));
                emit!(self, "scf.yield\n}}");
            }
            _ => {
                let (symbol, sink) = (format!("@dispatch{}", self.text.number()), self.function.sink.clone());
                self.in_callee(|this| {
                    let (source, target) = (source.named("%source".into()), target.named("%target".into()));
                    this.dispatch("%group", &source, &target, depth + 1);
                    let parameters = format!(
                        "%zero: index, %bits: i32, %sink: memref<i32>, %group: !async.group, {}, {}",
                        source.typed(),
                        target.typed()
                    );
                    this.finish_function(&format!("private {symbol}"), &parameters, &[]);
                });
                let types = format!("(index, i32, memref<i32>, !async.group, {}, {}) -> ()", source.ty(), target.ty());
                emit!(self, "func.call {symbol}(%zero, %bits, {sink}, {group}, {source}, {target}) : {types}");
            }
        }
    }

    /// Computes new buffers from others in the tasks of some groups, and frees the sources once all are done.
    pub(super) fn task_groups(&mut self) {
        let groups = [(); 2].map(|()| define!(self, "async.create_group {} : !async.group", self.index(1)));
        let (mut sources, mut targets) = (Vec::new(), Vec::new());
        for _ in 0..self.random.u8(1..4) {
            let like = self.any_type();
            let (source, target) = (self.allocate_unowned(&like), self.allocate_unowned(&like));
            self.initialise(&source);
            self.function.pool.pop();
            let group = self.random.usize(..2);
            // A wait that comes too early, or is for another group, says nothing about the task.
            if self.chance(20) {
                emit!(self, "async.await_all {}", groups[group]);
            }
            self.dispatch(&groups[group], &source, &target, 0);
            if self.chance(30) {
                emit!(self, "async.await_all {}", self.one_of(&[&groups[0], &groups[1]]));
            }
            self.interrupt();
            sources.push(source);
            targets.push(target);
        }
        for group in &groups {
            let wait = format!("async.await_all {group}");
            match self.random.u8(..8) {
                0 => emit!(self, "scf.if {} {{\n{wait}\n}} else {{\n{wait}\n}}", self.condition()),
                1 => self.wait_in_callee("async.await_all %handle", group, "!async.group"),
                _ => emit!(self, "{wait}"),
            }
        }
        self.interrupt();
        for (source, target) in sources.iter().zip(&targets) {
            if self.random.bool() {
                self.text.free(source)
            } else {
                self.own(source)
            }
            self.note_write(target);
            self.own(target);
        }
        if self.chance(30) {
            emit!(self, "async.await_all {}", groups[0]);
        }
    }
}
