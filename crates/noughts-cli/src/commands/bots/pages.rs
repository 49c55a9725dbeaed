//! Report pages. Each is one file that needs no other, made from a template in `reports/`.

use std::io::{self, Write};

use minijinja::{Environment, UndefinedBehavior, Value};
use serde::Serialize;

macro_rules! templates {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../reports/", $name)))),*] };
}

/// Writes a page. Every value that goes into it is escaped.
pub fn render(out: &mut dyn Write, template: &str, content: &impl Serialize) -> io::Result<()> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    let [(_, style), (_, script)] = templates!("report.css", "replay.js");
    environment.add_global("style", Value::from_safe_string(style.into()));
    environment.add_global("script", Value::from_safe_string(script.into()));
    let mut page = || {
        let pages = templates!("base.html", "class.html", "learner.html", "tournament.html");
        for (name, text) in pages {
            environment.add_template(name, text)?;
        }
        environment.get_template(template)?.render(content)
    };
    out.write_all(page().map_err(io::Error::other)?.as_bytes())
}
