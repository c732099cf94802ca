import * as v from "valibot";
import { LIMITS } from "../../referee/model/limits";
import { Text, Whole } from "../../referee/model/schemas";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";
import { hostPreset } from "../profile/actor";

const ROOM_FOR_NUMBER = 8;

export const KEPT_NUMBER: string = `flags.${PACKAGE_ID}.namesake`;

/** It names its token and that token's name, because a copy or a renamed token still has the flag. */
const KeptNumber = v.object({ token: Text, name: Text, number: Whole });

/** A token's name, with a number if others in its scene have the same: "Guard (2)". An alias has a number of its own. */
export function nameOf(token: TokenDocument): string {
  const number = numberOf(token);
  if (number === null) return (alias(token) || token.name).slice(0, LIMITS.nameLength);
  return t("namesake", { name: token.name.slice(0, LIMITS.nameLength - ROOM_FOR_NUMBER), number });
}

/**
 * Namesakes are numbered in the order in which they were placed, after any whose number has been kept. The hidden come
 * last, so that no number gives one of them away.
 */
export function numberOf(token: TokenDocument): number | null {
  if (!token.name || alias(token)) return null;
  const namesakes = token.parent?.tokens.filter((other) => other.name === token.name && !alias(other)) ?? [];
  const kept = new Map(namesakes.flatMap((other) => keptNumberOf(other).map((number) => [personOf(other), number])));
  const own = kept.get(personOf(token));
  if (own !== undefined) return own;
  const seen = namesakes.filter(({ hidden }) => !hidden);
  const counted = token.hidden ? [...seen, ...namesakes] : seen;
  const people = [...new Set(counted.map(personOf))].filter((person) => !kept.has(person));
  if (people.length + kept.size < 2) return null;
  return Math.max(0, ...kept.values()) + people.indexOf(personOf(token)) + 1;
}

function keptNumberOf(token: TokenDocument): number[] {
  const kept: unknown = foundry.utils.getProperty(token, KEPT_NUMBER);
  return v.is(KeptNumber, kept) && kept.token === token.id && kept.name === token.name ? [kept.number] : [];
}

/** All tokens of one linked actor are one person. */
function personOf({ actorLink, actorId, id }: TokenDocument): string | null {
  return actorLink ? actorId : id;
}

/**
 * What to call a token whose name the host keeps from players, or null if it does not.
 * Cards and records reach every browser, so the GM's screens use it too.
 */
function alias(token: TokenDocument): string | null {
  if (!isNameHidden(token)) return null;
  const nameless = token.parent?.tokens.filter((other) => !other.hidden && isNameHidden(other)) ?? [];
  const number = nameless.indexOf(token) + 1;
  return nameless.length > 1 && number > 0 ? t("Host.strangerNumber", { number }) : t("Host.stranger");
}

/** Pathfinder 2e, and the systems that are built on it, give tokens `playersCanSeeName`. */
function isNameHidden(token: TokenDocument): boolean {
  if (!("playersCanSeeName" in token)) return false;
  const { hidesNames } = hostPreset();
  const settings: { settings: { has(key: string): boolean }; get(namespace: string, key: string): unknown } =
    game.settings;
  const isOptional = hidesNames !== undefined && settings.settings.has(`${game.system.id}.${hidesNames}`);
  if (isOptional && !settings.get(game.system.id, hidesNames)) return false;
  return token.playersCanSeeName === false;
}
