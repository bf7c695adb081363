//! Names and orders aliases as `mlir-opt` does.
//!
//! Entities are listed as a depth-first walk finds them, parents first. The list is then sorted, stably, by depth (so
//! that a definition follows those it uses), types before attributes, and name; equal names are numbered in that order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entity_map::EntityMap;
use super::{Usage, Visit};
use crate::ir::{AttrKind, OpaquePiece, with_stack};
use crate::text::syntax::{Entity, for_each_part};

/// One line that defines an alias.
pub(super) struct Definition {
    pub(super) entity: Entity,
    pub(super) stem: &'static str,
    /// What follows the stem in the name, unless it is 0.
    pub(super) number: u32,
    /// Whether it goes after the ops, which it may if only their locations use it.
    pub(super) deferred: bool,
}

/// All the aliases of a text.
#[derive(Default)]
pub(super) struct Aliases {
    /// In the order in which they are defined.
    pub(super) definitions: Vec<Definition>,
    places: EntityMap,
}

impl Aliases {
    #[inline]
    pub(super) fn of(&self, entity: Entity) -> Option<&Definition> {
        self.places.get(entity).map(|place| &self.definitions[place])
    }
}

struct Found {
    entity: Entity,
    stem: &'static str,
    has_alias: bool,
    deferrable: bool,
    /// 0 if it holds no alias and has none; otherwise more than that of any part.
    depth: u32,
}

/// Finds the aliases that a text's visits reach.
#[derive(Default)]
pub(super) struct Walk {
    found: Vec<Found>,
    places: EntityMap,
    written_out: FxHashSet<Entity>,
    /// What was visited with no place in the order, which is left for last.
    unordered: Vec<Entity>,
}

/// An alias's name without its number. It ends in no digit, so names with different stems never collide.
fn stem(entity: Entity) -> &'static str {
    if let Some(opaque) = entity.as_opaque() {
        let text = if let Some(OpaquePiece::Text(text)) = opaque.body.first() { text } else { "" };
        let length = text.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'_').count();
        return if length == 0 { "opaque" } else { &text[..length] };
    }
    match entity {
        _ if let Some(def) = entity.as_aliased_item() => def.mnemonic(),
        Entity::Type(_) => "tuple",
        Entity::Attr(attr) => match attr.kind() {
            AttrKind::AffineMap(_) => "map",
            AttrKind::IntegerSet(_) => "set",
            AttrKind::Location(_) => "loc",
            _ => "distinct",
        },
    }
}

impl Walk {
    /// Follows the next visits of the text.
    pub(super) fn follow(&mut self, visits: impl Iterator<Item = Visit>) {
        for Visit { entity, usage } in visits {
            match usage {
                Usage::Unordered => self.unordered.push(entity),
                _ => _ = self.visit(entity, usage == Usage::Deferrable, false),
            }
        }
    }

    pub(super) fn finish(mut self) -> Aliases {
        std::mem::take(&mut self.unordered).into_iter().for_each(|entity| self.visit_unordered(entity));
        let mut groups = FxHashMap::<_, Vec<_>>::default();
        for found in self.found.iter().filter(|found| found.has_alias) {
            let key = (found.depth, matches!(found.entity, Entity::Attr(_)), found.stem);
            groups.entry(key).or_default().push((found.entity, found.deferrable));
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_unstable_by_key(|group| group.0);
        let (mut aliases, mut counts) = (Aliases::default(), FxHashMap::<&str, u32>::default());
        for ((_, _, stem), members) in groups {
            let count = counts.entry(stem).or_default();
            for (entity, deferred) in members {
                aliases.places.insert(entity, aliases.definitions.len());
                aliases.definitions.push(Definition { entity, stem, number: *count, deferred });
                *count += 1;
            }
        }
        aliases
    }

    /// Adds aliases only for dialects' items, which would explode without them, and defines known ones before this use.
    fn visit_unordered(&mut self, entity: Entity) {
        if self.places.get(entity).is_some() || entity.as_opaque().is_some() || entity.as_aliased_item().is_some() {
            self.visit(entity, false, false);
        } else if self.written_out.insert(entity) {
            with_stack(|| for_each_part(entity, &mut |part| self.visit_unordered(part)));
        }
    }

    /// Returns the entity's depth. Opaque text that is `embedded` in other opaque text always gets an alias.
    fn visit(&mut self, entity: Entity, deferrable: bool, embedded: bool) -> u32 {
        if matches!(entity, Entity::Attr(attr) if attr.is_leaf()) {
            return 0;
        }
        let known = self.places.get(entity);
        // What was known is walked again only to move its definition up, or to give it an alias.
        if let Some(found) = known.map(|place| &self.found[place])
            && (deferrable || !found.deferrable)
            && (found.has_alias || !embedded || entity.as_opaque().is_none())
        {
            return found.depth;
        }
        let is_opaque = entity.as_opaque().is_some();
        let has_alias = entity.is_aliased() || (is_opaque && embedded);
        let place = match known {
            Some(place) => place,
            None if is_opaque && !has_alias && !matches!(entity, Entity::Attr(attr) if attr.ty().is_some()) => {
                return 0;
            }
            None => {
                self.places.insert(entity, self.found.len());
                self.found.push(Found { entity, stem: stem(entity), has_alias, deferrable, depth: 0 });
                self.found.len() - 1
            }
        };
        let deferrable = deferrable && self.found[place].deferrable;
        let mut deepest = 0;
        with_stack(|| {
            for_each_part(entity, &mut |part| deepest = deepest.max(self.visit(part, deferrable, is_opaque)))
        });
        let found = &mut self.found[place];
        found.has_alias |= has_alias;
        found.deferrable = deferrable;
        found.depth = if deepest > 0 { deepest + 1 } else { found.has_alias.into() };
        found.depth
    }
}
