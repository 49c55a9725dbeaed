//! The review and the puzzles.

use fantoccini::key::Key;

use super::page::{Page, cell};

on_both_transports![
    a_lost_game_is_reviewed,
    a_gomoku_review_marks_a_skipped_five_and_keeps_estimates_apart,
    a_renju_record_is_reviewed_only_on_request_and_the_review_looks_deeper,
    a_puzzle_is_solved_and_its_streak_outlasts_the_tab,
    the_puzzle_of_the_day_is_the_same_in_every_tab,
];

async fn a_lost_game_is_reviewed(page: Page) {
    page.lose().await;
    assert_eq!(page.count(".winning").await, 3);
    page.shows("news", "The winning line is c3, b2, a1.").await;
    page.shows("keys", "U Undo").await;
    page.is_accessible().await;

    page.press("w").await;
    page.shows("status", "Move 5").await;
    page.shows("keys", "R Retry").await;
    assert_eq!(page.count("#actions .primary").await, 1);
    page.is_accessible().await;
    page.act("punish").await;
    page.shows("detail", "o a1").await;
    page.has(&format!("{}.foreseen", cell("a1"))).await;
    page.is_accessible().await;
    page.act("retry").await;
    page.play("b1").await;
    page.shows("status", "No").await;
    page.play("a1").await;
    page.shows("status", "Yes").await;

    page.click("#moves [value='2']").await;
    page.has_marks("x--/-o-/---").await;
    page.press("vm").await;
    page.wait("$$('.cell[data-value=draw]').length === 7").await;
    page.wait("$$('.numbered').map(cell => cell.textContent).join() === '1,2'").await;
    page.is_accessible().await;
    // The middle of the graph is the middle of the game.
    page.click("#graph").await;
    page.has_marks("xx-/-o-/---").await;

    page.click("#moves [value='5']").await;
    page.shows("status", "Move 5").await;
    page.act("resume").await;
    page.has("[data-mode=play]").await;
    page.has_marks("xxo/-o-/---").await;
    page.shows("score", "You0Computer1").await;

    // The game is practice, and still is when Back returns to it.
    page.act("new").await;
    page.has_marks("---/---/---").await;
    page.client().back().await.unwrap();
    page.play("c1").await;
    page.shows("status", "The computer wins").await;
    page.shows("score", "You0Computer1").await;
    page.client().back().await.unwrap();
    page.shows("status", "Move 5").await;
}

async fn a_gomoku_review_marks_a_skipped_five_and_keeps_estimates_apart(page: Page) {
    page.open("?game=gomoku+h8+g8+i8+h9+j8+i7+k8+j10+a1+l8&as=both").await;
    page.press(format!("w{}t", Key::Escape)).await;
    page.has("[data-mode=play] .advised").await;
    page.press("w").await;
    page.has("#moves [value='9']:is([data-judgement=slip], [data-judgement=mistake])").await;
    page.has("#graph-estimated[d^=M]").await;
    page.has(":is(#graph-proved, #graph-lone)[d^=M]").await;
    page.click("#moves [value='9']").await;
    page.shows("status", "Move 9").await;
    page.act("answer").await;
    page.has(&format!("{}.advised", cell("l8"))).await;

    page.click("#moves [value='2']").await;
    page.press("v").await;
    page.has("[data-value=estimate]").await;
    assert_eq!(page.count("[data-value=unknown]").await, 0);
}

async fn a_renju_record_is_reviewed_only_on_request_and_the_review_looks_deeper(page: Page) {
    page.open("").await;
    page.click("#show-paste").await;
    page.script("$('#record').value = '(;GM[4]RU[Renju];B[hh];W[ig])'").await;
    page.click("#open .primary").await;
    page.shows("record-problem", "renju").await;
    page.click("#freestyle").await;
    page.shows("notice", "taken as freestyle").await;
    page.act("review").await;
    page.has("#further button").await;
    page.click("#further button").await;
    page.shows("notice", "moved no mark").await;
    page.shows("notice", "taken as freestyle").await;
    page.is_accessible().await;
}

async fn a_puzzle_is_solved_and_its_streak_outlasts_the_tab(page: Page) {
    page.open("?game=classic+b2+a1&as=x&level=2").await;
    page.click("[name=mode][value=puzzle]").await;
    page.shows("status", "wins in").await;
    page.is_accessible().await;
    page.solve_puzzle().await;
    page.shows("score", "Streak1").await;
    page.click("[name=mode][value=play]").await;
    page.has_marks("---/-x-/o--").await;

    page.new_tab().await;
    page.open("").await;
    page.click("[name=mode][value=puzzle]").await;
    page.shows("score", "Streak1").await;
}

async fn the_puzzle_of_the_day_is_the_same_in_every_tab(page: Page) {
    let mut links = Vec::new();
    for _ in 0..2 {
        page.new_tab().await;
        page.open("?game=gomoku").await;
        page.click("[name=mode][value=puzzle]").await;
        page.shows("status", "wins in").await;
        page.click("#daily").await;
        page.shows("title", "Puzzle of the day").await;
        page.shows("status", "wins in").await;
        links.push(page.copy("#copy-link").await);
    }
    assert_eq!(links[0], links[1]);
    let marks = page.marks().await;
    page.new_tab().await;
    page.client().goto(&links[0]).await.unwrap();
    page.shows("status", "wins in").await;
    page.has_marks(&marks).await;
}

impl Page {
    async fn marks(&self) -> String {
        self.script("$$('.cell').map(cell => cell.dataset.mark).join('')")
            .await
            .as_str()
            .unwrap()
            .into()
    }

    /// Plays the moves that the library proves fastest, on 3×3.
    async fn solve_puzzle(&self) {
        while self.count(".winning").await == 0 {
            let (marks, turn) = (self.marks().await, self.script("$('#board').dataset.turn").await);
            let text = format!(
                "{}/{}/{} {}",
                &marks[..3],
                &marks[3..6],
                &marks[6..],
                turn.as_str().unwrap()
            );
            let moves = noughts::analyze(&text.parse().unwrap(), &noughts::Limits::new()).unwrap();
            let wins = moves.into_iter().filter(|each| each.value() == noughts::Value::Win);
            let index = wins.min_by_key(|each| each.plies()).unwrap().cell().index();
            self.click(&format!(".cell[value='{index}']")).await;
            self.has(&format!(".cell[value='{index}']:not([data-mark='-'])")).await;
            self.has(".winning, .cell[aria-disabled=false]").await;
        }
    }
}
