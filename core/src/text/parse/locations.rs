//! `loc(...)`.

use smallvec::SmallVec;

use super::{Nest, PResult, Parser};
use crate::ir::{Attr, Ident, Location, LocationKind};

impl Parser<'_> {
    /// Takes the `loc(...)` after an op or a block argument, if there is one.
    ///
    /// Only here may an alias be used before its definition.
    #[inline]
    pub fn optional_location(&mut self) -> PResult<Option<Location>> {
        if self.eat("loc") { self.trailing_location().map(Some) } else { Ok(None) }
    }

    fn trailing_location(&mut self) -> PResult<Location> {
        self.expect("(")?;
        let start = self.pos;
        let attr = match self.alias_defined_anywhere()? {
            Some(attr) => self.checked_location(attr, start)?,
            None => self.location_body()?,
        };
        self.expect(")").map(|()| Location::from_attr(attr))
    }

    pub(super) fn location_attr(&mut self) -> PResult<Attr> {
        self.expect("loc")?;
        self.expect("(")?;
        let attr = self.location_body()?;
        self.expect(")").map(|()| attr)
    }

    fn checked_location(&self, attr: Attr, start: usize) -> PResult<Attr> {
        match attr.as_location() {
            Some(_) => Ok(attr),
            None => Err(self.error_at(start, format!("expected location, but found '{attr}'"))),
        }
    }

    fn inner_location(&mut self) -> PResult<Attr> {
        self.nested(Nest::Attrs, Self::location_body)
    }

    fn location_body(&mut self) -> PResult<Attr> {
        let start = self.pos;
        if self.peek() == b'#' {
            let attr = self.attr()?;
            self.checked_location(attr, start)
        } else if self.peek() == b'"' {
            let name = self.keyword_or_string()?;
            if self.eat(":") { self.file_location(name) } else { self.name_location(name) }
        } else if self.eat("unknown") {
            Ok(LocationKind::Unknown.into())
        } else if self.eat("callsite") {
            self.expect("(")?;
            let callee = self.inner_location()?;
            self.expect("at")?;
            let caller = self.inner_location()?;
            self.expect(")").map(|()| LocationKind::CallSite { callee, caller }.into())
        } else if self.eat("fused") {
            self.fused_location()
        } else {
            Err(self.expected("location instance"))
        }
    }

    /// Takes what follows `"file":`.
    fn file_location(&mut self, file: Ident) -> PResult<Attr> {
        const LINE: &str = "integer line number in location";
        const COLUMN: &str = "integer column number in location";
        let line = self.unsigned(LINE)?;
        if !self.eat(":") {
            return Ok(Location::File { file, line, column: 0 }.to_attr());
        }
        let start = (line, self.unsigned(COLUMN)?);
        let mut end = start;
        if self.eat("to") {
            end.0 = if self.at(":") { line } else { self.unsigned(LINE)? };
            self.expect(":")?;
            end.1 = self.unsigned(COLUMN)?;
        }
        Ok(LocationKind::File { file, start, end }.into())
    }

    fn name_location(&mut self, name: Ident) -> PResult<Attr> {
        if !self.eat("(") {
            return Ok(LocationKind::Name { name, child: LocationKind::Unknown.into() }.into());
        }
        let child = self.inner_location()?;
        self.expect(")").map(|()| LocationKind::Name { name, child }.into())
    }

    fn fused_location(&mut self) -> PResult<Attr> {
        let mut metadata = None;
        if self.eat("<") {
            metadata = Some(self.nested(Nest::Attrs, Self::attr)?);
            self.expect(">")?;
        }
        self.expect("[")?;
        let mut parts = SmallVec::<[Attr; 4]>::new();
        self.list_until("]", |parser| parser.inner_location().map(|part| parts.push(part)))?;
        Ok(Attr::fused_location(&parts, metadata))
    }
}
