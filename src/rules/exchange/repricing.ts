import { type Exchange, sideOf, type Spend } from "./exchange";
import { blowOf, standingOf } from "./outcome";
import { usefulPoints } from "./story-points";

/**
 * The spends that stand after a correction, each at what it costs now. One that would cost more than was paid, or
 * that is no longer needed, is left out. `before` is the exchange as it was when they were made.
 */
export function repriced<Made extends Spend>(before: Exchange & { spends: readonly Made[] }, after: Exchange): Made[] {
  const made: readonly Made[] = before.spends;
  const standing: Made[] = [];
  for (const [index, spend] of made.entries()) {
    const bought = { ...before, spends: made.slice(0, index + 1) };
    const points = priceNow(spend, bought, { ...after, spends: standing });
    if (points >= 1 && points <= spend.points) standing.push({ ...spend, points });
  }
  return standing;
}

/** Whether the winners paid for their win. */
export function isBought(exchange: Exchange): boolean {
  const { winner } = standingOf(exchange);
  return exchange.spends.some(({ by }) => sideOf(exchange, by) === winner);
}

/** Once the GM sets the damage or its victim, whatever the losers paid to soften the hit has bought them nothing. */
export function withoutSoftening<Made extends Spend>(exchange: Exchange, spends: readonly Made[]): Made[] {
  const { winner } = standingOf(exchange);
  return spends.slice(0, spends.findLastIndex(({ by }) => sideOf(exchange, by) === winner) + 1);
}

/** An escape bought a number of steps to be hit by. A shift bought a win, or a degree to lose by. */
function priceNow({ by, kind }: Spend, bought: Exchange, now: Exchange): number {
  const most = usefulPoints(now, by, kind);
  if (typeof most !== "number") return 0;
  if (kind === "escape") return most - (blowOf(bought)?.steps ?? 0);
  const { winner, degree } = standingOf(bought);
  return winner === sideOf(bought, by) ? most : standingOf(now).degree - degree;
}
