//! Lists the memory effects of each op.

use tenure_core::interfaces::{Effect, EffectKind, Extent, Resource, Target};
use tenure_core::ir::{OpRef, Rewriter};
use tenure_core::memory::{Access, Behaviour, FunctionSummary};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassOption, PassResult, Scope};

use super::Report;

/// `--print-memory-effects`.
pub static MEMORY_EFFECTS: PassInfo = PassInfo {
    name: "print-memory-effects",
    summary: "List the memory effects of each op that has any",
    scope: Scope::Functions,
    options: &[PassOption {
        name: "hazards",
        default: "false",
        help: "Also list which ops may synchronize, or use the stack",
    }],
    create: |options| Ok(Box::new(PrintMemoryEffects { hazards: options.get("hazards")? })),
};

struct PrintMemoryEffects {
    hazards: bool,
}

impl Pass for PrintMemoryEffects {
    fn run_on_function(&self, function: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let mut report = Report::new("effects of", function);
        for op in function.root().walk().skip(1) {
            let mut effects = match (op.effects(), context.analyses().summaries().callee(op)) {
                (Some(effects), _) => effects.iter().map(|effect| describe(effect, op, &report)).collect(),
                (None, Some(callee)) => describe_call(callee, op, &report),
                (None, None) => vec!["unknown".to_owned()],
            };
            let declared =
                self.hazards.then(|| op.behaviour()).filter(|behaviour| !behaviour.contains(Behaviour::UNDECLARED));
            effects.extend(declared.into_iter().flat_map(hazards));
            if !effects.is_empty() {
                report.line(format!("{}: {}", report.op(op), effects.join(", ")));
            }
        }
        context.report(report.finish());
        Ok(())
    }
}

/// What an op may do that its effects don't show.
fn hazards(behaviour: Behaviour) -> impl Iterator<Item = String> {
    let order = [
        (Behaviour::SYNCHRONIZES, "synchronizes"),
        (Behaviour::MAY_SYNCHRONIZE, "may synchronize"),
        (Behaviour::MAY_BE_ATOMIC, "may be atomic"),
    ];
    let stack = [(Behaviour::RESETS_STACK, "may reset the stack"), (Behaviour::USES_STACK, "uses the stack")];
    let applies = move |&(flag, _): &(Behaviour, &str)| behaviour.contains(flag);
    order
        .into_iter()
        .find(applies)
        .into_iter()
        .chain(stack.into_iter().filter(applies))
        .map(|(_, text)| text.to_owned())
}

fn describe(effect: &Effect, op: OpRef<'_>, report: &Report) -> String {
    if effect.resource == Resource::Outside {
        return "observable".to_owned();
    }
    let verb = format!("{}{:?}", if effect.certain { "" } else { "may " }, effect.kind).to_lowercase();
    let target = match (effect.value(op), effect.target) {
        (Some(value), _) => report.value(value.id()),
        (None, Target::Symbol(name)) => format!("@{}", name.as_str().escape_debug()),
        (None, _) => "anything".to_owned(),
    };
    let detail = match (effect.kind, effect.resource, effect.extent) {
        (EffectKind::Allocate, Resource::Stack, _) => " on the stack",
        (EffectKind::Allocate | EffectKind::Free, ..) => "",
        (.., Extent::Whole) => " (whole)",
        (.., Extent::Known) => " (known part)",
        (.., Extent::Part) => " (part)",
    };
    format!("{verb} {target}{detail}")
}

fn describe_call(callee: &FunctionSummary, op: OpRef<'_>, report: &Report) -> Vec<String> {
    let arguments = op.operands().slice(op.call().map_or(0..0, |call| call.arguments));
    let targets = arguments.zip(&callee.arguments).map(|(value, summary)| (report.value(value.id()), summary.access));
    let mut effects = Vec::new();
    for (target, Access { read, write, free }) in targets.chain([("anything".to_owned(), callee.others)]) {
        let verbs = [(read, "read"), (write, "write"), (free, "free")];
        effects.extend(verbs.iter().filter(|verb| verb.0).map(|verb| format!("may {} {target}", verb.1)));
    }
    effects.extend(callee.behaviour.contains(Behaviour::OBSERVABLE).then(|| "observable".to_owned()));
    effects
}
