"""Spares the command line some of what starting up would cost. A program that imports Solo is left alone."""

import gc
import sys
from types import ModuleType

_PLUGIN_LOADER = "pydantic.plugin._loader"


def start_quickly() -> None:
    # Start-up makes many objects and little garbage; the default threshold spends a tenth of it collecting.
    gc.set_threshold(1_000_000)
    # Solo uses no pydantic plugin. Looking for them imports and scans every package's metadata, and
    # pydantic's own switch skips only the scan.
    if "pydantic" not in sys.modules:
        no_plugins = ModuleType(_PLUGIN_LOADER)
        vars(no_plugins)["get_plugins"] = tuple
        sys.modules[_PLUGIN_LOADER] = no_plugins
