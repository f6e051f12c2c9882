"""`cardref audit`, in this process where that shows enough, and else in one of its own."""

import bz2
import errno
import gzip
import json
import lzma
import os
import pty
import re
import shlex
import signal
import subprocess
import termios
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from cardref.cli.main import main
from cardref.games.skat.commands.audit import workers
from tests.iss.records import GOOD, SAMPLE, WON, WRONG, audited, record
from tests.support.server import COMMAND, PATIENCE, environment, eventually

ROOT = Path(__file__).parents[2]
ONE_AGREES = "1 record: 1 agree, 0 disagree, 0 illegal, 0 damaged\n"
# More than two workers have in hand, so that a report comes out while the input stays open.
PLENTY = b"junk\n" + f"{record('1 p 2 p 0 p', 'passed')}\n".encode() * 1500


@pytest.fixture
def audit(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder with these files; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, data in files.items():
            Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
        return main(["audit", "--jobs", "1", *files, *arguments]), *capsys.readouterr()

    return run


def spawned(*arguments, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run([*COMMAND, "audit", *arguments], timeout=PATIENCE, **streams)


@contextmanager
def heeding_ctrl_c():
    """A shell that runs the tests in the background hands down an ignored SIGINT."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def under_way():
    """The command in a group of its own, with two workers, waiting for more input."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, "audit", "--jobs", "2"]
    with heeding_ctrl_c(), subprocess.Popen(command, **pipes, start_new_session=True) as process:
        try:
            process.stdin.write(PLENTY)
            process.stdin.flush()
            assert process.stdout.readline().startswith(b"-:1: damaged")
            yield process
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise


def test_the_manual_shows_the_real_output(audit, monkeypatch):
    page = (ROOT / "docs/referees/audit.md").read_text("utf-8")
    command, shown = re.search(
        r"```console\n\$ cardref audit (.*?)\n(.*?)```", page, re.DOTALL
    ).groups()
    monkeypatch.chdir(ROOT)
    assert audit(*shlex.split(command)) == (1, shown, "")


def test_cards_are_printed_whatever_the_terminals_encoding():
    games = ROOT / "examples" / "sample-games.sgf"
    done = spawned("--jobs", "1", games, env=environment(PYTHONIOENCODING="cp1252"))
    assert (done.returncode, done.stderr) == (1, b"")
    assert "holds Q♥ and K♥" in done.stdout.decode()


def test_the_manual_lists_every_cause_of_damage():
    page = (ROOT / "docs/referees/audit.md").read_text("utf-8")
    listed = re.findall(r"^\| `(\w+)`", page.split("## Damage")[1].split("\n## ")[0], re.MULTILINE)
    files = (ROOT / "app/cardref/games/skat/iss").glob("*.py")
    source = "".join(path.read_text("utf-8") for path in files)
    assert set(listed) == set(re.findall(r'(?:damaged\(|defect\("",)\s*"(\w+)', source))


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress])
def test_if_all_agree_it_prints_the_summary_and_exits_0(audit, pack):
    assert audit(games=pack(GOOD.encode())) == (0, ONE_AGREES, "")


def test_an_empty_file_has_no_records(audit):
    assert audit(games="") == (0, "0 records: 0 agree, 0 disagree, 0 illegal, 0 damaged\n", "")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (WRONG, "game 7 disagrees: points should be 48, not 36. With 2, game 3, Schneider 4"),
        (record("1 19"), "game 7 is illegal at move 1: No game is worth 19"),
        (GOOD[:-9], "damaged: The record breaks off"),
    ],
    ids=["disagree", "illegal", "damaged"],
)
def test_any_other_verdict_is_printed_with_its_place_and_exits_1(audit, text, start):
    status, output, errors = audit(first=GOOD, second=f"{GOOD}\n\n{text}")
    found, summary = output.splitlines()
    assert (status, errors) == (1, "")
    assert found.startswith(f"second:3: {start}")
    assert summary.startswith("3 records: 2 agree, ")


def test_json_lines_are_the_endpoints_findings_that_do_not_agree(audit):
    status, output, _ = audit("--json", games=SAMPLE.read_bytes())
    answer = audited(SAMPLE.read_bytes())
    others = [{"file": "games", **each} for each in answer["records"] if not each.get("agrees")]
    assert list(map(json.loads, output.splitlines())) == [*others, {"summary": answer["summary"]}]
    assert status == 1


@pytest.mark.parametrize("scrap", ["x\n", "(;GM["])
def test_a_run_of_scraps_of_any_length_ends_in_one_entry_and_stops_nothing(audit, scrap):
    status, output, _ = audit(games=scrap * 60_000 + GOOD)
    run, summary = output.splitlines()[1000:]
    assert (status, summary) == (1, "1002 records: 1 agree, 0 disagree, 0 illegal, 1001 damaged")
    assert "59,000 more" in run
    assert run.endswith("(unreadable_run)")


def test_a_cut_archive_keeps_what_was_read_and_stops_no_other_file(audit):
    status, output, _ = audit(cut=gzip.compress(f"{GOOD}\n{GOOD}\n".encode())[:-4], whole=GOOD)
    assert (status, output.splitlines()) == (
        1,
        [
            "cut:3: damaged: The archive is cut off here. The lines before were audited. "
            "(cut_archive)",
            "4 records: 3 agree, 0 disagree, 0 illegal, 1 damaged",
        ],
    )


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("absent", "No such file or directory"),
        (".", "Is a directory"),
        ("packed", "it is packed with xz; unpack it first"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_before_any_is_audited(audit, name, reason):
    Path("packed").write_bytes(lzma.compress(b""))
    assert audit(name, first=WRONG) == (2, "", f"cardref audit: cannot read {name}: {reason}\n")


@pytest.mark.parametrize("flags", [[], ["--json"]], ids=["words", "json"])
def test_text_from_a_file_or_its_name_cannot_steer_a_terminal(audit, flags):
    nasty = "\x1b[2J\x9b2J\x7f\x07\u202e\u2028"
    wrong = record(claim=WON.replace("win", "loss"), name=nasty)
    _, output, _ = audit(*flags, **{f"a\n{nasty}": f"{wrong}\n{nasty}"})
    _, _, errors = audit(nasty)
    lines = (output + errors).split("\n")
    assert [line.isprintable() for line in lines] == [True] * 5
    assert all("\\u001b[2J" in lines[index] for index in (0, 1, 3))
    if flags:
        assert json.loads(lines[0])["names"][0] == nasty


def test_a_name_that_is_not_utf_8_is_escaped(audit):
    try:
        Path("\udcfc").write_text(WRONG)
    except OSError:
        pytest.skip("this file system refuses such a name")
    _, output, _ = audit("--json", "\udcfc")
    assert json.loads(output.splitlines()[0])["file"] == "\\udcfc"


def test_a_named_pipe_is_opened_once(audit):
    os.mkfifo("pipe")
    writer = threading.Thread(target=Path("pipe").write_text, args=[GOOD], daemon=True)
    writer.start()
    assert audit("pipe") == (0, ONE_AGREES, "")
    writer.join()


def test_workers_that_cannot_start_are_not_blamed_on_the_file(audit, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSYS, "no semaphores")

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    status, output, errors = audit("--jobs", "2", games=GOOD)
    assert (status, output) == (2, "")
    assert re.fullmatch(r"cardref audit: cannot start worker .*; try --jobs 1\n", errors)


def test_the_order_is_kept_and_the_output_is_the_same_with_any_number_of_jobs(tmp_path):
    # The first task is the slow one, so that later ones finish before it.
    (games := tmp_path / "games").write_text(
        f"{WRONG}\n" * 250 + ("junk\n" * 999 + f"{WRONG}\n") * 2
    )
    alone, shared = (spawned("--jobs", jobs, games) for jobs in "12")
    assert (alone.returncode, alone.stdout, alone.stderr) == (1, shared.stdout, shared.stderr)
    assert list(map(int, re.findall(rb"games:(\d+):", shared.stdout))) == list(range(1, 2251))


@pytest.mark.parametrize("arguments", [[], ["-"]])
def test_standard_input_is_read_for_a_dash_or_no_file(arguments):
    done = spawned(*arguments, input=bz2.compress(GOOD.encode()))
    assert (done.returncode, done.stdout.decode(), done.stderr) == (0, ONE_AGREES, b"")


def test_it_does_not_wait_for_records_from_a_keyboard():
    terminal, device = pty.openpty()
    with os.fdopen(terminal, "rb"), os.fdopen(device, "rb") as keyboard:
        done = spawned(stdin=keyboard)
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr == b"cardref audit: name a FILE, or pipe records in\n"


@pytest.mark.parametrize(
    ("size", "piped", "bar"),
    [((24, 80), False, b"sample-games.sgf:   0%|"), ((0, 0), True, b"-: 0.00 records")],
    ids=["file", "pipe and a terminal of no size"],
)
def test_progress_goes_to_a_terminal_and_not_into_the_report(size, piped, bar):
    terminal, device = pty.openpty()
    termios.tcsetwinsize(device, size)
    with os.fdopen(terminal, "rb", buffering=0) as screen, os.fdopen(device, "wb") as errors:
        done = spawned("-" if piped else SAMPLE, input=SAMPLE.read_bytes(), stderr=errors)
        errors.write(b"end")
        errors.flush()
        shown = b""
        while not shown.endswith(b"end"):
            shown += screen.read(4096)
    assert bar in shown
    assert re.search(rb"\r +\rend$", shown), "the bar is left on the screen"
    assert (done.returncode, done.stdout.count(b"\n"), done.stdout.count(b"\r")) == (1, 4, 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
def test_a_full_disk_is_not_blamed_on_the_file():
    with Path("/dev/full").open("wb") as full:
        done = spawned(input=GOOD.encode(), stdout=full)
    assert done.returncode == 2
    assert re.fullmatch(rb"cardref audit: cannot write the report: No space .*\n", done.stderr)


def test_a_reader_that_has_had_enough_ends_it_quietly():
    with under_way() as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (141, b"")


def test_ctrl_c_ends_it_with_the_counts_so_far():
    with under_way() as process:
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, output) == (130, b"")
    assert re.fullmatch(rb"cardref audit: interrupted\. Stopped after \d+ records: .*\n", errors)


def test_a_second_ctrl_c_waits_until_the_workers_have_ended(monkeypatch):
    ended = []

    class Interrupted:
        def __init__(self, *_, **__):
            pass

        def submit(self, *_):
            raise KeyboardInterrupt

        def shutdown(self, **_):
            signal.raise_signal(signal.SIGINT)
            ended.append(True)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", Interrupted)
    with heeding_ctrl_c(), pytest.raises(KeyboardInterrupt), workers.Workers(2) as pool:
        list(pool.map(abs, [-1]))
    assert ended


def test_a_worker_that_is_killed_ends_the_run_without_a_summary():
    with under_way() as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        if not children.exists():
            pytest.skip("this system does not list a process's children in /proc")
        worker = children.read_text().split()[-1]
        if Path(f"/proc/{worker}/cmdline").read_bytes().count(b"forkserver"):
            worker = Path(f"/proc/{worker}/task/{worker}/children").read_text().split()[-1]
        os.kill(int(worker), signal.SIGKILL)
        eventually(lambda: not Path(f"/proc/{worker}").exists())
        output, errors = process.communicate(b"more\n", PATIENCE)
    assert (process.returncode, output) == (2, b"")
    assert re.fullmatch(rb"cardref audit: a worker process was killed, .*\n", errors)


def test_no_worker_outlives_a_command_that_is_killed():
    with under_way() as process:
        process.kill()
        # The output ends only when the last worker has let go of the pipe.
        output, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, output) == (-signal.SIGKILL, b"")
