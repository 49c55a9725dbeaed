//! The page's files, built into the program.

macro_rules! page_files {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../page/", $name))),)*]
    };
}

/// Each file's name and text.
pub const FILES: &[(&str, &str)] = page_files![
    "address.js",
    "board.css",
    "board.js",
    "controls.css",
    "controls.js",
    "dom.js",
    "draw.js",
    "icon.svg",
    "index.html",
    "keys.js",
    "main.js",
    "news.js",
    "recent.js",
    "records.js",
    "rejected.js",
    "review.js",
    "series.js",
    "settings.js",
    "sharing.js",
    "sheet.js",
    "storage.js",
    "style.css",
    "transport.js",
];

pub fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
