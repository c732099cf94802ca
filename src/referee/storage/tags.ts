import { membersOf } from "../../rules/exchange/exchange";
import type { Card } from "../model/card";
import { tabOf } from "../model/command-ids";
import { type Encounter, isRunning, stillIn } from "../model/staredown";
import type { Stored } from "./encoding";

/** What a record can be looked up by. */
export type Tag =
  | ("unfinished" | "withdrawn" | "superseded" | "open" | "waiting" | "sealed" | "running")
  | `${"combat" | "actor" | "figure" | "origin" | "tab"}:${string}`;

/** A tag that names nothing says that its record is still in play, or needs the referee's care. */
export function isUnsettled(tag: string): boolean {
  return !tag.includes(":");
}

export function tagsOf({ origin, inherited = [], seen, pending, body }: Stored<Encounter | Card>): Tag[] {
  const tags = "parts" in body ? cardTags(body) : [...encounterTags(body), ...tabTags(seen)];
  if (pending.length > 0) tags.push("unfinished");
  if (origin) tags.push(`origin:${origin}`);
  return [...tags, ...inherited.map((order): Tag => `origin:${order}`)];
}

function cardTags({ parts, combat, seal }: Card): Tag[] {
  const tags: Tag[] = [];
  if (parts.some(({ status }) => status === "open" || status === "checks")) tags.push("open");
  if (parts.some(({ status }) => status === "waiting")) tags.push("waiting");
  if (seal) tags.push("sealed");
  if (combat && parts.length > 0) tags.push(`combat:${combat}`);
  const actors = new Set(parts.flatMap(membersOf).map(({ actor }) => actor));
  return [...tags, ...[...actors].map((actor): Tag => `actor:${actor}`)];
}

function encounterTags({ staredowns }: Encounter): Tag[] {
  const running = staredowns.filter(isRunning);
  if (running.length === 0) return [];
  const figures = running.flatMap(stillIn).flatMap(({ uuid, person }) => [uuid, person]);
  return ["running", ...[...new Set(figures)].map((uuid): Tag => `figure:${uuid}`)];
}

/** A start or a round command does not name its encounter, so a retry finds it by the tab that sent it. */
function tabTags(seen: readonly string[]): Tag[] {
  return [...new Set(seen.map(tabOf))].map((tab): Tag => `tab:${tab}`);
}
