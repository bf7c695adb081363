//! The C types of scalars and elements.

use tenure_core::ir::{Body, Signedness, Type};

/// The type that C passes as lowered code expects a `ty`. Without a data layout, an `index` is as wide as a pointer.
pub(super) fn scalar(ty: Type, function: &Body) -> Option<String> {
    if let Some(float) = ty.as_float() {
        return [("f32", "float"), ("f64", "double")].iter().find(|it| it.0 == float.name()).map(|it| it.1.to_owned());
    }
    let bits = if ty.is_index() { function.index_width() } else { Some(ty.bit_width().filter(|_| ty.is_integer())?) };
    let sign = if ty.signedness() == Some(Signedness::Unsigned) { "u" } else { "" };
    match bits {
        None => Some("intptr_t".to_owned()),
        Some(1) => Some("bool".to_owned()),
        Some(bits @ (8 | 16 | 32 | 64)) => Some(format!("{sign}int{bits}_t")),
        Some(_) => None,
    }
}

/// What a pointer to the buffer `ty` points to. Floats that C lacks are given as their bits, and anything else as `void`.
pub(super) fn element(ty: Type, function: &Body) -> String {
    let element = ty.element_or_self();
    let bits = element.bit_width().filter(|bits| element.is_float() && [8, 16].contains(bits));
    scalar(element, function).or_else(|| Some(format!("uint{}_t", bits?))).unwrap_or_else(|| "void".to_owned())
}

/// The size of the buffer `ty`, unless that is up to the lowering.
pub(super) fn bytes(ty: Type, function: &Body) -> Option<u64> {
    let is_open = ty.element_or_self().is_index() && function.index_width().is_none();
    ty.byte_size_in(function).filter(|_| !is_open)
}
