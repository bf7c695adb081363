//! Turns a source into valid IR, and shows what is wrong with one.

use std::time::{Duration, Instant};

use tenure_core::define::Registry;
use tenure_core::ir::{Diagnostic, Module};
use tenure_core::read_module;
use tenure_core::text::{ParseOptions, Source, render};
use tenure_core::verify::{Errors, verify};

use crate::output::tell;

/// How many diagnostics of one file are shown. One mistake can make thousands of ops invalid.
const MOST_SHOWN: usize = 50;

/// Parses and verifies sources, and adds up the time that each step takes.
pub(crate) struct Loader<'a> {
    dialects: &'a Registry,
    options: &'a ParseOptions,
    pub parsing: Duration,
    pub verifying: Duration,
}

impl<'a> Loader<'a> {
    pub fn new(dialects: &'a Registry, options: &'a ParseOptions) -> Self {
        Self { dialects, options, parsing: Duration::ZERO, verifying: Duration::ZERO }
    }

    pub fn load(&mut self, source: &Source) -> Result<Module, Errors> {
        let parsed = timed(&mut self.parsing, || read_module(source, self.dialects, self.options));
        let module = parsed.map_err(|error| vec![*error])?;
        timed(&mut self.verifying, || verify(&module.body))?;
        Ok(module)
    }
}

/// Does `work`, and adds the time that it takes to `total`.
pub(crate) fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *total += start.elapsed();
    result
}

/// Writes the first few `diagnostics` to standard error, each with its line of `source`, and counts the rest.
pub(crate) fn show<'d>(diagnostics: impl IntoIterator<Item = &'d Diagnostic>, source: &Source) {
    let mut diagnostics = diagnostics.into_iter();
    diagnostics.by_ref().take(MOST_SHOWN).for_each(|diagnostic| tell(&render(diagnostic, source)));
    if let more @ 1.. = diagnostics.count() {
        tell(&format!("and {more} more\n"));
    }
}
