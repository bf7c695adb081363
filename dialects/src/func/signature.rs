//! The custom form of `func.func`, which the functions of other dialects share.

use tenure_core::prelude::*;

use super::signature_of;

/// The properties that the signature shows, and so the `attributes` dictionary doesn't.
pub(crate) const IN_SIGNATURE: &[&str] = &["sym_name", "function_type", "sym_visibility", "arg_attrs", "res_attrs"];

/// The arguments or the results of a signature.
#[derive(Default)]
pub(crate) struct Parameters {
    pub(crate) types: TypeList,
    dictionaries: Vec<Attr>,
}

impl Parameters {
    /// Reads `type {attributes}`.
    fn read(&mut self, parser: &mut OpParser<'_>) -> PResult<Type> {
        let ty = parser.ty()?;
        self.types.push(ty);
        self.dictionaries.push(if parser.peek() == b'{' { parser.dictionary()? } else { Attr::EMPTY_DICTIONARY });
        Ok(ty)
    }

    /// Reads `(type {attributes}, ...)`.
    pub(crate) fn read_list(parser: &mut OpParser<'_>) -> PResult<Self> {
        let mut all = Self::default();
        parser.expect("(")?;
        parser.list_until(")", |parser| all.read(parser).map(drop))?;
        Ok(all)
    }

    /// Reads `-> type` or `-> (type {attributes}, ...)`, if it is there.
    pub(crate) fn read_results(parser: &mut OpParser<'_>) -> PResult<Self> {
        match parser.eat("->") {
            true if parser.peek() == b'(' => Self::read_list(parser),
            true => Ok(Self { types: [parser.ty()?].into_iter().collect(), dictionaries: Vec::new() }),
            false => Ok(Self::default()),
        }
    }

    /// Sets `property` to the attributes, if there are any.
    pub(crate) fn store_attributes(&self, draft: &mut Draft, property: &str) {
        if self.dictionaries.iter().any(|&dictionary| dictionary != Attr::EMPTY_DICTIONARY) {
            draft.set(property, Attr::array(&self.dictionaries));
        }
    }
}

/// Reads a whole function, with its visibility and its body.
pub(crate) fn parse(parser: &mut OpParser<'_>, draft: &mut Draft) -> PResult<()> {
    if let Some(visibility) = parse_visibility(parser) {
        draft.set("sym_visibility", visibility);
    }
    draft.set("sym_name", Attr::ident(parser.symbol_name()?));
    let arguments = parse_signature(parser, draft)?;

    let (position, visibility) = (parser.position(), draft.get("sym_visibility"));
    parser.attr_dict_with_keyword(draft)?;
    if draft.get("sym_visibility") != visibility {
        return Err(parser.error_at(position, "write the visibility before the function's name, not as an attribute"));
    }
    parse_body(parser, draft, &arguments)
}

/// Reads a function's body, if it has one.
pub(crate) fn parse_body<'s>(
    parser: &mut OpParser<'s>,
    draft: &mut Draft,
    arguments: &[RegionArgument<'s>],
) -> PResult<()> {
    if parser.peek() == b'{' {
        let (position, body) = (parser.position(), parser.region(arguments)?);
        if parser.rewriter().region(body).is_empty() {
            return Err(parser.error_at(position, "expected non-empty function body"));
        }
        draft.op.regions.push(body);
    }
    Ok(())
}

/// Reads the word for a symbol's visibility, if it is there.
pub(crate) fn parse_visibility(parser: &mut OpParser<'_>) -> Option<Attr> {
    ["private", "public", "nested"].into_iter().find(|word| parser.eat(word)).map(Attr::string)
}

/// Reads `(arguments) -> results` into the function's properties, and gives the arguments that have names.
pub(crate) fn parse_signature<'s>(parser: &mut OpParser<'s>, draft: &mut Draft) -> PResult<Vec<RegionArgument<'s>>> {
    let (inputs, arguments) = parse_inputs(parser, |_| Ok(false))?;
    let results = Parameters::read_results(parser)?;
    draft.set("function_type", Attr::of_type(Type::function(&inputs.types, &results.types)));
    inputs.store_attributes(draft, "arg_attrs");
    results.store_attributes(draft, "res_attrs");
    Ok(arguments)
}

/// Reads the arguments, of which either all or none have names. `eat_other` may take something else in an argument's place.
pub(crate) fn parse_inputs<'s>(
    parser: &mut OpParser<'s>,
    mut eat_other: impl FnMut(&mut OpParser<'s>) -> PResult<bool>,
) -> PResult<(Parameters, Vec<RegionArgument<'s>>)> {
    let (mut inputs, mut arguments) = (Parameters::default(), Vec::new());
    parser.expect("(")?;
    let named = parser.peek() == b'%';
    parser.list_until(")", |parser| {
        if eat_other(parser)? {
            return Ok(());
        }
        let argument = if named { Some(parser.argument()?) } else { None };
        if named {
            parser.expect(":")?;
        }
        let (ty, location) = (inputs.read(parser)?, parser.optional_location()?);
        if let Some(mut argument) = argument {
            (argument.ty, argument.location) = (ty, location.unwrap_or(argument.location));
            arguments.push(argument);
        }
        Ok(())
    })?;
    Ok((inputs, arguments))
}

/// Prints what [`parse`] reads.
pub(crate) fn print(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    if let Some(visibility) = op.property("sym_visibility").and_then(Attr::as_str) {
        printer.text(" ").text(visibility);
    }
    print_signature(printer, op);
    print_body(printer.attr_dict_with_keyword(op, IN_SIGNATURE), op);
}

/// Prints a function's body, if it has one.
pub(crate) fn print_body(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    if !op.region(0).is_empty() {
        printer.text(" ").region(op.region(0), RegionStyle::without_arguments(true));
    }
}

/// Prints ` @name(arguments) -> results`.
pub(crate) fn print_signature(printer: &mut OpPrinter<'_>, op: OpRef<'_>) {
    let signature = signature_of(op);
    print_inputs(printer, op, &signature.inputs);
    print_results(printer.text(")"), op, &signature.results);
}

/// Prints ` @name(arguments`.
pub(crate) fn print_inputs(printer: &mut OpPrinter<'_>, op: OpRef<'_>, types: &[Type]) {
    let (body, dictionaries) = (op.region(0), op.property("arg_attrs").and_then(Attr::as_array));
    printer.text(" ").symbol_name(op.symbol_name().expect("a function has a name")).text("(");
    if body.is_empty() {
        print_types(printer, types, dictionaries);
    } else {
        let arguments = body.arguments().take(types.len()).enumerate();
        printer.list(arguments, |printer, (index, value)| printer.argument(value, dictionaries.map(|all| all[index])));
    }
}

/// Prints ` -> results` with the op's `res_attrs`, unless there are no results.
pub(crate) fn print_results(printer: &mut OpPrinter<'_>, op: OpRef<'_>, types: &[Type]) {
    let dictionaries = op.property("res_attrs").and_then(Attr::as_array);
    if dictionaries.is_some_and(|all| all.iter().any(|&each| each != Attr::EMPTY_DICTIONARY)) {
        print_types(printer.text(" -> ("), types, dictionaries);
        printer.text(")");
    } else if !types.is_empty() {
        printer.text(" -> ").result_types(types);
    }
}

/// Prints types, each with its attributes.
pub(crate) fn print_types(printer: &mut OpPrinter<'_>, types: &[Type], dictionaries: Option<&[Attr]>) {
    printer.list(types.iter().enumerate(), |printer, (index, &ty)| {
        printer.ty(ty).entries(dictionaries.and_then(|all| all[index].as_dictionary()).unwrap_or_default(), " {")
    });
}
