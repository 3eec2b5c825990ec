"""Deciding what a message asks, and of whom.

In order of precedence: the answer to an open question, a slash command or a coach's name, the
chat's pinned sport, and each sport's relevance.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cornerman.crew.answers import resume
from cornerman.crew.desk import DESK, notice
from cornerman.crew.questions import Continuation
from cornerman.crew.request import Request
from cornerman.crew.roster import Address, Roster
from cornerman.language.catalogues import Language
from cornerman.language.matcher import understand
from cornerman.language.requests import Reading
from cornerman.language.understanding import RELEVANT, Slots, Understanding
from cornerman.store.attachments import Attachment


@dataclass(frozen=True)
class Situation:
    """A message, with all that its meaning depends on."""

    text: str
    language: Language
    """The chat's language so far."""
    files: Mapping[Attachment, bytes] = field(default_factory=dict)
    """Each attachment, with its first bytes."""
    pinned: str | None = None
    last: Understanding | None = None
    questions: Sequence[Continuation] = ()
    """The open ones, newest first."""
    is_click: bool = False
    """The text is a button's, so it says nothing about the user's language."""


@dataclass(frozen=True)
class Interpretation:
    language: Language
    requests: Sequence[Request] = ()
    relevance: int = 0
    """The highest of the sports' scores."""
    answered: Continuation | None = None


def interpret(roster: Roster, situation: Situation) -> Interpretation:
    """A pure function: the same situation always reads the same way."""
    address = roster.address(situation.text)
    utterance = roster.matcher.hear(address.rest)
    detected = None if situation.is_click else roster.matcher.language(utterance)
    language = situation.language if detected is None or detected == "other" else detected

    attached, unreadable = _sort_files(roster, situation.files)
    notices = [notice("unreadable_file", "", file) for file in unreadable]
    if unreadable and not attached:
        return Interpretation(language, notices)
    if address.is_unknown_command:
        return Interpretation(language, [notice("unknown_command", situation.text)])

    expected = situation.pinned or (situation.last.sport if situation.last else None)
    readings = roster.matcher.read(utterance, language, attached, expected)
    understood = _understand(readings, address, situation)

    for waiting in situation.questions if address.intent is None else ():
        reading = readings.get(waiting.sport)
        if reading and (resumed := resume(waiting, situation.text, reading, understood)):
            relevance = waiting.request.understanding.relevance
            return Interpretation(language, [*notices, *resumed], relevance, answered=waiting)

    requests = [
        Request(
            understanding=understanding,
            text=situation.text,
            attachments=tuple(situation.files),
            addressed=address.coach,
        )
        for understanding in understood
        if understanding.relevance >= RELEVANT
    ]
    if detected == "other":
        notices.append(notice("other_language"))
        requests = [request for request in requests if request.understanding.intent]

    scores = [each.relevance for each in understood if each.sport != DESK]
    return Interpretation(language, [*notices, *requests], max(scores, default=0))


def _sort_files(
    roster: Roster, files: Mapping[Attachment, bytes]
) -> tuple[dict[str, Slots], list[Attachment]]:
    """Each sport's slots for the files that it knows, and the files that none does."""
    attached: dict[str, Slots] = {}
    unreadable = []

    for file, head in files.items():
        takers = [
            (sport.id, slot)
            for sport in roster.sports.values()
            for slot, recognises in sport.files.items()
            if recognises(head)
        ]
        for sport_id, slot in takers:
            attached.setdefault(sport_id, {}).setdefault(slot, []).append(file.id)
        if not takers:
            unreadable.append(file)

    return attached, unreadable


def _understand(
    readings: Mapping[str, Reading], address: Address, situation: Situation
) -> list[Understanding]:
    if address.sport:
        reading = replace(readings[address.sport], is_addressed=True)
        if address.intent:
            return [reading.as_request([address.intent], reading.clauses)]
        return understand(reading, situation.last)

    sports = [situation.pinned] if situation.pinned in readings else list(readings)
    understood = [
        each
        for sport in sports
        if sport is not None and sport != DESK
        for each in understand(readings[sport], situation.last)
    ]
    if any(each.intent and each.relevance >= RELEVANT for each in understood):
        return understood

    # "What can you do for my chess?" is a question for the desk, not a puzzle for the sport.
    for_desk = [each for each in understand(readings[DESK]) if each.relevance >= RELEVANT]
    return for_desk or understood
