//! Unranked memrefs, whose descriptors lie on the stack, and the ops that give the stack back.

use super::Writer;
use crate::generate::programs::view::View;

impl Writer {
    /// `view` without its rank, from a cast or from a callee.
    fn unranked(&mut self, view: &View) -> String {
        let (ty, unranked) = (view.ty(), view.unranked_type());
        if self.chance(70) {
            return define!(self, "memref.cast {view} : {ty} to {unranked}");
        }
        let body = format!("%any = memref.cast %view : {ty} to {unranked}\nreturn %any : {unranked}");
        let callee = format!("@unrank{}", self.text.number());
        self.symbols.push(format!("func.func private {callee}(%view: {ty}) -> {unranked} {{\n{body}\n}}"));
        define!(self, "func.call {callee}({view}) : ({ty}) -> {unranked}")
    }

    /// `view`, by way of an unranked memref.
    pub(super) fn through_unranked(&mut self, view: &View) -> View {
        let unranked = self.unranked(view);
        view.named(define!(self, "memref.cast {unranked} : {} to {}", view.unranked_type(), view.ty()))
    }

    /// Reads descriptors between a save of the stack and its restore, and uses what they said afterwards.
    pub(super) fn saved_stack(&mut self) {
        let view = self.any_source();
        for _ in 0..self.random.u8(1..3) {
            let saved = define!(self, "\"llvm.intr.stacksave\"() : () -> !llvm.ptr");
            let ranked = self.through_unranked(&view);
            self.scoped(false, Self::interrupt);
            emit!(self, "\"llvm.intr.stackrestore\"({saved}) : (!llvm.ptr) -> ()");
            self.interrupt();
            self.offer(&ranked);
            self.any_load();
        }
    }

    /// A loop that passes an unranked memref to a callee, most often in a scope that gives the descriptor back.
    pub(super) fn unranked_argument(&mut self) {
        let (source, callee, is_scoped) = (self.any_source(), format!("@first{}", self.text.number()), self.chance(70));
        let like = View::dense(source.element, &source.shape);
        let (staged, ranked) = (self.allocate_as(&like), like.with_any_layout().named("%ranked".into()));
        let unranked = like.unranked_type();
        self.in_callee(|this| {
            emit!(this, "%ranked = memref.cast %any : {unranked} to {}", ranked.ty());
            this.observe(&ranked);
            this.finish_function(&format!("private {callee}"), &format!("%any: {unranked}, %sink: memref<i32>"), &[]);
        });
        self.open_for();
        self.copy(&source, &staged);
        emit!(self, "{}", if is_scoped { "memref.alloca_scope {" } else { "" });
        let (any, sink) = (self.unranked(&staged), self.function.sink.clone());
        emit!(self, "func.call {callee}({any}, {sink}) : ({unranked}, memref<i32>) -> ()");
        emit!(self, "{}", if is_scoped { "}\n}" } else { "}" });
    }
}
