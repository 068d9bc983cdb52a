//! The memory that workers share, which lies outside each one's Wasm memory.

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::input;
use crate::search::shared::{CLAIM_WORDS, SharedMemory};

/// JavaScript never tears an element of such an array, so plain reads and writes will do.
pub struct SharedArray(Int32Array);

impl SharedArray {
    pub fn new(name: &str, value: &JsValue) -> Result<Self, JsError> {
        let array = value
            .dyn_ref::<Int32Array>()
            .filter(|array| array.length() as usize >= CLAIM_WORDS);
        let refusal = || {
            input::refuse(
                name,
                &format!("an Int32Array of at least {CLAIM_WORDS} elements"),
                value,
            )
        };
        array.cloned().map(Self).ok_or_else(refusal)
    }
}

impl SharedMemory for SharedArray {
    fn len(&self) -> usize {
        self.0.length() as usize
    }

    fn load(&self, index: usize) -> u32 {
        self.0.get_index(index as u32) as u32
    }

    fn store(&self, index: usize, word: u32) {
        self.0.set_index(index as u32, word as i32);
    }
}
