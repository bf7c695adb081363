//! `vector.print`.

use tenure_core::prelude::*;

use super::shapes::typed;

/// What follows a printed value, as `#vector.punctuation<comma>`.
pub static PUNCTUATION: EnumDef =
    EnumDef::new("vector.punctuation", &["no_punctuation", "newline", "comma", "open", "close"]);

const PRINTABLE: TypeRule = TypeRule::new("vector, integer, index or floating-point", |ty| {
    ty.is_vector() || ty.is_integer_or_index() || ty.is_float()
});

ops! {
    /// Writes a value, a punctuation mark or a string to standard output.
    Print = "vector.print" {
        operands { source: optional(PRINTABLE) }
        properties {
            punctuation: default(AttrRule::item(&PUNCTUATION), newline()),
            stringLiteral: optional(STRING),
        }
    } => |op| op
        .format("($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict")
        .verify(typed!(Print::check))
        .observable().unordered();
}

fn newline() -> Attr {
    PUNCTUATION.attr(1)
}

impl Print<'_> {
    fn check(self) -> Verdict {
        let alone = self.source().is_none() && self.punctuation() == newline();
        ensure!(self.stringLiteral().is_none() || alone, "cannot print a string with a value or punctuation");
        Ok(())
    }
}
