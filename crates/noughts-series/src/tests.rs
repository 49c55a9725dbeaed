//! Keeps the page's TypeScript types the same as the Rust ones.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Request, Response};

const HEADER: &str = "\
// Generated from the crate noughts-series. To bring it up to date:
// UPDATE_TYPES=1 cargo test -p noughts-series --lib
";

/// The declarations of a type and of all that it uses, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        // Only a type of our own has a file to go to.
        if T::output_path().is_some() {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
            if self.0.insert(T::ident(&config), text).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

#[test]
fn the_pages_types_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Response>();
    let blocks = Vec::from_iter(declarations.0.into_values()).join("\n\n");
    let lines = Vec::from_iter(blocks.lines().map(str::trim_end)).join("\n");
    let current = format!("{HEADER}\n{lines}\n");

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../noughts-cli/page/view.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, &current).unwrap();
    }
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(saved.lines().eq(current.lines()), "{} is out of date.\n{HEADER}", path.display());
}
