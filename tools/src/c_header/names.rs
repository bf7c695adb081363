//! Symbols as names of C's, and any text as a comment.

/// Words of C and C++, and macros that compilers define unasked.
const KEYWORDS: &str = "NULL alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await \
    co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do \
    double dynamic_cast else enum explicit export extern false float for friend goto i386 if inline int linux long main \
    mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register \
    reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast std struct switch \
    template this thread_local throw true try typedef typeid typename typeof typeof_unqual union unix unsigned using \
    virtual void volatile while xor xor_eq";

/// Functions of the standard library that compilers know, and so would not let a header declare in another way. Each
/// may have an `f` or an `l` after it.
const BUILT_IN: &str = "abort abs acos acosh alloca asin asinh atan atan2 atanh bcmp bcopy bzero cabs calloc cbrt ceil \
    conj copysign cos cosh erf erfc exit exp exp10 exp2 expm1 fabs fdim ffs floor fma fmax fmin fmod fork free frexp \
    gamma hypot ilogb index isfinite isinf isnan labs ldexp lgamma llabs llrint llround log log10 log1p log2 logb lrint \
    lround malloc memchr memcmp memcpy memmove memset modf nan nearbyint nextafter pow printf putchar puts realloc \
    remainder rindex rint round roundeven scalbn scanf signbit sin sincos sinh snprintf sprintf sqrt strcat strchr \
    strcmp strcpy strlen strncmp strncpy tan tanh tgamma tolower toupper trunc";

/// How the macros of `<stdint.h>`, and our own guards, begin.
const MACRO_PREFIXES: [&str; 8] = ["INT", "UINT", "SIZE_", "PTRDIFF_", "WCHAR_", "WINT_", "SIG_ATOMIC_", "TENURE_"];

/// What C calls a symbol.
pub(super) struct CName<'a> {
    pub identifier: String,
    symbol: &'a str,
}

impl<'a> CName<'a> {
    /// The symbol itself if C leaves that name free, and else `model_` with its letters and digits. `None` if not every
    /// assembler can name the symbol.
    pub fn of(symbol: &'a str) -> Option<Self> {
        let is_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let first = symbol.chars().next().filter(|&first| is_word(first) && !first.is_ascii_digit())?;
        symbol.chars().all(|letter| is_word(letter) || ".$".contains(letter)).then_some(())?;
        let is_built_in = |word: &str| symbol.strip_prefix(word).is_some_and(|rest| ["", "f", "l"].contains(&rest));
        let is_taken = first == '_'
            || symbol.ends_with("_t")
            || MACRO_PREFIXES.iter().any(|prefix| symbol.starts_with(prefix))
            || KEYWORDS.split_whitespace().any(|word| word == symbol)
            || BUILT_IN.split_whitespace().any(is_built_in);
        let identifier = match is_taken || !symbol.chars().all(is_word) {
            true => format!("model_{}", symbol.trim_start_matches('_').replace(['.', '$'], "_")),
            false => symbol.to_owned(),
        };
        Some(Self { identifier, symbol })
    }

    /// What tells the compiler the symbol, after a prototype.
    pub fn label(&self) -> String {
        if self.identifier == self.symbol { String::new() } else { format!(" __asm__(\"{}\")", self.symbol) }
    }
}

/// A line with `text` in a comment. Nothing is left in it that could end the comment, begin one, or join lines.
pub(super) fn comment(text: &str) -> String {
    let is_harmless = |letter: char| (letter == ' ' || letter.is_ascii_graphic()) && !"*/\\?".contains(letter);
    format!("/* {} */\n", text.replace(|letter| !is_harmless(letter), "_"))
}
