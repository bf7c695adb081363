//! The symbols that a module refers to in ways that a pass doesn't follow.

use crate::define::Traits;
use crate::ir::{Attr, AttrKind, Body, Ident, OpRef, with_stack};
use rustc_hash::FxHashSet;

/// For an op in one of the module's own functions, the reference among its properties that the pass follows.
type Followed = fn(OpRef<'_>) -> Option<Attr>;

/// The names that are mentioned.
#[derive(Default)]
pub struct Mentions {
    names: FxHashSet<Ident>,
    /// Whether some text mentions a symbol whose name can't be told.
    all: bool,
    searched: FxHashSet<Attr>,
}

impl Mentions {
    /// The mentions in `module`, but for those that are `followed`.
    pub fn of(module: &Body, followed: Followed) -> Self {
        let mut mentions = Self::default();
        mentions.add(module, |_| None);
        for link in module.links() {
            let is_own = link.has(Traits::FUNCTION) && link.parent() == Some(module.root());
            let followed = if is_own { followed } else { |_: OpRef<'_>| None };
            link.nested_body().into_iter().for_each(|body| mentions.add_nested(body, followed));
        }
        mentions
    }

    /// Whether `name` may be mentioned.
    pub fn contains(&self, name: Ident) -> bool {
        self.all || self.names.contains(&name)
    }

    fn add_nested(&mut self, body: &Body, followed: Followed) {
        self.add(body, followed);
        body.nested_bodies().for_each(|nested| with_stack(|| self.add_nested(nested, |_| None)));
    }

    fn add(&mut self, body: &Body, followed: Followed) {
        for op in body.root().walk() {
            let followed = followed(op);
            let properties = op.property_slots().iter().flatten().copied().filter(|&attr| Some(attr) != followed);
            let others = op.undeclared_properties().into_iter().chain(op.attribute_dictionary());
            properties.chain(others).for_each(|attr| self.search(attr));
        }
    }

    fn search(&mut self, attr: Attr) {
        let mut pending = vec![attr];
        while let Some(attr) = pending.pop() {
            if !self.searched.insert(attr) {
                continue;
            }
            match attr.kind() {
                AttrKind::SymbolRef(path) => self.names.extend(path),
                AttrKind::Array(items) => pending.extend(items),
                AttrKind::Dictionary(entries) => pending.extend(entries.iter().map(|entry| entry.1)),
                AttrKind::Distinct { referenced, .. } => pending.push(*referenced),
                AttrKind::Dialect(item) => pending.extend(&item.params),
                AttrKind::Opaque(_) => self.search_text(&attr.to_string()),
                _ => {}
            }
        }
    }

    /// The attributes of unknown dialects are only text.
    fn search_text(&mut self, text: &str) {
        for rest in text.split('@').skip(1) {
            let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || "_$.".contains(letter);
            let name = rest.split(|letter| !is_in_name(letter)).next().unwrap_or_default();
            self.all |= name.is_empty();
            self.names.insert(Ident::new(name));
        }
    }
}
