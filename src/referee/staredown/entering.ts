import * as v from "valibot";
import { isOver } from "../../rules/staredown/actions";
import { type Nerve, openingDefence } from "../../rules/staredown/defence";
import { freeSide, sideNamed } from "../../rules/staredown/sides";
import { DEFAULT_STAKES } from "../../rules/staredown/stakes";
import { combatById } from "../model/combats";
import type { OrderOf } from "../model/commands";
import type { Context } from "../handling/context";
import { type Figure, nerveUnder } from "../model/figure";
import { LIMITS } from "../model/limits";
import { ensure } from "../model/refusal";
import { text } from "../model/schemas";
import type { Entrant } from "../model/staredown-commands";
import { hasGone } from "../model/temperaments";
import { announce, enlist, markSurrendered, reportOn, secretOf, type StaredownDraft } from "./draft";
import { holdersOf, holdHostage, hostageFrom } from "./hostages";
import { takeAsFound } from "./noticing";
import { isBetweenTurns, openTurn } from "./phases";
import { giveLines } from "./speech";
import type { Secret } from "../model/staredown-secrets";
import {
  inStaredown,
  isFigure,
  isRunning,
  neverCameIn,
  type Participant,
  returnable,
  type Staredown,
  stillIn,
} from "../model/staredown";
import { rollDueSituations, setSituation } from "./situation";
import { bringLeverage } from "./leverage";
import { setDemand } from "./talk";
import { putBack } from "./put-back";

export function start(context: Context, combat: string, order: OrderOf<"start">): StaredownDraft {
  const staredown: Staredown = {
    id: order.id ?? context.newId(),
    tuning: context.settings.tuning,
    hunches: order.hunches ?? context.settings.hunches,
    stakes: order.stakes ?? DEFAULT_STAKES,
    pace: order.pace ?? "rounds",
    turn: 1,
    lastRound: order.nextRound ? (combatById(context.world, combat)?.round ?? 0) : 0,
    phase: { kind: "threats", id: context.newId(), threats: {}, automatic: true },
    locked: {},
    actedFor: [],
    looked: false,
    interruption: null,
    entered: 0,
    participants: [],
    history: [],
    remarksMade: [],
    restorePoints: [],
    moments: [],
    lastMoments: [],
    landed: [],
    helps: [],
    demands: [],
    offer: null,
    seal: { key: "", format: 0, box: "" },
  };
  const draft: StaredownDraft = { context, combat, staredown, secrets: {} };
  const named = order.entrants.flatMap(({ side }) => side ?? []);
  const cast = order.entrants.map((entrant) => enter(draft, entrant, 1, named));
  ensure(!isOver(cast), "needsTwoSides");
  rollDueSituations(draft);
  for (const secret of Object.values(draft.secrets)) secret.opened = secret.defence;
  enlist(draft, cast);
  context.followUp({ kind: "post", report: { kind: "opening", ...reportOn(draft, cast) } });
  return draft;
}

export function join(draft: StaredownDraft, entrant: Entrant): void {
  const { turn } = draft.staredown;
  const person = draft.context.world.personOf(entrant.uuid);
  const removed = returnable(draft.staredown).find((who) => isFigure(who, entrant.uuid, person));
  if (removed) return rejoin(draft, removed, entrant);
  ensure(isRunning(draft.staredown), "ended");
  const who = enter(draft, entrant, turn + 1, []);
  if (isBetweenTurns(draft)) openTurn(draft, turn);
  enlist(draft, [who]);
  announce(draft, "joined", [who]);
}

export function newSecret(nerve: Nerve, temperament: Secret["temperament"]): Secret {
  return {
    nerve: { ...nerve, traits: [...new Set(nerve.traits)] },
    situation: 0,
    situationDue: true,
    adjustment: 0,
    opened: null,
    ...openingDefence(nerve, 0),
    temperament,
    feint: null,
    choice: null,
    log: [],
    earlier: { pressure: {}, defences: [] },
    noticed: { wounds: { onSheet: nerve.woundLines, binding: nerve.woundLines }, charge: "", dealt: 0 },
    unbroken: null,
    hunch: null,
    lines: [],
  };
}

function enter(
  draft: StaredownDraft,
  entrant: Entrant,
  firstTurn: number,
  reservedSides: readonly string[],
): Participant {
  const { context, staredown } = draft;
  const figure = context.need(entrant.uuid);
  const { uuid, name, img, weapon } = figure;
  ensure(!figure.hidden, "hiddenFigure");
  ensure(!figure.defeated, "defeated");
  ensure(!hasGone(entrant.temperament), "unknownTemperament");
  const person = context.world.personOf(uuid);
  ensure(!inStaredown(staredown, uuid, person), "twice");
  ensure(!context.records.staredownOf(uuid), "inStaredown");
  ensure(holdersOf(draft, uuid).length === 0, "badHostage");
  ensure(stillIn(staredown).length < LIMITS.participants, "tooMany");

  const sides = staredown.participants.map(({ side }) => side);
  // Going out and coming in again gives nobody a second hunch, or their leverage afresh.
  const former = staredown.participants.findLast((other) => isFigure(other, uuid, person));
  // Someone whose joining was stepped back over brings theirs again.
  const veteran = former && !neverCameIn(former) ? former : undefined;
  const who: Participant = {
    id: `p${++staredown.entered}`,
    uuid,
    person,
    heldPerson: "",
    name,
    img,
    weapon,
    animal: figure.mind !== "person",
    side: entrant.side ? sideNamed(entrant.side, sides) : freeSide([...reservedSides, ...sides]),
    hostage: null,
    firstTurn,
    mayLeave: entrant.mayLeave ?? true,
    excused: [],
    choosesThreat: false,
    out: null,
    linesGiven: 0,
    tell: null,
    leverage: (former?.leverage ?? []).filter(({ source }) => veteran || source !== "brought"),
    boughtLeverage: former?.boughtLeverage ?? false,
  };
  holdHostage(draft, who, hostageFrom(draft, uuid, entrant.hostage));
  staredown.participants.push(who);
  const ownTemperament = figure.owners.length > 0 ? null : figure.temperament;
  const temperament = entrant.temperament === undefined ? ownTemperament : entrant.temperament;
  const hunch = former ? secretOf(draft, former.id).hunch : null;
  draft.secrets[who.id] = { ...newSecret(nerveUnder(figure, staredown.tuning), temperament), hunch };
  if (entrant.situation !== undefined) setSituation(draft, who, entrant.situation);
  giveLines(draft, who, entrant.lines ?? linesOf(figure));
  bringLeverage(draft, who, entrant.leverage, veteran ? 0 : figure.leverage);
  if (entrant.demand) setDemand(draft, who.side, entrant.demand);
  takeAsFound(draft, who);
  markSurrendered(draft, who, false);
  return who;
}

/** A sheet's line is held to the same bounds as one in a command. */
export function linesOf({ lines = [] }: Figure): string[] {
  return lines.map((written) => v.parse(text(LIMITS.lineLength), written.slice(0, LIMITS.lineLength)));
}

/** Adding someone who was taken out puts them back as they were, but for what the GM has filled in anew. */
function rejoin(draft: StaredownDraft, who: Participant, entrant: Entrant): void {
  const { uuid, side, hostage, situation, temperament } = entrant;
  const secret = secretOf(draft, who.id);
  const sides = draft.staredown.participants.map((other) => other.side);
  ensure(!hasGone(temperament), "unknownTemperament");
  who.uuid = uuid;
  if (side) who.side = sideNamed(side, sides);
  if (temperament !== undefined) secret.temperament = temperament;
  putBack(draft, [who]);
  if (hostage) holdHostage(draft, who, hostageFrom(draft, uuid, hostage));
  bringLeverage(draft, who, entrant.leverage);
  if (entrant.demand) setDemand(draft, who.side, entrant.demand);
  if (situation !== undefined) setSituation(draft, who, situation);
}
