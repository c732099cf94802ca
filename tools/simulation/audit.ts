import assert from "node:assert/strict";
import { injuryOf, isRolled, type Part, type RolledPart } from "../../src/referee/model/card";
import { hurtBy } from "../../src/referee/storage/card-deadlines";
import { Unsaved } from "../../src/referee/model/refusal";
import { isRunning, stillIn } from "../../src/referee/model/staredown";
import { conditionOf, type Vitals, woundsOf } from "../../src/referee/model/vitals";
import { ATTRIBUTES } from "../../src/rules/character";
import { totalOf } from "../../src/rules/injury";
import { recordOf, sum } from "../../src/rules/lists";
import { EXTRA_DICE_PRICE } from "../../src/rules/exchange/story-points";
import { memberIn } from "../../src/rules/exchange/exchange";
import { hurtOf, HURTS, isUnhurt, lossIn, unaccounted } from "../../src/rules/wounds";
import { type Browser, WriteFailed } from "./browser";
import { CAST } from "./cast";
import { pointsByTheLines } from "./points-moves";
import type { Server } from "./server";
import type { Sent, Witness } from "./witness";

/** Every injury and Story Point on a sheet is accounted for by a card, and every one on a card is on a sheet. */
export function auditSheets({ documents }: Server, { records, markedLate, leveragePaid }: Witness): void {
  const cards = records.cards().map(({ body }) => body);
  const parts = cards.flatMap((card) => card.parts);
  for (const [uuid, { storyPoints = 0 }] of Object.entries(CAST)) {
    const { stats, defeated } = documents.figure(uuid) ?? {};
    if (!stats) continue;
    const injuries = parts.map(injuryOf).flatMap((injury) => (injury?.victim === uuid ? [injury] : []));
    const { lost, lethal, stun, storyPoints: points } = stats.vitals;
    const vitals = { lost, lethal, stun, storyPoints: points };
    const forLeverage = sum(
      [...leveragePaid.values()].map((paid) => (paid.actor === `Actor.${uuid}` ? paid.points : 0)),
    );
    const byTheCards = {
      lost: recordOf(ATTRIBUTES, (attribute) => sum(injuries.map(({ lost }) => lost[attribute]))),
      lethal: injuries.filter(({ harm }) => harm === "lethal").length,
      stun: injuries.filter(({ harm }) => harm === "stun").length,
      storyPoints:
        storyPoints + pointsByTheLines(uuid, cards) - sum(parts.map((part) => spentBy(uuid, part))) - forLeverage,
    };
    const isHealed = parts.some((part) => part.kind === "healing" && memberIn(part, uuid));
    if (isHealed) auditHealed(stats.vitals, parts.filter(isRolled));
    const expected = isHealed ? { ...vitals, storyPoints: byTheCards.storyPoints } : byTheCards;
    assert.deepEqual(vitals, expected, `The sheet of ${uuid} does not add up.`);
    const entries = Object.keys(documents.actors.get(`Actor.${uuid}`)?.journal ?? {});
    assert(entries.length <= 25, `The journal of ${uuid} keeps growing.`);
    // A status that lands late may need a click.
    if (markedLate.has(`Actor.${uuid}`)) continue;
    const condition = conditionOf(stats.full, vitals);
    assert.equal(defeated, condition.defeated || condition.stunned, `The status of ${uuid} does not fit the sheet.`);
  }
}

/** Once someone has been healed, all that is left of their hurt still belongs to hits that stand. */
function auditHealed(vitals: Vitals, parts: readonly RolledPart[]): void {
  const wounds = woundsOf(vitals);
  assert(isUnhurt(unaccounted(wounds, hurtOf(vitals))), "Some hurt belongs to no card.");
  for (const wound of wounds) {
    const { injury, healed } = parts.find((part) => part.injury?.wound === wound.id) ?? {};
    assert(injury, "A wound belongs to no card.");
    const [points, applied] = [totalOf(lossIn(wound)), hurtBy(injury)];
    const harm = typeof injury.harm === "number" ? injury.harm : 0;
    // A hit that was applied again after a healing left that much out, and undoing the healing puts it back.
    const isWithin = healed?.points
      ? points <= harm && wound.lethal + wound.stun === 0
      : HURTS.every((key) => wound[key] <= applied[key]);
    assert(isWithin, "A wound is more than its card did.");
  }
}

/** Most repeats would be refused as late, but an adjustment would be made twice. */
export function auditAdjustments(gm: Browser, { records, sent }: Witness): void {
  const saved = [...sent.values()].filter(({ saved }) => saved);
  for (const { id: combat, body } of records.encounters()) {
    for (const staredown of body.staredowns) {
      const own = saved.filter(({ command }) => "staredown" in command && command.staredown === staredown.id);
      if (own.some(({ command }) => command.kind === "afresh")) continue;
      for (const [who, { parts }] of Object.entries(gm.tab.views.ofStaredown(combat, staredown).own)) {
        const made = parts.find(([key]) => key === "adjustment")?.[1] ?? 0;
        assert(possibleTotals(own, who).includes(made), "An adjustment was not carried out exactly once.");
      }
    }
  }
}

/** Putting someone back takes back the adjustment that broke them, so such a one may be gone. */
function possibleTotals(saved: readonly Sent[], who: string): number[] {
  let totals = [0];
  for (const { command, broke } of saved) {
    if (command.kind !== "adjust" || command.who !== who) continue;
    totals = [...totals.map((total) => total + command.by), ...(broke ? totals : [])];
  }
  return totals;
}

/** The chat tells of each staredown's opening and of each of its turns, once. */
export function auditReports({ records }: Witness): void {
  const told = records.cards().flatMap(({ body: { report } }) => {
    if (report?.kind === "opening") return [report.staredown];
    return report?.kind === "turn" ? [report.turn.id] : [];
  });
  for (const { id, history } of records.encounters().flatMap(({ body }) => body.staredowns)) {
    for (const event of [id, ...history.map((turn) => turn.id)]) {
      const cards = told.filter((one) => one === event).length;
      assert.equal(cards, 1, `${event === id ? "An opening" : "A turn"} has ${cards} cards.`);
    }
  }
}

/** Nothing is waiting, running or left to do, and everyone sees what is theirs as it now is. */
export function auditRest(server: Server, { records }: Witness): void {
  const browsers = [...server.browsers];
  assert(!browsers.some(({ tab }) => tab.isWaiting), "A command was never answered.");
  assert(server.clock.isIdle, "A timer is running at an idle table.");
  assert.deepEqual(records.unfinished(), [], "Effects were left undone.");
  assert.deepEqual(records.duplicates(), [], "A second document for one command was left standing.");
  const referee = browsers.find(({ tab }) => tab.referee?.isReferee);
  for (const { id: combat, body } of records.encounters()) {
    for (const staredown of body.staredowns.filter(isRunning)) {
      const truth = referee?.tab.views.ofStaredown(combat, staredown);
      assert(truth && !truth.keyMissing, "A staredown is locked or has no referee.");
      for (const { id, uuid, excused } of stillIn(staredown)) {
        const stats = server.documents.figure(uuid)?.stats;
        const isDown = stats && Object.values(conditionOf(stats.full, stats.vitals)).includes(true);
        assert(!isDown || excused.includes("injured"), "A staredown waits for someone whom a card has put out.");
        for (const { user, tab } of browsers.filter(({ user }) => user.gm || CAST[uuid]?.owners?.includes(user.id))) {
          const known = tab.views.ofStaredown(combat, staredown).own[id];
          assert(known && known.defence === truth.own[id]?.defence, `${user.id} has an old view.`);
        }
      }
    }
  }
}

/** A GM may be told of a write that failed, but of no other error. */
export function auditAlerts({ alerts }: Browser): void {
  for (const { cause } of alerts) {
    if (cause && !(cause instanceof WriteFailed || cause instanceof Unsaved)) throw cause;
  }
}

function spentBy(uuid: string, { status, spends, sides, madeGood }: Part): number {
  const notRefunded = madeGood?.[uuid] ?? 0;
  if (status === "void") return notRefunded;
  const extraDice = sides.filter(({ payer }) => payer === uuid).length * EXTRA_DICE_PRICE;
  return notRefunded + extraDice + sum(spends.map(({ by, points }) => (by === uuid ? points : 0)));
}
