import type { Command } from "../../../referee/model/commands";
import { returnable } from "../../../referee/model/staredown";
import { t } from "../../base/i18n";
import { type Button, button } from "../../ui/button";
import type { Seating } from "../seats/seats";

type ToolName =
  | "proceed"
  | "look"
  | "stepBack"
  | "end"
  | "goOn"
  | "volley"
  | "free"
  | "hunches"
  | "showCourse"
  | "join"
  | "afresh"
  | "ask"
  | "mayLeave"
  | "imprecise"
  | "adjust"
  | "remove";

type Looks = Parameters<typeof button>[3] & { readonly why?: string };

/** A button of the panel other than a choice. `key` is that of its staredown or its seat. */
export function tool(key: string, name: ToolName, command: Command, { why, ...looks }: Looks = {}): Button {
  const made = button(`${key}.${name}`, t(`Panel.Tool.${name}`), command, looks);
  return why ? { ...made, why } : made;
}

/** One for each participant who can be put back as they were. */
export function putBackTools({ staredown, at }: Seating): Button[] {
  return returnable(staredown).map(({ id, name }) =>
    button(`${staredown.id}.${id}.putBack`, t("Panel.putBack", { name }), { kind: "putBack", ...at, who: id }),
  );
}
