import { isRunning, type Staredown } from "../../referee/model/staredown";
import { recentMoments } from "../../referee/model/staredown-talk";
import { guard, guarded } from "../base/guard";
import { PACKAGE_ID } from "../base/package";
import { encountersChangedSinceLoad } from "../ports/at-load";
import { staredownsAtLoad } from "../session/at-load";
import { latestRecords, records } from "../session/session";
import { isInPlay } from "../staredown/seats/in-play";
import { onChange } from "../base/changes";
import { beatBetween, someoneLocked } from "./beats/beats";
import { direct, directGains, stopStage } from "./director";
import { holdMessagesBack } from "./holding";
import type { MapOverlay } from "./map/overlay";
import { playSound, soundOfLock } from "./beats/sound";

/** A volley's shots may still be on the map in one of the latest encounters. Older ones are read when they change. */
const LATEST_READ = 10;

/** The staredowns of each encounter as they were last seen. Only a difference is news, so a reload replays nothing. */
const known = new Map<string, readonly Staredown[]>();
/** The ids of those that have gone. One that the GM brings back is no news. */
const gone = new Set<string>();
/** The ids of the moments that this user has heard, or that came before they did. */
const heard = new Set<string>();
let overlay: Promise<MapOverlay> | undefined;

/** The map, the stage and the sounds are spectators: they follow the public record, and nothing waits for them. */
export function followScene(): void {
  holdMessagesBack();
  const changedAt = ({ _stats }: Combat): number => _stats.modifiedTime ?? 0;
  const ours = game.combats.filter(({ flags }) => PACKAGE_ID in flags).sort((a, b) => changedAt(a) - changedAt(b));
  for (const { id } of [...ours.slice(-LATEST_READ), ...latestRecords().runningEncounters()]) lastSeen(id);
  encountersChangedSinceLoad().forEach(catchUp);
  drawMap();
  const follow = guarded("stage", followEncounter);
  // The hooks come ahead of any drawing, so the curtain is down before a window or a card can show the outcome.
  for (const hook of ["createCombat", "updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, ({ id }: Combat) => follow(id ?? ""));
  }
  onChange((change) => {
    if (change.kind === "encounter") follow(change.id);
    // With the other screens, so that the page is painted once.
    if (change.kind === "encounter" || change.kind === "lockIn") drawMap();
  });
}

function lastSeen(combat: string): readonly Staredown[] {
  const staredowns = known.get(combat) ?? staredownsAtLoad(combat);
  if (!known.has(combat)) for (const { id } of staredowns.flatMap(recentMoments)) heard.add(id);
  known.set(combat, staredowns);
  return staredowns;
}

/**
 * An opening that came while this code was loading is staged now. No curtain held anything later back, so that is
 * shown as it stands, as it is after a reload.
 */
function catchUp(combat: string): void {
  const earlier = lastSeen(combat).map(({ id }) => id);
  const hasJustOpened = (staredown: Staredown): boolean =>
    !earlier.includes(staredown.id) && beatBetween(undefined, staredown)?.kind === "opening";
  const { staredowns } = latestRecords().encounterOrEmpty(combat);
  known.set(
    combat,
    staredowns.filter((staredown) => !hasJustOpened(staredown)),
  );
  followEncounter(combat);
}

function followEncounter(combat: string): void {
  const earlier = lastSeen(combat);
  const { staredowns } = latestRecords().encounterOrEmpty(combat);
  known.set(combat, staredowns);
  for (const { id } of earlier.filter((old) => !staredowns.some((staredown) => staredown.id === old.id))) {
    gone.add(id);
    stopStage(id);
  }
  for (const staredown of staredowns) {
    if (gone.delete(staredown.id) || !isInPlay(staredown)) continue;
    const before = earlier.find(({ id }) => id === staredown.id);
    const beat = beatBetween(before, staredown);
    if (beat)
      direct({ combat, before, staredown, beat, seen: () => drawMap((map) => map.passing.tell(staredown, beat)) });
    else if (someoneLocked(before, staredown)) playSound(soundOfLock(staredown));
  }
  listen(combat);
}

/** Talk can give a result away too, so it is read as the screens read it, and what comes during a reveal follows that. */
function listen(combat: string): void {
  for (const staredown of records().encounterOrEmpty(combat).staredowns) {
    const news = staredown.moments.filter(({ id }) => !heard.has(id));
    for (const { id } of recentMoments(staredown)) heard.add(id);
    if (!isInPlay(staredown) || !isRunning(staredown)) continue;
    const gains = news.filter((moment) => moment.kind === "leverage");
    if (gains.length > 0) void directGains(gains, staredown);
    for (const moment of news) if (moment.kind !== "leverage") drawMap((map) => map.passing.hear(staredown, moment));
  }
}

/** The overlay is loaded when there is first something to draw. */
export function drawMap(tell?: (map: MapOverlay) => void): void {
  void guard("map", async () => {
    const isWanted =
      withStaredowns().length > 0 && game.settings.get(PACKAGE_ID, "map") && !game.settings.get("core", "noCanvas");
    if (isWanted) overlay ??= import("./map/overlay").then(({ startOverlay }) => startOverlay(withStaredowns));
    const loaded = await overlay;
    if (loaded) tell?.(loaded);
    loaded?.redraw();
  });
}

function withStaredowns(): string[] {
  return [...known].flatMap(([combat, staredowns]) => (staredowns.length > 0 ? combat : []));
}
