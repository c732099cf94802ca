import type { Attributes } from "../character";
import type { Trace } from "./exchange";
import { roleOf } from "./kinds";
import { beforeHits, hitsOn } from "./round";
import { decidedBy, shootingOrder, type Speed } from "./shooting-order";

export interface Shooter {
  readonly id: string;
  readonly current: Attributes;
  readonly quickReflexes: boolean;
}

/** The shooting order is fixed at the start of the round, so this round's injuries do not count. */
export function speedOf({ id, current, quickReflexes }: Shooter, rolled: readonly Trace[], round: number): Speed {
  const { coordination, awareness } = beforeHits(hitsOn(rolled, id, round), current);
  return { quickReflexes, coordination, awareness };
}

/** Hits from those who shoot at the same moment as this shooter. They neither stop nor weaken their shot. */
export function simultaneousHits(
  shooter: Shooter,
  rolled: readonly Trace[],
  round: number,
  shooterWithId: (id: string) => Shooter | null,
): Trace[] {
  const own = speedOf(shooter, rolled, round);
  return hitsOn(rolled, shooter.id, round).filter((exchange) => {
    const others = exchange.sides[0].members.flatMap(({ id }) => shooterWithId(id) ?? []);
    const fastest = shootingOrder(others.map((other) => speedOf(other, rolled, round)))[0]?.[0];
    return roleOf(exchange, 0).shoots && fastest && !decidedBy(own, fastest);
  });
}
