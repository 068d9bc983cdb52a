//! `bindgen NAME.wasm FOLDER` writes the module, its ES module glue and its types to FOLDER.
//!
//! If the module has custom sections named `networks/…`, it also writes each as a file of that name,
//! and `NAME_bare.wasm`, which is the module without them and takes the same glue.

use std::fs;
use std::path::Path;

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

const NETWORKS: &str = "networks/";

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        bail!("usage: bindgen NAME.wasm FOLDER");
    };
    let folder = Path::new(folder);
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false);
    let mut output = bindgen.generate_output()?;

    let module = output.wasm_mut();
    let names: Vec<_> = (module.customs.iter())
        .map(|(_, section)| section.name().to_owned())
        .filter(|name| name.starts_with(NETWORKS))
        .collect();
    let networks: Vec<_> = (names.iter())
        .filter_map(|name| module.customs.remove_raw(name))
        .collect();
    if !networks.is_empty() {
        fs::create_dir_all(folder.join(NETWORKS))?;
        module.emit_wasm_file(folder.join(format!("{}_bare.wasm", bindgen.stem()?)))?;
    }
    for network in networks {
        fs::write(folder.join(&network.name), &network.data)?;
        module.customs.add(network);
    }
    output.emit(folder)
}
