"""Which cards a reader may know, stated apart from the code that makes views.

A card is public if it lies in a field that the contract never lets hide one. Beyond those, a
seat knows its own hand and no more, unless its game has an entry in `PRIVATE`.
"""

from tests.conformance.playouts import cards_in


def own_hand(state, seat, _options):
    return [] if seat is None else state["hands"][seat]


def spades(state, seat, options):
    unseen = seat is not None and state["phase"] == "bid" and not state["looked"][seat]
    return [] if unseen else own_hand(state, seat, options)


def skat(state, seat, options):
    declarer, contract = state["declarer"], state["contract"]
    ouvert = state["hands"][declarer] if contract and contract["ouvert"] else []
    discards = state["skat"] if seat == declarer and state["picked_up"] else []
    if options["schieberamsch"] and declarer is None and state["phase"] != "bid":
        discards = state["skat"] if [seat] == took_the_skat(state)[-1:] else []
    return [*own_hand(state, seat, options), *ouvert, *discards]


def took_the_skat(state):
    """In a Schieberamsch: the seats that have picked it up so far, in order."""
    seats = [(state["dealer"] + place) % 3 for place in (1, 2, 3)]
    if state["phase"] in ("push", "discard"):
        seats = seats[: seats.index(state["turn"]) + (state["phase"] == "discard")]
    return [seat for seat in seats if seat not in state["pushed"]]


def speed(state, seat, options):
    hands = state["hands"] if options["open_hands"] else own_hand(state, seat, options)
    return [hands, state["piles"]]


def slapjack(state, _seat, _options):
    return state["table"][state["burnt"] :]


PRIVATE = {"spades": spades, "skat": skat, "speed": speed, "slapjack": slapjack}


class Knowledge:
    def __init__(self, referee, contract):
        fields = contract.schema(contract.title(referee.game) + "State")["properties"]
        self._open = [name for name, field in fields.items() if "CardOrHidden" not in str(field)]
        self._open.remove("rules")
        self._private = PRIVATE.get(referee.game, own_hand)
        self._rulebook = referee.rulebook()

    def of(self, state, seat):
        """The cards that a seat may know of; a spectator has no seat."""
        preset = state["rules"].get("preset", self._rulebook["default_preset"])
        options = {**self._rulebook["presets"][preset], **state["rules"]}
        public = [state.get(name) for name in self._open]
        return set(cards_in([public, self._private(state, seat, options)]))
