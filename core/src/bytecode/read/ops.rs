//! Ops, blocks and regions.
//!
//! Values have no names. A region says how many its blocks and ops define, and they take the next numbers in order.

use super::{Cursor, Reader};
use crate::bytecode::format::{has, section, since};
use crate::define::OpDef;
use crate::ir::with_stack;
use crate::ir::{BlockId, Body, Ident, Location, MlirVersion, NewOp, Place, RegionId, Rewriter, Type, ValueId};
use crate::text::{ItemLookup, MAX_NESTING, PResult};

/// About what the definition of an op that no dialect declares takes.
const BYTES_PER_DEFINITION: u64 = 1024;

pub(super) struct OpName {
    pub dialect: Ident,
    pub name: Ident,
    /// Whether the writer knew the op, and so stored its properties without their names.
    pub was_registered: bool,
    pub def: Option<&'static OpDef>,
}

/// The body that is being read, and the values of its open regions.
#[derive(Default)]
struct Scope {
    body: Body,
    /// A value that is used before it is defined has a placeholder until then.
    values: Vec<Option<ValueId>>,
    /// The place in `values` of the value with the number 0.
    first: usize,
    /// How many numbers belong to other bodies, and so come before `values`.
    foreign: u64,
}

/// The region that is being read.
struct OpenRegion<'b> {
    blocks: &'b [BlockId],
    /// The places in [`Scope::values`] of the values that it has yet to define.
    undefined: std::ops::Range<usize>,
    depth: usize,
}

impl Scope {
    #[inline]
    fn rewriter(&mut self) -> Rewriter<'_> {
        Rewriter::new(&mut self.body)
    }

    #[inline]
    fn operand(&mut self, data: &mut Cursor<'_>) -> PResult<ValueId> {
        let number = data.number()?.checked_sub(self.foreign);
        let number = number.ok_or_else(|| data.error("a value is used outside its function or module"))?;
        let place = self.first + data.within(number, self.values.len() - self.first, "value")?;
        Ok(*self.values[place].get_or_insert_with(|| Rewriter::new(&mut self.body).placeholder(Type::NONE)))
    }

    #[inline]
    fn define(&mut self, value: ValueId, region: &mut OpenRegion<'_>, at: &Cursor<'_>) -> PResult<()> {
        let place = region.undefined.next().ok_or_else(|| at.error("a region defines more values than it says"))?;
        if let Some(placeholder) = self.values[place].replace(value) {
            self.rewriter().replace_uses(placeholder, value);
        }
        Ok(())
    }
}

impl Reader<'_> {
    /// Takes the one block at the top. Gives a body with no root yet, and the region of that block.
    pub(super) fn top_level(&mut self, mut data: Cursor<'_>) -> PResult<(Body, RegionId)> {
        let mut scope = Scope::default();
        let region = scope.rewriter().create_region();
        let block = scope.rewriter().append_block(region, []);
        self.block(block, &mut OpenRegion { blocks: &[], undefined: 0..0, depth: 0 }, &mut scope, &mut data)?;
        data.expect_end().map(|()| (scope.body, region))
    }

    fn region(&mut self, depth: usize, scope: &mut Scope, data: &mut Cursor<'_>) -> PResult<RegionId> {
        if depth > MAX_NESTING {
            return Err(data.error(format!("regions are nested more than {MAX_NESTING} levels deep")));
        }
        let (region, block_count) = (scope.rewriter().create_region(), data.count()?);
        if block_count == 0 {
            return Ok(region);
        }
        // Each of many nested regions could claim all the bytes that are left.
        let (value_count, start) = (data.count()?, scope.values.len());
        self.charge(32 * block_count as u64 + 4 * value_count as u64, data)?;
        scope.values.resize(start + value_count, None);
        let blocks: Vec<_> = (0..block_count).map(|_| scope.rewriter().append_block(region, [])).collect();
        let mut open = OpenRegion { blocks: &blocks, undefined: start..start + value_count, depth };
        blocks.iter().try_for_each(|&block| self.block(block, &mut open, scope, data))?;
        data.ensure(open.undefined.is_empty(), "a region defines fewer values than it says")?;
        scope.values.truncate(start);
        Ok(region)
    }

    fn block(
        &mut self,
        block: BlockId,
        region: &mut OpenRegion<'_>,
        scope: &mut Scope,
        data: &mut Cursor<'_>,
    ) -> PResult<()> {
        let (op_count, has_arguments) = data.flagged()?;
        if has_arguments {
            let count = data.count()?;
            for _ in 0..count {
                let (ty, has_location) = data.flagged_if(self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS, true)?;
                let ty = self.type_at(ty, data)?;
                let location = if has_location { self.location(data)? } else { Location::Unknown };
                let value = scope.rewriter().located(location).add_argument(block, ty);
                scope.define(value, region, data)?;
            }
            if self.version >= since::USE_ORDERS && data.boolean()? {
                skip_use_orders(count, data)?;
            }
        }
        (0..op_count).try_for_each(|_| self.op(block, region, scope, data))
    }

    fn op(
        &mut self,
        block: BlockId,
        region: &mut OpenRegion<'_>,
        scope: &mut Scope,
        data: &mut Cursor<'_>,
    ) -> PResult<()> {
        let (name, parts) = (data.index(self.op_names.len(), "op name")?, data.byte()?);
        let (def, has) = (self.definition(name, data)?, |part: u8| parts & part != 0);
        let mut op = NewOp::new(def).at(self.location(data)?);
        let dictionary = has(has::ATTRIBUTES).then(|| data.index(self.attrs.len(), "attribute")).transpose()?;
        let properties =
            has(has::PROPERTIES).then(|| data.index(self.properties.len(), "set of properties")).transpose()?;
        self.name_values(&mut op, (name, properties, dictionary), data)?;
        if has(has::RESULTS) {
            op.result_types = data.list(|data| self.ty(data))?;
        }
        if has(has::OPERANDS) {
            op.operands = data.list(|data| scope.operand(data))?;
        }
        if has(has::SUCCESSORS) {
            op.successors = data.list(|data| Ok(region.blocks[data.index(region.blocks.len(), "block")?]))?;
        }
        if has(has::USE_ORDERS) && self.version >= since::USE_ORDERS {
            skip_use_orders(op.result_types.len(), data)?;
        }
        let (count, is_isolated) = if has(has::REGIONS) { data.flagged()? } else { (0, false) };

        let id = if def.owns_body() {
            if !op.operands.is_empty() || !op.result_types.is_empty() || !op.successors.is_empty() {
                return Err(data.error(format!("'{}' op has no operands, results or successors", def.name())));
            }
            let foreign = scope.foreign + (scope.values.len() - scope.first) as u64;
            let mut inner = Scope { foreign, ..Scope::default() };
            self.regions(&mut op, (count, is_isolated), region.depth, &mut inner, data)?;
            inner.rewriter().create_complete_root(&op);
            scope.rewriter().at(Place::End(block)).insert_body(inner.body)
        } else {
            self.regions(&mut op, (count, is_isolated), region.depth, scope, data)?;
            scope.rewriter().at(Place::End(block)).insert_complete(&op)
        };
        for index in 0..op.result_types.len() {
            scope.define(scope.body.op(id).result(index).id(), region, data)?;
        }
        if def.shows_24(|| scope.body.op(id)) {
            self.release = MlirVersion::V24;
        }
        Ok(())
    }

    /// Regions that use nothing from outside number their values afresh, and are a section of their own.
    fn regions(
        &mut self,
        op: &mut NewOp,
        (count, is_isolated): (u64, bool),
        depth: usize,
        scope: &mut Scope,
        data: &mut Cursor<'_>,
    ) -> PResult<()> {
        if count == 0 {
            return Ok(());
        }
        let outer = (scope.first, scope.foreign);
        if is_isolated {
            (scope.first, scope.foreign) = (scope.values.len(), 0);
        }
        let has_section = is_isolated && self.version >= since::NESTED_SECTIONS;
        let mut own = has_section.then(|| data.section_of(section::OPS)).transpose()?;
        for _ in 0..count {
            op.regions.push(with_stack(|| self.region(depth + 1, scope, own.as_mut().unwrap_or(&mut *data)))?);
        }
        (scope.first, scope.foreign) = outer;
        own.as_ref().map_or(Ok(()), Cursor::expect_end)
    }

    #[inline]
    fn definition(&mut self, index: usize, at: &Cursor<'_>) -> PResult<&'static OpDef> {
        let OpName { dialect, name, def, .. } = self.op_names[index];
        if let Some(def) = def {
            return Ok(def);
        }
        let name = if name.as_str().is_empty() { dialect.to_string() } else { format!("{dialect}.{name}") };
        self.charge(name.len() as u64, at)?;
        let def = match self.registry.op(&name) {
            Some(def) => def,
            None if name.is_empty() || name.contains('\0') => return Err(at.error("an op has an invalid name")),
            None if self.registry.allows_unknown(name.split('.').next().unwrap_or_default()) => {
                self.charge(BYTES_PER_DEFINITION, at)?;
                OpDef::unregistered(&name)
            }
            None => return Err(at.error(format!("the op '{}' is unknown", name.escape_debug()))),
        };
        Ok(*self.op_names[index].def.insert(def))
    }
}

/// Skips the order of the uses of `values` values. No pass depends on it.
fn skip_use_orders(values: usize, data: &mut Cursor<'_>) -> PResult<()> {
    for _ in 0..if values > 1 { data.count()? } else { 1 } {
        if values > 1 {
            data.number()?;
        }
        (0..data.flagged()?.0).try_for_each(|_| data.number().map(drop))?;
    }
    Ok(())
}
