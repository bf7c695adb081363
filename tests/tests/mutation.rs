//! Changes one token of a valid file. Nothing may panic, and what is accepted must survive printing and every pass.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;
use tenure_tests::survival::check;

/// Passes run on each accepted mutant, so larger cases would make the test slow.
const LARGEST_CASE: usize = 4000;
const MUTANTS: u64 = 4000;

fn find_files(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            find_files(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "mlir") {
            found.push(path);
        }
    }
}

/// The valid parts of the lit files and examples, without their comments.
fn valid_cases() -> Vec<String> {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    find_files(&root.join("lit"), &mut files);
    find_files(&root.join("../examples"), &mut files);
    files.sort();
    let (comment, mut cases) = (Regex::new(r"(?m)^\s*//.*\n").unwrap(), Vec::new());
    for file in files {
        for part in String::from_utf8_lossy(&fs::read(&file).unwrap()).split("// -----\n") {
            let case = comment.replace_all(part, "").into_owned();
            let is_valid = || check(case.as_bytes()).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
            if !case.trim().is_empty() && case.len() <= LARGEST_CASE && is_valid() {
                cases.push(case);
            }
        }
    }
    cases
}

#[test]
fn one_changed_token_never_breaks_the_tools() {
    let (cases, token) = (valid_cases(), Regex::new(r#""[^"\n]*"|[%@^#!]?[A-Za-z_][\w.]*|%?\d+|->|\S"#).unwrap());
    let (mut accepted, mut failures) = (0, Vec::new());
    for seed in 0..MUTANTS {
        let mut random = fastrand::Rng::with_seed(seed);
        let case = random.choice(&cases).unwrap();
        let tokens: Vec<_> = token.find_iter(case).collect();
        // Changed punctuation is hardly ever valid, so every other mutant changes a name or a number.
        let is_word = |token: &&regex::Match<'_>| token.as_str().ends_with(char::is_alphanumeric);
        let old = random
            .choice(tokens.iter().filter(|token| seed % 2 == 0 || is_word(token)).collect::<Vec<_>>())
            .unwrap_or(&tokens[0]);
        let alike: Vec<_> = tokens.iter().filter(|each| each.as_str().get(..1) == old.as_str().get(..1)).collect();
        let new = match random.u8(..5) {
            0 => "",
            1 => random.choice(&tokens).unwrap().as_str(),
            2 => random.choice(["0", "1", "-1", "?", "9223372036854775807", "index", "f32", "i1"]).unwrap(),
            _ => random.choice(alike).unwrap().as_str(),
        };
        let mutant = [&case[..old.start()], new, &case[old.end()..]].concat();
        match std::panic::catch_unwind(|| check(mutant.as_bytes())).unwrap_or_else(|_| Err("a panic".to_owned())) {
            Ok(is_valid) => accepted += u64::from(is_valid && mutant != *case),
            Err(error) => failures.push(format!("seed {seed}: {error}\n{mutant}")),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(accepted > MUTANTS / 50, "only {accepted} mutants reached the printer and the passes");
}
