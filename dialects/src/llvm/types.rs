//! Reads the structure of LLVM's types from their text.

use tenure_core::prelude::*;

/// Stands in flattened text for a type that an alias named, followed by its position among the pieces.
const ALIAS: char = '\0';

/// The parts of a struct or an array.
pub(super) enum Aggregate {
    Struct { members: Vec<Type>, packed: bool },
    Array { count: i64, element: Type },
}

fn body(ty: Type) -> Option<&'static [OpaquePiece]> {
    match ty.kind() {
        TypeKind::Opaque(opaque) if opaque.dialect.as_str() == "llvm" => Some(&opaque.body),
        _ => None,
    }
}

/// The type or attribute of this dialect that has `text` after `llvm.`.
pub(super) fn opaque(text: &str) -> Opaque {
    Opaque {
        dialect: Ident::new("llvm"),
        body: [OpaquePiece::Text(text.into())].into(),
        ty: None,
        is_memory_space: false,
    }
}

/// The text after the dialect's name, if it refers to no alias.
pub(super) fn text_of(attr: Attr) -> Option<&'static str> {
    let AttrKind::Opaque(opaque) = attr.kind() else { return None };
    if let [OpaquePiece::Text(text)] = &*opaque.body { Some(text) } else { None }
}

/// `ptr` or `ptr<N>`, if `ty` is a pointer.
pub(super) fn pointer_text(ty: Type) -> Option<&'static str> {
    let [OpaquePiece::Text(text)] = body(ty)? else { return None };
    (&**text == "ptr" || text.starts_with("ptr<")).then_some(text)
}

pub(super) fn is_pointer(ty: Type) -> bool {
    pointer_text(ty).is_some()
}

/// Cuts `text` at each comma that is outside all brackets and strings.
pub(super) fn split_list(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth, mut quoted, mut escaped) = (Vec::new(), 0, 0, false, false);
    for (position, byte) in text.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            _ if quoted => {}
            b'<' | b'(' | b'[' => depth += 1,
            b'>' | b')' | b']' => depth -= 1,
            b',' if depth == 0 => {
                items.push(text[start..position].trim());
                start = position + 1;
            }
            _ => {}
        }
    }
    items.extend(Some(text[start..].trim()).filter(|last| !last.is_empty()));
    items
}

/// What stands between `name<` and the final `>`.
pub(super) fn arguments<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.strip_prefix(name)?.strip_prefix('<')?.strip_suffix('>')
}

/// The parts of `ty`, if it is a struct or an array of types that are understood.
pub(super) fn aggregate(ty: Type) -> Option<Aggregate> {
    let pieces = body(ty)?;
    let mut text = String::new();
    for (position, piece) in pieces.iter().enumerate() {
        match piece {
            OpaquePiece::Text(part) => text += part,
            _ => text += &format!("{ALIAS}{position}"),
        }
    }
    if let Some(inside) = arguments(&text, "array") {
        let (count, element) = inside.split_once('x')?;
        let count = count.trim().parse().ok().filter(|&count| count >= 0)?;
        return Some(Aggregate::Array { count, element: member(element, pieces)? });
    }
    let list = *split_list(arguments(&text, "struct")?).last()?;
    let unpacked = list.strip_prefix("packed");
    let members = split_list(unpacked.unwrap_or(list).trim_start().strip_prefix('(')?.strip_suffix(')')?);
    let members = members.into_iter().map(|text| member(text, pieces)).collect::<Option<_>>()?;
    Some(Aggregate::Struct { members, packed: unpacked.is_some() })
}

fn member(text: &str, pieces: &[OpaquePiece]) -> Option<Type> {
    let text = text.trim();
    if let Some(position) = text.strip_prefix(ALIAS) {
        let OpaquePiece::Type(ty) = pieces.get(position.parse::<usize>().ok()?)? else { return None };
        return Some(*ty);
    }
    if let Some(inside) = arguments(text, "vector") {
        let (lanes, element) = inside.split_once('x')?;
        return Some(Type::vector(&[lanes.trim().parse().ok().filter(|&lanes| lanes > 0)?], number(element.trim())?));
    }
    let own = text.strip_prefix("!llvm.").unwrap_or(text);
    let is_own = ["ptr", "struct<", "array<"].iter().any(|start| own.starts_with(start)) && !own.contains(ALIAS);
    if is_own { Some(Type::new(TypeKind::Opaque(opaque(own)))) } else { number(text) }
}

fn number(text: &str) -> Option<Type> {
    match text {
        "f16" => Some(Type::F16),
        "bf16" => Some(Type::BF16),
        "f32" => Some(Type::F32),
        "f64" => Some(Type::F64),
        _ => text.strip_prefix('i')?.parse().ok().filter(|width| (1..=128).contains(width)).map(Type::integer),
    }
}
