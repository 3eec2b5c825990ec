"""Why a move is bad, and why another is better."""

import chess

from cornerman.language import N_, _, listed, paragraph
from cornerman.sports.chess.motifs import Theme
from cornerman.sports.chess.review.report import Cause, Eval, Idea, Play, Verdict, side_of
from cornerman.sports.chess.wording.terms import (
    eval_text,
    line_text,
    material,
    piece_name,
    side_name,
    the_piece,
)

SHOWN_PLIES = 6
"""Enough of a quiet line to see where it goes. A tactic is shown to its end."""

MOST_PLIES = 11

# The win% at which a lead has a new name: about half a pawn, a pawn and a half, and a piece.
SLIGHTLY_BETTER, CLEARLY_BETTER, WINNING = 54.5, 63, 75

_CONCESSIONS = {
    Cause.LOSES_CASTLING: N_("{move} costs the right to castle."),
    Cause.OPENS_KING: N_("{move} loosens the pawns in front of the king."),
    Cause.TRADES_QUEENS: N_("{move} leads to a queen trade that suits the other side."),
    Cause.INVITES_ATTACK: N_("{move} lets the other side gain time by attacking a piece."),
    Cause.GIVES_PASSED_PAWN: N_("{move} lets the other side make a passed pawn."),
    Cause.MISSES_PASSED_PAWN: N_("{move} passes up a chance to make a passed pawn."),
    Cause.GIVES_BISHOP_PAIR: N_("{move} gives up the pair of bishops."),
    Cause.WEAKENS_PAWNS: N_("{move} leads to doubled or isolated pawns."),
}

_MISSED_CHANCES = (Cause.MISSES_MATE, Cause.MISSES_MATERIAL, Cause.MISSES_PASSED_PAWN)


def why(verdict: Verdict) -> str | None:
    """Such as "24…Rd8 allows 25.Nf7+, forking king and rook"."""
    move, answer = line_text(verdict.move), verdict.refutation

    match verdict.cause:
        case Cause.ALLOWS_MATE if answer:
            return _(
                "{move} allows {line}, {idea}.",
                move=move,
                line=to_the_point(answer),
                idea=_mate(answer),
            )
        case Cause.LOSES_MATERIAL if answer:
            return paragraph(_allows(move, answer), _loss(answer))
        case Cause.MISSES_MATE:
            loss = _allows(move, answer) if answer and answer.material > 1 else None
            return paragraph(_("{move} lets a forced mate slip.", move=move), loss)
        case Cause.MISSES_MATERIAL if answer and answer.material < 0:
            return _("{move} ends with less material than was there to win.", move=move)
        case Cause.MISSES_MATERIAL:
            return _("{move} passes up a chance to win material.", move=move)
        case Cause.STALEMATES:
            return _("{move} is stalemate, which is only a draw.", move=move)

    return _concession(verdict.cause, verdict, answer) if verdict.cause and answer else None


def better(verdict: Verdict, *, to_the_player: bool) -> str | None:
    play = verdict.better
    if play is None:
        return None

    # What the better line wins is its point only if the played move let that go.
    is_the_point = play.mate_in or verdict.cause in (Cause.MISSES_MATERIAL, Cause.STALEMATES)
    point = achievement(play) if is_the_point or play.idea else None
    line = to_the_point(play)

    if to_the_player and point:
        return _("Here you could have played {line}, {point}.", line=line, point=point)
    if to_the_player:
        return _("Here you could have played {line}.", line=line)
    if point:
        return _("Better is {line}, {point}.", line=line, point=point)
    return _("Better is {line}.", line=line)


def achievement(play: Play) -> str | None:
    """What a line does, to follow a comma: "forking king and rook, and winning a rook"."""
    if play.mate_in:
        return _mate(play)
    if play.material <= 0:
        return None

    gain = _("winning {material}", material=_trade(play)) if play.won else None
    if play.idea and gain and play.idea.theme is not Theme.HANGING_PIECE:
        return _("{idea}, and {gain}", idea=_idea(play.idea), gain=gain)
    return _idea(play.idea) if play.idea else gain


def shown_line(play: Play) -> str:
    return line_text(play.line, min(max(SHOWN_PLIES, play.decided_in), MOST_PLIES))


def reply_line(verdict: Verdict) -> str | None:
    """The opponent's answer. It refutes an error, but not a good move or a missed chance."""
    if verdict.refutation is None:
        return None

    figure, line = eval_text(verdict.after), shown_line(verdict.refutation)
    if verdict.label and verdict.cause not in _MISSED_CHANCES:
        return _("Refutation ({eval}): {line}", eval=figure, line=line)
    return _("Best reply ({eval}): {line}", eval=figure, line=line)


def standing(evaluation: Eval) -> str:
    """Such as "White is clearly better (+1.8)"."""
    leader = side_of(evaluation.win_percent >= 50)
    lead, side, figure = evaluation.chances(leader), side_name(leader), eval_text(evaluation)

    if evaluation.mate == 0:
        return _("it is checkmate")
    if evaluation.mate:
        return _("{side} mates in {moves}", side=side, moves=abs(evaluation.mate))
    if lead >= WINNING:
        return _("{side} is winning ({eval})", side=side, eval=figure)
    if lead >= CLEARLY_BETTER:
        return _("{side} is clearly better ({eval})", side=side, eval=figure)
    if lead >= SLIGHTLY_BETTER:
        return _("{side} is slightly better ({eval})", side=side, eval=figure)
    return _("the position is level ({eval})", eval=figure)


def to_the_point(play: Play) -> str:
    """The line as far as the move that makes its point."""
    return line_text(play.line, play.idea.index + 1 if play.idea and not play.mate_in else 1)


def _allows(move: str, answer: Play) -> str:
    if answer.idea is None:
        return _(
            "{move} runs into {line}.", move=move, line=line_text(answer.line, answer.decided_in)
        )
    return _(
        "{move} allows {line}, {idea}.",
        move=move,
        line=to_the_point(answer),
        idea=_idea(answer.idea),
    )


def _loss(answer: Play) -> str | None:
    is_said = (
        answer.idea
        and answer.idea.theme is Theme.HANGING_PIECE
        and answer.won == answer.idea.targets
    )
    if not answer.won or (is_said and not answer.given):
        return None
    return _("In all, that loses {material}.", material=_trade(answer))


def _trade(play: Play) -> str:
    if not play.given:
        return material(play.won)
    return _("{won} for {given}", won=material(play.won), given=material(play.given))


def _concession(cause: Cause, verdict: Verdict, answer: Play) -> str:
    move, reply, then = line_text(verdict.move), line_text(answer.line, 1), standing(verdict.after)

    if cause not in _CONCESSIONS:
        return _(
            "The trouble with {move} is {reply}, when {standing}.",
            move=move,
            reply=reply,
            standing=then,
        )
    return paragraph(
        _(_CONCESSIONS[cause], move=move), _("After {move}, {standing}.", move=reply, standing=then)
    )


def _mate(play: Play) -> str:
    theme = play.idea.theme if play.idea else None
    if theme is Theme.BACK_RANK_MATE:
        return _("with a back-rank mate in {moves}", moves=play.mate_in)
    if theme is Theme.SMOTHERED_MATE:
        return _("with a smothered mate in {moves}", moves=play.mate_in)
    return _("with mate in {moves}", moves=play.mate_in)


def _idea(idea: Idea) -> str:
    if idea.theme is Theme.PROMOTION:
        return _("promoting a pawn")

    first, last, square = the_piece(idea.targets[0]), the_piece(idea.targets[-1]), idea.squares[0]
    match idea.theme:
        case Theme.FORK if len(set(idea.targets)) == 1:
            return _("forking {pieces}", pieces=material(idea.targets))
        case Theme.FORK:
            return _(
                "forking {pieces}",
                pieces=listed([piece_name(each) for each in dict.fromkeys(idea.targets)]),
            )
        case Theme.PIN:
            return _("pinning {front} to {back}", front=first, back=last)
        case Theme.SKEWER:
            return _("skewering {front} and {back}", front=first, back=last)
        case Theme.HANGING_PIECE:
            return _("taking {piece} left unguarded on {square}", piece=first, square=square)
        case Theme.TRAPPED_PIECE:
            return _("trapping {piece} on {square}", piece=first, square=square)
        case Theme.DOUBLE_CHECK:
            return _("with a double check")

    if idea.targets[0] == chess.KING:
        return _("with a discovered check")
    return _("with a discovered attack on {piece}", piece=first)
