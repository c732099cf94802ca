import fc from "fast-check";
import { expect, test } from "vitest";
import { ATTRIBUTES } from "../../../src/rules/character";
import { sideOf } from "../../../src/rules/exchange/exchange";
import { blowOf, standingOf } from "../../../src/rules/exchange/outcome";
import { usefulPoints } from "../../../src/rules/exchange/story-points";
import { NO_LOSS, totalOf } from "../../../src/rules/injury";
import { recordOf, sum } from "../../../src/rules/lists";
import { pointsByTheLines } from "../../../tools/simulation/points-moves";
import { openTable, type Table } from "../table";
import { healAll, setHurt } from "./scenes";

const GADGET = { id: "gadget", name: "Gadget", value: 0, to: [], always: true, storyPoints: 3 };
const TOUGH = recordOf(ATTRIBUTES, () => 9);
const FIGURES = {
  vera: { ...TOUGH, owners: ["ana"], storyPoints: 20, bonuses: [GADGET], weapon: { damage: "4", ranged: true } },
  jonah: { ...TOUGH, owners: ["ben"], storyPoints: 20, weapon: { damage: "1d6", ranged: true } },
  mags: { ...TOUGH, storyPoints: 6, armour: 1, weapon: { damage: "3/5/S" } },
};
const EVERYONE = Object.keys(FIGURES);

const OPENINGS = ["melee", "shot", "contest", "call", "harm", "heal"];
const CLICKS = ["shift", "escape", "close", "undo", "correct", "spread", "void"];
const FOR_THE_STORY = ["awardPoints", "chargePoints", "resetPoints", "spendPoints", "givePoints", "undoPoints"];
const BY_HAND = ["healAll", "healOne", "woundByHand", "nextRound"];

const step = fc.record({
  kind: fc.constantFrom(
    ...OPENINGS,
    ...BY_HAND,
    ...FOR_THE_STORY,
    ...CLICKS,
    ...CLICKS,
    "shift",
    "escape",
    "correct",
    "close",
    "undo",
  ),
  cast: fc.shuffledSubarray(EVERYONE, { minLength: 2 }),
  cardsBack: fc.constantFrom(1, 1, 1, 2, 3),
  points: fc.constantFrom(1, 1, 2, 3),
  flag: fc.boolean(),
  edit: fc.oneof(
    fc.record({ modifiers: fc.tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -6, max: 6 })) }),
    fc.record({ difficulty: fc.integer({ min: 8, max: 26 }) }),
    fc.record({ harm: fc.constantFrom(null, 2, 5) }),
    fc.record({ standing: fc.constantFrom(null, { winner: 0, degree: 2 }) }),
  ),
});

async function open(table: Table, { kind, cast: [who, target], points, flag }) {
  const { gm } = table;
  if (kind === "harm") return gm.send({ kind, who: [who], damage: "4" });
  if (kind === "heal") return gm.send({ kind, who: [who], points, wakes: flag });
  if (kind === "call") {
    await gm.send({ kind, who: [who], using: ["resolve", "craft"], difficulty: 20, hidden: flag });
    return gm.send({ kind: "answerCall", ...table.on(), extraDice: points === 3 });
  }
  const [stance, answer] = { melee: ["attack", "attack"], shot: ["attack", "stand"], contest: ["contest", "resist"] }[
    kind
  ];
  const plan = { stance, extraDice: points === 3 };
  const opened = await gm.send({
    kind: "engage",
    how: kind,
    combat: null,
    who: [who],
    targets: [target],
    plan,
    cover: 4,
    waive: true,
  });
  if (opened.ok) await gm.send({ kind: "lock", ...table.on(), side: 1, plan: { stance: answer }, waive: true });
  return opened;
}

function click(table: Table, card, { kind, cast, points, edit }) {
  const [part] = card.parts;
  const on = table.on(card.id);
  if (kind === "shift" || kind === "escape") {
    const who = cast.find((uuid) => typeof usefulPoints(part, uuid, kind) === "number") ?? cast[0];
    return table.gm.send({ kind: "spend", ...on, spend: kind, who, points });
  }
  const lost = { ...NO_LOSS, presence: totalOf(part.injury?.lost ?? NO_LOSS) };
  return table.gm.send({ kind, ...on, ...(kind === "correct" && edit), lost });
}

function forTheStory(table: Table, { kind, cast, points }) {
  const [who, to] = cast;
  const line = table.cards().findLast((card) => card.points)?.id ?? "0".repeat(16);
  // A reset also refills gadgets, after which a refund has nowhere to go. Its own test covers that.
  if (kind === "resetPoints") return table.gm.send({ kind, who: cast.filter((uuid) => !FIGURES[uuid].bonuses) });
  return table.gm.send({ kind, who: kind === "spendPoints" || kind === "givePoints" ? who : cast, to, points, line });
}

async function byHand(table: Table, { kind, cast: [who] }) {
  const { lost } = table.figure(who).stats.vitals;
  if (kind === "healAll") await healAll(table, who);
  else if (kind === "healOne")
    await setHurt(table, who, { lost: { ...lost, strength: Math.max(0, lost.strength - 1) } });
  else if (kind === "woundByHand")
    await setHurt(table, who, { lost: { ...lost, strength: Math.min(9, lost.strength + 1) } });
  else if (table.combat) await table.nextRound();
}

const hurtOf = (table: Table) => recordOf(EVERYONE, (uuid) => table.figure(uuid).stats.vitals.lost);

/** What cards did not give back, because a reset already had. That needs a reset since the card was posted. */
function madeGoodTo(uuid, cards) {
  const resets = ({ points }) => points?.deed === "resetPoints" && points.changes.some(({ id }) => id === uuid);
  const onEach = cards.map(({ parts }) => sum(parts.map(({ madeGood }) => madeGood?.[uuid] ?? 0)));
  expect(sum(onEach.slice(cards.findLastIndex(resets) + 1))).toBe(0);
  return sum(onEach);
}

/** Each point is in its owner's purse or on a card, where it has bought something. */
function expectPointsToBeKept(table: Table) {
  const parts = table.cards().flatMap((card) => card.parts.filter(({ status }) => status !== "void"));
  for (const uuid of EVERYONE) {
    const { storyPoints, bonuses } = table.character(uuid);
    const payments = parts.flatMap(({ spends, sides }) => [
      ...spends.filter(({ by }) => by === uuid),
      ...sides.filter(({ payer }) => payer === uuid).map(({ drained }) => ({ points: 1, drained })),
    ]);
    const byGadget = sum(payments.map(({ drained }) => drained?.gadget ?? 0));
    expect(storyPoints).toBe(
      FIGURES[uuid].storyPoints +
        pointsByTheLines(uuid, table.cards()) -
        madeGoodTo(uuid, table.cards()) -
        sum(payments.map(({ points }) => points)) +
        byGadget,
    );
    for (const gadget of bonuses) expect(gadget.storyPoints).toBe(GADGET.storyPoints - byGadget);
  }
  for (const part of parts) {
    for (const { payer, dice } of part.sides) expect(dice.length === 4).toBe(payer !== undefined);
    part.spends.forEach(({ by, kind, points }, index) => {
      expect(points).toBeLessThanOrEqual(usefulPoints({ ...part, spends: part.spends.slice(0, index) }, by, kind));
    });
    const last = part.spends.at(-1);
    if (last && part.harmSetByGm !== undefined && blowOf(part))
      expect(sideOf(part, last.by)).toBe(standingOf(part).winner);
  }
}

/** If all of the spends stand, so does what they bought. */
function expectNoSpenderCheated(before, after) {
  const last = before.spends.at(-1);
  if (!last || after.spends.length < before.spends.length) return;
  if (last.kind === "shift") expect(standingOf(after)).toEqual(standingOf(before));
  else expect(blowOf(after).steps).toBe(blowOf(before).steps);
}

test("no Story Point is lost or paid for nothing, and no undo changes a wound that its card did not cause", async () => {
  const accepted = new Set();
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(step, { minLength: 85, maxLength: 105 }),
    async (seed, script) => {
      const table = await openTable({ figures: FIGURES, users: ["gm"], seed });
      /** By wound: whether its victim has since been healed in part or in full. */
      const healed = new Map();
      const noteHealing = (who, how) => {
        for (const { injury } of table.cards().flatMap(({ parts }) => parts)) {
          if (injury?.victim === who && healed.get(injury.wound) !== "whole") healed.set(injury.wound, how);
        }
      };
      for (const one of script) {
        const { kind, cast, cardsBack } = one;
        const rolls = table.cards().filter(({ parts }) => parts.length > 0);
        const card = rolls.at(-cardsBack) ?? rolls.at(-1);
        const hurt = hurtOf(table);
        if (BY_HAND.includes(kind)) await byHand(table, one);
        else if (FOR_THE_STORY.includes(kind)) accepted.add((await forTheStory(table, one)).ok && kind);
        else if (OPENINGS.includes(kind)) accepted.add((await open(table, one)).ok && kind);
        else if (card) accepted.add((await click(table, card, one)).ok && kind);

        if (kind.startsWith("heal")) noteHealing(cast[0], kind === "healAll" ? "whole" : "part");
        const [before] = card?.parts ?? [];
        if (before?.kind === "healing" && CLICKS.includes(kind)) {
          // Its undo reopens wounds, and applying it again heals others.
          for (const [wound] of healed) healed.set(wound, "part");
          noteHealing(before.sides[1].members[0].id, "part");
        } else if (before && (kind === "undo" || kind === "void")) {
          const { injury } = before;
          for (const uuid of EVERYONE) {
            const isOwn = injury?.victim === uuid && healed.get(injury.wound) !== "whole";
            for (const key of ATTRIBUTES) {
              const [given, most] = [hurt[uuid][key] - hurtOf(table)[uuid][key], isOwn ? injury.lost[key] : 0];
              expect(given).toBeGreaterThanOrEqual(healed.has(injury?.wound) ? 0 : most);
              expect(given).toBeLessThanOrEqual(most);
            }
          }
        }
        if (before && kind === "correct") expectNoSpenderCheated(before, table.card(card.id).parts[0]);
        expectPointsToBeKept(table);
      }
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 12 });
  expect([...OPENINGS, ...CLICKS, ...FOR_THE_STORY].filter((kind) => !accepted.has(kind))).toEqual([]);
});
