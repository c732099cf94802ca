import { membersOf } from "../../rules/exchange/exchange";
import { victimAmong } from "../../rules/exchange/outcome";
import { otherSide, type SideIndex } from "../../rules/exchange/standing";
import { markLeftBy } from "../../rules/exchange/tricks";
import type { RolledPart } from "../model/card";
import { recentParts } from "../storage/card-deadlines";
import type { CardDraft } from "./draft";

export function applyTrick(draft: CardDraft, part: RolledPart, winner: SideIndex): void {
  const mark = markLeftBy(part, part.sides[winner].plan);
  const figure = draft.figureOf(victimAmong(part.sides[otherSide(winner)].members, part.victim));
  if (!mark || !figure?.stats) return;
  const { actor, stats } = figure;
  if (mark === "disarmed") {
    // In a correction that keeps the disarm, the weapon is only on its way back to them.
    const weapon = draft.handedBack.get(actor) ?? stats.readied;
    if (!weapon) return;
    part.disarmed = { actor, weapon };
    draft.context.add({ kind: "ready", actor, weapon: null });
  }
  part.marked = { actor, mark, again: figure.marks.includes(mark) || undefined };
  draft.context.add({ kind: "status", actor, status: mark, active: true });
}

/** A weapon readied since stays in hand, and a mark that another trick also accounts for stays on. */
export function reverseTrick(draft: CardDraft, part: RolledPart): void {
  const { context } = draft;
  const { marked, disarmed } = part;
  part.marked = undefined;
  part.disarmed = undefined;
  if (marked && isAlsoAnothers(draft, part, marked)) return;
  if (marked) context.add({ kind: "status", actor: marked.actor, status: marked.mark, active: false });
  const victim = disarmed && membersOf(part).find(({ actor }) => actor === disarmed.actor);
  if (!disarmed || draft.figureOf(victim)?.stats?.readied) return;
  context.add({ kind: "ready", ...disarmed });
  draft.handedBack.set(disarmed.actor, disarmed.weapon);
}

function isAlsoAnothers(draft: CardDraft, { serial = 0 }: RolledPart, own: NonNullable<RolledPart["marked"]>): boolean {
  return recentParts(draft.context.records, own.actor).some(({ marked, serial: other = 0 }) => {
    const isSame = marked?.actor === own.actor && marked.mark === own.mark;
    return isSame && (other > serial || (other < serial && own.again === true));
  });
}
