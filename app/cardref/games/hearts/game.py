"""Hearts: how a hand begins, and what it scores."""

from collections.abc import Iterator
from typing import Annotated

from cardref import kit
from cardref.games.hearts import rules_of_thumb, words
from cardref.games.hearts import state as passing
from cardref.games.hearts.rules import (
    ALL_POINTS,
    HEARTS,
    JACK,
    QUEEN,
    QUEEN_POINTS,
    RULEBOOK,
    HeartsBroken,
    Moon,
    Rules,
    points_of,
)
from cardref.games.hearts.state import PASS_SIZE, Phase, State
from cardref.kit import BySeat, Count, Line, Seat, Under


class Facts(kit.Facts):
    rules: Rules
    hearts: Annotated[BySeat[Count], "How many hearts each seat took."]
    queen: Annotated[Seat, "The seat that took the queen of spades."]
    jack: Annotated[Seat, Under("jack_of_diamonds"), "The seat that took the jack of diamonds."]
    tricks_won: Annotated[BySeat[Count], Under("no_trick_bonus"), "The tricks that each seat took."]


class Details(kit.TrickDetails):
    pass_to: Annotated[Seat | None, "Who gets this seat's cards; null without a pass or a seat."]
    left_to_pass: Annotated[Count | None, "How many it has yet to pass; null once it has none."]
    points_taken: Annotated[
        BySeat[Count] | None, "The hearts and the queen so far, by seat; null without a history."
    ]


def _moons(rules: Rules) -> list[list[int]]:
    """What the seats score for one, from the lowest up."""
    others = rules.players - 1
    ways = {Moon.OTHERS: [0, *[ALL_POINTS] * others], Moon.SELF: [-ALL_POINTS, *[0] * others]}
    return [points for way, points in ways.items() if rules.moon in (way, Moon.BEST)]


class Hearts(kit.TrickGame[State]):
    name, title = "hearts", "Hearts"
    rulebook, state_type, facts_type, details_type = RULEBOOK, State, Facts, Details
    lowest_wins, move_cost = True, 2
    moves = (passing.PASS_CARDS,)
    own_events = (passing.CardPassed, passing.CardsExchanged, HeartsBroken)
    checks = (
        passing.pass_defects,
        passing.received_defects,
        passing.late_club_defects,
        passing.first_lead_defects,
    )

    def begin(self, state: State, _: kit.Dealt) -> State:
        state = kit.updated(state, passed=((),) * state.rules.players, hearts_broken=False)
        return state.in_play() if state.receiver(0) == 0 else state.in_phase(Phase.PASS, None)

    def facts_of(self, state: State) -> kit.Fields:
        taken = state.taken()
        taker = {card: seat for seat, cards in enumerate(taken) for card in cards}
        hearts = tuple(len(HEARTS.intersection(cards)) for cards in taken)
        facts = {"hearts": hearts, "queen": taker[QUEEN], "jack": taker[JACK]}
        return {**facts, "tricks_won": state.tricks_won}

    def fact_defects(self, facts: Facts) -> Iterator[kit.Defect]:
        rules = facts.rules
        if sum(facts.hearts) != len(HEARTS):
            yield words.defect("/hearts", "wrong_heart_count", found=sum(facts.hearts))
        if rules.no_trick_bonus:
            yield from kit.tricks_defects(facts.tricks_won, len(rules.deck) // rules.players)
            named = [facts.queen, facts.jack] if rules.jack_of_diamonds else [facts.queen]
            for seat, tricks in enumerate(facts.tricks_won):
                if facts.hearts[seat] + named.count(seat) > tricks * rules.players:
                    yield words.defect(f"/tricks_won/{seat}", "too_few_tricks", seat=seat)

    def lines(self, facts: Facts) -> list[Line]:
        rules, queen = facts.rules, facts.queen
        jack = []
        if rules.jack_of_diamonds:
            jack = [words.line("jack", -rules.jack_of_diamonds, facts.jack, seat=facts.jack)]
        if facts.hearts[queen] == len(HEARTS):
            return self._moon(facts, queen, jack)
        hearts = enumerate(facts.hearts)
        lines = [words.line("hearts", n, seat, seat=seat, count=n) for seat, n in hearts if n]
        lines += [words.line("queen", QUEEN_POINTS, queen, seat=queen), *jack]
        if bonus := rules.no_trick_bonus:
            idle = (seat for seat, tricks in enumerate(facts.tricks_won) if not tricks)
            lines += (words.line("no_trick", -bonus, seat, seat=seat) for seat in idle)
        return lines

    def _moon(self, facts: Facts, shooter: int, jack: list[Line]) -> list[Line]:
        rules = facts.rules
        others = (seat for seat in range(rules.players) if seat != shooter)
        lines = [
            words.line("moon", ALL_POINTS, seat, seat=seat, shooter=shooter) for seat in others
        ]
        outcome = self.outcome_after(facts, lines + jack)
        would_lose = outcome is not None and outcome.winners != (shooter,)
        if rules.moon is Moon.SELF or (rules.moon is Moon.BEST and would_lose):
            lines = [words.line("moon.self", -ALL_POINTS, shooter, shooter=shooter)]
        return lines + jack

    def can_score(self, facts: Facts, points: tuple[int, ...]) -> bool:
        rules = facts.rules
        for jack in range(rules.players):
            rest = kit.put(points, jack, points[jack] + rules.jack_of_diamonds)
            if sorted(rest) in _moons(rules):
                return True
            idle = [
                seat
                for seat, own in enumerate(rest)
                if own == -rules.no_trick_bonus and seat != jack
            ]
            taken = [own for seat, own in enumerate(rest) if seat not in idle]
            if sum(taken) == ALL_POINTS > max(taken) >= QUEEN_POINTS and min(taken) >= 0:
                return True
        return False

    def own_details(self, seen: State, seat: int | None) -> kit.Fields:
        points = None
        if seen.past_tricks is not None:
            points = tuple(sum(map(points_of, cards)) for cards in seen.taken())
        receiver = None if seat is None else seen.receiver(seat)
        left = (
            PASS_SIZE - len(seen.passed[seat])
            if seat is not None and seat in seen.to_move and seen.phase is Phase.PASS
            else None
        )
        return {
            "pass_to": None if receiver == seat else receiver,
            "left_to_pass": left,
            "points_taken": points,
        }

    choose = staticmethod(rules_of_thumb.choose)
    choose_card = staticmethod(rules_of_thumb.choose_card)
