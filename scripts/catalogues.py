"""Bring the gettext catalogues up to date with the source, and list what is left to translate.

Run it as `scripts/with-uv run scripts/catalogues.py`.
"""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from cornerman.language.catalogues import LANGUAGES, Language

PACKAGE = Path(__file__).resolve().parents[1] / "src" / "cornerman"
KEYWORDS = ("_", "N_", "ngettext", "pgettext")
SOURCE_LANGUAGE = "en"
WIDTH = 100

# Babel's own header has timestamps, and placeholders for people. Chinese gets two plural forms
# like the others: a coach says "一个兵" rather than "1个兵", and with a single form an untranslated
# entry would fall back to the English singular for every count.
HEADER = r"""# {note}
# scripts/catalogues.py keeps the entries up to date. Edit only msgstr lines and "# " comments.
msgid ""
msgstr ""
"Language: {language}\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""
TEMPLATE_NOTE = "The template. An empty msgstr keeps the source text; fill one in to reword it."
TRANSLATION_NOTE = "These translations are model-written."


@dataclass(frozen=True)
class Domain:
    """The core or one sport: source files, and the folder of their catalogues."""

    root: Path
    sources: tuple[Path, ...]
    folder: Path

    @cached_property
    def messages(self) -> list[Message]:
        found = Catalog()
        for source in self.sources:
            file = source.relative_to(self.root).as_posix()
            for text in page_messages(source):
                found.add(text, locations=[(file, 0)])
            for keyword, call in gettext_calls(source):
                where = [(file, call.lineno)]
                texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in call.args]
                match keyword, texts:
                    case "_" | "N_", [str(text)]:
                        found.add(text, locations=where)
                    case "ngettext", [str(singular), str(plural), _]:
                        found.add((singular, plural), locations=where)
                    case "pgettext", [str(context), str(text)]:
                        found.add(text, locations=where, context=context)
        return entries(found)

    def path(self, language: Language) -> Path:
        return self.folder / f"{language}.po"

    def read(self, language: Language) -> Catalog:
        if not self.path(language).exists():
            return Catalog()
        with self.path(language).open("rb") as file:
            return read_po(file)

    def update(self, language: Language) -> None:
        old, new = self.read(language), Catalog()
        for message in self.messages:
            entry = new.add(message.id, locations=message.locations, context=message.context)
            kept = old.get(message.id, message.context)
            if kept and kept.id == message.id and not kept.fuzzy:
                entry.string, entry.user_comments = kept.string, kept.user_comments

        note = TEMPLATE_NOTE if language == SOURCE_LANGUAGE else TRANSLATION_NOTE
        header = HEADER.format(note=note, language=language)
        body = BytesIO()
        write_po(body, new, width=WIDTH, omit_header=True, include_lineno=False)

        self.folder.mkdir(exist_ok=True)
        self.path(language).write_bytes((header.encode() + body.getvalue()).rstrip() + b"\n")

    def untranslated(self, language: Language) -> list[str]:
        if language == SOURCE_LANGUAGE:
            return []
        return [
            forms(entry.id)[0]
            for entry in entries(self.read(language))
            if entry.fuzzy or not all(forms(entry.string))
        ]


def domains(package: Path = PACKAGE) -> list[Domain]:
    """The core, then each sport."""
    scripts = (path for path in package.rglob("*.js") if "vendor" not in path.parts)
    sources = sorted([*package.rglob("*.py"), *scripts])
    sports = {
        folder: tuple(source for source in sources if source.is_relative_to(folder))
        for folder in sorted(each.parent for each in package.glob("sports/*/__init__.py"))
    }
    core = tuple(source for source in sources if not any(map(source.is_relative_to, sports)))

    return [
        Domain(package, core, package / "language" / "locale"),
        *(Domain(folder, files, folder / "locale") for folder, files in sports.items()),
    ]


def entries(catalogue: Catalog) -> list[Message]:
    """All but the header."""
    return [entry for entry in catalogue if entry.id]


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A msgid or a msgstr as its plural forms, of which most have one."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def gettext_calls(source: Path) -> Iterator[tuple[str, ast.Call]]:
    """From the syntax tree, since Babel's extractor warns of f-strings that are only values."""
    if source.suffix != ".py":
        return

    calls = (
        node for node in ast.walk(ast.parse(source.read_bytes())) if isinstance(node, ast.Call)
    )
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in KEYWORDS:
            yield call.func.id, call


def page_messages(source: Path) -> list[str]:
    """The texts that a script passes to `t`, which always takes one double-quoted literal."""
    script = source.read_text(encoding="utf-8") if source.suffix == ".js" else ""
    return [json.loads(text) for text in re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', script)]


def main() -> None:
    for domain in domains():
        for language in LANGUAGES:
            domain.update(language)
            for text in domain.untranslated(language):
                print(f"{domain.path(language).relative_to(PACKAGE)}: untranslated: {text}")


if __name__ == "__main__":
    main()
