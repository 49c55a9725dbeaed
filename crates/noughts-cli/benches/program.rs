//! The real program under load: long inputs and many clients.

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use noughts::{Board, Dice, Position};
use serde_json::json;

/// The most memory that a process has held, where the system tells.
fn peak_memory(id: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().into()
}

fn evaluate(millions: u64) {
    let mut dice = Dice::seeded(1);
    let line = |number: usize| {
        let mut position = Position::new(Board::STRIP);
        for _ in 0..number % 20 {
            let _ = position.play(dice.empty_cell(&position).unwrap());
        }
        format!("{position}\n")
    };
    let block: String = (0..100_000).map(line).collect();
    let mut command = Command::new(support::PROGRAM);
    let mut child =
        command.arg("evaluate").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let (mut input, started) = (child.stdin.take().unwrap(), Instant::now());
    (0..10 * millions).for_each(|_| input.write_all(block.as_bytes()).unwrap());
    let memory = peak_memory(child.id());
    drop(input);
    assert!(child.wait().unwrap().success());
    let rate = millions as f64 / started.elapsed().as_secs_f64();
    println!(
        "evaluate {millions} million: {:.2?}, {rate:.1} million a second, {memory}",
        started.elapsed()
    );
}

fn request(host: &str, line: &str, body: &str) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect(host)?;
    let headers = format!("Host: {host}\r\nConnection: close\r\nContent-Type: application/json");
    write!(stream, "{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
    Ok(stream)
}

/// 200 clients each start and drop 40 searches, while another loads the page.
fn server() {
    let server = support::serve();
    let search = json!({"commands": [{"open": "8x8:5"}, "values"], "think": true}).to_string();
    let answer_time = |line, body: &str| {
        let (started, mut answer) = (Instant::now(), String::new());
        request(&server.host, line, body).unwrap().read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 200"));
        started.elapsed()
    };
    let mut slowest = Duration::ZERO;
    thread::scope(|scope| {
        for client in 0..200 {
            let (host, search) = (&server.host, &search);
            scope.spawn(move || {
                for _ in 0..40 {
                    let _stream = request(host, "POST /v1/series", search).unwrap();
                    thread::sleep(Duration::from_millis(50 + 2 * client));
                }
            });
        }
        for _ in 0..50 {
            slowest = slowest.max(answer_time("GET /", "") + answer_time("POST /v1/series", "{}"));
            thread::sleep(Duration::from_millis(200));
        }
    });
    let reply = answer_time(
        "POST /v1/series",
        &json!({"commands": [{"play": 4}], "think": true}).to_string(),
    );
    let memory = peak_memory(server.process.0.id());
    println!(
        "server under 200 clients: slowest new page {slowest:.1?}, {memory}, then a reply in {reply:.1?}"
    );
}

fn main() {
    evaluate(1);
    evaluate(10);
    server();
}
