//! Calls of functions that have no body, but promise what they do.

use super::Writer;
use crate::generate::programs::text::list;

/// Ways to say that an argument is only read, only written, or both, and is not kept.
const READ: [&str; 2] = ["llvm.nocapture, llvm.readonly", "bufferization.access = \"read\""];
const WRITTEN: [&str; 4] = [
    "llvm.nocapture, llvm.writeonly",
    "llvm.nocapture",
    "bufferization.access = \"write\"",
    "bufferization.access = \"read-write\"",
];

impl Writer {
    /// The function computes some elements of one buffer from another.
    pub(super) fn external_call(&mut self) {
        let source = self.any_source();
        let target = self.source(source.element, &source.shape, &[&source]);
        // Threads would print in an order of their own.
        if !target.is_writable || self.function.is_concurrent {
            return;
        }
        let (symbol, [read, written]) =
            (format!("@library{}", self.text.number()), [self.one_of(&READ), self.one_of(&WRITTEN)]);
        let reach = self.one_of(&["", "attributes {memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>}"]);
        self.symbols.push(format!(
            "func.func private {symbol}({} {{{read}}}, {} {{{written}}}, i32) -> i32 {reach}",
            source.ty(),
            target.ty()
        ));
        let (value, types) = (self.scalar(), list([&source, &target].map(|view| view.ty())));
        let result = define!(self, "func.call {symbol}({source}, {target}, {value}) : ({types}, i32) -> i32");
        self.note_read(&source);
        self.note_write(&target);
        self.offer(&target);
        self.keep(result);
    }
}
