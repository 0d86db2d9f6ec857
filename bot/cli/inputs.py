"""What a user gives a command: its options, and text files."""

from collections.abc import Iterator
from pathlib import Path

import click

MOST_MEGABYTES = 50
"""The size of the largest file of hand histories."""
_MOST_PROOF_KILOBYTES = 200
_BLOCK_CHARACTERS = 1 << 15


class SingleValueCommand(click.Command):
    """Refuses an option that is given two values, of which click would keep only the last."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names = [argument.partition("=")[0] for argument in args]
        for option in self.params:
            takes_value = isinstance(option, click.Option) and not option.is_flag
            if takes_value and sum(map(names.count, option.opts)) > 1:
                ctx.fail(f"{option.opts[0]} is given more than once. Give it one value.")
        return super().parse_args(ctx, args)


class UnreadableFile(Exception):
    """A file cannot be used. The message finishes a sentence that starts with its name."""


def _read_blocks(path: str, most_bytes: int, too_large: str) -> Iterator[str]:
    """A file's text, a piece at a time. The path `-` is standard input."""
    try:
        if path != "-" and Path(path).stat().st_size > most_bytes:
            raise UnreadableFile(too_large)
        with click.open_file(path, encoding="utf-8-sig") as file:
            size = 0
            while block := file.read(_BLOCK_CHARACTERS):
                size += len(block.encode())  # A pipe's size is known only by reading it.
                if size > most_bytes:
                    raise UnreadableFile(too_large)
                yield block
    except OSError as error:
        raise UnreadableFile(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UnreadableFile("not UTF-8 text; save it as UTF-8") from None


def read_histories(path: str) -> Iterator[str]:
    """The text of a file of hands, a piece at a time."""
    too_large = f"larger than {MOST_MEGABYTES} MB; split it into smaller files"
    return _read_blocks(path, MOST_MEGABYTES * 1_000_000, too_large)


def read_proof_text(path: str) -> str:
    """The whole text of a file that should hold a proof."""
    too_large = f"larger than {_MOST_PROOF_KILOBYTES} kB, which no proof is"
    return "".join(_read_blocks(path, _MOST_PROOF_KILOBYTES * 1_000, too_large))
