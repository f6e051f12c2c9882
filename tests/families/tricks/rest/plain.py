"""A plain exhaustive search, with card play written out again from the games' pages.

It merges no cards, takes no short cut, and imports nothing from the source.
"""

from dataclasses import dataclass, replace

# A card of no suit, which fills up a hand and never wins unless it is led.
BLANK = "--"
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


@dataclass(frozen=True)
class Position:
    hands: tuple
    turn: int
    trick: tuple
    # Each finished trick, as its winner and its cards.
    taken: tuple


class Table:
    """Built from a state's JSON, and the value of every option."""

    def __init__(self, state, options):
        self.state, self.options, self.seats = state, options, len(state["hands"])
        past = ((each["leader"], tuple(each["cards"])) for each in state["past_tricks"])
        taken = tuple((self.winner(leader, cards), cards) for leader, cards in past)
        hands = tuple(map(tuple, state["hands"]))
        self.start = Position(hands, state["turn"], tuple(state["trick"]), taken)

    def suit(self, card):
        return "trumps" if card in self.trumps else card[1]

    def height(self, card):
        if card in self.trumps:
            return 100 - self.trumps.index(card)
        return self.ranks.find(card[0])

    def winner(self, leader, cards):
        eligible = [card for card in cards if self.suit(card) in (self.suit(cards[0]), "trumps")]
        return (leader + cards.index(max(eligible, key=self.height))) % self.seats

    def legal(self, at):
        hand = at.hands[at.turn]
        return [c for c in hand if at.trick and self.suit(c) == self.suit(at.trick[0])] or hand

    def after(self, at, card):
        hands = [list(hand) for hand in at.hands]
        hands[at.turn].remove(card)
        trick, left = (*at.trick, card), (at.turn + 1) % self.seats
        at = replace(at, hands=tuple(map(tuple, hands)), trick=trick, turn=left)
        if len(trick) < self.seats:
            return at
        winner = self.winner(left, trick)
        return replace(at, trick=(), turn=winner, taken=(*at.taken, (winner, trick)))

    def is_over(self, at):
        return not any(at.hands)

    def barred(self, seat, takes):
        others = set(range(self.seats)) - {seat}
        return {"none": {seat}, "all": others, "all_for_side": others - self.side(seat)}[takes]

    def holds(self, seat, takes, any_order=False, at=None):
        barred = self.barred(seat, takes)

        def survives(at):
            if not at.trick and at.turn in barred:
                return False
            return (not at.trick and self.is_over(at)) or holds(at)

        def holds(at):
            enough = any if at.turn == seat and not any_order else all
            return enough(survives(self.after(at, card)) for card in set(self.legal(at)))

        return holds(at or self.start)


class SpadesTable(Table):
    ranks = "23456789TJQKA"

    def __init__(self, state, options):
        top = options["top_trumps"]
        self.trumps = top + [rank + "S" for rank in self.ranks[::-1] if rank + "S" not in top]
        super().__init__(state, options)

    def side(self, seat):
        return {seat, (seat + 2) % 4} if self.options["seating"] == "partners" else {seat}

    def legal(self, at):
        cards, first = super().legal(at), not at.taken
        first_trick, spade_lead = self.options["first_trick"], self.options["spade_lead"]
        clubs = [card for card in cards if self.suit(card) == "C"]
        if first and first_trick == "lowest_club" and clubs:
            return [min(clubs, key=self.height)]
        broken = any(card in self.trumps for _, trick in at.taken for card in trick)
        may_lead = {"broken": broken, "after_first_trick": not first, "anytime": True}[spade_lead]
        if (first and first_trick != "free") or not (at.trick or may_lead):
            return [card for card in cards if card not in self.trumps] or cards
        return cards


class SkatTable(Table):
    def __init__(self, state, options):
        self.contract = state["contract"] or {"game": "grand"}
        game = self.contract["game"]
        self.ranks = "789TJQKA" if game == "null" else "789QKTA"
        self.trumps = [] if game == "null" else ["JC", "JS", "JH", "JD"]
        if game not in ("null", "grand"):
            self.trumps += [rank + game[0].upper() for rank in self.ranks[::-1]]
        super().__init__(state, options)

    def side(self, seat):
        declarer = self.state["declarer"]
        return {seat} if declarer in (seat, None) else {0, 1, 2} - {declarer}

    def is_over(self, at):
        theirs = [cards for winner, cards in at.taken if winner != self.state["declarer"]]
        lost = False
        if self.contract["game"] == "null":
            lost = len(theirs) < len(at.taken)
        elif self.options["early_end"] == "iss" and (announced := self.contract.get("announced")):
            points = sum(POINTS.get(card[0], 0) for cards in theirs for card in cards)
            lost = bool(theirs) if announced == "schwarz" else points > 30
        return lost or super().is_over(at)
