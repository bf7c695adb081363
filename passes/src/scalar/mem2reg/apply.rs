//! Carries out a [`Plan`]: makes the merges' values, rewrites the accesses, and then passes values along the edges.

use indexmap::IndexMap;
use smallvec::SmallVec;
use tenure_core::interfaces::Carrier;
use tenure_core::ir::{NewOp, OpId, Place, Rewriter, ValueId};
use tenure_core::pass::PassContext;

use super::plan::{Edge, Junction, Plan, Site, Source};
use crate::scalar::slot::Worklist;
use crate::scalar::variable::Variable;

struct Application<'a, 'r> {
    function: &'a mut Rewriter<'r>,
    context: &'a PassContext<'a>,
    plan: &'a Plan,
    variables: Vec<Variable>,
    /// For each live merge, its argument in each region of a loop, and last its own value.
    values: Vec<SmallVec<[ValueId; 2]>>,
}

pub(super) fn apply(
    function: &mut Rewriter<'_>,
    context: &PassContext<'_>,
    plan: &Plan,
    variables: Vec<Variable>,
    freed: &mut Worklist,
) {
    let mut this = Application { function, context, plan, variables, values: vec![SmallVec::new(); plan.merges.len()] };
    let live = plan.junctions.iter().map(|junction| {
        (junction, junction.merges.clone().filter(|&merge| plan.merges[merge].is_live).collect::<Vec<_>>())
    });
    let live: Vec<_> = live.filter(|(_, merges)| !merges.is_empty()).collect();
    let sites: Vec<Site> = live.iter().map(|(junction, merges)| this.make_values(junction.site, merges)).collect();
    for &(variable, access, source) in plan.accesses.iter().filter(|each| !plan.is_stuck[each.0]) {
        let current = if access.reads { this.value(source) } else { None };
        this.variables[variable].rewrite(this.function, context, access, current);
    }
    let mut branches = IndexMap::new();
    for ((junction, merges), site) in live.iter().zip(sites) {
        this.pass_values(junction, site, merges, &mut branches);
    }
    branches.iter().for_each(|(&branch, more)| this.function.append_successor_operands(branch, more));
    for (variable, _) in this.variables.into_iter().zip(&plan.is_stuck).filter(|(_, is_stuck)| !**is_stuck) {
        variable.erase(this.function, context, freed);
    }
}

impl Application<'_, '_> {
    fn value(&self, source: Source) -> Option<ValueId> {
        match source {
            Source::Undefined => None,
            Source::Stored(op, operand) => Some(self.function.op(op).operand(operand).id()),
            Source::Merged(merge) => self.values[merge].last().copied(),
            Source::Carried(merge, region) => Some(self.values[merge][region]),
        }
    }

    /// Gives `site` an argument or a result for each of `merges`. An op has to be made anew for that.
    fn make_values(&mut self, site: Site, merges: &[usize]) -> Site {
        let function = &mut *self.function;
        let variable = |merge: usize| &self.variables[self.plan.merges[merge].variable];
        let mut add_arguments = |function: &mut Rewriter<'_>, block| {
            function.at(Place::Start(block));
            for &merge in merges {
                let location = function.op(variable(merge).op).location();
                let argument = function.located(location).add_argument(block, variable(merge).ty);
                variable(merge).describe(function, argument);
                self.values[merge].push(argument);
            }
        };
        let old = match site {
            Site::Op(op) => op,
            Site::Block(block) => {
                add_arguments(function, block);
                return site;
            }
        };
        let is_loop = function.op(old).interface() == Some(&Carrier::Loop);
        let mut new = NewOp::like(function.op(old)).results(merges.iter().map(|&merge| variable(merge).ty));
        let regions = function.op(old).regions().len();
        for index in 0..regions {
            let region = function.op(old).region(index);
            let (region, entry) = (region.id(), region.entry().map(|block| block.id()));
            if let (Some(block), true) = (entry, is_loop) {
                add_arguments(function, block);
            }
            new = new.region(function.take_region(region));
        }
        let new = function.at(Place::Before(old)).insert(new);
        let results = function.op(new).results().ids();
        let (kept, added) = results.split_at(results.len() - merges.len());
        for (&merge, &result) in merges.iter().zip(added) {
            variable(merge).describe(function, result);
            self.values[merge].push(result);
        }
        function.replace_op(old, kept);
        Site::Op(new)
    }

    /// Adds the inputs of `merges` to the ops that send them. Those for branches are only collected.
    fn pass_values(
        &mut self,
        junction: &Junction,
        site: Site,
        merges: &[usize],
        branches: &mut IndexMap<OpId, Vec<Vec<ValueId>>>,
    ) {
        for (position, &edge) in junction.edges.iter().enumerate() {
            let input = |merge: &usize| {
                let merge = &self.plan.merges[*merge];
                let value = self.value(merge.inputs[position]);
                value.unwrap_or_else(|| self.variables[merge.variable].undefined(self.function, self.context))
            };
            let values: Vec<_> = merges.iter().map(input).collect();
            match (edge, site) {
                (Edge::Branch(op, index), _) => {
                    let successors = self.function.op(op).successors().len();
                    branches.entry(op).or_insert_with(|| vec![Vec::new(); successors])[index] = values;
                }
                (Edge::Exit(exit), _) => self.function.append_operands(exit, &values),
                (Edge::Entry, Site::Op(op)) => enter(self.function, op, &values),
                (Edge::Entry, Site::Block(_)) => unreachable!("only branches lead to a block"),
            }
        }
    }
}

/// Passes `values` into a loop, or through each empty region of a choice.
fn enter(function: &mut Rewriter<'_>, op: OpId, values: &[ValueId]) {
    let view = function.op(op);
    if view.interface() == Some(&Carrier::Loop) {
        return function.append_operands(op, values);
    }
    let terminator = view.def().implicit_terminator().expect("only such an op carries values past an empty region");
    let (location, empty) = (view.location(), view.regions().filter(|region| region.is_empty()));
    for region in empty.map(|region| region.id()).collect::<Vec<_>>() {
        let block = function.append_block(region, []);
        function.at(Place::End(block)).insert(NewOp::new(terminator).group(values.iter().copied()).at(location));
    }
}
