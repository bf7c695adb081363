//! Bounds on the shapes of arguments, as `--max-shape` gives them.

use std::str::FromStr;

use tenure_core::interfaces::{Builders, MAX_SHAPE_ATTRIBUTE, NO_BOUND, check_max_shape};
use tenure_core::ir::{Attr, Body, Diagnostic, OpRef, Rewriter, with_stack};
use tenure_core::memory::assert_max_shapes;

/// The largest shape of one argument, as in `0:1x4096`, or `decode:2:?x64` for one function. `?` bounds nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaxShape {
    /// `None` for every public function.
    function: Option<String>,
    argument: usize,
    sizes: Vec<i64>,
}

/// Some text is no [`MaxShape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an argument's position and its largest shape, as in 0:1x4096, or decode:0:1x4096 for one function")]
pub struct NoMaxShape;

impl FromStr for MaxShape {
    type Err = NoMaxShape;

    fn from_str(text: &str) -> Result<Self, NoMaxShape> {
        let mut parts = text.trim().rsplitn(3, ':');
        let size = |size: &str| if size == "?" { Some(NO_BOUND) } else { size.parse().ok().filter(|&size| size >= 0) };
        let sizes = parts.next().and_then(|sizes| sizes.split('x').map(size).collect()).ok_or(NoMaxShape)?;
        let argument = parts.next().and_then(|argument| argument.parse().ok()).ok_or(NoMaxShape)?;
        Ok(Self { function: parts.next().map(|name| name.trim_start_matches('@').to_owned()), argument, sizes })
    }
}

impl MaxShape {
    /// Puts each of `bounds` on the functions in `body` that it is for, and has those assert it on entry.
    pub fn apply_all(bounds: &[Self], body: &mut Body, builders: &Builders) -> Result<(), Box<Diagnostic>> {
        if bounds.is_empty() {
            return Ok(());
        }
        let mut is_used = vec![false; bounds.len()];
        apply(bounds, &mut is_used, &mut Rewriter::new(body), builders)?;
        let Some((unused, _)) = bounds.iter().zip(is_used).find(|it| !it.1) else { return Ok(()) };
        let wanted = unused.function.as_ref().map_or("public function".to_owned(), |name| format!("function @{name}"));
        Err(Box::new(body.root().error(format!("defines no {} for --max-shape to bound", wanted.escape_debug()))))
    }

    fn is_for(&self, function: OpRef<'_>) -> bool {
        let is_named = |name: &String| function.symbol_name().is_some_and(|own| own.as_str() == name);
        self.function.as_ref().map_or(!function.is_private(), is_named)
    }
}

fn apply(
    bounds: &[MaxShape],
    is_used: &mut [bool],
    body: &mut Rewriter<'_>,
    builders: &Builders,
) -> Result<(), Box<Diagnostic>> {
    for link in body.links().map(OpRef::id).collect::<Vec<_>>() {
        with_stack(|| body.nested(link).map_or(Ok(()), |mut nested| apply(bounds, is_used, &mut nested, builders)))?;
    }
    if body.root().signature().is_none() || body.root().region(0).is_empty() {
        return Ok(());
    }
    for (bound, is_used) in bounds.iter().zip(is_used) {
        let (function, sizes) = (body.root(), Attr::i64_array(&bound.sizes));
        if !bound.is_for(function) {
            continue;
        }
        let problem = match function.region(0).arguments().get(bound.argument) {
            Some(argument) => check_max_shape(sizes, argument.ty()).err().map(|error| error.to_string()),
            None => Some("there is no such argument".to_owned()),
        };
        if let Some(problem) = problem {
            return Err(Box::new(
                function.error(format!("can't take --max-shape for argument {}: {problem}", bound.argument)),
            ));
        }
        body.set_argument_attribute(bound.argument, MAX_SHAPE_ATTRIBUTE, sizes);
        *is_used = true;
    }
    assert_max_shapes(body, builders);
    Ok(())
}
