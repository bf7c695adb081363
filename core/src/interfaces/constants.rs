//! Constants, and numbers that may or may not be known.

use crate::define::Declaration;
use crate::ir::{Attr, Body, OpRef, ValueId, ValueRef};

impl Declaration {
    /// The op's one result is always the value of the property `name`, and it has no effects.
    pub fn constant(mut self, name: &str) -> Self {
        self.def.semantics.constant = Some(self.resolve_property(name));
        self.pure()
    }
}

impl OpRef<'_> {
    /// The value of the op's result, if it is a constant.
    #[inline]
    pub fn constant(self) -> Option<Attr> {
        self.property_slots()[self.def().semantics.constant?]
    }
}

impl ValueRef<'_> {
    /// The value, if a constant op defines it.
    #[inline]
    pub fn constant(self) -> Option<Attr> {
        self.defining_op()?.constant()
    }

    /// The value, if it is a constant integer. An `index` is wrapped to the width that the data layout gives it.
    pub fn constant_int(self) -> Option<i64> {
        let number = self.constant()?.as_int()?;
        Some(if self.body().has_narrow_index() && self.ty().is_index() {
            self.body().wrap_index(number)
        } else {
            number
        })
    }
}

/// An offset, size, stride or bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// Known at compile time.
    Static(i64),
    /// The value of an integer or index.
    Dynamic(ValueId),
}

impl Size {
    /// The number, if it is known.
    pub fn as_static(self) -> Option<i64> {
        if let Self::Static(number) = self { Some(number) } else { None }
    }

    /// The value, if the number is not known.
    pub fn as_dynamic(self) -> Option<ValueId> {
        if let Self::Dynamic(value) = self { Some(value) } else { None }
    }

    /// The same number, static if a constant op defines it.
    #[must_use]
    pub fn resolved(self, body: &Body) -> Self {
        self.as_dynamic().map_or(self, |value| body.value(value).into())
    }
}

impl From<i64> for Size {
    fn from(number: i64) -> Self {
        Self::Static(number)
    }
}

impl From<ValueRef<'_>> for Size {
    /// Static if a constant op defines `value`.
    fn from(value: ValueRef<'_>) -> Self {
        value.constant_int().map_or(Self::Dynamic(value.id()), Self::Static)
    }
}
