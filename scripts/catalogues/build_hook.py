"""Has Hatch compile the catalogues before it builds a wheel, or installs a clone."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        # The project is not on the path while it is being built.
        runpy.run_path(str(Path(__file__).with_name("compiling.py")), run_name="__main__")
