//! Links, records and pasted boards, going out and coming in.

use fantoccini::Locator;

use super::page::Page;
use crate::support::folder;

on_both_transports![
    a_copied_link_keeps_the_side_and_a_record_names_none,
    an_opened_record_waits_for_a_side,
    a_faulty_link_changes_nothing_and_stays_in_the_address,
    a_mangled_link_is_read_or_reported,
    a_refused_record_is_not_what_gets_copied,
    drawn_boards_and_lists_are_read,
    a_file_as_windows_saves_it_is_read_and_a_huge_one_refused,
    a_link_is_offered_by_hand_where_there_is_no_clipboard,
];

async fn a_copied_link_keeps_the_side_and_a_record_names_none(page: Page) {
    page.open("?game=classic+a3+b1+b3&as=o&level=3").await;
    page.play("a1").await;
    page.shows("status", "The computer wins").await;
    let (link, record) = (page.copy("#copy-link").await, page.copy("#copy-record").await);
    assert_eq!(record, "classic a3 b1 b3 a1 c3");

    page.new_tab().await;
    page.client().goto(&link).await.unwrap();
    page.shows("status", "The computer wins").await;
    page.has("[name=level][value='3'][aria-pressed=true]").await;

    page.new_tab().await;
    page.open("?game=strip").await;
    page.paste(&record).await;
    page.shows("status", "x wins").await;
    assert_eq!(page.count("[name=side][aria-pressed=true]").await, 0);
}

async fn an_opened_record_waits_for_a_side(page: Page) {
    page.open("").await;
    page.paste("classic b2").await;
    page.has_marks("---/-x-/---").await;
    page.reload().await;
    page.has_marks("---/-x-/---").await;
    assert_eq!(page.count(".thinking, [name=side][aria-pressed=true]").await, 0);
    page.click("[name=side][value=x]").await;
    page.shows("news", "The computer played").await;
}

async fn a_faulty_link_changes_nothing_and_stays_in_the_address(page: Page) {
    let faulty = "?game=classic+b2+zz&as=o&level=1";
    page.open("?game=classic+b2+a1&as=x&level=3").await;
    page.open(faulty).await;
    for _ in 0..2 {
        page.shows("problem", "link").await;
        page.has_marks("---/-x-/o--").await;
        page.has("[name=side][value=x][aria-pressed=true]").await;
        page.has("[name=level][value='3'][aria-pressed=true]").await;
        page.has_query(faulty).await;
        page.reload().await;
    }
    page.is_accessible().await;
    page.press("u").await;
    page.has_query("?game=classic&as=x&level=3").await;
    assert_eq!(page.script("$('#problem').textContent").await, "");

    page.open("?game=<img+src=x>").await;
    page.shows("problem", "<img").await;
    assert_eq!(page.count("main img").await, 0);
}

async fn a_mangled_link_is_read_or_reported(page: Page) {
    for ending in ["&as=O&level=3", "&as=o&level=3.", "&amp;as=o&amp;level=3"] {
        page.open("?game=classic&as=x&level=1").await;
        page.open(&format!("?game=classic+b2{ending}")).await;
        page.has_query("?game=classic+b2&as=o&level=3").await;
    }
    page.open("?game=classic+b2&as=o&level=33").await;
    page.shows("problem", "33").await;
}

async fn a_refused_record_is_not_what_gets_copied(page: Page) {
    page.open("?game=classic+b2+a1&as=x").await;
    page.paste("classic b2 zz").await;
    page.shows("record-problem", "zz").await;
    page.is_accessible().await;
    assert_eq!(page.script("$('#record').value").await, "classic b2 zz");
    page.click("#paste .close").await;
    assert_eq!(page.copy("#copy-record").await, "classic b2 a1");
}

async fn drawn_boards_and_lists_are_read(page: Page) {
    page.open("").await;
    page.paste("   | O | X\n---+---+---\n   | X |  \n---+---+---\n   |   |  \n").await;
    page.has_marks("-ox/-x-/---").await;
    page.paste("[[1, 0, 0],\n [0, 2, 0],\n [0, 0, 1]]").await;
    page.has_marks("x--/-o-/--x").await;
    page.shows("notice", "1 is x").await;

    page.script(
        "(clipboardData => {
            clipboardData.setData('text', 'strip 7 8');
            document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));
        })(new DataTransfer())",
    )
    .await;
    page.has_marks("-------xo-----------").await;
}

async fn a_file_as_windows_saves_it_is_read_and_a_huge_one_refused(page: Page) {
    let files = folder(&[("huge.txt", &"x o\n".repeat(100_000))]);
    let sgf = "\u{feff}(;GM[4]SZ[15]\r\n;B[hh];W[ah])\r\n".encode_utf16();
    let bytes: Vec<u8> = sgf.flat_map(u16::to_le_bytes).collect();
    std::fs::write(files.path().join("game.sgf"), bytes).unwrap();
    page.open("").await;
    page.click("#show-paste").await;
    let chooser = page.client().find(Locator::Id("file")).await.unwrap();
    chooser.send_keys(files.path().join("huge.txt").to_str().unwrap()).await.unwrap();
    page.shows("record-problem", "too long").await;
    chooser.send_keys(files.path().join("game.sgf").to_str().unwrap()).await.unwrap();
    page.has_query("?game=gomoku+h8+a8&level=2").await;
}

async fn a_link_is_offered_by_hand_where_there_is_no_clipboard(page: Page) {
    page.prepare("delete Navigator.prototype.clipboard").await;
    page.open("?game=classic+b2&as=o&level=1").await;
    page.click("#copy-link").await;
    page.wait("document.activeElement.value === location.href").await;
}
