"""How soon the command starts, and how soon a review stops when it is cancelled.

Run: scripts/with-uv run benchmarks/responsiveness.py
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from cornerman import AsyncCornerman
from cornerman.stream import EventType

RUNS = 20
GAME = "I was White: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6 7. Bh4 b6"


def run_time(*command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


async def cancel_time(app: AsyncCornerman) -> float:
    """`cancel` returns once the engines' processes have ended and the run is closed."""
    async for event in app.stream(GAME):
        if event.event_type is EventType.TOOL_PROGRESS:
            await asyncio.sleep(0.2)
            start = time.perf_counter()
            await app.cancel(event.chat_id)
            return time.perf_counter() - start

    raise RuntimeError("the review never began to search")


async def cancel_times() -> list[float]:
    with tempfile.TemporaryDirectory() as home:
        async with AsyncCornerman(home) as app:
            return [await cancel_time(app) for _ in range(RUNS)]


def show(name: str, seconds: list[float]) -> None:
    print(f"{name:<24} median {median(seconds):.3f} s, worst {max(seconds):.3f} s")


if __name__ == "__main__":
    cornerman = str(Path(sys.executable).with_name("cornerman"))
    show("python, doing nothing", [run_time(sys.executable, "-c", "") for _ in range(RUNS)])
    show("cornerman --help", [run_time(cornerman, "--help") for _ in range(RUNS)])
    show("cancelling a review", asyncio.run(cancel_times()))
