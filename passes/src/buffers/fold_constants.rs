//! Rearranges constants at compile time.
//!
//! ```mlir
//! %w = memref.get_global @w : 8x4            %t = memref.get_global @w_folded : 4x8
//! %t = memref.alloc() : 4x8           =>     matmul(%x, %t)
//! transpose(%w) into %t
//! matmul(%x, %t)
//! ```
//!
//! Exporters also fuse such a transposition into the sum. A constant that a sum would gather is stored anew likewise.
//!
//! Constants that are made from one another form a family, which is folded whole or not at all. Its price is the size
//! of the new globals less that of the old ones which go.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use tenure_core::interfaces::{BufferBuilder, GlobalBuilder, StructuredBuilder};
use tenure_core::ir::{Attr, Body, Ident, OpId, OpRef, Place, Rewriter};
use tenure_core::memory::{
    CallGraph, ConstantInput, ConstantRange, ConstantRanges, LiveIntervals, Mentions, RecipeId, Recipes, Summaries,
};
use tenure_core::pass::{Pass, PassContext, PassInfo, PassResult, Scope};

use super::run_time::Kernel;

/// `--fold-constants`.
pub static INFO: PassInfo = PassInfo {
    name: "fold-constants",
    summary: "Transpose, flip, pad and concatenate constants at compile time",
    scope: Scope::Modules,
    options: &[],
    create: |_| Ok(Box::new(FoldConstants)),
};

/// The constants that have data grow by at most one part in this many.
const GROWTH: u64 = 10;

/// Folding a family moves at most this many times its data, which keeps the pass linear.
const MOST_WORK: u64 = 16;

pub(crate) struct FoldConstants;

/// What one function has to fold.
struct Survey {
    link: OpId,
    live: LiveIntervals,
    found: ConstantRanges,
}

impl Survey {
    /// Each new constant that something is to read, with the alignment that it needs.
    fn needed(&self) -> impl Iterator<Item = (RecipeId, Option<u64>)> {
        let ranges = self.found.ranges.iter().filter(|range| range.is_needed()).map(|it| (it.recipe, it.alignment));
        ranges.chain(self.found.inputs.iter().map(|input| (input.recipe, input.alignment)))
    }
}

impl Pass for FoldConstants {
    fn run_on_module(&self, module: &mut Rewriter<'_>, context: &PassContext<'_>) -> PassResult {
        let mut resources = context.resources();
        let mut recipes = Recipes::new(module, resources.as_deref());
        let builders = context.builder::<dyn BufferBuilder>().zip(context.builder::<dyn GlobalBuilder>());
        let Some((views, globals)) = builders.filter(|_| recipes.ids().len() > 0) else { return Ok(()) };
        let nests = context.builder::<dyn StructuredBuilder>();
        let surveys = survey(module, views, nests.is_some(), &mut recipes);
        if surveys.iter().all(|survey| survey.found.ranges.is_empty() && survey.found.inputs.is_empty()) {
            return Ok(());
        }
        let symbols = module.root().regions().flat_map(|region| region.ops());
        let mut symbols: FxHashMap<_, _> = symbols.filter_map(|op| Some((op.symbol_name()?, op.id()))).collect();
        let doomed = doomed(module, &symbols, &surveys, &recipes);
        let chosen = choose(&surveys, &recipes, &doomed);

        // For each new global, its alignment.
        let mut wanted = IndexMap::<RecipeId, Option<u64>>::new();
        for (recipe, needed) in surveys.iter().flat_map(Survey::needed).filter(|it| chosen.contains(&it.0)) {
            let alignment = wanted.entry(recipe).or_default();
            *alignment = needed.max(*alignment);
        }
        let values = recipes.values(&wanted.keys().copied().collect::<Vec<_>>(), resources.as_deref_mut());
        let (mut names, mut numbers) = (FxHashMap::default(), FxHashMap::<Ident, u32>::default());
        for ((&id, &alignment), value) in wanted.iter().zip(values) {
            let mut origins = std::iter::successors(Some(id), |&id| recipes.sources(id).next());
            let origin = origins.find_map(|id| recipes.global(id)).expect("all is made from globals");
            let name = origin.derived("folded", numbers.entry(origin).or_default(), |name| symbols.contains_key(&name));
            let location = module.op(symbols[&origin]).location();
            module.at(Place::Before(symbols[&origin])).located(location);
            symbols.insert(name, globals.define_constant(module, name, recipes.ty(id), value, alignment));
            names.insert(id, name);
        }
        for Survey { link, live, found: ConstantRanges { mut ranges, inputs, .. } } in surveys {
            ranges.retain(|range| chosen.contains(&range.recipe));
            let mut function = module.nested(link).expect("a definition has a body");
            ConstantRange::apply_all(&mut function, &live, views, &ranges, |function, range| {
                globals.address(function, names[&range.recipe], recipes.ty(range.recipe))
            });
            for (input, nests) in
                inputs.iter().filter(|it| chosen.contains(&it.recipe)).filter_map(|it| Some(it).zip(nests))
            {
                function.at(Place::Before(input.op()));
                let constant = globals.address(&mut function, names[&input.recipe], recipes.ty(input.recipe));
                input.apply(&mut function, nests, constant);
            }
        }
        let ops = module.nested_bodies().flat_map(|body| body.root().walk());
        let addressed: FxHashSet<_> = ops.filter_map(OpRef::addressed_global).collect();
        let gone =
            recipes.ids().filter(|id| doomed.contains(id) && chosen.contains(id)).filter_map(|id| recipes.global(id));
        let gone: Vec<_> = gone.filter(|name| !addressed.contains(name)).map(|name| symbols[&name]).collect();
        module.erase_all(&gone);
        context.count("constants-folded", wanted.len());
        context.count("constants-removed", gone.len());
        Ok(())
    }
}

fn survey(module: &Body, views: &'static dyn BufferBuilder, remakes_nests: bool, recipes: &mut Recipes) -> Vec<Survey> {
    let graph = CallGraph::new(module);
    let (summaries, mut surveys) = (Summaries::of_module(module, &graph), Vec::new());
    for &link in &graph.functions {
        let function = module.op(link).nested_body().expect("a definition has a body");
        if function.root().walk().filter_map(OpRef::addressed_global).any(|name| recipes.of_global(name).is_some()) {
            let live = LiveIntervals::alone(function, &summaries);
            let gathered = |op| ConstantInput::new(&live, recipes, op, Kernel::sum(op)?.gathered()?).ok();
            let inputs = function.root().walk().filter(|_| remakes_nests).filter_map(gathered).collect();
            surveys.push(Survey { link, found: ConstantRanges::new(function, &live, views, recipes, inputs), live });
        }
    }
    surveys
}

/// The globals that nothing needs once their families are folded.
fn doomed(
    module: &Body,
    symbols: &FxHashMap<Ident, OpId>,
    surveys: &[Survey],
    recipes: &Recipes,
) -> FxHashSet<RecipeId> {
    let mentions = Mentions::of(module, |op| op.addressed_global().map(Attr::symbol_ref));
    let needed: FxHashSet<_> = surveys.iter().flat_map(|survey| &survey.found.still_needed).collect();
    let goes =
        |name: Ident| module.op(symbols[&name]).is_private() && !mentions.contains(name) && !needed.contains(&name);
    recipes.ids().filter(|&id| recipes.global(id).is_some_and(goes)).collect()
}

#[derive(Default)]
struct Family {
    members: Vec<RecipeId>,
    price: i128,
    data: u64,
    work: u64,
    /// Whether it has a new constant that is more than a copy. Copies are better removed, which makes none.
    gains: bool,
}

/// The members of the families that are worth folding, cheapest first while the room lasts.
fn choose(surveys: &[Survey], recipes: &Recipes, doomed: &FxHashSet<RecipeId>) -> FxHashSet<RecipeId> {
    fn leader(parents: &mut FxHashMap<RecipeId, RecipeId>, id: RecipeId) -> RecipeId {
        let path: Vec<_> = std::iter::successors(Some(id), |id| parents.get(id).copied()).collect();
        let (&last, rest) = path.split_last().expect("it starts with one");
        parents.extend(rest.iter().map(|&each| (each, last)));
        last
    }
    let mut parents = FxHashMap::default();
    for (id, source) in recipes.ids().flat_map(|id| recipes.sources(id).map(move |source| (id, source))) {
        let [one, other] = [id, source].map(|each| leader(&mut parents, each));
        parents.extend((one != other).then_some((one.max(other), one.min(other))));
    }
    let needed: FxHashSet<_> = surveys.iter().flat_map(Survey::needed).map(|(recipe, _)| recipe).collect();
    let mut families = IndexMap::<_, Family>::new();
    for id in recipes.ids() {
        let (family, bytes) = (families.entry(leader(&mut parents, id)).or_default(), recipes.bytes(id));
        family.members.push(id);
        family.price += i128::from(bytes) * (i128::from(needed.contains(&id)) - i128::from(doomed.contains(&id)));
        let sum = if recipes.global(id).is_some() { &mut family.data } else { &mut family.work };
        *sum = sum.saturating_add(bytes);
        family.gains |= needed.contains(&id) && !recipes.is_plain_copy(id);
    }
    let mut room = i128::from(families.values().map(|family| family.data).sum::<u64>() / GROWTH);
    let mut families: Vec<_> = families.into_values().filter(|it| it.gains && it.work / MOST_WORK <= it.data).collect();
    families.sort_by_key(|family| family.price);
    let fits = |family: &Family| {
        room -= family.price;
        room >= 0
    };
    families.into_iter().take_while(fits).flat_map(|family| family.members).collect()
}
