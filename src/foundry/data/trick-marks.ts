import type { TrickMark } from "../../rules/exchange/tricks";
import { packagePath } from "../base/package";
import { shownOnToken } from "../base/version";

/** Foundry has a Prone of its own, which is the same status as ours. */
export const TRICK_STATUSES: Record<TrickMark, { id: TrickMark; name: string; img: string }> = {
  disarmed: { id: "disarmed", name: "STAREDOWN.Mark.disarmed", img: packagePath("icons/disarmed.svg") },
  held: { id: "held", name: "STAREDOWN.Mark.held", img: packagePath("icons/held.svg") },
  prone: { id: "prone", name: "STAREDOWN.Mark.prone", img: "icons/svg/falling.svg" },
};

/** toggleStatusEffect knows only the statuses in CONFIG, where the module does not put ours. */
async function addTrickMark(actor: Actor, mark: TrickMark): Promise<void> {
  const { name, img } = TRICK_STATUSES[mark];
  const effect = { name: game.i18n.localize(name), img, statuses: [mark], ...shownOnToken() };
  await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
}

export async function setTrickMark(actor: Actor, mark: TrickMark, active: boolean): Promise<void> {
  if (actor.statuses.has(mark) === active) return;
  if (active) return addTrickMark(actor, mark);
  const ids = actor.effects.filter(({ statuses }) => statuses.has(mark)).flatMap(({ id }) => id ?? []);
  await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}
