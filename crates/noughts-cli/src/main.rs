//! The program `noughts`.

fn main() -> std::process::ExitCode {
    noughts_cli::run()
}
