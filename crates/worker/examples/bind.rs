//! Writes the JavaScript that the WebAssembly needs: `bind FILE.wasm FOLDER`. It does the work of
//! the `wasm-bindgen` program, at the version that `Cargo.lock` has, with nothing to install.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [input, folder] = &arguments[..] else { return Err("usage: bind FILE.wasm FOLDER".into()) };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(input).web(true)?.omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
