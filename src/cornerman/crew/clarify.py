"""What any coach says when a request is unclear: a question or examples, never a guess."""

from cornerman.crew.questions import ChooseIntent, NeedsInput, WaiveConstraint, yes_or_no
from cornerman.crew.sport import Sport
from cornerman.crew.turn import Turn
from cornerman.language import _
from cornerman.language.understanding import Understanding
from cornerman.stream import Choice, QuestionContent


def clarify(understanding: Understanding, sport: Sport) -> None:
    """Raise `NeedsInput` for a near tie, or for a constraint that cannot be honoured."""
    if understanding.intent and understanding.rivals:
        choices = [
            Choice(value=name, label=sport.vocabulary.intents[name].example() or name)
            for name in (understanding.intent, *understanding.rivals)
        ]
        question = QuestionContent(text=_("Which of these do you mean?"), choices=choices)
        raise NeedsInput(question, ChooseIntent())

    if understanding.constraint:
        text = _(
            "I can't apply “{words}” to this. Shall I go ahead without it?",
            words=understanding.constraint,
        )
        raise NeedsInput(yes_or_no(text), WaiveConstraint())


def offer_examples(turn: Turn, sport: Sport) -> None:
    turn.say(_("I don't have an answer to that. Here is what you can ask me:"))
    turn.say(examples(sport))


def examples(sport: Sport) -> str:
    """One line for each thing that the sport can be asked, with its slash command."""
    lines = [
        f"• {example}  (/{intent.command})" if intent.command else f"• {example}"
        for intent in sport.vocabulary.intents.values()
        if (example := intent.example())
    ]
    return "\n".join(lines)
