//! What the passes of a pipeline counted, and how long they took.

use std::fmt::Write;
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::Pipeline;
use super::pipeline::{Instance, Step};

impl Pipeline {
    fn instances(&self) -> Vec<&Instance> {
        let nested = self.steps.iter().map(|step| match step {
            Step::Pass(instance) => vec![instance],
            Step::Nested(nested) => nested.instances(),
        });
        nested.flatten().collect()
    }

    /// Each pass with its statistics, one to a line, if the pass manager was asked to keep them.
    pub fn statistics(&self) -> String {
        let mut text = String::new();
        for instance in self.instances() {
            let _ = writeln!(text, "{}", instance.info.name);
            for (name, count) in instance.counters.lock().expect("no panic under this lock").iter() {
                let _ = writeln!(text, "  (S) {count} {name}");
            }
        }
        text
    }

    /// Each pass with the time that it took, summed over threads, if the pass manager was asked to measure it.
    pub fn timings(&self) -> Vec<(&'static str, Duration)> {
        let time = |instance: &Instance| Duration::from_nanos(instance.nanoseconds.load(Ordering::Relaxed));
        self.instances().into_iter().map(|instance| (instance.info.name, time(instance))).collect()
    }
}
