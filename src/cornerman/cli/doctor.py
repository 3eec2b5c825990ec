"""`cornerman doctor`."""

from rich.text import Text
from wcwidth import ljust, width

from cornerman.app import AsyncCornerman
from cornerman.cli.session import Exit
from cornerman.cli.terminal import console, safe
from cornerman.crew import Health

_MARKS = {Health.OK: ("✓", "green"), Health.NOTE: ("•", "yellow"), Health.BROKEN: ("✗", "red")}


async def report(app: AsyncCornerman) -> Exit:
    checks = await app.doctor()
    widest = max(width(check.name) for check in checks)

    for check in checks:
        name = f" {ljust(check.name, widest)}  "
        line = Text.assemble(_MARKS[check.health], (name, "bold"), safe(check.detail))
        console().print(line, soft_wrap=True)

    return Exit.FAILED if any(check.health is Health.BROKEN for check in checks) else Exit.OK
