//! The lines that name an op's operands, results, attributes, regions and successors.

use super::{File, Pair, Rule};
use crate::define::{Arity, AttrRule, AttrSyntax, BlockCount, Declaration, Presence, TypeRule, attrs, closest, types};
use crate::ir::{Attr, ItemSyntax, Type};
use crate::text::PResult;

const TYPE_RULES: &[(&str, TypeRule)] = &[
    ("any", types::ANY),
    ("memref", types::MEMREF),
    ("any_memref", types::ANY_MEMREF),
    ("buffer", TypeRule::new("memref or a type of a dialect", Type::may_hold_buffer)),
    ("tensor", types::ANY_TENSOR),
    ("vector", types::VECTOR),
    ("integer", TypeRule::new("integer", Type::is_integer)),
    ("float", TypeRule::new("floating-point", Type::is_float)),
];

pub(super) const ATTR_RULES: &[(&str, AttrRule)] = &[
    ("any", attrs::ANY),
    ("unit", attrs::UNIT),
    ("bool", attrs::BOOL),
    ("i32", attrs::I32),
    ("i64", attrs::I64),
    ("index", attrs::INDEX),
    ("f32", AttrRule::of("32-bit float attribute", AttrSyntax::Typed(Type::F32))),
    ("f64", AttrRule::of("64-bit float attribute", AttrSyntax::Typed(Type::F64))),
    ("alignment", attrs::ALIGNMENT),
    ("string", attrs::STRING),
    ("symbol", attrs::FLAT_SYMBOL),
    ("type", attrs::TYPE),
    ("array", attrs::ARRAY),
    ("i64_array", attrs::I64S),
    ("dense_i32", attrs::DENSE_I32S),
    ("dense_i64", attrs::DENSE_I64S),
    ("affine_map", attrs::AFFINE_MAP),
    ("affine_maps", attrs::AFFINE_MAPS),
];

/// The entry of `table` for `word`, or else a message that says what `what` there are.
pub(super) fn look_up<T: Copy>(table: &[(&str, T)], word: &str, what: &str) -> Result<T, String> {
    let words = || table.iter().map(|entry| entry.0);
    table.iter().find(|entry| entry.0 == word).map(|entry| entry.1).ok_or_else(|| match closest(word, words()) {
        Some(close) => format!("'{word}' is no {what}; did you mean '{close}'?"),
        None => format!("'{word}' is no {what}; there are {}", words().collect::<Vec<_>>().join(", ")),
    })
}

impl File<'_> {
    pub(super) fn part(&self, op: Declaration, part: &Pair) -> PResult<Declaration> {
        let find = |rule| part.clone().into_inner().find(|pair| pair.as_rule() == rule);
        let kind = find(Rule::part_kind).map_or("", |kind| kind.as_str());
        let names = find(Rule::names).into_iter().flat_map(Pair::into_inner).map(|name| name.as_str());
        let arity = match find(Rule::arity).map(|arity| arity.as_str()) {
            None => Arity::One,
            Some("optional") => Arity::Optional,
            Some(_) => Arity::Many,
        };
        match (kind, find(Rule::constraint), find(Rule::default)) {
            ("region", None, _) => Ok(names.fold(op, |op, name| op.region(name, Arity::One, BlockCount::AnyBlocks))),
            ("successor", None, _) => Ok(names.fold(op, |op, name| op.successor(name, Arity::One))),
            ("region" | "successor", Some(constraint), _) => {
                Err(self.error(&constraint, format!("a {kind} has no type")))
            }
            (_, None, _) => Err(self.error(part, format!("expected ':' and a type after the name of the {kind}"))),
            ("attribute", Some(constraint), default) => {
                let rule = look_up(&self.attr_kinds, constraint.as_str(), "kind of attribute");
                let rule = rule.map_err(|message| self.error(&constraint, message))?;
                let presence = self.presence(part, arity, rule, default)?;
                Ok(names.fold(op, |op, name| op.property(name, presence, rule)))
            }
            (_, _, Some(default)) => Err(self.error(&default, "only an attribute can have a default")),
            (_, Some(constraint), None) => {
                let rule = self.type_rule(&constraint)?;
                let add = if kind == "operand" { Declaration::operand } else { Declaration::result };
                Ok(names.fold(op, |op, name| add(op, name, arity, rule)))
            }
        }
    }

    fn type_rule(&self, constraint: &Pair) -> PResult<TypeRule> {
        let text = constraint.as_str();
        look_up(TYPE_RULES, text, "type or kind of type").or_else(|message| {
            match self.read_ir(constraint, text, |parser| parser.ty()) {
                Ok(ty) => Ok(TypeRule::exactly(text, ty)),
                Err(error) if text.contains(['<', '!']) => Err(error),
                Err(_) => Err(self.error(constraint, message)),
            }
        })
    }

    fn presence(&self, part: &Pair, arity: Arity, rule: AttrRule, default: Option<Pair>) -> PResult<Presence> {
        if arity == Arity::Many {
            return Err(self.error(part, "an attribute can't be 'many'; use one of the array kinds"));
        }
        let optional = arity == Arity::Optional || matches!(rule.syntax, AttrSyntax::Unit);
        let Some(default) = default else { return Ok(if optional { Presence::Optional } else { Presence::Required }) };
        let one_of = |cases: &mut dyn Iterator<Item = (&'static str, u64)>| {
            let cases: Vec<_> = cases.filter(|case| !case.0.is_empty()).collect();
            look_up(&cases, default.as_str().trim_end(), rule.description).map_err(|why| self.error(&default, why))
        };
        let value = match rule.syntax {
            AttrSyntax::Keyword(ty, words) => Attr::int(one_of(&mut words.iter().copied().zip(0..))? as i64, ty),
            AttrSyntax::Item(def) if let ItemSyntax::Enum(cases) = def.syntax => {
                def.attr(&[Attr::i64(one_of(&mut cases.iter())? as i64)])
            }
            AttrSyntax::Typed(ty) => self.read_ir(&default, default.as_str(), |parser| parser.attr_of_type(ty))?,
            _ => self.read_ir(&default, default.as_str(), |parser| parser.attr())?,
        };
        if !rule.accepts(value) {
            return Err(self.error(&default, format!("the default is no {}", rule.description)));
        }
        Ok(if optional { Presence::UnsetMeans(value) } else { Presence::Default(value) })
    }
}
