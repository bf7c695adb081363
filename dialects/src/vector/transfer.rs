//! `vector.transfer_read` and `vector.transfer_write`.

use smallvec::SmallVec;
use tenure_core::prelude::*;

use super::footprint::{Footprint, accesses, check_index_count};
use super::masks::{enclosing_mask, maskable};
use super::shapes::{Dim, Dims, MASK, dims, expect_type, row_bits, sizes, typed, vector_of};

const BASE: TypeRule =
    TypeRule::new("ranked memref or tensor", |ty| ty.as_memref().is_some() || ty.as_tensor().is_some());
const PADDING: TypeRule = TypeRule::new("a vector or a type that lanes can have", |ty| {
    ty.is_vector()
        || ty.is_integer_or_index()
        || ty.is_float()
        || matches!(ty.kind(), TypeKind::Dialect(_) | TypeKind::Opaque(_))
});
const FLAGS: AttrRule =
    AttrRule::new("1-bit boolean array attribute", |attr| attrs::is_array_of(attr, |item| attrs::BOOL.accepts(item)));

ops! {
    /// Reads a box of a memref or tensor. Lanes that are masked off or fall outside it get `padding`.
    TransferRead = "vector.transfer_read" {
        operands { base: one(BASE), indices: many(INDEX), padding: one(PADDING), mask: optional(MASK) }
        results { vector: one(VECTOR) }
        properties {
            permutation_map: required(AFFINE_MAP) as &'static AffineMap,
            in_bounds: required(FLAGS) as &'static [Attr],
        }
    } => |op| op
        .syntax(parse_read, |printer, op| print(printer, op, 0, [op.operand(0).ty(), op.result(0).ty()]))
        .derive_type("padding", "base", Type::element_type)
        .with(transfers(EffectKind::Read))
        .takes_buffers(&[]);

    /// Writes a box of a memref, or of a copy of a tensor. Lanes that are masked off or fall outside it are skipped.
    TransferWrite = "vector.transfer_write" {
        operands { value_to_store: one(VECTOR), base: one(BASE), indices: many(INDEX), mask: optional(MASK) }
        results { result: optional(TENSOR) }
        properties {
            permutation_map: required(AFFINE_MAP) as &'static AffineMap,
            in_bounds: required(FLAGS) as &'static [Attr],
        }
    } => |op| op
        .syntax(parse_write, |printer, op| print(printer, op, 1, [op.operand(0).ty(), op.operand(1).ty()]))
        .with(transfers(EffectKind::Write))
        .verify(typed!(TransferWrite::check))
        .takes_buffers(&[("result", "base")]);
}

fn transfers(kind: EffectKind) -> impl FnOnce(Declaration) -> Declaration {
    move |op| {
        op.verify(|op| Transfer::of(op).map_or(Ok(()), Transfer::check))
            // Any other innermost stride would cost the transfer its vector instructions.
            .any_layout_if("base", |_, ty| ty.strides_and_offset().is_some_and(|(all, _)| all.ends_with(&[1])))
            .with(maskable(|op| Transfer::of(op).and_then(|transfer| mask_dims(transfer.vector, transfer.map))))
            .with(accesses(kind, |op| Transfer::of(op).filter(|_| enclosing_mask(op).is_none())?.footprint()))
    }
}

/// What a [`TransferRead`] and a [`TransferWrite`] have in common.
#[derive(Clone, Copy)]
pub(crate) struct Transfer<'a> {
    /// The memref or tensor.
    pub base: ValueRef<'a>,
    /// Where the box starts in it.
    pub indices: Values<'a>,
    /// The op's own mask. An enclosing `vector.mask` may apply as well.
    pub mask: Option<ValueRef<'a>>,
    /// The type of the vector.
    pub vector: Type,
    /// For each dimension of the vector, the dimension of the base that it runs along, or 0 if it repeats one element.
    pub map: &'static AffineMap,
    /// For each result of the map, whether the lanes are promised to lie inside the base.
    pub in_bounds: &'static [Attr],
}

impl<'a> Transfer<'a> {
    /// The parts of `op`, if it is a transfer.
    pub fn of(op: OpRef<'a>) -> Option<Self> {
        macro_rules! parts {
            ($op:ident, $vector:ident) => {
                Self {
                    base: $op.base(),
                    indices: $op.indices(),
                    mask: $op.mask(),
                    vector: $op.$vector().ty(),
                    map: $op.permutation_map(),
                    in_bounds: $op.in_bounds(),
                }
            };
        }
        let read = op.cast::<TransferRead>().map(|read| parts!(read, vector));
        read.or_else(|| op.cast::<TransferWrite>().map(|write| parts!(write, value_to_store)))
    }

    fn footprint(self) -> Option<Footprint<'a>> {
        let mut footprint =
            Footprint::start(self.base.ty(), self.indices, self.vector).filter(|_| self.mask.is_none())?;
        for ((result, &size), &promised) in self.map.results.iter().zip(sizes(self.vector)).zip(self.in_bounds) {
            if let Some(dim) = result.as_dim() {
                footprint.extend(dim as usize, size, promised == Attr::TRUE)?;
            }
        }
        Some(footprint)
    }

    fn check(self) -> Verdict {
        let Self { map, vector, .. } = self;
        let (base, element) = (self.base.ty(), self.base.ty().element_or_self());
        check_index_count(base, self.indices)?;
        let divides = row_bits(vector).zip(row_bits(element)).is_none_or(|(row, one)| row.checked_rem(one) == Some(0));
        ensure!(divides, "requires the bits in a row of the vector to be a multiple of those in '{element}'");
        let rank = transfer_rank(base, vector).ok_or("has a vector of lower rank than the elements of its base")?;
        ensure!(map.results.len() == rank, "requires a permutation_map with {rank} results");
        ensure!(
            map.dims as usize == self.indices.len(),
            "requires a permutation_map with {} inputs",
            self.indices.len()
        );
        ensure!(is_transfer_map(map), "requires a permutation_map whose results are different dimensions or 0");
        ensure!(self.in_bounds.len() == rank, "requires {rank} in_bounds flags, but got {}", self.in_bounds.len());
        let Some(mask) = self.mask else { return Ok(()) };
        ensure!(!element.is_vector(), "cannot have a mask when the elements of its base are vectors");
        mask_dims(vector, map).map_or(Ok(()), |dims| expect_type("the mask", mask.ty(), vector_of(&dims, Type::I1)))
    }
}

impl TransferWrite<'_> {
    fn check(self) -> Verdict {
        let repeats = self.permutation_map().results.iter().any(|result| result.as_dim().is_none());
        ensure!(!repeats, "cannot have broadcast dimensions");
        let base = self.base().ty();
        let expected = base.is_tensor().then_some(base);
        ensure!(self.result().map(ValueRef::ty) == expected, "expected a result just for a tensor, and of its type");
        Ok(())
    }
}

/// Unlike a projected permutation, this may have more results than inputs.
fn is_transfer_map(map: &AffineMap) -> bool {
    let moving = map.results.iter().copied().filter(|result| result.as_constant() != Some(0));
    AffineMap::new(map.dims, map.symbols, moving).is_projected_permutation(false)
}

/// How many dimensions of `vector` run along the base. The others lie within its elements.
fn transfer_rank(base: Type, vector: Type) -> Option<usize> {
    sizes(vector).len().checked_sub(sizes(base.element_or_self()).len())
}

/// A mask has the dimensions of the vector that are not broadcast, in the order that they have in the base.
fn mask_dims(vector: Type, map: &AffineMap) -> Option<Dims> {
    let lanes = Some(dims(vector)).filter(|lanes| lanes.len() >= map.results.len())?;
    let mut moving: SmallVec<[(u32, Dim); 4]> =
        map.results.iter().zip(lanes).filter_map(|(result, dim)| Some((result.as_dim()?, dim))).collect();
    moving.sort_by_key(|entry| entry.0);
    let lone = moving.is_empty().then_some(Dim::fixed(1));
    Some(moving.into_iter().map(|entry| entry.1).chain(lone).collect())
}

/// The map that holds when none is written: the vector runs along the innermost dimensions.
fn default_map(base: Type, vector: Type) -> Option<AffineMap> {
    let (rank, moving) = (base.rank()?, transfer_rank(base, vector)?);
    (moving <= rank).then(|| AffineMap::minor_identity(rank as u32, moving as u32))
}

fn parse_place(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.operands("base").push(parser.operand()?);
    *draft.operands("indices") = parser.operands_in("[", "]")?;
    Ok(())
}

/// Reads `, %mask {attributes} : first, second`.
fn parse_tail(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<(Type, Type)> {
    if parser.eat(",") {
        draft.operands("mask").push(parser.operand()?);
    }
    parser.attr_dict(draft)?;
    let first = parser.colon_type()?;
    parser.expect(",")?;
    Ok((first, parser.ty()?))
}

/// Fills in the properties and the type of the mask, which the custom form may leave out.
fn complete(parser: &OpParser<'_>, draft: &mut Draft, base: Type, vector: Type) -> PResult<()> {
    let position = draft.position();
    let fail = |message: &str| parser.error_at(position, message);
    if !BASE.accepts(base) || !vector.is_vector() {
        return Err(fail("expected the types of a ranked memref or tensor and of a vector"));
    }
    draft.types("base").push(base);
    let attr = draft.get("permutation_map").or_else(|| default_map(base, vector).map(Attr::affine_map));
    let attr =
        attr.ok_or_else(|| fail("expected a permutation_map, as the ranks of the vector and base imply none"))?;
    let map = attr.as_affine_map().ok_or_else(|| fail("expected permutation_map to be an affine map"))?;
    draft.set("permutation_map", attr);
    if draft.get("in_bounds").is_none() {
        draft.set("in_bounds", Attr::array(&vec![Attr::FALSE; map.results.len()]));
    }
    if !draft.operands("mask").is_empty() {
        let dims =
            mask_dims(vector, map).ok_or_else(|| fail("permutation_map has more results than the vector's rank"))?;
        draft.types("mask").push(vector_of(&dims, Type::I1));
    }
    Ok(())
}

fn parse_read(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    parse_place(parser, draft)?;
    parser.expect(",")?;
    draft.operands("padding").push(parser.operand()?);
    let (base, vector) = parse_tail(parser, draft)?;
    draft.types("vector").push(vector);
    complete(parser, draft, base, vector)
}

fn parse_write(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    draft.operands("value_to_store").push(parser.operand()?);
    parser.expect(",")?;
    parse_place(parser, draft)?;
    let (vector, base) = parse_tail(parser, draft)?;
    draft.types("value_to_store").push(vector);
    draft.types("result").extend(base.is_tensor().then_some(base));
    complete(parser, draft, base, vector)
}

/// Prints a transfer whose base is the operand at `base`.
fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>, base: usize, types: [Type; 2]) {
    let Some(transfer) = Transfer::of(op) else { return };
    printer.text(" ").values(op.operands().slice(..=base)).text("[").values(transfer.indices).text("]");
    for operand in op.operands().slice(base + 1 + transfer.indices.len()..) {
        printer.text(", ").value(operand);
    }
    let map = if transfer.map.is_minor_identity() { "permutation_map" } else { "" };
    let flags = if transfer.in_bounds.contains(&Attr::TRUE) { "" } else { "in_bounds" };
    printer.attr_dict(op, &[map, flags]).text(" : ").types(types);
}
