//! `noughts completions` and `noughts man`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use itertools::Itertools;

use super::output::{self, Kind};
use crate::args::Cli;

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "noughts", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn pages(folder: Option<PathBuf>) -> Result<()> {
    let Some(folder) = folder else {
        return Ok(Man::new(Cli::command()).render(&mut io::stdout())?);
    };
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let commands = program.get_subcommands().filter(|command| !command.is_hide_set());
    let pages = commands.chain([&program]).cloned().map(Man::new).collect_vec();
    let path = |page: &Man| folder.join(page.get_filename());
    output::make_folder(&folder)?;
    output::check(&pages.iter().map(|page| (path(page), Kind::ManualPage)).collect_vec(), &[])?;
    for page in &pages {
        output::save(&path(page), Kind::ManualPage, |out| page.render(out))?;
    }
    Ok(())
}
