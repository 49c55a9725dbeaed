//! Runs each `$` line of the docs' `console` blocks beside the sample bots, and compares what it
//! prints. A line of `...` stands for any lines.

use std::path::Path;
use std::process::Command;

use crate::support::{PROGRAM, bots, repository};

fn fits(printed: &str, shown: &str) -> bool {
    let mut parts = shown.split("...\n");
    let rest = parts.next().and_then(|first| printed.strip_prefix(first));
    let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
    rest.is_some_and(|rest| rest.is_empty() || shown.ends_with("...\n"))
}

#[test]
fn the_examples_print_what_the_docs_show() {
    let pages = repository().join("docs").read_dir().unwrap().map(|page| page.unwrap().path());
    let pages = pages
        .chain([repository().join("README.md")])
        .filter(|page| page.extension() == Some("md".as_ref()));
    let text: String = pages.map(|page| std::fs::read_to_string(page).unwrap()).collect();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 10);
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    for example in examples {
        let example = format!("{example}\n");
        let (command, shown) = example.split_once('\n').unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &path).current_dir(bots());
        shell.env("LANGUAGE", "en");
        let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
        // Only a slow machine tells of an audit's findings before its report.
        let lines = printed.split_inclusive('\n');
        let printed: String = lines.filter(|line| !line.contains("found so far")).collect();
        assert!(fits(&printed, shown), "$ {command}\n{printed}");
    }
}
