//! What a run is asked to do.

use crate::ir::Ident;

/// Memory in which an argument can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// That of the argument at this position, which has memory of its own.
    Argument(usize),
    /// That of a mutable global.
    Global(Ident),
}

/// An argument that aliases something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedArgument {
    /// The argument's position.
    pub argument: usize,
    /// Where it lies. Another argument's memory grows to hold both.
    pub home: Home,
    /// How many of its own elements from the start of that memory it begins.
    pub offset: u64,
}

/// The function to run, its inputs, and the limits.
#[derive(Clone, Debug)]
pub struct Options {
    /// The function's name.
    pub entry: String,
    /// Chooses the arguments, and the weights that the file leaves out.
    pub seed: u64,
    /// The shape of each argument, by position. Only those with dynamic sizes need one.
    pub shapes: Vec<Vec<i64>>,
    /// The shape of each result, by position, for an argument that receives it and has no shape of its own.
    pub result_shapes: Vec<Vec<i64>>,
    /// Values for scalar arguments, by position, in place of seeded ones.
    pub scalars: Vec<(usize, i64)>,
    /// Seeded integers are below this and not negative. The default of 2 is safe for indices.
    pub integer_bound: u64,
    /// The arguments that have no memory of their own.
    pub shared: Vec<SharedArgument>,
    /// The most steps to take. A step is one op, or about as much work.
    pub max_steps: u64,
    /// The most bytes that may be alive at once, weights and arguments included. The interpreter needs twice as many.
    pub max_memory: u64,
    /// The size of the stack in bytes. The default of 8 MiB is that of a Linux process.
    pub max_stack: u64,
    /// How many threads run the function at once, as a kernel. They have its arguments in common.
    pub threads: u64,
    /// The dialects whose ops run on a device. Such an op reaches only the memory that its dialect allocates, unless
    /// it is a copy, and no other op reaches that memory.
    pub devices: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            entry: "main".into(),
            seed: 0,
            shapes: Vec::new(),
            result_shapes: Vec::new(),
            scalars: Vec::new(),
            integer_bound: 2,
            shared: Vec::new(),
            max_steps: 1_000_000_000,
            max_memory: 1 << 30,
            max_stack: 8 << 20,
            threads: 1,
            devices: Vec::new(),
        }
    }
}
