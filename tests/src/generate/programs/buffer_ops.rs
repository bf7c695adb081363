//! Writes ops on buffers. Nothing here is random.
//!
//! The types of views are worked out here, not by the dialects, so the verifier is held to them too.

use super::text::{Text, list, loops};
use super::view::{Layout, Stated, View, product};

/// The indices that a slice takes of one dimension.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first: i64,
    pub size: i64,
    pub step: i64,
}

/// An entry in a list of numbers and values, and what a type can say of it.
pub(super) type Entry = (String, Stated);

pub(super) fn stated(number: i64) -> Entry {
    (number.to_string(), Some(number))
}

/// A view, with an index expression in `d0`, `d1`, ... for each of its dimensions.
pub(super) type Operand = (View, Vec<String>);

pub(super) fn identity(view: &View) -> Operand {
    (view.clone(), loops(0..view.rank()))
}

/// The indices `span` of the dimension `at` of `source`, and all of the others.
pub(super) fn slab_spans(source: &View, at: usize, span: Span) -> Vec<Span> {
    let mut spans: Vec<_> = source.shape.iter().map(|&size| Span { first: 0, size, step: 1 }).collect();
    spans[at] = span;
    spans
}

/// The `ins` and `outs` of an op.
pub(super) fn ins_and_outs(inputs: &[&View], outputs: &[&View]) -> String {
    let group = |word, views: &[&View]| match views {
        [] => String::new(),
        _ => format!("{word}({} : {}) ", list(views), list(views.iter().map(|view| view.ty()))),
    };
    group("ins", inputs) + &group("outs", outputs)
}

/// Dimension `at` grouped with the next, and each of the others, `count` groups in all, alone.
fn groups(count: usize, at: usize) -> Vec<Vec<usize>> {
    (0..count).map(|index| if index == at { vec![at, at + 1] } else { vec![index + usize::from(index > at)] }).collect()
}

impl Text {
    pub fn free(&mut self, buffer: &View) {
        self.line(format!("memref.dealloc {}", buffer.typed()));
    }

    pub fn copy(&mut self, source: &View, target: &View) {
        self.line(format!("memref.copy {source}, {target} : {} to {}", source.ty(), target.ty()));
    }

    /// A subview, given each dimension's offset, size and step. It drops the dimension `dropped`, of size 1.
    pub fn subview(&mut self, source: &View, shape: &[i64], parts: &[[Entry; 3]], dropped: Option<usize>) -> View {
        let Layout { mut strides, mut offset } = source.strided();
        for (stride, [first, _, step]) in strides.iter_mut().zip(parts) {
            offset = offset.zip(product(first.1, *stride)).map(|(offset, shift)| offset + shift);
            *stride = product(*stride, step.1);
        }
        let dynamic = parts.iter().map(|part| part[1].1.is_none()).collect();
        let mut view = View { shape: shape.to_vec(), dynamic, ..source.clone() };
        if let Some(at) = dropped {
            strides.remove(at);
            view.shape.remove(at);
            view.dynamic.remove(at);
        }
        view.layout = Some(Layout { strides, offset });
        let [firsts, sizes, steps] = [0, 1, 2].map(|column| list(parts.iter().map(|part| &part[column].0)));
        let op = format!("memref.subview {source}[{firsts}] [{sizes}] [{steps}] : {} to {}", source.ty(), view.ty());
        view.named(self.define(op))
    }

    pub fn transpose(&mut self, source: &View, order: &[usize]) -> View {
        let Layout { strides, offset } = source.strided();
        let view = View {
            shape: order.iter().map(|&at| source.shape[at]).collect(),
            dynamic: order.iter().map(|&at| source.dynamic[at]).collect(),
            layout: Some(Layout { strides: order.iter().map(|&at| strides[at]).collect(), offset }),
            ..source.clone()
        };
        let map = format!("({}) -> ({})", list(loops(0..order.len())), list(loops(order.iter().copied())));
        view.named(self.define(format!("memref.transpose {source} {map} : {} to {}", source.ty(), view.ty())))
    }

    /// Splits the dimension `at`, with `outer` indices in the first part. `values` has the result's dynamic sizes.
    pub fn expand(&mut self, source: &View, at: usize, outer: i64, values: Vec<String>) -> View {
        let (mut view, inner, mut values) = (source.clone(), source.shape[at] / outer, values.into_iter());
        view.shape.splice(at..=at, [outer, inner]);
        view.dynamic.insert(at + 1, false);
        // MLIR takes this one for the identity.
        view.layout.take_if(|layout| *layout == Layout { strides: vec![Some(1)], offset: Some(0) });
        if let Some(Layout { strides, .. }) = &mut view.layout {
            strides.insert(at, product(strides[at], Some(inner)));
        }
        let size = |at| view.stated_size(at).map(|size| size.to_string()).or_else(|| values.next());
        let (sizes, groups) = (list((0..view.rank()).filter_map(size)), groups(source.rank(), at));
        let types = format!("{} into {}", source.ty(), view.ty());
        view.named(self.define(format!("memref.expand_shape {source} {groups:?} output_shape [{sizes}] : {types}")))
    }

    /// Merges the dimension `at` with the next, if the type shows that they are contiguous.
    pub fn collapse(&mut self, source: &View, at: usize) -> Option<View> {
        let mut view = source.clone();
        let (inner, is_dynamic) = (view.shape.remove(at + 1), view.dynamic.remove(at + 1));
        view.shape[at] *= inner;
        view.dynamic[at] |= is_dynamic;
        if let Some(Layout { strides, .. }) = &mut view.layout {
            let outer = strides.remove(at)?;
            (source.is_static() && inner > 1 && outer == strides[at]? * inner).then_some(())?;
        }
        let (groups, types) = (groups(view.rank(), at), format!("{} into {}", source.ty(), view.ty()));
        Some(view.named(self.define(format!("memref.collapse_shape {source} {groups:?} : {types}"))))
    }

    /// Opens a `linalg.generic` of `count` loops, and gives the arguments of its payload. With a `tag`, the op has
    /// attributes for the back end.
    pub fn open_nest(
        &mut self,
        count: usize,
        inputs: &[Operand],
        outputs: &[Operand],
        tag: Option<i64>,
    ) -> Vec<String> {
        let (dims, all) = (loops(0..count), || inputs.iter().chain(outputs));
        let maps = list(all().map(|(_, indices)| format!("affine_map<({}) -> ({})>", list(&dims), list(indices))));
        let is_parallel = |dim: &String| outputs.iter().all(|output| output.1.iter().any(|index| index.contains(dim)));
        let kinds: Vec<_> = dims.iter().map(|dim| if is_parallel(dim) { "parallel" } else { "reduction" }).collect();
        let [ins, outs] = [inputs, outputs].map(|group| group.iter().map(|operand| &operand.0).collect::<Vec<_>>());
        let (operands, names) = (ins_and_outs(&ins, &outs), all().map(|_| self.name()).collect::<Vec<_>>());
        let arguments = list(names.iter().zip(all()).map(|(name, (view, _))| format!("{name}: {}", view.element)));
        let [inherent, discardable] = match tag {
            None => Default::default(),
            Some(tag) if tag % 3 == 0 => [format!(", library_call = \"call{tag}\""), String::new()],
            Some(tag) => [format!(", doc = \"doc{tag}\""), format!("attrs = {{backend.tag = {tag}}} ")],
        };
        let properties = format!("indexing_maps = [{maps}], iterator_types = {kinds:?}{inherent}");
        self.line(format!("linalg.generic {{{properties}}} {operands}{discardable}{{"));
        self.line(format!("^bb0({arguments}):"));
        names
    }

    /// Closes a nest whose one output has elements of type `element`.
    pub fn close_nest(&mut self, value: &str, element: &str) {
        self.line(format!("linalg.yield {value} : {element}\n}}"));
    }
}
