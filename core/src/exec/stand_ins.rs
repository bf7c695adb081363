//! Runs ops and functions that say only which buffers they read and write. Each number that one writes is a hash of its
//! name and of all that it reads. Those are not its real results, but they are enough to compare two programs.

use super::{Buffer, FaultKind, Machine, Points, Run, Scalar, Storage, truncate};
use crate::interfaces::{EffectKind, Extent, ResultPromise};
use crate::ir::{OpRef, Type, Values};

/// All that a stand-in has read so far.
struct Digest(Scalar);

impl Digest {
    fn new(machine: &Machine<'_>, name: &str, operands: Values<'_>) -> Self {
        let mut digest = Self(Scalar::new(crc32fast::hash(name.as_bytes()).into()));
        operands.flat_map(|operand| machine.get(operand).lanes()).for_each(|&lane| digest.add(lane));
        digest
    }

    fn add(&mut self, next: Scalar) {
        let bits = (self.0.bits ^ next.bits).wrapping_mul(0x100_0000_01b3);
        self.0 = Scalar::new(bits).depending_on(self.0).depending_on(next);
    }

    /// Another number of the scalar type `ty`.
    fn draw(&mut self, ty: Type) -> Scalar {
        self.add(Scalar::new(1));
        let number = self.0.bits >> 48;
        let bits = ty.as_float().map_or(number, |float| float.encode(number as f64 / 65536.0) as u64);
        Scalar { bits: truncate(bits, ty.lane_width().unwrap_or(64)), ..self.0 }
    }

    /// Reads or writes the elements of `buffer`, but for the first that are `skipped`.
    fn access(&mut self, machine: &mut Machine<'_>, buffer: &Buffer, kind: EffectKind, skipped: usize) -> Run {
        if !buffer.element.ty.is_scalar() {
            return Err(FaultKind::Unsupported.because("a stand-in reads and writes only numbers"));
        }
        machine.spend(buffer.element_count())?;
        let mut points = Points::new(&buffer.sizes);
        (0..skipped).for_each(|_| _ = points.advance());
        while let Some(point) = points.advance() {
            match kind {
                EffectKind::Read => self.add(machine.load(buffer, point)?.lanes()[0]),
                _ => machine.store(buffer, point, &self.draw(buffer.element.ty).into())?,
            }
        }
        Ok(())
    }
}

impl<'a> Machine<'a> {
    /// Stands in for an op of a device that only reads and writes whole buffers.
    pub(super) fn run_opaque(&mut self, op: OpRef<'a>) -> Run {
        let unsupported = || FaultKind::Unsupported.because(format!("'{}' has no execution", op.name()));
        let is_plain = self.device.is_some() && op.results().is_empty() && op.regions().len() == 0;
        let mut effects = op.effects().filter(|_| is_plain && op.indexed().is_none()).ok_or_else(unsupported)?;
        let mut digest = Digest::new(self, op.name(), op.operands());
        effects.sort_by_key(|effect| effect.kind != EffectKind::Read);
        for effect in effects {
            let is_access = matches!(effect.kind, EffectKind::Read | EffectKind::Write);
            let whole = effect.value(op).filter(|_| is_access && effect.certain && effect.extent == Extent::Whole);
            digest.access(self, &*self.buffer(whole.ok_or_else(unsupported)?)?, effect.kind, 0)?;
        }
        Ok(())
    }

    /// Stands in for `function`, which has no body, if it promises to keep no buffer. It reads all that it may, and
    /// writes all but the first element of what it may, so that nothing can count on a whole write.
    pub(super) fn call_promised(&mut self, call: OpRef<'a>, function: OpRef<'a>, arguments: Values<'a>) -> Option<Run> {
        let promises = function.promises()?;
        let buffers = || arguments.zip(&promises.arguments).filter(|(argument, _)| !argument.ty().is_scalar());
        let is_made = |(ty, &promise): (Type, &ResultPromise)| {
            ty.is_scalar() || (promise != ResultPromise::Anything && ty.is_memref() && ty.has_static_shape())
        };
        let can_run = buffers().all(|(argument, promise)| argument.ty().is_memref() && !promise.keeps)
            && call.results().types().zip(&promises.results).all(is_made);
        let name = function.symbol_name().filter(|_| can_run)?;
        let mut run = || {
            let mut digest = Digest::new(self, name.as_str(), arguments);
            for (argument, _) in buffers().filter(|(_, promise)| promise.reads) {
                digest.access(self, &*self.buffer(argument)?, EffectKind::Read, 0)?;
            }
            if promises.is_observable {
                let seen = if digest.0.is_defined() { format!("{:016x}", digest.0.bits) } else { "?".into() };
                self.print(&format!("@{name}: {seen}\n"))?;
            }
            for (argument, promise) in buffers() {
                let buffer = self.buffer(argument)?;
                if promise.writes {
                    digest.access(self, &buffer, EffectKind::Write, usize::from(buffer.element_count() > 1))?;
                }
                // Attributes only fail to rule a free out; a description names it.
                if promise.frees && function.description().is_some() {
                    self.free(&buffer.allocation)?;
                }
            }
            for result in call.results() {
                let Some(shape) = result.ty().shape() else {
                    self.set(result, digest.draw(result.ty()));
                    continue;
                };
                let buffer = self.allocate(Storage::Heap, result.ty(), shape, None)?;
                digest.access(self, &buffer, EffectKind::Write, 0)?;
                self.set(result, buffer);
            }
            Ok(())
        };
        Some(run())
    }
}
