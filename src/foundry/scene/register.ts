import { isRunning, type Staredown } from "../../referee/model/staredown";
import { recentMoments } from "../../referee/model/staredown-talk";
import { guard, guarded } from "../base/guard";
import { isSystem, PACKAGE_ID } from "../base/package";
import { latestRecords, records } from "../session/session";
import { isInPlay } from "../staredown/seats/in-play";
import { onChange } from "../base/changes";
import { beatBetween, someoneLocked } from "./beats/beats";
import { direct, directGains, stopStage } from "./director";
import { holdFoundryBack } from "./holding";
import { showNamesakeNumbers } from "./map/numbers";
import type { MapOverlay } from "./map/overlay";
import { registerSceneSettings } from "./beats/settings";
import { playSound, soundOfLock } from "./beats/sound";

/** The staredowns of each encounter as they were last seen. Only a difference is news, so a reload replays nothing. */
const known = new Map<string, readonly Staredown[]>();
/** The ids of those that have gone. One that the GM brings back is no news. */
const gone = new Set<string>();
/** The ids of the moments that this user has heard, or that came before they did. */
const heard = new Set<string>();
let overlay: Promise<MapOverlay> | undefined;

/** The map, the stage and the sounds are spectators: they follow the public record, and nothing waits for them. */
export function registerScene(): void {
  registerSceneSettings(() => drawMap());
  holdFoundryBack();
  Hooks.once("ready", guarded("stage", startWatching));
}

function startWatching(): void {
  const staredowns = game.combats.contents.flatMap(({ id }) => remember(id));
  for (const { id } of staredowns.flatMap(recentMoments)) heard.add(id);
  drawMap();
  if (isSystem) showNamesakeNumbers();
  const follow = guarded("stage", followEncounter);
  // The hooks come ahead of any drawing, so the curtain is down before a window or a card can show the outcome.
  for (const hook of ["createCombat", "updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, ({ id }: Combat) => follow(id ?? ""));
  }
  onChange((change) => change.kind === "encounter" && follow(change.id));
}

function remember(combat: string): readonly Staredown[] {
  const { staredowns } = latestRecords().encounterOrEmpty(combat);
  if (staredowns.length > 0) known.set(combat, staredowns);
  else known.delete(combat);
  return staredowns;
}

function followEncounter(combat: string): void {
  const earlier = known.get(combat) ?? [];
  const staredowns = remember(combat);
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
  drawMap();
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
function drawMap(tell?: (map: MapOverlay) => void): void {
  void guard("map", async () => {
    const isWanted = known.size > 0 && game.settings.get(PACKAGE_ID, "map") && !game.settings.get("core", "noCanvas");
    if (isWanted) overlay ??= import("./map/overlay").then(({ startOverlay }) => startOverlay(() => [...known.keys()]));
    const loaded = await overlay;
    if (loaded) tell?.(loaded);
    loaded?.redraw();
  });
}
