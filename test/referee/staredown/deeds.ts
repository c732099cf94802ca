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

export const byGm = (table, deed, uuid = "vera") => table.change((all) => deed(all, uuid));
export const byAna = (table, deed) => table.change((all) => all.edits.asPlayer(() => deed(all, "vera")));
