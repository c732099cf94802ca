import type { Bot, Move } from "./bot";

const CARDS_IN_SIGHT = 2;

/** What people do about a volley's hits on another system's actors. */
export function hostMoves(bot: Bot): Move[] {
  const cards = bot.browser.tab.views.records.cards().filter(({ body }) => body.hostHits);
  return cards.slice(-CARDS_IN_SIGHT).flatMap(({ id, body }) =>
    (body.hostHits ?? []).flatMap(({ state, phase, shooter }, hit): Move[] => {
      const on = { card: id, hit, phase };
      const total: Move[1] = { kind: "totalHit", ...on, total: bot.chance.below(12) };
      const isUnknown = "unknown" in state && state.unknown;
      return [
        [state.kind === "asked" && bot.owns(shooter.uuid) ? 20 : 0, total],
        [state.kind === "ready" && bot.isGm ? 8 : 0, total],
        [state.kind === "ready" && bot.isGm ? 30 : 0, { kind: "applyHit", ...on }],
        [isUnknown && bot.isGm ? 60 : 0, { kind: "answerHit", ...on, landed: bot.chance.oneIn(2) }],
        [state.kind === "applied" && bot.isGm ? 20 : 0, { kind: "undoHit", ...on }],
      ];
    }),
  );
}
