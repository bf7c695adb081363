//! Dialects whose ops run on a device with memory of its own: see [`Options::devices`](super::Options::devices).

use super::{FaultKind, Machine, Points, Run, Scalar, truncate};
use crate::interfaces::{EffectKind, Extent, Target};
use crate::ir::{OpRef, Type};

impl<'a> Machine<'a> {
    fn side(&self, device: Option<usize>) -> String {
        device.map_or("the host".into(), |device| format!("the device '{}'", self.options.devices[device]))
    }

    /// Notes where `op` runs, and fails if it touches another side's memory. Only a device's copy reaches the host's.
    pub(super) fn enter_device(&mut self, op: OpRef<'a>) -> Run {
        self.device = self.options.devices.iter().position(|name| name == op.def().dialect());
        let is_transfer = self.device.is_some() && op.as_copy().is_some();
        for effect in op.effects().into_iter().flatten() {
            let Target::Operand(position) = effect.target else { continue };
            let super::Value::Buffer(buffer) = self.get(op.operand(position)) else { continue };
            let home = buffer.allocation.device;
            if home != self.device && !(is_transfer && home.is_none()) {
                let message = format!("{} can't reach the memory of {}", self.side(self.device), self.side(home));
                return Err(FaultKind::Unreachable
                    .because(message)
                    .with_note(buffer.allocation.made, "allocated here"));
            }
        }
        Ok(())
    }

    /// Stands in for an op of a device that says only which buffers it reads and writes as a whole. Each number that it
    /// writes is a hash of its name and all that it reads, which is enough to compare two programs.
    pub(super) fn run_opaque(&mut self, op: OpRef<'a>) -> Run {
        let unsupported = || FaultKind::Unsupported.because(format!("'{}' has no execution", op.name()));
        let is_plain = self.device.is_some() && op.results().is_empty() && op.regions().len() == 0;
        let effects = op.effects().filter(|_| is_plain && op.indexed().is_none()).ok_or_else(unsupported)?;
        let mix = |hash: Scalar, next: Scalar| {
            Scalar::new((hash.bits ^ next.bits).wrapping_mul(0x100_0000_01b3)).depending_on(hash).depending_on(next)
        };
        let scalars = op.operands().flat_map(|operand| self.get(operand).lanes());
        let mut hash = scalars.copied().fold(Scalar::new(crc32fast::hash(op.name().as_bytes()).into()), mix);
        for kind in [EffectKind::Read, EffectKind::Write] {
            for effect in &effects {
                let is_access = matches!(effect.kind, EffectKind::Read | EffectKind::Write);
                let whole = effect.value(op).filter(|_| is_access && effect.certain && effect.extent == Extent::Whole);
                let buffer = self.buffer(whole.ok_or_else(unsupported)?)?;
                let ty: Type = Some(buffer.element.ty).filter(|ty| ty.is_scalar()).ok_or_else(unsupported)?;
                self.spend(buffer.element_count())?;
                let mut points = Points::new(&buffer.sizes);
                while let Some(point) = points.advance().filter(|_| effect.kind == kind) {
                    if kind == EffectKind::Read {
                        hash = mix(hash, self.load(&buffer, point)?.lanes()[0]);
                        continue;
                    }
                    hash = mix(hash, Scalar::new(1));
                    let number = hash.bits >> 48;
                    let bits = ty.as_float().map_or(number, |float| float.encode(number as f64 / 65536.0) as u64);
                    self.store(&buffer, point, &Scalar { bits: truncate(bits, buffer.element.width), ..hash }.into())?;
                }
            }
        }
        Ok(())
    }
}
