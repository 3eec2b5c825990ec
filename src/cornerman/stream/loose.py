"""The loose form: a plain dict from an outside coach, turned into typed content."""

from collections.abc import Mapping
from typing import Any

from cornerman.stream.content import ContentStatus, StructureContent, create_content

_KIND_BY_EVENT = {
    "user_message": "text",
    "text_delta": "text",
    "tool_start": "tool_call",
    "tool_progress": "progress",
    "tool_end": "tool_response",
    "error": "error",
}

# In order: `step` and `choices` come with a `text`, so they are looked for before it.
_KIND_BY_KEY = {
    "step": "thinking",
    "choices": "question",
    "code": "code_block",
    "columns": "table",
    "todo": "metadata",
    "task_status": "metadata",
    "text": "text",
}


def content_from_payload(event_type: str, payload: Mapping[str, Any]) -> StructureContent:
    """Find the kind from `kind`, the event's type or the keys. Anything else becomes metadata."""
    fields = dict(payload)
    by_key = next((kind for key, kind in _KIND_BY_KEY.items() if key in fields), None)
    kind = fields.pop("kind", None) or _KIND_BY_EVENT.get(event_type) or by_key
    if kind is None:
        return create_content("metadata", data=fields, status=ContentStatus.COMPLETED)

    if call_id := fields.pop("call_id", None):
        fields |= _ids_under_call(kind, call_id)
    if isinstance(fields.get("error"), str):
        fields["error"] = {"message": fields["error"]}

    fields.setdefault("status", _status(event_type, kind, failed=bool(fields.get("error"))))
    return create_content(kind, **fields)


def _ids_under_call(kind: str, call_id: str) -> dict[str, Any]:
    """A call has one progress line and one response, so their ids follow from the call's."""
    if kind == "tool_call":
        return {"content_id": call_id}
    return {"content_id": f"{call_id}/{kind}", "parent_id": call_id}


def _status(event_type: str, kind: str, *, failed: bool) -> ContentStatus:
    if failed or kind == "error":
        return ContentStatus.FAILED
    if event_type == "tool_start":
        return ContentStatus.CREATING
    if event_type in ("tool_progress", "text_delta"):
        return ContentStatus.UPDATING
    return ContentStatus.COMPLETED
