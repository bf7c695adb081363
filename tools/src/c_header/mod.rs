//! `--c-header`: what a C program needs in order to call a module's public functions, once they are lowered with bare
//! pointers.

mod names;
mod types;

use std::collections::HashSet;

use tenure_core::interfaces::{DONATED_ATTRIBUTE, NO_ALIAS_ATTRIBUTE, RESULT_ATTRIBUTE};
use tenure_core::ir::{Attr, Body, Diagnostic, OpRef, Type};
use tenure_core::memory::{ARENA_ATTRIBUTE, CallGraph, LiveIntervals, Origin, Summaries};
use tenure_passes::buffers::plan_memory::Record;

use self::names::{CName, comment};

/// Why a function has no prototype.
#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("a C compiler can't name that symbol; use only letters, digits, '_', '.' and '$', and no digit first")]
    Symbol,
    #[error("the name {0} would also stand for something else")]
    Clash(String),
    #[error("{0} is a '{1}', and a bare pointer needs a static shape and the identity layout")]
    NoArray(String, Type),
    #[error("{0} is a '{1}', which C has no portable type for")]
    NoType(String, Type),
    #[error("C can't take several results; --optimize-memory=results=arguments makes arguments of buffers")]
    SeveralResults,
    #[error("the bare pointer that it returns may not be where the data is; try --optimize-memory=results=arguments")]
    ResultPointer,
}

/// The header for `module`, or why there is none.
pub(crate) fn render(module: &Body) -> Result<String, Box<Diagnostic>> {
    let graph = CallGraph::new(module);
    let summaries = Summaries::of_module(module, &graph);
    let mut header = Header { summaries: &summaries, text: String::new(), taken: HashSet::new(), first: None };
    for function in graph.functions.iter().map(|&link| module.op(link)).filter(|op| !op.is_private()) {
        header.declare(function).map_err(|problem| function.error(format!("can't be in a C header: {problem}")))?;
    }
    let Some(first) = header.first else {
        return Err(Box::new(module.root().error("has no public function for a C header")));
    };
    // Two headers that begin with the same function can't be used together anyway.
    let guard = format!("TENURE_{first}_H");
    Ok(format!(
        "/* Written by opt-tool --c-header, for code that is lowered with use-bare-ptr-memref-call-conv. */\n\
         #ifndef {guard}\n#define {guard}\n\n#include <stdbool.h>\n#include <stdint.h>\n\n\
         #ifdef __cplusplus\nextern \"C\" {{\n#endif\n{}\n#ifdef __cplusplus\n}}\n#endif\n\n#endif\n",
        header.text
    ))
}

struct Header<'a> {
    summaries: &'a Summaries,
    text: String,
    /// The functions and macros so far.
    taken: HashSet<String>,
    first: Option<String>,
}

impl Header<'_> {
    fn declare(&mut self, function: OpRef<'_>) -> Result<(), Problem> {
        let (Some(body), Some(signature)) = (function.nested_body(), function.signature()) else { return Ok(()) };
        let symbol = function.symbol_name().map_or("", |name| name.as_str());
        let name = CName::of(symbol).ok_or(Problem::Symbol)?;
        self.take(&name.identifier)?;
        self.first.get_or_insert_with(|| name.identifier.clone());
        let prefix = name.identifier.to_ascii_uppercase();
        self.text += &format!("\n/* ---- @{symbol} */\n");

        let record = Record::of(function);
        let arenas = record.iter().flat_map(|record| &record.arenas).enumerate();
        let count = arenas.clone().count();
        let arena_name = |index: usize| if count == 1 { "arena".to_owned() } else { format!("arena{index}") };
        let mut passed = arenas.clone().filter(|it| it.1.storage == "argument").map(|it| arena_name(it.0));
        let summary = self.summaries.summarize(function);
        let mut parameters = Vec::new();
        for (position, &ty) in signature.inputs.iter().enumerate() {
            let attribute = |name| function.argument_attribute(position, name);
            let what = || format!("argument {position}");
            if !ty.is_memref() {
                let scalar = types::scalar(ty, body).ok_or_else(|| Problem::NoType(what(), ty))?;
                parameters.push(format!("{scalar} arg{position}"));
            } else if let Some(arena) = attribute(ARENA_ATTRIBUTE).and_then(|_| passed.next()) {
                array(ty, what)?;
                parameters.push(format!("void *{arena}"));
            } else {
                let result = attribute(RESULT_ATTRIBUTE).and_then(Attr::as_int).filter(|&result| result >= 0);
                let (parameter, role) = match (result, attribute(DONATED_ATTRIBUTE)) {
                    (Some(result), Some(_)) => {
                        (format!("arg{position}"), format!("; overlaps nothing, and becomes result {result}"))
                    }
                    (None, Some(_)) => {
                        (format!("arg{position}"), "; overlaps nothing, and may be overwritten".to_owned())
                    }
                    (Some(result), None) => (format!("result{result}"), "; overlaps nothing".to_owned()),
                    (None, None) => (
                        format!("arg{position}"),
                        attribute(NO_ALIAS_ATTRIBUTE).map_or("", |_| "; overlaps nothing").to_owned(),
                    ),
                };
                self.describe(&prefix, &parameter, (ty, body), &role, what)?;
                let is_constant = summary.as_ref().map(|it| it.arguments[position]).is_some_and(|argument| {
                    !argument.access.write && !argument.access.free && !argument.captured && result.is_none()
                });
                let qualifier = if is_constant { "const " } else { "" };
                parameters.push(format!("{qualifier}{} *{parameter}", types::element(ty, body)));
            }
        }
        let returned = self.returned(&prefix, body, &signature.results)?;
        for (index, arena) in arenas {
            let space = arena.memory_space.map_or_else(String::new, |space| format!(" in memory space {space}"));
            let source = match arena.storage {
                "argument" => "the caller supplies it, and nothing else may use it during the call",
                "global" => "a global of the compiled code, so only one call may run at a time",
                _ => "each call allocates it",
            };
            self.text += &comment(&format!("{}{space}: {source}", arena_name(index)));
            for (suffix, bytes) in [("SIZE", arena.size), ("ALIGNMENT", Some(arena.alignment))] {
                bytes.map(|bytes| self.define(&prefix, &arena_name(index), suffix, &bytes.to_string())).transpose()?;
            }
        }
        if let Some(record) = record {
            self.text += &comment("What its sums take of the stack, besides what the compiler puts there");
            self.define(&prefix, "stack", "SIZE", &record.stack.to_string())?;
        }
        let parameters = if parameters.is_empty() { "void".to_owned() } else { parameters.join(", ") };
        self.text += &format!("{returned}{}({parameters}){};\n", name.identifier, name.label());
        Ok(())
    }

    /// The C type of the result, with the space or star before a name.
    fn returned(&mut self, prefix: &str, function: &Body, results: &[Type]) -> Result<String, Problem> {
        let what = || "its result".to_owned();
        match *results {
            [] => Ok("void ".to_owned()),
            [ty] if ty.is_memref() => {
                let role = ownership(function, self.summaries).ok_or(Problem::ResultPointer)?;
                self.describe(prefix, "result", (ty, function), role, what)?;
                Ok(format!("{} *", types::element(ty, function)))
            }
            [ty] => {
                let scalar = types::scalar(ty, function).ok_or_else(|| Problem::NoType(what(), ty))?;
                // C compilers count on a narrow result being extended, and lowered code doesn't do that.
                let Some(bits) = ty.bit_width().filter(|&bits| bits < 32) else { return Ok(format!("{scalar} ")) };
                self.text += &comment(&format!("result: {ty}; only the low {bits} of its bits mean anything"));
                Ok("uint32_t ".to_owned())
            }
            _ => Err(Problem::SeveralResults),
        }
    }

    /// Defines the shape and the size of the buffer `name`.
    fn describe(
        &mut self,
        prefix: &str,
        name: &str,
        (ty, function): (Type, &Body),
        role: &str,
        what: impl Fn() -> String,
    ) -> Result<(), Problem> {
        let (shape, elements) = array(ty, what)?;
        self.text += &comment(&format!("{name}: {ty}{role}"));
        self.define(prefix, name, "RANK", &shape.len().to_string())?;
        if !shape.is_empty() {
            let sizes: Vec<_> = shape.iter().map(i64::to_string).collect();
            self.define(prefix, name, "SHAPE", &format!("{{{}}}", sizes.join(", ")))?;
        }
        self.define(prefix, name, "ELEMENTS", &elements.to_string())?;
        types::bytes(ty, function).map_or(Ok(()), |bytes| self.define(prefix, name, "BYTES", &bytes.to_string()))
    }

    fn define(&mut self, prefix: &str, subject: &str, suffix: &str, value: &str) -> Result<(), Problem> {
        let name = format!("{prefix}_{}_{suffix}", subject.to_ascii_uppercase());
        self.take(&name)?;
        self.text += &format!("#define {name} {value}\n");
        Ok(())
    }

    fn take(&mut self, name: &str) -> Result<(), Problem> {
        if self.taken.insert(name.to_owned()) { Ok(()) } else { Err(Problem::Clash(name.to_owned())) }
    }
}

/// The shape and the number of elements of a buffer that is laid out as an array of C's.
fn array(ty: Type, what: impl Fn() -> String) -> Result<(&'static [i64], u64), Problem> {
    let shape = ty.as_memref().filter(|memref| memref.has_identity_layout()).map(|memref| &*memref.shape);
    let elements = ty.element_count().filter(|&count| i64::try_from(count).is_ok());
    shape.zip(elements).ok_or_else(|| Problem::NoArray(what(), ty))
}

/// Who owns the buffer that `function` returns. A bare pointer is the start of the allocation, so it is of no use for
/// one that was padded to align it, or for a global.
fn ownership(function: &Body, summaries: &Summaries) -> Option<&'static str> {
    let live = LiveIntervals::alone(function, summaries);
    let mut kinds = function.root().region(0).exits().filter_map(|exit| exit.operands().first()).map(|value| {
        let buffer = live.buffer_of(value.id()).filter(|buffer| buffer.root == value.id())?;
        match buffer.origin? {
            Origin::Argument(_) => Some("; one of the arguments"),
            _ => (buffer.is_on_heap() && buffer.padding == 0).then_some("; the caller frees it"),
        }
    });
    let first = kinds.next()??;
    kinds.all(|kind| kind == Some(first)).then_some(first)
}
