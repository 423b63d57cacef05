//! Giving a small formula one unusual feature, in such a way that a solver that mishandles the
//! feature gets the wrong answer.

use oorandom::Rand32;

use super::feature::Feature;
use super::small::random_clause;
use crate::random::{below, pick, shuffled};
use crate::solver::cnf::Cnf;
use crate::solver::layout::{Layout, Quirk};
use crate::solver::sample::Sample;

impl Feature {
    /// Whether the formula that gets this feature should be satisfiable in the given `round`.
    ///
    /// A solver that loses clauses fails on an unsatisfiable formula, and one that shortens them on
    /// a satisfiable one. The first round has the answer that suits the usual mistake, and
    /// then the answers alternate.
    pub fn wants_satisfiable_formula(self, round: u64) -> bool {
        let starts_satisfiable = match self {
            // These make the formula unsatisfiable by themselves.
            Feature::OpposedUnits | Feature::EmptyClause => return true,
            Feature::RepeatedLiteral
            | Feature::Layout(Quirk::JoinedClauses | Quirk::NoFinalLineEnd) => false,
            _ => true,
        };
        starts_satisfiable == round.is_multiple_of(2)
    }

    /// The formula `ordinary`, changed so that it has this feature.
    pub fn added_to(self, ordinary: &Cnf, random: &mut Rand32) -> Sample {
        let mut cnf = ordinary.clone();

        match self {
            Feature::UnusedVariable => add_unused_variable(&mut cnf, random),
            Feature::RepeatedLiteral => {
                for clause in &mut cnf.clauses {
                    let literal = pick(clause, random);
                    clause.insert(below(clause.len() + 1, random), literal);
                }
            }
            Feature::RepeatedClause => {
                for clause in ordinary.clauses() {
                    insert_anywhere(&mut cnf, clause.to_vec(), random);
                }
            }
            Feature::Tautology => add_tautologies(&mut cnf, random),
            Feature::OpposedUnits => {
                let literal = random_clause(cnf.variables, 1, random)[0];
                insert_anywhere(&mut cnf, vec![literal], random);
                insert_anywhere(&mut cnf, vec![-literal], random);
                cnf.remove_repeated_clauses();
            }
            Feature::EmptyClause => insert_anywhere(&mut cnf, Vec::new(), random),
            Feature::NoClauses => {
                cnf.clauses.clear();
                cnf.variables = below(3, random);
            }
            Feature::Layout(quirk) => {
                let has_leading_comment = cnf.layout == Layout::Commented;
                cnf.layout = Layout::Unusual {
                    quirk,
                    has_leading_comment,
                };
            }
            Feature::NoLeadingComment => cnf.layout = Layout::Plain,
        }

        Sample::of(cnf)
    }
}

/// The variable is the first, the last, or one in between.
fn add_unused_variable(cnf: &mut Cnf, random: &mut Rand32) {
    let in_between = below(cnf.variables, random);
    let variables_before = pick(&[0, in_between, cnf.variables], random) as i32;

    cnf.renumber(|variable| variable + i32::from(variable > variables_before));
    cnf.variables += 1;
}

fn add_tautologies(cnf: &mut Cnf, random: &mut Rand32) {
    for variable in 1..=cnf.variables as i32 {
        let mut literals = random_clause(cnf.variables, below(2, random), random);
        literals.retain(|literal| literal.abs() != variable);
        literals.extend([variable, -variable]);

        let clause = shuffled(literals, random);
        insert_anywhere(cnf, clause, random);
    }
}

/// The first place and the last one are the most likely, since parsers treat them specially.
fn insert_anywhere(cnf: &mut Cnf, clause: Vec<i32>, random: &mut Rand32) {
    let end = cnf.clauses.len();
    let anywhere = below(end + 1, random);
    let place = pick(&[0, anywhere, anywhere, end], random);
    cnf.clauses.insert(place, clause);
}
