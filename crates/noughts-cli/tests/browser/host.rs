//! Serves the page: `noughts serve`, or a copy of the static site in a subfolder of a plain host.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::driver::{free_port, spawn, wait_for_port};
use crate::support::{PROGRAM, Running};

const SUBFOLDER: &str = "games/noughts";

#[derive(Clone, Copy, PartialEq)]
pub enum Transport {
    Server,
    Worker,
}

pub struct Host {
    transport: Transport,
    pub port: u16,
    pub process: Option<Running>,
    root: TempDir,
}

impl Host {
    pub fn new(transport: Transport) -> Self {
        let root = TempDir::new().unwrap();
        let mut host = Self { transport, port: free_port(), process: None, root };
        if transport == Transport::Worker {
            let site = std::env::var_os("NOUGHTS_SITE")
                .expect("NOUGHTS_SITE must name a folder that scripts/build-site wrote");
            for folder in ["", "check"] {
                let copy = host.site().join(folder);
                fs::create_dir_all(&copy).unwrap();
                let files = fs::read_dir(PathBuf::from(&site).join(folder)).unwrap().flatten();
                for file in files.filter(|file| file.path().is_file()) {
                    fs::copy(file.path(), copy.join(file.file_name())).unwrap();
                }
            }
        }
        host.start();
        host
    }

    pub fn site(&self) -> PathBuf {
        self.root.path().join(SUBFOLDER)
    }

    pub fn address(&self) -> String {
        match self.transport {
            Transport::Server => format!("http://127.0.0.1:{}/", self.port),
            Transport::Worker => format!("http://127.0.0.1:{}/{SUBFOLDER}/", self.port),
        }
    }

    pub fn start(&mut self) {
        let (program, arguments) = match self.transport {
            Transport::Server => (PROGRAM, ["serve", "--no-open", "--seed=1", "--port"]),
            Transport::Worker => ("python3", ["-m", "http.server", "--bind", "127.0.0.1"]),
        };
        let mut command = Command::new(program);
        command.args(arguments).arg(self.port.to_string());
        self.process = Some(spawn(command.current_dir(&self.root).stdout(Stdio::null())));
        wait_for_port(self.port);
    }

    pub fn stop(&mut self) {
        self.process = None;
    }
}
