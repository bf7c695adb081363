//! Calls of functions that are written for the call.

use super::Writer;
use super::regions::declarations;
use crate::generate::programs::text::list;
use crate::generate::programs::view::{OUTSIDE, View};

/// The buffer that a callee returns.
enum Returned {
    /// A new one, for the caller to free.
    New(View),
    /// A view of its arguments or of a global.
    Borrowed(View),
}

impl Writer {
    /// The callee's arguments may overlap. It may free one, and may call itself with two of them swapped.
    pub(super) fn call(&mut self) {
        let given = if self.chance(20) { self.take_owned() } else { None };
        if self.chance(25) {
            self.any_global();
        }
        let mut arguments = if self.chance(40) { self.alternatives().to_vec() } else { vec![self.any_source()] };
        let is_recursive = given.is_none() && arguments.len() == 2 && self.chance(40);
        if self.random.bool() {
            arguments.push(self.any_source());
        }
        let (symbol, sink) = (format!("@callee{}", self.text.number()), self.function.sink.clone());
        let types = list(arguments.iter().chain(&given).map(View::ty));
        let signature = format!("(index, i32, memref<i32>, index, {types})");
        let returned =
            self.in_callee(|this| this.callee(&symbol, &signature, &arguments, given.as_ref(), is_recursive));

        let (depth, operands) = (self.index_below(3), list(arguments.iter().chain(&given)));
        let call = format!("func.call {symbol}(%zero, %bits, {sink}, {depth}, {operands}) : {signature}");
        self.function.unread |= arguments.iter().fold(0, |roots, view| roots | view.roots);
        for _ in 0..if given.is_none() { self.random.u8(1..3) } else { 1 } {
            let (hash, name) = (self.text.name(), self.text.name());
            match &returned {
                None => emit!(self, "{hash} = {call} -> i32"),
                Some(Returned::New(like)) => {
                    emit!(self, "{hash}, {name} = {call} -> (i32, {})", like.ty());
                    let roots = self.new_root();
                    self.own(&View { name, roots, ..like.clone() });
                }
                Some(Returned::Borrowed(like)) => {
                    emit!(self, "{hash}, {name} = {call} -> (i32, {})", like.ty());
                    let roots = arguments.iter().fold(like.roots, |roots, view| roots | view.roots);
                    self.offer(&View { name, roots, ..like.clone() });
                }
            }
            self.keep(hash);
        }
    }

    fn callee(
        &mut self,
        symbol: &str,
        signature: &str,
        arguments: &[View],
        given: Option<&View>,
        is_recursive: bool,
    ) -> Option<Returned> {
        let mut parameters: Vec<_> =
            arguments.iter().map(|view| View { name: self.text.name(), roots: OUTSIDE, ..view.clone() }).collect();
        self.function.pool.clone_from(&parameters);
        if let Some(given) = given {
            let owned = View { name: self.text.name(), roots: self.new_root(), ..given.clone() };
            self.own(&owned);
            parameters.push(owned);
        }
        self.statements();
        let returned = match self.random.u8(..3) {
            _ if is_recursive => Some(Returned::Borrowed(self.recurse(symbol, signature, &parameters))),
            0 => self.take_owned().map(Returned::New),
            1 => self.pick(|view| view.roots == OUTSIDE).map(Returned::Borrowed),
            _ => None,
        };
        let mut results = vec![(self.scalar(), "i32".to_owned())];
        if let Some(Returned::New(view) | Returned::Borrowed(view)) = &returned {
            results.push((view.name.clone(), view.ty()));
        }
        let parameters = declarations(&parameters.iter().map(|view| (view.name.clone(), view.ty())).collect());
        let symbol = format!("{} {symbol}", self.one_of(&["private", "private", ""]));
        self.finish_function(
            &symbol,
            &format!("%zero: index, %bits: i32, %sink: memref<i32>, %depth: index, {parameters}"),
            &results,
        );
        returned
    }

    /// Calls the function itself while `%depth` is not zero, and gives one of its first two buffers.
    fn recurse(&mut self, symbol: &str, signature: &str, parameters: &[View]) -> View {
        let (ty, mut swapped) = (parameters[0].ty(), parameters.to_vec());
        swapped.swap(0, 1);
        let goes_on = define!(self, "arith.cmpi ne, %depth, {} : index", self.index(0));
        let result = define!(self, "scf.if {goes_on} -> {ty} {{");
        let (depth, pair) = (define!(self, "arith.subi %depth, {} : index", self.index(1)), self.text.name());
        emit!(
            self,
            "{pair}:2 = func.call {symbol}(%zero, %bits, %sink, {depth}, {}) : {signature} -> (i32, {ty})",
            list(swapped)
        );
        emit!(self, "scf.yield {pair}#1 : {ty}\n}} else {{\nscf.yield {} : {ty}\n}}", parameters[0]);
        self.statement();
        parameters[0].named(result)
    }
}
