import codecs
import gzip
import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cornerman.errors import CornermanError
from cornerman.imports.decoding import decode

WESTERN = '[White "Müller, José"]\n{ “Ação” – ½ € }\n'
CHINESE = '[White "丁立人"]\n{ 白方应该先出马，再易位。 }\n'
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("text", [WESTERN, CHINESE, "1. e4 ♞f6 😀", "e4"])
def test_unicode_is_read_with_or_without_a_mark(text, mark, encoding):
    assert decode((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("text", [WESTERN, "José", "Conceição, Gonçalves", "Größe", "Bærum på"])
def test_windows_1252_is_not_mistaken_for_anything_else(text):
    assert decode(text.encode("cp1252")) == text


def test_gbk_is_recognised():
    assert decode(CHINESE.encode("gbk")) == CHINESE


def test_a_file_joined_from_utf8_and_latin1_keeps_both_parts():
    assert decode(CHINESE.encode() + WESTERN.encode("cp1252")) == CHINESE + WESTERN


def test_a_utf8_mark_before_latin1_text_is_not_believed():
    assert decode(codecs.BOM_UTF8 + "Müller".encode("latin-1")) == "Müller"


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_every_line_end_becomes_a_newline(line_end):
    assert decode(f"a{line_end}{line_end}b".encode()) == "a\n\nb"


@pytest.mark.parametrize("padding", [b"\x1a", b"\0", b"\0" * 500])
def test_padding_at_the_end_is_dropped(padding):
    assert decode(b"1. e4 e5 *\n" + padding) == "1. e4 e5 *\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk", *WIDE])
def test_a_file_cut_anywhere_gives_a_prefix_of_its_text(encoding):
    data = (CHINESE * 2).encode(encoding)

    for length in range(len(data) // 2, len(data)):
        text = decode(data[:length])
        assert text.startswith(CHINESE[:20])
        assert (CHINESE * 2).startswith(text)


def test_an_empty_file_is_empty_text():
    assert decode(b"") == ""


@pytest.mark.parametrize(
    "data",
    [
        random.Random(1).randbytes(4000),
        gzip.compress(WESTERN.encode(), mtime=0),
        b"%PDF-1.7\n1 0 obj\n",
        b"SQLite format 3\0\x10\0\x01\x01" + bytes(4000) + b"CREATE TABLE swings",
        struct.pack("<500h", *range(500)),
        bytes(100),
    ],
    ids=["random", "gzip", "pdf", "sqlite", "samples", "zeros"],
)
def test_binary_data_is_refused(data):
    with pytest.raises(CornermanError) as refusal:
        decode(data)

    assert refusal.value.code == "not_text"


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from([b"", codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE]), st.binary())
def test_any_bytes_become_storable_text_or_are_refused(mark, data):
    try:
        text = decode(mark + data)
    except CornermanError:
        return

    assert b"\r" not in text.encode()
    assert "\0" not in text
