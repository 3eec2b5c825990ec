"""GM: reviews games and answers questions about positions."""

from cornerman.crew import Coach, Turn
from cornerman.language import N_
from cornerman.sports.chess.coaches.game_review import review_game
from cornerman.sports.chess.coaches.position_talk import judge_moves, show_best_move
from cornerman.sports.chess.coaches.subject import Asked, find_subject


class GM(Coach):
    id = "gm"
    name = N_("GM")

    patience = 10
    """A long game takes a minute on one slow core."""

    async def answer(self, turn: Turn) -> None:
        asked = turn.slots(Asked)
        subject = await find_subject(turn, asked)

        if turn.intent == "what_if":
            await judge_moves(turn, asked, subject)
        elif turn.intent == "review" and not subject.is_position:
            await review_game(turn, asked, subject)
        else:
            await show_best_move(turn, asked, subject)
