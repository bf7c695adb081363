//! The shell language of `RUN:` lines: words, quotes, redirections, `|` and `&&`.

use std::iter::Peekable;
use std::mem::take;
use std::str::Chars;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Error,
}

pub(super) enum Redirection {
    /// `< path`
    Read(String),
    /// `> path`, `>> path`, `2> path` or `2>> path`
    Write { stream: Stream, path: String, append: bool },
    /// `2>&1`
    ErrorToOutput,
}

#[derive(Default)]
pub(super) struct Command {
    /// Never empty.
    pub words: Vec<String>,
    pub redirections: Vec<Redirection>,
}

enum Token {
    Word(String),
    Operator(String),
}

/// Parses a line into the pipelines that `&&` joins.
///
/// Substitution follows the split into words, so a path with a space or a quote in it stays one argument.
pub(super) fn parse(line: &str, substitutions: &[(String, String)]) -> Result<Vec<Vec<Command>>, String> {
    let (mut pipelines, mut pipeline, mut command) = (Vec::new(), Vec::new(), Command::default());
    let mut tokens = tokenize(line)?.into_iter().chain([Token::Operator("&&".to_owned())]);
    while let Some(token) = tokens.next() {
        let operator = match token {
            Token::Operator(operator) => operator,
            Token::Word(word) => {
                command.words.push(substitute(&word, substitutions)?);
                continue;
            }
        };
        let mut operand = || match tokens.next() {
            Some(Token::Word(word)) => substitute(&word, substitutions),
            _ => Err(format!("expected a file after '{operator}'")),
        };
        match operator.as_str() {
            "|" | "&&" if command.words.is_empty() => return Err("a command is missing".to_owned()),
            "|" => pipeline.push(take(&mut command)),
            "&&" => {
                pipeline.push(take(&mut command));
                pipelines.push(take(&mut pipeline));
            }
            "<" => command.redirections.push(Redirection::Read(operand()?)),
            "2>&" if operand()? == "1" => command.redirections.push(Redirection::ErrorToOutput),
            ">" | ">>" | "2>" | "2>>" => command.redirections.push(Redirection::Write {
                stream: if operator.starts_with('2') { Stream::Error } else { Stream::Output },
                path: operand()?,
                append: operator.ends_with(">>"),
            }),
            _ => return Err(format!("the shell operator '{operator}' is not supported")),
        }
    }
    Ok(pipelines)
}

fn is_operator_character(character: &char) -> bool {
    "|&;<>".contains(*character)
}

fn tokenize(line: &str) -> Result<Vec<Token>, String> {
    let mut tokens = Vec::new();
    let mut characters = line.chars().peekable();
    while let Some(&first) = characters.peek() {
        let is_descriptor = first.is_ascii_digit() && characters.clone().nth(1) == Some('>');
        if first.is_whitespace() {
            characters.next();
        } else if is_descriptor || is_operator_character(&first) {
            let mut operator = String::from_iter(characters.next());
            operator.extend(std::iter::from_fn(|| characters.next_if(is_operator_character)));
            tokens.push(Token::Operator(operator));
        } else {
            tokens.push(Token::Word(word(&mut characters)?));
        }
    }
    Ok(tokens)
}

fn word(characters: &mut Peekable<Chars>) -> Result<String, String> {
    let mut word = String::new();
    while let Some(character) = characters.next_if(|it| !it.is_whitespace() && !is_operator_character(it)) {
        match character {
            '\\' => word.extend(characters.next()),
            quote @ ('\'' | '"') => loop {
                match characters.next().ok_or_else(|| format!("a {quote} is not closed"))? {
                    '\\' if quote == '"' => word.push(characters.next_if(|it| "\"\\".contains(*it)).unwrap_or('\\')),
                    inner if inner == quote => break,
                    inner => word.push(inner),
                }
            },
            _ => word.push(character),
        }
    }
    Ok(word)
}

fn substitute(word: &str, substitutions: &[(String, String)]) -> Result<String, String> {
    let (mut result, mut rest) = (String::new(), word);
    while let Some((before, after)) = rest.split_once('%') {
        result.push_str(before);
        let (value, length) = match substitutions.iter().find(|(name, _)| after.starts_with(name)) {
            Some((name, value)) => (value.as_str(), name.len()),
            None if after.starts_with(['{', '(', '/']) => {
                return Err(format!("the substitution in '{word}' is not supported; '%%' is a percent sign"));
            }
            None => ("%", usize::from(after.starts_with('%'))),
        };
        result.push_str(value);
        rest = &after[length..];
    }
    Ok(result + rest)
}
