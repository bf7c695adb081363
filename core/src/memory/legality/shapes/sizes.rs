//! Gives equal sizes one value, and folds the arithmetic and the checks on them whose outcome is known.

use rustc_hash::FxHashMap;

use super::reshapes::ListedSizes;
use crate::define::Traits;
use crate::interfaces::{Arithmetic, Builders};
use crate::ir::{Attr, OpId, OpRef, Place, Rewriter, Type, ValueId};
use crate::memory::{Polynomial, Shapes, last_premise};

/// What [`simplify_sizes`] did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Simplified {
    /// How many ops gave way to a constant or to an equal value.
    pub values: usize,
    /// How many reshapes no longer read their sizes from a buffer.
    pub reshapes: usize,
}

struct Simplifier<'a> {
    shapes: Shapes,
    builders: &'a Builders,
    /// The first value in the entry block that holds each number.
    holders: FxHashMap<(Polynomial, Type), ValueId>,
}

/// Whether `op` sees the values of the entry block, and ops may be put beside it.
fn is_in_the_open(op: OpRef<'_>) -> bool {
    let is_open = |it: OpRef<'_>| !it.has(Traits::ISOLATED) && (it.def().is_structured() || it.has_region_flow());
    op.ancestors()
        .skip(1)
        .take_while(|it| it.block().is_some())
        .enumerate()
        .all(|(depth, it)| depth < 16 && is_open(it))
}

/// Simplifies all of `function`, in one sweep.
pub fn simplify_sizes(function: &mut Rewriter<'_>, builders: &Builders) -> Simplified {
    let mut simplifier = Simplifier { shapes: Shapes::default(), builders, holders: FxHashMap::default() };
    let (mut done, mut listed) = (Simplified::default(), ListedSizes::default());
    let entry = function.root().region(0).entry().map(|entry| entry.id());
    let premises = last_premise(function).map(|last| function.op(last));
    let is_wanted = |op: &OpRef<'_>| op.arithmetic().is_some() || op.shape_operand().is_some();
    let ops = function.root().walk().filter(is_wanted).filter(|&op| op.results().len() == 1 && is_in_the_open(op));
    let classify = |op: OpRef<'_>| {
        let is_at_top = op.block().map(|block| block.id()) == entry;
        (op.id(), is_at_top, is_at_top && premises.is_some_and(|last| op.is_before(last)))
    };
    for (op, is_at_top, is_premise) in ops.map(classify).collect::<Vec<_>>() {
        if function.op(op).shape_operand().is_some() {
            done.reshapes += usize::from(listed.inline(function, builders, &simplifier.shapes, op).is_some());
        } else if let Some(simpler) = (!is_premise).then(|| simplifier.simpler(function, op, is_at_top)).flatten() {
            function.replace_op(op, &[simpler]);
            done.values += 1;
        } else if is_at_top && let Some(key) = simplifier.exact(function.op(op)) {
            simplifier.holders.entry(key).or_insert(function.op(op).result(0).id());
        }
    }
    done
}

impl Simplifier<'_> {
    /// The number that `op` gives and its type, unless it may wrap around.
    fn exact(&self, op: OpRef<'_>) -> Option<(Polynomial, Type)> {
        let result = Some(op.result(0)).filter(|result| result.ty().is_integer_or_index())?;
        let number = self.shapes.integer(result);
        self.shapes.fits(op.body(), &number, result.ty()).then_some((number, result.ty()))
    }

    /// A value that can stand for the result of `id`. It is made before that op if there is none yet.
    fn simpler(&mut self, function: &mut Rewriter<'_>, id: OpId, is_at_top: bool) -> Option<ValueId> {
        let (op, shapes) = (function.op(id), &self.shapes);
        let (arithmetic, _) = op.arithmetic()?;
        if arithmetic == Arithmetic::Select && op.operand(0).ty() == Type::I1 && op.result(0).ty().is_scalar() {
            let chosen = shapes.integer(op.operand(0)).as_constant().map(|holds| if holds & 1 == 1 { 1 } else { 2 });
            let is_other =
                || op.result(0).ty().is_index() && shapes.integer(op.result(0)) == shapes.integer(op.operand(2));
            if let Some(chosen) = chosen.or_else(|| is_other().then_some(2)) {
                return Some(op.operand(chosen).id());
            }
        }
        let key @ (number, ty) = &self.exact(op)?;
        let holder = self.holders.get(key).copied();
        // An affine op may need a size as a symbol, which a value of the entry block always is.
        let is_computable = arithmetic == Arithmetic::Dimension
            && op.operand(0).defining_op().is_some()
            && (is_at_top || shapes.is_known_on_entry(function, number))
            && !shapes.is_dimension_of(number, op.operand(0).id());
        function.at(Place::Before(id));
        match number.as_constant() {
            Some(constant) => self.builders.constant(function, Attr::int(constant, *ty), *ty),
            None if holder.is_some() || !is_computable => holder,
            None => {
                let size = shapes.compute(function, self.builders, number)?.as_dynamic()?;
                self.holders.extend(is_at_top.then(|| (key.clone(), size)));
                Some(size)
            }
        }
    }
}
