//! Asking for memory before it is needed.

/// Starts bringing the cache line of `value` near the processor, where there is a way.
///
/// Wasm has no prefetch, so there it is a load whose result is dropped. The processor runs only a
/// few hundred instructions past that, so it pays only where many are asked for together.
#[inline(always)]
#[allow(
    unsafe_code,
    reason = "waiting for the table and the codebook took a sixth of the search's time"
)]
pub fn prefetch<T>(value: &T) {
    const { assert!(size_of::<T>() > 0) };
    let _address = std::ptr::from_ref(value);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
    #[cfg(all(target_arch = "wasm32", not(target_feature = "atomics")))]
    // SAFETY: the value has a first byte, any byte is a `MaybeUninit`, and no other thread exists.
    unsafe {
        _address.cast::<std::mem::MaybeUninit<u8>>().read_volatile();
    }
}

/// The same for a lone line. It does nothing in Wasm, which would wait for it.
#[inline(always)]
pub fn prefetch_alone<T>(value: &T) {
    if cfg!(not(target_arch = "wasm32")) {
        prefetch(value);
    }
}
