//! Holds our FileCheck matcher to the verdicts in `cases/`.
//!
//! If `LLVM_FILECHECK` names LLVM's FileCheck, that is held to the same verdicts, and the two have to agree on mutants
//! of the cases as well. `FILECHECK_MUTANTS` sets how many there are of each case.

mod case;
mod mutate;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};

use case::{Case, Example, Verdict};

const DEFAULT_MUTANTS: usize = 10;

fn main() -> ExitCode {
    let llvm = env::var_os("LLVM_FILECHECK").map(PathBuf::from);
    let mutants = env::var("FILECHECK_MUTANTS").map_or(DEFAULT_MUTANTS, |count| count.parse().expect("a number"));
    let mut trials = Vec::new();
    for (Example { name, verdict, case }, seed) in case::examples().into_iter().zip(0..) {
        let (our_verdict, llvm_verdict) = match verdict {
            Verdict::Refused => (Verdict::Error, Verdict::Pass),
            _ => (verdict, verdict),
        };
        if let Some(llvm) = llvm.clone() {
            let case = case.clone();
            trials.push(Trial::test(format!("llvm/{name}"), move || {
                expect(&case, llvm_verdict, case.judged_by(&llvm))?;
                if matches!(verdict, Verdict::Pass | Verdict::Fail) {
                    compare(&case, &llvm, seed, mutants)
                } else {
                    Ok(())
                }
            }));
        }
        trials.push(Trial::test(format!("ours/{name}"), move || expect(&case, our_verdict, case.ours())));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn expect(case: &Case, wanted: Verdict, (found, message): (Verdict, String)) -> Result<(), Failed> {
    if found == wanted {
        Ok(())
    } else {
        Err(format!("expected {wanted:?}, found {found:?}\n{case}\n{message}").into())
    }
}

fn compare(original: &Case, llvm: &Path, seed: u64, mutants: usize) -> Result<(), Failed> {
    let mut rng = fastrand::Rng::with_seed(seed);
    for _ in 0..mutants {
        let mutant = mutate::mutate(original, &mut rng);
        let ((ours, our_message), (theirs, their_message)) = (mutant.ours(), mutant.judged_by(llvm));
        if ours != theirs {
            return Err(format!("ours: {ours:?}, LLVM's: {theirs:?}\n{mutant}\n{our_message}\n{their_message}").into());
        }
    }
    Ok(())
}
