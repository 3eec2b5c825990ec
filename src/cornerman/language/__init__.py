"""Understanding what the user wrote, and answering in the same language."""

from cornerman.language.catalogues import N_, _, listed, ngettext, pgettext

__all__ = ["N_", "_", "listed", "ngettext", "pgettext"]
