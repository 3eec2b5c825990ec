"""GM: reviews games and answers questions about positions."""

from cornerman.crew import Coach, Turn
from cornerman.language import N_, _
from cornerman.sports.chess.coaches.game_review import review_game
from cornerman.sports.chess.coaches.position_talk import judge_moves, show_best_move
from cornerman.sports.chess.coaches.subject import Asked, find_subject
from cornerman.sports.chess.tools.name_opening import OpeningName
from cornerman.sports.chess.wording.figures import glossary


class GM(Coach):
    id = "gm"
    name = N_("GM")
    badge = "♞"
    hue = 155

    patience = 10
    """A long game takes a minute on one slow core."""

    async def answer(self, turn: Turn) -> None:
        if turn.intent == "glossary":
            turn.say(glossary())
            return

        asked = turn.slots(Asked)
        subject = await find_subject(turn, asked)

        if turn.intent == "what_if":
            await judge_moves(turn, asked, subject)
        elif turn.intent == "opening":
            opening = await turn.call("chess_name_opening", OpeningName, pgn=subject.pgn)
            turn.say(_("This is the {name} ({eco}).", name=opening.name, eco=opening.eco))
        elif turn.intent == "review" and not subject.is_position:
            await review_game(turn, asked, subject)
        else:
            await show_best_move(turn, asked, subject)
