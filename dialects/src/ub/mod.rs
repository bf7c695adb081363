//! The `ub` dialect: values and places whose use is undefined.

mod execute;

use tenure_core::prelude::*;

/// `#ub.poison`: the value of [`Poison`].
pub static POISON: ItemDef = ItemDef::without_params("ub.poison");

const POISON_VALUE: AttrRule = AttrRule::new("poison attribute", |attr| POISON.params_of(attr).is_some());

/// The dialect.
pub fn dialect() -> Dialect {
    Dialect::new("ub")
        .executes(execute::find)
        .attr(&POISON)
        .ops(OPS)
        .builder::<dyn PoisonBuilder>(&Builder)
        .builder::<dyn ConstantBuilder>(&Builder)
}

struct Builder;

impl PoisonBuilder for Builder {
    fn poison(&self, rewriter: &mut Rewriter<'_>, ty: Type) -> ValueId {
        rewriter.insert_value(Poison::build().result(ty))
    }
}

impl ConstantBuilder for Builder {
    fn constant(&self, rewriter: &mut Rewriter<'_>, value: Attr, ty: Type) -> Option<ValueId> {
        POISON_VALUE.accepts(value).then(|| self.poison(rewriter, ty))
    }
}

ops! {
    /// Gives a value that nothing may depend on.
    Poison = "ub.poison" {
        results { result: one(ANY) }
        properties { value: default(POISON_VALUE, POISON.attr(&[])) }
    } => |op| op.format("attr-dict (`<` $value^ `>`)? `:` type($result)").constant("value");

    /// Ends a block that control never reaches.
    Unreachable = "ub.unreachable" {} => |op| op
        .traits(Traits::TERMINATOR | Traits::MAY_TRAP)
        .format("attr-dict")
        .observable().unordered();
}
