//! The game on a full screen: the loop that keeps it alive while searches run.

mod app;
mod bars;
mod board;
mod dialog;
mod draw;
mod graph;
mod input;
mod popup;
mod terminal;
mod theme;
mod worker;
mod wrap;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use noughts_series::Series;
use ratatui::DefaultTerminal;

use crate::console::interrupt;
use crate::terminal_game::{Thinker, farewell};
use app::{App, Exit};
use input::Input;
use theme::Theme;
use worker::Worker;

/// How long to wait for a key before looking again for an interrupt, and for a search's result.
const IDLE_POLL: Duration = Duration::from_millis(100);
const BUSY_POLL: Duration = Duration::from_millis(10);

pub fn play(series: Series, thinker: Thinker, against: Option<&str>, ascii: bool) -> Result<()> {
    let interrupted = interrupt::flag();
    let (mut app, mut worker) = (App::new(series), Worker::new(thinker));
    let ended = terminal::take_over(|terminal| {
        run(terminal, &mut app, &mut worker, &Theme::detect(ascii), &interrupted)
    });
    worker.finish();
    write!(io::stdout(), "{}", farewell(&app.series, against))?;
    Ok(ended?)
}

fn run(
    terminal: &mut DefaultTerminal,
    app: &mut App,
    worker: &mut Worker,
    theme: &Theme,
    interrupted: &AtomicBool,
) -> io::Result<()> {
    let (mut input, mut changed) = (Input::new()?, true);
    while !interrupted.load(Relaxed) {
        if std::mem::take(&mut changed) {
            worker.work_on(app.series.search());
            terminal.draw(|frame| draw::frame(frame, app, theme))?;
        }
        let patience = if worker.is_busy() { BUSY_POLL } else { IDLE_POLL };
        if let Some(finding) = worker.finding()? {
            app.accept(finding);
            changed = true;
        } else if let Some(event) = input.next(patience, app.dialog.is_some())? {
            match app.handle(event) {
                Some(Exit::Quit) => break,
                Some(Exit::Suspend) => terminal::suspend(terminal)?,
                None => {}
            }
            changed = true;
        }
    }
    Ok(())
}
