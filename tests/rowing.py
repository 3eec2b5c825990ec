"""A coach for the web tests, who can be held mid-answer and can show every kind of content."""

import asyncio
import base64
import re
from collections import defaultdict

from scripted import scripted

from cornerman import ToolError
from cornerman.stream import AgentEvent, create_content

PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)

MARKDOWN = (
    "**Catch** early <img src=x onerror='window.hacked=1'><script>window.hacked=1</script> "
    "[trap](javascript:window.hacked=1) ![far](/elsewhere.png)"
)


class Rowing:
    """Stops halfway through "rowing hold NAME" until `release(NAME)`, and before "rowing mute"."""

    def __init__(self):
        self.heard = []
        self._gates = defaultdict(asyncio.Event)

        async def cox(turn):
            await self._answer(turn)

        self.sport = scripted(cox)

    def release(self, name):
        self._gates[name].set()

    async def _answer(self, turn):
        text = turn.request.text
        self.heard.append(text)

        if held := re.search(r"hold (\w+)", text):
            turn.say(f"Start of {held[1]}.")
            await self._gates[held[1]].wait()
            turn.say(f"End of {held[1]}.")
        elif "mute" in text:
            await self._gates["mute"].wait()
        elif "flood" in text:
            for _ in range(400):
                turn.say("splash " * 10_000)
                await asyncio.sleep(0)
        elif "everything" in text:
            await _show_everything(turn)
        else:
            turn.say(f"Heard: {text}")


async def _show_everything(turn):
    turn.think("Weighing the crew.")
    turn.show(
        create_content(
            "metadata", todo=[{"text": "Rig", "status": "completed"}, {"text": "Launch"}]
        )
    )

    turn.emit(
        AgentEvent.tool_start("row_split", {"metres": 500}, call_id="a", title="Time the piece")
    )
    turn.emit(AgentEvent.tool_progress("a", "Timing", 1, 2))
    turn.show(
        create_content("table", parent_id="a", columns=["Seat", "Watts"], rows=[["Bow", "310"]])
    )
    turn.emit(AgentEvent.tool_end("a", "row_split", result={"splits": [{"stroke_rate": 32}]}))
    turn.emit(AgentEvent.tool_start("row_wind", {}, call_id="b"))
    turn.emit(AgentEvent.tool_end("b", "row_wind", error=ToolError("calm", "The gauge is off.")))

    turn.show(create_content("text", text=MARKDOWN, markdown=True))
    turn.show(create_content("code_block", code="def row():\n    return '<b>'", language="python"))
    turn.show(create_content("widget", name="unknown", data={}, text="~~ boat ~~"))
    await turn.offer_file("blade.png", PIXEL)
    await turn.offer_file("plan.txt", b"Row.")
