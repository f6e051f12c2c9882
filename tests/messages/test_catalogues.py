"""Every language has every message, and the code gives each the params that it needs."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

import cardref
from cardref.engine.moves.verdicts import Law
from cardref.messages.catalogue import ENGLISH, LANGUAGES, entries
from cardref.messages.templates import params_in

SOURCE = Path(cardref.__file__).parent
# The functions that make a message: the key's first part, the argument that has the rest of it,
# and the params that the function adds.
MAKERS = {
    "message": ("", 0, set()),
    "defect": ("defect.", 1, set()),
    "line": ("line.", 0, set()),
    "penalty": ("penalty.", 0, set()),
    "conflict": ("defect.conflicting_rules.", 2, {"option", "other"}),
}


def params_by_key(language):
    return {
        entry.msgid: [params_in(text) for text in entry.msgstr_plural.values() or [entry.msgstr]]
        for entry in entries(language)
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_message_and_asks_for_no_other_param(language):
    english, own = params_by_key(ENGLISH), params_by_key(language)
    assert own.keys() == english.keys()
    assert entries(language).untranslated_entries() == []
    differing = {key for key in own if set().union(*own[key]) != set().union(*english[key])}
    assert differing == set()


def literals(node):
    """The strings that an argument can be, as far as the source shows them."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def keys_of(call, module):
    if isinstance(call.func, ast.Name) and call.func.id in MAKERS:
        start, place, added = MAKERS[call.func.id]
        return [start + rest for rest in literals(call.args[place])], added
    if isinstance(call.func, ast.Attribute) and call.func.attr == "broken":
        law = module
        for name in ast.unparse(call.func.value).split("."):
            law = getattr(law, name, None)
        if isinstance(law, Law):
            cases = literals(call.args[0]) if call.args else [""]
            return [law.broken(case).wording.key for case in cases], set()
    return [], set()


def messages_in_the_source():
    for file in sorted(SOURCE.rglob("[!_]*.py")):
        if file.relative_to(SOURCE).parts[0] == "server":
            continue  # it says nothing to players, and loads gevent
        module = import_module(".".join(file.relative_to(SOURCE.parent).with_suffix("").parts))
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call):
                keys, added = keys_of(call, module)
                given = added | {keyword.arg for keyword in call.keywords}
                yield from ((f"{file.name}:{call.lineno}", key, given) for key in keys)


def test_the_code_uses_only_keys_that_exist_and_gives_their_params():
    english, used = params_by_key(ENGLISH), list(messages_in_the_source())
    assert len(used) > 200
    assert [(place, key) for place, key, _ in used if key not in english] == []
    # None stands for `**params`, which the source does not show.
    lacking = [
        (place, key, needed - given)
        for place, key, given in used
        if None not in given and not (needed := set().union(*english[key])) <= given
    ]
    assert lacking == []
