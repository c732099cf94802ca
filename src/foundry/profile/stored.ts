import * as v from "valibot";
import { text } from "../../referee/model/schemas";
import { FORMAT, upgrade } from "../../referee/storage/migrations";
import { PACKAGE_ID } from "../base/package";
import { FORMULA_LENGTH, type Formulas, ROW_NAMES } from "./rows";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Actor: { staredown: { profile?: string; weapon?: string } };
  }
  interface SettingConfig {
    "staredown.defaultProfile": string;
  }
}

const Stored = v.record(v.picklist(ROW_NAMES), text(FORMULA_LENGTH));

interface DecodedProfile {
  readonly formulas: Formulas;
  readonly unreadable?: "damaged" | "newer";
}

/** One JSON string, because Foundry merges flags and a cleared row would come back. Later layers win, unless blank. */
export function encodeProfile(...layers: Formulas[]): string {
  const filled = layers.flatMap((layer) => Object.entries(layer)).filter(([, formula]) => formula.trim());
  return JSON.stringify({ format: FORMAT, rows: Object.fromEntries(filled) });
}

/** An actor's owner can put anything in its flags. */
function decodeProfile(stored: unknown): DecodedProfile {
  if (!stored) return { formulas: {} };
  const upgraded = upgrade("profile", typeof stored === "string" ? stored : "");
  if (upgraded.state !== "ok") return { formulas: {}, unreadable: upgraded.state };
  const parsed = v.safeParse(Stored, upgraded.data.rows);
  return parsed.success ? { formulas: parsed.output } : { formulas: {}, unreadable: "damaged" };
}

/** An unlinked token that has given up its own profile stores a blank, which would otherwise hide its actor's. */
export function storedProfile(actor: Actor): DecodedProfile {
  return decodeProfile(profileFlagOf(actor) || profileFlagOf(actor.token?.baseActor));
}

/** Whether it is an unlinked token's actor that no longer follows the one in the directory. */
export function overridesProfile({ token }: Actor): boolean {
  return Boolean(token && foundry.utils.getProperty(token._source, `delta.flags.${PACKAGE_ID}.profile`));
}

function profileFlagOf(actor: Actor | null | undefined): unknown {
  return actor?.flags[PACKAGE_ID]?.profile;
}

export function defaultProfile(): DecodedProfile {
  return decodeProfile(game.settings.get(PACKAGE_ID, "defaultProfile"));
}
