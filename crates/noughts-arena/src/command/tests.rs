use super::words;

#[test]
fn a_windows_path_keeps_its_backslashes() {
    let split = words(r#".\bot.exe "C:\my bots\" \\host\a"#, '\\');
    assert_eq!(split.unwrap(), [r".\bot.exe", r"C:\my bots\", r"\\host\a"]);
    assert_eq!(words(r"my\ bot", '/').unwrap(), ["my bot"]);
}
