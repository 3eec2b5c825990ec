"""Answers about one position."""

from cornerman.language import N_, _, paragraph
from cornerman.sports.chess.measures import Label
from cornerman.sports.chess.review.report import Play, PositionAnalysis, other
from cornerman.sports.chess.wording import explanation
from cornerman.sports.chess.wording.terms import eval_text, line_text, side_name

_JUDGEMENTS = {
    None: N_("Playable: {after}, against {before} for the best move."),
    Label.INACCURACY: N_("An inaccuracy: {after}, against {before} for the best move."),
    Label.MISTAKE: N_("A mistake: {after}, against {before} for the best move."),
    Label.BLUNDER: N_("A blunder: {after}, against {before} for the best move."),
}


def best_move(analysis: PositionAnalysis) -> str:
    match analysis.ending:
        case "checkmate":
            return _("It is checkmate: {side} has won.", side=side_name(other(analysis.turn)))
        case "stalemate":
            return _("It is stalemate, so the game is drawn.")
        case "insufficient_material":
            return _("Neither side has enough to mate, so the game is drawn.")

    best = analysis.lines[0]
    then = _("After it, {standing}.", standing=explanation.standing(best.eval))
    return paragraph(_recommendation(best.play), None if best.play.mate_in else then)


def verdict(analysis: PositionAnalysis) -> str:
    judged = analysis.verdict
    if judged is None or not analysis.lines:
        return best_move(analysis)

    if judged.move.uci[0] == analysis.lines[0].play.line.uci[0]:
        summary = best_move(analysis)
    else:
        figures = {"before": eval_text(judged.before), "after": eval_text(judged.after)}
        summary = paragraph(
            _(_JUDGEMENTS[judged.label], **figures),
            explanation.why(judged),
            explanation.better(judged, to_the_player=False) if judged.label else None,
        )

    return "\n".join(filter(None, [summary, explanation.reply_line(judged)]))


def _recommendation(play: Play) -> str:
    move, line = line_text(play.line, 1), explanation.to_the_point(play)
    point = explanation.achievement(play)

    if point is None:
        return _("The best move is {move}.", move=move)
    if line == move:
        return _("The best move is {move}, {point}.", move=move, point=point)
    return _("The best move is {move}: {line}, {point}.", move=move, line=line, point=point)
