//! Changes one token of a valid text, or a few bytes of bytecode. Nothing may panic, and what is accepted must survive printing and every pass.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;
use tenure_tests::survival::{bytecode_of, check};

/// Passes run on each accepted mutant, so larger cases would make the test slow.
const LARGEST_CASE: usize = 4000;
const MUTANTS: u64 = 4000;

static CASES: LazyLock<Vec<String>> = LazyLock::new(valid_cases);

fn find_files(folder: &Path, wanted: &str, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            find_files(&path, wanted, found);
        } else if path.extension().is_some_and(|extension| extension == wanted) {
            found.push(path);
        }
    }
}

/// The valid parts of the lit files and examples, without their comments.
fn valid_cases() -> Vec<String> {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    find_files(&root.join("lit"), "mlir", &mut files);
    find_files(&root.join("../examples"), "mlir", &mut files);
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
    let (cases, token) = (&*CASES, Regex::new(r#""[^"\n]*"|[%@^#!]?[A-Za-z_][\w.]*|%?\d+|->|\S"#).unwrap());
    let (mut accepted, mut failures) = (0, Vec::new());
    for seed in 0..MUTANTS {
        let mut random = fastrand::Rng::with_seed(seed);
        let case = random.choice(cases).unwrap();
        let tokens: Vec<_> = token.find_iter(case).collect();
        // Changed punctuation is hardly ever valid, so every other mutant changes a name or a number.
        let is_word = |token: &&regex::Match<'_>| token.as_str().ends_with(char::is_alphanumeric);
        let old = random
            .choice(tokens.iter().filter(|token| seed % 2 == 0 || is_word(token)).collect::<Vec<_>>())
            .unwrap_or(&tokens[0]);
        let is_alike = |text: &str| text.get(..1) == old.as_str().get(..1) && text != old.as_str();
        let alike: Vec<_> = tokens.iter().filter(|each| is_alike(each.as_str())).collect();
        let new = match random.u8(..7) {
            0 => "",
            1 => random.choice(&tokens).unwrap().as_str(),
            2 => random.choice(["0", "1", "-1", "?", "9223372036854775807", "index", "f32", "i1"]).unwrap(),
            _ => random.choice(alike).or_else(|| random.choice(&tokens)).unwrap().as_str(),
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

/// The files that MLIR's own tools wrote, which have encodings that ours don't.
fn foreign_bytecode() -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    find_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("lit"), "mlirbc", &mut files);
    files.sort();
    files.iter().map(|file| fs::read(file).unwrap()).filter(|bytes| check(bytes).unwrap()).collect()
}

#[test]
fn truncated_bytecode_is_refused() {
    for file in foreign_bytecode() {
        for length in 4..file.len() {
            assert_eq!(check(&file[..length]), Ok(false), "at {length} bytes");
        }
    }
}

#[test]
fn changed_bytes_never_break_the_tools() {
    let pools = [foreign_bytecode(), CASES.iter().filter_map(|case| bytecode_of(case.as_bytes())).collect()];
    let (mut accepted, mut failures) = (0, Vec::new());
    for seed in 0..3 * MUTANTS {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut mutant = random.choice(&pools[seed as usize % 2]).unwrap().clone();
        for _ in 0..random.u8(1..=3) {
            let at = random.usize(4..mutant.len());
            match random.u8(..5) {
                0 => mutant[at] ^= 1 << random.u8(..8),
                1 => mutant[at] = random.u8(..),
                // A small number, the next one, and one that takes in the eight bytes after it.
                2 => mutant[at] = random.u8(..16) << 1 | 1,
                3 => mutant[at] = mutant[at].wrapping_add(2),
                _ => mutant[at] = 0,
            }
        }
        match std::panic::catch_unwind(|| check(&mutant)).unwrap_or_else(|_| Err("a panic".to_owned())) {
            Ok(is_valid) => accepted += u64::from(is_valid),
            Err(error) => failures.push(format!("seed {seed}: {error}")),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(accepted > MUTANTS / 10, "only {accepted} mutants reached the printer and the passes");
}
