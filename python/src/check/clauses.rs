//! The argument `clauses` of `check_formula`.
//!
//! Some objects of PySAT and z3 are not clauses. They are not converted here, because a report would
//! then be about clauses that the user has never seen. The error shows the code that converts them.

use std::path::PathBuf;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use queensat::internal::Locate;

use crate::argument::{explain_type_error, wrong_type};
use crate::containers::{array_to_lists, literals};
use crate::convert::gather_indexed;
use crate::formula::Formula;

const ACCEPTED: &str = "a list of clauses such as [[1, 2], [-1, -2]], the path of a DIMACS file, or \
                        the text of such a file";

const FROM_PYSAT_SOLVER: &str = "\
clauses must be a list of clauses, but got a PySAT solver, which does not give its clauses back. \
Collect them in a CNF object, with cnf.append(clause) in place of solver.add_clause(clause). Then \
pass cnf to check_formula, and make your solver with Solver(bootstrap_with=cnf)";

const FROM_CNF_PLUS: &str = "\
clauses must be a list of clauses, but got a CNFPlus that also has \"at most\" constraints. If your \
formula is called cnf, turn those into clauses like this:

    from pysat.card import CardEnc
    from pysat.formula import IDPool
    pool = IDPool(start_from=cnf.nv + 1)
    clauses = list(cnf.clauses)
    for literals, bound in cnf.atmosts:
        clauses += CardEnc.atmost(literals, bound, vpool=pool).clauses";

const FROM_Z3: &str = "\
clauses must be a list of clauses, but got an object from z3. Your formula needs a z3.Bool for each \
square, with the row and the column in its name, such as \"q_0_1\". Set constraints to your Goal, to \
your list of constraints, or to solver.assertions(). Then turn them into DIMACS text like this:

    goal = z3.Goal()
    goal.add(*constraints)
    to_cnf = z3.Then(\"simplify\", \"lia2card\", \"card2bv\", \"bit-blast\", \"tseitin-cnf\")
    cnf = to_cnf(goal)[0]
    assert z3.Probe(\"is-propositional\")(cnf), \"some constraints are not Boolean\"
    clauses = cnf.dimacs()";

/// A formula in one of the forms that `check_formula` takes.
pub enum Clauses {
    List(Vec<Vec<i32>>),
    Text(Vec<u8>),
    File(PathBuf),
}

impl Clauses {
    pub fn read(object: &Bound<PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() {
            let text: String = object.extract()?;
            if is_dimacs_text(&text) {
                return Ok(Clauses::Text(text.into_bytes()));
            }
            return Ok(Clauses::File(object.extract()?));
        }
        if let Ok(bytes) = object.cast::<PyBytes>() {
            return Ok(Clauses::Text(bytes.as_bytes().to_vec()));
        }
        if object.hasattr("__fspath__")? {
            return Ok(Clauses::File(object.extract()?));
        }
        if object.is_instance_of::<Formula>() {
            return read_list(&object.getattr("clauses")?).map(Clauses::List);
        }

        // An open file would give its lines in place of clauses.
        if object.hasattr("readline")? {
            return Err(wrong_type(object, "clauses", ACCEPTED));
        }

        refuse_other_libraries(object)?;
        read_list(object).map(Clauses::List)
    }

    /// How a report says where a clause is.
    pub fn locate(&self) -> Locate {
        match self {
            Clauses::List(_) => Locate::ByIndex,
            Clauses::Text(_) | Clauses::File(_) => Locate::ByLine,
        }
    }
}

/// Whether a string is the text of a formula, and not the name of a file.
fn is_dimacs_text(text: &str) -> bool {
    text.contains('\n') || text.starts_with("p cnf ")
}

fn read_list(object: &Bound<PyAny>) -> PyResult<Vec<Vec<i32>>> {
    let object = array_to_lists(object)?;
    let clauses = explain_type_error(object.try_iter(), &object, "clauses", ACCEPTED)?;
    gather_indexed(&clauses, read_clause)
}

fn read_clause(clause: &Bound<PyAny>, index: usize) -> PyResult<Vec<i32>> {
    match literals(clause, format_args!("clauses[{index}]")) {
        Ok(literals) if literals.contains(&0) => Err(PyValueError::new_err(format!(
            "clauses[{index}] contains a 0. Number the variables from 1, and do not end the \
             clauses with 0"
        ))),
        Ok(literals) => Ok(literals),
        Err(error) => {
            refuse_other_libraries(clause)?;
            Err(error)
        }
    }
}

/// Fails, and says how to convert `object`, if it is from PySAT or z3 and is not just clauses.
fn refuse_other_libraries(object: &Bound<PyAny>) -> PyResult<()> {
    let module = object.get_type().module()?.to_string();
    let has_cardinality_constraints = match object.getattr_opt("atmosts")? {
        Some(constraints) => constraints.is_truthy()?,
        None => false,
    };

    if module == "pysat.solvers" {
        Err(PyTypeError::new_err(FROM_PYSAT_SOLVER))
    } else if has_cardinality_constraints {
        Err(PyTypeError::new_err(FROM_CNF_PLUS))
    } else if module.starts_with("z3.") {
        Err(PyTypeError::new_err(FROM_Z3))
    } else {
        Ok(())
    }
}
