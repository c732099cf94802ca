import type { Command } from "../../../referee/model/commands";
import { refuseChoice } from "../../../referee/model/staredown-choices";
import type { Choice } from "../../../referee/model/staredown-secrets";
import { choosers, type Participant, present } from "../../../referee/model/staredown";
import { ACTIONS, isManoeuvre } from "../../../rules/staredown/actions";
import type { Tuning } from "../../../rules/tuning";
import { t } from "../../base/i18n";
import { type Button, button } from "../../ui/button";
import type { Fields } from "../../ui/memory";
import { allSeats, fieldsOf, type Seat, seatingsOf } from "./seats";
import { worded, wordingOf } from "../../words/wording";
import { LIMITS } from "../../../referee/model/limits";
import { showsGmTools } from "../../base/own-screen";
import { sendPressed } from "../../session/send";

const BEST_DEGREE = 3;

export interface Declaration extends Button {
  /** An action, "keep", "hold", "fire", or the id of the one to be threatened. */
  readonly name: string;
  /** The same as `command`, before it is written into the button. */
  readonly sends: Command;
}

/** One box takes whatever someone says. Its name has no turn in it, so a reveal does not cut a speech short. */
export const wordsBox = ({ key }: Pick<Seat, "key">): string => `${key}.words`;

export function typedWords(seat: Seat): string {
  return String(fieldsOf(seat)[wordsBox(seat)] ?? "").trim();
}

/** Empties the box once its words have gone with a command, unless more has been typed since. */
export function forgetTyped(command: Command): void {
  if (command.kind !== "say" && command.kind !== "offer" && command.kind !== "declare") return;
  const said = command.kind === "declare" ? command.choice : command;
  const words = "terms" in said ? said.terms : "line" in said && said.line;
  const seat = seatingsOf(command.combat)
    .flatMap(({ seats }) => seats)
    .find(({ key }) => key === `${command.staredown}.${command.who}`);
  if (seat && typedWords(seat) === words) fieldsOf(seat)[wordsBox(seat)] = "";
}

/** Sends a choice that was made without its button. */
export async function sendChoice({ sends }: Declaration): Promise<void> {
  if ((await sendPressed(sends)).ok) forgetTyped(sends);
}

/** What goes with a choice. Until the user touches a control, it is what is locked in, or else as last turn. */
export function choiceExtras(seat: Seat): { line: string; leverage: boolean; throughHostage: boolean } {
  const { key, who, staredown } = seat;
  const entered = (control: string): Fields[string] => fieldsOf(seat)[`${key}.${control}.${staredown.turn}`];
  const choice = seat.own?.choice;
  const action = choice?.kind === "action" ? choice : undefined;
  const through =
    choice?.kind === "threat" ? choice.throughHostage : staredown.history.at(-1)?.threats[who.id]?.hostage !== null;
  return {
    line: typedWords(seat) || (action?.line ?? ""),
    leverage: who.leverage.length > 0 && Boolean(entered("leverage") ?? action?.leverage),
    throughHostage: Boolean(who.hostage && (entered("through") ?? through)),
  };
}

export const alliesBox = ({ key }: Pick<Seat, "key">): string => `${key}.allies`;

export function declarations(seat: Seat): Declaration[] {
  const { staredown, at, who, own } = seat;
  if (!choosers(staredown).includes(who)) return [];
  const { line, leverage, throughHostage } = choiceExtras(seat);
  const wording = wordingOf(staredown.stakes, [who]);
  const waive = fieldsOf(seat)[`${staredown.id}.waive`] === true;
  const held = seat.keyMissing ? "locked" : seat.waits && staredown.interruption !== "volley" ? "nextRound" : null;

  const declare = (name: string, label: string, choice: Choice, hint = ""): Declaration => {
    const sends: Command = { kind: "declare", ...at, who: who.id, choice, waive };
    const tooLong = choice.kind === "action" && line.length > LIMITS.speechLength ? "tooLarge" : null;
    const refusal = tooLong ?? (waive ? null : (held ?? refuseChoice(staredown, who, choice)));
    const pressed = name === nameOf(own?.choice);
    return { ...button(`${seat.key}.${name}`, label, sends, { refusal, hint, pressed }), name, sends };
  };
  const described = (name: string, choice: Choice): Declaration =>
    declare(
      name,
      worded(wording, `Choice.${name}.label`),
      choice,
      worded(wording, `Choice.${name}.hint`, rangesOf(staredown.tuning)),
    );

  if (staredown.phase.kind === "actions")
    return ACTIONS.map((action) =>
      described(action, { kind: "action", action, line, ...(leverage && isManoeuvre(action) && { leverage }) }),
    );
  if (staredown.phase.kind === "holdFire")
    return [described("hold", { kind: "holdFire", hold: true }), described("fire", { kind: "holdFire", hold: false })];

  const lastTarget = staredown.history.at(-1)?.threats[who.id]?.target;
  const isAlly = ({ side }: Participant): boolean => side === who.side;
  // Turning on a friend is rare, so it has to be asked for.
  const isOffered = (other: Participant): boolean =>
    !isAlly(other) || fieldsOf(seat)[alliesBox(seat)] === true || [lastTarget, nameOf(own?.choice)].includes(other.id);
  const others = present(staredown)
    .filter((other) => other !== who && isOffered(other))
    .sort((a, b) => Number(isAlly(a)) - Number(isAlly(b)));
  const threaten = (name: string, key: string, target: Participant): Declaration =>
    declare(name, worded(wording, key, { name: target.name }), { kind: "threat", target: target.id, throughHostage });
  const threats = others.map((target) => ({ ...threaten(target.id, "Choice.threaten", target), img: target.img }));
  const again = others.find(({ id }) => id === lastTarget);
  return again ? [...threats, { ...threaten("keep", "Choice.keep", again), pressed: undefined }] : threats;
}

/** What a figure can declare right now, for a user who controls it. */
export function declarationButtons(uuid: string): Declaration[] {
  const seat = allSeats().find(({ who }) => who.uuid === uuid);
  return seat && (seat.mine || showsGmTools()) ? declarations(seat) : [];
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
