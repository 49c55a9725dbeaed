//! Fits the tuned numbers again. `docs/tuning.md` says how to use it.

mod order;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("order") => order::fit(),
        Some("nodes") => order::print_nodes(),
        _ => Err("say what to fit: order".into()),
    }
}
