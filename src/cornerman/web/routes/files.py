"""Uploads and downloads. A client names a file only by the id that the server gave it."""

from typing import Annotated

from fastapi import APIRouter, Header, Query, Request
from fastapi.responses import FileResponse

from cornerman.store.attachments import OPAQUE, Attachment, check_size, no_such_file
from cornerman.web.dependencies import App

router = APIRouter(tags=["files"])

_RAW_BODY = {
    "requestBody": {"content": {OPAQUE: {"schema": {"type": "string", "format": "binary"}}}}
}


@router.post("/chats/{chat_id}/files", status_code=201, openapi_extra=_RAW_BODY)
async def upload_file(
    app: App,
    request: Request,
    chat_id: str,
    name: Annotated[str, Query(min_length=1, max_length=255, description="Only ever shown")],
    content_length: Annotated[int, Header(include_in_schema=False)] = 0,
) -> Attachment:
    """The body is the file itself. Send the returned id with a message."""
    check_size(name, content_length)
    await app.chat(chat_id)
    return await app.upload(chat_id, name, request.stream())


@router.get("/files/{file_id}", response_class=FileResponse)
async def download_file(app: App, file_id: str) -> FileResponse:
    """Pictures and video are served as such. Anything else, SVG and HTML too, is a download."""
    file, path = await app.attachment(file_id), await app.file_path(file_id)
    if not path.is_file():
        raise no_such_file(file_id)

    return FileResponse(
        path,
        media_type=file.media_type,
        filename=file.name,
        content_disposition_type="attachment" if file.media_type == OPAQUE else "inline",
        headers={"Cache-Control": "no-store"},  # A deleted chat's files must not linger.
    )


@router.delete("/files/{file_id}", status_code=204)
async def delete_file(app: App, file_id: str) -> None:
    await app.delete_file(file_id)
