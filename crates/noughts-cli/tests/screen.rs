//! The full screen, in a pseudo-terminal.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::{Arc, Mutex};

use crate::support::{PROGRAM, folder, wait_until};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    parser: Arc<Mutex<vt100::Parser>>,
}

impl Terminal {
    fn start(arguments: &str, environment: &[(&str, &str)]) -> Self {
        Self::start_program(PROGRAM, arguments, environment)
    }

    fn start_program(program: &str, arguments: &str, environment: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments.split_whitespace());
        command.env_clear();
        [("TERM", "xterm"), ("LANG", "C.UTF-8")]
            .iter()
            .chain(environment)
            .for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let parser = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let (mut output, shared) = (pty.master.try_clone_reader().unwrap(), parser.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                shared.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self { keys: pty.master.take_writer().unwrap(), master: pty.master, child, parser }
    }

    fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        wait_until(
            || self.screen().contents().contains(text),
            || format!("no {text}:\n{}", self.screen().contents()),
        );
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks the last place where `text` stands.
    fn click(&mut self, text: &str) -> &mut Self {
        let rows: Vec<String> = self.shows(text).screen().rows(0, 80).collect();
        let row = rows.iter().rposition(|row| row.contains(text)).unwrap();
        let column = rows[row].split(text).next().unwrap().chars().count();
        self.press(&format!("\u{1b}[<0;{};{}M", column + 1, row + 1))
    }

    fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.lock().unwrap().screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    fn leaves_with(&mut self, record: &str) {
        self.shows("To resume").shows(record);
        assert!(self.child.wait().unwrap().success());
        let screen = self.screen();
        assert_eq!(screen.contents().lines().last(), Some(record));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn keys_typed_cells_and_the_mouse_all_play() {
    let mut terminal = Terminal::start("play classic --as both", &[]);
    terminal.shows("3 in a row").press("\r").shows("x played b2").shows("███");
    terminal.press("\u{1b}[Ah ").shows("o played a3").press("C1\r").shows("x played c1");
    terminal.click(" 6 ").shows("o played c2").press("2").shows("x played b3");
    terminal
        .press("d7\r")
        .shows("off the board")
        .press("7")
        .shows("o played a1")
        .press("8")
        .shows("x wins");
    terminal.shows("x 1  o 0").press("3").shows("The game is over");
    terminal.press("q").leaves_with("classic b2 a3 c1 c2 b3 a1 b1");
}

#[test]
fn the_settings_change_in_mid_game_and_ctrl_c_restores_the_terminal() {
    let mut terminal = Terminal::start("", &[]);
    terminal.shows("strip, 3 in a row").press("+").shows("level 3: unbeatable");
    terminal.press("12\r").shows("The computer played").press("u").press("t").shows("Try ");
    terminal
        .press("?")
        .shows("arrows, hjkl")
        .press(" ")
        .click("g Board")
        .click("5x5:4")
        .shows("5x5, 4 in a row");
    terminal
        .press("sb")
        .shows("two people")
        .press("g")
        .shows("Or type")
        .press("4x3 a1\r")
        .shows("4x3, 3 in a row")
        .press("v")
        .shows("L8");
    terminal.press("\u{3}").leaves_with("4x3 a1");
}

#[test]
fn a_review_lets_the_player_retry_before_it_tells() {
    let mut terminal = Terminal::start("play classic a1 b1 b2 c3 a3 a2 c1", &[]);
    terminal.shows("You win").press("w").shows("Move 2: the computer threw away the draw with b1");
    assert!(!terminal.screen().contents().contains("Better"));
    terminal.press("w").shows("You then win: x ").press("r").shows("Retry move 2");
    terminal.press("1").shows("No: a3").press("5").shows("Yes: b2").press("t").shows("Better: b2");
    terminal.press(">").shows("Move 3: you played b2").press("<r5p").shows("Your move");
    terminal.press("q").leaves_with("classic a1 b2");
}

#[test]
fn a_thought_freezes_nothing_and_is_dropped_with_its_game() {
    let mut terminal = Terminal::start("play gomoku --level 3 --time 1000", &[]);
    terminal.shows("not proved unbeatable").press("h8\r").shows("is thinking");
    terminal.press("h9\r").shows("Wait").press("u").shows("Your move");
    terminal.press("q").leaves_with("gomoku");
}

#[test]
fn a_large_board_scrolls_and_any_size_of_window_will_do() {
    let mut terminal = Terminal::start("play 26x39 --as both", &[]);
    terminal.shows("The window is too small").press("a39\r").shows("39 [X]");
    terminal
        .resize(2, 3)
        .press("?jj")
        .resize(1, 1)
        .press("z1\r")
        .resize(50, 100)
        .shows("39 ")
        .shows("o played z1");
    terminal.press("Q").leaves_with("26x39 a39 z1");
}

#[test]
fn no_key_is_lost_in_a_resize() {
    let mut terminal = Terminal::start("play classic --as both", &[]);
    terminal.shows("x to move");
    for columns in 81..131 {
        terminal.resize(24, columns).press("5").shows("x played b2");
        terminal.resize(24, 80).press("u").shows("x to move");
    }
    terminal.press("q").leaves_with("classic");
}

#[test]
fn a_long_paste_arrives_whole() {
    let mut terminal = Terminal::start("play --as both", &[]);
    let paste = format!("\u{1b}[200~classic{}b2 a1\u{1b}[201~\r", " ".repeat(3000));
    terminal.shows("x to move").press(&paste).shows("Opened a game of 2 moves");
    let keys = format!("{}c3\r", "\u{1b}[A".repeat(500));
    terminal.press(&keys).shows("x played c3").press("q").leaves_with("classic b2 a1 c3");
}

#[test]
fn closing_the_window_ends_the_program_without_a_crash() {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(CommandBuilder::new(PROGRAM)).unwrap();
    let mut output = BufReader::new(pty.master.try_clone_reader().unwrap());
    // The last key of the first screen.
    output.skip_until(b'Q').unwrap();
    drop((output, pty));
    wait_until(|| child.try_wait().unwrap().is_some(), || "it still runs".into());
    let status = child.wait().unwrap();
    assert!(status.signal().is_none() && status.exit_code() != 101, "{status}");
}

#[test]
fn it_needs_neither_colour_nor_unicode() {
    let mut terminal = Terminal::start("play xx-/oo-/---", &[("NO_COLOR", "1"), ("LANG", "C")]);
    let screen =
        terminal.shows("Your move").press("3").shows("You win").press("?").shows("Help -").screen();
    assert!(screen.contents().is_ascii());
    assert!(
        (0..24 * 80)
            .all(|at| screen.cell(at / 80, at % 80).unwrap().fgcolor() == vt100::Color::Default)
    );
}

#[test]
fn a_long_search_shows_progress_and_ctrl_c_prints_what_is_known() {
    let mut terminal = Terminal::start("solve 9x9:5", &[]);
    terminal.shows("positions. Ctrl-C").press("\u{3}").shows("x need not lose");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 130);
}

#[test]
fn ctrl_c_in_the_line_mode_prints_the_game() {
    let mut terminal = Terminal::start("play --plain --as both", &[]);
    terminal
        .shows("x to move")
        .press("7\r")
        .shows("o to move")
        .press("\u{3}")
        .leaves_with("strip 7");
}

#[test]
fn a_pasted_drawing_opens_and_browsing_the_sides_makes_no_move() {
    let mut terminal = Terminal::start("play --level 3", &[]);
    let paste = "\u{1b}[200~X|O| \r-+-+-\r |X| \r-+-+-\r | | \r\u{1b}[201~";
    terminal
        .shows("Your move")
        .press(paste)
        .shows("Enter opens this")
        .press("\r")
        .shows("no side chosen");
    terminal
        .press("s")
        .shows("> x")
        .press("\u{1b}[B")
        .shows("> o")
        .press("\r")
        .shows("Your move as o");
    terminal.press("q").leaves_with("xo-/-x-/---");
}

#[test]
fn a_record_pasted_as_keys_is_not_taken_for_commands() {
    let mut terminal = Terminal::start("play --as both", &[]);
    terminal.shows("x to move").press("gomoku h8 i9").shows("> gomoku h8 i9").press("\r");
    terminal.shows("Opened").press("q").leaves_with("gomoku h8 i9");
}

#[test]
fn a_gomoku_review_has_its_graph_and_a_click_is_a_retry() {
    let mut terminal =
        Terminal::start("play gomoku h8 g8 i8 h9 j8 i7 k8 j10 a1 l8 --nodes 5000", &[]);
    terminal
        .shows("Your move")
        .press("w")
        .shows("Move 9: you missed a win")
        .shows("Who stood better");
    terminal.click("?X?").shows("No: a1").press("l8\r").shows("Yes: l8");
    terminal.press("\t").shows("the computer ignored").press("M").shows("x1");
}

#[test]
fn the_steps_of_a_large_board_can_be_clicked() {
    let mut terminal = Terminal::start("play gomoku", &[]);
    terminal.shows("level 1 [2] easy").click("medium").shows("[medium]").press("-").shows("[easy]");
}

#[test]
fn a_puzzle_is_played_on_a_terminal() {
    let mut terminal = Terminal::start("puzzle xx-/oo-/--- --plies 1", &[]);
    terminal.shows("x wins in 1 move").press("3").shows("Solved!").shows("Streak 1");
    terminal.press("n").shows("wins in 2 moves").press("y").shows("puzzle of 20");
}

#[test]
fn a_tiny_window_says_so() {
    let mut terminal = Terminal::start("play classic", &[]);
    terminal.shows("Your move").resize(6, 50).shows("too small for the board");
    terminal.resize(24, 80).shows("Your move");
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_returns_to_the_game() {
    let mut shell = Terminal::start_program("/bin/sh", "-i", &[("NOUGHTS", PROGRAM)]);
    shell
        .press("\"$NOUGHTS\" play classic --as both\r")
        .shows("x to move")
        .press("5")
        .shows("o to move");
    shell.press("\u{1a}").shows("Stopped");
    assert!(!shell.screen().alternate_screen() && !shell.screen().hide_cursor());
    shell.press("fg\r").shows("x played b2").press("1").shows("o played a3");
    shell.press("q").shows("classic b2 a3");
}

#[test]
fn a_bot_that_breaks_is_explained_and_its_game_can_be_reviewed() {
    let bot = "def pc_move(board):\n    assert board != 'o------x----x-------'\n    return board.replace('-', 'o', 1)\n";
    let home = folder(&[("ai.py", bot)]);
    let arguments = format!("play --against {}", home.path().join("ai.py").display());
    let mut terminal = Terminal::start(&arguments, &[("PATH", &std::env::var("PATH").unwrap())]);
    terminal.shows("ai.py").press("7\r").shows("The bot played 0").press("12\r");
    terminal.shows("It crashed").shows("line 2").press("w").shows("you threw away the win with 12");
    terminal.press("q").leaves_with("strip 7 0 12");
}

#[test]
fn a_game_that_a_paste_replaces_is_not_lost() {
    let mut terminal = Terminal::start("play classic --as both", &[]);
    terminal
        .shows("x to move")
        .press("5")
        .shows("o to move")
        .press("\u{1b}[200~strip 7\u{1b}[201~\r");
    terminal.shows("strip, 3").press("g").click("back to classic b2").shows("classic, 3");
    terminal
        .press("1n")
        .shows("New game on")
        .press("q")
        .shows("Left unfinished: classic b2 a3")
        .leaves_with("classic");
}
