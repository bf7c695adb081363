//! Notes for the report change nothing, and the advice that comes of them holds.

use tenure_core::ir::Module;
use tenure_core::pass::{Notes, PassManager, Pipeline};
use tenure_passes::memory_report::{Change, Profile as Report, explained_profiles};
use tenure_tests::generate::{Checker, Profile};

use crate::share;

/// The text after `--optimize-memory` with `options`, and the report on `@main`.
fn optimize(module: &Module, options: &str, notes: Notes) -> (String, Report) {
    let text = format!("builtin.module(optimize-memory{{{options}}})");
    let mut pipeline = Pipeline::parse(&text, &tenure_passes::registry()).unwrap();
    pipeline.keep_notes(notes);
    let (manager, mut module) = (PassManager::new(&tenure_dialects::registry()), module.clone());
    let mut outcome = manager.run_module(&pipeline, &mut module);
    let reports = explained_profiles(&module.body, &manager.builders, outcome.take_notes());
    outcome.into_result().unwrap();
    (module.to_string(), reports.into_iter().find(|report| report.name == "main").unwrap())
}

#[test]
fn notes_change_nothing_and_their_advice_holds() {
    for (profile, least_share) in [(&Profile::EXTRA_WORK, 10), (&Profile::CHAINS, 10), (&Profile::MIXED, 0)] {
        let advised = Checker::default().survey(profile, 24, |seed, subject| {
            let options = if seed % 2 == 0 { "" } else { "extra-work=10%" };
            let (text, report) = optimize(&subject.module, options, Notes::Trials);
            assert!(text == optimize(&subject.module, options, Notes::None).0, "notes change seed {seed}");
            let limit = report.limit.iter().flat_map(|limit| limit.entries.first());
            assert!(limit.into_iter().all(|&index| report.entries[index].obstacle.is_some()), "seed {seed}");
            for remedy in &report.remedies {
                let options = match &remedy.change {
                    Change::ExtraWork(percent) => format!("extra-work={percent}%"),
                    Change::Donate(positions) => {
                        let each = positions.iter().map(|position| format!("main:{position}"));
                        format!("{options} donate={}", each.collect::<Vec<_>>().join(","))
                    }
                    Change::Slowdown => "slowdown=any".to_owned(),
                    Change::Separate(_) => continue,
                };
                let saved = report.peak.saturating_sub(optimize(&subject.module, &options, Notes::None).1.peak);
                assert!(saved >= remedy.saving / 2, "seed {seed} of {} saves {saved} bytes: {remedy}", profile.name);
            }
            Ok(!report.remedies.is_empty())
        });
        assert!(share(&advised) >= least_share, "only {}% of {} get advice", share(&advised), profile.name);
    }
}
