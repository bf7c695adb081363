//! Which values may be the dimensions and symbols of affine maps.
//!
//! A symbol is fixed throughout its affine scope; a dimension may also follow the counters of affine loops. A value's
//! role depends only on its definition and on the roles of that op's operands, so each is worked out once, operands
//! first, with a list in place of recursion. The whole body then costs time linear in its operands.

use tenure_core::prelude::*;

use super::{AppliedMap, Apply, DelinearizeIndex, For, LinearizeIndex, Max, Min, Parallel};
use crate::common::mixed;
use crate::{memref, scf, tensor};

/// What a value may be used as. Each role allows the uses of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Neither a dimension nor a symbol.
    None,
    /// A dimension.
    Dimension,
    /// A symbol or a dimension.
    Symbol,
}

/// The roles of the values of one body, worked out on demand. Any change to the body makes them stale.
#[derive(Default)]
pub struct Roles {
    known: Vec<Option<Role>>,
}

/// How a value's role comes about.
enum Rule<'a> {
    Fixed(Role),
    /// The least role among the values.
    Least(Values<'a>),
    /// A symbol if all the values are, and else nothing.
    AllSymbols(Values<'a>),
}

impl Roles {
    /// What `value` may be used as.
    pub fn of(&mut self, value: ValueRef<'_>) -> Role {
        if let Some(role) = self.get(value) {
            return role;
        }
        self.known.resize(value.body().value_capacity(), None);
        let mut pending: smallvec::SmallVec<[_; 8]> = smallvec::smallvec![(value, None)];
        while let Some((value, rule)) = pending.pop() {
            let role = match rule {
                None if self.get(value).is_some() => continue,
                None => {
                    let rule = rule_for(value);
                    let sources = if let Rule::Least(all) | Rule::AllSymbols(all) = rule { Some(all) } else { None };
                    pending.push((value, Some(rule)));
                    pending.extend(sources.into_iter().flatten().map(|source| (source, None)));
                    // Stands while the operands are looked at, which ends a cycle in unreachable code.
                    Role::None
                }
                Some(Rule::Fixed(role)) => role,
                Some(Rule::Least(sources)) => self.least(sources),
                Some(Rule::AllSymbols(sources)) if self.least(sources) == Role::Symbol => Role::Symbol,
                Some(Rule::AllSymbols(_)) => Role::None,
            };
            self.known[value.id().index()] = Some(role);
        }
        self.get(value).unwrap_or(Role::None)
    }

    fn get(&self, value: ValueRef<'_>) -> Option<Role> {
        *self.known.get(value.id().index())?
    }

    fn least(&self, values: Values<'_>) -> Role {
        values.map(|value| self.get(value).unwrap_or(Role::None)).min().unwrap_or(Role::Symbol)
    }

    /// Checks that `operands` are `dims` dimensions, followed by symbols.
    pub(super) fn verify(&mut self, operands: Values<'_>, dims: usize) -> Verdict {
        for (index, operand) in operands.enumerate() {
            let (needed, noun) =
                if index < dims { (Role::Dimension, "dimension id") } else { (Role::Symbol, "symbol") };
            ensure!(self.of(operand) >= needed, "operand cannot be used as a {noun}");
        }
        Ok(())
    }

    pub(super) fn verify_map(&mut self, applied: AppliedMap<'_>) -> Verdict {
        self.verify(applied.operands, applied.map.dims as usize)
    }
}

fn is_top_level(value: ValueRef<'_>) -> bool {
    value.block().and_then(BlockRef::parent).is_some_and(|owner| owner.has(Traits::AFFINE_SCOPE))
}

/// Whether `value` is the induction variable of an affine loop.
pub(super) fn is_counter(value: ValueRef<'_>) -> bool {
    let owner = value.argument_of().and_then(BlockRef::parent);
    owner.is_some_and(|op| op.is::<Parallel>() || (op.is::<For>() && value.index() == 0))
}

fn rule_for(value: ValueRef<'_>) -> Rule<'_> {
    if !value.ty().is_index() {
        return Rule::Fixed(Role::None);
    }
    if is_top_level(value) {
        return Rule::Fixed(Role::Symbol);
    }
    let Some(op) = value.defining_op() else {
        return Rule::Fixed(if is_counter(value) { Role::Dimension } else { Role::None });
    };
    if op.is::<Apply>() || op.is::<LinearizeIndex>() || op.is::<DelinearizeIndex>() {
        Rule::Least(op.operands())
    } else if op.is::<memref::Dim>() || op.is::<tensor::Dim>() {
        size_rule(op.operand(0), op.operand(1)).unwrap_or(Rule::Fixed(Role::None))
    } else if op.is::<Min>() || op.is::<Max>() || op.loop_index().is_some() || is_pure_index_function(op) {
        Rule::AllSymbols(op.operands())
    } else {
        Rule::Fixed(Role::None)
    }
}

fn is_pure_index_function(op: OpRef<'_>) -> bool {
    op.operands().types().all(Type::is_index) && op.is_effect_free() && op.walk().all(is_speculatable)
}

/// MLIR doesn't count these three ops as such, whatever their regions hold.
fn is_speculatable(op: OpRef<'_>) -> bool {
    !(op.may_trap() || op.is::<scf::ExecuteRegion>() || op.is::<scf::IndexSwitch>() || op.is::<memref::AllocaScope>())
}

/// The size of `shaped` along `dimension` is a symbol if the operand that gave that size is one.
fn size_rule<'a>(shaped: ValueRef<'a>, dimension: ValueRef<'a>) -> Option<Rule<'a>> {
    if is_top_level(shaped) {
        return Some(Rule::Fixed(Role::Symbol));
    }
    let dimension = usize::try_from(dimension.constant_int()?).ok()?;
    let mut source = shaped.defining_op()?;
    for _ in 0..MOST_CASTS {
        if !source.is::<memref::Cast>() {
            break;
        }
        source = source.operand(0).ty().rank().and(source.operand(0).defining_op())?;
    }
    let sizes = (source.cast().map(memref::Alloc::dynamic_sizes))
        .or_else(|| source.cast().map(memref::View::sizes))
        .or_else(|| source.cast().map(memref::Subview::sizes))?;
    let shape = source.result(0).ty().shape()?;
    if *shape.get(dimension)? != DYNAMIC {
        return Some(Rule::Fixed(Role::Symbol));
    }
    let position = mixed::dynamic_count(&shape[..dimension]);
    Some(Rule::AllSymbols(sizes.slice(position..=position)))
}

/// How many casts a size is followed through. The limit bounds the work for each value.
const MOST_CASTS: usize = 64;
