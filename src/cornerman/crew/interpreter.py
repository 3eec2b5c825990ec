"""Deciding what a message asks, and of whom.

In order of precedence: the answer to an open question, a slash command or a coach's name, the
chat's pinned sport, and each sport's relevance.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cornerman.crew.desk import DESK, notice
from cornerman.crew.questions import Continuation, FillSlot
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
    detected = roster.matcher.language(utterance)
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

    if address.intent is None and (answer := _as_answer(situation, readings, understood)):
        return replace(answer, language=language)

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


def _as_answer(
    situation: Situation, readings: Mapping[str, Reading], understood: Sequence[Understanding]
) -> Interpretation | None:
    for open_question in situation.questions:
        reading = readings.get(open_question.sport)
        if reading is None or reading.pasted:
            continue

        waiting, answer = _read_answer(open_question, situation.text, reading, understood)
        if answer is not None:
            requests = waiting.resumed(answer) or [notice("declined")]
            relevance = waiting.request.understanding.relevance
            return Interpretation(situation.language, requests, relevance, answered=open_question)

    return None


def _read_answer(
    waiting: Continuation, text: str, reading: Reading, understood: Sequence[Understanding]
) -> tuple[Continuation, str | None]:
    """The answer in `text`, if it is one, and the continuation with any other details it gave."""
    if (chosen := waiting.chosen_by(text)) is not None:
        return waiting, chosen

    asked = waiting.request.understanding
    changes_subject = any(
        each.intent
        and each.relevance >= RELEVANT
        and (each.sport, each.intent) != (asked.sport, asked.intent)
        for each in understood
    )
    if changes_subject or not isinstance(waiting.purpose, FillSlot):
        return waiting, None

    # The sport's own words for the slot: "I had the black pieces", "the last game".
    edited = reading.follow_up(asked.model_copy(update={"slots": {}}))
    values = edited.slots.get(waiting.purpose.slot, []) if edited else []
    if edited and len(values) == 1:
        request = waiting.request.with_changes(understanding=asked.with_slots(edited.slots))
        return waiting.model_copy(update={"request": request}), values[0]

    return waiting, None if waiting.question.choices else text.strip()
