import itertools
from types import MappingProxyType

import numpy
import pandas
import pytest
import queensat


def test_boards_in_any_form():
    rows = queensat.solve_n_queens(4)
    matrices = [[[int(mark == "Q") for mark in row] for row in board] for board in rows]
    for boards in [
        [(1, 3, 0, 2), [2, 0, 3, 1]],
        rows,
        matrices,
        queensat.solutions(4),
        "2 4 1 3\n3 1 4 2\n",
        b"2 4 1 3\n3 1 4 2\n",
    ]:
        assert queensat.check(boards, 4, all=True).ok
    assert queensat.check([], 3, all=True) and not queensat.check([], 4)
    assert queensat.check([[1, 3, 0, 2]], 4, all=True).missing == (2, 0, 3, 1)
    for wrong in [
        [2, 4, 1, 3],
        [1, 3, 0],
        [],
        [1, 3, 0, -1],
        [".Q..", "...Q", "Q...", "..Q"],
    ]:
        grade = queensat.check([wrong], 4)
        assert not grade.ok and "boards[0]" in str(grade)


def test_a_dict_maps_rows_to_columns():
    assert queensat.check(
        [{0: 1, 1: 3, 2: 0, 3: 2}, {3: 1, 2: 3, 1: 0, 0: 2}], 4, all=True
    )
    assert queensat.check([MappingProxyType({0: 1, 1: 3, 2: 0, 3: 2})], 4)

    one_column = queensat.check([{1: 0, 3: 0, 0: 0, 2: 0}], 4)
    assert not one_column and "share a column" in str(one_column)
    assert "row 3 has no queen" in str(queensat.check([{0: 1, 1: 3, 2: 0}], 4))


def drawn(columns, queen, empty):
    return [[queen if column == at else empty for at in range(4)] for column in columns]


class ProgressBar:
    """Like tqdm around a generator: it has a length, but gives its items only once."""

    def __init__(self, items):
        self.length = len(items)
        self.items = iter(items)

    def __len__(self):
        return self.length

    def __iter__(self):
        yield from self.items


FORMS = [
    iter,
    ProgressBar,
    lambda columns: ProgressBar(drawn(columns, 1, 0)),
    lambda columns: [ProgressBar(row) for row in drawn(columns, 1, 0)],
    numpy.array,
    pandas.Series,
    lambda columns: list(enumerate(columns)),
    lambda columns: set(enumerate(columns)),
    lambda columns: drawn(columns, "Q", " "),
    lambda columns: drawn(columns, "O", "X"),
    lambda columns: drawn(columns, "X", "O"),
    lambda columns: drawn(columns, True, False),
    lambda columns: numpy.array(drawn(columns, 1.0, 0.0)),
    lambda columns: numpy.array(drawn(columns, 1, 0), dtype=numpy.uint8),
    lambda columns: numpy.array(drawn(columns, True, False)),
    lambda columns: numpy.argwhere(drawn(columns, 1, 0)),
    lambda columns: list(numpy.array(columns)),
    lambda columns: dict(enumerate(columns)),
    lambda columns: [iter(row) for row in drawn(columns, 1, 0)],
    lambda columns: (
        "".join(f"\n    {''.join(row)}" for row in drawn(columns, "Q", ".")) + "\n    "
    ),
    lambda columns: pandas.DataFrame(drawn(columns, 1, 0), columns=[1, 3, 0, 2]),
    lambda columns: ["".join(row) for row in drawn(columns, "Q", " ")],
    lambda columns: [" ".join(row) for row in drawn(columns, "♛", "·")],
    lambda columns: ["|" + "|".join(row) + "|" for row in drawn(columns, "Q", " ")],
    lambda columns: "\n".join("".join(row) for row in drawn(columns, "Q", ".")),
]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_board_is_read_as_written(form):
    for columns in itertools.product(range(4), repeat=4):
        is_solution = columns in [(1, 3, 0, 2), (2, 0, 3, 1)]
        assert queensat.check([form(columns)], 4).ok == is_solution, columns
        assert queensat.check_board(form(columns), 4).ok == is_solution, columns


@pytest.mark.parametrize("form", FORMS)
def test_a_list_with_as_many_boards_as_rows_is_a_list(form):
    grade = queensat.check([form((1, 3, 0, 2)) for _ in range(4)], 4)
    assert (grade.boards, grade.invalid, grade.duplicates) == (4, 0, 3)


@pytest.mark.parametrize("columns", [(1, 3, 0, 2), (0, 1, 2, 3)])
def test_one_board_in_place_of_a_list_is_named(columns):
    for board in [
        columns,
        queensat.find(4),
        numpy.array(columns),
        dict(enumerate(columns)),
        list(enumerate(columns)),
        [(row + 1, column + 1) for row, column in enumerate(columns)],
        numpy.eye(5),
        drawn(columns, 1, 0),
        drawn(columns, "Q", "."),
        numpy.array(drawn(columns, 1.0, 0.0)),
        ["".join(row) for row in drawn(columns, "Q", ".")],
    ]:
        with pytest.raises(TypeError, match="but got one board. Use check_board"):
            queensat.check(board, 4)


def test_a_list_in_place_of_one_board_is_named():
    for boards in [list(queensat.solutions(4)), queensat.solve_n_queens(4)]:
        with pytest.raises(TypeError, match="but got a list of boards. Use check for"):
            queensat.check_board(boards, 4)

    for boards in [queensat.solutions(4), [[0, 1, 2, 3], [1, 3, 0, 2]]]:
        with pytest.raises(ValueError, match="If this is a list of boards, use check"):
            queensat.check_board(boards, 4)


def test_lists_that_look_like_one_board_are_still_lists():
    assert queensat.check([[0]], 1, all=True)
    assert queensat.check([[0, 1], [1, 0]], 2).invalid == 2
    assert queensat.check([[0, 0, 0, 0]] * 4, 4).invalid == 4
    assert queensat.check([[0, 1], [1, 0], [1, 1]], 4).invalid == 3
    assert queensat.check([[" Q  ", "    ", "Q   ", "  Q "]] * 4, 4).invalid == 4
    assert queensat.check(iter(numpy.eye(4, dtype=int)), 4).invalid == 4


def test_no_board_is_lost_from_an_object_that_can_be_read_only_once():
    grade = queensat.check(ProgressBar([[0, 1, 2, 3], [1, 3, 0, 2]]), 4)
    assert (grade.boards, grade.invalid) == (2, 1)
    assert queensat.check(ProgressBar([[0, 0, 0]] * 3), 3, all=True).invalid == 3

    solutions = [[1, 3, 0, 2], [2, 0, 3, 1]]
    assert str(queensat.draw(ProgressBar(solutions))) == str(queensat.draw(solutions))


@pytest.mark.parametrize("board", [[0], ["Q"], "Q", [[1]], [(0, 0)], {0: 0}])
def test_the_smallest_board_in_each_form(board):
    assert queensat.check_board(board, 1)


def test_a_generator_may_yield_the_same_list_again():
    def boards():
        board = [1, 3, 0, 2]
        yield board
        board.reverse()
        yield board

    assert queensat.check(boards(), 4, all=True)


def test_one_board_is_checked_against_its_problem():
    board = [1, 3, 0, 2]
    assert str(queensat.check_board(board, 4, blocks=[(1, 3)])) == (
        "failed: there is a queen on the blocked square (1, 3)"
    )
    assert str(queensat.check_board(board, queensat.Problem(4, [(0, 2)]))) == (
        "failed: the pre-placed queen on (0, 2) is missing"
    )
    assert "(0, 0) and (1, 1)" in str(queensat.check_board({(0, 0), (1, 1)}, 2))


def test_a_grade_gives_its_numbers():
    def numbers(grade):
        return grade.boards, grade.invalid, grade.duplicates, grade.missing_count

    # The 6×6 board has four solutions, which are all in one symmetry class.
    first, second = (1, 3, 5, 0, 2, 4), (2, 5, 1, 4, 0, 3)
    boards = [first, [0] * 6, first, second, [], first, first]
    assert numbers(queensat.check(boards, 6)) == (7, 2, 3, None)
    assert numbers(queensat.check(boards, 6, all=True)) == (7, 2, 3, 2)
    assert numbers(queensat.check(boards, 6, unique=True)) == (7, 2, 4, 0)
    assert "boards[2] is a duplicate of boards[0]" in str(queensat.check(boards, 6))

    assert numbers(queensat.check_board(first, 6)) == (1, 0, 0, None)
    assert numbers(queensat.check_formula([[1]], 1)) == (None, None, None, None)

    too_many_to_count = queensat.check([], 200)
    assert "at least" in str(too_many_to_count)
    assert too_many_to_count.missing_count is None


def test_a_board_that_counts_from_1_gets_a_hint():
    for board in [[2, 4, 1, 3], [(1, 2), (2, 4), (3, 1), (4, 3)]]:
        assert "subtract 1" in str(queensat.check_board(board, 4))
        assert "subtract 1" in str(queensat.check([board], 4))
    assert "hint" not in str(queensat.check_board([1, 3, 0, 7], 4))


def test_a_text_has_lines_but_its_squares_count_from_0():
    grade = queensat.check("2 4 1 3\n1 2 3 4\n", 4)
    assert "board 2 (line 2) is invalid: the queens on (0, 0) and (1, 1)" in str(grade)


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ([1, 3, 0], "the number of rows is 3 instead of 4"),
        ([1, 3, 0, -2], "the queen on (3, -2) is off the board"),
        ([".Q..", "...Q", "Q...", "..Q"], "the length of row 3 is 3 instead of 4"),
        (
            [".Q..", "...Q", "Q...", "..Q.", "...."],
            "the number of rows is 5 instead of 4",
        ),
    ],
)
def test_a_board_of_the_wrong_shape_is_invalid(board, reason):
    assert f"boards[0] is invalid: {reason}" in str(queensat.check([board], 4))


@pytest.mark.parametrize(
    "boards",
    [
        [{0, 1, 2, 3}],
        [{"a": 1, "b": 3, "c": 0, "d": 2}],
        [{(0, 1): 1, (1, 3): 1, (2, 0): 1, (3, 2): 1}],
        [[{1: "Q"}, {3: "Q"}, {0: "Q"}, {2: "Q"}]],
        [[1, 3, 0, None]],
        [[1.0, 3.0, 0.0, 2.0]],
        [[True, 3, False, 2]],
        [1, 3, 0, 2],
        [".Q..", "...Q", "Q...", "..Q."],
        {(1, 3, 0, 2): "a dict of boards"},
    ],
)
def test_a_type_that_is_not_understood_is_an_error(boards):
    with pytest.raises(TypeError, match="board"):
        queensat.check(boards, 4)


def test_nothing_else_reads_the_keys_of_a_dict():
    for call in [
        lambda: queensat.Board({1: 0, 3: 0, 0: 0, 2: 0}),
        lambda: queensat.encode(4).decode({2: False, 8: True, 9: True, 15: True}),
        lambda: queensat.check_formula([{1: False}], 1),
    ]:
        with pytest.raises(TypeError, match="but got a dict"):
            call()


def test_an_unknown_mark_is_an_error():
    with pytest.raises(ValueError, match=r'boards\[0\]: "K" is neither a queen'):
        queensat.check([[".K..", "...K", "K...", "..K."]], 4)
