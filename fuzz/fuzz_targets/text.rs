//! Feeds any bytes to the readers and the verifier, and what they accept to the writers and to every pass.

#![no_main]

// Depending on `tenure-tests` would instrument the tools and the lit runner too.
#[path = "../../tests/src/survival.rs"]
mod survival;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Err(problem) = survival::check(text) {
        panic!("{problem}");
    }
});
