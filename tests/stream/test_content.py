from typing import get_args

import pytest

from cornerman.stream import (
    ContentStatus,
    StructureContent,
    TableContent,
    TextContent,
    ToolCallContent,
    create_content,
)

FILE = {"attachment_id": "a1", "name": "serve.mp4"}
SAMPLES = {
    "text": ({"text": "Hello"}, "Hello"),
    "thinking": ({"text": "Hmm", "step": 2}, "Hmm"),
    "tool_call": ({"tool_name": "look", "tool_input": {"at": 1}}, "look"),
    "tool_response": ({"tool_name": "look", "error": {"message": "Too dark."}}, "Too dark."),
    "progress": ({"message": "Reading", "done": 1, "total": 4}, "Reading (1/4)"),
    "code_block": ({"code": "1. e4", "language": "pgn"}, "1. e4"),
    "image": ({**FILE, "alt_text": "A serve"}, "A serve"),
    "video": (FILE, "serve.mp4"),
    "metadata": (
        {"todo": [{"text": "Find", "status": "completed"}, {"text": "Plot"}]},
        "[x] Find\n[ ] Plot",
    ),
    "error": ({"message": "No.", "next_step": "Retry.", "details": {"n": 1}}, "No. Retry."),
    "file_attachment": (FILE, "serve.mp4"),
    "table": ({"columns": ["a", "b"], "rows": [["long", "1"]]}, "a     b\nlong  1"),
    "question": (
        {"text": "Side?", "choices": [{"value": "w", "label": "White"}]},
        "Side?\n  1) White",
    ),
    "widget": ({"name": "board", "data": {}, "text": "8/8"}, "8/8"),
}


@pytest.mark.parametrize("content_class", get_args(get_args(StructureContent)[0]))
def test_every_kind_is_made_by_the_factory_and_has_a_plain_form(content_class):
    kind = content_class.model_fields["kind"].default
    fields, plain = SAMPLES[kind]

    content = create_content(kind, **fields)

    assert type(content) is content_class
    assert content.plain_text() == plain


@pytest.mark.parametrize(
    ("kind", "fields"), [("song", {}), ("text", {"colour": "red"}), ("code_block", {})]
)
def test_the_factory_refuses_what_no_schema_allows(kind, fields):
    with pytest.raises(ValueError, match="validation error"):
        create_content(kind, **fields)


def test_status_moves_forward_in_place():
    content = TextContent()
    assert content.status is ContentStatus.CREATING

    content.update(text="half")
    assert (content.status, content.text) == (ContentStatus.UPDATING, "half")

    content.complete(text="whole")
    assert (content.status, content.text) == (ContentStatus.COMPLETED, "whole")


@pytest.mark.parametrize("ending", ["complete", "fail", "cancel"])
def test_ended_content_cannot_be_reopened(ending):
    content = getattr(TextContent(), ending)()

    with pytest.raises(ValueError, match="cannot become"):
        content.update()


def test_a_tools_status_is_read_off_its_content():
    assert ToolCallContent(tool_name="look").fail().tool_status is ContentStatus.FAILED


def test_a_table_lines_up_chinese_with_latin_text():
    table = TableContent(columns=["准确率", "x"], rows=[["ACPL", "y"]])

    assert table.plain_text() == "准确率  x\nACPL    y"
