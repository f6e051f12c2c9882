"""A side's bid and its tricks, as people write them."""

import re
from typing import Any

from cardref.games.spades.allowed_bids import normalised
from cardref.games.spades.bids import is_advice
from cardref.games.spades.moves import Call, Nil
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.sheets.cells import UnreadableCell, by_word, number, word

_NILS = by_word(
    [
        (Nil.SEEN, "nil, nill, N, null"),
        (Nil.BLIND, "blind nil, blind nill, nil blind, BN, B nil, blind N, blind null"),
    ]
)
# A comma needs its space, or it may be a decimal one.
_BETWEEN_PARTNERS = re.compile(r"[+&/;|]|, |\band\b|\bund\b", re.IGNORECASE)
_NUMBER_BESIDE_WORD = re.compile(r"(\d+)([^\W\d]\D*|[ -]\D+)|(\D+)(\d+)")


def bids(text: str) -> tuple[Call, ...]:
    """The side's bid, or each partner's: `7`, `nil+4`, `4 / BN`, `4N`."""
    try:
        if match := _NUMBER_BESIDE_WORD.fullmatch(text):
            parts = [part for part in match.groups() if part]
            if any(word(part) in _NILS for part in parts):
                return tuple(map(_bid, parts))
        return tuple(map(_bid, _partners(text)))
    except UnreadableCell:
        raise UnreadableCell("spades_bid", text) from None


def tricks(text: str) -> tuple[int, ...]:
    """The side's tricks, or each partner's: `7`, `0+5`."""
    try:
        return tuple(map(count, _partners(text)))
    except UnreadableCell:
        raise UnreadableCell("spades_tricks", text) from None


def count(text: str) -> int:
    if (figure := number(text)) < 0:
        raise UnreadableCell("negative", text)
    return figure


def has_advice(rules: SpadesRules, bid: tuple[Call, ...]) -> bool:
    """Whether one of two numbers is only advice. A cell does not show which."""
    return len(bid) == 2 and is_advice(rules, *(normalised(rules, call) for call in bid))


def side_facts(rules: SpadesRules, bid: tuple[Call, ...], won: tuple[int, ...]) -> dict[str, Any]:
    """An entry of a row's `sides`. It lacks what is not written, for the schema to ask for."""
    if len(bid) == len(won) == 2:
        return {
            **side_facts(rules, bid[:1], won[:1]),
            "partner": side_facts(rules, bid[1:], won[1:]),
        }
    facts: dict[str, Any] = {"tricks_won": sum(won)} if won else {}
    if bid:
        # A nil without its own tricks goes as it is, for the rules to ask for them.
        calls = [normalised(rules, call) for call in bid]
        numbers = [call for call in calls if isinstance(call, int)]
        facts["bid"] = next((call for call in calls if isinstance(call, Nil)), sum(numbers))
    return facts


def _partners(text: str) -> list[str]:
    parts = [part.strip() for part in _BETWEEN_PARTNERS.split(text.removeprefix("+"), maxsplit=1)]
    if any(_BETWEEN_PARTNERS.search(part) for part in parts):
        raise UnreadableCell("number", text)
    return parts


def _bid(text: str) -> Call:
    return _NILS.get(word(text)) or count(text)
