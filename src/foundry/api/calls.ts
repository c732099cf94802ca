import type { Entrant } from "../../referee/model/staredown-commands";
import type { Choice } from "../../referee/model/staredown-secrets";
import type { Action } from "../../rules/staredown/actions";
import type { Stakes } from "../../rules/staredown/stakes";
import type { Who } from "../hotbar/who";
import { latestRecords, tab } from "../session/session";
import { find, obey } from "./address";
import { refuse, uuidOf } from "./people";
import { type ApiHunch, type ApiView, viewOf } from "./view";

interface Entry extends Pick<Entrant, "side" | "temperament" | "lines" | "leverage" | "demand"> {
  readonly who: Who;
  readonly modifier?: Entrant["situation"];
  readonly hostage?: Who;
}

type Declaration =
  | { readonly threaten: Who; readonly throughHostage?: boolean }
  | { readonly action: Action; readonly line?: string; readonly leverage?: boolean }
  | { readonly holdFire: boolean };

export async function start(
  entries: readonly (Who | Entry)[],
  options?: { readonly hunches?: boolean; readonly stakes?: Stakes },
): Promise<string | undefined> {
  if (!Array.isArray(entries) || entries.length < 2) refuse("needsTwoSides");
  const entrants = entries.map((entry: Who | Entry): Entrant => {
    const { who, side, modifier, hostage, temperament, lines, leverage, demand }: Entry = isEntry(entry)
      ? entry
      : { who: entry };
    const held = hostage ? { uuid: uuidOf(hostage) } : null;
    return { uuid: uuidOf(who), side, situation: modifier, hostage: held, temperament, lines, leverage, demand };
  });
  const { hunches, stakes } = { ...options };
  await obey({ kind: "start", combat: game.combat?.id ?? null, entrants, hunches, stakes });
  return latestRecords().staredownOf(entrants[0]?.uuid ?? "")?.staredown.id;
}

export async function declare(who: Who, declaration: Declaration): Promise<void> {
  const { at, idOf } = find(who);
  await obey({ kind: "declare", ...at, choice: choiceOf({ ...declaration }, idOf) });
}

export async function hunch(who: Who, about: Who): Promise<ApiHunch | null> {
  const { at, idOf } = find(who);
  await obey({ kind: "hunch", ...at, about: idOf(about) });
  return view(who)?.self?.hunch ?? null;
}

export function view(who: Who): ApiView | null {
  const found = latestRecords().staredownOf(uuidOf(who));
  return found && viewOf(found.staredown, tab().views.ofStaredown(found.combat, found.staredown).own, who);
}

function choiceOf(declaration: Declaration, idOf: (who: Who) => string): Choice {
  if (["threaten", "action", "holdFire"].filter((key) => key in declaration).length !== 1) refuse("malformed");
  if ("action" in declaration) {
    const { action, line, leverage } = declaration;
    return { kind: "action", action, line: line ?? "", leverage };
  }
  if ("holdFire" in declaration) return { kind: "holdFire", hold: declaration.holdFire };
  return { kind: "threat", target: idOf(declaration.threaten), throughHostage: declaration.throughHostage ?? false };
}

function isEntry(entry: Who | Entry): entry is Entry {
  return "who" in Object(entry);
}
