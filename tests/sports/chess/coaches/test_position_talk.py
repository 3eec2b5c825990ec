import pytest
from sample_games import BACK_RANK, FORKED, MATED

pytestmark = pytest.mark.usefixtures("stockfish")


def text(reply):
    return reply.messages[-1].text


def test_a_fen_gets_the_best_move_three_lines_and_its_code_block(app):
    reply = app.ask(f"what's the best move here? {BACK_RANK}")

    contents = {content.kind: content for content in reply.messages[-1].contents}
    assert text(reply).startswith("The best move is 1.Ra8#, with a back-rank mate in 1.")
    assert len(contents["table"].rows) == 3
    assert (contents["code_block"].code, contents["code_block"].language) == (BACK_RANK, "fen")


def test_a_file_that_holds_a_fen_works_too(app, tmp_path):
    (tmp_path / "puzzle.fen").write_text(BACK_RANK + "\n")

    assert "1.Ra8#" in text(app.ask("review this", attach=[tmp_path / "puzzle.fen"]))


def test_why_not_gets_the_evaluation_the_refutation_and_the_top_lines(app):
    answer = text(app.ask("1. e4 e5 2. Nf3 why not Qh4?"))

    assert answer.startswith("2…Qh4\nA blunder: +")
    assert "allows 3.Nxh4, taking the queen left unguarded on h4" in answer
    assert "Refutation (+" in answer
    assert "Top lines" in answer


@pytest.fixture
def reviewed(app):
    return app.ask(f"I was Black {MATED}").chat_id


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("why not g6?", "3…g6"),
        ("what if 2…d5?", "2…d5"),
        ("what about d6 on move 2", "2…d6"),
        ("what if 3...g6 4.Qf3", "3…g6 4.Qf3"),
        ("what happened on move 3?", "3…Nf6"),
        ("what should my opponent have played, what happened on move 3?", "3.Bc4"),
        ("why is Nc6 good?", "2…Nc6"),
        ("was Nf6 a mistake?", "3…Nf6"),
        ("¿y si 3...De7?", "3…Qe7"),
    ],
)
def test_a_question_after_a_review_finds_its_place_in_the_game(app, reviewed, question, title):
    assert text(app.ask(question, chat=reviewed)).splitlines()[0] == title


def test_a_further_move_stays_in_the_same_position(app, reviewed):
    app.ask("what if 1...d5?", chat=reviewed)

    assert text(app.ask("and c5?", chat=reviewed)).startswith("1…c5")


def test_a_move_that_fits_several_places_gets_a_question(app):
    asked = app.ask(f"{MATED}\nwhy not a6?")
    assert "Instead of 2…Nc6" in text(asked)

    assert text(app.ask("2", chat=asked.chat_id)).startswith("2…a6")


def test_an_ambiguous_move_gets_a_question(app):
    asked = app.ask("1. d4 d5 2. Nf3 Nf6 why not Nd2?")

    assert text(app.ask("Nfd2", chat=asked.chat_id)).startswith("3.Nfd2")


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("why not Ra5?", "Ra5 is not legal at any point"),
        ("what if 2...Ke6?", "2…Ke6 is not legal in this position"),
        ("what if 40...a6?", "no move 40: this game runs from 1 to 8"),
    ],
)
def test_an_impossible_move_is_told_why(app, question, cause):
    reply = app.ask(f"{FORKED}\n{question}")

    assert (reply.outcome, cause in text(reply)) == ("failed", True)


def test_in_spanish_an_r_that_could_be_rook_or_king_gets_a_question(app):
    assert "Kf1 o Rf1" in text(app.ask(f"¿y si Rf1? {BACK_RANK}"))


@pytest.mark.parametrize(("reply", "start"), [("what if 2...a6?", "2…a6"), ("no clue", "no clue")])
def test_words_where_a_number_was_asked_for_do_no_harm(app, reply, start):
    asked = app.ask(f"{FORKED}\nwhy not a6?")
    assert text(asked).startswith("On which move?")

    assert text(app.ask(reply, chat=asked.chat_id)).startswith(start)


def test_a_move_of_the_other_side_is_not_called_illegal(app):
    assert text(app.ask(f"I'm Black, what if Ra7? {BACK_RANK}")).startswith("1.Ra7")


def test_a_move_in_words_is_never_taken_for_the_move_played(app):
    game = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 0-1"
    chat = app.ask(f"I was White {game}").chat_id

    assert text(app.ask("what about castling on move 4?", chat=chat)).startswith("4.O-O")
    assert "Which move" in text(app.ask("what if I took the knight on move 4?", chat=chat))
    assert text(app.ask("Nxd4", chat=chat)).startswith("4.Nxd4")


def test_the_line_that_was_just_tried_can_be_continued(app, reviewed):
    app.ask("what if 3...g6?", chat=reviewed)

    assert text(app.ask("and then Qf3?", chat=reviewed)).startswith("3…g6 4.Qf3")


def test_a_position_from_the_game_keeps_the_game_in_the_chat(app, reviewed):
    app.ask("why not c5? rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", chat=reviewed)

    assert text(app.ask("what happened on move 3?", chat=reviewed)).startswith("3…Nf6")


def test_a_numbered_move_does_not_hide_the_game_after_it(app):
    assert text(app.ask("why not 2.d4 1. e4 e5 2. Nf3 Nc6")).startswith("2.d4")


def test_a_move_instead_of_another_is_tried_where_that_one_was_played(app, reviewed):
    answer = text(app.ask("what about d6 instead of Nc6?", chat=reviewed))

    assert answer.index("2…Nc6\n") < answer.index("\n2…d6\n")


def test_a_first_move_needs_no_game(app):
    assert text(app.ask("what about 1.b4?")).startswith("1.b4")


def test_the_opening_is_named_on_request(app):
    assert text(app.ask("what opening is 1. e4 c5 2. Nf3 d6")).startswith("This is the Sicilian")


def test_a_finished_game_has_no_best_move(app):
    assert text(app.ask(f"{MATED}\nbest move?")).startswith("It is checkmate: White has won.")
