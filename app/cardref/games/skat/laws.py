"""Every rule of Skat that a move can break."""

from cardref.engine.moves import verdicts
from cardref.engine.moves.verdicts import Law, laws_among
from cardref.families.tricks import ranking

NOT_A_GAME_VALUE = Law("not_a_game_value", "A bid must be a value that some game can have.")
BID_TOO_LOW = Law("bid_too_low", "Each bid must be higher than the last.")
MUST_HOLD_OR_PASS = Law("must_hold_or_pass", "The player who is bid to holds the bid or passes.")
MUST_BID_OR_PASS = Law("must_bid_or_pass", "Only the player who is bid to can hold.")
SKAT_PICKED_UP = Law(
    "skat_picked_up", "The skat is picked up at most once, and then the game is no hand game."
)
SKAT_NOT_PICKED_UP = Law(
    "skat_not_picked_up", "A game that is declared without picking up the skat is a hand game."
)
WRONG_DISCARD_SIZE = Law("wrong_discard_size", "The declarer discards exactly two cards.")
NEEDS_HAND_GAME = Law(
    "needs_hand_game",
    "Only in a hand game may Schneider or Schwarz be announced, or a suit or grand be ouvert.",
)
NULL_ANNOUNCED = Law("null_announced", "A null has no Schneider or Schwarz.")
NULL_BELOW_BID = Law("null_below_bid", "A null cannot be declared if its value is below the bid.")
REVOKE = Law("revoke", "A player who did not follow a suit cannot play that suit later.")
NOT_IN_RAMSCH = Law("not_in_ramsch", "A Ramsch has no Kontra and cannot be conceded.")
ALREADY_CONCEDED = Law("already_conceded", "A concession stands until the hand ends.")
KONTRA_NOT_ALLOWED = Law("kontra_not_allowed", "Kontra and Re are played only by agreement.")
WRONG_SIDE = Law("wrong_side", "Kontra is for a defender to say, and Re for the declarer.")
NO_KONTRA = Law("no_kontra", "Re answers a Kontra.")
ALREADY_DOUBLED = Law("already_doubled", "Kontra and Re are each said once in a hand.")
TOO_LATE = Law(
    "too_late_to_double",
    "A defender says Kontra before his first card, and the declarer Re before his next.",
)
IMPOSSIBLE_RESULT = Law(
    "impossible_result", "In a game that is played to the end, the top trumps take their tricks."
)

LAWS = (
    verdicts.WRONG_PHASE,
    verdicts.NOT_YOUR_TURN,
    verdicts.CARD_NOT_HELD,
    ranking.MUST_FOLLOW_SUIT,
    *laws_among(globals()),
)
