import { type Exchange, sideOf } from "./exchange";
import { roleOf } from "./kinds";
import { otherSide, type SideIndex } from "./standing";

export interface LastAction<Done extends Exchange> {
  readonly exchange: Done;
  readonly side: SideIndex;
  /** They and their group, with themselves first if they led it. */
  readonly who: string[];
  /** Those whom they went up against. Someone whom a stray hit found is not among them. */
  readonly targets: string[];
}

/** What someone last did of their own accord. Resisting is forced on them, and so is not what they would do again. */
export function lastActionOf<Done extends Exchange>(rolled: readonly Done[], id: string): LastAction<Done> | null {
  const exchange = rolled.findLast((one) => {
    const side = sideOf(one, id);
    return side !== null && roleOf(one, side).isAction && one.sides[side].plan?.stance !== "resist";
  });
  const side = exchange && sideOf(exchange, id);
  if (!exchange || side === null || side === undefined) return null;
  const idsOn = (index: SideIndex): string[] =>
    exchange.sides[index].members.flatMap((member) => (member.stray ? [] : member.id));
  return { exchange, side, who: idsOn(side), targets: idsOn(otherSide(side)) };
}
