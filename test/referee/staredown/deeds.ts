import { absenceInQuestion } from "../../../src/referee/model/staredown-absences";
import { NO_LOSS } from "../../../src/rules/injury";

// What people do in Foundry itself, past all of our commands.

export const offTracker = (all, uuid) => {
  for (const [id, { members }] of all.combats)
    all.update("combats", id, { members: members.filter((one) => one !== uuid) });
};
export const knockOut = (all, uuid) => all.update("actors", `Actor.${uuid}`, { statuses: ["stunned"] });
export const deleteToken = (all, uuid) => all.tokens.delete(uuid);
export const wound = (lost) => (all, uuid) => {
  const { stats } = all.actors.get(`Actor.${uuid}`);
  const vitals = { ...stats.vitals, lost: { ...NO_LOSS, ...lost } };
  all.update("actors", `Actor.${uuid}`, { stats: { ...stats, vitals } });
};
export const DEEDS = [
  ["off the tracker", offTracker],
  ["Unconscious", knockOut],
  ["three attributes at 0", wound({ awareness: 3, ingenuity: 3, presence: 3 })],
  ["a deleted token", deleteToken],
];

/** The referee is not told whose hand it was. */
export const byHand = (table, deed, uuid = "vera") => table.change((all) => deed(all, uuid));

/** What the GM's panel asks about someone. */
export function question(table, id = "p1") {
  const { combat, participants } = table.staredown();
  const world = table.server.documents.world(() => []);
  return absenceInQuestion(
    world,
    combat,
    participants.find((who) => who.id === id),
  );
}
