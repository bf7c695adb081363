//! Quick ways to run the ops that fill hot loops: scalar arithmetic, loads and stores of numbers, and jumps.
//!
//! A shortcut is decoded once, from the op's interfaces, and never looks at the op again. It covers only the ordinary
//! case. On an undefined value or a failed check it declines, having changed nothing but perhaps the op's own results,
//! and the op runs in the general way, which alone makes taints and reports faults.

use smallvec::{SmallVec, smallvec};

use super::{Buffer, Frame, Kernel, Machine, Scalar, Value, ValueVec};
use crate::define::Traits;
use crate::interfaces::SlotUse;
use crate::ir::{AffineMap, BlockRef, OpRef, Type, ValueId, ValueRef, Values};

/// A map with more inputs gets no shortcut, which bounds the work of decoding one.
const MOST_INPUTS: usize = 16;

/// An index: a constant plus multiples of values.
pub(super) struct Sum {
    pub terms: SmallVec<[(ValueId, i64); 2]>,
    pub constant: i64,
}

impl Sum {
    fn of(value: ValueRef<'_>) -> Self {
        Self { terms: smallvec![(value.id(), 1)], constant: 0 }
    }

    /// The results of `map`, if they are linear. They must use every input, or an undefined one would go unnoticed.
    fn of_map(map: &AffineMap, inputs: Values<'_>) -> Option<Vec<Self>> {
        (inputs.len() == map.input_count() && inputs.len() <= MOST_INPUTS).then_some(())?;
        let sums = map.results.iter().map(|result| {
            let form = result.linear_form(map.dims, map.symbols)?;
            let terms = inputs.map(ValueRef::id).zip(form.dims.into_iter().chain(form.symbols));
            Some(Self { terms: terms.filter(|&(_, factor)| factor != 0).collect(), constant: form.constant })
        });
        let sums: Vec<_> = sums.collect::<Option<_>>()?;
        let is_used = |input| sums.iter().flat_map(|sum| &sum.terms).any(|&(value, _)| value == input);
        inputs.map(ValueRef::id).all(is_used).then_some(sums)
    }

    /// The value that is all of the sum.
    #[inline]
    pub fn as_value(&self) -> Option<ValueId> {
        if let (&[(value, 1)], 0) = (&self.terms[..], self.constant) { Some(value) } else { None }
    }

    #[inline]
    fn evaluate(&self, frame: &Frame) -> Option<i64> {
        if let Some(value) = self.as_value() {
            return Some(frame.bits(value)? as i64);
        }
        let add =
            |sum: i64, &(value, factor): &(_, i64)| sum.checked_add(factor.checked_mul(frame.bits(value)? as i64)?);
        self.terms.iter().try_fold(self.constant, add)
    }
}

/// A load or a store of one number.
pub(super) struct Access {
    pub buffer: ValueId,
    pub subscripts: Vec<Sum>,
    /// The result that is loaded, or the operand that is stored.
    pub value: ValueId,
}

impl Access {
    /// The buffer, and the byte at which the element starts, if the program may access it.
    #[inline]
    fn locate<'f>(&self, frame: &'f Frame, writes: bool) -> Option<(&'f Buffer, usize)> {
        let Value::Buffer(buffer) = frame.get(self.buffer) else { return None };
        let (mut offset, sizes, strides) = (buffer.offset, &buffer.sizes[..], &buffer.strides[..]);
        for (at, subscript) in self.subscripts.iter().enumerate() {
            let index = subscript.evaluate(frame).filter(|index| (0..sizes[at]).contains(index))?;
            offset = offset.wrapping_add(index.wrapping_mul(strides[at]));
        }
        let position = buffer.byte_at(offset);
        let is_allowed = !(buffer.is_stray || writes && buffer.is_read_only);
        buffer.check_alignment(position, buffer.element.size).ok().filter(|()| is_allowed)?;
        Some((buffer, buffer.allocation.check(position, buffer.element.size, writes).ok()?.start))
    }
}

/// A way from a branch to a block.
pub(super) struct Edge<'a> {
    target: BlockRef<'a>,
    /// Each operand that is passed, with the argument that receives it.
    passed: Vec<(ValueId, ValueId)>,
}

impl<'a> Edge<'a> {
    fn of(op: OpRef<'a>, successor: usize) -> Option<Self> {
        let (target, operands) = (op.successor(successor), op.operands().slice(op.successor_operands(successor)?));
        let passed = operands.zip(target.arguments()).map(|(from, to)| (from.id(), to.id()));
        Some(Self { target, passed: passed.collect() })
    }

    #[inline]
    fn follow(&self, machine: &mut Machine<'a>) {
        let frame = &mut machine.frame;
        match self.passed[..] {
            [] => {}
            [(from, to)] => frame.set(to, frame.get(from).clone()),
            // The target's arguments may be among the operands, so all are read before any is set.
            _ => {
                let values: ValueVec = self.passed.iter().map(|&(from, _)| frame.get(from).clone()).collect();
                self.passed.iter().zip(values).for_each(|(&(_, to), value)| frame.set(to, value));
            }
        }
        machine.jump = Some(self.target);
    }
}

/// All that an op does in the ordinary case.
pub(super) enum Shortcut<'a> {
    Constant {
        bits: u64,
        result: ValueId,
    },
    /// The last operand stands in for those that the op lacks.
    Compute {
        operands: [ValueId; 3],
        results: SmallVec<[(ValueId, Kernel); 1]>,
    },
    Sum {
        sum: Sum,
        result: ValueId,
    },
    LoopIndex {
        position: usize,
        result: ValueId,
    },
    Load(Access),
    Store(Access),
    Jump(Edge<'a>),
    Branch {
        condition: ValueId,
        if_true: Edge<'a>,
        if_false: Edge<'a>,
    },
    /// A terminator whose operands the op around it takes.
    Leave,
}

impl<'a> Shortcut<'a> {
    pub fn of(op: OpRef<'a>) -> Option<Self> {
        if op.has(Traits::TERMINATOR) {
            return Self::of_terminator(op);
        }
        if !op.results().types().all(Type::is_scalar) {
            return None;
        }
        Self::of_index(op).or_else(|| Self::of_access(op)).or_else(|| Self::of_kernels(op))
    }

    fn of_terminator(op: OpRef<'a>) -> Option<Self> {
        op.effects().filter(|effects| effects.is_empty())?;
        if let Some(condition) = op.branch_condition().map(ValueRef::id) {
            return Some(Self::Branch { condition, if_true: Edge::of(op, 0)?, if_false: Edge::of(op, 1)? });
        }
        match op.successors().len() {
            _ if op.executor().is_some() => None,
            0 => Some(Self::Leave),
            1 => Edge::of(op, 0).map(Self::Jump),
            _ => None,
        }
    }

    fn of_index(op: OpRef<'a>) -> Option<Self> {
        let result = op.results().first()?.id();
        if let Some(constant) = op.constant() {
            return Some(Self::Constant { bits: constant.scalar_bits()?, result });
        }
        if let Some(position) = op.loop_index() {
            return Some(Self::LoopIndex { position, result });
        }
        Some(Self::Sum { sum: Sum::of_map(op.applied_map()?, op.operands())?.pop()?, result })
    }

    fn of_access(op: OpRef<'a>) -> Option<Self> {
        let (user, (address, role)) = (op.slot_user()?, op.first_slot_use()?);
        let (value, last, shortcut): (_, _, fn(Access) -> Self) = match role {
            SlotUse::Load => (op.result(0), address, Self::Load),
            SlotUse::Store(value) => (op.operand(value), address.max(value), Self::Store),
            _ => return None,
        };
        let (buffer, indices) = (op.operand(address), op.operands().slice(last + 1..));
        let subscripts = match user.subscript_map(op) {
            Some(map) => Sum::of_map(map.as_affine_map()?, indices)?,
            None => indices.map(Sum::of).collect(),
        };
        let memref = buffer.ty().as_memref()?;
        // An op that promises an alignment doesn't accept every layout.
        let is_plain = value.ty().is_scalar()
            && (memref.element, memref.shape.len()) == (value.ty(), subscripts.len())
            && indices.types().all(Type::is_index)
            && op.accepts_layout(address, buffer.ty())
            && !user.affects_ownership(op);
        is_plain.then(|| shortcut(Access { buffer: buffer.id(), subscripts, value: value.id() }))
    }

    fn of_kernels(op: OpRef<'a>) -> Option<Self> {
        let last = op.operands().len().checked_sub(1).filter(|_| !op.results().is_empty())?;
        let results = op.results().map(|result| Some((result.id(), op.kernel(result.index())?)));
        let operands = [0, 1, 2].map(|index| op.operand(last.min(index)).id());
        Some(Self::Compute { operands, results: results.collect::<Option<_>>()? })
    }

    /// Runs the op, unless it gives `None`.
    #[inline]
    pub fn take(&self, machine: &mut Machine<'a>) -> Option<()> {
        let frame = &mut machine.frame;
        match self {
            &Self::Constant { bits, result } => frame.set_bits(result, bits),
            Self::Compute { operands: [a, b, c], results } => {
                let operands = [frame.bits(*a)?, frame.bits(*b)?, frame.bits(*c)?];
                for (result, kernel) in results {
                    frame.set_bits(*result, kernel.apply(operands).ok()?);
                }
            }
            Self::Sum { sum, result } => frame.set_bits(*result, sum.evaluate(frame)? as u64),
            &Self::LoopIndex { position, result } => frame.set_bits(result, *machine.point.get(position)? as u64),
            // Where threads may race, accesses are noted.
            Self::Load(_) | Self::Store(_) if !machine.watches.is_empty() => return None,
            Self::Load(access) => {
                let (buffer, start) = access.locate(frame, false)?;
                let scalar = buffer.allocation.bytes().scalar(start..start + buffer.element.size as usize);
                let bits = scalar.is_defined().then(|| buffer.element.number(scalar.bits))?;
                frame.set_bits(access.value, bits);
            }
            Self::Store(access) => {
                let ((buffer, start), scalar) = (access.locate(frame, true)?, Scalar::new(frame.bits(access.value)?));
                buffer.allocation.bytes_mut().set_scalar(start, buffer.element.size as usize, scalar);
            }
            Self::Jump(edge) => edge.follow(machine),
            Self::Branch { condition, if_true, if_false } => {
                (if frame.bits(*condition)? != 0 { if_true } else { if_false }).follow(machine);
            }
            Self::Leave => {}
        }
        Some(())
    }
}
