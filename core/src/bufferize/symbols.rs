//! What bufferization changes in the module: the signatures of functions, and the globals that hold constants.

use std::cell::LazyCell;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::buffer_type;
use crate::interfaces::{BORROWED_ATTRIBUTE, DONATED_ATTRIBUTE, GlobalBuilder, OWNED_ATTRIBUTE};
use crate::ir::{Attr, Body, Ident, OpId, OpRef, Place, Rewriter, Type, with_entry};
use crate::memory::{CallGraph, Mentions};

/// The alignment of constants, which suits any vector.
const CONSTANT_ALIGNMENT: u64 = 64;

/// Whether `function` takes or gives a tensor.
pub(super) fn passes_tensors(function: OpRef<'_>) -> bool {
    function.signature().is_some_and(|it| it.inputs.iter().chain(it.results.iter()).any(|ty| ty.is_tensor()))
}

/// A function that has come to take and give buffers.
pub(super) struct Signature {
    /// For each argument, whether the function may write it.
    pub is_written: Vec<bool>,
    /// Whether a task may still read the arguments once the function has returned.
    pub lends_arguments: bool,
    /// Whether the module has a call of it.
    pub is_called: bool,
}

pub(super) struct Signatures(FxHashMap<Ident, Signature>);

/// One dictionary for each of `types`, as in `old`, with `mark` added for each tensor.
fn marked(old: Option<Attr>, types: &[Type], mark: &str) -> Option<Attr> {
    let own = |index: usize| old.and_then(Attr::as_array).and_then(|all| all.get(index).copied());
    let entry = |(index, &ty)| buffer_type(ty).map_or(own(index), |_| with_entry(own(index), mark, Some(Attr::UNIT)));
    let all: Vec<_> = types.iter().enumerate().map(|each| entry(each).unwrap_or(Attr::dictionary([]))).collect();
    if types.iter().any(|&ty| buffer_type(ty).is_some()) { Some(Attr::array(&all)) } else { old }
}

impl Signatures {
    /// Converts the signatures of `functions`. One that is named other than by a call keeps its own, since nothing
    /// tells what counts on it.
    pub fn convert(module: &mut Rewriter<'_>, functions: &[OpId]) -> Self {
        let (mut signatures, mut changes) = (FxHashMap::default(), Vec::new());
        let body: &Body = module;
        let mentions = LazyCell::new(|| Mentions::of(body, |op| op.call()?.callee.map(Attr::symbol_ref)));
        let called = LazyCell::new(|| {
            let graph = CallGraph::new(body);
            let pairs = graph.functions.iter().zip(&graph.callers);
            pairs.filter(|pair| !pair.1.is_empty()).map(|pair| *pair.0).collect::<FxHashSet<_>>()
        });
        // Which function's task it is matters little, since the memory passes take needless copies away.
        let mut bodies = functions.iter().filter_map(|&id| body.op(id).nested_body());
        let lends_arguments = bodies.any(|function| function.root().walk().any(OpRef::is_task));
        for op in functions.iter().map(|&id| body.op(id)).filter(|&op| passes_tensors(op)) {
            let Some((name, old)) = op.symbol_name().filter(|&name| !mentions.contains(name)).zip(op.signature())
            else {
                continue;
            };
            let convert = |types: &[Type]| types.iter().map(|&ty| buffer_type(ty).unwrap_or(ty)).collect::<Vec<_>>();
            let new = Type::function(&convert(&old.inputs), &convert(&old.results));
            changes.push((op.id(), "function_type", Some(Attr::of_type(new))));
            // What a caller can't see in the body, it is told: that no buffer is kept, and that the results differ.
            let is_external = !op.is_defined_function();
            if is_external {
                changes.push((op.id(), "arg_attrs", marked(op.property("arg_attrs"), &old.inputs, BORROWED_ATTRIBUTE)));
            }
            let is_called = called.contains(&op.id());
            // An unranked result is made by a clone, which may count as its operand.
            let is_obscure = old.results.iter().filter(|ty| ty.is_tensor()).count() > 1
                || old.results.iter().any(|ty| ty.is_tensor() && ty.rank().is_none());
            if is_external || (is_obscure && is_called) {
                changes.push((op.id(), "res_attrs", marked(op.property("res_attrs"), &old.results, OWNED_ATTRIBUTE)));
            }
            // As in MLIR, code that isn't in sight may write its arguments unless it says that it only reads them.
            let is_written = |index| match is_external {
                true => op.argument_attribute(index, "bufferization.access").and_then(Attr::as_str) != Some("read"),
                false => op.argument_attribute(index, DONATED_ATTRIBUTE).is_some(),
            };
            let is_written = (0..old.inputs.len()).map(is_written).collect();
            signatures
                .insert(name, Signature { is_written, lends_arguments: lends_arguments && !is_external, is_called });
        }
        changes.into_iter().for_each(|(op, name, value)| module.set_attr(op, name, value));
        Self(signatures)
    }

    pub fn of(&self, name: Option<Ident>) -> Option<&Signature> {
        self.0.get(&name?)
    }
}

/// One global for each distinct constant.
pub(super) struct Constants {
    globals: IndexMap<Attr, (Ident, Type), FxBuildHasher>,
    taken: FxHashSet<Ident>,
    /// How many names have been tried for each type.
    counts: FxHashMap<Type, usize>,
}

impl Constants {
    pub fn new(module: &Body) -> Self {
        let taken = module.root().regions().flat_map(|region| region.ops()).filter_map(OpRef::symbol_name).collect();
        Self { globals: IndexMap::default(), taken, counts: FxHashMap::default() }
    }

    /// The name of the global of type `ty` that holds `elements`.
    pub fn name_of(&mut self, elements: Attr, ty: Type) -> Ident {
        let new = || {
            let shape: String = ty.shape().unwrap_or_default().iter().map(|size| format!("{size}x")).collect();
            let element = ty.element_or_self().to_string().replace(|letter: char| !letter.is_alphanumeric(), "");
            let count = self.counts.entry(ty).or_default();
            loop {
                let suffix = count.checked_sub(1).map(|number| format!("_{number}")).unwrap_or_default();
                let name = Ident::new(&format!("__constant_{shape}{element}{suffix}"));
                *count += 1;
                if self.taken.insert(name) {
                    return (name, ty);
                }
            }
        };
        self.globals.entry(elements).or_insert_with(new).0
    }

    pub fn define(self, module: &mut Rewriter<'_>, builder: &dyn GlobalBuilder) {
        let (location, Some(block)) = (module.root().location(), module.root().region(0).entry()) else { return };
        let start = Place::Start(block.id());
        module.at(start).located(location);
        for (elements, (name, ty)) in self.globals {
            builder.define_constant(module, name, ty, elements, Some(CONSTANT_ALIGNMENT));
        }
    }
}
