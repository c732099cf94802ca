import { isVeiled } from "../../referee/model/card-privacy";
import type { Writer } from "../../referee/ports/ports";
import { messageWords } from "../words/messages";
import { fallbackText } from "../words/plain-text";
import { hitPointsOf } from "./hit-points";
import { t } from "../base/i18n";
import { dataOf } from "../data/actors";
import { audienceData, withThoseInvolved } from "./audience";
import { actorOf, documentOf } from "../base/documents";
import { addCombatants, newCombatants } from "./enlist";
import { byReferee, flagsFor, holderOf } from "./record-store";
import { setStatus } from "../data/status";
import { hostSystem } from "../systems/systems";
import { world } from "./world";
import type { Card } from "../../referee/model/card";

export const writer: Writer = {
  async saveEncounter(id, copy) {
    const flags = flagsFor({ kind: "encounter", id }, copy);
    const combat = game.combats.get(id);
    // What shows the record redraws itself, so Foundry need not redraw its tracker in every browser.
    if (combat) await combat.update({ flags }, { ...byReferee(), render: false });
    else await Combat.implementation.create({ _id: id, active: true, flags }, { ...byReferee(), keepId: true });
  },

  async saveCard(id, copy, { card, rolls: rolled, audience }) {
    // Dice So Nice and some systems show a message's rolls to everyone whom it is whispered to.
    const added = card?.parts.some((part) => isVeiled(card, part)) ? [] : rolled;
    const message = game.messages.get(id);
    const data = {
      flags: flagsFor({ kind: "card", id }, copy),
      content: card ? `<p>${foundry.utils.escapeHTML(fallbackText(card)).replaceAll("\n", "<br>")}</p>` : "",
      ...(message?.whisper.length && { whisper: withThoseInvolved(message, card) }),
    };
    const rolls = [...(message?._source.rolls ?? []), ...added];
    if (message) {
      await message.update(added.length > 0 ? { ...data, rolls } : data, byReferee());
      return;
    }
    const speaker = speakerFor(actingOn(card), !audience || audience.visibility === "public");
    await ChatMessage.implementation.create(
      { _id: id, ...data, speaker, rolls, ...audienceData(audience, card) },
      { ...byReferee(), keepId: true },
    );
  },

  async remove(address) {
    await holderOf(address)?.delete();
  },

  async addEntry(uuid, entry) {
    const actor = actorOf(uuid);
    const system = actor && dataOf(actor)?.withEntry(entry);
    if (system) await actor.update({ system });
  },

  async setStatus(uuid, status, active) {
    const actor = actorOf(uuid);
    if (actor) await setStatus(actor, status, active);
  },

  async enlist(id, figures, record) {
    const combat = game.combats.get(id);
    const combatants = newCombatants(combat, figures);
    if (combatants.length === 0) return;
    if (combat) await addCombatants(combat, combatants);
    else if (record) {
      const flags = flagsFor({ kind: "encounter", id }, record);
      await Combat.implementation.create(
        { _id: id, active: true, round: 1, combatants, flags },
        { ...byReferee(), keepId: true },
      );
    }
  },

  async postDamage(id, { roll, by, victim, total }) {
    if (game.messages.has(id)) return;
    const target = world.figure(victim);
    const isOnCard = target?.hitPoints !== undefined;
    const { text, flags } = messageWords(isOnCard ? "hostDamageOnCard" : "hostDamage", [target?.name ?? ""]);
    // Some hosts offer to apply a roll only if its content is plain text, as in Foundry's own roll messages.
    const offer = isOnCard
      ? { content: "", flags: { ...flags, ...hostSystem().notForApplying } }
      : { content: String(total ?? ""), flags };
    const data = { flavor: foundry.utils.escapeHTML(text), ...offer, rolls: [roll] };
    await ChatMessage.implementation.create({ _id: id, speaker: speakerFor(by, true), ...data }, { keepId: true });
  },

  hitPoints(uuid) {
    const actor = actorOf(uuid);
    return actor && hitPointsOf(actor);
  },
};

/** Whoever opened the exchange. A staredown's reports, and what the GM asks of several people, have nobody. */
function actingOn(card: Card | null): string | null {
  if (!card || card.report || card.parts.length !== 1) return null;
  return card.parts[0]?.sides[0].members[0]?.id || null;
}

/** Other modules draw a speaker's name and picture for everyone, so a hidden figure or a GM's private roll has none. */
function speakerFor(uuid: string | null, isPublic: boolean): ChatMessage.CreateData["speaker"] {
  const figure = uuid ? world.figure(uuid) : null;
  if (!figure || figure.hidden || (!isPublic && figure.owners.length === 0)) return { alias: t("title") };
  const document = documentOf(figure.uuid);
  const token = document instanceof TokenDocument ? document : null;
  return { scene: token?.parent?.id, token: token?.id, actor: actorOf(figure.uuid)?.id, alias: figure.name };
}
