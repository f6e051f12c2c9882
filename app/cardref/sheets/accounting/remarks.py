"""Words that decide something: a penalty, a void game, or another winner than the figures'."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from cardref.engine.pacing import paced
from cardref.sheets import harmless
from cardref.sheets.cells import word
from cardref.sheets.layout import Taken

_WORDS_IN_A_NAME = 6
_TOKEN = re.compile(r"[^\W_]+")
# To be void in a suit is to hold none of it.
_VOID = re.compile(
    r"\bvoid(ed)?\b(?! in\b)|\binvalid|\bannul|ung[uü]e?ltig|\bstorn|gestrichen|\bcancel|"
    r"z[aä]e?hlt nicht|nicht (gewertet|werten|gez[aä]e?hlt)|(not|n['\u2019]t) (be )?count",
    re.IGNORECASE,
)
_A_GAME = re.compile(
    r"\b(game|hand|deal|match|round|row|no|spiel|partie|runde|zeile|nr)[se]?\b", re.IGNORECASE
)
_EXCLUSION = re.compile(r"disqual|\bdq|forfeit|walkover|aufgegeben|no.?show", re.IGNORECASE)
# The figures beside such words are not the result, or not yet.
_DISPUTE = re.compile(
    r"\b(scores?|points|results?|punkte|ergebnis(se)?) (\w{1,8} ){0,2}"
    r"(swapped|reversed|wrong|vertauscht|falsch)\b|wrong way a?round|\b(to|must|will) be replayed|"
    r"\b(wird|muss) wiederholt|under protest|unter (protest|vorbehalt)|"
    r"\b(protest|appeal|einspruch) (pending|lodged|upheld|offen|l[aä]e?uft|eingelegt|stattgegeben)",
    re.IGNORECASE,
)
_DENIALS = frozenset(("no", "not", "without", "kein", "keine", "ohne", "nicht"))
_HEDGES = frozenset(
    (
        "nearly",
        "almost",
        "would",
        "could",
        "should",
        "never",
        "not",
        "fast",
        "beinahe",
        "hatte",
        "hatten",
        "nie",
        "nicht",
    )
)
_VERBS = frozenset(("won", "wins", "gewinnt", "gewonnen"))


class Words:
    """A text's words, each as `cells.word` has it."""

    def __init__(self, text: str) -> None:
        self.parts = [word(each) for each in _TOKEN.findall(text)]

    def names(self, known: Collection[str]) -> dict[int, str]:
        """The entrants in it, by where each name begins."""
        found, at, parts = {}, 0, self.parts
        while at < len(parts):
            lengths = range(min(_WORDS_IN_A_NAME, len(parts) - at), 0, -1)
            length = next((n for n in lengths if "".join(parts[at : at + n]) in known), 0)
            if length:
                found[at] = "".join(parts[at : at + length])
            at += length or 1
        return found

    def besides(self, named: Mapping[int, str]) -> Iterator[str]:
        """The words that are no part of those `names`."""
        letters_left = 0
        for at, part in enumerate(self.parts):
            letters_left += len(named.get(at, ""))
            if letters_left:
                letters_left -= len(part)
            else:
                yield part

    def decides(self, priced: Collection[str] = ()) -> bool:
        """Not so "no penalty", nor one that the rules themselves give."""
        pairs = zip(["", *self.parts], self.parts, [*self.parts[1:], ""], strict=False)
        return any(
            (harmless.says_decision(part) or part + after == "noshow")
            and not part.startswith("avoid")
            and (part, after) != ("void", "in")
            and before not in _DENIALS
            and before not in priced
            for before, part, after in pairs
        )


def may_rule(text: str) -> bool:
    return harmless.says_decision(text) and Words(text).decides()


def has_a_score(text: str) -> bool:
    """One digit more often counts something else."""
    parts = (each.strip(".,;:!?()") for each in text.split())
    return any(len(each) > 1 and harmless.may_be_a_score(each) for each in parts)


class Remarks:
    """Judges the remarks of one grid. `at` is always the index of a sheet in it."""

    def __init__(self, names: Collection[str], takens: Sequence[Taken]) -> None:
        self._names, self._takens = names, takens
        self._firsts = [
            {word(name) for name, figures in taken.summaries.items() if figures["rank"] == 1}
            for taken in paced(takens)
        ]

    def rules(self, at: int, text: str) -> bool:
        """Of a row of its own, such as "Penalty for Ada: 50" or "Game 2 is void"."""
        if (_VOID.search(text) or _DISPUTE.search(text)) and _is_about_a_game(text):
            return True
        if not harmless.may_decide(text):
            return False
        words = Words(text)
        named = words.names(self._names)
        if named and words.decides():
            return True
        winner = _winner(words, named, is_a_deal=False)
        return winner is not None and winner not in self._firsts[at]

    def rules_on_a_game(self, at: int, index: int, text: str) -> bool:
        """Of a remark in a game's row. It is harmless if that row's cells say the same."""
        is_void = bool(_VOID.search(text) or _DISPUTE.search(text))
        if not is_void and not harmless.may_decide(text):
            return False
        taken, words = self._takens[at], Words(text)
        outcome, named = taken.outcome(index), words.names(self._names)
        is_played = outcome.winners is None or bool(outcome.winners)
        if is_void and is_played and not outcome.penalised:
            return True
        if words.decides(taken.priced) and not self._is_entered(at, index, named.values()):
            is_about_someone = bool(named) and (is_played or not is_void)
            if is_about_someone or _EXCLUSION.search(text) or has_a_score(text):
                return True
        winner = _winner(words, named, is_a_deal=outcome.winners is None)
        winners = self._firsts[at] if outcome.winners is None else set(map(word, outcome.winners))
        return winner is not None and winner not in winners

    def _is_entered(self, at: int, index: int, named: Collection[str]) -> bool:
        taken = self._takens[at]
        outcome = taken.outcome(index)
        penalised = set(map(word, outcome.penalised))
        if named and outcome.winners is None:
            charged = (name for name, each in taken.summaries.items() if each.get("penalties"))
            penalised.update(map(word, charged))
        return not penalised.isdisjoint(named) if named else bool(penalised)


def _is_about_a_game(text: str) -> bool:
    """Unlike "Not valid unless signed", or "Next week's match is cancelled"."""
    names_one = bool(_A_GAME.search(text))
    if "cancel" in text.casefold():
        return names_one and any(map(str.isdigit, text))
    return names_one or any(map(str.isdigit, text)) or len(text.split()) <= 2


def _winner(words: Words, named: dict[int, str], *, is_a_deal: bool) -> str | None:
    """Whom it calls the winner. Beside a deal, "Ada won" speaks only of that deal."""
    parts = words.parts
    at = next((at for at, part in enumerate(parts) if harmless.says_winner(part)), None)
    if at is None or not _HEDGES.isdisjoint(parts[:at]) or (is_a_deal and parts[at] in _VERBS):
        return None
    before = [name for start, name in named.items() if start < at][-1:]
    after = [name for start, name in named.items() if start > at][:1]
    is_active = parts[at] in _VERBS and parts[at + 1 : at + 2] not in (["by"], ["von"])
    return next(iter(before + after if is_active else after + before), None)
