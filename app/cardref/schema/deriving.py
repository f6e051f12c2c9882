"""Fields on the wire, derived from the annotations that declare them."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING, is_dataclass
from enum import Enum
from inspect import getmembers_static
from typing import Any, Union, get_args, get_origin, is_typeddict

from cardref.declaring import (
    INT32,
    Between,
    ClaimOf,
    Declared,
    EndedBy,
    Length,
    Mark,
    OneOf,
    Seen,
    Titled,
    Under,
    declarations,
)
from cardref.engine.game import Game
from cardref.engine.moves.verdicts import Violation
from cardref.engine.options import Rules
from cardref.engine.position.card_state import CardState
from cardref.engine.scoring.scores import Line, Outcome
from cardref.engine.scoring.sheets import Row
from cardref.families.tricks.ranking import Trick
from cardref.messages.catalogue import topic_of
from cardref.messages.message import Message, TextOf
from cardref.schema import shared
from cardref.schema.cards import CardField, CardList
from cardref.schema.fields import (
    Choice,
    Field,
    Flag,
    ListOf,
    Seat,
    Text,
    Whole,
    WholeOrChoice,
    only_under,
)
from cardref.schema.objects import Object, Record, closed, reply
from cardref.schema.options import rules_field
from cardref.schema.tricks import TrickList

_NULL_IS_UNWRITTEN = "Any of the figures that are written. Null is one that is not."


class Deriver:
    """Derives one game's fields. Those of requests are closed, and those of replies open."""

    def __init__(self, game: Game[Any]) -> None:
        self._game, self.rules = game, rules_field(game)
        self._records: dict[type, Record] = {Violation: shared.VIOLATION, Line: shared.LINE}

    def of_request(self, kind: type, *, without: Collection[str] = ()) -> dict[str, Field]:
        """Of a state or of facts none is required, so that the rules can ask for what they need."""
        is_thin = not is_dataclass(kind)
        return {
            name: self._member(kind, each, is_closed=True).copy_with(
                required=each.has(Mark.REQUIRED) or (not is_thin and each.default is MISSING)
            )
            for name, each in self._own(kind, without).items()
        }

    def of_reply(self, kind: type, *, without: Collection[str] = ()) -> dict[str, Field]:
        """A field that has a default is left out of the JSON unless it is given."""
        texts = {e.source: name for name, e in getmembers_static(kind) if type(e) is TextOf}
        return {
            texts.get(name, name): self._member(kind, each, is_closed=False).copy_with(
                required=each.default is MISSING
            )
            for name, each in self._own(kind, without).items()
        }

    def record(self, kind: type, *, is_closed: bool = True) -> Record:
        """A class that a request may hold must be asked for as such first."""
        if kind not in self._records:
            title, doc = self._title(kind), summary(kind)
            if not is_closed:
                self._records[kind] = reply(title, doc, self.of_reply(kind))
            elif issubclass(kind, CardState):
                self._records[kind] = closed(title, doc, self.of_request(kind), trusts=kind)
            else:
                self._records[kind] = closed(title, doc, self.of_request(kind), _builder(kind))
        return self._records[kind]

    def _own(self, kind: type, without: Collection[str]) -> Mapping[str, Declared]:
        """Also without the fields that need an option which the game lacks."""
        options = self._game.rulebook.options
        return {
            name: each
            for name, each in declarations(kind).items()
            if name not in without
            and not each.has(Mark.NOT_ON_THE_WIRE)
            and ((under := each.mark(Under)) is None or under.option in options)
        }

    def _member(self, kind: type, declared: Declared, *, is_closed: bool) -> Field:
        may_hide = declared.mark(Seen) not in (None, Seen.BY_ALL)
        field = self._field(declared, is_closed, may_hide)
        # Outside a state or a row, a default of None stands for a field that is left out.
        if declared.default is None and not issubclass(kind, CardState | Row):
            field = field.copy_with(nullable=False)
        under = declared.mark(Under)
        return only_under(under.option, field) if under else field

    def _field(self, declared: Declared, is_closed: bool, may_hide: bool) -> Field:
        field = self._plain(declared, is_closed, may_hide or declared.has(Mark.MAY_HIDE))
        return field.copy_with(
            doc=declared.doc or None,
            nullable=declared.nullable or declared.has(Mark.NULL_IS_UNSENT),
        )

    def _plain(self, declared: Declared, is_closed: bool, may_hide: bool) -> Field:
        kind = declared.type
        if (item := declared.item) is not None:
            return self._list(declared, item, is_closed, may_hide)
        if claim := declared.mark(ClaimOf):
            return self._claim(claim.kind, declared)
        if get_origin(kind) is Union:
            number, word = (self._field(Declared.of(each), False, False) for each in get_args(kind))
            if isinstance(number, Whole) and isinstance(word, Choice):
                return WholeOrChoice(self._titled(declared), number, word)
        if field := _scalar(declared, may_hide):
            return field
        if not isinstance(kind, type) or not (declarations(kind) or issubclass(kind, Rules)):
            raise TypeError(f"a field of {self._game.title} cannot be a {kind}")
        return self._object(declared, is_closed)

    def _list(self, declared: Declared, item: Declared, is_closed: bool, may_hide: bool) -> Field:
        length = declared.mark(Length) or Length(64)
        if item.has(Mark.CARD) and not item.nullable:
            return CardList(hidden=may_hide, most=length.most)
        of = TrickList if item.type is Trick else ListOf
        return of(self._field(item, is_closed, may_hide), "", length.most, length.least)

    def _object(self, declared: Declared, is_closed: bool) -> Field:
        kind, game = declared.type, self._game
        if issubclass(kind, Rules):
            return self.rules
        if kind is Outcome:
            if own := declared.mark(EndedBy):
                title = own.reasons.__name__.removesuffix("Ending")
                return shared.outcome_field(title, own.reasons)
            return shared.outcome_field(game.prefix, game.ending_type)
        kind = game.state_type if issubclass(kind, CardState) else kind
        return Object(self.record(kind, is_closed=is_closed))

    def _claim(self, kind: type, declared: Declared) -> Field:
        figures = {
            name: each.copy_with(required=False, nullable=True)
            for name, each in self.of_reply(kind).items()
            if each.required
        }
        return Object(closed(self._titled(declared), _NULL_IS_UNWRITTEN, figures))

    def _titled(self, declared: Declared) -> str:
        if (titled := declared.mark(Titled)) is None:
            raise TypeError(
                f"a field of {self._game.title} that is a {declared.type} must be Titled"
            )
        return self._game.prefix + titled.title

    def _title(self, kind: type) -> str:
        """A class that games share is in the contract once, under its own name."""
        prefix = self._game.prefix
        if topic_of(kind) != self._game.rulebook.words.topic and not issubclass(kind, CardState):
            return kind.__name__
        if issubclass(kind, CardState):
            return f"{prefix}State"
        return prefix + kind.__name__.removeprefix(prefix).removesuffix("Facts")


def summary(kind: type) -> str:
    """The first paragraph of a class's own docstring. The rest is for those who read the code."""
    return " ".join((kind.__doc__ or "").split("\n\n")[0].split())


def _scalar(declared: Declared, may_hide: bool) -> Field | None:
    kind = declared.type
    if kind is bool:
        return Flag()
    if kind is int:
        if declared.has(Mark.SEAT) or declared.has(Mark.SIDE):
            return Seat()
        between = declared.mark(Between) or Between(-INT32, INT32)
        return Whole("", between.least, between.most)
    if declared.has(Mark.CARD):
        return CardField(hidden=may_hide)
    if one_of := declared.mark(OneOf):
        return Choice(one_of.words)
    if kind in (str, Message):
        return Text("", length.most) if (length := declared.mark(Length)) else Text()
    return Choice(kind) if isinstance(kind, type) and issubclass(kind, Enum) else None


def _builder(kind: Any) -> Any:
    if is_typeddict(kind):
        return None
    return kind if is_dataclass(kind) else lambda **sent: kind.of(sent)
