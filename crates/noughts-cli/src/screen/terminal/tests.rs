use portable_pty::{CommandBuilder, PtySize, native_pty_system};

/// The program has no panic to call on, so this test runs itself in a pseudo-terminal.
#[test]
fn a_panic_gives_the_terminal_back_and_can_be_read() {
    if std::env::var_os("NOUGHTS_PANIC").is_some() {
        let _ = super::take_over(|terminal| terminal.draw(|_| ()).map(|_| panic!("mishap")));
        return;
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env("NOUGHTS_PANIC", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut parser = vt100::Parser::new(24, 80, 0);
    std::io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut parser).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), 101);

    let screen = parser.screen();
    assert!(screen.contents().contains("mishap"), "{}", screen.contents());
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
}
