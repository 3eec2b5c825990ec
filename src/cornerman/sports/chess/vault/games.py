"""Storing games once each, and reading those whose import is complete."""

import hashlib
import re
from collections.abc import Sequence

from pydantic import BaseModel
from sqlalchemy import Connection, Exists, exists, func, insert, select

from cornerman.sports.chess.dates import when_played
from cornerman.sports.chess.game import Game
from cornerman.sports.chess.vault.tables import game_imports, games
from cornerman.store.database import Database
from cornerman.store.tables import imports

_GAME_LINK = re.compile(r"lichess\.org/\w{8}\b|chess\.com/(?:game/\w+|\w+/game)/\d+")


class StoredGame(BaseModel, frozen=True):
    id: str
    white: str
    black: str
    result: str
    played: str
    moves: list[str]


def game_id(game: Game) -> str:
    """A site's link names a game. Without one, so do its players, occasion and moves together."""
    link = _GAME_LINK.search(f"{game.tags.get('Link', '')} {game.tags.get('Site', '')}")
    occasion = [game.white, game.black, when_played(game), game.tags.get("Round", "?").strip("?-")]
    facts = [*([link[0]] if link else occasion), game.start_fen, *(ply.san for ply in game.plies)]
    return hashlib.sha256("\n".join(facts).encode(errors="replace")).hexdigest()[:12]


async def add_games(database: Database, import_id: str, batch: Sequence[Game]) -> int:
    """Link games to an import, storing the unknown ones. Returns how many are new to the user."""
    rows = {game_id(game): _row(game) for game in reversed(batch)}

    def add(db: Connection) -> int:
        stored = set(db.scalars(select(games.c.id).where(games.c.id.in_(rows))))
        shown = set(db.scalars(select(games.c.id).where(games.c.id.in_(rows), _is_shown())))
        linked = select(game_imports.c.game_id).where(game_imports.c.game_id.in_(rows))
        unlinked = rows.keys() - set(db.scalars(linked.filter_by(import_id=import_id)))

        if unknown := [{"id": key, **row} for key, row in rows.items() if key not in stored]:
            db.execute(insert(games), unknown)
        if unlinked:
            links = [{"game_id": key, "import_id": import_id} for key in unlinked]
            db.execute(insert(game_imports), links)
        return len(unlinked - shown)

    return await database.write(add)


async def stored_pgn(database: Database, wanted_id: str) -> str | None:
    query = select(games.c.pgn).where(games.c.id == wanted_id, _is_shown())
    pgn: str | None = await database.read(lambda db: db.scalar(query))
    return pgn


async def newest_games(database: Database, limit: int) -> tuple[int, list[StoredGame]]:
    """How many games there are, and the newest of them."""
    count = select(func.count()).select_from(games).where(_is_shown())
    columns = (games.c[name] for name in StoredGame.model_fields)
    page = select(*columns).where(_is_shown()).order_by(games.c.played.desc(), games.c.id)

    def read(db: Connection) -> tuple[int, list[StoredGame]]:
        rows = db.execute(page.limit(limit)).mappings()
        found = [StoredGame.model_validate({**row, "moves": row["moves"].split()}) for row in rows]
        return db.scalar(count) or 0, found

    return await database.read(read)


def _is_shown() -> Exists:
    return exists().where(
        game_imports.c.game_id == games.c.id,
        game_imports.c.import_id == imports.c.id,
        imports.c.completed_at.is_not(None),
    )


def _row(game: Game) -> dict[str, str]:
    return {
        "white": game.white,
        "black": game.black,
        "result": game.result,
        "played": when_played(game),
        "moves": " ".join(ply.san for ply in game.plies),
        "pgn": game.pgn,
    }
