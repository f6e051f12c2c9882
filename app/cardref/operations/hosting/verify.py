"""`verify`: a whole game, checked from its seeds and its moves."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from cardref import limits
from cardref.engine.pacing import paced
from cardref.families.turns.series import Verified, verify
from cardref.families.turns.suggesting import TurnGame
from cardref.schema import shared
from cardref.schema.fields import Count, Flag, ListOf, ListOfHolders, Seat, picked, required
from cardref.schema.objects import Object, closed
from cardref.serving.operation import Answer, Body, Caller, Operation
from cardref.serving.reply_size import ReplySize, fragment
from cardref.serving.served_game import ServedGame
from cardref.values import updated


def operation(game: ServedGame) -> Operation:
    fields, own = game.fields, game.description
    totals = {**own.totals, **picked(own.closing, "outcome")}
    asked = {
        "rules": fields.rules,
        "dealer": Seat("The seat that deals first; left out, it is drawn from the first seed."),
        **own.opening,
        "computer_seats": ListOf(
            Seat(),
            "The seats that `suggest` played. Any other move of theirs is not legal. That verdict "
            "holds only in the release that played the game.",
        ),
        "deals": _deals(game),
        "claimed": fields.claim("GameClaim", totals),
        "names": shared.NAMES,
    }
    replayed = game.earlier("replay").reply_record.members
    checked = {
        **picked(replayed, "legal", "moves_applied", "violations", "score"),
        "legal": Flag("Whether it has no violation.", required=True),
    }
    answer = {
        "legal": Flag("Whether every deal is legal. A foul is not, though play goes on."),
        "first_wrong_deal": Count(
            "The index of the first deal that is not legal or has a wrong claim.", nullable=True
        ),
        "agrees": Flag("Whether no deal stopped the check, and every claim is right."),
        "discrepancies": ListOf(Object(shared.DISCREPANCY), "Each claimed figure that is wrong."),
        **totals,
        "deals": ListOf(
            Object(fields.part("CheckedDeal", "The ruling on one deal.", checked)),
            "One for each deal, up to one that the game cannot go on from.",
        ),
    }
    whole = Operation(
        name="verify",
        summary="Check a whole game",
        description="Deals each hand, replays its moves and keeps the score, trusting nothing but "
        "the rules and the cards.",
        request=fields.request("Verify", asked),
        reply=fields.reply("Verify", required(answer)),
        answer=game.asking(partial(verify, cast("TurnGame[Any]", game.game))),
        example=game.examples["verify"],
        violations=lambda verified: (found for deal in verified.deals for found in deal.violations),
    )
    return replace(whole, answer=partial(_deal_by_deal, whole.run), violations=None)


def _deals(game: ServedGame) -> ListOf:
    own = game.description
    members = {
        **picked(game.earlier("deal").record.members, "seed", *own.game.dealt_fields),
        **picked(game.earlier("replay").record.members, "moves"),
        "claimed": game.fields.claim("DealClaim", own.row_score),
    }
    doc = "One hand: its `seed`, or its cards as dealt with none hidden, and its moves."
    return ListOfHolders(
        Object(closed(f"{game.prefix}PlayedDeal", doc, members)),
        f"The hands, in order. At most {limits.REPLAY_MOVES:,} moves in all.",
        limits.DEALS,
        held="moves",
        unit="moves",
        most_in_all=limits.REPLAY_MOVES,
        iterate=paced,
        required=True,
    )


def _deal_by_deal(answer: Answer, body: Body, caller: Caller) -> Verified[Any]:
    """Thousands of fouls take long to write, and with long names could fill a far larger reply."""
    verified: Verified[Any] = answer(body, caller)
    size = ReplySize(caller.language)
    size.add(verified.discrepancies, "/deals")
    deals: list[Any] = []
    for deal in paced(verified.deals):
        written = size.add(deal, f"/deals/{len(deals)}")
        deals.append(fragment(written) if caller.wants_json else deal)
    return updated(verified, deals=tuple(deals))
