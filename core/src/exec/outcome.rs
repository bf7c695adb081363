//! What a run leaves behind.

use std::fmt;

use fixedbitset::FixedBitSet;

use super::access::decode;
use super::{Fault, sign_extend};
use crate::ir::{Attr, Diagnostic, FloatKind, Ident, Signedness, Type};

/// The numbers in a scalar, a vector or a buffer, in row-major order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// The type of each number.
    pub ty: Type,
    /// The shape: that of a buffer, followed by that of the vectors in it.
    pub shape: Vec<i64>,
    pub(super) size: usize,
    pub(super) bytes: Vec<u8>,
    /// The positions of the numbers that are undefined.
    pub(super) undefined: FixedBitSet,
}

impl Contents {
    /// The bits of each number; `None` for one that is undefined, which only a global may hold.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = Option<u64>> + '_ {
        let numbers = self.bytes.chunks_exact(self.size).enumerate();
        numbers.map(|(position, bytes)| (!self.undefined.contains(position)).then(|| decode(bytes)))
    }

    /// The text of a number of type `ty`.
    pub fn spell(bits: Option<u64>, ty: Type) -> String {
        let Some(bits) = bits else { return "undefined".into() };
        match ty.as_float() {
            Some(FloatKind::F64) => format!("{:?}", f64::from_bits(bits)),
            Some(kind) => format!("{:?}", kind.decode(bits.into()) as f32),
            None if ty == Type::I1 || ty.signedness() == Some(Signedness::Unsigned) => bits.to_string(),
            None => sign_extend(bits, ty.lane_width().unwrap_or(64)).to_string(),
        }
    }
}

/// Whose memory a returned buffer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// A heap allocation, which the caller frees.
    Caller,
    /// That of an earlier result.
    Result(usize),
    /// That of an argument.
    Argument(usize),
    /// A global's.
    Global,
    /// That of an argument which the caller has donated, or has passed to receive the result.
    Supplied,
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Caller => f.write_str("a new allocation"),
            Self::Result(position) => write!(f, "the memory of result {position}"),
            Self::Argument(position) => write!(f, "the memory of argument {position}"),
            Self::Supplied => f.write_str("memory that the caller supplies"),
            Self::Global => f.write_str("the memory of a global"),
        }
    }
}

/// A result of the entry function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Datum {
    /// A scalar or a vector.
    Numbers(Contents),
    /// A memref.
    Buffer(Contents, Owner),
    /// Any other value, as text.
    Other(String),
}

/// A mutable global of numbers, after the run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalGlobal {
    /// Its name.
    pub name: Ident,
    /// Whether code outside the module can see it.
    pub is_visible: bool,
    /// What it holds.
    pub contents: Contents,
}

/// Something that the program should have released.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leak {
    /// Its size, or 0 if it has none.
    pub bytes: u64,
    /// How many allocations or objects it is.
    pub count: u64,
    /// An error at the place that made it.
    pub diagnostic: Diagnostic,
}

/// The most bytes that one memory space held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpacePeak {
    /// The space; `None` for the default one.
    pub space: Option<Attr>,
    /// On the heap at once, with the padding of aligned allocations.
    pub heap: u64,
    /// In buffers on the stack at once, with what loops leave there.
    pub stack: u64,
    /// In descriptors of unranked memrefs on the stack at once.
    pub descriptors: u64,
    /// In the module's stack allocations that have a static size, each once.
    pub static_stack: u64,
    /// In the module's mutable globals.
    pub globals: u64,
}

impl SpacePeak {
    /// All that its buffers need. The stack counts as it grew, if that is more than its static allocations.
    pub fn bytes(&self) -> u64 {
        self.heap.saturating_add(self.globals).saturating_add(self.stack.max(self.static_stack))
    }
}

/// What came of a run. After a fault there are no results, arguments, globals or leaks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// What stopped the run, if it didn't return.
    pub fault: Option<Box<Fault>>,
    /// What the entry function returned, or left in the arguments that receive its results.
    pub results: Vec<Datum>,
    /// The final contents of each argument that is a buffer, with its position.
    pub arguments: Vec<(usize, Contents)>,
    /// The positions of the arguments that are left out there, because they are donated or receive a result.
    pub given_up: Vec<usize>,
    /// The mutable globals, in the order of the module.
    pub globals: Vec<FinalGlobal>,
    /// What the program printed.
    pub output: String,
    /// What was neither freed nor returned, one entry for each place that made some.
    pub leaks: Vec<Leak>,
    /// The most bytes that were on the heap at once.
    pub heap_peak: u64,
    /// The bytes of the module's mutable globals, and of its stack allocations that have a static size, each once.
    pub static_bytes: u64,
    /// The peak of each memory space that the module uses, starting with the default one.
    pub spaces: Vec<SpacePeak>,
    /// The functions that returned a buffer which they had allocated with an alignment, each with the result's position.
    /// A caller that gets only the aligned pointer can't free such a buffer.
    pub aligned_results: Vec<(Ident, usize)>,
    /// How many heap allocations were made.
    pub allocations: u64,
    /// How many steps were taken.
    pub steps: u64,
    /// How many scalar ops the payloads of structured ops ran, with one for each element that they only moved.
    pub work: u64,
}

impl Outcome {
    /// The program's peak memory in bytes.
    pub fn peak(&self) -> u64 {
        self.heap_peak.saturating_add(self.static_bytes)
    }

    /// Whether the function returned, and leaked nothing.
    pub fn is_clean(&self) -> bool {
        self.fault.is_none() && self.leaks.is_empty()
    }

    /// The shape of each result that is a buffer, as [`Options::result_shapes`](super::Options::result_shapes) takes them.
    pub fn result_shapes(&self) -> Vec<Vec<i64>> {
        let shape =
            |result: &Datum| if let Datum::Buffer(contents, _) = result { contents.shape.clone() } else { Vec::new() };
        self.results.iter().map(shape).collect()
    }

    /// The bytes that leaked.
    pub fn leaked_bytes(&self) -> u64 {
        self.leaks.iter().fold(0, |sum, leak| sum.saturating_add(leak.bytes))
    }

    /// The 64-bit FNV-1a hash of the bytes of the results, and then of the arguments.
    pub fn digest(&self) -> u64 {
        let results = self.results.iter().map(|result| match result {
            Datum::Numbers(contents) | Datum::Buffer(contents, _) => &contents.bytes[..],
            Datum::Other(text) => text.as_bytes(),
        });
        let bytes = results.chain(self.arguments.iter().map(|(_, contents)| &contents.bytes[..])).flatten();
        bytes.fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    }
}
