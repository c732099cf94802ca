import { uuidOf } from "../base/documents";
import { t } from "../base/i18n";
import { figuresOf } from "../session/world";
import type { Widget } from "../ui/widget";
import { messageWords } from "../words/messages";
import { hasMap } from "./aim";
import template from "../../../templates/actions/introduce.hbs";

// With no map, a player's list has only those whom she knows of. The GM adds to it by putting someone in the encounter.

/** Whispers the question. Under it, a GM's chat draws `introduceWidget`. */
export async function askWhoIsThere(name: string): Promise<void> {
  const { text, flags } = messageWords("Act.asksWho", [name]);
  const content = `<p class="sd-asks-who">${foundry.utils.escapeHTML(text)}</p>`;
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await ChatMessage.implementation.create({ content, flags, whisper });
  ui.notifications.info(t("Act.askedWho"));
}

interface IntroduceView {
  readonly strangers: readonly { readonly uuid: string; readonly name: string }[];
}

export const introduceWidget: Widget<IntroduceView> = {
  key: "introduce",
  template,
  view() {
    if (hasMap()) return { strangers: [] };
    const fighting = game.combat?.turns.map(uuidOf) ?? [];
    const others = figuresOf(game.actors.map(({ uuid }) => uuid).filter((uuid) => !fighting.includes(uuid)));
    return { strangers: others.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang)) };
  },
  watches: ({ kind }) => kind === "world" || kind === "encounter",
  actions: {
    // The arrow keys change a list at every step, so a button has to say that this is the one.
    async introduce(_button, fields) {
      const actorId = game.actors.find(({ uuid }) => uuid === fields.stranger)?.id;
      if (!actorId) return void ui.notifications.warn(t("Act.chooseStranger"));
      fields.stranger = "";
      if (game.combat) await game.combat.createEmbeddedDocuments("Combatant", [{ actorId }]);
      else await Combat.implementation.create({ active: true, combatants: [{ actorId }] });
    },
  },
};
