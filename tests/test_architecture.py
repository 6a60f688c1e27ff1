import ast
import subprocess
import sys
from pathlib import Path

import whowrote

LAYERS = [
    *("version", "runtime", "languages", "corpus", "features", "methods", "model", "analyses"),
    *("experiments", "report", "api", "estimator", "cli", "__init__", "__main__"),
]


def test_a_package_imports_only_from_those_above_it():
    root = Path(whowrote.__file__).parent
    for path in root.rglob("*.py"):
        layer = LAYERS.index(path.relative_to(root).parts[0].removesuffix(".py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                assert not node.names[0].name.startswith("whowrote"), f"{path}: use from ... import"
            if isinstance(node, ast.ImportFrom) and node.module.startswith("whowrote"):
                imported = [*node.module.split("."), node.names[0].name][1]
                assert LAYERS.index(imported) <= layer, f"{path} imports {node.module}"


def test_starting_up_loads_no_slow_library():
    slow = {"distributed", "matplotlib", "numba", "numpy", "scipy", "sklearn", "torch"}
    script = f"import sys, whowrote.cli; print({slow} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
