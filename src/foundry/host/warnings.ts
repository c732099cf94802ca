import { membersOf } from "../../rules/exchange/exchange";
import { isRunning, stillIn } from "../../referee/model/staredown";
import { dataOf } from "../data/actors";
import { labelled, t } from "../base/i18n";
import { actorOf } from "../base/documents";
import { records } from "../session/session";
import type { Change } from "../base/changes";
import { readActor } from "../profile/actor";
import { problemText } from "../profile/messages";
import { ROW_NAMES } from "../profile/rows";
import { defaultProfile, storedProfile } from "../profile/stored";

const told = new Set<string>();

/** A row that cannot be worked out must not stop play, nor pass unnoticed. */
export function warnOfProblems(change: Change): void {
  if (change.kind === "card") {
    const parts = records().cardOrNull(change.id)?.parts ?? [];
    const starters = parts.filter(({ kind }) => kind === "start").flatMap(membersOf);
    for (const { id, name } of starters) warnAbout(change.id, id, name);
  } else if (change.kind === "world" || change.kind === "encounter") {
    const encounters = records().runningEncounters();
    for (const staredown of encounters.flatMap(({ body }) => body.staredowns.filter(isRunning))) {
      for (const { uuid, name } of stillIn(staredown)) warnAbout(staredown.id, uuid, name);
    }
  }
}

/** A fault in what someone wrote is a warning on each occasion. A value that an actor lacks is one note in a sitting. */
function warnAbout(occasion: string, uuid: string, name: string): void {
  const actor = actorOf(uuid);
  if (!actor || dataOf(actor)) return;
  const stored = storedProfile(actor);
  const { problems } = readActor(actor);
  const lacking: string[] = [];
  for (const rowName of ROW_NAMES) {
    const [problem, row] = [problems[rowName], t(`Profile.row.${rowName}`)];
    if (!problem) continue;
    if (problem.isMissingValue && !stored.formulas[rowName]) lacking.push(row);
    else warn(occasion, t("Profile.inPlay", { name, row, problem: problemText(problem, rowName) }));
  }
  const unreadable = stored.unreadable ?? defaultProfile().unreadable;
  if (unreadable) warn(occasion, labelled(name, t(`Profile.${unreadable}`)));
  if (lacking.length > 0 && isNews(`lacking ${actor.id}`)) {
    ui.notifications.info(foundry.utils.escapeHTML(t("Profile.lacking", { name, names: lacking })));
  }
}

function warn(occasion: string, text: string): void {
  if (isNews(occasion + text)) ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent: true });
}

function isNews(key: string): boolean {
  const isNew = !told.has(key);
  told.add(key);
  return isNew;
}
