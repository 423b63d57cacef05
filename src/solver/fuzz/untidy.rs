//! What DIMACS allows and tidy encoders never write. The answer stays known.

use oorandom::Rand32;

use crate::random::{below, pick, shuffled};
use crate::solver::Witness;
use crate::solver::cnf::Quirk;
use crate::solver::sample::{MOST_MODELS, Sample};

/// Gives `sample` each kind of untidiness with a chance of one in `rarity`.
pub fn make_untidy(sample: &mut Sample, rarity: usize, random: &mut Rand32) {
    let Sample {
        cnf,
        count,
        example,
        ..
    } = sample;
    let mut is_due = |rarity| below(rarity, random) == 0;
    let [
        repeats_literals,
        repeats_clauses,
        has_tautologies,
        has_unused,
    ] = [rarity; 4].map(&mut is_due);
    // These two hide whatever else a formula would show, so they are rarer.
    let [has_empty_clause, has_opposed_units] = [5 * rarity, 3 * rarity].map(&mut is_due);
    cnf.quirks = Quirk::ALL
        .iter()
        .copied()
        .filter(|_| is_due(2 * rarity))
        .collect();

    let variables = cnf.variables;
    let literal =
        |random: &mut Rand32| (1 + below(variables, random) as i32) * pick(&[1, -1], random);
    let mut added = Vec::new();
    for _ in 0..if variables > 0 && !cnf.clauses.is_empty() {
        1 + below(cnf.clauses.len().min(40), random)
    } else {
        0
    } {
        let [place, other] = [(); 2].map(|()| below(cnf.clauses.len(), random));
        let clause = &mut cnf.clauses[place];
        if repeats_literals && !clause.is_empty() {
            let lit = pick(clause, random);
            clause.insert(below(clause.len() + 1, random), lit);
        }
        added.extend(repeats_clauses.then(|| cnf.clauses[other].clone()));
        if has_tautologies {
            let lit = literal(random);
            let others = Vec::from_iter((0..below(3, random)).map(|_| literal(random)));
            added.push(shuffled(others.into_iter().chain([lit, -lit]), random));
        }
    }
    let contradiction = match (has_empty_clause, has_opposed_units && variables > 0) {
        (true, _) => vec![Vec::new()],
        (false, true) => [literal(random)]
            .map(|lit| vec![vec![lit], vec![-lit]])
            .concat(),
        (false, false) => Vec::new(),
    };
    if !contradiction.is_empty() {
        (*count, *example) = (Some(0), None);
    }
    for clause in added.into_iter().chain(contradiction) {
        let end = cnf.clauses.len();
        cnf.clauses.insert(
            pick(
                &[0, end, below(end + 1, random), below(end + 1, random)],
                random,
            ),
            clause,
        );
    }

    let unused = 1 + below(2, random);
    // A known model is in terms of the present numbers.
    if has_unused
        && !matches!(example, Some(Witness::Model(_)))
        && count.is_none_or(|count| count << unused <= MOST_MODELS)
    {
        let gap = pick(
            &[0, variables, variables, below(variables + 1, random)],
            random,
        ) as i32;
        cnf.renumber(|variable| variable + if variable > gap { unused as i32 } else { 0 });
        cnf.variables += unused;
        *count = count.map(|count| count << unused);
    }
}
