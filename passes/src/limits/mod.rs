//! The limits that users set on memory, and the check that the finished program keeps them.

mod byte_size;
mod check;
mod max_shape;

use std::str::FromStr;

pub use byte_size::{ByteSize, ByteSizeError};
pub(crate) use check::Limit;
pub use max_shape::{MaxShape, NoMaxShape};
use tenure_core::memory::MemorySpace;

/// A size, and others for some memory spaces, as in `512KiB` or `1MiB,1:64KiB`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sizes {
    general: Option<ByteSize>,
    by_space: Vec<(String, ByteSize)>,
}

impl FromStr for Sizes {
    type Err = ByteSizeError;

    fn from_str(text: &str) -> Result<Self, ByteSizeError> {
        let mut sizes = Self::default();
        for item in text.split(',') {
            match item.rsplit_once(':') {
                Some((space, size)) => sizes.by_space.push((space.trim().to_owned(), size.parse()?)),
                None => sizes.general = Some(item.parse()?),
            }
        }
        Ok(sizes)
    }
}

impl Sizes {
    /// The size that is given for `space` alone.
    fn own(&self, space: MemorySpace) -> Option<ByteSize> {
        let name = space_name(space);
        self.by_space.iter().rfind(|(each, _)| *each == name).map(|&(_, size)| size)
    }

    /// That, or else the general one.
    pub fn of(&self, space: MemorySpace) -> Option<ByteSize> {
        self.own(space).or(self.general)
    }

    /// The one size, if no memory space has its own.
    pub fn sole(&self) -> Option<ByteSize> {
        self.general.filter(|_| self.by_space.is_empty())
    }
}

/// A memory space as users name it: `0` for the default, a bare number or string, or else the attribute's text.
pub(crate) fn space_name(space: MemorySpace) -> String {
    let Some(space) = space else { return "0".to_owned() };
    let bare = space.as_int().map(|number| number.to_string()).or(space.as_str().map(str::to_owned));
    bare.unwrap_or_else(|| space.to_string())
}
