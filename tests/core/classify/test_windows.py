import pytest

from kpx_core.classify.windows import WINDOW_TOKENS, cut, shares


def windows(words, most):
    return cut(" ".join(map(str, range(words))), lambda text: [*map(int, text.split())], most)


@pytest.mark.parametrize("words", [0, 1, WINDOW_TOKENS, WINDOW_TOKENS + 1, 4 * WINDOW_TOKENS])
def test_a_text_within_the_budget_is_read_whole(words):
    pieces = windows(words, 4)
    assert [token for piece in pieces for token in piece] == list(range(words))
    assert max(map(len, pieces)) <= min(WINDOW_TOKENS, min(map(len, pieces)) + 1)


@pytest.mark.parametrize("words", [1000, 100_000])
def test_a_long_text_is_sampled_from_its_opening_to_its_last_part(words):
    pieces = windows(words, 4)
    assert pieces[0] == list(range(WINDOW_TOKENS))
    assert [piece[0] / words for piece in pieces] == pytest.approx([0, 0.25, 0.5, 0.75], abs=0.03)
    assert all(piece == list(range(piece[0], piece[0] + WINDOW_TOKENS)) for piece in pieces)


def test_earlier_windows_count_for_more():
    assert shares(3) == pytest.approx([6 / 11, 3 / 11, 2 / 11])
