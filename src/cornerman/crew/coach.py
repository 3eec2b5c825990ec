"""A coach: one voice in the chat."""

from abc import ABC, abstractmethod

from cornerman.crew.turn import Turn


class Coach(ABC):
    """Holds no state. All that a coach knows and says goes through the `Turn`."""

    id: str
    """Names the coach in intents, and is the `agent_type` of their messages."""

    name: str
    """Marked with `N_`. The user can address the coach by it, in any language, or by `id`."""

    badge: str = ""
    """One character or emoji for the coach's avatar. The name's first letter by default."""

    hue: int | None = None
    """The coach's colour, in degrees on the colour wheel. One is derived from `id` by default."""

    patience: float = 1
    """How many times the `coach_timeout` setting this coach may take."""

    @abstractmethod
    async def answer(self, turn: Turn) -> None:
        """Answer by emitting events. A `CornermanError` raised here is shown to the user."""
