"""Compiles each catalogue that has changed. The build runs it, so it imports only Babel."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = Path(__file__).resolve().parents[2] / "cardroom" / "language" / "catalogues"


def read_catalogue(source):
    with source.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compile_changed():
    for source in CATALOGUES.glob("*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime <= source.stat().st_mtime:
            catalogue = read_catalogue(source)
            with compiled.open("wb") as file:
                write_mo(file, catalogue)


if __name__ == "__main__":
    compile_changed()
