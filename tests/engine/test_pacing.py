"""`paced` calls the front end's hook, and does nothing without one."""

from contextvars import copy_context

from cardref.engine.pacing import PacedFile, paced, pause_hook


def test_without_a_hook_the_items_are_untouched():
    items = iter("abc")
    assert paced(items) is items
    PacedFile(b"").read()


def test_the_hook_is_called_after_each_item_and_only_in_its_own_context():
    seen = []

    def work():
        for item in paced("ab"):
            seen.append(item)  # noqa: PERF402 - the hook appends in between
        PacedFile(b"").read()

    hooked = copy_context()
    hooked.run(pause_hook.set, lambda: seen.append("-"))
    hooked.run(work)
    work()
    assert "".join(seen) == "a-b--ab"
