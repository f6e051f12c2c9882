// Host a table through the generated TypeScript client: `node host.mjs URL KEY`.

import assert from "node:assert/strict";
import { answer, asForm, cardref, perform, type Schemas, seed } from "./common.mjs";
import { draw, tell } from "./table.mjs";

async function aSpadesTable() {
  const names = ["Ada", "Ben", "Cem", "Dora"];
  const rules = { hand_size: 2, lay_down: true };
  const { in_force } = await answer(cardref.POST("/v1/spades/resolve-rules", { body: { rules } }));
  assert.deepEqual([in_force.hand_size, in_force.target], [2, 500]);
  const hands = [
    ["2H", "3C"],
    ["AS", "AH"],
    ["4H", "5C"],
    ["6H", "7C"],
  ];
  const deal = await answer(cardref.POST("/v1/spades/deal", { body: { rules, dealer: 3, hands } }));
  const play = (seat: number, card: string): Schemas["SpadesMove"] => ({
    type: "play",
    seat,
    card,
  });
  const bids = names.map((_, seat): Schemas["SpadesMove"] => ({
    type: "bid",
    seat,
    bid: seat < 2 ? 1 : "nil",
  }));
  const opening = {
    state: deal.state,
    moves: [...bids, play(0, "2H")],
    views: true,
    details: true,
  };
  const led = await answer(cardref.POST("/v1/spades/replay", { body: opening }));
  const screens = (led.views ?? []).map(({ details }) => (details ? draw(details, names) : []));
  assert.deepEqual(screens[1], [
    "Hand: (AS) AH",
    "Trick: Ada 2H, to Ada",
    "Last trick: none",
    "Waiting for Ben",
    "Ada and Cem: 1 to go",
    "Ben and Dora: 1 to go",
  ]);
  const claim: Schemas["SpadesRemainingTricksRequest"] = { state: led.state, seat: 1, takes: "all" };
  const ruling = await answer(cardref.POST("/v1/spades/remaining-tricks", { body: claim }));
  assert.equal(ruling.verdict, "holds");
  const moves = [play(1, "AH"), play(2, "4H"), play(3, "6H")];
  moves.push({ type: "lay_down", seat: 1 });
  const body = { state: led.state, moves, steps: true };
  const { steps = [] } = await answer(cardref.POST("/v1/spades/replay", { body }));
  const events = [...steps.flatMap((step) => step.events), JSON.parse('{"type": "added_later"}')];
  assert.deepEqual(
    events.flatMap((event) => tell(event, names)),
    ["Ben: AH", "Cem: 4H", "Dora: 6H", "Ben takes 2H AH 4H 6H", "Ben lays down"],
  );
  const game = { rules, dealer: 3, deals: [{ hands, moves: [...opening.moves, ...moves] }] };
  const verified = await answer(cardref.POST("/v1/spades/verify", { body: game }));
  // Each side made its nil. Ada was set, and Ben made his one with a bag.
  assert.deepEqual([verified.legal, verified.scores], [true, [100 - 10, 100 + 11]]);
}

async function aSkatListBySuggestion() {
  const names = ["Ada", "Ben", "Cem", "Dora"];
  const sheet: Schemas["SkatSheetRow"][] = [];
  const keep = () =>
    answer(cardref.POST("/v1/skat/score-game", { body: { names, games: 4, sheet } }));
  const shown = { views: true, details: true };
  const log: string[] = [];
  for (let { next } = await keep(); next; { next } = await keep()) {
    const seated = next.seats.map((player) => names[player]);
    const deal = { dealer: 2, bock: next.bock, seed: `${seed}/${sheet.length}`, ...shown };
    let reply: Schemas["SkatDealReply"] | Schemas["SkatApplyReply"];
    reply = await answer(cardref.POST("/v1/skat/deal", { body: deal }));
    while (reply.legal_moves.length) {
      const asked: Schemas["SkatSuggestRequest"] = {
        state: reply.state,
        seat: reply.legal_moves[0].seat,
      };
      const details = reply.views?.[asked.seat].details;
      assert(details && draw(details, seated).includes(`Waiting for ${seated[asked.seat]}`));
      const { move } = await answer(cardref.POST("/v1/skat/suggest", { body: asked }));
      assert(move);
      const body = { state: asked.state, move, ...shown };
      const applied = await answer(cardref.POST("/v1/skat/apply", { body }));
      assert(applied.legal, applied.violation?.message);
      log.push(...applied.events.flatMap((event) => tell(event, seated)));
      if (applied.row) sheet.push({ ...applied.row, seats: next.seats });
      reply = applied;
    }
  }
  assert.deepEqual(
    sheet.map((row) => row.seats),
    [
      [1, 2, 3],
      [2, 3, 0],
      [3, 0, 1],
      [0, 1, 2],
    ],
  );
  const declared = log.filter((line) => line.includes(" plays "));
  assert(declared.length);
  assert.equal(declared.length, sheet.filter((row) => row.contract).length);
  const lists = [{ names, sheet }];
  const { standings } = await answer(cardref.POST("/v1/skat/standings", { body: { lists } }));
  assert.deepEqual(standings.map((player) => player.name).sort(), names);
}

async function aSheetWithASlip() {
  const files = ["Declarer,Game,Matadors,Result,Score\nBen,grand,1,won,36\n"];
  const body = { files, rules: { kontra: true }, players: ["Ada", "Ben", "Cem", "Dörte"] };
  const upload = cardref.POST("/v1/skat/check-sheets", { body, bodySerializer: asForm });
  const [{ file, names, findings }] = (await answer(upload)).sheets;
  assert.deepEqual([file, names], ["1.csv", body.players]);
  // With 1, game 2, times 24.
  const found = findings.map(({ cell, claimed, actual }) => [cell, claimed, actual]);
  assert.deepEqual(found, [["E2", 36, 48]]);
}

await perform("host", [aSpadesTable, aSkatListBySuggestion, aSheetWithASlip]);

// Events whose types had decayed would pass all of the above.
type Bid = Extract<Schemas["SpadesEvent"], { type: "bid_made" }>;
const aBidHasNoCard: "card" extends keyof Bid ? false : true = true;
