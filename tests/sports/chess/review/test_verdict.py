import chess
import pytest
from chess.engine import Cp, Mate

from cornerman.sports.chess.measures import Label
from cornerman.sports.chess.review.play import assess
from cornerman.sports.chess.review.report import Cause
from cornerman.sports.chess.review.verdict import Outlook, judge
from cornerman.sports.chess.wording import explanation


def moves(board, line):
    walker = board.copy()
    return tuple(walker.push_san(san) for san in line.split())


def verdict(fen, played, better, *, before=Cp(0), after=Cp(300), label=Label.MISTAKE):  # noqa: B008
    board = chess.Board(fen)
    move, *refutation = moves(board, played)
    best = Outlook(before, moves(board, better))
    return judge(board, move, best, Outlook(after, tuple(refutation)), label)


def test_a_fork_is_explained_with_its_targets_and_its_cost():
    fen = "r6k/6pp/8/6N1/8/8/5PPP/4R1K1 b - - 0 24"

    judged = verdict(fen, "Rd8 Nf7+ Kg8 Nxd8 h6 h3", "h6 Nf3 Kg8")

    assert explanation.why(judged) == (
        "24…Rd8 allows 25.Nf7+, forking king and rook. In all, that loses a rook."
    )
    assert explanation.better(judged, to_the_player=True) == "Here you could have played 24…h6."
    assert explanation.reply_line(judged).startswith("Refutation (+3.0): 25.Nf7+ Kg8 26.Nxd8")


def test_a_missed_tactic_is_explained_by_the_better_move():
    fen = "3r3k/6pp/8/6N1/8/8/5PPP/4R1K1 w - - 0 25"

    judged = verdict(fen, "Nf3 h6 h3", "Nf7+ Kg8 Nxd8 h6", before=Cp(800))

    assert judged.cause is Cause.MISSES_MATERIAL
    assert explanation.better(judged, to_the_player=True) == (
        "Here you could have played 25.Nf7+, forking king and rook, and winning a rook."
    )


def test_a_mate_is_named_by_its_pattern():
    fen = "r5k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30"

    judged = verdict(fen, "Ra2 Re8#", "h6 h3", after=Mate(1))

    assert explanation.why(judged) == "30…Ra2 allows 31.Re8#, with a back-rank mate in 1."


@pytest.mark.parametrize(
    ("fen", "played", "better", "before", "cause"),
    [
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "Qf8#", Mate(1), Cause.STALEMATES),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf2 Kg8", "Qf8#", Mate(1), Cause.MISSES_MATE),
        (
            "4k3/pppp4/8/8/8/8/PPPP4/4K2R w K - 0 1",
            "Kf1 Kd8",
            "O-O Kd8",
            Cp(400),
            Cause.LOSES_CASTLING,
        ),
        ("3q2k1/5ppp/8/8/8/8/Q4PPP/6K1 w - - 0 1", "g4 h6", "Qa1 h6", Cp(400), Cause.OPENS_KING),
        ("3q2k1/5ppp/8/8/8/8/5PPP/Q5K1 w - - 0 1", "Qb1 h6", "Qc1 h6", Cp(400), Cause.POSITIONAL),
        ("7k/2p5/8/8/8/2N5/8/7K w - - 0 1", "Nd5 c6", "Ne4 c6", Cp(400), Cause.INVITES_ATTACK),
    ],
)
def test_an_error_that_loses_nothing_is_named_by_what_it_concedes(
    fen, played, better, before, cause
):
    judged = verdict(fen, played, better, before=before)

    assert judged.cause is cause
    assert played.split()[0] in explanation.why(judged)


def test_a_recapture_wins_nothing():
    board = chess.Board("3r2k1/5ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1")
    board.push_san("Rxd1")

    play = assess(board, moves(board, "Rxd1 h6 h3"), Cp(500), in_reply=True)

    assert (play.material, play.won, play.idea) == (0, (), None)


def test_a_trade_is_reported_net_of_what_is_given():
    board = chess.Board("r3k2r/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1")

    play = assess(board, moves(board, "Nc7+ Kd7 Nxa8 Rxa8 Kd2 Kd6"), Cp(-300))

    assert (play.material, play.won, play.given) == (2, (chess.ROOK,), (chess.KNIGHT,))


def test_a_pawn_is_not_the_reason_for_a_lost_game():
    fen = "6k1/1p3ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"

    assert verdict(fen, "Kf8 Ra7 g6 Rxb7 h5", "h6 h3", after=Cp(150)).cause is Cause.LOSES_MATERIAL
    assert (
        verdict(fen, "Kf8 Ra7 g6 Rxb7 h5", "h6 h3", after=Cp(900)).cause is not Cause.LOSES_MATERIAL
    )
