"""Files that belong to a chat: those the user attached, and those a coach made."""

import asyncio
import mimetypes
import re
import shutil
from io import BytesIO
from pathlib import Path, PurePath
from typing import BinaryIO

from pydantic import BaseModel
from sqlalchemy import insert, select

from cornerman.errors import CornermanError
from cornerman.language import _
from cornerman.store.database import Database, storage_errors
from cornerman.store.tables import attachments
from cornerman.stream import FileAttachmentContent, new_id

_PLAIN_SUFFIX = re.compile(r"\.[A-Za-z0-9]{1,8}")


class Attachment(BaseModel, frozen=True):
    id: str
    name: str
    """What its owner calls it. Only ever shown, never used as a path."""
    media_type: str
    size: int

    def as_content(self, title: str | None = None) -> FileAttachmentContent:
        return FileAttachmentContent(
            attachment_id=self.id,
            name=self.name,
            media_type=self.media_type,
            size=self.size,
            title=title,
        ).complete()


class Attachments:
    def __init__(self, database: Database, folder: Path) -> None:
        self._database = database
        self._folder = folder

    def path(self, attachment: Attachment) -> Path:
        suffix = PurePath(attachment.name).suffix
        return self._folder / (attachment.id + (suffix if _PLAIN_SUFFIX.fullmatch(suffix) else ""))

    async def add(self, chat_id: str, name: str, source: BinaryIO | bytes) -> Attachment:
        """Keep a copy. The bytes are on disk before the database names them."""
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        attachment = Attachment(id=new_id(), name=name, media_type=media_type, size=0)
        path = self.path(attachment)

        try:
            stream = BytesIO(source) if isinstance(source, bytes) else source
            size = await asyncio.to_thread(self._copy, stream, path)
            attachment = attachment.model_copy(update={"size": size})

            row = insert(attachments).values(chat_id=chat_id, **attachment.model_dump())
            await self._database.write(lambda db: db.execute(row))
        except Exception:
            path.unlink(missing_ok=True)
            raise

        return attachment

    async def get(self, attachment_id: str) -> Attachment:
        query = select(attachments).filter_by(id=attachment_id)
        row = await self._database.read(lambda db: db.execute(query).mappings().first())
        if row is None:
            raise CornermanError(
                "not_found",
                _("No attached file has the id “{id}”.", id=attachment_id),
                context={"attachment": attachment_id},
            )
        return Attachment.model_validate(row)

    async def read(self, attachment: Attachment, limit: int = -1) -> bytes:
        """The file's bytes, or only its first `limit`."""

        def read() -> bytes:
            path = self.path(attachment)
            with storage_errors(path), path.open("rb") as file:
                return file.read(limit)

        return await asyncio.to_thread(read)

    def _copy(self, source: BinaryIO, path: Path) -> int:
        with storage_errors(self._folder):
            self._folder.mkdir(exist_ok=True)
            with path.open("xb") as copy:
                shutil.copyfileobj(source, copy)
                return copy.tell()
