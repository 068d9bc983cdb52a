//! The monitor of a call from JavaScript: the host's clock and the caller's `shouldStop`.

use std::cell::OnceCell;

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::monitor::Monitor;

/// Calls the caller's functions. An exception must not unwind through Rust frames, so the first
/// one is kept: it cancels the work, and is thrown again at the end.
#[derive(Default)]
pub struct Callbacks {
    thrown: OnceCell<JsValue>,
}

impl Callbacks {
    pub fn call(&self, function: &Function, argument: &JsValue) -> JsValue {
        let returned = function.call1(&JsValue::UNDEFINED, argument);
        returned.unwrap_or_else(|error| self.thrown.get_or_init(|| error).clone())
    }

    /// Fails with what a callback threw, if one did.
    pub fn rethrow(&self) -> Result<(), JsValue> {
        self.thrown.get().cloned().map_or(Ok(()), Err)
    }
}

/// Runs from the moment it is made.
pub struct Clock<'a> {
    performance: Performance,
    start_ms: f64,
    should_stop: Option<Function>,
    callbacks: &'a Callbacks,
}

impl<'a> Clock<'a> {
    pub fn start(should_stop: Option<Function>, callbacks: &'a Callbacks) -> Result<Self, JsValue> {
        // Windows, workers and Node all have this global.
        let performance: Performance =
            Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        Ok(Self {
            start_ms: performance.now(),
            performance,
            should_stop,
            callbacks,
        })
    }
}

impl Monitor for Clock<'_> {
    fn elapsed_ms(&mut self) -> u64 {
        (self.performance.now() - self.start_ms) as u64
    }

    fn is_cancelled(&mut self) -> bool {
        let asks = |function| {
            self.callbacks
                .call(function, &JsValue::UNDEFINED)
                .is_truthy()
        };
        self.callbacks.thrown.get().is_some() || self.should_stop.as_ref().is_some_and(asks)
    }
}
