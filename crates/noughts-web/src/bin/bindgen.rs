//! `bindgen WASM FOLDER NAME` writes `NAME.js` and `NAME_bg.wasm`.
//!
//! It stands in for the `wasm-bindgen` program, whose version must be exactly that of the crate.
//! Here the lock file sees to that, and nothing has to be installed.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let argument = |place| std::env::args().nth(place).context("usage: bindgen WASM FOLDER NAME");
    Bindgen::new()
        .input_path(argument(1)?)
        .out_name(&argument(3)?)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(argument(2)?)
}
