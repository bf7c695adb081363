//! Dialects that are declared in a text file, for authors whose dialect is written in another language.
//!
//! Each line of the file becomes a call to the same [`Declaration`] methods that [`ops!`](crate::ops) uses.

mod arguments;
mod buffer_form;
mod clauses;
mod enums;
mod functions;
mod loops;
mod nests;
mod parts;
mod views;

use pest::Parser as _;
use pest::error::{ErrorVariant, LineColLocation};
use rustc_hash::FxHashMap;

use self::clauses::Clauses;
use self::grammar::{Grammar, Rule};
use crate::define::{AttrRule, Declaration, Dialect, OpDef, OpEntry, Registry};
use crate::ir::{Diagnostic, Location};
use crate::text::{PResult, Parser, Source};

#[allow(missing_docs)]
mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "dialect_file/dialect.pest"]
    pub struct Grammar;
}

/// The largest file that is read. A thousand ops take about a quarter of a megabyte.
const LARGEST_FILE: usize = 8 << 20;

/// The largest declaration of one op. Its parts are found by searching a list, which suits only a short one.
const LARGEST_OP: usize = 16 << 10;

/// Kinds of attribute are found by searching a list too.
const MOST_ENUMS: usize = 1024;

/// Definitions last as long as the process, so the text that they point into does too.
type Pair = pest::iterators::Pair<'static, Rule>;

impl Registry {
    /// Adds the dialect that a `.dialect` file declares. Ops that it doesn't list pass through in generic form.
    pub fn load_dialect(&mut self, source: &Source) -> PResult<()> {
        let dialect =
            File { source, registry: self, ops: FxHashMap::default(), attr_kinds: parts::ATTR_RULES.to_vec() }
                .read()?;
        self.add(dialect);
        Ok(())
    }
}

struct File<'a> {
    source: &'a Source,
    registry: &'a Registry,
    /// The built-in kinds of attribute, and the file's enumerations.
    attr_kinds: Vec<(&'static str, AttrRule)>,
    /// The ops that are read so far, by their names without the dialect's.
    ops: FxHashMap<&'static str, &'static OpDef>,
}

/// Whether the declaration of `op` may name another op, which then has to be read first.
fn names_another(op: &Pair) -> bool {
    let clauses = op.clone().into_inner().filter(|pair| pair.as_rule() == Rule::clause);
    clauses.map(Pair::into_inner).any(|mut words| match words.next().map(|verb| verb.as_str()) {
        Some("bufferizes") => words.next().is_some_and(|word| word.as_str() == "to"),
        Some("allocates") => words.any(|word| word.as_str() == "freed_by"),
        _ => false,
    })
}

impl File<'_> {
    fn read(&mut self) -> PResult<Dialect> {
        if self.source.text.len() > LARGEST_FILE {
            return Err(self.error_at((1, 1), format!("a dialect file may have at most {} MiB", LARGEST_FILE >> 20)));
        }
        let text = String::from_utf8_lossy(&self.source.text).into_owned().leak().trim_start_matches('\u{feff}');
        let pairs = Grammar::parse(Rule::file, text).map_err(|error| self.syntax_error(&error))?;
        let mut items = pairs.filter(|pair| {
            matches!(pair.as_rule(), Rule::dialect | Rule::op | Rule::spaces | Rule::enumeration | Rule::function)
        });
        let name = items.next().and_then(|header| header.into_inner().next()).expect("a file starts with its dialect");
        if self.registry.dialect(name.as_str()).is_some() {
            return Err(self.error(&name, format!("there already is a dialect called '{}'", name.as_str())));
        }
        let (spaces, declared): (Vec<_>, Vec<_>) = items.partition(|item| item.as_rule() == Rule::spaces);
        let (functions, declared): (Vec<_>, Vec<_>) =
            declared.into_iter().partition(|it| it.as_rule() == Rule::function);
        let (enums, declared): (Vec<_>, Vec<_>) =
            declared.into_iter().partition(|it| it.as_rule() == Rule::enumeration);
        if let Some(line) = enums.get(MOST_ENUMS) {
            return Err(self.error(line, format!("a dialect file may have at most {MOST_ENUMS} enums")));
        }
        let items = enums.iter().map(|line| self.add_enum(name.as_str(), line)).collect::<PResult<Vec<_>>>()?;
        let (mut ops, mut declared) = (Vec::new(), declared.into_iter().enumerate().collect::<Vec<_>>());
        declared.sort_by_cached_key(|(_, op)| names_another(op));
        for (position, op) in declared {
            let (def, own_name) = self.op(name.as_str(), op)?;
            let def: &'static OpDef = Box::leak(Box::new(def));
            if self.ops.insert(&def.name()[name.as_str().len() + 1..], def).is_some() {
                return Err(self.error(&own_name, format!("the op '{}' is declared twice", def.name())));
            }
            ops.push((position, OpEntry::Ready(def)));
        }
        ops.sort_unstable_by_key(|op| op.0);
        let ops: Vec<_> = ops.into_iter().map(|op| op.1).collect();
        let mut dialect = items.into_iter().flatten().fold(Dialect::new(name.as_str()).ops(&ops).open(), Dialect::attr);
        let spaces = spaces.into_iter().flat_map(|line| line.into_inner().flat_map(Pair::into_inner));
        dialect.memory_spaces = spaces.map(|space| space.as_str()).collect();
        functions.iter().try_fold(dialect, |dialect, function| self.add_function(dialect, function))
    }

    /// The definition, and where its name is written.
    fn op(&self, dialect: &str, op: Pair) -> PResult<(OpDef, Pair)> {
        let of_rule = |rule| op.clone().into_inner().filter(move |pair| pair.as_rule() == rule);
        let name = of_rule(Rule::op_name).next().expect("an op has a name");
        if op.as_str().len() > LARGEST_OP {
            return Err(
                self.error(&name, format!("the declaration of an op may have at most {} KiB", LARGEST_OP >> 10))
            );
        }
        let short =
            name.as_str().strip_prefix(dialect).and_then(|rest| rest.strip_prefix('.')).unwrap_or(name.as_str());
        let summary: String = of_rule(Rule::doc).map(|doc| &doc.as_str()[3..]).collect();
        let mut declaration = OpDef::declare(format!("{dialect}.{short}").leak()).summary(summary.leak());

        for part in of_rule(Rule::part) {
            declaration = self.checked(self.part(declaration, &part)?, &part)?;
        }
        let mut clauses = Clauses::new(self);
        for clause in of_rule(Rule::clause) {
            declaration = self.checked(clauses.apply(declaration, &clause)?, &clause)?;
        }
        clauses.finish()?;
        // Without a format nothing could lose a property, so the file need not list them all.
        let format = clauses.format;
        let declaration = if format.is_none() { declaration.open_properties() } else { declaration };
        let def = declaration.finish().map_err(|error| self.error(&name, error.to_string()))?;
        def.check().map_err(|error| self.error(format.as_ref().unwrap_or(&name), error.to_string()))?;
        Ok((def, name))
    }

    /// The op that `name` stands for: one of this file, with or without the dialect's name, or one that is known.
    fn find_op(&self, name: &Pair) -> PResult<&'static OpDef> {
        let text = name.as_str();
        let in_full = || self.ops.get(text.split_once('.')?.1).filter(|def| def.name() == text);
        let found = self.ops.get(text).or_else(in_full).copied().or_else(|| self.registry.op(text));
        found
            .ok_or_else(|| self.error(name, format!("there is no op '{text}', or it names another op and comes later")))
    }

    /// Reports a mistake that `declaration` has found in what `pair` said.
    fn checked(&self, declaration: Declaration, pair: &Pair) -> PResult<Declaration> {
        match declaration.mistake() {
            Some(error) => Err(self.error(pair, error.to_string())),
            None => Ok(declaration),
        }
    }

    /// Reads all of `text`, which stands for `pair`, as a piece of IR.
    fn read_ir<T>(&self, pair: &Pair, text: &str, read: impl FnOnce(&mut Parser<'_>) -> PResult<T>) -> PResult<T> {
        let source = Source::new("", text.to_owned());
        let mut parser = Parser::new(&source, self.registry);
        let value = read(&mut parser).map_err(|error| self.error(pair, error.message))?;
        if parser.at_end() {
            Ok(value)
        } else {
            Err(self.error(pair, format!("can't read all of '{}'", pair.as_str())))
        }
    }

    fn error(&self, pair: &Pair, message: impl Into<String>) -> Box<Diagnostic> {
        self.error_at(pair.line_col(), message)
    }

    fn error_at(&self, (line, column): (usize, usize), message: impl Into<String>) -> Box<Diagnostic> {
        let location = Location::File { file: self.source.name, line: line as u32, column: column as u32 };
        Diagnostic::error(location, message).into()
    }

    fn syntax_error(&self, error: &pest::error::Error<Rule>) -> Box<Diagnostic> {
        let (LineColLocation::Pos(position) | LineColLocation::Span(position, _)) = error.line_col;
        let ErrorVariant::ParsingError { positives, .. } = &error.variant else {
            return self.error_at(position, error.variant.message());
        };
        let mut expected: Vec<_> = positives.iter().filter_map(|&rule| describe(rule)).collect();
        expected.dedup();
        let expected = if expected.is_empty() { "the end of the line".to_owned() } else { expected.join(" or ") };
        self.error_at(position, format!("expected {expected}"))
    }
}

fn describe(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::dialect => "'dialect NAME'",
        Rule::op => "'op NAME {'",
        Rule::part_kind => "'}'",
        Rule::parameters => "a list of names in brackets",
        Rule::name | Rule::op_name | Rule::symbol_name => "a name",
        Rule::constraint => "a type or a kind of attribute",
        Rule::default | Rule::number => "a value",
        Rule::case => "a word",
        Rule::string => "a text in quotes",
        _ => return None,
    })
}
