//! An op in custom form while it is being read, in whatever order its syntax has the parts.

use smallvec::SmallVec;

use super::{OpParser, OperandList};
use crate::define::{Known, OpDef, Slot};
use crate::ir::{Attr, Ident, Location, MlirVersion, NewOp, TypeList};
use crate::text::PResult;

/// A part of an op: its name, or its [`Slot`].
pub trait Part: Copy {
    /// The part's slot in `def`.
    fn slot_in(self, def: &OpDef) -> Slot;
}

impl Part for Slot {
    #[inline]
    fn slot_in(self, _: &OpDef) -> Slot {
        self
    }
}

impl Part for &str {
    #[inline]
    #[track_caller]
    fn slot_in(self, def: &OpDef) -> Slot {
        def.slot(self)
    }
}

#[derive(Default)]
struct Written {
    operands: OperandList,
    types: TypeList,
}

/// The parts of an op that have been read so far.
///
/// A syntax hook puts in operands and types by group, in any order, and pushes regions and successors onto
/// [`Draft::op`]. Types that the definition implies can be left out, as can empty regions at the end.
pub struct Draft {
    /// The op in the making. Its operands and result types are filled in last.
    pub op: NewOp,
    position: usize,
    /// All operands, all results, each operand group and each result group; as far as any was asked for.
    written: SmallVec<[Written; 8]>,
}

impl Draft {
    #[inline]
    pub(super) fn new(def: &'static OpDef, position: usize, location: Location) -> Self {
        Self { op: NewOp::new(def).at(location), position, written: SmallVec::new() }
    }

    /// Where the op's name is written.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The same, as a location.
    pub fn location(&self) -> Location {
        self.op.location.unwrap_or(Location::Unknown)
    }

    #[inline]
    #[track_caller]
    fn index(&self, slot: Slot) -> usize {
        match slot {
            Slot::AllOperands => 0,
            Slot::AllResults => 1,
            Slot::Operands(group) => 2 + group,
            Slot::Results(group) => 2 + self.op.def.operands().len() + group,
            _ => panic!("'{}' of '{}' holds no values", self.op.def.slot_name(slot), self.op.def.name()),
        }
    }

    #[inline]
    #[track_caller]
    fn entry(&mut self, part: impl Part) -> &mut Written {
        let index = self.index(part.slot_in(self.op.def));
        while self.written.len() <= index {
            self.written.push(Written::default());
        }
        &mut self.written[index]
    }

    /// The operands of a group.
    #[inline]
    #[track_caller]
    pub fn operands(&mut self, part: impl Part) -> &mut OperandList {
        &mut self.entry(part).operands
    }

    /// The types of a group of operands or results.
    #[inline]
    #[track_caller]
    pub fn types(&mut self, part: impl Part) -> &mut TypeList {
        &mut self.entry(part).types
    }

    /// Sets a property.
    #[track_caller]
    pub fn set(&mut self, part: impl Part, value: Attr) {
        self.op.properties[part.slot_in(self.op.def).property_index()] = Some(value);
    }

    /// A property, if it has been set. Nothing has verified it yet.
    #[track_caller]
    pub fn get(&self, part: impl Part) -> Option<Attr> {
        self.op.properties[part.slot_in(self.op.def).property_index()]
    }

    /// Sorts the entries of `dictionary` into properties and discardable attributes. An error names one that is set.
    pub fn add_attributes(&mut self, dictionary: Attr) -> Result<(), Ident> {
        // MLIR 24 has no properties in a dictionary, so one that is written is 22's.
        self.op.add_attributes(dictionary, MlirVersion::V22)
    }

    /// Infers the types that were left out, and resolves the operands.
    pub(super) fn finish(&mut self, parser: &mut OpParser<'_>) -> PResult<()> {
        let (def, nothing) = (self.op.def, Written::default());
        let written = |slot| self.written.get(self.index(slot)).unwrap_or(&nothing);
        let known =
            Known { def, properties: &self.op.properties, types: &|slot| TypeList::from_slice(&written(slot).types) };
        let fail = |parser: &OpParser<'_>, problem| {
            parser.error_at(self.position, format!("custom op '{}' {problem}", def.name()))
        };

        let all = written(Slot::AllOperands);
        let (mut values, mut sizes) = (crate::ir::ValueList::new(), SmallVec::new());
        let mut flat_types = all.types.iter().copied();
        for group in (0..def.operands().len()).map(Slot::Operands) {
            let Written { operands, types } = written(group);
            if types.len() != operands.len() && !types.is_empty() {
                return Err(fail(
                    parser,
                    format!("has {} operands but {} types for them", operands.len(), types.len()),
                ));
            }
            let implied = if types.len() < operands.len() && all.types.is_empty() { known.infer(group) } else { None };
            for (index, &operand) in operands.iter().enumerate() {
                let Some(ty) = types.get(index).copied().or_else(|| flat_types.next()).or(implied) else {
                    return Err(fail(parser, format!("has no valid type for its operand '{}'", def.slot_name(group))));
                };
                values.push(parser.resolve(operand, ty)?);
            }
            sizes.push(operands.len() as i64);
        }
        if flat_types.len() != all.operands.len() {
            let count = values.len() + all.operands.len();
            return Err(fail(parser, format!("has {count} operands but {} types for them", all.types.len())));
        }
        for (&operand, ty) in all.operands.iter().zip(flat_types) {
            values.push(parser.resolve(operand, ty)?);
            sizes.clear();
        }
        let results =
            known.result_types().map_err(|name| fail(parser, format!("has no valid type for its '{name}'")))?;
        (self.op.operands, self.op.group_sizes, self.op.result_types) = (values, sizes, results);
        def.fill_regions(&mut self.op, &mut parser.scope.body);
        Ok(())
    }
}
