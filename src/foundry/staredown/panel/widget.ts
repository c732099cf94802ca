import { isRunning } from "../../../referee/model/staredown";
import { records } from "../../session/session";
import { changed } from "../../base/changes";
import type { Fields } from "../../ui/memory";
import { sendPressed } from "../../session/send";
import type { Widget } from "../../ui/widget";
import { clearAway } from "./clear-away";
import { declarations, forgetTyped, sendChoice } from "../seats/declarations";
import { arrangementFrom, faultInLines } from "../setup/entrants";
import { type PanelView, panelView } from "./panel-view";
import { allSeats, panelKey } from "../seats/seats";
import { goToCard } from "../seats/waiting-cards";
import { noteHint } from "./hints";
import template from "../../../../templates/staredown/panel.hbs";

/** All of an encounter's staredowns. In the tracker it is given a way to `popOut`, and is empty when there are none. */
export function staredownWidget(combat: string, popOut?: (combat: string) => void): Widget<PanelView> {
  return {
    key: panelKey(combat),
    template,
    // Only an ending shows anything from a card.
    watches: ({ kind }) =>
      kind === "card" ? !records().encounterOrEmpty(combat).staredowns.every(isRunning) : kind !== "aim",
    view: (fields) => panelView(combat, !popOut, fields),
    actions: {
      goToCard: ({ dataset: { card = "", uuid = "" } }) => goToCard({ card, uuid }),
      popOut: () => popOut?.(combat),
      clearAway: (clicked) => clearAway(combat, clicked),
      recover: async () => (await import("../../settings/recovery")).openRecovery(),
      reload: () => location.reload(),
    },
    entered,
    drawn: noteHint,
    sent(command, fields) {
      forgetTyped(command);
      if (command.kind === "help") fields[`${command.staredown}.help.how`] = undefined;
      if (command.kind === "join") fields[`${command.staredown}.joiner`] = undefined;
      if (command.kind === "adjust") fields[`${command.staredown}.${command.who}.by`] = undefined;
    },
  };
}

async function entered(name: string, fields: Fields): Promise<void> {
  const seat = allSeats().find(({ key }) => name.startsWith(`${key}.`));
  if (!seat) return;
  const [, , control = ""] = name.split(".");
  if (control === "leverage" || control === "through") {
    // These are part of a choice, so one that is already locked is made again.
    const chosen = declarations(seat).find(({ pressed }) => pressed);
    if (chosen) await sendChoice(chosen);
    return;
  }
  if (control === "demand") {
    const { combat, staredown } = seat.at;
    const command = { kind: "demand", combat, staredown, who: seat.who.id, words: String(fields[name]) } as const;
    if ((await sendPressed(command)).ok) fields[name] = undefined;
    return changed({ kind: "encounter", id: combat });
  }

  const cast = seat.staredown.participants;
  const { side, hostage, temperament, lines } = arrangementFrom({ [name]: fields[name] }, seat.key, cast);
  const changes = {
    side: { side },
    hostage: { hostage },
    object: { hostage },
    temperament: { temperament },
    lines: { lines },
  };
  const change = { ...changes }[control];
  if (!change) return;
  // What was typed stays in its box, to be put right.
  const fault = faultInLines(lines);
  if (fault) return void ui.notifications.warn(fault);
  await sendPressed({ kind: "arrange", ...seat.at, who: seat.who.id, ...change });
  // From here on the control shows what the referee holds, whoever changes it.
  fields[name] = undefined;
  changed({ kind: "encounter", id: seat.at.combat });
}
