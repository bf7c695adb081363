//! Attributes that are written `<name = value, ...>`, in any order.
//!
//! The parameters are one for each field, with `unit` for one that is left out and the length for a list. The elements
//! of the lists follow, so that aliases are ordered by their true depth. Last comes an array for each field that the
//! table lacks: its name, its position in [`GUESSES`], and its values.

use tenure_core::prelude::*;

/// How the value of a field is written.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// As any attribute.
    Any,
    /// A number with no sign and no type. If it is optional, 0 is left out.
    Number,
    /// The same, but 0 is not left out.
    Index,
    /// `true` or `false`. If it is optional, `false` is left out.
    Flag,
    /// A keyword, or several flags in a string.
    Word,
    /// An attribute of this definition, whose name may be left out.
    Of(&'static ItemDef),
    /// Any attributes, with commas between them.
    List,
    /// Attributes of this definition, with commas between them.
    ListOf(&'static ItemDef),
    /// The same in braces.
    SetOf(&'static ItemDef),
}

/// The kinds that a field of a later release is taken for.
const GUESSES: [Kind; 3] = [Kind::List, Kind::Index, Kind::Word];

pub(super) struct Field {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
    pub(super) is_required: bool,
}

/// Declares attributes with their fields, and lists them in `RECORDS`. A `!` marks a field that is required.
macro_rules! records {
    ($($def:ident = $name:literal $($aliased:ident)? { $($field:ident: $kind:ident $(($of:ident))? $(! $($never:lifetime)?)?),* })+) => {
        $(
            #[allow(non_snake_case)]
            mod $def {
                use super::*;

                pub(super) static FIELDS: &[Field] = &[$(Field {
                    name: stringify!($field),
                    kind: Kind::$kind $((&$of))?,
                    is_required: !stringify!($(! $($never)?)?).is_empty(),
                }),*];
            }

            pub(in crate::llvm) static $def: ItemDef = ItemDef::new(
                $name,
                |parser| parse(parser, $def::FIELDS),
                |writer, params| print(writer, $def::FIELDS, params),
            )
            $(.$aliased())?;
        )+
        pub(super) static RECORDS: &[&ItemDef] = &[$(&$def),+];

        /// The fields of `def`; none if it is no record.
        pub(super) fn fields_of(def: &ItemDef) -> &'static [Field] {
            RECORDS.iter().zip([$($def::FIELDS),+]).find(|record| *record.0 == def).map_or(&[], |record| record.1)
        }
    };
}

pub(super) use records;

impl Kind {
    pub(super) fn is_list(self) -> bool {
        matches!(self, Self::List | Self::ListOf(_) | Self::SetOf(_))
    }

    pub(super) fn is_default(self, value: Attr) -> bool {
        match self {
            Self::Number => value.as_int() == Some(0),
            Self::Flag => value == Attr::FALSE,
            Self::Word => matches!(value.as_str(), Some("Zero" | "Default")),
            _ => false,
        }
    }

    fn parse_one(self, parser: &mut Parser<'_>) -> PResult<Attr> {
        match self {
            Self::Any | Self::List => parser.attr(),
            Self::Number | Self::Index => Ok(Attr::i64(parser.unsigned::<u64>("an integer with no sign")? as i64)),
            Self::Flag if parser.eat("true") => Ok(Attr::TRUE),
            Self::Flag if parser.eat("false") => Ok(Attr::FALSE),
            Self::Flag => Err(parser.expected("'true' or 'false'")),
            Self::Word => parser.keyword_or_string().map(Attr::ident),
            Self::Of(def) | Self::ListOf(def) | Self::SetOf(def) => parser.item_body(def),
        }
    }

    /// Reads the elements of a list. It ends before a comma that the name of a field follows.
    fn parse_list(self, parser: &mut Parser<'_>) -> PResult<Vec<Attr>> {
        let mut values = Vec::new();
        if let Self::SetOf(_) = self {
            parser.expect("{")?;
            parser.list_until("}", |parser| self.parse_one(parser).map(|value| values.push(value)))?;
            return Ok(values);
        }
        loop {
            values.push(self.parse_one(parser)?);
            let end = parser.position();
            if !parser.eat(",") || !matches!(parser.peek(), b'#' | b'<') {
                parser.rewind(end);
                return Ok(values);
            }
        }
    }

    fn print(self, writer: &mut Writer<'_>, values: &[Attr]) {
        let (open, close) = if let Self::SetOf(_) = self { ("{", "}") } else { ("", "") };
        let print = |writer: &mut Writer<'_>, &value: &Attr| match self {
            Self::Any | Self::List | Self::Flag => _ = writer.attr(value),
            Self::Number | Self::Index => print_unsigned(writer, value),
            Self::Word => _ = writer.keyword_or_string(value.as_str().unwrap_or_default()),
            Self::Of(_) | Self::ListOf(_) | Self::SetOf(_) => _ = writer.item_body(value),
        };
        writer.text(open).list(values, print).text(close);
    }
}

/// Prints the bits of an `i64` as a number with no sign.
pub(super) fn print_unsigned(writer: &mut Writer<'_>, value: Attr) {
    match value.as_int().unwrap_or(0) {
        number @ 0.. => writer.int(number),
        bits => writer.text(&(bits as u64).to_string()),
    };
}

pub(super) fn parse(parser: &mut Parser<'_>, fields: &[Field]) -> PResult<Vec<Attr>> {
    let (start, mut params) = (parser.position(), vec![Attr::UNIT; fields.len()]);
    let (mut lists, mut others, mut given, mut next) = (Vec::new(), Vec::new(), 0_u32, 0);
    parser.expect("<")?;
    parser.list_until(">", |parser| {
        let (position, name) = (parser.position(), parser.keyword()?);
        parser.expect("=")?;
        let Some(index) = (next..fields.len()).chain(0..next).find(|&index| fields[index].name == name) else {
            return parse_unknown(parser, name).map(|field| others.push(field));
        };
        if given & (1 << index) != 0 {
            return Err(parser.error_at(position, format!("the field '{name}' is given twice")));
        }
        (given, next) = (given | (1 << index), index + 1);
        let Field { kind, is_required, .. } = fields[index];
        if kind.is_list() {
            let values = kind.parse_list(parser)?;
            params[index] = Attr::i64(values.len() as i64);
            lists.push((index, values));
        } else {
            let value = kind.parse_one(parser)?;
            params[index] = if is_required || !kind.is_default(value) { value } else { Attr::UNIT };
        }
        Ok(())
    })?;
    if let Some((_, field)) = fields.iter().enumerate().find(|(at, field)| field.is_required && given & (1 << at) == 0)
    {
        return Err(parser.error_at(start, format!("the field '{}' is missing", field.name)));
    }
    lists.sort_by_key(|list| list.0);
    params.extend(lists.into_iter().flat_map(|list| list.1).chain(others));
    Ok(params)
}

fn parse_unknown(parser: &mut Parser<'_>, name: &str) -> PResult<Attr> {
    let start = parser.position();
    let is_bare_number = parser.unsigned::<u64>("").is_ok() && !parser.at(":");
    parser.rewind(start);
    let guess = if is_bare_number { 1 } else { usize::from(!parser.at_attr()) * 2 };
    let values = GUESSES[guess].parse_list(parser)?;
    Ok(Attr::array(&[&[Attr::string(name), Attr::i64(guess as i64)], &values[..]].concat()))
}

pub(super) fn print(writer: &mut Writer<'_>, fields: &[Field], params: &[Attr]) {
    let (own, mut rest) = params.split_at(fields.len());
    let mut separator = "";
    let mut print = |writer: &mut Writer<'_>, name: &str, kind: Kind, values: &[Attr]| {
        kind.print(writer.text(std::mem::replace(&mut separator, ", ")).text(name).text(" = "), values);
    };
    writer.text("<");
    for (field, value) in fields.iter().zip(own).filter(|&(_, &value)| value != Attr::UNIT) {
        let mut values = std::slice::from_ref(value);
        if field.kind.is_list() {
            (values, rest) = rest.split_at(value.as_int().unwrap_or(0) as usize);
        }
        print(writer, field.name, field.kind, values);
    }
    for other in rest.iter().filter_map(|other| other.as_array()) {
        let kind = GUESSES[other[1].as_int().unwrap_or(0) as usize];
        print(writer, other[0].as_str().unwrap_or_default(), kind, &other[2..]);
    }
    writer.text(">");
}
