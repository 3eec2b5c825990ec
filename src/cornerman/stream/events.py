"""Events: everything that happens in a chat, in the order it happened."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, Self

from pydantic import (
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    field_validator,
    model_validator,
)

from cornerman.errors import CornermanError
from cornerman.stream.content import ErrorContent, StructureContent, TextContent, new_id
from cornerman.stream.loose import content_from_payload


class EventType(StrEnum):
    USER_MESSAGE = "user_message"
    """The user's text, or one of their files."""
    COACH_STATE = "coach_state"
    """A coach was asked, began, or stopped. Any content is a notice that replaces its answer."""
    CONTENT = "content"
    """New content, or a newer snapshot of earlier content."""
    TEXT_DELTA = "text_delta"
    """One more piece of the text with the same `content_id`."""
    TOOL_START = "tool_start"
    TOOL_PROGRESS = "tool_progress"
    TOOL_END = "tool_end"
    ERROR = "error"
    FINAL = "final"
    """The last event of a run. Text on it is a passing hint; an error is why answers broke off."""


class CoachStatus(StrEnum):
    PENDING = "pending"
    PROCESSING = "processing"
    COMPLETED = "completed"
    TIMEOUT = "timeout"
    FAILED = "failed"
    CANCELLED = "cancelled"

    @property
    def is_final(self) -> bool:
        return self not in (CoachStatus.PENDING, CoachStatus.PROCESSING)


class Outcome(StrEnum):
    COMPLETED = "completed"
    NEEDS_INPUT = "needs_input"
    FAILED = "failed"
    CANCELLED = "cancelled"


class AgentEvent(BaseModel):
    """One frozen event, holding a snapshot of its content.

    The factories set what happened. The crew stamps who and where, and the log allots `seq`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    event_type: EventType
    content: StructureContent | None = None

    seq: int = 0
    """Counts a chat's events from 1, without gaps. 0 until the event is stored."""
    timestamp: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))

    chat_id: str = ""
    turn_id: str = ""
    """The user's message that this answers."""
    run_id: str = ""
    message_id: str = ""
    """Events with the same id make up one message."""
    step_id: str | None = None
    """The step of a plan that this belongs to."""

    sport: str | None = None
    intent: str | None = None
    relevance_score: int | None = None
    sender_id: str = ""
    sender_name: str = ""

    client_id: str | None = None
    """Set on `user_message` events: the sender's own id for the message."""
    coach_status: CoachStatus | None = None
    """Set on `coach_state` events."""
    outcome: Outcome | None = None
    """Set on `final` events."""

    @model_validator(mode="before")
    @classmethod
    def _convert_payload(cls, data: Any) -> Any:
        if not isinstance(data, Mapping) or "payload" not in data:
            return data

        fields = dict(data)
        payload = fields.pop("payload")
        if payload is not None and fields.get("content") is None:
            fields["content"] = content_from_payload(fields.get("event_type", ""), payload)
        return fields

    @field_validator("content")
    @classmethod
    def _snapshot(cls, content: StructureContent | None) -> StructureContent | None:
        return content and content.model_copy(deep=True)

    @field_validator("timestamp")
    @classmethod
    def _in_utc(cls, timestamp: datetime) -> datetime:
        return timestamp.astimezone(UTC)

    @property
    def hint(self) -> str | None:
        is_hint = self.event_type is EventType.FINAL and isinstance(self.content, TextContent)
        return self.content.plain_text() if self.content and is_hint else None

    def words(self) -> str:
        """What it adds to the chat that a person might search for."""
        is_said = self.content and not self.content.is_working and self.content.kind != "widget"
        return self.content.plain_text() if self.content and is_said and not self.hint else ""

    def stamped(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    @classmethod
    def create(
        cls,
        content: StructureContent | None = None,
        *,
        event_type: EventType | str = EventType.CONTENT,
        payload: Mapping[str, Any] | None = None,
        **stamp: Any,
    ) -> Self:
        """An event for typed `content`, or for a loose `payload` that is converted to it."""
        return cls.model_validate(
            {"event_type": event_type, "content": content, "payload": payload, **stamp}
        )

    @classmethod
    def error(cls, error: CornermanError | str, **stamp: Any) -> Self:
        content = ErrorContent(message=error) if isinstance(error, str) else ErrorContent.of(error)
        return cls.create(content, event_type=EventType.ERROR, **stamp)

    @classmethod
    def final(
        cls,
        outcome: Outcome = Outcome.COMPLETED,
        hint: StructureContent | None = None,
        **stamp: Any,
    ) -> Self:
        return cls.create(hint, event_type=EventType.FINAL, outcome=outcome, **stamp)

    @classmethod
    def coach_state(
        cls, status: CoachStatus, notice: StructureContent | None = None, **stamp: Any
    ) -> Self:
        return cls.create(notice, event_type=EventType.COACH_STATE, coach_status=status, **stamp)

    @classmethod
    def tool_start(
        cls,
        tool_name: str,
        tool_input: Mapping[str, JsonValue],
        *,
        call_id: str | None = None,
        title: str | None = None,
        **stamp: Any,
    ) -> Self:
        """Begin a call. Its progress and its end are tied to it by `call_id`, never by name."""
        call = {"tool_name": tool_name, "tool_input": tool_input, "title": title}
        return cls._of_call(EventType.TOOL_START, call_id or new_id(), call, stamp)

    @classmethod
    def tool_progress(
        cls,
        call_id: str,
        message: str,
        done: int | None = None,
        total: int | None = None,
        **stamp: Any,
    ) -> Self:
        progress = {"message": message, "done": done, "total": total}
        return cls._of_call(EventType.TOOL_PROGRESS, call_id, progress, stamp)

    @classmethod
    def tool_end(
        cls,
        call_id: str,
        tool_name: str,
        *,
        result: JsonValue = None,
        error: CornermanError | None = None,
        **stamp: Any,
    ) -> Self:
        failure = ErrorContent.of(error) if error else None
        response = {"tool_name": tool_name, "result": result, "error": failure}
        return cls._of_call(EventType.TOOL_END, call_id, response, stamp)

    @classmethod
    def _of_call(
        cls, event_type: EventType, call_id: str, fields: Mapping[str, Any], stamp: dict[str, Any]
    ) -> Self:
        return cls.create(event_type=event_type, payload={**fields, "call_id": call_id}, **stamp)


Emit = Callable[[AgentEvent], None]
"""Hands an event on without waiting. Events are stored in the order they were emitted."""
