"""Importing PGN and Lichess's JSON."""

import asyncio

from cornerman.imports.decoding import decode
from cornerman.imports.importer import Import, Importer
from cornerman.imports.report import Remark
from cornerman.language import _
from cornerman.sports.chess.files import holds_games, read_in_batches
from cornerman.sports.chess.vault.games import add_games


async def _import_games(job: Import) -> None:
    text = await asyncio.to_thread(lambda: decode(job.file.read()))

    async for batch in read_in_batches(text):
        for reading in batch:
            where = _("game {number}", number=reading.number)
            job.report.repaired += [Remark(where=where, reason=why) for why in reading.repairs]
            if reading.error:
                job.report.skipped.append(Remark(where=where, reason=reading.error.message))

        games = [reading.game for reading in batch if reading.game]
        added = await add_games(job.database, job.id, games)
        job.report.added += added
        job.report.duplicates += len(games) - added


GAMES = Importer("chess_games", holds_games, _import_games)
