//! Lists the values that may refer to each buffer.

use tenure_core::interfaces::Resource;
use tenure_core::ir::Rewriter;
use tenure_core::memory::{BufferFlow, Escape, Origin};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use super::Report;

/// `--print-buffer-aliases`.
pub static BUFFER_ALIASES: PassInfo = PassInfo {
    name: "print-buffer-aliases",
    summary: "List each buffer with its origin, its aliases and whether it escapes",
    scope: Scope::Functions,
    options: &[],
    create: |_| Ok(Box::new(PrintBufferAliases)),
};

/// Longer lists are cut, because all of them together can be quadratic in the function's size.
const MOST_LISTED: usize = 256;

struct PrintBufferAliases;

impl Pass for PrintBufferAliases {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let flow = context.analysis::<BufferFlow>(function);
        let mut report = Report::new("buffers of", function);
        for (root, origin) in flow.origins() {
            let origin = match origin {
                Origin::Allocation(Resource::Stack) => "stack".to_owned(),
                Origin::Allocation(_) => "heap".to_owned(),
                Origin::Call => "allocated by a call".to_owned(),
                Origin::Argument(_) => "argument".to_owned(),
                Origin::Global(name) => format!("global @{}", name.as_str().escape_debug()),
                Origin::Unknown => "unknown".to_owned(),
            };
            let escape = match flow.escape(root) {
                Escape::No => "",
                Escape::Returned => ", returned",
                Escape::Captured => ", captured",
            };
            let aliases = match flow.aliases_within(root, MOST_LISTED) {
                Some(aliases) if aliases.len() == 1 => "no aliases".to_owned(),
                Some(aliases) => report.values(aliases.into_iter().skip(1)),
                None => format!("{MOST_LISTED} aliases or more"),
            };
            report.line(format!("{} ({origin}{escape}): {aliases}", report.value(root)));
        }
        context.report(report.finish());
        Ok(())
    }
}
