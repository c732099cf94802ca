import type { Command } from "../../referee/model/commands";
import type { Attribute, Score } from "../../rules/character";
import { openActions } from "../actions/mounting";
import type { ActionsView } from "../actions/view";
import { findFigure, type Who } from "./who";
import { dataOf } from "../data/actors";
import { readyWeapon } from "../data/writes";
import { t } from "../base/i18n";
import { tellRefusal } from "../base/notify";
import { actorOf } from "../base/documents";
import { send, sendPressed } from "../session/send";
import type { Button } from "../ui/button";
import { memoryOf } from "../ui/memory";
import { visibilityMode } from "../base/version";
import type { KeptPlan } from "./drag";

// These stand behind a key or a click on the hotbar, so they tell the user of a refusal and resolve to false.

interface RollOptions {
  readonly difficulty?: number;
  readonly modifier?: number;
  readonly extraAction?: boolean;
  readonly extraDice?: boolean;
  readonly switchedOn?: string[];
}

type ActOptions = KeptPlan & { readonly weapon?: string };

export async function roll(who: Who, using: [Attribute, Score], options: RollOptions = {}): Promise<boolean> {
  const uuid = findFigure(who);
  if (!uuid) tellRefusal("unknownFigure");
  if (!uuid) return false;
  return (await send({ ...options, kind: "test", who: uuid, using, visibility: visibilityMode() })).ok;
}

/** Presses one of the buttons of someone's actions, with the target and the options that those have, but for any given. */
export async function act(who: Who, action: string, { weapon, ...kept }: ActOptions = {}): Promise<boolean> {
  const uuid = findFigure(who) ?? "";
  const actor = actorOf(uuid);
  if (!actor?.isOwner) {
    tellRefusal(actor ? "notYours" : "unknownFigure");
    return false;
  }
  if (weapon && !(await takeUp(actor, weapon))) return warn(t("Hotbar.noWeapon"));

  const [{ actionWidget }, { actionsView }] = await Promise.all([
    import("../actions/widget"),
    import("../actions/view"),
  ]);
  const widget = actionWidget(() => uuid);
  const { fields, redraws } = memoryOf(widget.key);
  // Which ticks count depends on the pair.
  const [attribute, skill] = kept.using ?? [];
  const [kind] = String(action).split(".");
  const view = actionsView(uuid, {
    ...fields,
    ...(skill && { [`${kind}Attribute`]: attribute, [`${kind}Skill`]: skill }),
  });
  if (view && !view.moves) {
    tellRefusal("inStaredown");
    return false;
  }
  const button = actionButtons(view).find(({ key }) => key === action);
  if (!button) return warn(t("Hotbar.noAction", { action: String(action) }));
  if (button.why === t("Act.noTarget")) await openActions(uuid);
  if (button.why) return warn(button.why);

  // It was written by button(), and the referee checks it again.
  const command = JSON.parse(button.command) as Command;
  const { ok } = await sendPressed(withKept(command, kept));
  if (ok) await widget.sent?.(command, fields);
  for (const redraw of redraws) redraw();
  return ok;
}

function withKept(command: Command, { using, trick, namedTrick, modifier, switchedOn = [] }: KeptPlan): Command {
  if (!("plan" in command) || !command.plan) return command;
  const plan = { ...command.plan, ...((trick ?? namedTrick) && { trick, namedTrick }) };
  return {
    ...command,
    plan: {
      ...plan,
      using: using ?? plan.using,
      modifier: modifier ?? plan.modifier,
      switchedOn: [...new Set([...switchedOn, ...(plan.switchedOn ?? [])])],
    },
  };
}

/** The buttons that mean the same from one fight to the next. */
export function actionButtons(view: ActionsView | null): Button[] {
  const moves = view?.moves;
  return moves ? [...moves.fights, ...moves.contest, moves.ask, moves.start] : [];
}

async function takeUp(actor: Actor, weapon: string): Promise<boolean> {
  if (!actor.items.has(weapon)) return false;
  if (dataOf(actor)?.readied !== weapon) await readyWeapon(actor, weapon);
  return true;
}

function warn(text: string): false {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
  return false;
}
