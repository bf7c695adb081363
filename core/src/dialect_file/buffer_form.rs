//! `bufferizes to add_into with lhs, rhs, new sum like lhs`: how an op on tensors looks on buffers.

use super::arguments::Arguments;
use super::clauses::Clauses;
use crate::define::{Arity, Declaration, OpDef, Presence};
use crate::interfaces::BufferOperand;
use crate::text::PResult;

type Operand = BufferOperand<&'static str>;

pub(super) fn bufferizes(
    clauses: &mut Clauses<'_>,
    op: Declaration,
    words: &mut Arguments<'_>,
) -> PResult<Declaration> {
    if std::mem::replace(&mut clauses.has_buffer_form, true) {
        return Err(clauses.refuse("the op already says how it looks on buffers"));
    }
    let target = if words.eat("to") { Some(words.op()?) } else { None };
    words.expect("with")?;
    let operands = words.list(|words| operand(words, op.so_far()))?;
    let op = op.bufferizes_to(target, &operands);
    if op.mistake().is_none() {
        check(op.so_far(), target, &operands).map_err(|message| clauses.refuse(message))?;
    }
    Ok(op)
}

fn operand(words: &mut Arguments<'_>, op: &OpDef) -> PResult<Operand> {
    let name = words.name()?;
    Ok(if name == "new" && op.find_slot(name).is_none() {
        let results = words.name()?;
        Operand::New { results, like: if words.eat("like") { Some(words.name()?) } else { None } }
    } else if words.eat("as") {
        Operand::Updated { operands: name, results: words.name()? }
    } else {
        Operand::Same(name)
    })
}

/// Whether `target`, or else `op` itself, can be made from `operands` and the other parts of `op`.
fn check(op: &OpDef, target: Option<&OpDef>, operands: &[Operand]) -> Result<(), String> {
    let require = |holds: bool, message: String| if holds { Ok(()) } else { Err(message) };
    let result_of = |operand: &Operand| match *operand {
        Operand::Same(_) => None,
        Operand::Updated { results, .. } | Operand::New { results, .. } => Some(results),
    };
    let source_of = |operand: &Operand| match *operand {
        Operand::Same(name) | Operand::Updated { operands: name, .. } | Operand::New { results: name, .. } => name,
    };
    let placed: Vec<_> = operands.iter().filter_map(result_of).collect();
    let repeated = placed.iter().enumerate().find(|&(at, name)| placed[..at].contains(name));
    repeated.map_or(Ok(()), |(_, name)| Err(format!("the result '{name}' can lie in only one buffer")))?;
    let Some(target) = target else {
        let is_own = operands.iter().map(source_of).eq(op.operands().iter().map(|group| group.name));
        require(is_own, "without 'to', 'bufferizes' must list every operand once, in their order".into())?;
        let needed = op.results().iter().find(|group| group.arity == Arity::One && placed.contains(&group.name));
        return needed
            .map_or(Ok(()), |it| Err(format!("on buffers the op lacks '{}', so that must be optional", it.name)));
    };
    let (name, wanted) = (target.name(), target.operands());
    require(
        wanted.len() == operands.len(),
        format!("'{name}' takes {} operands, not {}", wanted.len(), operands.len()),
    )?;
    for (group, source) in wanted.iter().zip(operands.iter().map(source_of)) {
        let given = op.operands().iter().chain(op.results().iter()).find(|each| each.name == source);
        let fits =
            given.is_some_and(|it| it.arity == group.arity || it.arity == Arity::One || group.arity == Arity::Many);
        require(fits, format!("'{source}' may not have as many values as '{}' of '{name}' takes", group.name))?;
    }
    let left = op.results().iter().filter(|group| !placed.contains(&group.name)).map(|group| group.arity);
    let has_results = left.eq(target.results().iter().map(|group| group.arity));
    require(has_results, format!("'{name}' must have just the results that get no buffer"))?;
    let has_parts =
        target.regions().len() == op.regions().len() && target.successors().len() + op.successors().len() == 0;
    require(has_parts, format!("'{name}' must have as many regions as this op, and neither may branch"))?;
    let sizes = [wanted, target.results()].map(|groups| groups.sizes_property());
    let required = target.properties().iter().enumerate().filter(|(at, _)| !sizes.contains(&Some(*at))).map(|it| it.1);
    let mut missing =
        required.filter(|it| matches!(it.presence, Presence::Required) && op.property_index(it.name).is_none());
    missing.next().map_or(Ok(()), |it| Err(format!("'{name}' needs the attribute '{}', which this op lacks", it.name)))
}
