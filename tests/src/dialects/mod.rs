//! Dialects that the passes have never seen, defined as an outside author would.

pub mod pool;
pub mod rc;

use tenure_core::define::Registry;

/// The core dialects and all of these.
pub fn registry() -> Registry {
    tenure_dialects::registry().with(pool::dialect()).with(rc::dialect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_declaration_is_sound() {
        assert_eq!(super::registry().check(), Ok(()));
    }
}
