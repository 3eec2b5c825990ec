import chess

from cornerman.sports.chess.measures import Division, Phase, divide


def test_a_short_game_is_all_opening(play):
    division = divide(play("e4 e5 Nf3"))

    assert division == Division(middle=None, end=None, length=3)
    assert [list(division.plies(phase)) for phase in Phase] == [[0, 1, 2], [], []]


def test_the_middlegame_starts_when_a_home_rank_empties(play):
    boards = play("e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 d3 d6 Be3 Be6 Qd2 Qd7")

    assert divide(boards).middle == 13


def test_the_endgame_starts_at_six_pieces(play):
    division = divide(play("Kf1 Kf8 Rxd8+ Ke7", "r1br2k1/8/8/8/8/8/8/RNBR2K1 w - - 0 1"))

    assert (division.middle, division.end) == (0, 3)


def test_a_game_set_up_in_an_ending_has_no_other_phase(play):
    division = divide(play("e4 Ke7", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"))

    assert division == Division(middle=None, end=0, length=2)
    assert [list(division.plies(phase)) for phase in Phase] == [[], [], [0, 1]]


def test_a_game_with_no_moves_has_empty_phases():
    assert not any(divide([chess.Board()]).plies(phase) for phase in Phase)


def test_each_move_is_in_the_range_of_its_phase():
    division = Division(middle=2, end=5, length=7)

    for phase in Phase:
        assert {division.phase_of(index) for index in division.plies(phase)} == {phase}


def test_every_division_in_the_corpus_matches_lichess(lichess_games):
    for game in lichess_games:
        ours, lichess = divide(game.boards), game.export["division"]
        assert (ours.middle, ours.end) == (lichess.get("middle"), lichess.get("end"))

    assert len(lichess_games) == 393
