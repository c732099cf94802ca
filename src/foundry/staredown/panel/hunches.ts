import { present } from "../../../referee/model/staredown";
import { refuseHunch } from "../../../referee/model/staredown-choices";
import { labelled, t } from "../../base/i18n";
import { type Button, button } from "../../ui/button";
import type { Seat } from "../seats/seats";
import { hunchText } from "../../words/sentences";

/** A button for each other participant, by their id, while this one may take a hunch. */
export function hunchButtons({ staredown, at, who, own, key, keyMissing }: Seat): Record<string, Button> {
  if (!own || keyMissing || refuseHunch(staredown, who, own)) return {};
  const others = present(staredown).filter((other) => other !== who);
  const buttons = others.map(({ id, name }) => {
    const label = t("Panel.takeHunch", { taker: who.name, name });
    return [id, button(`${key}.hunch.${id}`, label, { kind: "hunch", ...at, who: who.id, about: id })];
  });
  return Object.fromEntries(buttons);
}

/** The answer in full, with the die if this user may know it. Empty until a hunch is taken. */
export function hunchInFull({ staredown, own }: Seat): string {
  if (!own?.hunch) return "";
  const { die } = own.hunch;
  const answer = hunchText(own.hunch, staredown.participants);
  return die === null ? answer : t("Panel.hunchDie", { answer, die });
}

/** The answers that have come on this turn. */
export function freshHunches(played: readonly Seat[]): string[] {
  return played.flatMap(({ staredown, who, own }) => {
    if (own?.hunch?.turn !== staredown.turn) return [];
    const answer = hunchText(own.hunch, staredown.participants);
    return played.length > 1 ? labelled(who.name, answer) : answer;
  });
}
