//! LLVM's types. Inside one another they are written without `!llvm.`.

use tenure_core::prelude::*;

/// The parameter is the address space, unless that is 0.
static PTR: ItemDef = ItemDef::new("llvm.ptr", parse_pointer, |writer, space| {
    space.iter().for_each(|&space| _ = writer.text("<").attr_without_type(space).text(">"));
});

/// The parameters are the count and the element.
static ARRAY: ItemDef = ItemDef::new("llvm.array", parse_array, |writer, params| {
    print_types(writer.text("<").attr_without_type(params[0]).text(" x "), &params[1..]).text(">");
});

/// The parameters are the name or `unit`, the [`Form`], and the members.
static STRUCT: ItemDef = ItemDef::new("llvm.struct", parse_struct, print_struct);

/// The parameters are whether it is variadic, the result, and the arguments.
static FUNC: ItemDef = ItemDef::new("llvm.func", parse_function, |writer, params| {
    print_types(print_types(writer.text("<"), &params[1..2]).text(" ("), &params[2..]);
    writer.text(ellipsis(params[0] == Attr::TRUE, params.len() - 2)).text(")>");
});

/// The parameters are the name, types and integers.
static TARGET: ItemDef = ItemDef::new("llvm.target", parse_target, |writer, params| {
    let print = |writer: &mut Writer<'_>, param: &Attr| match param.as_type() {
        Some(ty) => print_inner(writer, ty),
        None => _ = writer.attr_without_type(*param),
    };
    writer.text("<").list(params, print).text(">");
});

static VOID: ItemDef = ItemDef::without_params("llvm.void");
static TOKEN_TYPE: ItemDef = ItemDef::without_params("llvm.token");
static LABEL: ItemDef = ItemDef::without_params("llvm.label");
static METADATA: ItemDef = ItemDef::without_params("llvm.metadata");
static PPC_FP128: ItemDef = ItemDef::without_params("llvm.ppc_fp128");
static X86_AMX: ItemDef = ItemDef::without_params("llvm.x86_amx");

pub(super) static ALL: [&ItemDef; 11] =
    [&PTR, &STRUCT, &ARRAY, &FUNC, &VOID, &TARGET, &TOKEN_TYPE, &LABEL, &METADATA, &PPC_FP128, &X86_AMX];

pub(super) const VALUE: TypeRule = TypeRule::new("LLVM dialect-compatible type", is_compatible);
pub(super) const SIZED: TypeRule = TypeRule::new("LLVM type with size", is_sized);
pub(super) const POINTER: TypeRule = TypeRule::new("LLVM pointer type", is_pointer);
pub(super) const TOKEN: TypeRule = TypeRule::new("LLVM token type", |ty| is(ty, &TOKEN_TYPE));
pub(super) const AGGREGATE: TypeRule = TypeRule::new("LLVM aggregate type", |ty| aggregate(ty).is_some());
pub(super) const NON_AGGREGATE: TypeRule =
    TypeRule::new("LLVM-compatible non-aggregate type", |ty| is_compatible(ty) && aggregate(ty).is_none());
pub(super) const LANES: TypeRule =
    TypeRule::new("LLVM dialect-compatible vector type", |ty| ty.is_vector() && is_compatible(ty));
pub(super) const MASK: TypeRule =
    TypeRule::new("vector of 1-bit integers", |ty| ty.is_vector() && lane(ty) == Type::I1);
pub(super) const BOOLS: TypeRule = TypeRule::new("1-bit integer or a vector of those", |ty| lane(ty) == Type::I1);
pub(super) const INTEGERS: TypeRule =
    TypeRule::new("signless integer or a vector of those", |ty| lane(ty).is_signless_integer());
pub(super) const FLOATS: TypeRule =
    TypeRule::new("floating point LLVM type or a vector of those", |ty| is_float(lane(ty)));
pub(super) const POINTERS: TypeRule =
    TypeRule::new("LLVM pointer type or a vector of those", |ty| is_pointer(lane(ty)));

/// What follows the name of a struct.
#[derive(Clone, Copy)]
enum Form {
    Padded,
    Packed,
    Opaque,
    /// Nothing: a struct refers to itself so.
    Reference,
}

impl Form {
    fn of(params: &[Attr]) -> Self {
        [Self::Padded, Self::Packed, Self::Opaque, Self::Reference][params[1].as_int().unwrap_or(0) as usize]
    }
}

/// The parts of a struct or an array.
#[derive(Clone, Copy)]
pub(super) enum Aggregate {
    Struct { members: &'static [Attr], packed: bool },
    Array { count: i64, element: Type },
}

impl Aggregate {
    /// The type at `index`, if that is in range.
    pub(super) fn member(self, index: i64) -> Option<Type> {
        match self {
            Self::Struct { members, .. } => members.get(usize::try_from(index).ok()?)?.as_type(),
            Self::Array { count, element } => (0..count).contains(&index).then_some(element),
        }
    }
}

/// The parts of a function type.
pub(super) struct Signature {
    pub(super) inputs: TypeList,
    /// `None` for `void`.
    pub(super) result: Option<Type>,
    pub(super) is_variadic: bool,
}

impl Signature {
    pub(super) fn of(ty: Type) -> Option<Self> {
        let params = FUNC.params_of_type(ty)?;
        Some(Self {
            inputs: params[2..].iter().filter_map(|input| input.as_type()).collect(),
            result: params[1].as_type().filter(|&result| !is(result, &VOID)),
            is_variadic: params[0] == Attr::TRUE,
        })
    }

    pub(super) fn ty(&self) -> Type {
        let types = [self.result.unwrap_or_else(|| VOID.ty(&[]))].into_iter().chain(self.inputs.iter().copied());
        FUNC.ty(&[Attr::bool(self.is_variadic)].into_iter().chain(types.map(Attr::of_type)).collect::<Vec<_>>())
    }
}

fn is(ty: Type, def: &ItemDef) -> bool {
    def.params_of_type(ty).is_some()
}

pub(super) fn is_pointer(ty: Type) -> bool {
    is(ty, &PTR)
}

pub(super) fn is_function(ty: Type) -> bool {
    is(ty, &FUNC)
}

fn is_float(ty: Type) -> bool {
    ty.is_float() || is(ty, &PPC_FP128)
}

/// The element of a vector of one dimension, or else the type itself.
pub(super) fn lane(ty: Type) -> Type {
    ty.as_vector().filter(|vector| vector.shape.len() == 1).map_or(ty, |vector| vector.element)
}

/// Whether a value of this dialect may have the type. Other dialects are trusted to know where theirs may stand.
fn is_compatible(ty: Type) -> bool {
    match lane(ty).kind() {
        TypeKind::Integer { signedness, .. } => *signedness == Signedness::Signless,
        TypeKind::Dialect(item) => item.def != &VOID && item.def != &FUNC,
        kind => matches!(kind, TypeKind::Float(_) | TypeKind::Opaque(_)),
    }
}

fn is_sized(ty: Type) -> bool {
    is_compatible(ty) && STRUCT.params_of_type(ty).is_none_or(|params| !matches!(Form::of(params), Form::Opaque))
}

/// The pointer into an address space.
pub(super) fn pointer(space: i64) -> Type {
    if space == 0 { PTR.ty(&[]) } else { PTR.ty(&[Attr::i64(space)]) }
}

/// The address space, if `ty` is a pointer.
pub(super) fn address_space(ty: Type) -> Option<i64> {
    Some(PTR.params_of_type(ty)?.first().and_then(|space| space.as_int()).unwrap_or(0))
}

pub(super) fn token() -> Type {
    TOKEN_TYPE.ty(&[])
}

pub(super) fn array(count: i64, element: Type) -> Type {
    ARRAY.ty(&[Attr::i64(count), Attr::of_type(element)])
}

/// The struct of two members that has no name.
pub(super) fn pair(first: Type, second: Type) -> Type {
    STRUCT.ty(&[Attr::UNIT, Attr::i64(Form::Padded as i64), Attr::of_type(first), Attr::of_type(second)])
}

/// The parts of `ty`, if it is an array or a struct that lists them.
pub(super) fn aggregate(ty: Type) -> Option<Aggregate> {
    if let Some([count, element]) = ARRAY.params_of_type(ty) {
        return Some(Aggregate::Array { count: count.as_int()?, element: element.as_type()? });
    }
    let params = STRUCT.params_of_type(ty)?;
    match Form::of(params) {
        Form::Opaque | Form::Reference => None,
        form => Some(Aggregate::Struct { members: &params[2..], packed: matches!(form, Form::Packed) }),
    }
}

/// What follows `count` arguments in a signature.
pub(super) fn ellipsis(is_variadic: bool, count: usize) -> &'static str {
    match (is_variadic, count) {
        (false, _) => "",
        (true, 0) => "...",
        (true, _) => ", ...",
    }
}

/// Reads a type inside another, which must be none of `refused`.
fn parse_inner(parser: &mut Parser<'_>, refused: &[&ItemDef]) -> PResult<Attr> {
    let position = parser.position();
    let ty = if parser.at_type() {
        parser.ty()?
    } else {
        let name = parser.keyword().map_err(|_| parser.expected("an LLVM type"))?;
        let def = ALL.into_iter().find(|def| def.mnemonic() == name);
        parser.type_body(def.ok_or_else(|| parser.error_at(position, format!("unknown LLVM type: {name}")))?)?
    };
    if refused.iter().any(|def| is(ty, def)) {
        return Err(parser.error_at(position, format!("'{ty}' cannot be part of this type")));
    }
    Ok(Attr::of_type(ty))
}

fn parse_member(parser: &mut Parser<'_>) -> PResult<Attr> {
    parse_inner(parser, &[&VOID, &FUNC, &TOKEN_TYPE, &LABEL, &METADATA])
}

fn print_types<'w, 'o>(writer: &'w mut Writer<'o>, types: &[Attr]) -> &'w mut Writer<'o> {
    writer.list(types.iter().filter_map(|ty| ty.as_type()), print_inner)
}

/// `mlir-opt` keeps the prefix of this one type.
fn print_inner(writer: &mut Writer<'_>, ty: Type) {
    _ = if is(ty, &PPC_FP128) { writer.ty(ty) } else { writer.type_within("llvm", ty) };
}

fn parse_pointer(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    if !parser.eat("<") {
        return Ok(Vec::new());
    }
    let space: u32 = parser.unsigned("an address space")?;
    parser.expect(">")?;
    Ok((space != 0).then(|| Attr::i64(space.into())).into_iter().collect())
}

fn parse_array(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    parser.expect("<")?;
    // The `x` may touch both neighbours, and `0x` must not be taken for the start of a hexadecimal number.
    let (start, text) = (parser.position(), &parser.source().text);
    let digits = text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let count = str::from_utf8(&text[start..start + digits]).ok().and_then(|digits| digits.parse().ok());
    let count = count.ok_or_else(|| parser.error("expected the number of elements"))?;
    parser.rewind(start + digits);
    if parser.peek() != b'x' {
        return Err(parser.expected("'x'"));
    }
    parser.rewind(parser.position() + 1);
    let element = parse_member(parser)?;
    parser.expect(">").map(|()| vec![Attr::i64(count), element])
}

fn parse_struct(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    parser.expect("<")?;
    let is_named = parser.peek() == b'"';
    let name = if is_named { Attr::ident(parser.keyword_or_string()?) } else { Attr::UNIT };
    let form = match () {
        () if is_named && !parser.eat(",") => Form::Reference,
        () if is_named && parser.eat("opaque") => Form::Opaque,
        () if parser.eat("packed") => Form::Packed,
        () => Form::Padded,
    };
    let mut params = vec![name, Attr::i64(form as i64)];
    if matches!(form, Form::Padded | Form::Packed) {
        parser.expect("(")?;
        parser.list_until(")", |parser| parse_member(parser).map(|member| params.push(member)))?;
    }
    parser.expect(">").map(|()| params)
}

fn print_struct(writer: &mut Writer<'_>, params: &[Attr]) {
    let form = Form::of(params);
    writer.text("<");
    if params[0] != Attr::UNIT {
        writer.attr(params[0]).text(if matches!(form, Form::Reference) { "" } else { ", " });
    }
    match form {
        Form::Padded => print_types(writer.text("("), &params[2..]).text(")>"),
        Form::Packed => print_types(writer.text("packed ("), &params[2..]).text(")>"),
        Form::Opaque => writer.text("opaque>"),
        Form::Reference => writer.text(">"),
    };
}

fn parse_function(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    parser.expect("<")?;
    let mut params = vec![Attr::FALSE, parse_inner(parser, &[&FUNC, &LABEL, &METADATA])?];
    parser.expect("(")?;
    parser.list_until(")", |parser| {
        match eat_ellipsis(parser)? {
            true => params[0] = Attr::TRUE,
            false => params.push(parse_inner(parser, &[&VOID, &FUNC])?),
        }
        Ok(())
    })?;
    parser.expect(">").map(|()| params)
}

/// Takes `...`, which must end its list.
pub(super) fn eat_ellipsis(parser: &mut Parser<'_>) -> PResult<bool> {
    let found = parser.eat("...");
    if found && parser.peek() != b')' { Err(parser.expected("')' after '...'")) } else { Ok(found) }
}

fn parse_target(parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
    parser.expect("<")?;
    let (mut params, mut in_numbers) = (vec![Attr::string(&parser.string()?)], false);
    while parser.eat(",") {
        in_numbers |= parser.peek().is_ascii_digit();
        params.push(match in_numbers {
            true => Attr::i64(parser.unsigned::<u32>("an integer")?.into()),
            false => parse_inner(parser, &[])?,
        });
    }
    parser.expect(">").map(|()| params)
}
