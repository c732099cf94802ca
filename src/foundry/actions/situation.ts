import { combatFor, roundOf } from "../../referee/model/combats";
import type { Part, Plan } from "../../referee/model/card";
import type { Command } from "../../referee/model/commands";
import { isEvading, rolledParts, roundStateOf } from "../../referee/storage/round-queries";
import { memberIn } from "../../rules/exchange/exchange";
import { type ExchangeKind, KINDS, type Stance } from "../../rules/exchange/kinds";
import type { RoundState } from "../../rules/exchange/round";
import { barToStance } from "../../rules/exchange/stances";
import type { Figure } from "../../referee/model/figure";
import type { Refusal } from "../../referee/model/refusal";
import type { SideIndex } from "../../rules/exchange/standing";
import { world } from "../session/world";
import { records } from "../session/session";

interface OpenExchange {
  readonly part: Part;
  readonly on: { card: string; part: number; phase: string };
  /** The sides that the actors and their targets are already on, if any. */
  readonly ours?: SideIndex;
  readonly theirs?: SideIndex;
}

/** Where a group stands in the fight, as far as this browser can tell. The referee has the last word. */
export interface Situation {
  readonly who: string[];
  readonly aimed: { combat: string | null; targets: string[]; waive: boolean };
  /** The leader's. */
  readonly state: RoundState;
  readonly evading: boolean;
  readonly open: readonly OpenExchange[];
  /** Someone who has been attacked answers on that card, rather than open a second. Null if they have not been. */
  readonly answer: (kind: ExchangeKind, plan: Plan) => Command | null;
  readonly barTo: (kind: ExchangeKind, stance: Stance) => Refusal | null | undefined;
}

export function situationOf(
  leader: Figure,
  group: readonly Figure[],
  foes: readonly Figure[],
  waive: boolean,
): Situation {
  const [who, targets] = [group.map(({ uuid }) => uuid), foes.map(({ uuid }) => uuid)];
  const aimed = { combat: game.combat?.id ?? null, targets, waive };
  const combat = combatFor(world, [...who, ...targets], aimed.combat);
  const parts = rolledParts(records(), combat?.id ?? null);
  const stateOf = (uuid: string): RoundState => roundStateOf(world, parts, uuid, roundOf(combat));
  const standing = group.filter(({ defeated }) => !defeated);
  const open = openExchanges(who, targets);
  return {
    who,
    aimed,
    state: stateOf(leader.uuid),
    evading: isEvading(world, records().encounterOrEmpty(combat?.id ?? ""), leader.uuid),
    open,
    answer(kind, plan) {
      const asked = open.find(
        ({ part, ours, theirs }) => part.kind === kind && ours === 1 && (theirs === 0 || foes.length === 0),
      );
      if (!asked || KINDS[kind].asks !== "stance") return null;
      const allies = who.filter((uuid) => !memberIn(asked.part, uuid));
      return { kind: "lock", ...asked.on, side: 1, plan, allies, waive };
    },
    barTo(kind, stance) {
      const { shoots } = KINDS[kind].roles[0];
      if (aimed.waive) return null;
      // The fallen may still have a simultaneous shot, which only the referee can tell.
      if (standing.length === 0 && !shoots) return "defeated";
      if (shoots && (standing.length > 0 ? standing : group).some(({ weapon }) => !weapon.ranged))
        return "noRangedWeapon";
      return standing
        .map(({ uuid }) =>
          barToStance(
            { kind, side: 0, stance },
            { ...stateOf(uuid), inStaredown: records().staredownOf(uuid) !== null },
          ),
        )
        .find(Boolean);
    },
  };
}

function openExchanges(who: readonly string[], targets: readonly string[]): OpenExchange[] {
  return records()
    .openCards()
    .flatMap(({ id, body }) => {
      const [part] = body.parts;
      if (part?.status !== "open") return [];
      const sideOf = (uuids: readonly string[]): SideIndex | undefined =>
        ([0, 1] as const).find((side) => part.sides[side].members.some((member) => uuids.includes(member.id)));
      return { part, on: { card: id, part: 0, phase: part.phase }, ours: sideOf(who), theirs: sideOf(targets) };
    });
}
