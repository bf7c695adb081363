//! A dialect's own encoding of its attributes.

use crate::define::Dialect;
use crate::ir::{Attr, Diagnostic, Ident};
use crate::text::PResult;

/// How MLIR 22 encodes some attributes of a dialect. Without one they are written as text, and only read as such.
///
/// An encoded attribute refers to its parts, where text has to spell them out. So only this can hold a large graph of
/// them, or one whose nodes share a `distinct` attribute.
#[derive(Clone, Copy)]
pub struct AttrEncoding {
    /// Takes all of one attribute, from a file that may be corrupt.
    pub decode: fn(&mut dyn Words) -> PResult<Attr>,
    /// Gives the words of an attribute of the dialect; `None` has it written as text.
    pub encode: fn(Attr) -> Option<Vec<Word>>,
}

/// One value of an encoded attribute.
#[derive(Clone, Copy, Debug)]
pub enum Word {
    /// A number with no sign.
    Number(u64),
    /// A boolean.
    Flag(bool),
    /// A string.
    Text(Ident),
    /// Another attribute.
    Attr(Attr),
    /// Another attribute, or none.
    Optional(Option<Attr>),
}

/// Takes the [words](Word) of one attribute in turn.
pub trait Words {
    /// Takes a [`Word::Number`].
    fn number(&mut self) -> PResult<u64>;
    /// Takes a [`Word::Flag`].
    fn flag(&mut self) -> PResult<bool>;
    /// Takes a [`Word::Text`].
    fn text(&mut self) -> PResult<Ident>;
    /// Takes a [`Word::Attr`].
    fn attr(&mut self) -> PResult<Attr>;
    /// Takes a [`Word::Optional`].
    fn optional(&mut self) -> PResult<Option<Attr>>;
    /// An error at the next word.
    fn error(&self, problem: &str) -> Box<Diagnostic>;
}

impl Dialect {
    /// Says how bytecode holds the dialect's attributes.
    pub fn encodes_attrs(mut self, encoding: AttrEncoding) -> Self {
        let name = self.name();
        self.hooks.of_dialects.add(name, encoding);
        self
    }
}
