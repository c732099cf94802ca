import { combatFor, roundOf } from "../../referee/combats";
import type { Command } from "../../referee/commands";
import type { Part, Stance } from "../../referee/exchange/card";
import { rolledParts, roundState } from "../../referee/exchange/round";
import { barToStance, isJoinable } from "../../referee/exchange/stances";
import type { Figure } from "../../referee/figure";
import type { Refusal } from "../../referee/refusal";
import { otherSide, type SideIndex } from "../../rules/standing";
import { t } from "../i18n";
import { world } from "../ports/world";
import { records } from "../session";
import { type Button, button } from "../ui/button";
import type { Fields } from "../ui/memory";
import { numberIn, planFrom } from "./options";

const MOVES = [
  ["melee", "attack"],
  ["melee", "defend"],
  ["melee", "trick"],
  ["shot", "attack"],
  ["shot", "trick"],
  ["psychic", "attack"],
  ["clash", "attack"],
  ["clash", "defend"],
  ["clash", "trick"],
] as const;

interface OpenExchange {
  readonly part: Part;
  readonly on: { card: string; part: number; phase: string };
  /** The sides that the actors and their targets are already on, if any. */
  readonly ours?: SideIndex;
  readonly theirs?: SideIndex;
}

function openExchanges(who: readonly string[], targets: readonly string[]): OpenExchange[] {
  return records()
    .cardsContaining('"status":"open"')
    .flatMap(({ id, body }) => {
      const [part] = body.parts;
      if (part?.status !== "open") return [];
      const sideOf = (uuids: readonly string[]): SideIndex | undefined =>
        ([0, 1] as const).find((side) => part.sides[side].members.some((member) => uuids.includes(member.id)));
      return { part, on: { card: id, part: 0, phase: part.phase }, ours: sideOf(who), theirs: sideOf(targets) };
    });
}

/** What `leader` can do to `foes`, with the rest of their `group`. */
export function movesOf(leader: Figure, group: readonly Figure[], foes: readonly Figure[], fields: Fields): object {
  const [who, targets] = [group.map(({ uuid }) => uuid), foes.map(({ uuid }) => uuid)];
  const waive = fields.waive === true;
  const aimed = { combat: game.combat?.id ?? null, targets, waive };
  const combat = combatFor(world, [...who, ...targets], aimed.combat);
  const parts = rolledParts(records(), combat?.id ?? null);
  const state = roundState(parts, leader.uuid, roundOf(combat));
  const standing = group.filter(({ defeated }) => !defeated);
  const open = openExchanges(who, targets);

  const barTo = (stance: Stance, shot = false): Refusal | null | undefined => {
    if (waive) return null;
    // The fallen may still have a simultaneous shot, which only the referee can tell.
    if (standing.length === 0 && !shot) return "defeated";
    if (shot && (standing.length > 0 ? standing : group).some(({ weapon }) => !weapon.ranged)) return "noRangedWeapon";
    const bars = standing.map(({ uuid }) =>
      barToStance(stance, { ...roundState(parts, uuid, roundOf(combat)), inStaredown: !!records().staredownOf(uuid) }),
    );
    return bars.find(Boolean);
  };
  const offer = (key: string, command: Command, refusal?: Refusal | null): Button => ({
    ...button(key, t(`Act.${key}`), command, { refusal }),
    ...("targets" in command && foes.length === 0 && { why: t("Act.noTarget") }),
  });

  const fight = MOVES.map(([how, stance]) => {
    const key = `${how}.${stance}`;
    const plan = planFrom(fields, stance, how === "psychic");
    // Someone who has been attacked answers on that card, rather than open a second.
    const asked = open.find(
      ({ part, ours, theirs }) => part.kind === how && ours === 1 && (theirs === 0 || foes.length === 0),
    );
    if (asked && (how === "melee" || how === "clash"))
      return offer(key, { kind: "lock", ...asked.on, side: 1, plan, waive }, barTo(stance));
    const scene = { cover: numberIn(fields.cover), harder: numberIn(fields.harder), unaware: fields.unaware === true };
    return offer(
      key,
      { kind: "engage", ...aimed, how, who, plan, gather: fields.gather === true, ...(how === "shot" && scene) },
      foes.every(({ sheet }) => sheet) ? barTo(stance, how === "shot") : "needsSheet",
    );
  });

  const joins = open.flatMap(({ part, on, ours, theirs }) => {
    if (ours !== undefined || theirs === undefined || !isJoinable(part, otherSide(theirs))) return [];
    const side = otherSide(theirs);
    const label = t(`Act.join.${part.kind}`, { name: part.sides[side].members[0]?.name || t("Act.someone") });
    const refusal = barTo("attack", part.kind === "shot");
    return button(`join.${on.card}`, label, { kind: "ally", ...on, side, who, waive }, { refusal, primary: true });
  });

  const evading = records()
    .encounterOrEmpty(combat?.id ?? "")
    .evading.includes(leader.uuid);
  const evade = button(
    "evade",
    t("Act.evade"),
    { kind: "evade", combat: aimed.combat, who: leader.uuid, on: !evading, waive },
    { refusal: state.evasionFixed && !waive ? "evasionFixed" : null, pressed: evading },
  );
  const propose = { kind: "propose", ...aimed, who: leader.uuid } as const;
  const ask = offer("ask", propose, barTo("stand"));
  const start = offer("start", { ...propose, plan: planFrom(fields, "staredown") }, barTo("staredown"));

  const main = leader.sheet ? [...fight.slice(0, 5), evade, ...fight.slice(5, 7)] : [];
  const reasons = new Set([...main, ask, ...(game.user.isGM ? [] : [start])].flatMap(({ why }) => why || []));
  return { ...state, ...(leader.sheet && { joins }), main, clash: fight.slice(7), ask, start, reasons: [...reasons] };
}
