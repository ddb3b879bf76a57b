//! One step down a search, compiled for the processor's vector instructions.

use fearless_simd::Simd;

/// Without optimisation, each inlined vector operation keeps stack of its own, and a few dozen
/// plies would overflow a thread. So a debug build grows the stack as it goes.
#[inline(always)]
pub(crate) fn descend<S: Simd, T>(simd: S, step: impl FnOnce() -> T) -> T {
    #[cfg(not(target_family = "wasm"))]
    if cfg!(debug_assertions) {
        /// More than any one step needs, and what is added when less than that is left.
        const STEP_BYTES: usize = 1 << 20;
        const GROWTH_BYTES: usize = 16 << 20;
        return stacker::maybe_grow(STEP_BYTES, GROWTH_BYTES, || simd.vectorize(step));
    }
    simd.vectorize(step)
}
