//! Makes a failure small.
//!
//! An edit is kept if the program is still valid and well defined, and fails in the same way. So an edit need not be
//! right; it only has to make the program smaller, which ends the search.

use std::mem::discriminant;

use tenure_core::ir::{Module, OpId, OpRef, Place, Rewriter, ValueRef};

use super::campaign::leaks_by_design;
use super::{Checker, Failure, Problem, Program};

/// A way to get rid of an op.
#[derive(Clone, Copy)]
enum Edit {
    /// Along with all that uses it.
    Erase,
    /// Earlier values take the place of its results: for each, the nearest of its type but for this many.
    Bypass(usize),
    /// This region's one block takes its place, with earlier values for the arguments.
    Inline(usize),
}

const EDITS: [Edit; 5] = [Edit::Erase, Edit::Bypass(0), Edit::Bypass(1), Edit::Inline(0), Edit::Inline(1)];

/// The operands of `op`, and then the values that are defined ahead of it, nearest first.
fn earlier_values(op: OpRef<'_>) -> impl Iterator<Item = ValueRef<'_>> {
    let ahead = std::iter::successors(Some(op), |op| op.parent()).flat_map(|op| {
        let results = std::iter::successors(op.previous(), |op| op.previous()).flat_map(OpRef::results);
        results.chain(op.block().into_iter().flat_map(|block| block.arguments()))
    });
    op.operands().chain(ahead)
}

fn edit(function: &mut Rewriter<'_>, id: OpId, edit: Edit) -> Option<()> {
    let op = function.has_op(id).then(|| function.op(id)).filter(|op| op.next().is_some())?;
    let stand_in = |value: ValueRef<'_>, skipped| {
        Some(earlier_values(op).filter(|other| other.ty() == value.ty()).nth(skipped)?.id())
    };
    match edit {
        Edit::Erase => {
            let (mut doomed, mut done) = (vec![op], 0);
            while let Some(&next) = doomed.get(done) {
                next.next()?;
                for user in next.results().flat_map(ValueRef::users) {
                    doomed.extend((!doomed.contains(&user)).then_some(user));
                }
                done += 1;
            }
            let outermost =
                doomed.iter().filter(|op| !op.ancestors().any(|outer| outer != **op && doomed.contains(&outer)));
            let ids: Vec<_> = outermost.map(|op| op.id()).collect();
            function.erase_all(&ids);
        }
        Edit::Bypass(skipped) => {
            op.results().first()?;
            let values: Option<Vec<_>> = op.results().map(|result| stand_in(result, skipped)).collect();
            function.replace_op(id, &values?);
        }
        Edit::Inline(region) => {
            let block = op.regions().nth(region)?.single_block()?;
            let exit = block.terminator().filter(|exit| exit.operands().types().eq(op.results().types()))?;
            let arguments: Vec<_> = block.arguments().map(|argument| stand_in(argument, 0)).collect::<Option<_>>()?;
            let (block, exit) = (block.id(), exit.id());
            function.inline_block(block, &arguments, Place::Before(id));
            let results = function.op(exit).operands().ids();
            function.erase(exit);
            function.replace_op(id, &results);
        }
    }
    Some(())
}

impl Checker {
    /// A failure of the same kind, with as few passes, inputs and ops as can be found.
    pub fn shrink(&self, mut failure: Failure) -> Failure {
        if matches!(failure.problem, Problem::BadProgram(_)) {
            return failure;
        }
        for position in (0..failure.passes.len()).rev() {
            let mut smaller = failure.clone();
            smaller.passes.remove(position);
            if !leaks_by_design(&smaller.passes) {
                self.adopt(&mut failure, smaller);
            }
        }
        for input in failure.program.inputs.clone() {
            let program = Program { inputs: vec![input], ..failure.program.clone() };
            let smaller = Failure { program, ..failure.clone() };
            self.adopt(&mut failure, smaller);
        }
        let Ok(subject) = self.load(&failure.program) else { return failure };
        let mut module = subject.module;
        while self.shrink_once(&mut module, &mut failure) {}
        failure
    }

    /// Replaces `failure` if `smaller` fails in the same way.
    fn adopt(&self, failure: &mut Failure, smaller: Failure) -> bool {
        let is_same = |problem: &Problem| discriminant(problem) == discriminant(&failure.problem);
        let Some(problem) = self.check(&smaller.program, &smaller.passes).err().filter(is_same) else { return false };
        *failure = Failure { problem, ..smaller };
        true
    }

    /// Tries each edit on each op, and says whether any was kept.
    fn shrink_once(&self, module: &mut Module, failure: &mut Failure) -> bool {
        let mut has_shrunk = false;
        let mut attempt = |module: &mut Module, change: &dyn Fn(&mut Rewriter<'_>) -> Option<()>| {
            let mut edited = module.clone();
            if change(&mut Rewriter::new(&mut edited.body)).is_some() {
                let program = failure.program.with_text(edited.to_string());
                if self.adopt(failure, Failure { program, ..failure.clone() }) {
                    (*module, has_shrunk) = (edited, true);
                }
            }
        };
        let symbols: Vec<_> = module.body.root().region(0).ops().map(OpRef::id).collect();
        for symbol in symbols.into_iter().rev() {
            let inside =
                module.body.op(symbol).nested_body().into_iter().flat_map(|body| body.root().walk_post_order());
            let ops: Vec<_> = inside.map(OpRef::id).collect();
            for op in ops.into_iter().rev() {
                for each in EDITS {
                    attempt(module, &|module| edit(&mut module.nested(symbol)?, op, each));
                }
            }
            attempt(module, &|module| {
                module.erase(symbol);
                Some(())
            });
        }
        has_shrunk
    }
}
