// Use Cardref through a generated TypeScript client of any release: `node play.mjs URL KEY`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { answer, asForm, cardref, key, perform, type Schemas, seed } from "./common.mjs";

type Operation = {
  method: string;
  path: string;
  examples: Record<string, unknown>;
  gives_file: boolean;
};

const operations: Operation[] = JSON.parse(readFileSync("operations.json", "utf8"));

async function everyOperation() {
  // The paths are known only at run time; the transcript has their types checked.
  const request = cardref.request as (
    method: string,
    path: string,
    options: object,
  ) => Promise<{ data?: unknown }>;
  for (const { method, path, examples, gives_file } of operations) {
    const parseAs = gives_file ? "blob" : "json";
    const text = examples["text/plain"];
    const form = examples["multipart/form-data"];
    if (typeof text === "string") {
      const upload = cardref.POST("/v1/skat/audit-iss", {
        body: text,
        bodySerializer: (text) => text,
        headers: { "Content-Type": "text/plain" },
      });
      assert.equal((await answer(upload)).summary.damaged, 0);
    } else if (form) {
      await answer(request(method, path, { body: form, bodySerializer: asForm, parseAs }));
    } else {
      await answer(request(method, path, { body: examples["application/json"], parseAs }));
    }
  }
}

async function spadesWithANil() {
  const deal = { rules: { target: 300 }, dealer: 3, seed };
  const first = (await answer(cardref.POST("/v1/spades/deal", { body: deal }))).state;
  const moves: Schemas["SpadesMove"][] = [];
  const apply = (state: Schemas["SpadesState"], move: Schemas["SpadesMove"]) => {
    moves.push(move);
    return answer(cardref.POST("/v1/spades/apply", { body: { state, move, views: true } }));
  };
  let reply = await apply(first, { type: "bid", seat: 0, bid: "nil" });
  while (!reply.score) {
    assert(reply.legal);
    const three = reply.legal_moves.find((move) => move.type === "bid" && move.bid === 3);
    reply = await apply(reply.state, three ?? reply.legal_moves[0]);
  }
  assert.deepEqual(reply.state.bids, ["nil", 3, 3, 3]);
  assert.deepEqual(reply.state.rules, { target: 300 });
  const replay = await answer(cardref.POST("/v1/spades/replay", { body: { state: first, moves } }));
  assert.deepEqual([replay.state, replay.score], [reply.state, reply.score]);
}

async function skatWithANullContract() {
  const deal = await answer(cardref.POST("/v1/skat/deal", { body: { dealer: 2, seed } }));
  const apply = (state: Schemas["SkatState"], move: Schemas["SkatMove"]) =>
    answer(cardref.POST("/v1/skat/apply", { body: { state, move, views: true } }));
  const opening: Schemas["SkatMove"][] = [
    { type: "pass", seat: 0 },
    { type: "pass", seat: 2 },
    { type: "declare", seat: 1, contract: { game: "null", hand: true } },
  ];
  let reply = await apply(deal.state, { type: "bid", seat: 1, bid: 18 });
  while (!reply.score) {
    assert(reply.legal, reply.violation?.message);
    reply = await apply(reply.state, opening.shift() ?? reply.legal_moves[0]);
  }
  const { value, matadors } = reply.score;
  assert.deepEqual([reply.state.contract?.game, value, matadors], ["null", 35, null]);
}

async function speedWithARace() {
  const { state } = await answer(cardref.POST("/v1/speed/deal", { body: { seed } }));
  const attempts: Schemas["SpeedAttempt"][] = [
    { at_ms: 180.5, move: { type: "play", seat: 0, card: "KS", pile: 1, on: "QS" } },
    { at_ms: 120, move: { type: "play", seat: 1, card: "JC", pile: 1, on: "QS" } },
  ];
  const race = await answer(cardref.POST("/v1/speed/race", { body: { state, attempts } }));
  const statuses = race.results.map((result) => result.status);
  assert.deepEqual(statuses, ["beaten", "applied"]);
  let reply: Schemas["SpeedRaceReply"] | Schemas["SpeedApplyReply"] = race;
  while (!reply.score) {
    const body: Schemas["SpeedApplyRequest"] = { state: reply.state, move: reply.legal_moves[0] };
    reply = await answer(cardref.POST("/v1/speed/apply", { body: { ...body, views: true } }));
    assert(reply.legal, reply.violation?.message);
  }
  assert(reply.state.outcome);
}

async function slapjackWithRaces() {
  const deal = await answer(cardref.POST("/v1/slapjack/deal", { body: { seed } }));
  const apply = (state: Schemas["SlapjackState"], move: Schemas["SlapjackMove"]) =>
    answer(cardref.POST("/v1/slapjack/apply", { body: { state, move, views: true } }));
  // Seat 0 is always the quicker.
  const race = (state: Schemas["SlapjackState"], slaps: Schemas["SlapjackSlapMove"][]) => {
    const attempts = slaps.map((move) => ({ at_ms: 100 + move.seat, move }));
    return answer(cardref.POST("/v1/slapjack/race", { body: { state, attempts, views: true } }));
  };
  let reply: Schemas["SlapjackApplyReply"] | Schemas["SlapjackRaceReply"];
  reply = await apply(deal.state, { type: "flip" });
  while (!reply.score) {
    const legal: Schemas["SlapjackMove"][] = reply.legal_moves;
    const slaps = legal.filter((move) => move.type === "slap");
    reply = await (slaps.length ? race(reply.state, slaps) : apply(reply.state, legal[0]));
    assert("legal" in reply ? reply.legal : reply.results[0].status === "applied");
  }
  assert.deepEqual(reply.state.outcome?.winners, [0]);
}

async function nullHands() {
  const hands = [null, Array<string>(13).fill("??"), null, null];
  const deal = await answer(cardref.POST("/v1/spades/deal", { body: { dealer: 3, hands } }));
  assert.equal(deal.seed, null);
  const unseen: Schemas["SpadesApplyRequest"] = {
    state: { ...deal.state, hands },
    move: { type: "bid", seat: 0, bid: 3 },
  };
  const applied = await answer(cardref.POST("/v1/spades/apply", { body: unseen }));
  assert.deepEqual(applied.state.hands, hands);
  const known = [null, null, ["AS", "4H", "2C"], null];
  const body: Schemas["SpadesValidateRequest"] = {
    state: { phase: "play", turn: 2, hands: known, trick: ["KH", "9H"] },
    move: { type: "play", seat: 2, card: "AS" },
  };
  const ruling = await answer(cardref.POST("/v1/spades/validate", { body }));
  assert.equal(ruling.violation?.code, "must_follow_suit");
  assert.deepEqual(ruling.legal_moves, [{ type: "play", seat: 2, card: "4H" }]);
}

async function aBatch() {
  const score_hand: Schemas["SpadesScoreHandRequest"][] = [
    { bids: [4, "nil", 3, 5], tricks_won: [5, 0, 3, 5] },
    { bids: [4, 3, 3, 3], tricks_won: [4, 4, 3, 3] },
  ];
  const reply = await answer(cardref.POST("/v1/spades/batch", { body: { score_hand } }));
  assert.deepEqual(reply.score_hand?.[0].result?.points, [71, 150]);
  assert.equal(reply.score_hand?.[1].problem?.code, "impossible_state");
}

async function problems() {
  const refusal = async (dealer: number, token = key) => {
    const headers = { Authorization: `Bearer ${token}` };
    const { error } = await cardref.POST("/v1/spades/deal", { body: { dealer }, headers });
    return [error?.status, error?.code, error?.errors.map((defect) => defect.pointer)];
  };
  assert.deepEqual(await refusal(-1), [400, "invalid_request", ["/dealer"]]);
  assert.deepEqual(await refusal(7), [422, "impossible_state", ["/dealer"]]);
  assert.deepEqual((await refusal(0, "wrong")).slice(0, 2), [401, "unauthorized"]);
}

// Types that had decayed to `any` or `string` would pass all of the above.
// @ts-expect-error A bid is a number or one of two words.
const wordyBid: Schemas["SpadesMove"] = { type: "bid", seat: 0, bid: "three" };
// @ts-expect-error A play has a card, not a bid.
const mixedMove: Schemas["SpadesMove"] = { type: "play", seat: 0, bid: 3 };
// @ts-expect-error The game of null is the string.
const noGame: Schemas["SkatContract"] = { game: null };

await perform("play", [
  everyOperation,
  spadesWithANil,
  skatWithANullContract,
  speedWithARace,
  slapjackWithRaces,
  nullHands,
  aBatch,
  problems,
]);
