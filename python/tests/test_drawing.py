import re
from xml.etree import ElementTree

import numpy
import pytest
import queensat


def marked_squares(drawing):
    """For each board in the picture, the squares that are red."""
    boards = ElementTree.fromstring(drawing._repr_svg_()).findall("{*}g")
    marked = []
    for board in boards:
        outlines = [path.get("d") for path in board.findall("{*}path")]
        corners = [re.match(r"M(\d+) (\d+)", outline).groups() for outline in outlines]
        marked.append({(int(y), int(x)) for x, y in corners})
    return marked


def test_every_attack_is_marked():
    # The second board has two separate attacks, and a queen in row 2 that is safe.
    drawing = queensat.draw([[0, 2, 4, 1, 3], [0, 0, 4, 1, 1]])
    assert marked_squares(drawing) == [set(), {(0, 0), (1, 0), (3, 1), (4, 1)}]
    assert "boards[1] is invalid" in drawing._repr_html_()
    assert "boards[0]" not in str(drawing)


@pytest.mark.parametrize(
    "board",
    [
        [1, 3, 0, 2, 4],
        [1, 3, 0],
        [2, 4, 1, 3],
        [],
        [(0, 1), (1, 3), (2, 0), (3, 2), (4, 4)],
        [".Q..", "...Q", "Q...", "..Q.Q"],
        [".Q..", "...Q", "Q...", "..Q"],
    ],
)
def test_a_board_of_the_wrong_shape_does_not_look_like_a_solution(board):
    drawing = queensat.draw([board], 4)
    assert marked_squares(drawing) != [set()]
    assert "boards[0] is invalid" in str(drawing)


def test_each_board_has_its_own_size_and_problem():
    boards = [queensat.find(4), queensat.find(6, blocks=[(0, 0)]), [(0, 0), (4, 1)]]
    drawing = queensat.draw(boards)
    texts = str(drawing).split("\n\n")
    assert [text.count(".") + text.count("Q") for text in texts] == [16, 35, 25]
    assert texts[1].startswith(" x ")

    image = ElementTree.fromstring(drawing._repr_svg_())
    defined = {"#" + group.get("id") for group in image.findall("{*}defs/{*}g")}
    link = "{http://www.w3.org/1999/xlink}href"
    assert {use.get(link) for use in image.findall(".//{*}use")} == defined
    assert len(defined) == 1 + len(boards)


@pytest.mark.parametrize(
    "board",
    [
        queensat.find(4),
        {0: 1, 1: 3, 2: 0, 3: 2},
        numpy.eye(4)[[1, 3, 0, 2]],
        [(0, 1), (1, 3), (2, 0), (3, 2)],
        [".Q..", "...Q", "Q...", "..Q."],
        ".Q..\n...Q\nQ...\n..Q.",
    ],
)
def test_a_single_board_needs_no_list(board):
    expected = " .  Q  .  .\n .  .  .  Q\n Q  .  .  .\n .  .  Q  ."
    assert str(queensat.draw(board)) == str(queensat.draw([board])) == expected


@pytest.mark.parametrize(
    "board",
    [
        [(1, 2), (2, 4), (3, 1), (4, 3)],
        [(0, 1), (1, 3)],
        [[0, 1], [1, 3]],
        numpy.zeros((4, 4), int),
        [".Q..", "...Q", "Q...", "..Q"],
        ["....", "....", "....", "...."],
        ["Q.", ".Q"],
    ],
)
@pytest.mark.parametrize("size", [4, None])
def test_a_single_invalid_board_needs_no_list(board, size):
    in_a_list = str(queensat.draw([board], size))
    assert "boards[0] is invalid" in in_a_list
    assert str(queensat.draw(board, size)) == in_a_list.replace(
        "boards[0]", "the board"
    )


def test_the_smallest_board_is_drawn():
    for boards in ["♛", ["Q"], [0], [[0]], [(0, 0)]]:
        assert str(queensat.draw(boards)) == " Q"


def test_an_empty_list_says_so():
    drawing = queensat.draw(queensat.solutions(3))
    assert drawing._repr_svg_() is None and "no boards" in str(drawing)


def test_too_much_to_draw_is_refused():
    with pytest.raises(ValueError, match="at most 1000 boards"):
        queensat.draw(queensat.solutions(20))
    with pytest.raises(ValueError, match=r"up to n=200, but boards\[0\] has n=1000001"):
        queensat.draw([[(0, 10**6)]])
