"""Cutting a long list into the pages that are shown."""

from math import ceil

PAGE_SIZE = 10


def page_within(page: int, count: int, size: int = PAGE_SIZE) -> tuple[int, int]:
    """The nearest page that exists, counting from 1, and how many pages `count` lines fill."""
    pages = max(1, ceil(count / size))
    return min(max(page, 1), pages), pages
