"""A side's bid and its tricks, as people write them."""

import re
from typing import Any, NamedTuple

from cardref.games.spades.allowed_bids import normalised
from cardref.games.spades.bids import is_advice
from cardref.games.spades.moves import Call, Nil
from cardref.games.spades.rules.rulebook import SpadesRules
from cardref.sheets.cells import UnreadableCell, by_word, number, word

NILS = by_word(
    [
        (Nil.SEEN, "nil, nill, N, null"),
        (Nil.BLIND, "blind nil, blind nill, nil blind, BN, B nil, blind N, blind null"),
    ]
)
_BLIND = by_word([(True, "blind, bl, B")])
# A comma needs its space, or it may be a decimal one.
_BETWEEN_PARTNERS = re.compile(r"[+&/;|]|, |\band\b|\bund\b", re.IGNORECASE)
_NUMBER_BESIDE_WORD = re.compile(r"(\d+)([^\W\d]\D*|[ -]\D+)|(\D+)(\d+)")


class SideBid(NamedTuple):
    """The side's bid, or each partner's."""

    calls: tuple[Call, ...] = ()
    is_blind: bool = False


def bids(text: str) -> SideBid:
    """`7`, `nil+4`, `4 / BN`, `4N`, `blind 6`."""
    try:
        if match := _NUMBER_BESIDE_WORD.fullmatch(text):
            parts = [part for part in match.groups() if part]
            if any(word(part) in NILS for part in parts):
                return SideBid(tuple(map(_bid, parts)))
            if any(word(part) in _BLIND for part in parts):
                return _blind_bid(text, *parts)
        return SideBid(tuple(map(_bid, _partners(text))))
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


def has_advice(rules: SpadesRules, bid: SideBid) -> bool:
    """Whether one of two numbers is only advice. A cell does not show which."""
    return len(bid.calls) == 2 and is_advice(
        rules, *(normalised(rules, call) for call in bid.calls)
    )


def side_facts(rules: SpadesRules, bid: SideBid, won: tuple[int, ...]) -> dict[str, Any]:
    """An entry of a row's `sides`. It lacks what is not written, to be asked for."""
    if len(bid.calls) == len(won) == 2:
        return {
            **side_facts(rules, SideBid(bid.calls[:1]), won[:1]),
            "partner": side_facts(rules, SideBid(bid.calls[1:]), won[1:]),
        }
    facts: dict[str, Any] = {"tricks_won": sum(won)} if won else {}
    if bid.calls:
        # A nil without its own tricks goes as it is, for the rules to ask for them.
        calls = [normalised(rules, call) for call in bid.calls]
        numbers = [call for call in calls if isinstance(call, int)]
        facts["bid"] = next((call for call in calls if isinstance(call, Nil)), sum(numbers))
    return {**facts, "blind": True} if bid.is_blind else facts


def _blind_bid(text: str, first: str, second: str) -> SideBid:
    contract = count(first if first.isdigit() else second)
    # `blind 0` and `blind+4` may well mean a blind nil.
    if not contract or _BETWEEN_PARTNERS.search(text):
        raise UnreadableCell("number", text)
    return SideBid((contract,), is_blind=True)


def _partners(text: str) -> list[str]:
    parts = [part.strip() for part in _BETWEEN_PARTNERS.split(text.removeprefix("+"), maxsplit=1)]
    if any(_BETWEEN_PARTNERS.search(part) for part in parts):
        raise UnreadableCell("number", text)
    return parts


def _bid(text: str) -> Call:
    return NILS.get(word(text)) or count(text)
