//! Makes the view of a series. Nothing here searches.

use itertools::Itertools;
use noughts::{Board, Cell, Game, Level, Outcome, Position};

use crate::mode::{ModeState, Wanted};
use crate::puzzle::PuzzleMode;
use crate::review::OpenReview;
use crate::scene::Scene;
use crate::words::{self, Players};
use crate::{Judgement, Mode, MoveView, PuzzleView, Series, Side, View, actions};

const SIGNS: &str =
    "?? threw away a win or a draw.\n?! missed or allowed a forced win.\n* is minor.";

impl Series {
    pub fn view(&self) -> View {
        let game = self.game();
        match &self.mode {
            ModeState::Play(_) | ModeState::AwaitingReview => {
                self.play_view(&game, &self.scene(&game))
            }
            ModeState::Review(review) => self.review_view(review, &game),
            ModeState::Puzzle(puzzle) => self.puzzle_view(puzzle, &game),
        }
    }

    /// The view of the game in hand, with `scene` on the board. The other modes change parts of it.
    fn play_view(&self, game: &Game, scene: &Scene) -> View {
        let (board, invitation) = (self.board(), self.invitation());
        let over = game.position().outcome().is_some();
        let levels =
            ["Random", "Win or block", if self.is_unbeatable() { "Unbeatable" } else { "Best" }];
        View {
            mode: Mode::Play,
            serial: self.serial,
            board: board.to_string(),
            title: words::board(board),
            columns: board.columns(),
            rows: board.rows(),
            k: board.k(),
            column_names: (0..board.columns())
                .map(|column| words::column_name(board, column))
                .collect(),
            cells: scene.cells(self.current_values(), self.numbers),
            turn: scene.open.as_ref().unwrap_or(scene.game.position()).turn(),
            status: self.status(game),
            detail: self.detail(game),
            winning_line: winning_line(scene.game.position()),
            news: self.news.clone(),
            notice: self.notices([&self.notice, &no_line_fits(board)]),
            legend: self.legend(scene),
            signs: "",
            score: self.score(),
            opponent: invitation.as_ref().map_or(self.computer.name(board), |_| "a friend".into()),
            opponents: match invitation {
                Some(_) => Vec::new(),
                None => self.computer.choices(board, levels),
            },
            side: self.hand.entry.claimed_side(),
            record: game.to_string(),
            link: self.link(),
            summary: self.summary(&self.hand.entry, game),
            over,
            values: self.shows_values(),
            offers_values: !self.hand.entry.is_contest(),
            numbers: self.numbers,
            thinking: self.task().is_some(),
            patience: self.mode.review().and_then(OpenReview::deeper_look).unwrap_or(1),
            actions: match &invitation {
                Some(invitation) => actions::with_friend(over, invitation.is_due),
                None => actions::in_play(&self.hand, self.computer.fault.is_some()),
            },
            invitation,
            review: None,
            graph: None,
            puzzle: None,
        }
    }

    fn review_view(&self, review: &OpenReview, game: &Game) -> View {
        let (status, detail) = review.caption(game, self.players());
        View {
            mode: Mode::Review,
            status,
            detail,
            news: String::new(),
            notice: self
                .notices([&review.report.start(self.players()).unwrap_or_default(), &review.news]),
            signs: SIGNS,
            actions: actions::in_review(review, game),
            review: Some(moves(review, game, self.players())),
            graph: Some(review.report.graph.clone()),
            ..self.play_view(game, &review.scene(game))
        }
    }

    fn puzzle_view(&self, puzzle: &PuzzleMode, game: &Game) -> View {
        let ((status, detail), history) = (puzzle.caption(), &self.log.puzzles);
        let score =
            [("Streak", history.streak), ("Best", history.best_streak), ("Solved", history.solved)];
        View {
            mode: Mode::Puzzle,
            status,
            detail,
            score: score.map(|(name, count)| (name.into(), count)),
            record: puzzle.address().0,
            summary: String::new(),
            over: false,
            offers_values: false,
            invitation: None,
            actions: actions::in_puzzle(puzzle.stage()),
            puzzle: Some(PuzzleView {
                stage: puzzle.stage(),
                day: puzzle.day.clone(),
                done: puzzle.posed().is_some_and(|posed| posed.spent),
            }),
            ..self.play_view(game, &puzzle.scene())
        }
    }

    /// A line of best play hides the values, and their legend with them.
    fn legend(&self, scene: &Scene) -> String {
        let values = self.current_values().filter(|_| scene.line.is_empty());
        let Some(values) = values else { return String::new() };
        let Some(review) = self.mode.review() else { return values.legend() };
        let when = if review.is_at_marked_move() { " instead" } else { "" };
        format!("For {}{when}: {}", values.position.turn(), values.legend())
    }

    /// What holds for a whole game stays beside everything that is said of it.
    fn notices(&self, passing: [&str; 2]) -> String {
        let entry = &self.hand.entry;
        let is_before_the_end = entry.outcome().is_some() && self.hand.redo_target().is_some();
        let counting = match self.mode {
            ModeState::Play(_) if entry.practice => {
                "This is practice: the result does not count in the score."
            }
            ModeState::Play(_) if is_before_the_end => {
                "This game has ended, and its result stands. Another move from here is practice."
            }
            _ => "",
        };
        let lasting =
            [&entry.rule_note, counting].into_iter().filter(|_| self.mode.puzzle().is_none());
        lasting.chain(passing).filter(|notice| !notice.is_empty()).join(" ")
    }

    fn scene(&self, game: &Game) -> Scene {
        let position = game.position();
        let open = position.outcome().is_none() && !self.hand.is_opponents_turn(position);
        let mut scene = Scene { open: open.then(|| position.clone()), ..Scene::of(game.clone()) };
        if let ModeState::Play(Wanted::Found((hint, _))) = self.mode {
            scene.advised.push(hint);
        }
        scene
    }

    fn score(&self) -> [(String, u32); 3] {
        let names = match self.hand.entry.side {
            Side::Both => ["x", "o", "Draws"],
            _ if self.hand.entry.friend.is_some() => ["You", "Friend", "Draws"],
            _ if self.computer.bot.is_some() => ["You", "Bot", "Draws"],
            _ => ["You", "Computer", "Draws"],
        };
        let counts = *self.log.scores().row(&self.hand.entry);
        [0, 1, 2].map(|column| (names[column].into(), counts[column]))
    }

    fn status(&self, game: &Game) -> String {
        let (position, players) = (game.position(), self.players());
        let opponent = |does| words::capital(format!("{} {does}", players.opponent));
        match (position.outcome(), players.you) {
            (Some(Outcome::Draw), _) | (_, None) => words::state(position),
            (Some(Outcome::Won(mark)), Some(you)) if mark == you => "You win!".into(),
            (Some(Outcome::Won(_)), _) => opponent("wins"),
            (None, _) if self.computer.fault.is_some() => opponent("made no move"),
            (None, Some(you)) if you == position.turn() => format!("Your move as {you}"),
            (None, _) if self.hand.entry.friend.is_some() => "Waiting for your friend".into(),
            (None, _) => opponent("is thinking"),
        }
    }

    fn detail(&self, game: &Game) -> String {
        let over = game.position().outcome().is_some();
        let may_lose = self.level() == Level::Best && self.hand.plies == 0 && self.is_beatable();
        let link_is_due = self.invitation().is_some_and(|invitation| invitation.is_due);
        match (&self.mode, &self.computer.fault) {
            (ModeState::AwaitingReview, ..) => "Reviewing the game...",
            (_, Some(fault)) => fault,
            _ if over && game.moves().is_empty() => "",
            _ if over && link_is_due => "Send the link, so that your friend sees the end.",
            _ if link_is_due => "Send them the link, and open the one that they send back.",
            _ if self.hand.entry.is_contest() => "Play, and then send the link to your friend.",
            _ if over => "A review shows where the game turned.",
            (ModeState::Play(Wanted::Found((_, why))), ..) => why,
            (ModeState::Play(Wanted::Asked), ..) => "Looking for a hint...",
            _ if self.hand.entry.unclaimed => "To go on, choose a side or play a move.",
            _ if may_lose => "Level 3 is not proved unbeatable on this board.",
            _ => "",
        }
        .into()
    }
}

fn no_line_fits(board: Board) -> String {
    match board.k() {
        k if k <= board.columns().max(board.rows()) => String::new(),
        k => format!("No line of {k} fits on this board, so every game is a draw."),
    }
}

fn winning_line(position: &Position) -> String {
    match position.winning_line().map(|cell| position.board().cell_name(cell)).join(", ") {
        cells if cells.is_empty() => cells,
        cells => format!("The winning line is {cells}."),
    }
}

fn moves(review: &OpenReview, whole: &Game, players: Players) -> Vec<MoveView> {
    let (board, first) = (whole.start().board(), whole.start().turn());
    let view = |(ply, &cell): (usize, &Cell)| {
        let (name, mark) = (board.cell_name(cell), if ply % 2 == 1 { first } else { !first });
        let judgement = review.report.judgement(ply);
        let (sign, spoken) = match judgement {
            Judgement::Mistake => ("??", ", a mistake"),
            Judgement::Slip => ("?!", ", a slip"),
            Judgement::Minor => ("*", ", a minor slip"),
            Judgement::Unknown => ("", ", not proved"),
            Judgement::Fine => ("", ""),
        };
        MoveView {
            label: format!("Move {ply}: {} played {name}{spoken}", players.name(mark)),
            name,
            mark,
            judgement,
            sign,
            current: ply == review.ply,
        }
    };
    (1..).zip(whole.moves()).map(view).collect()
}
