//! Where an op came from.

use super::{Attr, AttrKind, Ident};

/// The origin of an op or a block argument. The common case, a place in a file, is not interned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Location {
    /// `loc(unknown)`
    #[default]
    Unknown,
    /// `loc("file":1:2)`
    File {
        /// The file's name.
        file: Ident,
        /// Counted from 1.
        line: u32,
        /// In bytes, counted from 1.
        column: u32,
    },
    /// Any other kind, as an [`AttrKind::Location`].
    Attr(Attr),
}

/// A location as an attribute. The locations inside it are attributes too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LocationKind {
    /// `unknown`
    Unknown,
    /// `"file":1:2`, or a range such as `"file":1:2 to 3:4`.
    File {
        /// The file's name.
        file: Ident,
        /// The first line and column.
        start: (u32, u32),
        /// The last line and column; equal to `start` for a single place.
        end: (u32, u32),
    },
    /// `"name"(child)`
    Name {
        /// The name.
        name: Ident,
        /// The location that is named.
        child: Attr,
    },
    /// `callsite(callee at caller)`
    CallSite {
        /// The place inside the function that was called.
        callee: Attr,
        /// The place of the call.
        caller: Attr,
    },
    /// `fused<metadata>[first, second]`
    Fused {
        /// The locations that were merged.
        parts: Box<[Attr]>,
        /// Any attribute.
        metadata: Option<Attr>,
    },
}

impl From<LocationKind> for Attr {
    fn from(kind: LocationKind) -> Self {
        Attr::new(AttrKind::Location(kind))
    }
}

impl Attr {
    /// The parts of a location attribute.
    pub(crate) fn as_location(self) -> Option<&'static LocationKind> {
        if let AttrKind::Location(kind) = self.kind() { Some(kind) } else { None }
    }

    /// Merges locations as MLIR does: unknown and repeated ones go, and those fused with the same metadata are opened.
    pub(crate) fn fused_location(locations: &[Attr], metadata: Option<Attr>) -> Attr {
        let mut parts = smallvec::SmallVec::<[Attr; 4]>::new();
        for &location in locations {
            match location.as_location() {
                None | Some(LocationKind::Unknown) => {}
                Some(LocationKind::Fused { parts: inner, metadata: own }) if *own == metadata => {
                    parts.extend_from_slice(inner);
                }
                Some(_) => parts.push(location),
            }
        }
        if parts.len() > 1 {
            let mut seen = rustc_hash::FxHashSet::default();
            parts.retain(|part| seen.insert(*part));
        }
        if parts.is_empty() {
            parts.push(LocationKind::Unknown.into());
        }
        match (&parts[..], metadata) {
            (&[only], None) => only,
            (parts, _) => LocationKind::Fused { parts: parts.into(), metadata }.into(),
        }
    }
}

impl Location {
    /// The location as an attribute.
    pub fn to_attr(self) -> Attr {
        match self {
            Self::Unknown => LocationKind::Unknown.into(),
            Self::File { file, line, column } => {
                LocationKind::File { file, start: (line, column), end: (line, column) }.into()
            }
            Self::Attr(attr) => attr,
        }
    }

    /// The inverse of [`Location::to_attr`]. An attribute that is no location gives `Unknown`.
    pub fn from_attr(attr: Attr) -> Self {
        match attr.as_location() {
            None | Some(LocationKind::Unknown) => Self::Unknown,
            Some(&LocationKind::File { file, start, end }) if start == end => {
                Self::File { file, line: start.0, column: start.1 }
            }
            Some(_) => Self::Attr(attr),
        }
    }

    /// The first file, line and column that the location holds, at any depth.
    pub fn file_position(self) -> Option<(Ident, u32, u32)> {
        let mut pending = match self {
            Self::Unknown => return None,
            Self::File { file, line, column } => return Some((file, line, column)),
            Self::Attr(attr) => vec![attr],
        };
        let mut seen = rustc_hash::FxHashSet::default();
        while let Some(attr) = pending.pop() {
            match attr.as_location().filter(|_| seen.insert(attr)) {
                Some(LocationKind::File { file, start, .. }) => return Some((*file, start.0, start.1)),
                Some(LocationKind::Name { child, .. }) => pending.push(*child),
                Some(LocationKind::CallSite { callee, caller }) => pending.extend([caller, callee]),
                Some(LocationKind::Fused { parts, .. }) => pending.extend(parts.iter().rev()),
                Some(LocationKind::Unknown) | None => {}
            }
        }
        None
    }
}
