"""Real hand histories, kept outside the repository in the folder that RAILBIRD_HANDS names."""

import os
from pathlib import Path

import pytest


def real_hands_folder():
    """Skips the calling test where the variable is not set."""
    folder = os.environ.get("RAILBIRD_HANDS")
    if not folder:
        pytest.skip("set RAILBIRD_HANDS to a folder of real .phhs files")
    return Path(folder)


def real_hand_files():
    folder = real_hands_folder()
    files = sorted(folder.glob("*.phhs"))
    assert files, f"RAILBIRD_HANDS is set, but {folder} holds no .phhs file"
    return files
