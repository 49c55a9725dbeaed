//! The same scripts pass with the real toolkits and with the worker's stand-ins.

use std::path::Path;

use crate::support::{python, repository};

const STAND_INS: &str = "from noughts_bot.run import toolkits; toolkits.install()";

fn run_scripts(setup: &str) {
    for script in ["with_tkinter.py", "with_pygame.py"] {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/toolkits").join(script);
        let code = format!("{setup}\nimport runpy, sys; runpy.run_path(sys.argv[1])");
        let mut command = assert_cmd::Command::new(python());
        command.current_dir(repository().join("crates/noughts-arena/python"));
        command.envs(["SDL_VIDEODRIVER", "SDL_AUDIODRIVER"].map(|name| (name, "dummy")));
        command.args(["-B", "-c", &code]).arg(script).assert().success();
    }
}

#[test]
fn the_stand_ins_do_what_programs_rely_on() {
    run_scripts(STAND_INS);
}

#[test]
#[ignore = "needs tkinter, pygame and a display"]
fn the_real_toolkits_do_the_same() {
    run_scripts("");
}
