//! The one word that sums up a check, and the counts of such words that decide the exit code.

use queensat::check::{Grade, Mark};
use queensat::internal::counted;

/// The result of checking one text. The statuses are in the order of their weight: if a program has
/// several, the last of them sums it up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Ok,
    Undecided,
    TimedOut,
    Unreadable,
    Crashed,
    Failed,
}

impl Status {
    pub fn of(grade: &Grade) -> Self {
        match (grade, grade.mark()) {
            (Grade::Crashed(_), _) => Status::Crashed,
            (Grade::TimedOut, _) => Status::TimedOut,
            (_, Mark::Right) => Status::Ok,
            (_, Mark::Wrong) => Status::Failed,
            _ => Status::Undecided,
        }
    }

    /// The word for people.
    pub fn word(self) -> &'static str {
        match self {
            Status::TimedOut => "timed out",
            _ => self.name(),
        }
    }

    /// The value of `status` in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Status::Ok => "ok",
            Status::Undecided => "undecided",
            Status::TimedOut => "timed_out",
            Status::Unreadable => "unreadable",
            Status::Crashed => "crashed",
            Status::Failed => "failed",
        }
    }
}

/// How many of the texts have each kind of result so far.
#[derive(Default)]
pub struct Tally {
    pub total: usize,
    /// The number of texts that have a result.
    pub done: usize,
    pub correct: usize,
    /// A crash counts as wrong.
    pub wrong: usize,
    pub unreadable: usize,
}

impl Tally {
    pub fn new(total: usize) -> Self {
        Tally {
            total,
            ..Tally::default()
        }
    }

    pub fn add(&mut self, status: Status) {
        self.done += 1;
        match status {
            Status::Ok => self.correct += 1,
            Status::Failed | Status::Crashed => self.wrong += 1,
            Status::Unreadable => self.unreadable += 1,
            Status::Undecided | Status::TimedOut => {}
        }
    }

    /// The number of texts whose check is unfinished, or has not begun.
    pub fn undecided(&self) -> usize {
        self.total - self.correct - self.wrong - self.unreadable
    }

    /// A line such as `3 files: 2 ok, 1 failed`. It leaves out the results that no text has.
    pub fn summary(&self, noun: &str) -> String {
        let counts = [
            (self.correct, "ok"),
            (self.wrong, "failed"),
            (self.unreadable, "unreadable"),
            (self.undecided(), "undecided"),
        ];

        let mut parts = Vec::new();
        for (count, result) in counts {
            if count > 0 {
                parts.push(format!("{count} {result}"));
            }
        }
        format!("{}: {}", counted(self.total as u64, noun), parts.join(", "))
    }
}
