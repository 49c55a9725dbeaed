//! The buttons of each mode.

use noughts::{Game, Verdict};

use crate::entry::InHand;
use crate::review::OpenReview;
use crate::{Action, Command, PuzzleStage, Rank};

fn action(label: &'static str, key: char, command: Command, enabled: bool) -> Action {
    Action { label, key, command, enabled, rank: Rank::Secondary }
}

fn new_game() -> Action {
    action("New game", 'n', Command::New, true)
}

fn exit(action: Action) -> Action {
    Action { rank: Rank::Exit, ..action }
}

fn with_primary(mut actions: Vec<Action>, primary: Option<Command>) -> Vec<Action> {
    let chosen = actions.iter_mut().find(|each| Some(&each.command) == primary.as_ref());
    chosen.filter(|each| each.enabled).into_iter().for_each(|each| each.rank = Rank::Primary);
    actions
}

pub(crate) fn in_play(hand: &InHand, bot_failed: bool) -> Vec<Action> {
    let game = hand.game();
    let ended = game.position().outcome().is_some() || bot_failed;
    let hint = action("Hint", 't', Command::Hint, !hand.is_opponents_turn(game.position()));
    let mut actions = vec![
        new_game(),
        action("Undo", 'u', Command::Undo, hand.undo_target().is_some()),
        action("Redo", 'r', Command::Redo, hand.redo_target().is_some()),
    ];
    actions.extend((!ended).then_some(hint));
    actions.push(action("Review", 'w', Command::Review, !game.moves().is_empty()));
    with_primary(actions, (ended || hand.entry.unclaimed).then_some(Command::Review))
}

/// While the link is still to be sent, that is the next step and no button here is.
pub(crate) fn with_friend(ended: bool, link_is_due: bool) -> Vec<Action> {
    let new = Action { label: if ended { "Rematch" } else { "New game" }, ..new_game() };
    let actions = vec![new, action("Review", 'w', Command::Review, ended)];
    with_primary(actions, (ended && !link_is_due).then_some(Command::New))
}

pub(crate) fn in_review(review: &OpenReview, whole: &Game) -> Vec<Action> {
    let (ply, marked) = (review.ply, review.is_at_marked_move());
    let step = |action| Action { rank: Rank::Step, ..action };
    let mut actions = vec![
        step(action("Back", '<', Command::Back, ply > 0)),
        step(action("Next", '>', Command::Next, ply < whole.moves().len())),
        action("Retry", 'r', Command::Retry, marked),
        action("Why?", 'w', Command::Punish, review.can_punish()),
        action("Answer", 't', Command::Answer, marked),
        action("Play on", 'p', Command::Resume, review.game_to_resume(whole).is_some()),
        exit(action("Close", 'z', Command::Close, true)),
        exit(new_game()),
    ];
    let deeper = action("Look deeper", 'd', Command::Deeper, review.can_deepen());
    actions.extend((!review.report.is_proved()).then_some(Action { rank: Rank::Aside, ..deeper }));
    let primary = match review.verdict() {
        Some(Verdict::Right) => Some(Command::Resume),
        Some(Verdict::Wrong) => Some(Command::Punish),
        _ => review.awaits_retry().then_some(Command::Retry),
    };
    with_primary(actions, primary)
}

pub(crate) fn in_puzzle(stage: PuzzleStage) -> Vec<Action> {
    use PuzzleStage::{Failed, Finding, Shown, Solved, Solving, Unavailable};
    let unsolved = matches!(stage, Solving | Failed);
    let actions = vec![
        action("Next puzzle", 'n', Command::Puzzle, stage != Finding),
        action("Retry", 'r', Command::Retry, matches!(stage, Failed | Solved | Shown)),
        action("Hint", 't', Command::Hint, unsolved),
        action("Answer", 'w', Command::Answer, unsolved),
        exit(action("Close", 'z', Command::Close, true)),
    ];
    let primary = match stage {
        Solved | Shown => Some(Command::Puzzle),
        Failed => Some(Command::Retry),
        Finding | Unavailable | Solving => None,
    };
    with_primary(actions, primary)
}
