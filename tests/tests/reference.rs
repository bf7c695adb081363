//! `docs/passes.md` and `docs/ops.md` are generated from the definitions. `UPDATE_REFERENCE=1` writes them anew.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use pretty_assertions::assert_str_eq;
use tenure_core::define::{Arity, Groups, OpDef, Presence};
use tenure_core::pass::Scope;

const NOTICE: &str = "Generated from the definitions by `UPDATE_REFERENCE=1 cargo test --test reference`.";

fn check(page: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(page);
    if env::var_os("UPDATE_REFERENCE").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert_str_eq!(fs::read_to_string(path).unwrap().replace('\r', ""), text, "{page} is stale. {NOTICE}");
}

fn cell(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace('|', "\\|")
}

#[test]
fn the_reference_of_passes_is_current() {
    let mut text = format!("# Passes\n\n{NOTICE}\nOptions are given as in `--pass=\"a=1 b=2\"`.\n\n");
    text += "| Flag | Runs on | What it does |\n|---|---|---|\n";
    let registry = tenure_passes::registry();
    for pass in registry.passes() {
        let scope = match pass.scope {
            Scope::Functions => "functions",
            Scope::Modules => "modules",
            Scope::Both => "both",
        };
        writeln!(text, "| `--{}` | {scope} | {}. |", pass.name, cell(pass.summary)).unwrap();
    }
    text += "\n## Options\n\n| Pass | Option | Default | Meaning |\n|---|---|---|---|\n";
    for (pass, option) in registry.passes().iter().flat_map(|pass| pass.options.iter().map(move |each| (pass, each))) {
        let default = if option.default.is_empty() { "none".to_owned() } else { format!("`{}`", option.default) };
        writeln!(text, "| `--{}` | `{}` | {default} | {}. |", pass.name, option.name, cell(option.help)).unwrap();
    }
    check("passes.md", &text);
}

fn name(name: &str, arity: Arity) -> String {
    match arity {
        Arity::One => name.to_owned(),
        Arity::Optional => format!("{name}?"),
        Arity::Many => format!("{name}..."),
    }
}

fn parts(def: &OpDef) -> String {
    let values = |groups: &Groups| groups.iter().map(|group| name(group.name, group.arity)).collect::<Vec<_>>();
    let properties = def.properties().iter().filter(|each| each.name != "operandSegmentSizes").map(|each| {
        name(each.name, if matches!(each.presence, Presence::Required) { Arity::One } else { Arity::Optional })
    });
    let lists = [
        ("[", def.successors().iter().map(|each| name(each.name, each.arity)).collect(), "]"),
        ("<", properties.collect(), ">"),
        ("{", def.regions().iter().map(|each| name(each.name, each.arity)).collect(), "}"),
        ("-> ", values(def.results()), ""),
    ];
    let lists = lists
        .iter()
        .filter(|list| !list.1.is_empty())
        .map(|(open, names, close)| format!(" {open}{}{close}", names.join(", ")));
    format!("({}){}", values(def.operands()).join(", "), lists.collect::<String>())
}

#[test]
fn the_reference_of_ops_is_current() {
    let mut text = format!(
        "# Ops\n\n{NOTICE}\nParts read `(operands) [successors] <properties> {{regions}} -> results`; `?` marks an optional one \
         and `...` a list.\n`--print-memory-effects` shows what an op does to memory.\n"
    );
    let registry = tenure_dialects::registry();
    let mut dialects: Vec<_> = registry.dialects().iter().collect();
    dialects.sort_by_key(|dialect| dialect.name());
    for dialect in dialects {
        write!(text, "\n## {}\n\n| Op | Parts | What it does |\n|---|---|---|\n", dialect.name()).unwrap();
        let mut defs: Vec<_> = dialect.entries().iter().map(|entry| entry.def()).collect();
        defs.sort_by_key(|def| def.name());
        for def in defs {
            writeln!(text, "| `{}` | `{}` | {} |", def.name(), parts(def), cell(def.summary())).unwrap();
        }
    }
    check("ops.md", &text);
}

#[test]
fn every_declaration_is_sound() {
    assert_eq!(tenure_dialects::registry().check(), Ok(()));
}
