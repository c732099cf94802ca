import { type Repeat, repeatFor } from "../actions/again";
import { inSentences, t } from "../base/i18n";
import { sendPressed } from "../session/send";
import type { Widget } from "../ui/widget";
import { records } from "../session/session";
import { idleNpcs, isPlayers } from "./npcs";
import { inNeedOfTargets, showTargetsWindow } from "./targets";
import { orderOf, type Order, sharedOrderOf } from "./order";
import template from "../../../templates/tracker/again.hbs";

interface Waiting extends Repeat {
  readonly uuid: string;
  readonly name: string;
}

interface NpcsView {
  /** The buttons' line stays while any NPC is fighting, so that the rows below it do not move as they act. */
  readonly hasNpcs: boolean;
  /** How many could do as they did before, and how many need a target. */
  readonly count: number;
  readonly aimless: number;
}

/** The GM's buttons for the NPCs' round: one gives them targets, and one has them do as they did before. */
export function againWidget(combat: string): Widget<NpcsView> {
  let running = false;
  return {
    key: `again.${combat}`,
    template,
    view() {
      const order = sharedOrderOf(combat);
      const npcs =
        order?.placed.filter(({ figure }) => !isPlayers(figure) && !records().staredownOf(figure.uuid)) ?? [];
      return {
        hasNpcs: npcs.length > 0,
        count: yetToAct(combat, order).length,
        aimless: inNeedOfTargets(combat).length,
      };
    },
    watches: ({ kind }) => kind !== "aim" && kind !== "outbox" && kind !== "lockIn",
    actions: {
      targets: () => showTargetsWindow(combat),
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
    if (next.why) skipped.push(t("Round.skipped", { names: [next.name], why: next.why }));
    else await sendPressed(next.command);
  }
  if (skipped.length > 0) ui.notifications.warn(foundry.utils.escapeHTML(inSentences(skipped)));
}

/** Those who have something to repeat, and mean to do it. */
function yetToAct(combat: string, order: Order | null): Waiting[] {
  return idleNpcs(combat, order).flatMap(({ figure, intent }) => {
    const { uuid, name } = figure;
    const repeat = repeatFor(figure, combat);
    return repeat && (intent === "fight" || repeat.command.kind === "test") ? { ...repeat, uuid, name } : [];
  });
}
