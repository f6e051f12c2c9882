"""Tables as the docs have them, and the verdict on each target."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain


@dataclass(frozen=True)
class Target:
    """A bound on several figures, of which the worst counts."""

    name: str
    figures: Mapping[str, float]
    at_least: float | None = None
    at_most: float | None = None

    def row(self) -> list[str]:
        pick, bound = (max, f"≤ {self.at_most}") if self.at_most else (min, f"≥ {self.at_least}")
        case = pick(self.figures, key=self.figures.__getitem__)
        worst = self.figures[case]
        met = (self.at_least or worst) <= worst <= (self.at_most or worst)
        return [self.name, bound, f"{worst:.2f} ({case})", "yes" if met else "**no**"]


def print_table(title: str, heading: list[str], rows: Iterable[Iterable[object]]) -> None:
    print(f"\n## {title}\n")
    for row in chain([heading, ["---"] * len(heading)], rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
