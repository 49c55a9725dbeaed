//! Drives a series as the page does: every step goes through JSON and the stored form.

use noughts::Limits;
use noughts_series::{Allowance, respond};
use serde_json::{Value, json};

/// Enough for every proof in these tests. Nodes, unlike time, do not depend on the machine's load.
const NODES: u64 = 20_000;

pub fn ask(request: Value) -> Result<Value, String> {
    let limits = Limits::new().nodes(NODES);
    let allowance = Allowance { limits, counts_nodes: true, ..Allowance::default() };
    let response = respond(serde_json::from_value(request).unwrap(), 1, &allowance);
    response.map(|response| json!(response)).map_err(|error| error.to_string())
}

/// The last response.
#[derive(Clone)]
pub struct Page(pub Value);

impl Page {
    pub fn new() -> Self {
        Self(ask(json!({})).unwrap())
    }

    pub fn at(link: &str) -> Self {
        let mut page = Self::new();
        page.send(json!({"link": link}));
        page
    }

    /// Sends a command, and does not let the series think.
    pub fn post(&mut self, command: impl Into<Value>) -> &mut Self {
        self.go_on(json!({"commands": [command.into()]}))
    }

    /// Adds the series and the log to a request, and sends it.
    pub fn go_on(&mut self, mut request: Value) -> &mut Self {
        (request["series"], request["log"]) = (self.0["series"].clone(), self.0["log"].clone());
        self.0 = ask(request).unwrap();
        self
    }

    /// Takes the log that another tab has stored.
    pub fn sharing(&mut self, other: &Self) -> &mut Self {
        self.0["log"] = other.0["log"].clone();
        self.go_on(json!({}))
    }

    /// One field of each game in the log, the newest first.
    pub fn games(&self, field: &str) -> Vec<&str> {
        let rows = self.0["games"].as_array().unwrap().iter();
        rows.map(|row| row[field].as_str().unwrap()).collect()
    }

    pub fn recall(&mut self, row: usize) -> &mut Self {
        self.send(self.0["games"][row]["command"].clone())
    }

    #[track_caller]
    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.send(json!({"link": link}))
    }

    /// Sends a command that must be accepted, and lets the series think until it is done.
    #[track_caller]
    pub fn send(&mut self, command: impl Into<Value>) -> &mut Self {
        assert_eq!(self.post(command).0["refusal"], Value::Null);
        while self.view("thinking") == true {
            self.go_on(json!({"think": true}));
        }
        self
    }

    #[track_caller]
    pub fn play(&mut self, cell: &str) -> &mut Self {
        self.send(json!({"type": cell}))
    }

    /// Sends a command that must be refused and change nothing, and returns the refusal.
    #[track_caller]
    pub fn refused(&mut self, command: impl Into<Value>) -> String {
        let before = self.0["series"].clone();
        assert_eq!(self.post(command).0["series"], before);
        self.0["refusal"].as_str().unwrap().into()
    }

    pub fn view(&self, field: &str) -> &Value {
        &self.0["view"][field]
    }

    pub fn text(&self, field: &str) -> &str {
        self.view(field).as_str().unwrap()
    }

    #[track_caller]
    pub fn says(&mut self, field: &str, words: &str) -> &mut Self {
        assert!(self.text(field).contains(words), "{field} is {:?}", self.text(field));
        self
    }

    pub fn score(&self) -> [u64; 3] {
        [0, 1, 2].map(|column| self.view("score")[column][1].as_u64().unwrap())
    }

    /// The names of the cells in which `field` is set.
    pub fn cells_with(&self, field: &str) -> Vec<String> {
        let cells = self.view("cells").as_array().unwrap().iter();
        let set = cells.filter(|cell| !cell[field].is_null() && cell[field] != false);
        set.map(|cell| cell["name"].as_str().unwrap().into()).collect()
    }
}
