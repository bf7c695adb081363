//! `function NAME(a, b) -> (r) { ... }`: what a function of a library does, for the modules that only declare it.

use super::arguments::Arguments;
use super::{File, LARGEST_OP, Pair, Rule};
use crate::define::Dialect;
use crate::interfaces::{ArgumentPromise, Promises, ResultPromise};
use crate::text::PResult;

/// What one clause says.
#[derive(Clone, Copy)]
enum Verb {
    /// Something about each of some arguments.
    Of(fn(&mut ArgumentPromise)),
    Allocates,
    /// Something about the whole function.
    Is(fn(&mut Promises)),
}

const VERBS: &[(&str, Verb)] = &[
    ("reads", Verb::Of(|argument| argument.reads = true)),
    ("writes", Verb::Of(|argument| argument.writes = true)),
    ("may_write", Verb::Of(|argument| argument.writes = true)),
    ("frees", Verb::Of(|argument| argument.frees = true)),
    ("keeps", Verb::Of(|argument| *argument = ArgumentPromise::ANYTHING)),
    ("returns", Verb::Of(|argument| argument.returns = true)),
    ("points_into", Verb::Of(|argument| argument.is_pointer = true)),
    ("inspects", Verb::Of(|_| {})),
    ("allocates", Verb::Allocates),
    ("pure", Verb::Is(|_| {})),
    ("observable", Verb::Is(|function| function.is_observable = true)),
    ("synchronizes", Verb::Is(|function| function.synchronizes = Some(true))),
    ("unordered", Verb::Is(|function| _ = function.synchronizes.get_or_insert(false))),
];

impl File<'_> {
    pub(super) fn add_function(&self, dialect: Dialect, function: &Pair) -> PResult<Dialect> {
        let of_rule = |rule| function.clone().into_inner().filter(move |pair| pair.as_rule() == rule);
        let name = of_rule(Rule::symbol_name).next().expect("a function has a name");
        let symbol = name.as_str().trim_matches('"');
        if [&dialect.hooks, &*self.registry.hooks].iter().any(|hooks| hooks.of_functions.contains_key(symbol)) {
            return Err(self.error(&name, format!("the function '{symbol}' is described twice")));
        }
        if function.as_str().len() > LARGEST_OP {
            return Err(
                self.error(&name, format!("the description of a function may have at most {} KiB", LARGEST_OP >> 10))
            );
        }
        let lists: Vec<Vec<_>> = of_rule(Rule::parameters).map(|list| list.into_inner().collect()).collect();
        let (inputs, outputs) = (&lists[0], lists.get(1).map_or(&[][..], Vec::as_slice));
        let all = || inputs.iter().chain(outputs);
        if let Some((_, again)) =
            all().enumerate().find(|(at, own)| all().take(*at).any(|it| it.as_str() == own.as_str()))
        {
            return Err(self.error(again, format!("two parts are called '{}'", again.as_str())));
        }
        if of_rule(Rule::clause).next().is_none() {
            return Err(self.error(&name, "a function needs a clause; one that does nothing is 'pure'"));
        }

        let mut arguments = vec![None; inputs.len()];
        let mut promises = Promises { results: vec![ResultPromise::Anything; outputs.len()], ..Promises::default() };
        for clause in of_rule(Rule::clause) {
            let mut words = Arguments::new(self, &clause);
            match words.one_of(VERBS, "clause of a function")? {
                Verb::Is(say) => say(&mut promises),
                Verb::Of(say) => {
                    // An op's clause says how much it touches. A call is never taken to touch all.
                    _ = words.eat("whole") || words.eat("part");
                    let named = self.positions(&mut words, inputs, "argument")?;
                    named.into_iter().for_each(|at| say(arguments[at].get_or_insert_default()));
                }
                Verb::Allocates => {
                    let named = self.positions(&mut words, outputs, "result")?;
                    let is_owned = words.eat("from") && words.expect("host").map(|()| true)?;
                    named.into_iter().for_each(|at| {
                        promises.results[at] = if is_owned { ResultPromise::Owned } else { ResultPromise::New }
                    });
                }
            }
            words.finish()?;
        }
        promises.arguments = arguments.into_iter().map(|said| said.unwrap_or(ArgumentPromise::ANYTHING)).collect();
        Ok(dialect.function(symbol, promises))
    }

    /// Reads a list of names, and gives where each is among `known`, which are each a `noun`.
    fn positions(&self, words: &mut Arguments<'_>, known: &[Pair], noun: &str) -> PResult<Vec<usize>> {
        words.list(|words| {
            let name = words.take(Rule::name, "a name")?;
            let found = known.iter().position(|each| each.as_str() == name.as_str());
            found.ok_or_else(|| self.error(&name, format!("there is no {noun} called '{}'", name.as_str())))
        })
    }
}
