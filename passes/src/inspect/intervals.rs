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
        for buffer in live.buffers().iter().filter(|buffer| buffer.allocation.is_some() && !buffer.allocated.is_empty())
        {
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
        if peak.bytes > 0 {
            line += &format!(" at {}", report.op(function.op(live.timeline().op_at(peak.position))));
        }
        if !sized.is_empty() {
            line += &format!(": {}", names(sized));
        }
        if !dynamic.is_empty() {
            line += &format!(", plus the dynamic size of {}", names(dynamic));
        }
        report.line(line);
        context.report(report.finish());
        Ok(())
    }

    fn weighs_callees(&self) -> bool {
        true
    }
}

fn describe(buffer: &Buffer, live: &LiveIntervals, function: &Body, report: &mut Report) {
    let size = buffer.bytes.map_or("dynamic size".to_owned(), |bytes| format!("{bytes} bytes"));
    let (name, allocated) = (report.value(buffer.root), &buffer.allocated);
    // An allocation that is handed over lasts as long as the buffer that takes it.
    let heirs = buffer.values().flat_map(|value| live.flow().targets(value)).filter_map(|&heir| live.buffer_of(heir));
    let end =
        heirs.filter(|heir| heir.origin.is_none()).map(|heir| heir.allocated.end).fold(allocated.end, Position::max);
    report.line(format!("{name}: {size}, allocated [{}, {}]", allocated.start, end - 1));
    if !buffer.exclusive {
        return report.line("  may be reached under other names");
    }
    for interval in &buffer.intervals {
        let op = |position: Position| report.op(function.op(live.timeline().op_at(position)));
        let (start, end) = (interval.start, interval.end);
        report.line(format!("  live [{start}, {end}] from {} to {}", op(start), op(end)));
    }
}
