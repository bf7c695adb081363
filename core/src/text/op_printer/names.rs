//! The printed names of values and blocks, chosen as `mlir-opt` chooses them.
//!
//! A region's own values are named first. Each region nested in it then starts from the counters reached there,
//! so siblings reuse names; in the generic form the counters run on instead, through the last region first.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::ir::{BlockId, Body, OpId, OpRef, RegionRef, Table, ValueId, ValueRef, map_bodies, with_stack};

type Text = SmallVec<[u8; 16]>;

#[derive(Clone, Copy, Default)]
enum Base {
    #[default]
    Unnamed,
    Number(u32),
    Argument(u32),
    /// A range of [`ValueNames::text`].
    Text(u32, u32),
}

#[derive(Clone, Copy, Default)]
struct Name {
    base: Base,
    /// The position in a group of results that share a name, and the group's size.
    member: u32,
    group: u32,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    number: u32,
    argument: u32,
    conflict: u32,
}

impl Counters {
    fn advance(&mut self, by: Self) {
        self.number += by.number;
        self.argument += by.argument;
    }
}

/// What the naming of a nested body starts from.
#[derive(Clone, Default)]
pub(super) struct Inherited {
    counters: Counters,
    taken: Option<Arc<FxHashSet<Text>>>,
}

/// The names under which the values and blocks of one body are printed.
#[derive(Default)]
pub struct ValueNames {
    values: Table<ValueId, Name>,
    blocks: Table<BlockId, u32>,
    text: String,
    nested: FxHashMap<OpId, Inherited>,
}

impl ValueNames {
    /// The names in the custom form of `body`, printed on its own.
    pub fn new(body: &Body) -> Self {
        Self::inheriting(body, Inherited::default(), false)
    }

    pub(super) fn inheriting(body: &Body, inherited: Inherited, generic: bool) -> Self {
        let names = Self { values: Table::sized(Name::default(), body.value_capacity()), ..Self::default() };
        let mut namer =
            Namer { names, generic, counters: inherited.counters, outer: inherited.taken, ..Namer::default() };
        namer.name_regions_of(&[body.root()]);
        namer.names
    }

    pub(super) fn inherited_by(&self, link: OpId) -> Inherited {
        self.nested[&link].clone()
    }

    /// The name of `value`, with its `%`.
    pub fn of(&self, value: ValueId) -> String {
        let mut name = String::new();
        self.write_use(value, |text| name.push_str(text));
        name
    }

    /// The `n` of `^bbn`.
    pub(crate) fn block_number(&self, block: BlockId) -> u32 {
        self.blocks[block]
    }

    #[inline]
    fn write_base(&self, base: Base, mut write: impl FnMut(&str)) {
        match base {
            Base::Unnamed => write("<<UNKNOWN SSA VALUE>>"),
            Base::Number(number) => ["%", itoa::Buffer::new().format(number)].into_iter().for_each(write),
            Base::Argument(number) => ["%arg", itoa::Buffer::new().format(number)].into_iter().for_each(write),
            Base::Text(start, end) => write(&self.text[start as usize..end as usize]),
        }
    }

    #[inline]
    pub(super) fn write_use(&self, value: ValueId, mut write: impl FnMut(&str)) {
        let name = self.values[value];
        self.write_base(name.base, &mut write);
        if name.group > 1 {
            ["#", itoa::Buffer::new().format(name.member)].into_iter().for_each(write);
        }
    }

    /// Writes what stands left of the op's `=`.
    #[inline]
    pub(super) fn write_results(&self, op: OpRef<'_>, mut write: impl FnMut(&str)) {
        for result in op.results() {
            let name = self.values[result.id()];
            if name.member == 0 {
                write(if result.index() == 0 { "" } else { ", " });
                self.write_base(name.base, &mut write);
                if name.group > 1 {
                    [":", itoa::Buffer::new().format(name.group)].into_iter().for_each(&mut write);
                }
            }
        }
    }
}

#[derive(Default)]
struct Namer {
    names: ValueNames,
    generic: bool,
    counters: Counters,
    outer: Option<Arc<FxHashSet<Text>>>,
    taken: FxHashSet<Text>,
    /// The members of `taken`, oldest first, so that a region can take back its own.
    history: Vec<Text>,
}

impl Namer {
    fn name_regions_of(&mut self, owners: &[OpRef<'_>]) {
        let start = self.counters;
        let mut visible = None;
        let bodies = owners.iter().filter(|_| self.generic).filter_map(|owner| owner.nested_body());
        let mut counts = map_bodies(bodies.collect(), |body| body, count_values);
        for &owner in owners.iter().rev() {
            if owner.nested_body().is_some() {
                let taken = visible.get_or_insert_with(|| self.visible_names()).clone();
                self.names.nested.insert(owner.id(), Inherited { counters: self.counters, taken });
                self.counters.advance(counts.pop().unwrap_or_default());
            }
            for region in owner.local_regions().rev() {
                with_stack(|| self.name_region(owner, region));
                if !self.generic {
                    self.counters = start;
                }
            }
        }
    }

    fn visible_names(&self) -> Option<Arc<FxHashSet<Text>>> {
        let all = || self.taken.iter().chain(self.outer.iter().flat_map(|outer| outer.iter())).cloned().collect();
        if self.taken.is_empty() { self.outer.clone() } else { Some(Arc::new(all())) }
    }

    fn name_region(&mut self, owner: OpRef<'_>, region: RegionRef<'_>) {
        let mark = self.history.len();
        self.take_suggestions(owner, |value| value.argument_of().is_some_and(|block| block.region() == Some(region)));
        let mut owners = SmallVec::<[OpRef<'_>; 4]>::new();
        for (number, block) in (0..).zip(region.blocks()) {
            if number > 0 {
                self.names.blocks[block.id()] = number;
            }
            for argument in block.arguments() {
                if let unnamed @ Base::Unnamed = &mut self.names.values[argument.id()].base {
                    *unnamed = match number {
                        0 => Base::Argument(next(&mut self.counters.argument)),
                        _ => Base::Number(next(&mut self.counters.number)),
                    };
                }
            }
            for op in block.ops() {
                self.name_results(op);
                if op.regions().len() > 0 {
                    owners.push(op);
                }
            }
        }
        self.name_regions_of(&owners);
        if owner.block().is_some() || owner.regions().len() > 1 {
            self.history.drain(mark..).for_each(|name| _ = self.taken.remove(&name));
        }
    }

    #[inline]
    fn name_results(&mut self, op: OpRef<'_>) {
        let Some(first) = op.results().first() else { return };
        self.take_suggestions(op, |value| value.defining_op().is_some());
        let values = &mut self.names.values;
        if let unnamed @ Base::Unnamed = &mut values[first.id()].base {
            *unnamed = Base::Number(next(&mut self.counters.number));
        }
        // A result with no name of its own joins the group of the one before.
        let mut end = op.results().len();
        for start in (0..end).rev() {
            let base = values[op.result(start).id()].base;
            if !matches!(base, Base::Unnamed) {
                for (member, result) in (0..).zip(op.results().slice(start..end)) {
                    values[result.id()] = Name { base, member, group: (end - start) as u32 };
                }
                end = start;
            }
        }
    }

    #[inline]
    fn take_suggestions(&mut self, op: OpRef<'_>, wanted: impl Fn(ValueRef<'_>) -> bool) {
        if let Some(suggest) = op.def().name_values.as_ref().filter(|_| !self.generic) {
            suggest(op, &mut |value, name| {
                if wanted(value) {
                    self.names.values[value.id()].base = self.unique(name);
                }
            });
        }
    }

    fn unique(&mut self, wish: &str) -> Base {
        if wish.is_empty() {
            return Base::Number(next(&mut self.counters.number));
        }
        let text = &mut self.names.text;
        let start = text.len();
        text.push_str(if wish.starts_with(|first: char| first.is_ascii_digit()) { "%_" } else { "%" });
        for byte in wish.bytes() {
            match byte {
                b' ' => text.push('_'),
                _ if byte.is_ascii_alphanumeric() || b"$._-".contains(&byte) => text.push(byte.into()),
                _ => text.push_str(&format!("{byte:X}")),
            }
        }
        let stem = text.len();
        let mut clashes = wish.strip_prefix("arg").is_some_and(|number| number.parse::<u32>().is_ok());
        loop {
            let name = Text::from_slice(&text.as_bytes()[start..]);
            clashes |= self.outer.as_ref().is_some_and(|outer| outer.contains(&name));
            if !std::mem::take(&mut clashes) && self.taken.insert(name.clone()) {
                self.history.push(name);
                return Base::Text(start as u32, text.len() as u32);
            }
            text.truncate(stem);
            text.push('_');
            text.push_str(itoa::Buffer::new().format(next(&mut self.counters.conflict)));
        }
    }
}

fn next(counter: &mut u32) -> u32 {
    std::mem::replace(counter, *counter + 1)
}

/// How far naming `body` in the generic form will advance the counters.
fn count_values(body: &Body) -> Counters {
    let mut counters = Counters::default();
    for op in body.root().walk() {
        counters.number += u32::from(!op.results().is_empty());
        for block in op.local_regions().flat_map(|region| region.blocks()) {
            let counter = if block.is_entry() { &mut counters.argument } else { &mut counters.number };
            *counter += block.arguments().len() as u32;
        }
        if let Some(nested) = op.nested_body() {
            counters.advance(with_stack(|| count_values(nested)));
        }
    }
    counters
}
