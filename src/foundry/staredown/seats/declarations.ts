import type { Command } from "../../../referee/model/commands";
import { refuseChoice } from "../../../referee/model/staredown-choices";
import type { Choice } from "../../../referee/model/staredown-secrets";
import { choosers, type Participant, present } from "../../../referee/model/staredown";
import { ACTIONS } from "../../../rules/staredown/actions";
import type { Tuning } from "../../../rules/tuning";
import { t } from "../../base/i18n";
import { type Button, button } from "../../ui/button";
import type { Fields } from "../../ui/memory";
import { allSeats, fieldsOf, type Seat } from "./seats";

const BEST_DEGREE = 3;

export interface Declaration extends Button {
  /** An action, "keep", "hold", "fire", or the id of the one to be threatened. */
  readonly name: string;
  /** The same as `command`, before it is written into the button. */
  readonly sends: Command;
}

/** What goes with a choice. Until the user touches a control, it shows what is locked in, or else last turn's. */
export function choiceExtras(seat: Seat): { line: string; throughHostage: boolean } {
  const { key, who, staredown } = seat;
  const entered = (control: string): Fields[string] => fieldsOf(seat)[`${key}.${control}.${staredown.turn}`];
  const choice = seat.own?.choice;
  const through =
    choice?.kind === "threat" ? choice.throughHostage : staredown.history.at(-1)?.threats[who.id]?.hostage !== null;
  return {
    line: String(entered("line") ?? (choice?.kind === "action" ? choice.line : "")),
    throughHostage: Boolean(who.hostage && (entered("through") ?? through)),
  };
}

export function declarations(seat: Seat): Declaration[] {
  const { staredown, at, who, own } = seat;
  if (!choosers(staredown).includes(who)) return [];
  const { line, throughHostage } = choiceExtras(seat);
  const waive = fieldsOf(seat)[`${staredown.id}.waive`] === true;
  const held = seat.keyMissing ? "locked" : seat.waits && staredown.interruption !== "volley" ? "nextRound" : null;

  const declare = (name: string, label: string, choice: Choice, hint = ""): Declaration => {
    const sends: Command = { kind: "declare", ...at, who: who.id, choice, waive };
    const refusal = waive ? null : (held ?? refuseChoice(staredown, who, choice));
    const pressed = name === nameOf(own?.choice);
    return { ...button(`${seat.key}.${name}`, label, sends, { refusal, hint, pressed }), name, sends };
  };
  const described = (name: string, choice: Choice): Declaration =>
    declare(name, t(`Choice.${name}.label`), choice, t(`Choice.${name}.hint`, rangesOf(staredown.tuning)));

  if (staredown.phase.kind === "actions")
    return ACTIONS.map((action) => described(action, { kind: "action", action, line }));
  if (staredown.phase.kind === "holdFire")
    return [described("hold", { kind: "holdFire", hold: true }), described("fire", { kind: "holdFire", hold: false })];

  const isAlly = ({ side }: Participant): number => Number(side === who.side);
  const others = present(staredown)
    .filter((other) => other !== who)
    .sort((a, b) => isAlly(a) - isAlly(b));
  const threaten = (name: string, wording: string, target: Participant): Declaration =>
    declare(name, t(wording, { name: target.name }), { kind: "threat", target: target.id, throughHostage });
  const threats = others.map((target) => ({ ...threaten(target.id, "Choice.threaten", target), img: target.img }));
  const again = others.find(({ id }) => id === staredown.history.at(-1)?.threats[who.id]?.target);
  return again ? [...threats, { ...threaten("keep", "Choice.keep", again), pressed: undefined }] : threats;
}

/** What a figure can declare right now, for a user who controls it. */
export function declarationButtons(uuid: string): Declaration[] {
  const seat = allSeats().find(({ who }) => who.uuid === uuid);
  return seat && (seat.mine || game.user.isGM) ? declarations(seat) : [];
}

/** What each manoeuvre does, from a bare success to the best one. */
function rangesOf({
  offensivePressure,
  tacticalPressure,
  tacticalRegain,
  defensiveCounter,
}: Tuning): Record<string, string | number> {
  const range = (base: number): string => t("Choice.range", { least: base + 1, most: base + BEST_DEGREE });
  return {
    offensive: range(offensivePressure),
    tactical: range(tacticalPressure),
    tacticalRegain,
    regain: range(0),
    counter: range(defensiveCounter),
  };
}

function nameOf(choice: Choice | null | undefined): string | undefined {
  if (choice?.kind === "holdFire") return choice.hold ? "hold" : "fire";
  return choice?.kind === "action" ? choice.action : choice?.target;
}
