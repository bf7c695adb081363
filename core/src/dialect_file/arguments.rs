//! The words after a clause's verb.

use std::iter::Peekable;

use pest::iterators::Pairs;

use super::{File, Pair, Rule};
use crate::define::OpDef;
use crate::ir::Diagnostic;
use crate::text::PResult;

pub(super) struct Arguments<'a> {
    file: &'a File<'a>,
    clause: Pair,
    rest: Peekable<Pairs<'static, Rule>>,
}

impl<'a> Arguments<'a> {
    /// All words of `clause`, starting with its verb.
    pub fn new(file: &'a File<'a>, clause: &Pair) -> Self {
        Self { file, clause: clause.clone(), rest: clause.clone().into_inner().peekable() }
    }

    /// An error at the next word, or else at the end of the clause.
    pub fn expected(&mut self, what: &str) -> Box<Diagnostic> {
        let (line, column) = self.clause.line_col();
        let end = (line, column + self.clause.as_str().trim_end().chars().count());
        self.file.error_at(self.rest.peek().map_or(end, Pair::line_col), format!("expected {what}"))
    }

    pub fn eat(&mut self, word: &str) -> bool {
        self.rest.next_if(|next| next.as_str() == word).is_some()
    }

    pub fn expect(&mut self, word: &str) -> PResult<()> {
        if self.eat(word) { Ok(()) } else { Err(self.expected(&format!("'{word}'"))) }
    }

    pub fn optional(&mut self, rule: Rule) -> Option<Pair> {
        self.rest.next_if(|next| next.as_rule() == rule)
    }

    pub fn take(&mut self, rule: Rule, what: &str) -> PResult<Pair> {
        self.optional(rule).ok_or_else(|| self.expected(what))
    }

    pub fn name(&mut self) -> PResult<&'static str> {
        Ok(self.take(Rule::name, "a name")?.as_str())
    }

    /// The op that the next word names.
    pub fn op(&mut self) -> PResult<&'static OpDef> {
        let name = self.optional(Rule::dotted).map_or_else(|| self.take(Rule::name, "the name of an op"), Ok)?;
        self.file.find_op(&name)
    }

    /// One or more items, with commas between them.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> PResult<T>) -> PResult<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn names(&mut self) -> PResult<Vec<&'static str>> {
        self.list(Self::name)
    }

    /// The entry of `table` for the next word, which is a `what`.
    pub fn one_of<T: Copy>(&mut self, table: &[(&str, T)], what: &str) -> PResult<T> {
        let word = self.take(Rule::name, &format!("a {what}"))?;
        super::parts::look_up(table, word.as_str(), what).map_err(|message| self.file.error(&word, message))
    }

    pub fn finish(mut self) -> PResult<()> {
        if self.rest.peek().is_some() { Err(self.expected("the end of the line")) } else { Ok(()) }
    }
}
