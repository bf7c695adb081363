//! Polynomials as ops that compute them, and as text.

use indexmap::IndexSet;

use super::shapes::Unknown;
use super::{Polynomial, Shapes, Symbol};
use crate::interfaces::{BufferBuilder, Builders, IndexBuilder, Size};
use crate::ir::{AffineExpr, AffineMap, AffineOp, Body, Place, Rewriter, ValueId};

impl Shapes {
    /// Whether [`Shapes::compute`] can compute `size`: all values in it are indices.
    pub fn can_compute(&self, function: &Body, size: &Polynomial) -> bool {
        size.symbols().all(|symbol| match self.unknown(symbol) {
            Unknown::Dimension(buffer, _) => function.value(buffer).ty().is_memref(),
            Unknown::Value(value) => function.value(value).ty().is_index(),
            Unknown::Quotient(dividend, _) => self.can_compute(function, &dividend),
        })
    }

    /// Computes `size` at the rewriter's place, where some buffer or value whose size has its symbols must be in sight.
    pub fn compute(&self, function: &mut Rewriter<'_>, builders: &Builders, size: &Polynomial) -> Option<Size> {
        if let Some(number) = size.as_constant() {
            return Some(Size::Static(number));
        }
        let mut inputs = IndexSet::new();
        let expression = self.can_compute(function, size).then(|| self.affine(size, &mut inputs))?;
        let inputs = inputs.into_iter().map(|symbol| self.value_of(function, builders, symbol));
        let inputs = inputs.collect::<Option<Vec<_>>>()?;
        if expression == AffineExpr::symbol(0) {
            return Some(Size::Dynamic(inputs[0]));
        }
        let map = AffineMap::new(0, inputs.len() as u32, [expression]);
        Some(Size::Dynamic(builders.get::<dyn IndexBuilder>()?.minimum(function, map, &inputs)))
    }

    /// `size` in terms of `inputs`, to which it adds.
    fn affine(&self, size: &Polynomial, inputs: &mut IndexSet<Symbol>) -> AffineExpr {
        let mut factor = |&symbol: &Symbol| match self.unknown(symbol) {
            Unknown::Quotient(dividend, divisor) => {
                AffineExpr::binary(AffineOp::FloorDiv, self.affine(&dividend, inputs), divisor.into())
            }
            _ => AffineExpr::symbol(inputs.insert_full(symbol).0 as u32),
        };
        size.terms().fold(0.into(), |sum: AffineExpr, (factors, coefficient)| {
            sum + factors.iter().map(&mut factor).fold(1.into(), |product: AffineExpr, it| product * it) * coefficient
        })
    }

    /// The size of a buffer is taken right after its definition, where it is surely not freed yet.
    fn value_of(&self, function: &mut Rewriter<'_>, builders: &Builders, symbol: Symbol) -> Option<ValueId> {
        let (buffer, dimension) = match self.unknown(symbol) {
            Unknown::Dimension(buffer, dimension) => (function.value(buffer), dimension),
            Unknown::Value(value) => return Some(value),
            Unknown::Quotient(..) => return None,
        };
        let home = buffer.defining_op().map_or(Place::Start(buffer.block()?.id()), |op| Place::After(op.id()));
        let (buffer, place) = (buffer.id(), function.place()?);
        let position = builders.index(function.at(home), Size::Static(dimension as i64))?;
        let size = builders.get::<dyn BufferBuilder>()?.size_of(function, buffer, position);
        if place != home {
            function.at(place);
        }
        Some(size)
    }

    /// `size` for a reader, as in `16 * arg0[1]^2 + 64`, if it is [known on entry](Shapes::is_known_on_entry).
    pub fn describe(&self, function: &Body, size: &Polynomial) -> Option<String> {
        let name = |symbol: Symbol| match self.unknown(symbol) {
            Unknown::Dimension(buffer, dimension) => {
                Some(format!("arg{}[{dimension}]", function.value(buffer).index()))
            }
            Unknown::Value(value) => Some(format!("arg{}", function.value(value).index())),
            Unknown::Quotient(dividend, divisor) if dividend.as_symbol().is_some() => {
                Some(format!("floor({} / {divisor})", self.describe(function, &dividend)?))
            }
            Unknown::Quotient(dividend, divisor) => {
                Some(format!("floor(({}) / {divisor})", self.describe(function, &dividend)?))
            }
        };
        let power = |alike: &[Symbol]| {
            name(alike[0]).map(|name| if alike.len() == 1 { name } else { format!("{name}^{}", alike.len()) })
        };
        let mut text = self.is_known_on_entry(function, size).then(String::new)?;
        for (factors, coefficient) in size.terms() {
            let number = (coefficient.abs() != 1 || factors.is_empty()).then(|| Some(coefficient.abs().to_string()));
            let parts =
                number.into_iter().chain(factors.chunk_by(Symbol::eq).map(power)).collect::<Option<Vec<_>>>()?;
            text += [["", "-"], [" + ", " - "]][usize::from(!text.is_empty())][usize::from(coefficient < 0)];
            text += &parts.join(" * ");
        }
        Some(if text.is_empty() { "0".to_owned() } else { text })
    }
}
