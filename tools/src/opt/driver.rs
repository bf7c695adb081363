//! One run of `opt-tool`: read, verify, run the passes, print.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use tenure_core::bytecode::{self, Bytecode};
use tenure_core::define::Registry;
use tenure_core::ir::{Body, Diagnostic, Module, with_stack};
use tenure_core::pass::{Message, PassManager, Pipeline};
use tenure_core::text::{PrintOptions, Source, parse_module, print_module};
use tenure_core::verify::Errors;
use tenure_passes::MaxShape;
use tenure_passes::memory_report::{Profile, explained_profiles, profiles};

use super::flags::Flags;
use super::{OptError, expectations};
use crate::c_header;
use crate::input::read_source;
use crate::load::{Loader, show, timed};
use crate::memory_report::{self, Comparison};
use crate::output::{tell, write_large_output, write_output};

pub(super) struct Driver<'a> {
    flags: &'a Flags,
    registry: &'a Registry,
    loader: Loader<'a>,
}

/// What came of one part of the input.
#[derive(Default)]
struct Part {
    /// The result, unless there was an error.
    module: Option<Module>,
    /// The same, if it is to be written as bytecode.
    bytecode: Option<Bytecode>,
    /// What the `--print-*` passes wrote.
    report: String,
    memory: Vec<Comparison>,
    c_header: String,
    failed: bool,
}

impl<'a> Driver<'a> {
    pub fn new(flags: &'a Flags, registry: &'a Registry) -> Self {
        Self { flags, registry, loader: Loader::new(registry, &flags.parse) }
    }

    /// Gives whether all went well.
    pub fn run(mut self) -> Result<bool, OptError> {
        let (flags, start) = (self.flags, Instant::now());
        let source = timed(&mut self.loader.parsing, || read_source(&flags.input))?;
        let marker = flags.split_marker.as_ref().filter(|_| !source.is_bytecode());
        let sources = marker.map_or_else(|| vec![source.clone()], |marker| split(&source, marker));
        let mut parts: Vec<Part> = sources.iter().map(|source| self.process(source)).collect();
        let succeeded = parts.iter().all(|part| !part.failed);
        if let Some(path) = flags.memory_report.as_ref().filter(|_| succeeded) {
            let functions: Vec<_> = parts.iter_mut().flat_map(|part| std::mem::take(&mut part.memory)).collect();
            memory_report::write(path, &flags.input.to_string_lossy(), &functions, flags.memory_report_all)?;
        }
        if let Some(path) = flags.c_header.as_ref().filter(|_| succeeded) {
            write_output(path, |out| parts.iter().try_for_each(|part| out.write_all(part.c_header.as_bytes())))?;
        }

        let (stdout, mut printing) = (Path::new("-"), Duration::ZERO);
        if flags.output != stdout || flags.bytecode.is_some() {
            // Bytecode has no comments for the reports to go in.
            let place = if flags.output == stdout { Path::new("/dev/stderr") } else { stdout };
            write_output(place, |out| parts.iter().try_for_each(|part| out.write_all(part.report.as_bytes())))?;
        }
        // The parts that did succeed are shown, but they never replace a file.
        if succeeded || flags.output == stdout {
            let size = parts.iter().filter_map(|part| part.bytecode.as_ref()).map(Bytecode::size).sum();
            timed(&mut printing, || write_large_output(&flags.output, size, |out| self.print(&parts, out)))?;
        }
        self.summarize(printing, start.elapsed());
        // Taking a large program apart again would only delay the exit.
        std::mem::forget((parts, sources, source));
        Ok(succeeded)
    }

    fn process(&mut self, source: &Source) -> Part {
        let mut part = Part::default();
        let mut diagnostics = match self.load(source) {
            Ok(module) => self.transform(module, &mut part),
            Err(errors) => errors,
        };
        part.failed = part.module.is_none();
        if let Some(strictness) = self.flags.verify_diagnostics {
            diagnostics = expectations::mismatches(source, &diagnostics, strictness);
            part.failed = !diagnostics.is_empty();
        }
        show(&diagnostics, source);
        part
    }

    /// Runs the passes, and puts into `part` what comes of them. Gives the diagnostics.
    fn transform(&self, mut module: Module, part: &mut Part) -> Vec<Diagnostic> {
        let Flags { manager, pipeline, memory_report, version, .. } = self.flags;
        if let Err(error) = MaxShape::apply_all(&self.flags.max_shapes, &mut module.body, &manager.builders) {
            return vec![*error];
        }
        let before = memory_report.is_some().then(|| profiles(&module.body, &manager.builders));
        let on_tensors = (before.is_some() && has_tensors(&module.body)).then(|| module.clone());
        let (mut outcome, mut diagnostics) = (manager.run_module(pipeline, &mut module), Vec::new());
        let findings = outcome.take_notes();
        for message in outcome.messages {
            match message {
                Message::Report(lines) => part.report += &lines,
                Message::Dump(text) => tell(&(text + "\n")),
                Message::Diagnostic(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        if outcome.failed {
            return diagnostics;
        }
        if let Some(before) = before {
            // Tensors take no memory yet, which is nothing to compare their buffers with.
            let bufferized = on_tensors.filter(|_| !has_tensors(&module.body));
            let before = bufferized.and_then(|input| profiles_on_buffers(input, self.registry)).unwrap_or(before);
            part.memory = Comparison::pair(before, explained_profiles(&module.body, &manager.builders, findings));
        }
        match self.flags.c_header.as_ref().map(|_| c_header::render(&module.body)).transpose() {
            Ok(header) => part.c_header = header.unwrap_or_default(),
            Err(error) => return diagnostics.into_iter().chain([*error]).collect(),
        }
        let encoded = module.convert(version.unwrap_or(module.version)).and_then(|()| {
            let encode = |options| bytecode::encode(&module, options).map_err(|error| vec![*error]);
            self.flags.bytecode.as_ref().map(encode).transpose()
        });
        match encoded {
            Ok(bytecode) => (part.module, part.bytecode) = (Some(module), bytecode),
            Err(errors) => diagnostics.extend(errors),
        }
        diagnostics
    }

    fn load(&mut self, source: &Source) -> Result<Module, Errors> {
        let module = self.loader.load(source)?;
        if self.flags.verify_roundtrip {
            [false, true].into_iter().try_for_each(|generic| self.check_roundtrip(&module, generic))?;
        }
        Ok(module)
    }

    fn check_roundtrip(&self, module: &Module, generic: bool) -> Result<(), Errors> {
        let text = |module: &Module, generic| {
            let mut text = Vec::new();
            print_module(module, &PrintOptions { generic, ..PrintOptions::default() }, &mut text)
                .expect("a vector takes any text");
            text
        };
        let form = if generic { "generic" } else { "custom" };
        let failure =
            |problem| module.body.root().error(format!("does not survive printing in {form} form: {problem}"));
        let copy = parse_module(&Source::new("<printed>", text(module, generic)), self.registry, &self.flags.parse);
        let problem = match copy {
            Ok(mut copy) => {
                // The text may show no sign of its release.
                copy.version = module.version;
                if text(&copy, true) == text(module, true) {
                    return Ok(());
                }
                "it reads back as other IR".to_owned()
            }
            Err(error) => error.to_string(),
        };
        Err(vec![failure(problem)])
    }

    fn print(&self, parts: &[Part], out: &mut dyn Write) -> std::io::Result<()> {
        for (index, part) in parts.iter().enumerate() {
            if index > 0 && !self.flags.output_marker.is_empty() {
                writeln!(out, "{}", self.flags.output_marker)?;
            }
            if self.flags.output == Path::new("-") && self.flags.bytecode.is_none() {
                out.write_all(part.report.as_bytes())?;
            }
            if let Some(bytecode) = &part.bytecode {
                bytecode.write_to(out)?;
            } else if let Some(module) = &part.module {
                print_module(module, &self.flags.print, out)?;
                // `mlir-opt` ends with a blank line, except in local scope.
                if !self.flags.print.local_scope {
                    writeln!(out)?;
                }
            }
        }
        Ok(())
    }

    fn summarize(&self, printing: Duration, total: Duration) {
        let Flags { manager, pipeline, .. } = self.flags;
        let title = |title| format!("==={0}===\n{title:^79}\n==={0}===\n", "-".repeat(73));
        if manager.statistics {
            tell(&(title("... Pass statistics report ...") + &pipeline.statistics()));
        }
        if manager.timing {
            let before = [("Parser", self.loader.parsing), ("Verifier", self.loader.verifying)];
            let steps = before.into_iter().chain(pipeline.timings()).chain([("Output", printing), ("Total", total)]);
            let row = |(name, time): (&str, Duration)| {
                format!("  {:9.4} ({:5.1}%)  {name}\n", time.as_secs_f64(), 100.0 * time.div_duration_f64(total))
            };
            let head = format!("  Total Execution Time: {:.4} seconds\n\n", total.as_secs_f64());
            tell(&(title("... Execution time report ...") + &head + &steps.map(row).collect::<String>()));
        }
    }
}

/// Cuts `source` at each line that holds only `marker`.
fn split(source: &Source, marker: &str) -> Vec<Source> {
    let (mut parts, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, source.first_line);
    for (number, line) in (source.first_line..).zip(source.text.split_inclusive(|&byte| byte == b'\n')) {
        if line.trim_ascii() == marker.as_bytes() {
            parts.push(Source { text: source.text.slice(start..end), first_line, ..*source });
            (start, first_line) = (end + line.len(), number + 1);
        }
        end += line.len();
    }
    parts.push(Source { text: source.text.slice(start..), first_line, ..*source });
    parts
}

fn has_tensors(body: &Body) -> bool {
    body.has_tensors() || body.nested_bodies().any(|nested| with_stack(|| has_tensors(nested)))
}

/// The memory of `module` if each tensor has a buffer of its own until its last use.
fn profiles_on_buffers(mut module: Module, registry: &Registry) -> Option<Vec<Profile>> {
    let pipeline =
        Pipeline::parse("builtin.module(bufferize,insert-deallocations)", &tenure_passes::registry()).ok()?;
    let manager = PassManager::new(registry);
    (!manager.run_module(&pipeline, &mut module).failed).then(|| profiles(&module.body, &manager.builders))
}
