//! The tuned numbers of one source file.

use crate::Fallible;

#[derive(Clone)]
pub struct Number {
    pub name: &'static str,
    pub value: f64,
    is_whole: bool,
}

#[derive(Clone, Default)]
pub struct Numbers(pub Vec<Number>);

impl Numbers {
    /// Reads each `NAME: TYPE = VALUE;` that follows `tuned!` in `source`.
    pub fn declared_in(source: &'static str) -> Fallible<Self> {
        let (_, block) = source.split_once("tuned!").ok_or("the file tunes nothing")?;
        let numbers = block.lines().filter_map(|line| {
            let (name, rest) = line.trim().strip_suffix(';')?.split_once(": ")?;
            let (_, value) = rest.split_once(" = ")?;
            Some(Number { name, value: value.parse().ok()?, is_whole: !value.contains('.') })
        });
        Ok(Self(numbers.collect()))
    }

    /// The variables that give another process these numbers. Each process reads them once.
    pub fn environment(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().map(|&Number { name, value, is_whole }| {
            (name, if is_whole { format!("{value:.0}") } else { format!("{value:.3}") })
        })
    }

    pub fn print(&self) {
        let all = self.environment().map(|(name, value)| format!("{name}={value}"));
        println!("{}", Vec::from_iter(all).join(" "));
    }
}
