//! Lists when each buffer is allocated and when it holds something, and the peak.

use tenure_core::ir::{Body, Rewriter};
use tenure_core::memory::{Buffer, LiveIntervals, Position};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use super::Report;

/// `--print-live-intervals`.
pub static LIVE_INTERVALS: PassInfo = PassInfo {
    name: "print-live-intervals",
    summary: "List the live intervals of each allocated buffer, and the peak",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(PrintLiveIntervals)),
};

struct PrintLiveIntervals;

impl Pass for PrintLiveIntervals {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let live = context.analysis::<LiveIntervals>(function);
        let mut report = Report::new("live intervals of", function);
        for buffer in live.buffers().iter().filter(|buffer| buffer.allocation.is_some()) {
            describe(buffer, &live, function, &mut report);
        }
        let peak = live.pressure().peak();
        let (sized, dynamic): (Vec<_>, Vec<_>) = live
            .buffers()
            .iter()
            .filter(|it| it.allocated.contains(&peak.position))
            .partition(|each| each.bytes.is_some());
        let names = |buffers: Vec<&Buffer>| report.values(buffers.into_iter().map(|buffer| buffer.root));
        let mut line = format!("peak: {} bytes", peak.bytes);
        if !sized.is_empty() {
            line += &format!(" at {}: {}", report.op(function.op(live.timeline().op_at(peak.position))), names(sized));
        }
        if !dynamic.is_empty() {
            line += &format!(", plus the dynamic size of {}", names(dynamic));
        }
        report.line(line);
        context.report(report.finish());
        Ok(())
    }
}

fn describe(buffer: &Buffer, live: &LiveIntervals, function: &Body, report: &mut Report) {
    let size = buffer.bytes.map_or("dynamic size".to_owned(), |bytes| format!("{bytes} bytes"));
    let (name, allocated) = (report.value(buffer.root), &buffer.allocated);
    report.line(format!("{name}: {size}, allocated [{}, {}]", allocated.start, allocated.end - 1));
    if !buffer.exclusive {
        return report.line("  may be reached under other names");
    }
    for interval in &buffer.intervals {
        let op = |position: Position| report.op(function.op(live.timeline().op_at(position)));
        let (start, end) = (interval.start, interval.end);
        report.line(format!("  live [{start}, {end}] from {} to {}", op(start), op(end)));
    }
}
