import type { Staredown } from "../../referee/model/staredown";
import { guard, guarded } from "../base/guard";
import { isSystem, PACKAGE_ID } from "../base/package";
import { latestRecords } from "../session/session";
import { isInPlay } from "../staredown/seats/in-play";
import { onChange } from "../base/changes";
import { type Beat, beatBetween, someoneLocked } from "./beats/beats";
import { direct, stopStage } from "./director";
import { holdFoundryBack } from "./holding";
import { showNamesakeNumbers } from "./map/numbers";
import type { MapOverlay } from "./map/overlay";
import { registerSceneSettings } from "./beats/settings";
import { playSound } from "./beats/sound";

/** The staredowns of each encounter as they were last seen. Only a difference is news, so a reload replays nothing. */
const known = new Map<string, readonly Staredown[]>();
/** The ids of those that have gone. One that the GM brings back is no news. */
const gone = new Set<string>();
let overlay: Promise<MapOverlay> | undefined;

/** The map, the stage and the sounds are spectators: they follow the public record, and nothing waits for them. */
export function registerScene(): void {
  registerSceneSettings(() => drawMap());
  holdFoundryBack();
  Hooks.once("ready", guarded("stage", startWatching));
}

function startWatching(): void {
  for (const { id } of game.combats) remember(id);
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
    if (beat) direct({ combat, before, staredown, beat, seen: () => drawMap({ staredown, beat }) });
    else if (someoneLocked(before, staredown)) playSound("lock");
  }
  drawMap();
}

/** The overlay is loaded when there is first something to draw. */
function drawMap(news?: { staredown: Staredown; beat: Beat }): void {
  void guard("map", async () => {
    const isWanted = known.size > 0 && game.settings.get(PACKAGE_ID, "map") && !game.settings.get("core", "noCanvas");
    if (isWanted) overlay ??= import("./map/overlay").then(({ startOverlay }) => startOverlay(() => [...known.keys()]));
    const loaded = await overlay;
    if (news) loaded?.tell(news.staredown, news.beat);
    loaded?.redraw();
  });
}
