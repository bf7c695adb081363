//! `enum NAME [as FORM]: a, b, c`: a kind of attribute that is one of some words.

use rustc_hash::FxHashSet;

use super::parts::look_up;
use super::{File, Pair, Rule};
use crate::define::{AttrRule, AttrSyntax};
use crate::ir::{EnumDef, ItemDef, Type};
use crate::text::PResult;

/// The words are kept in a list by their values.
const LARGEST_VALUE: usize = 4095;

/// What the IR holds, which depends on how the dialect's own tools declare the enumeration.
#[derive(Clone, Copy)]
enum Form {
    /// `#npu.mode<fast>`
    Angled,
    /// `#npu<mode fast>`
    Bare,
    /// `1 : i32`
    Number(Type),
}

const FORMS: &[(&str, Form)] = &[
    ("angled", Form::Angled),
    ("bare", Form::Bare),
    ("i32", Form::Number(Type::I32)),
    ("i64", Form::Number(Type::I64)),
];

impl File<'_> {
    /// Adds the kind that `line` declares. Gives the attribute that the dialect must list for it, if there is one.
    pub(super) fn add_enum(&mut self, dialect: &str, line: &Pair) -> PResult<Option<&'static ItemDef>> {
        let of_rule = |rule| line.clone().into_inner().filter(move |pair| pair.as_rule() == rule);
        let mut names = of_rule(Rule::name);
        let name = names.next().expect("an enumeration has a name");
        if self.attr_kinds.iter().any(|kind| kind.0 == name.as_str()) {
            return Err(self.error(&name, format!("there already is a kind of attribute called '{}'", name.as_str())));
        }
        let form = |word: Pair| look_up(FORMS, word.as_str(), "form of enum").map_err(|why| self.error(&word, why));
        let form = names.next().map_or(Ok(Form::Angled), form)?;

        let (mut words, mut seen, mut next) = (Vec::new(), FxHashSet::default(), 0);
        for case in of_rule(Rule::case) {
            let mut parts = case.clone().into_inner().map(|part| part.as_str());
            let word = parts.next().expect("a case has a word");
            let value = parts.next().map_or(Some(next), |digits| digits.parse().ok()).filter(|&it| it <= LARGEST_VALUE);
            let value = value.ok_or_else(|| self.error(&case, format!("a value may be at most {LARGEST_VALUE}")))?;
            words.resize(words.len().max(value + 1), "");
            if !seen.insert(word) || !std::mem::replace(&mut words[value], word).is_empty() {
                return Err(self.error(&case, format!("'{word}' repeats a word or a value")));
            }
            next = value + 1;
        }
        // Only a number shows the values.
        words.retain(|word| !word.is_empty() || matches!(form, Form::Number(_)));

        let (full_name, words) = (&*format!("{dialect}.{}", name.as_str()).leak(), &*words.leak());
        let item = |def: EnumDef| AttrSyntax::Item(&Box::leak(Box::new(def)).item);
        let syntax = match form {
            Form::Angled => item(EnumDef::new(full_name, words)),
            Form::Bare => item(EnumDef::bare(full_name, words)),
            Form::Number(ty) => AttrSyntax::Keyword(ty, words),
        };
        self.attr_kinds.push((name.as_str(), AttrRule::of(format!("case of {full_name}").leak(), syntax)));
        Ok(if let AttrSyntax::Item(def) = syntax { Some(def) } else { None })
    }
}
