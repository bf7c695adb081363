//! How long the data of a large constant lasts.
//!
//! The table of attributes lasts as long as the process, and a large constant that was read is a slice of its file. So
//! the table refers to such data weakly, and each body holds the data of the constants that its ops were given. The file
//! goes with the last of those bodies. A constant that a program makes for itself has no such owner, and is pinned.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock, Weak};

use super::{Attr, AttrKind, Blob, Body, DenseElements, LocationKind, OpaquePiece, with_stack};

/// Keeps the data of one large constant.
pub(crate) type Hold = Arc<Blob>;

/// The data of a large constant.
#[derive(Clone, Debug)]
pub(super) struct Weights {
    data: Weak<Blob>,
    pin: OnceLock<Hold>,
}

impl Weights {
    pub(super) fn new(data: Blob) -> Self {
        let hold = Arc::new(data);
        Self { data: Arc::downgrade(&hold), pin: hold.into() }
    }

    pub(super) fn hold(&self) -> Hold {
        self.data.upgrade().expect("a large constant is not used once every module that had it is dropped")
    }
}

impl PartialEq for Weights {
    fn eq(&self, other: &Self) -> bool {
        self.data.ptr_eq(&other.data) || self.data.upgrade().is_some_and(|data| Some(data) == other.data.upgrade())
    }
}

impl Eq for Weights {}

impl Hash for Weights {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.data.upgrade().hash(state);
    }
}

impl DenseElements {
    /// The attribute. If it is large, it lasts while `holds` or a body that uses it does.
    pub(crate) fn into_held(mut self, holds: &mut Vec<Hold>) -> Attr {
        let Some(weights) = self.weights_mut() else { return Attr::intern(AttrKind::DenseElements(self)) };
        let _own = weights.hold();
        weights.pin.take();
        // An equal constant that is found may be dropped by another thread before it is held.
        loop {
            let attr = Attr::intern(AttrKind::DenseElements(self.clone()));
            if let Some(hold) = attr.weights().and_then(|weights| weights.data.upgrade()) {
                holds.push(hold);
                return attr;
            }
        }
    }

    /// The attribute, which lasts as long as the process.
    pub(super) fn into_pinned(self) -> Attr {
        let mut holds = Vec::new();
        let attr = self.into_held(&mut holds);
        if let Some((weights, hold)) = attr.weights().zip(holds.pop()) {
            weights.pin.get_or_init(|| hold);
        }
        attr
    }
}

impl AttrKind {
    /// Whether this is a large constant, or has one inside.
    pub(super) fn has_weights(&self) -> bool {
        let mut found = matches!(self, Self::DenseElements(dense) if dense.weights().is_some());
        self.for_each_inner(&mut |inner| found |= inner.has_weights());
        found
    }

    fn for_each_inner(&self, each: &mut impl FnMut(Attr)) {
        match self {
            Self::Array(items) => items.iter().copied().for_each(each),
            Self::Dialect(item) => item.params.iter().copied().for_each(each),
            Self::Dictionary(entries) => entries.iter().for_each(|entry| each(entry.1)),
            Self::SparseElements(sparse) => [sparse.indices, sparse.values].into_iter().for_each(each),
            Self::Distinct { referenced: inner, .. }
            | Self::Location(LocationKind::Fused { metadata: Some(inner), .. }) => each(*inner),
            Self::Opaque(opaque) => opaque.body.iter().for_each(|piece| {
                if let OpaquePiece::Attr(inner) = piece {
                    each(*inner);
                }
            }),
            _ => {}
        }
    }
}

impl Attr {
    fn weights(self) -> Option<&'static Weights> {
        self.as_dense()?.weights()
    }
}

impl Body {
    /// Keeps the large constants in `attr` for as long as this body lasts.
    #[inline]
    pub(super) fn hold_weights_of(&mut self, attr: Attr) {
        if attr.has_weights() {
            self.hold_all_in(attr, &mut Default::default());
        }
    }

    fn hold_all_in(&mut self, attr: Attr, seen: &mut rustc_hash::FxHashSet<Attr>) {
        if attr.has_weights() && seen.insert(attr) {
            self.holds.extend(attr.weights().map(Weights::hold));
            with_stack(|| attr.kind().for_each_inner(&mut |inner| self.hold_all_in(inner, seen)));
        }
    }
}
