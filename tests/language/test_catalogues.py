import ast
import asyncio
import runpy
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest

from cornerman.language.catalogues import (
    CORE_CATALOGUES,
    LANGUAGES,
    _,
    current_language,
    ngettext,
    pgettext,
    speaking,
)

script = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "scripts/catalogues.py")))
CORE, *SPORTS = script.domains()
REMEDY = "run `scripts/with-uv run scripts/catalogues.py`"

every_domain = pytest.mark.parametrize("domain", [CORE, *SPORTS], ids=lambda each: each.root.name)
every_language = pytest.mark.parametrize("language", LANGUAGES)

ROWING = """
_("Row {pace}.", pace=f"{split} per 500 m")
ngettext("a stroke", "{count} strokes", count)
pgettext("boat", "bow")
_(TITLES["easy"], crew=N_("Eight"))
"""


def by_key(messages):
    return {(each.context, each.id): each.string for each in messages if each.id}


def placeholders(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


def fits(entry):
    """Whether each form has its source's placeholders. A singular need not say `{count}`."""
    wanted = set().union(*map(placeholders, script.forms(entry.id)))
    for index, text in enumerate(script.forms(entry.string)):
        optional = {"count"} if entry.pluralizable and index == 0 else set()
        if text and not wanted - optional <= placeholders(text) <= wanted:
            return False
    return True


@pytest.fixture
def rowing(tmp_path):
    """A new sport, with no catalogues yet."""
    source = tmp_path / "sports" / "rowing" / "__init__.py"
    source.parent.mkdir(parents=True)
    source.write_text(ROWING)
    return script.domains(tmp_path)[1]


def test_the_script_writes_the_core_catalogues_where_they_are_read():
    assert CORE_CATALOGUES.samefile(CORE.folder)


@every_domain
@every_language
def test_every_message_in_the_source_is_in_the_catalogue(domain, language):
    assert by_key(domain.messages).keys() - by_key(domain.read(language)) == set(), REMEDY


@every_domain
@every_language
def test_no_entry_outlives_its_message(domain, language):
    catalogue = domain.read(language)

    assert by_key(catalogue).keys() - by_key(domain.messages) == set(), REMEDY
    assert not catalogue.obsolete, REMEDY


@every_domain
@every_language
def test_no_translation_is_empty_or_fuzzy(domain, language):
    assert domain.untranslated(language) == []


@every_domain
@every_language
def test_translations_have_the_placeholders_of_their_source(domain, language):
    assert [each.id for each in script.entries(domain.read(language)) if not fits(each)] == []


@every_language
def test_a_message_in_two_catalogues_has_one_translation(language):
    first_found = {}
    for domain in (CORE, *SPORTS):
        for key, text in by_key(domain.read(language)).items():
            assert first_found.setdefault(key, text) == text, f"{key} in {domain.path(language)}"


@every_domain
def test_no_message_is_an_f_string(domain):
    assert [
        f"{source}:{call.lineno}"
        for source in domain.sources
        for _name, call in script.gettext_calls(source)
        if any(isinstance(node, ast.JoinedStr) for each in call.args for node in ast.walk(each))
    ] == []


def test_a_new_sport_gets_a_catalogue_of_its_messages(rowing):
    rowing.update("es")

    assert rowing.untranslated("es") == ["Row {pace}.", "a stroke", "bow", "Eight"]


def test_an_update_keeps_translations_and_drops_what_the_source_dropped(rowing):
    rowing.folder.mkdir()
    rowing.path("es").write_text(
        'msgid "Eight"\nmsgstr "Ocho"\n\n'
        'msgid "Four"\nmsgstr "Cuatro"\n\n'
        '#, fuzzy\nmsgid "Row {pace}."\nmsgstr "Fila {pace}."\n'
    )

    rowing.update("es")

    entries = by_key(rowing.read("es"))
    assert entries[None, "Eight"] == "Ocho"
    assert entries[None, "Row {pace}."] == ""
    assert "Cuatro" not in rowing.path("es").read_text("utf-8")


def test_a_second_update_changes_nothing(rowing):
    rowing.update("zh")
    before = rowing.path("zh").read_bytes()

    rowing.update("zh")

    assert rowing.path("zh").read_bytes() == before


@every_language
def test_empty_entries_fall_back_to_the_source_text(rowing, language):
    rowing.update(language)

    with speaking(language, [rowing.folder]):
        assert _("Row {pace}.", pace="2:00") == "Row 2:00."
        assert ngettext("a stroke", "{count} strokes", 1) == "a stroke"
        assert ngettext("a stroke", "{count} strokes", 3) == "3 strokes"
        assert pgettext("boat", "bow") == "bow"


@pytest.mark.anyio
async def test_concurrent_tasks_keep_their_own_language():
    all_speaking = asyncio.Barrier(len(LANGUAGES))

    async def sender_name(language):
        with speaking(language):
            await all_speaking.wait()
            names = _("You"), await asyncio.to_thread(_, "You")
            await all_speaking.wait()
        return set(names)

    names = await asyncio.gather(*map(sender_name, ("en", "zh", "es")))

    assert names == [{"You"}, {"本人"}, {"Tú"}]
    assert current_language() == "en"
