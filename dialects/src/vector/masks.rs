//! Making masks, and applying one to an op.

use tenure_core::bufferize::Bufferizer;
use tenure_core::prelude::*;

use super::shapes::{ANY_MASK, Dim, Dims, MASK, dims, expect_type, typed, vector_of};
use super::transfer::TransferRead;

ops! {
    /// Makes a mask whose lanes are set below a constant bound in each dimension.
    ConstantMask = "vector.constant_mask" {
        results { result: one(ANY_MASK) }
        properties { mask_dim_sizes: required(DENSE_I64S) as &'static [i64] }
    } => |op| op.format("$mask_dim_sizes attr-dict `:` type($result)").verify(typed!(ConstantMask::check)).pure();

    /// Makes a mask whose lanes are set below a bound in each dimension.
    CreateMask = "vector.create_mask" {
        operands { bounds: many(INDEX) }
        results { result: one(ANY_MASK) }
    } => |op| op
        .format("$bounds attr-dict `:` type($result)")
        .verify(|op| bounded_dims(op.result(0).ty(), op.operands().len()).map(drop))
        .pure();

    /// Runs the one op in its region on the lanes that are set. Other lanes of the result come from `passthru`.
    Mask = "vector.mask" {
        operands { mask: one(MASK), passthru: optional(ANY) }
        results { values: many(ANY) }
        regions { mask_region: one(OneBlock) }
    } => |op| op
        .syntax(parse_mask, print_mask)
        .implicit_terminator(Yield::def)
        .traits(Traits::NO_REGION_ARGUMENTS)
        .verify(typed!(Mask::check))
        // No region flow: the results are not what is yielded, and the region has no room for another op.
        .runs_regions(Execution::Once)
        .bufferizes(bufferize_mask);

    /// Ends the region of a vector op.
    Yield = "vector.yield" {
        operands { values: many(ANY) }
    } => |op| op.format("attr-dict ($values^ `:` type($values))?").traits(Traits::TERMINATOR).pure();
}

/// The interface of an op that may stand in a [`Mask`]: the dimensions of its mask, unless the op is malformed.
struct Maskable(fn(OpRef<'_>) -> Option<Dims>);

/// Declares an op that may stand in a [`Mask`], and that has no effects but those declared beside this.
///
/// There the op depends on a mask that is not among its operands. It says so by reading the outside world, lest a
/// pass take it for its unmasked twin or move it out.
pub(super) fn maskable(mask_dims: fn(OpRef<'_>) -> Option<Dims>) -> impl FnOnce(Declaration) -> Declaration {
    move |declaration| {
        declaration.implement(Maskable(mask_dims)).unordered().effects(|op, effects| {
            if enclosing_mask(op).is_some() {
                let read = Effect::new(EffectKind::Read, Target::Anything, Extent::Part);
                effects.insert(0, read.on(Resource::Outside));
            }
        })
    }
}

/// The `vector.mask` that applies to `op`.
pub(crate) fn enclosing_mask(op: OpRef<'_>) -> Option<Mask<'_>> {
    op.parent()?.cast()
}

/// The dimensions of a mask that is given `count` bounds. A mask of rank 0 takes one, as a row of one lane would.
fn bounded_dims(mask: Type, count: usize) -> Result<Dims, String> {
    let mut dims = dims(mask);
    if dims.is_empty() {
        dims.push(Dim::fixed(1));
    }
    ensure!(count == dims.len(), "expected {} bounds, but got {count}", dims.len());
    Ok(dims)
}

impl ConstantMask<'_> {
    fn check(self) -> Verdict {
        let bounds = self.mask_dim_sizes();
        for (&bound, dim) in bounds.iter().zip(bounded_dims(self.result().ty(), bounds.len())?) {
            ensure!((0..=dim.size).contains(&bound), "has the bound {bound} in a dimension of size {}", dim.size);
            ensure!(!dim.scalable || bound == 0 || bound == dim.size, "must set all or none of a scalable dimension");
        }
        ensure!(
            !bounds.contains(&0) || bounds.iter().all(|&bound| bound == 0),
            "expected all bounds to be 0 if one is"
        );
        Ok(())
    }
}

impl<'a> Mask<'a> {
    /// The op that the mask applies to. With none, the region only yields.
    pub(crate) fn masked_op(self) -> Option<OpRef<'a>> {
        self.mask_region().ops().next().filter(|op| op.next().is_some())
    }

    fn check(self) -> Verdict {
        let terminator = self.mask_region().ops().last().ok_or("expected a terminator")?;
        let yielded = terminator.operands();
        ensure!(yielded.types().eq(self.results().types()), "expected its results to have the types that are yielded");
        let Some(masked) = self.masked_op() else { return Ok(()) };
        ensure!(masked.next() == Some(terminator), "expected only one op to mask");
        let maskable = masked.interface::<Maskable>().ok_or_else(|| format!("cannot mask '{}'", masked.name()))?;
        ensure!(yielded.ids() == masked.results().ids(), "expected the results of the masked op to be yielded");
        // A malformed op reports itself.
        if let Some(dims) = (maskable.0)(masked) {
            expect_type("the mask", self.mask().ty(), vector_of(&dims, Type::I1))?;
        }
        if let Some(passthru) = self.passthru() {
            let read = masked.cast::<TransferRead>().ok_or("takes a passthru value only for a transfer read")?;
            expect_type("the passthru value", passthru.ty(), read.vector().ty())?;
        }
        Ok(())
    }
}

/// The region has no room for a copy, so the masked op is converted outside and then put under a new mask.
fn bufferize_mask(tensors: &mut Bufferizer<'_, '_>, id: OpId) -> Option<()> {
    let mask = Mask::wrap(tensors.op(id));
    let masked = mask.masked_op().filter(|op| op.operands().types().any(Type::is_tensor))?;
    let (new, results, inner) = (NewOp::like(*mask), mask.results().ids(), masked.results().ids());
    let masked = masked.id();
    let (masked, region) = (tensors.rebuild(masked)?, tensors.create_region());
    let (block, yielded) = (tensors.append_block(region, []), tensors.op(masked).results().ids());
    let new = NewOp { result_types: tensors.op(masked).results().type_list(), ..new };
    let new = tensors.insert(new.region(region));
    tensors.move_op(masked, Place::End(block));
    tensors.at(Place::End(block)).insert(Yield::build(&yielded));
    let mut values = tensors.op(new).results().ids().into_iter();
    for (result, inner) in results.into_iter().zip(inner) {
        if tensors.type_of(result).is_tensor() {
            let buffer = tensors.buffer(inner);
            tensors.define_view(result, buffer, inner, true);
        } else {
            tensors.replace_uses(result, values.next()?);
        }
    }
    Some(())
}

fn parse_mask(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.operands("mask").push(parser.operand()?);
    if parser.eat(",") {
        draft.operands("passthru").push(parser.operand()?);
    }
    let region = parser.region(&[])?;
    let block = parser.ensure_block(region);
    let mut rewriter = parser.rewriter();
    let last = rewriter.block(block).last();
    if !last.is_some_and(|op| op.is::<Yield>()) {
        let results = last.map(|op| op.results().ids()).unwrap_or_default();
        rewriter.at(Place::End(block)).insert(Yield::build(&results).at(draft.location()));
    }
    draft.op.regions.push(region);
    parser.attr_dict(draft)?;
    draft.types("mask").push(parser.colon_type()?);
    let results = parser.optional_arrow_types()?;
    if !draft.operands("passthru").is_empty() {
        draft.types("passthru").extend(results.first().copied());
    }
    *draft.types("values") = results;
    Ok(())
}

fn print_mask(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    printer.text(" ").values(op.operands()).text(" { ");
    if let Some(first) = op.region(0).ops().next() {
        printer.bare_op(first);
    }
    printer.text(" }").attr_dict(op, &[]).text(" : ").ty(op.operand(0).ty()).optional_arrow_types(op.results());
}
