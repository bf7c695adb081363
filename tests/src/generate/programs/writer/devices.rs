//! Work for the device of `unit.dialect`, which has memory of its own.

use super::Writer;
use crate::generate::programs::view::View;

impl Writer {
    pub(super) fn use_device(&mut self, dialect: &str) {
        self.devices.extend((!self.devices.iter().any(|known| known == dialect)).then(|| dialect.to_owned()));
    }

    /// Moves a buffer to the device, computes there, and moves the result back.
    pub(super) fn offload(&mut self) {
        self.use_device("unit");
        let source = self.source_where(2, |view| view.is_static() && view.layout.is_none() && view.space.is_empty());
        let (ty, steps) = (source.ty(), self.random.usize(1..4));
        let buffers: Vec<_> = (0..=steps).map(|_| define!(self, "unit.alloc : {ty}")).collect();
        self.note_read(&source);
        emit!(self, "unit.dma {source} -> {} : {ty}", buffers[0]);
        for pair in buffers.windows(2) {
            emit!(self, "unit.compute {} -> {} : {ty}", pair[0], pair[1]);
            self.interrupt();
        }
        let used = self.pick(|view| view.is_writable && view.ty() == ty).filter(|_| self.random.bool());
        let target = used.unwrap_or_else(|| self.allocate_as(&View::dense(source.element, &source.shape)));
        self.note_write(&target);
        emit!(self, "unit.dma {} -> {target} : {ty}", buffers[steps]);
        for buffer in &buffers {
            if !self.forgets_free() {
                emit!(self, "unit.free {buffer} : {ty}");
            }
        }
        self.offer(&target);
    }
}
