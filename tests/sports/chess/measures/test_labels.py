import pytest
from chess import BLACK, WHITE
from chess.engine import Cp, Mate, MateGiven

from cornerman.sports.chess.measures import Label, label_move


@pytest.mark.parametrize(
    ("before", "after", "label"),
    [
        pytest.param(Cp(0), Cp(-50), None, id="small slip"),
        pytest.param(Cp(0), Cp(-60), Label.INACCURACY, id="inaccuracy"),
        pytest.param(Cp(0), Cp(-120), Label.MISTAKE, id="mistake"),
        pytest.param(Cp(0), Cp(-170), Label.BLUNDER, id="blunder"),
        pytest.param(Cp(1500), Cp(1100), None, id="still crushing"),
        pytest.param(Cp(-700), Mate(-3), Label.BLUNDER, id="allows mate"),
        pytest.param(Cp(-701), Mate(-3), Label.MISTAKE, id="allows mate when losing"),
        pytest.param(Cp(-1000), Mate(-3), Label.INACCURACY, id="allows mate when lost"),
        pytest.param(Mate(2), Cp(0), Label.BLUNDER, id="misses mate"),
        pytest.param(Mate(2), Cp(800), Label.MISTAKE, id="misses mate but is winning"),
        pytest.param(Mate(2), Cp(1000), Label.INACCURACY, id="misses mate but is crushing"),
        pytest.param(Mate(2), Mate(-1), Label.BLUNDER, id="turns a mate round"),
        pytest.param(Mate(1), Mate(9), None, id="slower mate"),
        pytest.param(Mate(-9), Mate(-1), None, id="mated sooner"),
        pytest.param(Mate(1), MateGiven, None, id="checkmate"),
        pytest.param(Cp(300), Mate(5), None, id="finds a mate"),
    ],
)
def test_a_move_is_labelled_alike_for_both_colours(before, after, label):
    assert label_move(before, after, WHITE) == label
    assert label_move(-before, -after, BLACK) == label


def test_labels_in_the_corpus_match_lichess(analysed_games):
    judged, unjudged = [], []
    for game in analysed_games:
        for index, entry in enumerate(game.export["analysis"]):
            ours = label_move(game.scores[index], game.scores[index + 1], game.boards[index].turn)
            if "judgment" in entry:
                judged.append(ours == entry["judgment"]["name"].lower())
            else:
                unjudged.append(ours is None)

    assert all(judged)
    # Lichess spares its engine's first choice, and an export does not say which moves those were.
    assert sum(unjudged) / len(unjudged) > 0.995
