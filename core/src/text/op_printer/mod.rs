//! Prints ops, blocks and regions.

mod generic;
mod names;
mod pieces;
mod regions;

use std::io;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use self::names::Inherited;
pub use self::names::ValueNames;
pub use self::regions::RegionStyle;
use super::{PrintOptions, Writer};
use crate::ir::{Body, MlirVersion, Module, OpRef, Resources};

/// Prints a whole file. Only the generic form can be relied on for IR that has not been verified.
pub fn print_module(module: &Module, options: &PrintOptions, out: &mut dyn io::Write) -> io::Result<()> {
    print_for(module.version, &module.body, &module.resources, options, out)
}

/// Prints one function or module as if it were a file, in the spelling of MLIR 22 as far as that has one.
pub fn print_body(
    body: &Body,
    resources: &Resources,
    options: &PrintOptions,
    out: &mut dyn io::Write,
) -> io::Result<()> {
    print_for(MlirVersion::V22, body, resources, options, out)
}

fn print_for(
    version: MlirVersion,
    body: &Body,
    resources: &Resources,
    options: &PrintOptions,
    out: &mut dyn io::Write,
) -> io::Result<()> {
    let names = Arc::new(ValueNames::inheriting(body, Inherited::default(), options.generic));
    let mut printer = OpPrinter {
        writer: Writer::new(options),
        names,
        indent: 0,
        default_dialect: "builtin",
        version,
        starts_file: true,
    };
    printer.op(body.root());
    printer.text("\n");
    printer.writer.finish(resources, out)
}

impl std::fmt::Display for Module {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut text = Vec::new();
        print_module(self, &PrintOptions::default(), &mut text).map_err(|_| std::fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

/// What an op's syntax hooks print to. It dereferences to a [`Writer`], for types and attributes.
pub struct OpPrinter<'o> {
    writer: Writer<'o>,
    names: Arc<ValueNames>,
    indent: usize,
    default_dialect: &'static str,
    version: MlirVersion,
    /// False if the text is a part that another printer will append to its own.
    starts_file: bool,
}

impl<'o> Deref for OpPrinter<'o> {
    type Target = Writer<'o>;

    #[inline]
    fn deref(&self) -> &Writer<'o> {
        &self.writer
    }
}

impl DerefMut for OpPrinter<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.writer
    }
}

impl OpPrinter<'_> {
    /// The release whose spelling is printed.
    #[inline]
    pub fn version(&self) -> MlirVersion {
        self.version
    }

    fn op(&mut self, op: OpRef<'_>) {
        let PrintOptions { generic, debug_info, .. } = *self.options();
        if let Some(body) = op.nested_body() {
            let names = ValueNames::inheriting(body, self.names.inherited_by(op.id()), generic);
            let outer = std::mem::replace(&mut self.names, Arc::new(names));
            self.op(body.root());
            self.names = outer;
            return;
        }
        if !op.results().is_empty() {
            self.names.write_results(op, |text| _ = self.writer.text(text));
            self.text(" = ");
        }
        self.bare_op(op);
        if debug_info {
            self.text(" ").location(op.location());
        }
    }

    /// Prints an op of this body without the names of its results and without its location.
    #[inline]
    pub fn bare_op(&mut self, op: OpRef<'_>) {
        if self.options().debug_info {
            self.visit_location(op.location());
        }
        if self.options().generic
            || op.def().syntax.is_none()
            || op.def().generic_when.as_ref().is_some_and(|test| test(op))
        {
            self.generic_form(op);
        } else {
            let short = Some(self.default_dialect).filter(|dialect| !dialect.is_empty());
            let short = short.and_then(|dialect| op.name().strip_prefix(dialect)?.strip_prefix('.'));
            self.text(short.filter(|short| !short.contains('.')).unwrap_or(op.name()));
            op.def().print_custom(self, op);
        }
    }

    /// Starts a new line at the current indentation.
    #[inline]
    pub fn newline(&mut self) -> &mut Self {
        const BREAK: &str = "\n                                                                ";
        let mut left = self.indent;
        self.text(&BREAK[..=left.min(BREAK.len() - 1)]);
        while left >= BREAK.len() {
            left -= BREAK.len() - 1;
            self.text(&BREAK[1..=left.min(BREAK.len() - 1)]);
        }
        self
    }

    /// Runs `print` with new lines indented by one more level.
    pub fn indented(&mut self, print: impl FnOnce(&mut Self)) -> &mut Self {
        self.indent += 2;
        print(self);
        self.indent -= 2;
        self
    }
}
