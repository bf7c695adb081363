//! Ops that multiply and accumulate.

use smallvec::{SmallVec, smallvec};
use tenure_core::prelude::*;

use super::kind::{CombiningKind, KIND};
use super::masks::maskable;
use super::shapes::{Dim, Dims, ND_VECTOR, ROW, dims, expect_type, same_element, sizes, typed, vector_of};

/// `#vector.iterator_type<parallel>` or `<reduction>`.
pub static ITERATOR_TYPE: EnumDef = EnumDef::new("vector.iterator_type", &["parallel", "reduction"]);

const ITERATOR_TYPES: AttrRule = AttrRule::new("array of iterator types", |attr| {
    attrs::is_array_of(attr, |item| ITERATOR_TYPE.value_of(item).is_some())
});
const FLOAT_VECTOR: TypeRule =
    TypeRule::new("vector of floating-point values", |ty| ty.is_vector() && ty.element_or_self().is_float());

ops! {
    /// Combines the products of two vectors' lanes into an accumulator, as three indexing maps pair them up.
    Contract = "vector.contract" {
        operands { lhs: one(ND_VECTOR), rhs: one(ND_VECTOR), acc: one(ANY) }
        results { result: one(ANY) }
        properties {
            indexing_maps: required(AFFINE_MAPS) as &'static [Attr],
            iterator_types: required(ITERATOR_TYPES) as &'static [Attr],
            kind: default(AttrRule::item(&KIND), CombiningKind::Add.attr()) as CombiningKind,
        }
    } => |op| op
        .with(super::fastmath_since_24)
        .syntax(parse_contract, print_contract)
        .same_type(&["acc", "result"])
        .with(same_element("lhs", "rhs"))
        .verify(typed!(Contract::check))
        .with(maskable(typed!(Contract::iteration_space)));

    /// Multiplies each lane of a row by each lane of another, or by a scalar, and combines that with an accumulator.
    OuterProduct = "vector.outerproduct" {
        operands { lhs: one(ROW), rhs: one(ANY), acc: optional(ND_VECTOR) }
        results { result: one(ND_VECTOR) }
        properties { kind: default(AttrRule::item(&KIND), CombiningKind::Add.attr()) as CombiningKind }
    } => |op| op
        .syntax(parse_outer_product, print_outer_product)
        .same_type(&["acc", "result"])
        .with(same_element("lhs", "result"))
        .with(same_element("rhs", "result"))
        .verify(typed!(OuterProduct::check))
        .with(maskable(|op| Some(dims(op.result(0).ty()))));

    /// Computes `lhs * rhs + acc` in each lane, rounding once.
    Fma = "vector.fma" {
        operands { lhs: one(FLOAT_VECTOR), rhs: one(FLOAT_VECTOR), acc: one(FLOAT_VECTOR) }
        results { result: one(FLOAT_VECTOR) }
    } => |op| op
        .format("$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)")
        .same_type(&["lhs", "rhs", "acc", "result"])
        .traits(Traits::ELEMENTWISE)
        .pure();
}

impl Contract<'_> {
    /// The maps from the iterators to the lanes of `lhs`, `rhs` and `acc`.
    pub fn maps(self) -> impl Iterator<Item = &'static AffineMap> {
        self.indexing_maps().iter().filter_map(|map| map.as_affine_map())
    }

    /// Whether the iterator at `position` is reduced.
    pub(crate) fn reduces(self, position: usize) -> bool {
        ITERATOR_TYPE.value_of(self.iterator_types()[position]) == ITERATOR_TYPE.value_named("reduction")
    }

    /// For each iterator, the dimension that it runs over in the operand at `index`, if any.
    fn extents_in(self, index: usize) -> Option<SmallVec<[Option<Dim>; 4]>> {
        let mut extents = smallvec![None; self.iterator_types().len()];
        for (result, dim) in self.maps().nth(index)?.results.iter().zip(dims(self.operand(index).ty())) {
            *extents.get_mut(result.as_dim()? as usize)? = Some(dim);
        }
        Some(extents)
    }

    fn iteration_space(self) -> Option<Dims> {
        self.extents_in(0)?.into_iter().zip(self.extents_in(1)?).map(|(left, right)| right.or(left)).collect()
    }

    fn check_maps(self) -> Verdict {
        ensure!(self.indexing_maps().len() == 3, "expected an indexing map for each of its 3 operands");
        let iterators = self.iterator_types().len();
        for (index, map) in self.maps().enumerate() {
            let rank = sizes(self.operand(index).ty()).len();
            ensure!(map.dims as usize == iterators, "expected indexing map {index} to have {iterators} inputs");
            ensure!(map.results.len() == rank, "expected indexing map {index} to have {rank} results");
            ensure!(map.is_projected_permutation(false), "expected indexing map {index} to be a projected permutation");
        }
        Ok(())
    }

    fn check(self) -> Verdict {
        let element = self.lhs().ty().element_or_self();
        ensure!(!element.is_integer() || element.is_signless_integer(), "only supports signless integers");
        self.check_maps()?;
        let [lhs, rhs, acc] = [0, 1, 2].map(|index| self.extents_in(index).unwrap_or_default());
        let mut contracted = 0;
        for (position, extents) in lhs.iter().zip(&rhs).zip(&acc).enumerate() {
            let ((&left, &right), &out) = extents;
            let Some(dim) = left.or(right) else { return Err(format!("uses iterator {position} in neither factor")) };
            let agree = [right, out].into_iter().flatten().all(|other| other.size == dim.size);
            ensure!(agree, "has operands that disagree on the size of iterator {position}");
            contracted += usize::from(left.is_some() && right.is_some() && self.reduces(position));
        }
        ensure!(contracted > 0, "expected at least one contracting dimension pair");
        let result = self.result().ty();
        let is_scalar = contracted == lhs.len();
        ensure!(result.is_vector() != is_scalar, "expected a {} result", if is_scalar { "scalar" } else { "vector" });
        self.kind().check(result.as_vector().map_or(result, |vector| vector.element))
    }
}

/// The custom form writes iterator types as strings.
fn parse_contract(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    let position = parser.position();
    let added = parser.attr().map(|traits| draft.add_attributes(traits))?;
    let iterator = |word: &Attr| Some(ITERATOR_TYPE.attr(ITERATOR_TYPE.value_named(word.as_str()?)?));
    let words = added.ok().and(draft.get("iterator_types")).and_then(Attr::as_array);
    let Some(iterators) = words.and_then(|words| words.iter().map(iterator).collect::<Option<Vec<_>>>()) else {
        let message = "expected a dictionary whose 'iterator_types' are each \"parallel\" or \"reduction\"";
        return Err(parser.error_at(position, message));
    };
    draft.set("iterator_types", Attr::array(&iterators));
    parse_factors(parser, draft)?;
    parser.expect(",")?;
    draft.operands("acc").push(parser.operand()?);
    parse_factor_types(parser, draft)?;
    parser.expect("into")?;
    draft.types("result").push(parser.ty()?);
    Ok(())
}

fn print_contract(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let contract = Contract::wrap(op);
    let words = contract.iterator_types().iter().filter_map(|&each| ITERATOR_TYPE.word(ITERATOR_TYPE.value_of(each)?));
    let words = Attr::array(&words.map(Attr::string).collect::<SmallVec<[_; 4]>>());
    let mut traits: SmallVec<[_; 4]> =
        op.properties().filter(|entry| entry.1 != crate::arith::FASTMATH.attr(0)).collect();
    traits.iter_mut().filter(|entry| entry.0.as_str() == "iterator_types").for_each(|entry| entry.1 = words);
    printer.entries(&traits, " {").text(" ").values(op.operands()).entries(op.attributes(), " {");
    printer.text(" : ").types(op.operands().slice(..2).types()).text(" into ").ty(contract.result().ty());
}

fn parse_factors(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.operands("lhs").push(parser.operand()?);
    parser.expect(",")?;
    draft.operands("rhs").push(parser.operand()?);
    Ok(())
}

/// Reads `{attributes} : lhs, rhs`.
fn parse_factor_types(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<(Type, Type)> {
    parser.attr_dict(draft)?;
    let lhs = parser.colon_type()?;
    parser.expect(",")?;
    let rhs = parser.ty()?;
    draft.types("lhs").push(lhs);
    draft.types("rhs").push(rhs);
    Ok((lhs, rhs))
}

fn outer_product_type(lhs: Type, rhs: Type) -> Option<Type> {
    let both: Dims = dims(lhs).into_iter().chain(dims(rhs)).collect();
    (ROW.accepts(lhs) && (ROW.accepts(rhs) || !rhs.is_shaped())).then(|| vector_of(&both, lhs.element_or_self()))
}

const FACTORS: &str = "expected a vector of rank 1, then another or a scalar";

impl OuterProduct<'_> {
    fn check(self) -> Verdict {
        let expected = outer_product_type(self.lhs().ty(), self.rhs().ty()).ok_or(FACTORS)?;
        expect_type("the result", self.result().ty(), expected)?;
        let only_rows_scale = matches!(dims(expected)[..], [rows, columns] if rows.scalable && !columns.scalable);
        ensure!(!only_rows_scale, "expected the second operand to be scalable if the first is");
        self.kind().check(expected.element_or_self())
    }
}

fn parse_outer_product(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    parse_factors(parser, draft)?;
    if parser.eat(",") {
        draft.operands("acc").push(parser.operand()?);
    }
    let (lhs, rhs) = parse_factor_types(parser, draft)?;
    let result = outer_product_type(lhs, rhs).ok_or_else(|| parser.error_at(draft.position(), FACTORS))?;
    draft.types("result").push(result);
    Ok(())
}

fn print_outer_product(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let product = OuterProduct::wrap(op);
    // With no accumulator `mlir-opt` drops all attributes. Only the one that reading restores is dropped here.
    let implied = product.acc().is_none() && product.kind() == CombiningKind::Add;
    printer.text(" ").values(op.operands()).attr_dict(op, if implied { &["kind"] } else { &[] });
    printer.text(" : ").types(op.operands().slice(..2).types());
}
