//! The meaning of an op on numbers, which needs no machine: the interpreter and constant folding share it.

use smallvec::SmallVec;

use crate::ir::{Attr, AttrKind, OpRef, Type};

/// Why a computation has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    /// The result is poison, and the program goes on.
    Poison,
    /// The behaviour is undefined, for this reason.
    Trap(&'static str),
}

/// The low `width` bits.
#[inline]
pub fn truncate(bits: u64, width: u32) -> u64 {
    bits & (u64::MAX >> (64 - width))
}

/// The low `width` bits, read as a signed number.
#[inline]
pub fn sign_extend(bits: u64, width: u32) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

impl Type {
    /// The bits in this scalar type, or in each lane of this vector type, if they are from 1 to 64. An index has 64.
    pub fn lane_width(self) -> Option<u32> {
        let lane = self.as_vector().map_or(self, |vector| vector.element);
        if lane.is_index() { Some(64) } else { lane.bit_width().filter(|width| (1..=64).contains(width)) }
    }
}

impl Attr {
    /// The bits of an integer or float of up to 64, extended with zeros.
    pub fn scalar_bits(self) -> Option<u64> {
        match *self.kind() {
            AttrKind::Integer { value, ty } => Some(truncate(value as u64, ty.lane_width()?)),
            AttrKind::Float { bits, ty } => ty.lane_width().map(|_| bits as u64),
            _ => None,
        }
    }

    /// The number of the scalar type `ty` that has these bits.
    fn from_scalar_bits(bits: u64, ty: Type) -> Self {
        if ty.is_float() { Self::float_bits(bits.into(), ty) } else { Self::int(bits as i64, ty) }
    }
}

trait Function {
    fn one(&self, operands: [u64; 3]) -> Result<u64, Undefined>;
    fn many(&self, operands: [&[u64]; 3], results: &mut [u64]) -> bool;
}

impl<F: Fn(u64, u64, u64) -> Result<u64, Undefined>> Function for F {
    fn one(&self, [a, b, c]: [u64; 3]) -> Result<u64, Undefined> {
        self(a, b, c)
    }

    fn many(&self, [a, b, c]: [&[u64]; 3], results: &mut [u64]) -> bool {
        for (((result, &a), &b), &c) in results.iter_mut().zip(a).zip(b).zip(c) {
            let Ok(bits) = self(a, b, c) else { return false };
            *result = bits;
        }
        true
    }
}

type Portability = Box<dyn Fn([u64; 3], u64) -> bool>;

/// One lane of one result, as a function of that lane of up to three operands. Bits are extended with zeros.
pub struct Kernel {
    function: Box<dyn Function>,
    is_exact: bool,
    is_portable: Option<Portability>,
}

impl Kernel {
    /// The kernel that `function` computes. It must ignore the operands that the op lacks.
    pub fn new(function: impl Fn(u64, u64, u64) -> Result<u64, Undefined> + 'static) -> Self {
        Self { function: Box::new(function), is_exact: true, is_portable: None }
    }

    /// Says that a target may round the result differently, as it may a sine.
    #[must_use]
    pub fn approximate(self) -> Self {
        Self { is_exact: false, ..self }
    }

    /// Says that another target gives the same only for the operands and results that pass `test`. No others are folded.
    #[must_use]
    pub fn portable_where(self, test: impl Fn([u64; 3], u64) -> bool + 'static) -> Self {
        Self { is_portable: Some(Box::new(test)), ..self }
    }

    /// Whether every target gives these bits, the sign and payload of a NaN aside.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The result for these operands.
    #[inline]
    pub fn apply(&self, operands: [u64; 3]) -> Result<u64, Undefined> {
        self.function.one(operands)
    }

    /// Fills `results` lane by lane, and gives whether all of them are defined.
    pub(super) fn apply_to_columns(&self, operands: [&[u64]; 3], results: &mut [u64]) -> bool {
        if self.is_exact {
            return self.function.many(operands, results);
        }
        // The others are costly, and one that is fused into a reduction often has the same operands in many lanes.
        let ([a, b, c], mut start) = (operands.map(|column| &column[..results.len()]), 0);
        while start < results.len() {
            let differs = |&lane: &usize| a[lane] != a[start] || b[lane] != b[start] || c[lane] != c[start];
            let end = (start + 1..results.len()).find(differs).unwrap_or(results.len());
            let Ok(bits) = self.apply([a[start], b[start], c[start]]) else { return false };
            results[start..end].fill(bits);
            start = end;
        }
        true
    }
}

impl OpRef<'_> {
    /// The op's results for these scalar operands, or one lane of each for one lane of each operand.
    ///
    /// `None` unless each result has an [exact](Kernel::is_exact) kernel and is defined.
    pub fn evaluate(self, operands: &[Attr]) -> Option<SmallVec<[Attr; 2]>> {
        let mut bits = [0; 3];
        for (index, operand) in operands.iter().enumerate() {
            *bits.get_mut(index)? = operand.scalar_bits()?;
        }
        let results = self.results().types().enumerate().map(|(index, ty)| {
            let kernel = self.kernel(index).filter(Kernel::is_exact)?;
            let result = kernel.apply(bits).ok()?;
            let is_portable = kernel.is_portable.is_none_or(|test| test(bits, result));
            is_portable.then(|| Attr::from_scalar_bits(result, ty.element_or_self()))
        });
        results.collect::<Option<SmallVec<_>>>().filter(|results| !results.is_empty())
    }
}
