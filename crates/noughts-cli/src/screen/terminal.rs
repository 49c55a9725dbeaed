//! Takes the terminal over, and gives it back however the work ends.

use std::io;
use std::mem::ManuallyDrop;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::{cursor, execute};

pub fn take_over(work: impl FnOnce(&mut DefaultTerminal) -> io::Result<()>) -> io::Result<()> {
    // ratatui's own panic hook leaves the screen, and then calls this one.
    let hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        release_input();
        hook(panic);
    }));
    // ratatui's `restore` and its terminal's `drop` print their failures, and printing panics once
    // the window has been closed. So neither is used.
    let ended = ratatui::try_init().map(ManuallyDrop::new).and_then(|mut terminal| {
        capture_input()?;
        work(&mut terminal)
    });
    release_input();
    ended.and(ratatui::try_restore())
}

/// Gives the terminal back and stops the program, until the shell brings it to the foreground.
#[cfg(unix)]
pub fn suspend(terminal: &mut DefaultTerminal) -> io::Result<()> {
    use nix::sys::signal::{Signal, killpg};
    use ratatui::crossterm::terminal::{EnterAlternateScreen, enable_raw_mode};

    release_input();
    ratatui::try_restore()?;
    // The whole job, as the terminal itself would, or the shell would go on waiting for a parent.
    killpg(nix::unistd::getpgrp(), Signal::SIGTSTP)?;
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    capture_input()?;
    // This forgets what was drawn, so that all of it is drawn again.
    terminal.resize(terminal.size()?.into())
}

/// Other systems have no job control.
#[cfg(not(unix))]
pub fn suspend(_: &mut DefaultTerminal) -> io::Result<()> {
    Ok(())
}

fn capture_input() -> io::Result<()> {
    execute!(io::stdout(), EnableMouseCapture)?;
    // A terminal that cannot mark a paste still delivers its keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

fn release_input() {
    let _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show, DisableBracketedPaste);
}

#[cfg(all(test, unix))]
mod tests;
