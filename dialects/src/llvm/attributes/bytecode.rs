//! How bytecode holds debug information and loop hints: a code, and then the fields in their order.

use tenure_core::bytecode::{AttrEncoding, Word, Words};
use tenure_core::prelude::*;

use super::EXPRESSION;
use super::dwarf::{ENCODINGS, OPERATIONS, Vocabulary};
use super::metadata::*;
use super::record::{Field, Kind};

pub(in crate::llvm) const ENCODING: AttrEncoding = AttrEncoding { decode, encode };

/// What each code stands for. The gap is a step of an expression, which has no definition of its own.
#[rustfmt::skip]
static CODES: [Option<&ItemDef>; 19] = [
    Some(&BASIC_TYPE), Some(&COMPILE_UNIT), Some(&COMPOSITE_TYPE), Some(&DERIVED_TYPE), None, Some(&EXPRESSION),
    Some(&FILE), Some(&GLOBAL_VARIABLE), Some(&GLOBAL_EXPRESSION), Some(&IMPORTED_ENTITY), Some(&LABEL),
    Some(&LEXICAL_BLOCK), Some(&LEXICAL_BLOCK_FILE), Some(&LOCAL_VARIABLE), Some(&NAMESPACE), Some(&SUBPROGRAM),
    Some(&SUBRANGE), Some(&SUBROUTINE_TYPE), Some(&LOOP),
];

/// How a field is stored.
#[derive(Clone, Copy)]
enum Form {
    Required,
    Optional,
    Text,
    Number,
    /// With a lowest bit that says whether it is there.
    OptionalNumber,
    Flag,
    Word(&'static Vocabulary),
    List,
    Missing,
}

fn form(def: &ItemDef, field: &Field) -> Form {
    match (field.name, field.kind) {
        ("name", _) if *def == BASIC_TYPE => Form::Text,
        ("id" | "file", _) if *def == COMPILE_UNIT => Form::Required,
        ("splitDebugFilename", _) => Form::Missing,
        ("isOptimized", _) | (_, Kind::Flag) => Form::Flag,
        (_, Kind::Any | Kind::Of(_)) if field.is_required => Form::Required,
        (_, Kind::Any | Kind::Of(_)) => Form::Optional,
        (_, Kind::Number) => Form::Number,
        (_, Kind::Index) => Form::OptionalNumber,
        (name, Kind::Word) => Form::Word(Vocabulary::of(name)),
        (_, Kind::List | Kind::ListOf(_) | Kind::SetOf(_)) => Form::List,
    }
}

fn decode(words: &mut dyn Words) -> PResult<Attr> {
    let code = usize::try_from(words.number()?).ok().and_then(|code| CODES.get(code));
    let Some(def) = code.ok_or_else(|| words.error("no attribute of 'llvm' has this code"))? else {
        return step(words);
    };
    if **def == FILE {
        return Ok(FILE.attr(&[Attr::ident(words.text()?), Attr::ident(words.text()?)]));
    }
    if **def == EXPRESSION {
        let steps = list(words, member)?;
        let is_word = |word: &Attr| word.as_int().is_some() || word.as_str().is_some_and(|it| it.starts_with("DW_"));
        let is_step = |step: &Attr| step.as_array().is_some_and(|all| !all.is_empty() && all.iter().all(is_word));
        return if steps.iter().all(is_step) {
            Ok(EXPRESSION.attr(&steps))
        } else {
            Err(words.error("expected steps"))
        };
    }
    let (mut params, mut members) = (Vec::new(), Vec::new());
    for field in fields_of(def) {
        let start = members.len();
        let value = match form(def, field) {
            Form::Required => Some(words.attr()?),
            Form::Optional => words.optional()?,
            Form::Text => Some(Attr::ident(words.text()?)),
            Form::Number => Some(Attr::i64(words.number()? as i64)),
            Form::OptionalNumber => words.number().map(|it| (it & 1 == 1).then(|| Attr::i64((it >> 1) as i64)))?,
            Form::Flag => Some(Attr::bool(words.flag()?)),
            Form::Word(vocabulary) => {
                Some(word(words.number()?, vocabulary, words)?).filter(|it| it.as_str() != Some(""))
            }
            Form::List => {
                members.extend(list(words, member)?);
                (members.len() > start).then(|| Attr::i64((members.len() - start) as i64))
            }
            Form::Missing => None,
        };
        let fits = |attr: &Attr| match field.kind {
            Kind::Of(def) | Kind::ListOf(def) => def.params_of(*attr).is_some(),
            Kind::List => matches!(attr.kind(), AttrKind::Dialect(_) | AttrKind::Opaque(_)),
            _ => *attr != Attr::UNIT,
        };
        if !if field.kind.is_list() { &members[start..] } else { value.as_slice() }.iter().all(fits) {
            return Err(words.error(&format!("the field '{}' of '{}' is invalid", field.name, def.name)));
        }
        params.push(value.filter(|&value| field.is_required || !field.kind.is_default(value)).unwrap_or(Attr::UNIT));
    }
    params.append(&mut members);
    Ok(def.attr(&params))
}

fn list<T>(words: &mut dyn Words, item: fn(&mut dyn Words) -> PResult<T>) -> PResult<Vec<T>> {
    let count = if words.flag()? { words.number()? } else { 0 };
    (0..count).map(|_| item(words)).collect()
}

fn member(words: &mut dyn Words) -> PResult<Attr> {
    words.optional()?.ok_or_else(|| words.error("a list has a gap"))
}

fn word(number: u64, vocabulary: &Vocabulary, at: &dyn Words) -> PResult<Attr> {
    let unknown = || at.error(&format!("debug information has the unknown constant {number:#x}"));
    vocabulary.word(number).map(|word| Attr::string(&word)).ok_or_else(unknown)
}

fn step(words: &mut dyn Words) -> PResult<Attr> {
    let (name, arguments) = (word(words.number()?, &OPERATIONS, words)?, list(words, |words| words.number())?);
    let argument = |(position, &number)| match (name.as_str(), position) {
        (Some("DW_OP_LLVM_convert"), 1) => word(number, &ENCODINGS, words),
        _ => Ok(Attr::i64(number as i64)),
    };
    let step: Vec<_> =
        [Ok(name)].into_iter().chain(arguments.iter().enumerate().map(argument)).collect::<PResult<_>>()?;
    Ok(Attr::array(&step))
}

/// Files and expressions refer to nothing, so their text will do. So must that of a record with something that the
/// encoding has no place for.
fn encode(attr: Attr) -> Option<Vec<Word>> {
    let (code, def, params) = (0..)
        .zip(CODES)
        .find_map(|(code, def)| Some((code, def?, def?.params_of(attr)?)))
        .filter(|it| RECORDS.contains(&it.1))?;
    let (own, mut members) = params.split_at(fields_of(def).len());
    let mut words = vec![Word::Number(code)];
    for (field, &value) in fields_of(def).iter().zip(own) {
        let value = Some(value).filter(|&value| value != Attr::UNIT);
        let number = value.and_then(Attr::as_int).unwrap_or(0) as u64;
        words.push(match form(def, field) {
            Form::Required => Word::Attr(value?),
            Form::Optional => Word::Optional(value),
            Form::Text => Word::Text(value?.as_ident()?),
            Form::Number => Word::Number(number),
            Form::OptionalNumber => Word::Number(number.checked_mul(2)? | u64::from(value.is_some())),
            Form::Flag => Word::Flag(value.map_or(Some(false), Attr::as_bool)?),
            Form::Word(vocabulary) => Word::Number(value.map_or(Some(0), |it| vocabulary.number(it.as_str()?))?),
            Form::List => Word::Flag(number > 0),
            Form::Missing if value.is_none() => continue,
            Form::Missing => return None,
        });
        if field.kind.is_list() && number > 0 {
            words.push(Word::Number(number));
            words.extend(members.split_off(..number as usize)?.iter().map(|&member| Word::Optional(Some(member))));
        }
    }
    members.is_empty().then_some(words)
}
