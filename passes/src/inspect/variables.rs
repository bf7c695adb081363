//! Lists the values that share a variable, the ops that need no code, and the live bytes.
//!
//! A `copy:` line names a value that still has to be copied along an edge. `after` counts the lanes that hold
//! something, and is never more than `before`. The last figure counts a variable whole while any member is live. It can
//! be more than `before`, as when one lane outlives its vector. Only scalars and vectors of a fixed size count as
//! bytes.

use tenure_core::analysis::{ReuseOptions, Variable, VariableReuse};
use tenure_core::ir::{Body, Place, Rewriter};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

use super::Report;

/// `--print-variable-reuse`.
pub static VARIABLE_REUSE: PassInfo = PassInfo {
    name: "print-variable-reuse",
    summary: "List the SSA values that can share storage, with the live bytes before and after",
    scope: Scope::Functions,
    options: &[
        PassOption {
            name: "max-distance",
            default: "",
            help: "The most ops for which a result that takes over an operand's storage may stay live (10)",
        },
        PassOption {
            name: "low-pressure",
            default: "",
            help: "Waive the distance in straight code with fewer live bytes than this (512)",
        },
    ],
    create: |options| {
        let defaults = ReuseOptions::default();
        Ok(Box::new(PrintVariableReuse(ReuseOptions {
            max_distance: options.optional("max-distance")?.unwrap_or(defaults.max_distance),
            low_pressure: options.optional("low-pressure")?.unwrap_or(defaults.low_pressure),
        })))
    },
};

struct PrintVariableReuse(ReuseOptions);

impl Pass for PrintVariableReuse {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let reuse = VariableReuse::new(function, self.0);
        let mut report = Report::new("variable reuse of", function);
        for variable in reuse.variables().iter().filter(|variable| variable.members.len() > 1) {
            describe(variable, &reuse, function, &mut report);
        }
        for &op in reuse.liveness().ops().iter().filter(|&&op| reuse.is_no_op(op)) {
            let op = function.op(op);
            report.line(format!("no-op: {} = {}", report.values(op.results().ids()), report.op(op)));
        }
        for copy in reuse.copies() {
            let (from, to) = (report.value(copy.value), report.value(copy.receiver));
            report.line(format!("copy: {from} to {to} at {}", report.op(function.op(copy.sender))));
        }
        let (values, bytes) = (reuse.liveness().values().len(), reuse.live_bytes());
        report.line(format!("variables: {values} before, {} after", reuse.variables().len()));
        let (before, after, whole) = (bytes.before, bytes.after, bytes.whole_variables);
        report.line(format!("live bytes: {before} before, {after} after, {whole} in whole variables"));
        context.report(report.finish());
        Ok(())
    }
}

fn describe(variable: &Variable, reuse: &VariableReuse, function: &Body, report: &mut Report) {
    let start = match variable.start {
        Place::Before(op) => format!("before {}", report.op(function.op(op))),
        _ => "on entry".to_owned(),
    };
    let others = variable.members.iter().filter(|&&member| member != variable.base);
    let members: Vec<_> = others
        .filter_map(|&member| Some(format!("{} at {}", report.value(member), reuse.storage(member)?.offset)))
        .collect();
    let (base, ty) = (report.value(variable.base), function.value(variable.base).ty());
    report.line(format!("{base}: {ty}, starts {start}, holds {}", members.join(", ")));
}
