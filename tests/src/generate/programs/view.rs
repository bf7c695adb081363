//! What a generator knows of a memref value.

use std::fmt;

use super::text::list;

/// A set of allocations, one bit each. Two allocations may share a bit, which only makes the generator more careful.
pub(super) type Roots = u128;

/// The memory of arguments and mutable globals, which may all overlap.
pub(super) const OUTSIDE: Roots = 1;

/// The root of the allocation with this number.
pub(super) fn root(number: u32) -> Roots {
    2 << (number % (Roots::BITS - 1))
}

/// A number in a type, or `None` for `?`.
pub(super) type Stated = Option<i64>;

/// The strides and the offset in a type.
#[derive(Clone, PartialEq)]
pub(super) struct Layout {
    pub strides: Vec<Stated>,
    pub offset: Stated,
}

/// A memref value.
#[derive(Clone)]
pub(super) struct View {
    pub name: String,
    pub element: &'static str,
    /// Its sizes when the program runs.
    pub shape: Vec<i64>,
    /// Which of them its type hides.
    pub dynamic: Vec<bool>,
    /// `None` for the identity.
    pub layout: Option<Layout>,
    /// The memory space, as the end of a type.
    pub space: &'static str,
    /// The allocations in which it may lie.
    pub roots: Roots,
    pub is_writable: bool,
}

pub(super) fn product(left: Stated, right: Stated) -> Stated {
    if left == Some(0) || right == Some(0) { Some(0) } else { Some(left? * right?) }
}

fn spell(number: Stated) -> String {
    number.map_or("?".into(), |number| number.to_string())
}

impl View {
    /// A static, dense buffer that has no name or memory yet.
    pub fn dense(element: &'static str, shape: &[i64]) -> Self {
        let (shape, dynamic) = (shape.to_vec(), vec![false; shape.len()]);
        Self { name: String::new(), element, shape, dynamic, layout: None, space: "", roots: 0, is_writable: true }
    }

    pub fn rank(&self) -> usize {
        self.shape.len()
    }

    pub fn count(&self) -> i64 {
        self.shape.iter().product()
    }

    pub fn is_static(&self) -> bool {
        !self.dynamic.contains(&true)
    }

    pub fn may_overlap(&self, other: &View) -> bool {
        self.roots & other.roots != 0
    }

    pub fn stated_size(&self, at: usize) -> Stated {
        (!self.dynamic[at]).then_some(self.shape[at])
    }

    /// The layout, spelt out even if it is the identity.
    pub fn strided(&self) -> Layout {
        let stride = |at| (at + 1..self.rank()).map(|inner| self.stated_size(inner)).fold(Some(1), product);
        self.layout
            .clone()
            .unwrap_or_else(|| Layout { strides: (0..self.rank()).map(stride).collect(), offset: Some(0) })
    }

    /// The same view, with a type to which any layout can be cast.
    pub fn with_any_layout(&self) -> Self {
        Self { layout: Some(Layout { strides: vec![None; self.rank()], offset: None }), ..self.clone() }
    }

    pub fn named(&self, name: String) -> Self {
        Self { name, ..self.clone() }
    }

    pub fn ty(&self) -> String {
        let sizes: String = (0..self.rank()).map(|at| spell(self.stated_size(at)) + "x").collect();
        let layout = self.layout.as_ref().map_or(String::new(), |Layout { strides, offset }| {
            format!(", strided<[{}], offset: {}>", list(strides.iter().copied().map(spell)), spell(*offset))
        });
        format!("memref<{sizes}{}{layout}{}>", self.element, self.space)
    }

    pub fn unranked_type(&self) -> String {
        format!("memref<*x{}{}>", self.element, self.space)
    }

    /// The type of a static tensor with its elements.
    pub fn tensor_type(&self) -> String {
        format!("tensor<{}{}>", self.shape.iter().map(|size| format!("{size}x")).collect::<String>(), self.element)
    }

    /// Its shape, with another size for the dimension `at`.
    pub fn resized(&self, at: usize, size: i64) -> Vec<i64> {
        [&self.shape[..at], &[size], &self.shape[at + 1..]].concat()
    }

    /// `%name : type`.
    pub fn typed(&self) -> String {
        format!("{self} : {}", self.ty())
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
