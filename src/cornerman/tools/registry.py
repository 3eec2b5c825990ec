"""Every tool, by name. Each face lists and calls tools from here."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from cornerman.errors import ToolError
from cornerman.language import _, listed
from cornerman.tools.tool import Tool


class Registry:
    def __init__(self, tools: Iterable[Tool]) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if self._tools.setdefault(tool.name, tool) is not tool:
                raise ValueError(f"two tools are named {tool.name}")

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def __getitem__(self, name: str) -> Tool:
        if name in self._tools:
            return self._tools[name]

        near = listed(get_close_matches(name, self._tools), either=True)
        raise ToolError(
            "unknown_tool",
            _("There is no tool named “{name}”.", name=name),
            next_step=_("Did you mean {choices}?", choices=near) if near else None,
            context={"tool": name},
        )
