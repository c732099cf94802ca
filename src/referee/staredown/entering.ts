import { rollSituation } from "../../rules/dice";
import { isOver } from "../../rules/staredown/actions";
import { type Nerve, openingDefence } from "../../rules/staredown/defence";
import { combatById } from "../combats";
import type { OrderOf } from "../commands";
import type { Context } from "../context";
import { LIMITS } from "../limits";
import { ensure } from "../refusal";
import type { Entrant } from "./commands";
import { announce, type Game, markSurrendered, reportOn } from "./game";
import { isBetweenTurns, openTurn } from "./phases";
import type { Secret } from "./secrets";
import { inStaredown, type Participant, type Staredown, stillIn } from "./state";

export function start(context: Context, combat: string, order: OrderOf<"start">): Game {
  const staredown: Staredown = {
    id: context.newId(),
    tuning: context.settings.tuning,
    pace: order.pace ?? "rounds",
    turn: 1,
    lastRound: order.nextRound ? (combatById(context.world, combat)?.round ?? 0) : 0,
    phase: { kind: "threats", id: context.newId() },
    locked: {},
    actedFor: [],
    looked: false,
    interruption: null,
    entered: 0,
    participants: [],
    history: [],
    seal: { key: "", box: "" },
  };
  const game: Game = { context, combat, staredown, secrets: {} };
  const named = order.entrants.flatMap(({ side }) => side ?? []);
  const cast = order.entrants.map((entrant) => enter(game, entrant, 1, named));
  ensure(!isOver(cast), "needsTwoSides");
  enlist(game, cast);
  context.followUp({ kind: "post", report: { kind: "opening", ...reportOn(game, cast) } });
  return game;
}

export function join(game: Game, entrant: Entrant): void {
  const { turn } = game.staredown;
  const who = enter(game, entrant, turn + 1, []);
  if (isBetweenTurns(game)) openTurn(game, turn);
  enlist(game, [who]);
  announce(game, "joined", [who]);
}

export function hostageFrom(game: Game, holder: string, given: Entrant["hostage"]): Participant["hostage"] {
  if (!given) return null;
  if ("name" in given) return { uuid: null, name: given.name, img: "" };
  const { uuid, name, img, hidden } = game.context.need(given.uuid);
  ensure(!hidden, "hiddenFigure");
  const taken = stillIn(game.staredown).some((who) => who.uuid !== holder && who.hostage?.uuid === uuid);
  ensure(uuid !== holder && !taken && !inStaredown(game.staredown, uuid), "badHostage");
  return { uuid, name, img };
}

export function newSecret(nerve: Nerve, situation: number, temperament: Secret["temperament"]): Secret {
  return {
    nerve: { ...nerve, traits: [...new Set(nerve.traits)] },
    situation,
    adjustment: 0,
    ...openingDefence(nerve, situation),
    temperament,
    choice: null,
    log: [],
  };
}

function enter(game: Game, entrant: Entrant, firstTurn: number, reservedSides: readonly string[]): Participant {
  const { context, staredown } = game;
  const figure = context.need(entrant.uuid);
  const { uuid, name, img, weapon } = figure;
  ensure(!figure.hidden, "hiddenFigure");
  ensure(!figure.defeated, "defeated");
  ensure(!inStaredown(staredown, uuid), "twice");
  ensure(!context.records.staredownOf(uuid), "inStaredown");
  ensure(!stillIn(staredown).some(({ hostage }) => hostage?.uuid === uuid), "badHostage");
  ensure(stillIn(staredown).length < LIMITS.participants, "tooMany");

  const who: Participant = {
    id: `p${++staredown.entered}`,
    uuid,
    name,
    img,
    weapon,
    side: entrant.side ?? freeSide([...reservedSides, ...staredown.participants.map(({ side }) => side)]),
    hostage: hostageFrom(game, uuid, entrant.hostage),
    firstTurn,
    mayLeave: entrant.mayLeave ?? true,
    choosesThreat: false,
    out: null,
  };
  staredown.participants.push(who);
  const situation = entrant.situation === "roll" ? rollSituation(context.die) : (entrant.situation ?? 0);
  const ownTemperament = figure.owners.length > 0 ? null : figure.temperament;
  const temperament = entrant.temperament === undefined ? ownTemperament : entrant.temperament;
  game.secrets[who.id] = newSecret(figure.nerve, situation, temperament);
  markSurrendered(game, who, false);
  return who;
}

function freeSide(taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(String(number))) number++;
  return String(number);
}

function enlist({ context, combat }: Game, cast: readonly Participant[]): void {
  context.add({ kind: "enlist", combat, figures: cast.map(({ uuid }) => uuid), create: false });
}
