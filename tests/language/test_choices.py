import pytest

from cornerman.language.choices import pick

CAPTURES = {"pawn": ["bxc4"], "bishop": ["Bxc4", "the big one"]}


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("bxc4", "pawn"),
        ("Bxc4", "bishop"),
        ("BXC4", None),
        ("2.", "bishop"),
        ("THE BIG ONE please", "bishop"),
        ("not the big one", None),
    ],
)
def test_a_choice_is_picked_by_its_exact_words_its_place_or_a_loose_spelling(text, picked):
    assert pick(text, CAPTURES) == picked
