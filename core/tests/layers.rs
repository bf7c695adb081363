//! The modules of this crate form layers, and each uses only those below it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use regex::Regex;

/// From the bottom up. Modules of one layer don't use each other.
const LAYERS: &[&[&str]] = &[
    &["ir"],
    &["define"],
    &["interfaces"],
    &["text"],
    &["bytecode", "dialect_file", "verify"],
    &["rewrite"],
    // The interpreter checks the memory model, so it shares nothing with it.
    &["exec", "memory"],
    &["analysis", "bufferize"],
    &["pass"],
];

/// An op points to its definition, which holds its interfaces and its syntax. Only these files tie that knot.
const UPWARD_USES: &[(&str, &str)] = &[
    ("define/builtin.rs", "interfaces"),
    ("define/builtin.rs", "text"),
    ("define/declaration.rs", "text"),
    ("define/op_def.rs", "interfaces"),
    ("define/op_def.rs", "text"),
    ("define/registry.rs", "interfaces"),
    ("define/registry.rs", "text"),
    ("ir/body.rs", "define"),
    ("ir/item.rs", "text"),
    ("ir/new_op.rs", "define"),
    ("ir/op_ref.rs", "define"),
];

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// The names at the crate's root that `source` uses outside its comments and tests.
fn root_names(source: &str) -> BTreeSet<String> {
    let code = Regex::new("//.*").unwrap().replace_all(source.split("#[cfg(test)]\nmod ").next().unwrap(), "");
    let paths = Regex::new(r"crate::(\w+|\{[^;]*)").unwrap();
    let words = Regex::new(r"\w+").unwrap();
    let names = paths.captures_iter(&code).flat_map(|path| words.find_iter(path.get(1).unwrap().as_str()));
    names.map(|name| name.as_str().to_owned()).collect()
}

#[test]
fn modules_use_only_lower_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut upward = BTreeSet::new();
    for path in rust_files(&root) {
        let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let home = file.split(['/', '.']).next().unwrap();
        if home == "lib" {
            continue;
        }
        let layer = layer_of(home).unwrap_or_else(|| panic!("the module '{home}' has no layer"));
        for used in root_names(&fs::read_to_string(&path).unwrap()) {
            // The prelude would let a file use any layer unseen.
            if used == "prelude" || (used != home && layer_of(&used).is_some_and(|other| other >= layer)) {
                upward.insert((file.clone(), used));
            }
        }
    }
    assert_eq!(upward, UPWARD_USES.iter().map(|&(file, used)| (file.to_owned(), used.to_owned())).collect());
}
