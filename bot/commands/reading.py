"""Reading a text file that a user brings."""

import click


class UnreadableFile(Exception):
    """The message finishes a sentence that starts with the file's name."""


def read_text(path: str, most_bytes: int, too_large: str) -> str:
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise UnreadableFile(too_large)
        return data.decode("utf-8-sig")
    except OSError as error:
        raise UnreadableFile(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UnreadableFile("not UTF-8 text; save it as UTF-8") from None
