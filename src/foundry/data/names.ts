import * as v from "valibot";
import { LIMITS } from "../../referee/model/limits";
import { Text, Whole } from "../../referee/model/schemas";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";
import { registeredPresets } from "../profile/registry";

const ROOM_FOR_NUMBER = 8;

export const KEPT_NUMBER: string = `flags.${PACKAGE_ID}.namesake`;

/**
 * It names its token and that token's name, because a copy or a renamed token still has the flag.
 * `last` is the highest number given out, so that a newcomer does not get that of one who has gone.
 */
const KeptNumber = v.object({ token: Text, name: Text, number: Whole, last: v.optional(Whole, 0) });
type KeptNumber = v.InferOutput<typeof KeptNumber>;

/** A token's name, with a number if others in its scene have the same: "Guard (2)". */
export function nameOf(token: TokenDocument): string {
  const number = numberOf(token);
  if (number !== null) return numbered(token, number);
  return (aliasOf(token) ?? token.name).slice(0, LIMITS.nameLength);
}

/** For an actor who has no token. */
export function nameOfActor(actor: Actor): string {
  return (anonymousName(() => actor) ?? actor.name).slice(0, LIMITS.nameLength);
}

/** The brackets are those of Foundry's own numbering, in every language. */
function numbered(token: TokenDocument, number: number): string {
  return isNameHidden(token) ? t("Host.strangerNumber", { number }) : `${bareName(token)} (${number})`;
}

/** A name that the host keeps from players is not used at all, since cards and records reach every browser. */
export function bareName(token: TokenDocument): string {
  return (aliasOf(token) ?? token.name).slice(0, LIMITS.nameLength - ROOM_FOR_NUMBER).trim();
}

/** The token itself is among them. */
export function namesakesOf(token: TokenDocument): TokenDocument[] {
  const name = bareName(token);
  return name ? (token.parent?.tokens.filter((other) => bareName(other) === name) ?? []) : [];
}

/**
 * Namesakes are numbered in the order in which they were placed, after any whose number has been kept. The hidden come
 * last, so that no number gives one of them away.
 */
export function numberOf(token: TokenDocument): number | null {
  const namesakes = namesakesOf(token);
  const kept = new Map(namesakes.flatMap((other) => keptOn(other).map((one) => [bearerOf(other), one])));
  const own = kept.get(bearerOf(token));
  if (own) return own.number;
  const seen = namesakes.filter(({ hidden }) => !hidden);
  const counted = token.hidden ? [...seen, ...namesakes] : seen;
  const people = [...new Set(counted.map(bearerOf))].filter((person) => !kept.has(person));
  if (people.length + kept.size < 2) return null;

  // Foundry can number tokens too, by writing "Guard (2)" into their names.
  const taken = new Set(token.parent?.tokens.filter(({ hidden }) => !hidden).map(({ name }) => name));
  let number = Math.max(0, ...[...kept.values()].flatMap((one) => [one.number, one.last]));
  for (let toGo = people.indexOf(bearerOf(token)) + 1; toGo > 0;) {
    number += 1;
    if (!taken.has(numbered(token, number))) toGo -= 1;
  }
  return number;
}

export function keptOn(token: TokenDocument): KeptNumber[] {
  const kept = v.safeParse(KeptNumber, foundry.utils.getProperty(token, KEPT_NUMBER));
  return kept.success && kept.output.token === token.id && kept.output.name === bareName(token) ? [kept.output] : [];
}

/** All tokens of one linked actor are one person. */
function bearerOf({ actorLink, actorId, id }: TokenDocument): string | null {
  return actorLink ? actorId : id;
}

/** What players know a token as, if not by its name. */
function aliasOf(token: TokenDocument): string | null {
  return isNameHidden(token) ? t("Host.stranger") : anonymousName(() => token.actor);
}

interface AnonymousApi {
  playersSeeName?(actor: Actor): boolean;
  getName?(actor: Actor): string;
}

/** What the module Anonymous calls someone whose name it hides. A token's actor is slow to build, so it is fetched last. */
function anonymousName(actorOf: () => Actor | null): string | null {
  const anonymous = game.modules.get("anonymous");
  const api: AnonymousApi | undefined = anonymous?.active ? Reflect.get(anonymous, "api") : undefined;
  const actor = api && actorOf();
  if (!actor || api.playersSeeName?.(actor) !== false) return null;
  return api.getName?.(actor) || t("Host.stranger");
}

/** Pathfinder 2e, and the systems that are built on it, give tokens `playersCanSeeName`. */
export function isNameHidden(token: TokenDocument): boolean {
  if (!("playersCanSeeName" in token)) return false;
  const hidesNames = registeredPresets.get(game.system.id)?.hidesNames;
  const settings: { settings: { has(key: string): boolean }; get(namespace: string, key: string): unknown } =
    game.settings;
  const isOptional = hidesNames !== undefined && settings.settings.has(`${game.system.id}.${hidesNames}`);
  if (isOptional && !settings.get(game.system.id, hidesNames)) return false;
  return token.playersCanSeeName === false;
}
