//! The code that a learner's report may show.

use std::path::PathBuf;

use noughts_arena::check::Source;

/// These files, and those beside them that they import. No other, as it may be somebody else's.
pub fn read(files: &[PathBuf]) -> Vec<Source> {
    let (mut files, mut sources) = (files.to_vec(), Vec::new());
    while let Some(file) = files.get(sources.len()).cloned() {
        let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap_or_default()).into_owned();
        let imports =
            text.lines().filter_map(|l| l.strip_prefix("import ").or(l.strip_prefix("from ")));
        for module in imports.filter_map(|rest| rest.split([' ', ',', '.', '/', '\\']).next()) {
            let beside = file.with_file_name(format!("{module}.py"));
            if beside.is_file() && !files.contains(&beside) {
                files.push(beside);
            }
        }
        let name = file.canonicalize().unwrap_or(file).to_string_lossy().into();
        sources.push(Source { name, text });
    }
    sources
}
