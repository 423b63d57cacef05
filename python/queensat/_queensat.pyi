from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Literal, NoReturn, final, overload

from typing_extensions import Self, TypeAlias

__all__ = [
    "Board",
    "Formula",
    "FuzzReport",
    "Grade",
    "Problem",
    "Solutions",
    "__version__",
    "check",
    "check_formula",
    "count",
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

_Squares: TypeAlias = Iterable[Sequence[int]] | None
_Board: TypeAlias = Mapping[int, int] | Iterable[int | str | Iterable[float | str]]
_Engine: TypeAlias = Literal["sat", "backtrack", "mrv", "permutation"]
_Amo: TypeAlias = Literal["pairwise", "sequential", "commander", "product", "binary"]

@final
class Problem:
    def __new__(
        cls, n: int, queens: _Squares = None, blocks: _Squares = None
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
    def __new__(cls, columns: Iterable[int]) -> Self: ...
    def rows(self) -> list[str]: ...
    def index(self, value: object, start: int = 0, stop: int = ..., /) -> int: ...
    def count(self, value: object, /) -> int: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int, /) -> int: ...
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
class Formula:
    @property
    def clauses(self) -> list[list[int]]: ...
    @property
    def variables(self) -> int: ...
    def variable(self, row: int, column: int) -> int: ...
    def decode(self, model: Iterable[int]) -> Board: ...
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
    def missing(self) -> Board | None: ...
    @property
    def admitted(self) -> list[tuple[int, int]] | None: ...
    @property
    def notes(self) -> list[str]: ...
    def __bool__(self) -> bool: ...
    def _repr_svg_(self) -> str | None: ...
    def _repr_html_(self) -> str | None: ...

def solve_n_queens(n: int) -> list[list[str]]: ...
def total_n_queens(n: int) -> int: ...
def solutions(
    problem: int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    unique: bool = False,
    sort: bool = False,
    limit: int | None = None,
    engine: _Engine | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Solutions: ...
def count(
    problem: int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    unique: bool = False,
    engine: _Engine | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> int: ...
def find(
    problem: int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    seed: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Board | None: ...
def generate(
    family: Literal["blocked", "diagonals", "completion"],
    n: int,
    *,
    answer: Literal["sat", "unsat", "unique"] | None = None,
    seed: int = 0,
    constraints: int | None = None,
    timeout: float | None = None,
    threads: int | None = None,
) -> Problem: ...
def encode(
    problem: int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    amo: _Amo | None = None,
    implied: bool = True,
    unique: bool = False,
    symmetry_breaking: Literal["squares", "rows"] = "squares",
    shuffle: int | None = None,
) -> Formula: ...
def check(
    boards: Iterable[_Board] | str,
    problem: int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    all: bool = False,
    unique: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Grade: ...
def check_formula(
    clauses: Iterable[Iterable[int]],
    problem: int | Problem,
    *,
    queens: _Squares = None,
    blocks: _Squares = None,
    variable: Callable[[int, int], int | None] | None = None,
    unique: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
) -> Grade: ...
def fuzz(
    solve: Callable[[list[list[int]]], Iterable[object] | bool | None],
    time: float | None = 10,
    *,
    cases: int | None = None,
    seed: int = 0,
    tidy: bool = False,
) -> FuzzReport: ...
def run_command_line(typed: Sequence[str]) -> NoReturn: ...
