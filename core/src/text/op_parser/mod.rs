//! Reads ops, blocks and regions.

mod ahead;
mod draft;
mod generic;
mod pieces;
mod regions;
mod scope;

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use self::ahead::Ahead;
pub use self::draft::{Draft, Part};
pub use self::regions::RegionArgument;
use self::scope::Scope;
pub use self::scope::{Operand, OperandList};
use super::{ItemLookup, PResult, Parser, Source};
use crate::define::builtin::ModuleOp;
use crate::define::{OpDef, Registry};
use crate::ir::{BlockId, Body, Diagnostic, Location, MlirVersion, Module, Place, RegionId, Rewriter};

/// How a file is read.
#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// Takes the file's one op as the top op, where otherwise any but a lone `builtin.module` is wrapped in one.
    pub no_implicit_module: bool,
}

/// Reads a file of text. The result has yet to be [verified](crate::verify::verify).
pub fn parse_module(source: &Source, registry: &Registry, options: &ParseOptions) -> PResult<Module> {
    let mut parser = OpParser::new(Parser::new(source, registry), registry);
    if source.is_bytecode() {
        return Err(parser.error("this is bytecode, not text; `read_module` takes both"));
    }
    let holds = parser.holds.insert(Default::default()).clone();
    let region = parser.rewriter().create_region();
    let block = parser.rewriter().append_block(region, []);
    let mark = parser.scope.open_region();
    while !parser.at_end() {
        if !parser.top_level_item()? {
            parser.op(block)?;
        }
    }
    parser.close_region(mark)?;
    parser.check_all_defined()?;
    let mut body = top_body(std::mem::take(&mut parser.scope.body), region, source, options)?;
    body.holds.append(&mut holds.lock().expect("no panic under this lock"));
    body.adopt_hooks(&registry.hooks);
    let newer_type = parser.newer_type.get();
    let version = if newer_type.is_some() { MlirVersion::V24 } else { parser.version };
    Ok(Module { body, resources: parser.take_resources(), version, newer_type })
}

/// The top op of a file whose ops have been read into `region`, which has one block.
pub(crate) fn top_body(mut body: Body, region: RegionId, source: &Source, options: &ParseOptions) -> PResult<Body> {
    let start = Location::File { file: source.name, line: 0, column: 0 };
    Rewriter::new(&mut body).create_root(ModuleOp::build().region(region).at(start));
    let only = body.region(region).ops().next().filter(|op| op.next().is_none() && op.nested_body().is_some());
    match only.filter(|op| options.no_implicit_module || op.is::<ModuleOp>()).map(|op| op.id()) {
        Some(top) => body = body.take_nested(top).expect("the op has a body"),
        None if options.no_implicit_module => {
            let message = "with no implicit module, the file must hold exactly one op, such as a function or a module";
            return Err(Diagnostic::error(start, message).into());
        }
        None => {}
    }
    body.adopt_index_width(None);
    Ok(body)
}

/// What an op's syntax hooks read from. It dereferences to a [`Parser`], for tokens, types and attributes.
pub struct OpParser<'s> {
    parser: Parser<'s>,
    registry: &'s Registry,
    scope: Scope<'s>,
    /// The scopes of finished functions, kept for the room in their tables.
    spare_scopes: Vec<Scope<'s>>,
    default_dialect: &'static str,
    version: MlirVersion,
    ahead: Ahead,
}

impl<'s> Deref for OpParser<'s> {
    type Target = Parser<'s>;

    #[inline]
    fn deref(&self) -> &Parser<'s> {
        &self.parser
    }
}

impl DerefMut for OpParser<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

/// `%name` or `%name:count`, left of the `=`.
struct ResultName<'s> {
    name: &'s str,
    count: usize,
    position: usize,
}

impl<'s> OpParser<'s> {
    fn new(parser: Parser<'s>, registry: &'s Registry) -> Self {
        Self {
            parser,
            registry,
            scope: Scope::default(),
            spare_scopes: Vec::new(),
            default_dialect: "builtin",
            version: MlirVersion::V22,
            ahead: Ahead::default(),
        }
    }

    /// A rewriter for the body that is being read, for syntax that implies regions or ops.
    #[inline]
    pub fn rewriter(&mut self) -> Rewriter<'_> {
        Rewriter::new(&mut self.scope.body)
    }

    /// The dialects that are known.
    pub fn registry(&self) -> &'s Registry {
        self.registry
    }

    /// Records that the text just read is MLIR 24's, so that the file is printed for that release.
    pub fn mark_as_24(&mut self) {
        self.version = MlirVersion::V24;
    }

    /// Reads one op into the end of `block`.
    fn op(&mut self, block: BlockId) -> PResult<()> {
        if let Some(body) = self.body_read_ahead() {
            self.rewriter().at(Place::End(block)).insert_body(body);
            return Ok(());
        }
        let start = self.position();
        let names = self.result_names()?;
        let (position, location) = (self.position(), self.location());
        let generic = self.peek() == b'"';
        let def = if generic { self.generic_name()? } else { self.custom_name()? };
        let outer = def.owns_body().then(|| {
            let mut fresh = self.spare_scopes.pop().unwrap_or_default();
            fresh.body = Body::with_room();
            std::mem::replace(&mut self.scope, fresh)
        });

        let mut draft = Draft::new(def, position, location);
        if generic {
            self.generic_form(&mut draft)?;
        } else {
            let outer_dialect = std::mem::replace(&mut self.default_dialect, def.default_dialect);
            def.parse_custom(self, &mut draft)?;
            self.default_dialect = outer_dialect;
            draft.finish(self)?;
        }
        draft.op.finish_reading();
        if let Some(location) = self.optional_location()? {
            draft.op.location = Some(location);
        }

        let new = &draft.op;
        let op = if let Some(outer) = outer {
            if !new.operands.is_empty() || !new.result_types.is_empty() || !new.successors.is_empty() {
                return Err(
                    self.error_at(position, format!("'{}' op has no operands, results or successors", def.name()))
                );
            }
            self.check_all_defined()?;
            self.rewriter().create_complete_root(new);
            let mut inner = std::mem::replace(&mut self.scope, outer);
            let body = std::mem::take(&mut inner.body);
            let body = if self.ahead.has_many_bodies() { body.compacted() } else { body };
            self.spare_scopes.push(inner);
            self.consider_threads(start);
            self.rewriter().at(Place::End(block)).insert_body(body)
        } else {
            self.rewriter().at(Place::End(block)).insert_complete(new)
        };

        if def.shows_24(|| self.scope.body.op(op)) {
            self.mark_as_24();
        }

        let (defined, named) = (new.result_types.len(), names.iter().map(|name| name.count).sum::<usize>());
        if named != 0 && named != defined {
            return Err(self.error_at(
                start,
                match defined {
                    0 => "cannot name an operation with no results".to_owned(),
                    _ => format!("operation defines {defined} results but was provided {named} to bind"),
                },
            ));
        }
        let mut next = 0;
        for ResultName { name, count, position } in names {
            self.define(name, position, self.scope.body.op(op).result(next).id(), count)?;
            next += count;
        }
        Ok(())
    }

    #[inline]
    fn result_names(&mut self) -> PResult<SmallVec<[ResultName<'s>; 1]>> {
        let mut names = SmallVec::new();
        if self.peek() != b'%' {
            return Ok(names);
        }
        loop {
            let (position, name) = (self.position(), self.sigil_name(b'%')?);
            let count = if self.eat(":") { self.integer()? } else { 1 };
            if !(1..=i64::from(u32::MAX)).contains(&count) {
                return Err(self.error_at(position, "expected named operation to have at least 1 result"));
            }
            names.push(ResultName { name, count: count as usize, position });
            if !self.eat(",") {
                self.expect("=")?;
                return Ok(names);
            }
        }
    }

    #[inline]
    fn custom_name(&mut self) -> PResult<&'static OpDef> {
        let position = self.position();
        let Some(name) = self.optional_keyword() else { return Err(self.error("expected an operation")) };
        if let Some(def) = self.registry.op(name) {
            return Ok(def);
        }
        let full = if name.contains('.') { name.to_owned() } else { [self.default_dialect, ".", name].concat() };
        self.registry.op(&full).ok_or_else(|| self.unknown_op(position, full.trim_start_matches('.'), false))
    }

    fn generic_name(&mut self) -> PResult<&'static OpDef> {
        let (position, name) = (self.position(), self.string()?);
        if let Some(def) = self.registry.op(&name) {
            return Ok(def);
        }
        if name.is_empty() || name.contains('\0') {
            return Err(self.error_at(position, "an operation's name must not be empty or hold a null character"));
        }
        let def = OpDef::unregistered(&name);
        if self.registry.allows_unknown(def.dialect()) { Ok(def) } else { Err(self.unknown_op(position, &name, true)) }
    }

    #[cold]
    fn unknown_op(&self, position: usize, name: &str, generic: bool) -> Box<Diagnostic> {
        let mut message = format!("{} op '{name}' is unknown", if generic { "generic" } else { "custom" });
        if let Some(close) = self.registry.suggest_op(name) {
            message += &format!("; did you mean '{close}'?");
        }
        let error = self.error_at(position, message);
        match name.split_once('.') {
            Some((dialect, _)) if self.registry.allows_unknown(dialect) => {
                let advice = format!(
                    "ops of the '{dialect}' dialect pass through in generic form: print them with --mlir-print-op-generic"
                );
                Diagnostic { message: format!("{} ({advice})", error.message), ..*error }.into()
            }
            _ => error,
        }
    }
}
