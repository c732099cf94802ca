import type { Shot } from "../../referee/model/host-hits";
import type { HitPoints } from "../../referee/ports/ports";
import { sum } from "../../rules/lists";
import { actorOf } from "../base/documents";
import { dealerFor } from "../data/host-harm";
import { armouryOf, hostPreset, readActor } from "../profile/actor";
import { Evaluation } from "../formula/evaluate";
import { valueAt } from "../formula/paths";
import { attempt } from "../formula/problem";
import { scopeOf } from "../profile/weapons";
import type { Blow } from "../systems/host-system";
import { hostSystem } from "../systems/systems";

/** How long a write that a host has only begun is waited for, and how often it is looked for. */
const PATIENCE_MS = 2500;
const GLANCE_MS = 50;

/** Null if we do not know where this actor keeps them. */
export function hitPointsOf(actor: Actor): HitPoints | null {
  const bar = readActor(actor).values.hitPoints;
  if (!bar) return null;
  const { rows, temporaryHitPoints, hitPointsLeft } = hostPreset();
  const { conditions, outright, writesLater } = hostSystem();
  const isPresets = rows.hitPoints === `@${bar}`;
  const temporary = isPresets ? temporaryHitPoints : undefined;
  const numberAt = (path: string): number => Number(valueAt(path, actor)) || 0;

  function left(): number[] {
    const special = isPresets && hitPointsLeft && attempt(() => new Evaluation(hitPointsLeft, scopeOf(actor)).number());
    return [typeof special === "number" ? special : numberAt(`${bar}.value`), temporary ? numberAt(temporary) : 0];
  }

  return {
    left,
    conditions: () => conditions?.on(actor) ?? [],
    lift: async (names) => void (await conditions?.lift(actor, names)),
    async change(pool, by, shot) {
      const path = pool === 0 ? bar : temporary;
      if (!path) return;
      const before = left();
      const hasChanged = (): boolean => left().join() !== before.join();
      const deal = by < 0 ? dealerFor(actor, bar) : null;
      const dealing = deal && (shot ? deal(-by, blowOf(shot, -by)) : outright?.(actor, -by));
      if (!dealing) {
        await actor.modifyTokenAttribute(path, by, true, pool === 0);
        // A host's hook may take the change over, and nothing awaits a hook.
        await comesTrue(hasChanged);
        return;
      }
      await dealing;
      const hadAny = before.some((points) => points > 0);
      return writesLater && hadAny && !(await comesTrue(hasChanged)) ? "unknown" : undefined;
    },
  };
}

/** The weapon is the one that was brought to the staredown, whatever is in hand by now. */
function blowOf(shot: Shot, amount: number): Blow {
  const shooter = actorOf(shot.shooter);
  const armoury = shooter && armouryOf(shooter);
  const weapon = [armoury?.inHand, ...(armoury?.weapons ?? [])].find((one) => one?.name === shot.weapon);
  return {
    parts: shareOut(amount, weapon?.damageTypes() ?? new Map([["", 1]])),
    properties: weapon?.properties ?? [],
    weapon: shooter?.items.find(({ id }) => id === weapon?.id),
  };
}

/** A hit is one total, which may have been typed, so it is shared by weight. The shares are whole, and add up to it. */
function shareOut(amount: number, weights: ReadonlyMap<string, number>): Blow["parts"] {
  const all = [...weights.values()];
  const upTo = (index: number): number => Math.round((amount * sum(all.slice(0, index))) / sum(all));
  const parts = [...weights.keys()].map((type, index) => ({ type, value: upTo(index + 1) - upTo(index) }));
  return parts.filter(({ value }) => value > 0);
}

async function comesTrue(isTrue: () => boolean): Promise<boolean> {
  const until = Date.now() + PATIENCE_MS;
  while (!isTrue() && Date.now() < until) await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  return isTrue();
}
