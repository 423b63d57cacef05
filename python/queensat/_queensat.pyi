from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, NoReturn, SupportsFloat, SupportsIndex, final, overload

from typing_extensions import Self, TypeAlias

__all__ = [
    "Board",
    "Drawing",
    "Formula",
    "FuzzReport",
    "Grade",
    "Problem",
    "Solutions",
    "__version__",
    "check",
    "check_board",
    "check_formula",
    "count",
    "draw",
    "encode",
    "find",
    "fuzz",
    "generate",
    "run_command_line",
    "solutions",
    "solve_n_queens",
    "total_n_queens",
]

__version__: str

# Unlike `int` and `float`, these also cover the numbers of NumPy.
_Int: TypeAlias = SupportsIndex
_Seconds: TypeAlias = SupportsFloat

_Squares: TypeAlias = Iterable[Iterable[_Int]] | None
_Board: TypeAlias = Mapping[Any, _Int] | Iterable[_Int | Iterable[SupportsFloat | str]]
_Clauses: TypeAlias = Iterable[Iterable[_Int]] | Formula | str | bytes | PathLike[str]
_Variables: TypeAlias = (
    Callable[[int, int], _Int | None]
    | Mapping[Any, _Int | None]
    | Iterable[Iterable[_Int | None]]
)
_Engine: TypeAlias = Literal["sat", "backtrack", "mrv", "permutation"]
_Amo: TypeAlias = Literal["pairwise", "sequential", "commander", "product", "binary"]

@final
class Problem:
    def __new__(
        cls, n: _Int, queens: _Squares = None, blocks: _Squares = None
    ) -> Self: ...
    @staticmethod
    def parse(text: str) -> Problem: ...
    @property
    def n(self) -> int: ...
    @property
    def queens(self) -> list[tuple[int, int]]: ...
    @property
    def blocks(self) -> list[tuple[int, int]]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __getnewargs__(self) -> tuple[int, _Squares, _Squares]: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Board(Sequence[int]):
    def __new__(cls, columns: Iterable[_Int]) -> Self: ...
    def rows(self) -> list[str]: ...
    def index(self, value: object, start: int = 0, stop: int = ..., /) -> int: ...
    def count(self, value: object, /) -> int: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: _Int, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[int, ...]: ...
    def __iter__(self) -> Iterator[int]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Board | tuple[int, ...], /) -> bool: ...
    def __le__(self, other: Board | tuple[int, ...], /) -> bool: ...
    def __gt__(self, other: Board | tuple[int, ...], /) -> bool: ...
    def __ge__(self, other: Board | tuple[int, ...], /) -> bool: ...
    def __hash__(self) -> int: ...
    def __getnewargs__(self) -> tuple[tuple[int, ...]]: ...
    def _repr_svg_(self) -> str | None: ...

@final
class Solutions:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Board: ...

@final
class Drawing:
    def _repr_svg_(self) -> str | None: ...
    def _repr_html_(self) -> str | None: ...

@final
class Formula:
    @property
    def clauses(self) -> list[list[int]]: ...
    @property
    def variables(self) -> int: ...
    def variable(self, row: _Int, column: _Int) -> int: ...
    def decode(self, model: Iterable[_Int]) -> Board: ...
    def write_dimacs(self, path: str | PathLike[str]) -> None: ...

@final
class FuzzReport:
    @property
    def ok(self) -> bool: ...
    @property
    def cases(self) -> int: ...
    @property
    def formula(self) -> list[list[int]] | None: ...
    def __bool__(self) -> bool: ...
    def _repr_pretty_(self, printer: object, _cycle: bool) -> None: ...

@final
class Grade:
    @property
    def ok(self) -> bool: ...
    @property
    def decided(self) -> bool: ...
    @property
    def boards(self) -> int | None: ...
    @property
    def invalid(self) -> int | None: ...
    @property
    def duplicates(self) -> int | None: ...
    @property
    def missing_count(self) -> int | None: ...
    @property
    def missing(self) -> Board | None: ...
    @property
    def admitted(self) -> list[tuple[int, int]] | None: ...
    @property
    def notes(self) -> list[str]: ...
    def __bool__(self) -> bool: ...
    def _repr_svg_(self) -> str | None: ...
    def _repr_html_(self) -> str | None: ...

def solve_n_queens(n: _Int) -> list[list[str]]: ...
def total_n_queens(n: _Int) -> int: ...
def solutions(
    problem: _Int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    unique: bool = False,
    sort: bool = False,
    limit: _Int | None = None,
    engine: _Engine | None = None,
    timeout: _Seconds | None = None,
    threads: _Int | None = None,
) -> Solutions: ...
def count(
    problem: _Int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    unique: bool = False,
    engine: _Engine | None = None,
    timeout: _Seconds | None = None,
    threads: _Int | None = None,
) -> int: ...
def find(
    problem: _Int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    seed: _Int | None = None,
    timeout: _Seconds | None = None,
    threads: _Int | None = None,
) -> Board | None: ...
def generate(
    family: Literal["blocked", "diagonals", "completion"],
    n: _Int,
    *,
    answer: Literal["sat", "unsat", "unique"] | None = None,
    seed: _Int = 0,
    constraints: _Int | None = None,
    timeout: _Seconds | None = None,
    threads: _Int | None = None,
) -> Problem: ...
def encode(
    problem: _Int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    amo: _Amo | None = None,
    implied: bool = True,
    unique: bool = False,
    symmetry_breaking: Literal["squares", "rows"] = "squares",
    shuffle: _Int | None = None,
) -> Formula: ...
def draw(
    boards: Iterable[_Board] | _Board, problem: _Int | Problem | None = None
) -> Drawing: ...
def check_board(
    board: _Board,
    problem: _Int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
) -> Grade: ...
def check(
    boards: Iterable[_Board] | str | bytes,
    problem: _Int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    all: bool = False,
    unique: bool = False,
    timeout: _Seconds | None = None,
    threads: _Int | None = None,
) -> Grade: ...
def check_formula(
    clauses: _Clauses,
    problem: _Int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    variable: _Variables | None = None,
    unique: bool = False,
    timeout: _Seconds | None = None,
    threads: _Int | None = None,
) -> Grade: ...
def fuzz(
    solve: Callable[[list[list[int]]], Iterable[object] | bool | None],
    time: _Seconds | None = 10,
    *,
    cases: _Int | None = None,
    seed: _Int = 0,
    tidy: bool = False,
) -> FuzzReport: ...
def run_command_line(typed: Sequence[str]) -> NoReturn: ...
