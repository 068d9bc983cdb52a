//! The networks that ship with the engine.
//!
//! A Wasm module holds each file in a custom section, `networks/NAME.bin`. So the build can cut them
//! out of a copy without compiling again, and the page supplies that copy with the ones it needs.

use std::sync::OnceLock;

use super::Weights;
use crate::board::Rule;

macro_rules! ship {
    ($($rule:ident: $file:literal,)+) => {
        #[cfg(any(test, feature = "training", not(target_arch = "wasm32")))]
        static FILES: &[(Rule, &[u8])] = &[$((Rule::$rule, ship!(@bytes $file))),+];

        $(#[cfg(target_arch = "wasm32")]
        const _: () = {
            #[expect(unsafe_code, reason = "a custom section is only data, outside the memory")]
            #[expect(dead_code, reason = "it is read through the host, by the section's name")]
            #[unsafe(link_section = concat!("networks/", $file))]
            static SECTION: [u8; ship!(@bytes $file).len()] = *ship!(@bytes $file);
        };)+
    };
    (@bytes $file:literal) => {
        include_bytes!(concat!("../../weights/", $file))
    };
}

ship! {
    Freestyle: "freestyle.bin",
    Standard: "standard.bin",
    Renju: "renju.bin",
    Caro: "caro.bin",
}

/// Where the network that plays `rule` is kept, once it has been unpacked.
fn slot(rule: Rule) -> &'static OnceLock<Weights> {
    static UNPACKED: [OnceLock<Weights>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
    &UNPACKED[Weights::rule_for(rule) as usize]
}

fn unpack(file: &[u8]) -> Weights {
    Weights::from_bytes(file).expect("the shipped weights are whole")
}

impl Weights {
    /// The file of the shipped network that plays `rule`.
    #[cfg(any(test, feature = "training", not(target_arch = "wasm32")))]
    pub(crate) fn built_in_file(rule: Rule) -> &'static [u8] {
        let found = FILES.iter().find(|each| each.0 == Self::rule_for(rule));
        found.expect("every rule has a network").1
    }

    /// The shipped network that plays `rule`, unpacked on first use.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn built_in(rule: Rule) -> &'static Self {
        slot(rule).get_or_init(|| unpack(Self::built_in_file(rule)))
    }
}

#[cfg(target_arch = "wasm32")]
impl Weights {
    /// The shipped network that plays `rule`. The module must have it.
    pub(crate) fn built_in(rule: Rule) -> &'static Self {
        Self::try_built_in(rule).expect("the module has the network")
    }

    /// The same, unpacked on first use, or `None` if it was cut out and has not been supplied.
    pub(crate) fn try_built_in(rule: Rule) -> Option<&'static Self> {
        use js_sys::{Uint8Array, WebAssembly::Module};

        slot(rule).get().or_else(|| {
            let module = wasm_bindgen::module().into();
            let sections = Module::custom_sections(&module, &Self::built_in_path(rule));
            let file = Uint8Array::new(&sections.iter().next()?).to_vec();
            Some(slot(rule).get_or_init(|| unpack(&file)))
        })
    }

    /// The name of that network's section, which is also the path of its file beside the module.
    pub(crate) fn built_in_path(rule: Rule) -> String {
        format!("networks/{}.bin", Self::rule_for(rule))
    }

    /// Makes this the shipped network of its rule, unless one is in use.
    pub(crate) fn supply(self) {
        slot(self.rule()).get_or_init(|| self);
    }
}
