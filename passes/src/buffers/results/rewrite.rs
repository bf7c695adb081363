//! Changes functions so that their results go into arguments, and then the calls to them.

use tenure_core::interfaces::{BufferBuilder, RESULT_ATTRIBUTE, RETURNED_ATTRIBUTE, StructuredBuilder};
use tenure_core::ir::{Attr, Body, DYNAMIC, Diagnostic, MemRefType, OpId, OpRef, Place, Rewriter, Type, ValueId};
use tenure_core::memory::{CallGraph, Mentions, avoid_runtime_call};
use tenure_core::pass::PassResult;

/// Where a result goes.
pub(super) enum Home {
    /// Into a new last argument.
    New {
        ty: Type,
        attributes: Attr,
        /// The positions of the arguments that tell a caller its dynamic sizes, if any do.
        sizes: Vec<usize>,
        /// Whether the argument takes the place of the returned allocation. If not, the result is copied.
        replaces_allocation: bool,
    },
    /// Into the donated argument at `position`, in a function that the module doesn't call.
    Donated { position: usize, is_returned: bool },
}

/// One result.
pub(super) struct Passed {
    pub position: usize,
    pub home: Home,
}

/// What becomes of the results of one function.
#[derive(Default)]
pub(super) struct Plan {
    /// In the order of their positions.
    pub results: Vec<Passed>,
    /// What each exit frees, once all is copied.
    pub frees: Vec<(OpId, ValueId)>,
    /// Makes the copies that would otherwise need MLIR's run-time library.
    pub loops: Option<&'static dyn StructuredBuilder>,
}

/// The ops that return from `function`.
pub(super) fn exits(function: OpRef<'_>) -> Result<Vec<OpRef<'_>>, Box<Diagnostic>> {
    let count = function.signature().map(|signature| signature.results.len());
    let exits: Vec<_> = function.region(0).exits().filter(|exit| !exit.is_dead_end()).collect();
    match exits.iter().find(|exit| !exit.has_known_effects() || Some(exit.operands().len()) != count) {
        Some(exit) => Err(Box::new(exit.error("may leave the function, but doesn't say with which results"))),
        None => Ok(exits),
    }
}

/// `ty` with the identity layout.
pub(super) fn dense(ty: Type) -> Type {
    ty.as_memref().map_or(ty, |memref| MemRefType { layout: None, ..memref.clone() }.into())
}

/// The changes to the functions of one module.
pub(super) struct Signatures<'a> {
    graph: &'a CallGraph,
    builder: &'static dyn BufferBuilder,
    /// What is referred to other than by a call.
    mentions: Mentions,
    /// By node of the graph.
    changed: Vec<Vec<Passed>>,
}

impl<'a> Signatures<'a> {
    pub fn new(module: &Body, graph: &'a CallGraph, builder: &'static dyn BufferBuilder) -> Self {
        let mentions = Mentions::of(module, |op| op.call()?.callee.map(Attr::symbol_ref));
        Self { graph, builder, mentions, changed: graph.functions.iter().map(|_| Vec::new()).collect() }
    }

    /// How many results have gone into arguments.
    pub fn count(&self) -> usize {
        self.changed.iter().map(Vec::len).sum()
    }

    /// Whether `function` may be called in a way that can't be mended.
    pub fn is_mentioned(&self, function: OpRef<'_>) -> bool {
        function.symbol_name().is_none_or(|name| self.mentions.contains(name))
    }

    /// Carries out the plans, each for a node of the graph, and mends the calls.
    pub fn change_all(&mut self, module: &mut Rewriter<'_>, plans: Vec<(usize, Plan)>) -> PassResult {
        for (node, plan) in plans.into_iter().filter(|(_, plan)| !plan.results.is_empty()) {
            let mut function = module.nested(self.graph.functions[node]).expect("a definition has a body");
            if self.is_mentioned(function.root()) {
                let message = "can't take its results as arguments: it is referred to other than by a call";
                return Err(Box::new(function.root().error(message)));
            }
            self.change(&mut function, node, plan);
        }
        let mut callers =
            self.graph.functions.iter().zip(&self.graph.callees).filter(|(_, callees)| !callees.is_empty());
        callers.try_for_each(|(&link, _)| self.mend_calls(&mut module.nested(link).expect("a definition has a body")))
    }

    fn change(&mut self, function: &mut Rewriter<'_>, node: usize, plan: Plan) {
        let exits: Vec<_> = exits(function.root()).expect("there is a plan").into_iter().map(OpRef::id).collect();
        let mut gone = Vec::new();
        for &Passed { position: result, ref home } in &plan.results {
            let (argument, is_returned) = match *home {
                Home::New { ty, attributes, .. } => (function.add_function_argument(ty, attributes), false),
                Home::Donated { position, is_returned } => {
                    let name = if is_returned { RETURNED_ATTRIBUTE } else { RESULT_ATTRIBUTE };
                    function.set_argument_attribute(position, name, Attr::i64(result as i64));
                    (function.root().region(0).arguments().at(position).id(), is_returned)
                }
            };
            for &exit in &exits {
                let value = function.op(exit).operand(result);
                let (value, allocation) = (value.id(), value.defining_op().map(OpRef::id));
                match allocation.filter(|_| matches!(home, Home::New { replaces_allocation: true, .. })) {
                    Some(allocation) => function.replace_op(allocation, &[argument]),
                    None if value == argument => {}
                    None => self.copy(function, exit, [value, argument], plan.loops),
                }
                function.set_operand(exit, result, argument);
            }
            gone.extend((!is_returned).then_some(result));
        }
        for &(exit, buffer) in &plan.frees {
            self.builder.free(function.at(Place::Before(exit)), buffer);
        }
        function.erase_function_results(&gone);
        self.changed[node] = plan.results;
    }

    fn copy(
        &self,
        function: &mut Rewriter<'_>,
        exit: OpId,
        [source, target]: [ValueId; 2],
        loops: Option<&dyn StructuredBuilder>,
    ) {
        let location = function.op(exit).location();
        let copy = self.builder.copy(function.at(Place::Before(exit)).located(location), source, target);
        if let Some(loops) = loops {
            avoid_runtime_call(function, loops, copy);
        }
    }

    /// Has the calls in `function` allocate what their callees now take.
    fn mend_calls(&self, function: &mut Rewriter<'_>) -> PassResult {
        let passed = |op: OpRef<'_>| Some((op.id(), &self.changed[self.graph.callee(op)?]));
        let calls: Vec<_> = function.root().walk().filter_map(passed).filter(|call| !call.1.is_empty()).collect();
        for (call, results) in calls {
            results.iter().try_for_each(|passed| self.pass_buffer(function, call, passed))?;
            function.erase_call_results(call, &results.iter().map(|passed| passed.position).collect::<Vec<_>>());
        }
        Ok(())
    }

    fn pass_buffer(&self, function: &mut Rewriter<'_>, call: OpId, passed: &Passed) -> PassResult {
        let Home::New { ty, sizes, .. } = &passed.home else { unreachable!("the module doesn't call such a function") };
        let op = function.op(call);
        let (result, location) = (op.result(passed.position).id(), op.location());
        let refusal = |why: &str| Box::new(Diagnostic::error(location, format!("cannot create out param for {why}")));
        if ty.shape().unwrap_or_default().iter().filter(|&&size| size == DYNAMIC).count() != sizes.len() {
            return Err(refusal("dynamically shaped result"));
        }
        let first = op.call().expect("it has a callee").arguments.start;
        let sizes: Vec<_> = sizes.iter().map(|&position| op.operand(first + position).id()).collect();
        let buffer =
            self.builder.allocate(function.at(Place::Before(call)).located(location), dense(*ty), &sizes, None);
        let argument =
            self.builder.cast(function, buffer, *ty).ok_or_else(|| refusal("result with unsupported layout"))?;
        function.replace_uses(result, argument);
        function.add_call_argument(call, argument);
        Ok(())
    }
}
