//! Loads, stores and prefetches.

use tenure_core::prelude::*;

use super::Roles;
use super::maps::{self, AppliedMap};
use crate::common::prefetch::{self, LOCALITY};
use crate::common::shapes::lanes_fill_bytes;
use crate::memref::slots::ElementAccess;

const RANKED_VECTOR: TypeRule =
    TypeRule::new("vector of any type values", |ty| ty.as_vector().is_some_and(|vector| !vector.shape.is_empty()));

/// `custom<Subscripts>($indices, $map)`: `[%i, %j + 1]`.
const SUBSCRIPTS: Directive = Directive {
    name: "Subscripts",
    parse: |parser, draft, slots| {
        let map = maps::parse_subscripts(parser, draft.operands(slots[0]))?;
        draft.set(slots[1], map);
        Ok(())
    },
    print: |printer, op, _| Access::of(op).print_subscripts(printer),
};

ops! {
    /// Reads one element of a buffer.
    Load = "affine.load" {
        operands { memref: one(MEMREF), indices: many(INDEX) }
        results { value: one(ANY) }
        properties { map: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| transfer(op, "", "", Effect::read).derive_type("value", "memref", Type::element_type)
        .plain_access()
        .pattern(crate::memref::simplify::absorb_casts);

    /// Writes one element of a buffer.
    Store = "affine.store" {
        operands { value: one(ANY), memref: one(MEMREF), indices: many(INDEX) }
        properties { map: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| transfer(op, "$value `,`", "", Effect::write).derive_type("value", "memref", Type::element_type)
        .plain_access()
        .pattern(crate::memref::simplify::absorb_casts);

    /// Reads neighbouring elements of a buffer as a vector.
    VectorLoad = "affine.vector_load" {
        operands { memref: one(MEMREF), indices: many(INDEX) }
        results { value: one(RANKED_VECTOR) }
        properties { map: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| transfer(op, "", "`,` type($value)", Effect::read).verify(verify_lanes);

    /// Writes a vector to neighbouring elements of a buffer.
    VectorStore = "affine.vector_store" {
        operands { value: one(RANKED_VECTOR), memref: one(MEMREF), indices: many(INDEX) }
        properties { map: required(AFFINE_MAP) as &'static AffineMap }
    } => |op| transfer(op, "$value `,`", "`,` type($value)", Effect::write).verify(verify_lanes);

    /// Hints that an element will soon be accessed.
    Prefetch = "affine.prefetch" {
        operands { memref: one(MEMREF), indices: many(INDEX) }
        properties {
            map: required(AFFINE_MAP) as &'static AffineMap,
            isWrite: required(BOOL) as bool,
            localityHint: required(LOCALITY) as i64,
            isDataCache: required(BOOL) as bool,
        }
    } => |op| op
        .with(subscripted)
        .with(|op| prefetch::syntax(op, "`` custom<Subscripts>($indices, $map)"))
        .verify(|op| Access::of(op).verify())
        .verify_with(|op, roles: &mut Roles| roles.verify(Prefetch::wrap(op).indices(), usize::MAX))
        .reads("memref", Extent::Part)
        // Otherwise the hint would be dead code.
        .observable().unordered();
}

/// What loads and stores have in common. `before` and `after` complete the format.
fn transfer(op: Declaration, before: &str, after: &str, effect: fn(usize, Extent) -> Effect) -> Declaration {
    op.with(subscripted)
        .format(format!("{before} $memref `` custom<Subscripts>($indices, $map) attr-dict `:` type($memref) {after}"))
        .promoted_in_24(&["alignment"])
        .traits(Traits::MAY_TRAP)
        .verify(|op| Access::of(op).verify())
        .verify_with(|op, roles: &mut Roles| roles.verify_map(Access::of(op).subscripts))
        // The lanes of a vector are neighbours in memory, whatever the strides say.
        .uses_slots(&ElementAccess { map: |op| op.property_slots()[0] })
        .any_layout_if("memref", |op, ty| op.value("value").ty() == ty.element && op.attribute("alignment").is_none())
        .subscripted_by("map", "indices")
        .unordered()
        .effects(move |op, effects| {
            effects.push(effect(memref_position(op), if window(op).is_some() { Extent::Known } else { Extent::Part }));
        })
        .accessed_window(|op, operand| window(op).filter(|_| operand == memref_position(op)))
}

/// A position in a buffer: `%buffer[%i, %j + 1]`.
#[derive(Clone, Copy)]
pub(crate) struct Access<'a> {
    /// The buffer.
    pub memref: ValueRef<'a>,
    /// One result for each of its dimensions.
    pub subscripts: AppliedMap<'a>,
}

/// Only a store has an operand before its buffer.
fn memref_position(op: OpRef<'_>) -> usize {
    op.def().operands().len() - 2
}

fn subscripted(op: Declaration) -> Declaration {
    op.directive(SUBSCRIPTS).generic_when(|op| Access::of(op).subscripts.repeats_result_group())
}

impl<'a> Access<'a> {
    /// The position that `op` names, which must be a load, a store or a prefetch of this dialect.
    pub fn of(op: OpRef<'a>) -> Self {
        let map = op.property_slots()[0].and_then(Attr::as_affine_map).expect("the first property is the map");
        let position = memref_position(op);
        Self {
            memref: op.operand(position),
            subscripts: AppliedMap { map, operands: op.operands().slice(position + 1..) },
        }
    }

    pub(super) fn print_subscripts(self, printer: &mut OpPrinter<'_>) {
        self.subscripts.print_inline(printer.text("["), &self.subscripts.map.results);
        printer.text("]");
    }

    fn verify(self) -> Verdict {
        let (ty, count) = (self.memref.ty(), self.subscripts.map.results.len());
        ensure!(ty.rank() == Some(count), "has {count} subscripts, which is not the rank of '{ty}'");
        self.subscripts.verify("its map")
    }
}

/// The type of the value that is loaded or stored.
fn value_type(op: OpRef<'_>) -> Type {
    op.results().first().unwrap_or_else(|| op.operand(0)).ty()
}

fn verify_lanes(op: OpRef<'_>) -> Verdict {
    ensure!(
        value_type(op).element_type() == Access::of(op).memref.ty().element_type(),
        "requires memref and vector types of the same elemental type"
    );
    Ok(())
}

/// The elements that a load or store covers, if each subscript is a constant or a plain value.
fn window(op: OpRef<'_>) -> Option<Window> {
    let Access { memref, subscripts } = Access::of(op);
    let spans = subscripts.map.results.iter().map(|&result| Some(Span::contiguous(subscripts.size_of(result)?, 1)));
    let mut window: Window = spans.collect::<Option<_>>()?;
    if Some(value_type(op)) == memref.ty().element_type() {
        return Some(window);
    }
    // A vector that runs over the end of a row touches elements outside any box, so it must be known to fit.
    let vector = value_type(op).as_vector().filter(|vector| !vector.is_scalable() && lanes_fill_bytes(vector))?;
    let first = window.len().checked_sub(vector.shape.len())?;
    for ((span, &size), &lanes) in window.iter_mut().zip(memref.ty().shape()?).skip(first).zip(vector.shape.iter()) {
        let offset = span.offset.as_static()?;
        span.size = (offset >= 0 && offset.checked_add(lanes)? <= size).then_some(Size::Static(lanes))?;
    }
    Some(window)
}
