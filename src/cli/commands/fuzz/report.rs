//! What `fuzz` prints and saves after a run with generated formulas.

use std::io::Write;

use anyhow::Result;
use queensat::internal::{
    Audience, Bug, FORMULA_FILE, FuzzSummary, FuzzVerdict, ReportText, SavedAt,
};
use queensat::solver::{FuzzReport, Tester};

use crate::cli::conclusion::Conclusion;
use crate::cli::io::bug_folder::{BugFolder, warn_unless_saved};
use crate::cli::io::console::printable;
use crate::cli::io::json::{Object, object};
use crate::cli::io::output::Output;
use crate::cli::run::Run;

/// Saves the bugs of `report`, and writes it to `output` as text or as JSON.
pub fn conclude(
    report: &FuzzReport,
    tester: &Tester,
    is_json: bool,
    mut output: Output,
    run: &Run,
) -> Result<Conclusion> {
    let summary = FuzzSummary::of(report);
    let saved = warn_unless_saved(save(&summary.bugs, tester, run), run).unwrap_or_default();

    if is_json {
        output.write_json(&to_json(report, &summary, &saved))?;
    } else {
        let audience = Audience::CommandLine(&saved);
        let text = ReportText { report, audience };
        for line in text.to_string().lines() {
            writeln!(output, "{}", printable(line))?;
        }
        output.flush()?;
    }
    for warning in &summary.warnings {
        run.console.say(format_args!("warning: {warning}"));
    }

    Ok(match summary.verdict {
        FuzzVerdict::NoBug => Conclusion::complete(output),
        FuzzVerdict::Bug => Conclusion::complete(output).no_if(true),
        FuzzVerdict::NoCaseFinished => Conclusion::partial(
            output,
            "the solver did not finish any formula, so nothing was tested",
        ),
        FuzzVerdict::Stopped => Conclusion::partial(output, "the test is partial"),
    })
}

/// Saves the first bug in a new folder, and each further one in a folder inside that. So one path
/// is enough to replay them all.
fn save(bugs: &[Bug], tester: &Tester, run: &Run) -> Result<Vec<SavedAt>> {
    let Some((first, others)) = bugs.split_first() else {
        return Ok(Vec::new());
    };

    let folder = BugFolder::new()?;
    let mut saved = vec![save_in(&folder, first, tester, run)?];
    for (number, bug) in (2..).zip(others) {
        let inner = folder.inner(&format!("bug-{number:02}"))?;
        saved.push(save_in(&inner, bug, tester, run)?);
    }
    Ok(saved)
}

fn save_in(folder: &BugFolder, bug: &Bug, tester: &Tester, run: &Run) -> Result<SavedAt> {
    folder.save_text(FORMULA_FILE, &bug.failure.formula.to_string(), run)?;
    folder.save_evidence(bug.evidence, run)?;

    let formula = folder.formula_path();
    let command = tester.command_line(&formula, &folder.path().join("proof"));
    Ok(SavedAt {
        folder: folder.path().display().to_string(),
        formula: formula.display().to_string(),
        command: command.unwrap_or_default(),
    })
}

fn to_json(report: &FuzzReport, summary: &FuzzSummary, saved: &[SavedAt]) -> Object {
    let mut unusual_bugs = Vec::new();
    for (index, bug) in summary.bugs.iter().enumerate() {
        if bug.failure.feature.is_some() {
            unusual_bugs.push(bug_to_json(bug, saved.get(index)));
        }
    }

    let json = object! {
        ok: summary.verdict == FuzzVerdict::NoBug,
        complete: summary.is_complete(),
        cases: summary.cases,
        satisfiable: report.satisfiable,
        unsatisfiable: report.unsatisfiable,
        without_model: report.without_model,
        dropped: report.dropped,
        refused: &report.refused,
        warnings: &summary.warnings,
        seconds: report.time.as_secs_f64(),
        solver_seconds: report.solver_time.as_secs_f64(),
        unusual_faults: unusual_bugs,
    };
    let first_bug = summary.bugs.first();
    json.with_some(
        "fault",
        first_bug.map(|bug| bug_to_json(bug, saved.first())),
    )
}

fn bug_to_json(bug: &Bug, saved: Option<&SavedAt>) -> Object {
    let failure = bug.failure;
    object! {
        verdict: &bug.kind,
        reason: &failure.attempt.reason,
        feature: &failure.feature,
        layout: &failure.layout,
        folder: saved.map(|saved| &saved.folder),
        variables: failure.formula.variables(),
        clauses: failure.formula.clauses().len(),
        command: saved.map(|saved| &saved.command),
    }
}
