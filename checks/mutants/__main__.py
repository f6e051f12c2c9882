"""Try a part's mutants, and list those that no test killed. A second run tries only those again."""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path

import pytest

from checks.mutants.making import Mutant, mutated_copy
from checks.mutants.parts import PARTS, TESTS_LEFT_OUT
from checks.mutants.trying import Trials

_DEAD = ("killed", "timed out")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m checks.mutants", description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("modules", nargs="*", help="only paths that hold one of these, in order")
    parser.add_argument("--seconds", type=float, default=60, help="of tests, for each mutant")
    parser.add_argument("--only", type=Path, help="a file that names the mutants to try")
    asked = parser.parse_args()

    part, copy = PARTS[asked.part], Path("mutants", asked.part).resolve()
    copy.mkdir(parents=True, exist_ok=True)
    mutants = mutated_copy(part, asked.modules, copy)
    if asked.only:
        names = asked.only.read_text().split()
        mutants = [mutant for mutant in mutants if mutant.name in names]

    os.chdir(copy)
    sys.path.insert(0, str(copy / "app"))
    with Path("verdicts.tsv").open("a+", buffering=1) as log:
        log.seek(0)
        verdicts = {digest: verdict for digest, verdict, _ in (row.split("\t") for row in log)}
        with Path("survivors.txt").open("w", buffering=1) as survivors:

            def record(mutant: Mutant, verdict: str) -> None:
                verdicts[mutant.digest] = verdict
                print(mutant.digest, verdict, mutant.name, sep="\t", file=log)
                if verdict not in _DEAD:
                    print(f"{mutant.name} {verdict}\n{mutant.change}\n", file=survivors)

            alive = [mutant for mutant in mutants if verdicts.get(mutant.digest) not in _DEAD]
            print(f"{len(mutants)} mutants, {len(alive)} to try", flush=True)
            status = pytest.main(
                [
                    *("-q", "--assert=plain", "--disable-plugin-autoload"),
                    *("-k", f"not ({' or '.join(TESTS_LEFT_OUT)})"),
                    *(
                        str(path)
                        for each in part.tests
                        for path in sorted(Path("tests").glob(each))
                    ),
                ],
                plugins=[Trials(alive, asked.seconds, record)],
            )
    for verdict, count in Counter(verdicts.get(m.digest, "not run") for m in mutants).most_common():
        print(f"{count:6} {verdict}")
    print(f"The survivors are in {copy / 'survivors.txt'}")
    return int(status)


sys.exit(main())
