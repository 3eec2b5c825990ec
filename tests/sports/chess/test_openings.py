import json

import chess

from cornerman.sports.chess.openings import Opening, identify

NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"


def opening_of(moves, start=None):
    board = start or chess.Board()
    boards = [board.copy(stack=False)]
    for san in moves.split():
        board.push_san(san)
        boards.append(board.copy(stack=False))
    return identify(boards)


def test_an_opening_gets_its_lichess_name():
    assert opening_of(NAJDORF) == Opening("Sicilian Defense: Najdorf Variation", "B90", 10)


def test_the_name_stays_and_the_book_ends_when_play_leaves_the_catalogue():
    assert opening_of(f"{NAJDORF} Ke2 Kd7 Ke1 Kc7") == opening_of(NAJDORF)


def test_a_transposition_is_the_same_opening():
    assert opening_of("Nf3 d6 d4 c5 e4 cxd4 Nxd4 Nf6 Nc3 a6") == opening_of(NAJDORF)


def test_every_move_along_a_catalogued_line_is_book():
    moves = NAJDORF.split()

    for plies in range(1, len(moves) + 1):
        assert opening_of(" ".join(moves[:plies])).book_plies == plies


def test_a_long_detour_is_named_but_is_not_book():
    opening = opening_of("e4 e5 Ba6 Ba3 Bd3 Bd6 Be2 Be7 Bf1 Bf8 Nf3 Nc6 Bb5")

    assert (opening.name, opening.book_plies) == ("Ruy Lopez", 2)


def test_shuffling_back_to_a_book_position_is_not_book():
    assert opening_of("e4 e5 Ba6 Ba3 Bf1 Bf8").book_plies == 2


def test_a_game_set_up_in_a_known_position_is_named():
    after_e4 = chess.Board("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1")

    assert opening_of("e6", after_e4) == Opening("French Defense", "C00", 1)


def test_other_starts_and_empty_games_have_no_opening():
    assert opening_of("e4", chess.Board("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")) is None
    assert opening_of("e4", chess.Board(chess960=True)) is None
    assert opening_of("") is None
    assert identify([]) is None


def test_names_in_the_corpus_agree_with_lichess(corpus):
    lines = (corpus / "chess/lichess/one_player.ndjson").read_text(encoding="utf-8").splitlines()
    games = [json.loads(line) for line in lines]

    agreed = sum(opening_of(game["moves"]).name == game["opening"]["name"] for game in games)

    assert agreed / len(games) > 0.95
