//! The contents of constant buffers, each as the moves that make it. Equal recipes are one, and none is carried out
//! until it is known to be wanted.
//!
//! Weights stay in the form that they were read in, so an element of a text is moved as its digits.

use std::sync::OnceLock;

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::interfaces::Global;
use crate::ir::{Attr, AttrKind, Blob, Body, DenseElements, Ident, OpRef, Resources, Type, threads_allowed};

/// How many recipes may lie between a global and what is made of it.
const DEEPEST: u8 = 16;

/// From so many bytes on, evaluation is worth threads.
const BYTES_WORTH_THREADS: u64 = 1 << 20;

/// The side of the squares in which a transposition goes, so that it uses the whole of each cache line.
const TILE: usize = 16;

/// One of some [`Recipes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecipeId(usize);

/// One dimension of a move's target.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Axis {
    pub stride: i64,
    pub size: i64,
    /// What each index adds to the position in the source; empty for a fill.
    pub sources: Vec<i64>,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Source {
    Value(Attr),
    /// From this position on.
    Elements(RecipeId, i64),
}

/// Sets some elements, all of which lie within their buffers.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Move {
    pub source: Source,
    /// The position of the first.
    pub target: i64,
    pub axes: Vec<Axis>,
}

#[derive(PartialEq, Eq, Hash)]
enum Recipe {
    Global(Ident),
    Moves(Type, Vec<Move>),
}

struct Entry {
    ty: Type,
    depth: u8,
    /// The blob that it is, or is first made from.
    blob: Option<Ident>,
    /// That of a global.
    alignment: Option<u64>,
    data: OnceLock<Blob>,
}

/// The constant globals of a module that have data, and all that its functions make of them.
#[derive(Default)]
pub struct Recipes {
    recipes: IndexSet<Recipe, FxBuildHasher>,
    entries: Vec<Entry>,
}

/// The bytes of one element of `ty`, if it is a dense buffer of numbers that fill them.
fn element_size(ty: Type) -> Option<usize> {
    let memref = ty.as_memref().filter(|memref| memref.has_identity_layout() && memref.memory_space.is_none())?;
    let is_number = memref.element.is_integer() || memref.element.is_float();
    let width = memref.element.bit_width().filter(|width| is_number && [8, 16, 32, 64].contains(width))?;
    ty.byte_size().map(|_| width as usize / 8)
}

impl Recipes {
    /// The globals of `module`. Splats are left out, since what is made of one would have to be spelt out.
    pub fn new(module: &Body, resources: Option<&Resources>) -> Self {
        let mut recipes = Self::default();
        module.root().regions().flat_map(|region| region.ops()).for_each(|op| _ = recipes.add_global(op, resources));
        recipes
    }

    fn add_global(&mut self, op: OpRef<'_>, resources: Option<&Resources>) -> Option<()> {
        let global = op.interface::<Global>().filter(|global| op.property(global.constant_flag).is_some())?;
        let ty =
            op.property("type")?.as_type().filter(|&ty| element_size(ty).is_some() && op.attributes().is_empty())?;
        let name = op.symbol_name()?;
        let (blob, data) = match *op.property(global.initial_value)?.kind() {
            AttrKind::DenseResource { name, .. } => {
                (Some(name), resources?.blob(name).filter(|data| Some(data.len() as u64) == ty.byte_size())?)
            }
            AttrKind::DenseElements(ref dense) if !dense.is_splat() => (None, dense.packed()?),
            _ => return None,
        };
        self.recipes.insert(Recipe::Global(name));
        let alignment = op.property("alignment").and_then(|it| u64::try_from(it.as_int()?).ok());
        self.entries.push(Entry { ty, depth: 0, blob, alignment, data: data.into() });
        Some(())
    }

    /// All, each after those that it is made from.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = RecipeId> + use<> {
        (0..self.entries.len()).map(RecipeId)
    }

    /// The contents of the global `name`, if they are known.
    pub fn of_global(&self, name: Ident) -> Option<RecipeId> {
        self.recipes.get_index_of(&Recipe::Global(name)).map(RecipeId)
    }

    /// The global whose contents `id` is.
    pub fn global(&self, id: RecipeId) -> Option<Ident> {
        if let Recipe::Global(name) = self.recipes[id.0] { Some(name) } else { None }
    }

    /// The type of a buffer that holds `id`.
    pub fn ty(&self, id: RecipeId) -> Type {
        self.entries[id.0].ty
    }

    /// The alignment that the global whose contents `id` is asks for.
    pub(super) fn alignment(&self, id: RecipeId) -> Option<u64> {
        self.entries[id.0].alignment
    }

    /// Its size.
    pub fn bytes(&self, id: RecipeId) -> u64 {
        self.ty(id).byte_size().expect("a recipe has a size")
    }

    /// What `id` is directly made from.
    pub fn sources(&self, id: RecipeId) -> impl Iterator<Item = RecipeId> {
        let moves = if let Recipe::Moves(_, moves) = &self.recipes[id.0] { &moves[..] } else { &[] };
        moves.iter().filter_map(Move::recipe)
    }

    /// A buffer of type `ty` after `moves`, the first of which sets all of it. Some must move elements of another.
    pub(super) fn add(&mut self, ty: Type, moves: Vec<Move>) -> Option<RecipeId> {
        let sources = || moves.iter().filter_map(Move::recipe).map(|id| &self.entries[id.0]);
        let depth = sources().map(|source| source.depth + 1).max().filter(|&depth| depth <= DEEPEST)?;
        let blob = sources().find_map(|source| source.blob);
        element_size(ty)?;
        let (index, is_new) = self.recipes.insert_full(Recipe::Moves(ty, moves));
        self.entries.extend(is_new.then(|| Entry { ty, depth, blob, alignment: None, data: OnceLock::new() }));
        Some(RecipeId(index))
    }

    /// Whether `id` has the elements of one global in their order, so that a view of that would do as well.
    pub fn is_plain_copy(&self, id: RecipeId) -> bool {
        self.copied(id).is_some_and(|source| self.global(source).is_some() || self.is_plain_copy(source))
    }

    fn copied(&self, id: RecipeId) -> Option<RecipeId> {
        let Recipe::Moves(_, moves) = &self.recipes[id.0] else { return None };
        let [Move { source: Source::Elements(source, start), axes, .. }] = &moves[..] else { return None };
        let in_step = |axis: &Axis| (0..).zip(&axis.sources).all(|(index, &offset)| offset == index * axis.stride);
        (*start == 0 && self.bytes(*source) == self.bytes(id) && axes.iter().all(in_step)).then_some(*source)
    }

    /// The initial value of a global for each of `wanted`. What is made of a blob becomes a new one in `resources`.
    pub fn values(&self, wanted: &[RecipeId], mut resources: Option<&mut Resources>) -> Vec<Attr> {
        if threads_allowed() && wanted.iter().map(|&id| self.bytes(id)).sum::<u64>() >= BYTES_WORTH_THREADS {
            wanted.par_iter().for_each(|&id| _ = self.data(id));
        }
        let mut numbers = FxHashMap::default();
        let value = |&id: &RecipeId| {
            let Entry { ty, blob, .. } = &self.entries[id.0];
            let (data, ty) =
                (self.data(id).clone(), Type::tensor(ty.shape().unwrap_or_default(), ty.element_or_self()));
            let Some((blob, resources)) = blob.zip(resources.as_deref_mut()) else {
                return DenseElements::from_blob(ty, data).expect("it has all its elements").into();
            };
            let name = resources.add_blob(blob, numbers.entry(blob).or_default(), data);
            Attr::new(AttrKind::DenseResource { name, ty })
        };
        wanted.iter().map(value).collect()
    }

    fn data(&self, id: RecipeId) -> &Blob {
        self.entries[id.0].data.get_or_init(|| {
            let Recipe::Moves(ty, moves) = &self.recipes[id.0] else { unreachable!("a global has its data") };
            let form = self.data(self.sources(id).next().expect("a recipe moves elements of another"));
            if self.copied(id).is_some() {
                return form.clone();
            }
            let mut stored = vec![0; form.scale() * self.bytes(id) as usize];
            for each in moves {
                let source = match each.source {
                    Source::Elements(source, _) => self.data(source).clone(),
                    Source::Value(value) => {
                        let one = DenseElements::from_values(Type::tensor(&[1], ty.element_or_self()), &[value]);
                        one.and_then(|one| one.packed()).expect("a fill has the element type")
                    }
                };
                let source = source.stored_like(form);
                match element_size(*ty).map(|size| size * form.scale()) {
                    Some(1) => each.run::<1>(&source, &mut stored),
                    Some(2) => each.run::<2>(&source, &mut stored),
                    Some(4) => each.run::<4>(&source, &mut stored),
                    Some(8) => each.run::<8>(&source, &mut stored),
                    _ => each.run::<16>(&source, &mut stored),
                }
            }
            form.with_stored(stored)
        })
    }
}

impl Axis {
    fn source(&self, index: usize) -> i64 {
        self.sources.get(index).copied().unwrap_or(0)
    }
}

impl Move {
    fn recipe(&self) -> Option<RecipeId> {
        if let Source::Elements(id, _) = self.source { Some(id) } else { None }
    }

    /// Moves elements that take `N` bytes each as they are stored.
    fn run<const N: usize>(&self, source: &[u8], target: &mut [u8]) {
        let (source, target) = (source.as_chunks::<N>().0, target.as_chunks_mut::<N>().0);
        let mut outer: Vec<_> = self.axes.iter().collect();
        let single = Axis { stride: 0, size: 1, sources: Vec::new() };
        let mut take = |step: fn(&Axis) -> i64| {
            let shortest = (0..outer.len()).filter(|&at| outer[at].size > 1).min_by_key(|&at| step(outer[at]));
            shortest.map_or(&single, |at| outer.remove(at))
        };
        let (columns, rows) = (take(|axis| axis.stride), take(|axis| (axis.source(1) - axis.source(0)).abs()));
        let start = if let Source::Elements(_, start) = self.source { start } else { 0 };
        let tiles = |axis: &Axis| {
            let size = axis.size as usize;
            (0..size).step_by(TILE).map(move |first| first..size.min(first + TILE))
        };
        for mut plane in 0..outer.iter().map(|axis| axis.size).product() {
            let (mut from, mut to) = (start, self.target);
            for axis in outer.iter().rev() {
                let index = plane % axis.size;
                (from, to, plane) = (from + axis.source(index as usize), to + index * axis.stride, plane / axis.size);
            }
            for (some_rows, some_columns) in
                tiles(rows).flat_map(|it| tiles(columns).map(move |other| (it.clone(), other)))
            {
                for row in some_rows {
                    let (from, to) = (from + rows.source(row), to + row as i64 * rows.stride);
                    for column in some_columns.clone() {
                        target[(to + column as i64 * columns.stride) as usize] =
                            source[(from + columns.source(column)) as usize];
                    }
                }
            }
        }
    }
}
