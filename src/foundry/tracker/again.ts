import { isMidAction } from "../../referee/storage/round-queries";
import { type Repeat, repeatFor } from "../actions/again";
import { t } from "../base/i18n";
import { records } from "../session/session";
import { sendPressed } from "../session/send";
import type { Widget } from "../ui/widget";
import { orderOf, type Order, sharedOrderOf } from "./order";

interface Waiting extends Repeat {
  readonly uuid: string;
  readonly name: string;
}

/** The GM's one button for a round in which the NPCs do as they did before. */
export function againWidget(combat: string): Widget<{ count: number }> {
  let running = false;
  return {
    key: `again.${combat}`,
    template: "tracker/again",
    view: () => ({ count: yetToAct(combat, sharedOrderOf(combat)).length }),
    watches: ({ kind }) => kind !== "aim" && kind !== "outbox",
    actions: {
      async again() {
        if (running) return;
        running = true;
        await repeatForAll(combat).finally(() => (running = false));
      },
    },
  };
}

/** Each action can change what the next NPC faces, so they go one at a time, in the order of the round. */
async function repeatForAll(combat: string): Promise<void> {
  const tried = new Set<string>();
  const skipped: string[] = [];
  const round = game.combats.get(combat)?.round;
  while (game.combats.get(combat)?.round === round) {
    const next = yetToAct(combat, orderOf(game.combats.get(combat) ?? null)).find(({ uuid }) => !tried.has(uuid));
    if (!next) break;
    tried.add(next.uuid);
    if (next.why) skipped.push(t("Round.skipped", { name: next.name, why: next.why }));
    else await sendPressed(next.command);
  }
  if (skipped.length > 0) ui.notifications.warn(foundry.utils.escapeHTML(skipped.join(" ")));
}

/** The NPCs who have something to repeat, mean to do it, are still fighting, and are not waiting on a card already. */
function yetToAct(combat: string, order: Order | null): Waiting[] {
  return (order?.placed ?? []).flatMap(({ figure, acted, intent }) => {
    const { uuid, name, owners, stats, defeated, surrendered } = figure;
    if (owners.length > 0 || stats?.pc || acted || defeated || surrendered) return [];
    if (isMidAction(records(), combat, uuid) || records().staredownOf(uuid)) return [];
    const repeat = repeatFor(figure, combat);
    return repeat && (intent === "fight" || repeat.command.kind === "test") ? { ...repeat, uuid, name } : [];
  });
}
