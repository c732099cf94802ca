import { nerveUnder } from "../../../referee/model/figure";
import { LIMITS } from "../../../referee/model/limits";
import { openingDefence } from "../../../rules/staredown/defence";
import { t } from "../../base/i18n";
import { world } from "../../session/world";
import type { Button } from "../../ui/button";
import type { Fields } from "../../ui/memory";
import { readBox } from "../../ui/number-box";
import type { Seating } from "../seats/seats";
import { thoseRolledFor } from "../setup/entrants";
import { tool } from "./tool";

/** What a GM can do about a staredown whose key is missing. */
export interface RescueView {
  readonly boxes: readonly { readonly label: string; readonly name: string; readonly placeholder: string }[];
  readonly note: string;
  readonly afresh: Button;
  readonly end: Button;
}

/** An empty box shows the Defence with which they would open. */
export function rescueView({ staredown, at, seats }: Seating, fields: Fields): RescueView {
  const { id, tuning, hunches, turn } = staredown;
  const rolled = thoseRolledFor(seats.map(({ who }) => who));
  const defences: Record<string, number> = {};
  let why = "";
  const boxes = seats.map(({ who, key }) => {
    const [label, name] = [who.name, `${key}.afresh`];
    const reading = readBox(fields[name], { label, min: 1, max: LIMITS.number, blank: 0 });
    if (!reading.ok) why ||= reading.why;
    else if (reading.value > 0) defences[who.id] = reading.value;

    const figure = world.figure(who.uuid);
    const defence = figure ? openingDefence(nerveUnder(figure, tuning), 0).defence : 1;
    return {
      label,
      name,
      placeholder: rolled.includes(who.uuid) ? t("Panel.afreshRolled", { defence }) : `${defence}`,
    };
  });
  return {
    boxes,
    note: hunches && turn > 1 ? t("Panel.afreshHunches") : "",
    afresh: tool(id, "afresh", { kind: "afresh", ...at, defences }, { why, hint: t("Panel.afreshHint") }),
    end: tool(id, "end", { kind: "end", ...at }),
  };
}
