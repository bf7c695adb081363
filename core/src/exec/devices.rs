//! Dialects whose ops run on a device with memory of its own: see [`Options::devices`](super::Options::devices).

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::step::Code;
use super::{Allocation, Buffer, FaultKind, Machine, Run};
use crate::interfaces::{EffectKind, Target};
use crate::ir::{Ident, OpRef, SymbolTable};

/// What the names in one module mean.
pub(super) type Names<'a> = (SymbolTable<'a>, FxHashMap<Ident, Rc<Code<'a>>>, FxHashMap<Ident, Rc<Buffer>>);

impl Allocation {
    /// Lets the host read and write this memory of a device.
    pub fn share_with_host(&self) {
        self.is_managed.set(true);
    }
}

impl<'a> Machine<'a> {
    fn side(&self, device: Option<usize>) -> String {
        device.map_or("the host".into(), |device| format!("the device '{}'", self.options.devices[device]))
    }

    /// Calls `run`, in which all ops run on the device of the current one. They call the functions of `module`, if that
    /// names one inside the current module.
    pub fn run_kernel(&mut self, module: Option<Ident>, run: impl FnOnce(&mut Self) -> Run) -> Run {
        let mut outer = None;
        if let Some(name) = module {
            let unknown = || FaultKind::Unsupported.because(format!("there is no module @{name}"));
            let op = self.symbols.get(name).ok_or_else(unknown)?;
            let known = self.modules.remove(&name);
            let names = known.unwrap_or_else(|| (SymbolTable::new(op), FxHashMap::default(), FxHashMap::default()));
            outer = Some(self.swap_names(names));
        }
        let (device, mark) = (std::mem::replace(&mut self.kernel_device, self.device), self.stack_mark());
        let result = run(self);
        self.kernel_device = device;
        self.restore_stack(mark, self.location);
        if let Some((name, outer)) = module.zip(outer) {
            let inner = self.swap_names(outer);
            self.modules.insert(name, inner);
        }
        result
    }

    fn swap_names(&mut self, (symbols, functions, globals): Names<'a>) -> Names<'a> {
        use std::mem::replace;
        (
            replace(&mut self.symbols, symbols),
            replace(&mut self.functions, functions),
            replace(&mut self.globals, globals),
        )
    }

    /// Notes where `op` runs, and fails if it touches another side's memory. Only a device's copies and kernels reach
    /// the host's.
    pub(super) fn enter_device(&mut self, op: OpRef<'a>) -> Run {
        let own = self.options.devices.iter().position(|name| name == op.def().dialect());
        self.device = self.kernel_device.or(own);
        let is_transfer = self.kernel_device.is_some() || (own.is_some() && op.is_transfer());
        for effect in op.effects().into_iter().flatten() {
            let Target::Operand(position) = effect.target else { continue };
            let super::Value::Buffer(buffer) = self.get(op.operand(position)) else { continue };
            let home = buffer.allocation.device;
            let is_managed = buffer.allocation.is_managed.get() && effect.kind != EffectKind::Free;
            if home != self.device && !(is_transfer && home.is_none()) && !is_managed {
                let message = format!("{} can't reach the memory of {}", self.side(self.device), self.side(home));
                return Err(FaultKind::Unreachable
                    .because(message)
                    .with_note(buffer.allocation.made, "allocated here"));
            }
        }
        Ok(())
    }
}
