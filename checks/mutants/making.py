"""A copy of the project in which each function holds its mutants, to be switched on by name."""

import ast
import hashlib
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import ndiff
from pathlib import Path

from mutmut.mutation.file_mutation import mutate_file_contents

from checks.mutants.parts import ADVICE, AT_IMPORT, Part

_COPIED = ("app", "tests", "examples")
_MUTMUT_READS = ("classmethod", "staticmethod")


@dataclass(frozen=True)
class Mutant:
    name: str
    change: str
    digest: str
    """Of the mutated function, so that a verdict lasts until that function is edited."""
    file: str
    lines: range
    """A test that runs none of these lines of the sound function cannot kill it."""


def mutated_copy(part: Part, modules: list[str], copy: Path) -> list[Mutant]:
    """Mutate the part's modules whose path holds one of `modules`, or else all of them."""
    for folder in _COPIED:
        shutil.rmtree(copy / folder, ignore_errors=True)
        shutil.copytree(folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy("pyproject.toml", copy)
    package = copy / "app" / "cardref"
    paths = sorted(path for pattern in part.sources for path in package.glob(pattern))
    chosen = dict.fromkeys(
        path
        for wanted in modules or [""]
        for path in paths
        if wanted in str(path.relative_to(package)) and path.name not in ADVICE
    )
    return [each for path in chosen for each in _mutate(path, path.relative_to(package.parent))]


def _mutate(path: Path, relative: Path) -> Iterator[Mutant]:
    source = path.read_text()
    mutated = mutate_file_contents(str(path), ast.unparse(_Undecorated().visit(ast.parse(source))))
    path.write_text(mutated.code)
    module = ".".join(relative.with_suffix("").parts)
    lines = mutated.code.splitlines()

    def text(name: str) -> list[str]:
        span = mutated.line_span_by_function_name[name]
        return [line.replace(name, "").strip() for line in lines[span.start - 1 : span.end]]

    for name in mutated.mutant_names:
        function = name.rpartition("_")[0]
        if function.removeprefix("x_").removesuffix("__mutmut") in AT_IMPORT:
            continue
        before, after = text(f"{function}_orig"), text(name)
        change = "\n".join(line for line in ndiff(before, after) if line[0] in "+-" and line[2:])
        digest = hashlib.sha256(repr((module, function, after)).encode()).hexdigest()[:16]
        start = mutated.line_span_by_function_name[f"{function}_orig"].start
        at = next((at for at, line in enumerate(before) if after[at : at + 1] != [line]), 0)
        is_heading = before[at].startswith(("def ", "case "))
        lines_run = (
            range(start, start + len(before)) if is_heading else range(start + at, start + at + 1)
        )
        yield Mutant(f"{module}.{name}", change, digest, str(path), lines_run)


class _Undecorated(ast.NodeTransformer):
    """mutmut skips a decorated function, so `@property def f` becomes `def f; f = property(f)`."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        decorators = [ast.unparse(each) for each in node.decorator_list]
        if any(each in _MUTMUT_READS for each in decorators):
            return [node]
        node.decorator_list = []
        calls = [f"{node.name} = {each}({node.name})" for each in reversed(decorators)]
        return [node, *ast.parse("\n".join(calls)).body]
