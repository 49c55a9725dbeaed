//! A class at a glance, for the coach.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::{View, name};
use crate::check::report::Task;
use crate::phrase::{Language, say};

const STATUSES: [&str; 6] = ["ok", "differs", "wrong", "waits", "missing", "unread"];
const MOST_FAULTS: usize = 10;

#[derive(Serialize)]
pub struct Grid {
    /// Above the learner, the five steps, the score and the strategy.
    pub headings: Vec<String>,
    /// Each status that occurs, its word, and what that means.
    pub legend: Vec<(&'static str, String, String)>,
    /// How many learners have each fault, and its name. The commonest is first.
    pub faults: Vec<(String, String)>,
}

/// Each of them once.
fn faults(view: &View) -> impl Iterator<Item = String> {
    let faults = view.steps.iter().zip(Task::ALL).flat_map(move |(step, task)| {
        let missing = (step.status == "missing").then_some(&step.word);
        let faults = step.cases.iter().map(|case| &case.name).chain(missing);
        faults.map(move |fault| match &*step.status {
            // The file does not load, which is no fault of this step's.
            "unread" => fault.clone(),
            _ => format!("{}: {fault}", name(task, view.language)),
        })
    });
    faults.unique()
}

impl Grid {
    pub fn new(views: &[View], language: Language) -> Self {
        let mut headings = vec![say!(language, "heading-learner")];
        headings.extend(Task::ALL.map(|task| name(task, language)));
        headings.extend([say!(language, "heading-score"), say!(language, "heading-strategy")]);
        let occurs =
            |status: &&str| views.iter().flat_map(|v| &v.steps).any(|s| s.status == *status);
        let legend = STATUSES.into_iter().filter(occurs).map(|status| {
            let words = |kind| language.say(&format!("{kind}.{status}"));
            (status, words("status"), words("legend"))
        });
        let counts = views.iter().flat_map(faults).counts().into_iter();
        let counts = counts.map(|(fault, count)| (Reverse(count), fault)).k_smallest(MOST_FAULTS);
        let faults =
            counts.map(|(count, fault)| (say!(language, "learners", count = count.0), fault));
        Self { headings, legend: legend.collect(), faults: faults.collect() }
    }
}
