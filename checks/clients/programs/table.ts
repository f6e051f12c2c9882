// What an app shows of a Spades or a Skat table. The generated types are all that it relies on.

import type { components } from "./cardref.js";

type Schemas = components["schemas"];
type Details = Schemas["SpadesDetails"] | Schemas["SkatDetails"];

export function draw(details: Details, names: string[]): string[] {
  const who = (seats: number[]) => seats.map((seat) => names[seat]).join(" and ");
  const trick = (shown: Schemas["ShownTrick"] | null) => {
    if (!shown) return "none";
    const cards = shown.cards.map(({ seat, card }) => `${names[seat]} ${card}`);
    return `${cards.join(", ")}, to ${names[shown.winner]}`;
  };
  const hand = details.hand.map(({ card, playable }) => (playable ? card : `(${card})`));
  const sides =
    "forehand" in details
      ? details.sides.map((side) => `${who(side.seats)}: ${side.card_points} card points`)
      : details.sides.map((side) => `${who(side.seats)}: ${side.tricks_needed ?? "no"} to go`);
  return [
    `Hand: ${hand.join(" ")}`,
    `Trick: ${trick(details.trick)}`,
    `Last trick: ${trick(details.last_trick)}`,
    `Waiting for ${who(details.to_move)}`,
    ...sides,
  ];
}

/** A line for the table's log, or none for an event that this app does not show or know. */
export function tell(event: Schemas["SpadesEvent"] | Schemas["SkatEvent"], names: string[]) {
  switch (event.type) {
    case "bid_made":
      return [`${names[event.seat]} bids ${event.bid}`];
    case "declared":
      return [`${names[event.seat]} plays ${event.contract.game}`];
    case "card_played":
      return [`${names[event.seat]}: ${event.card.toUpperCase()}`];
    case "trick_won":
      return [`${names[event.seat]} takes ${event.cards.join(" ")}`];
    case "laid_down":
      return [`${names[event.seat]} lays down`];
    case "penalty":
      return [event.message];
    case "game_over":
      return [`Side ${event.winners.join(" and ")} wins`];
    default:
      return [];
  }
}
