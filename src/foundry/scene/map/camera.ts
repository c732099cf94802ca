import { isRunning, stillIn } from "../../../referee/model/staredown";
import { PACKAGE_ID } from "../../base/package";
import { records } from "../../session/session";
import type { Spot } from "./geometry";
import { spotOf } from "./spots";
import { viewBeside } from "./view-beside";

/** Moves this user's view of the map so that a staredown's window does not hide the tokens that are in it. */
export function showCastBeside(window: HTMLElement, combat: string): void {
  const isWanted = game.settings.get(PACKAGE_ID, "map") && game.settings.get(PACKAGE_ID, "stage") !== "off";
  if (!isWanted || !canvas.ready || !canvas.stage) return;
  const { pivot, scale } = canvas.stage;
  const onScreen = (spot: Spot): Spot => {
    const { x, y } = canvas.clientCoordinatesFromCanvas(spot);
    return { x, y, radius: spot.radius * scale.x };
  };
  const map = { left: 0, top: 0, width: ui.sidebar.element.getBoundingClientRect().left, height: innerHeight };
  const move = viewBeside(window.getBoundingClientRect(), map, castSpots(combat).map(onScreen));
  if (!move) return;
  // Foundry is told which point of the scene should lie where the pivot does now.
  const middle = canvas.clientCoordinatesFromCanvas(pivot);
  const shift = (axis: "x" | "y"): number =>
    (move.from[axis] - middle[axis] - (move.to[axis] - middle[axis]) / move.zoom) / scale.x;
  canvas.pan({ x: pivot.x + shift("x"), y: pivot.y + shift("y"), scale: scale.x * move.zoom });
}

/** Only tokens that this user can see count, or the view would point to the others. */
function castSpots(combat: string): Spot[] {
  const cast = records().encounterOrEmpty(combat).staredowns.filter(isRunning).flatMap(stillIn);
  const uuids = cast.flatMap(({ uuid, hostage }) => (hostage?.uuid ? [uuid, hostage.uuid] : [uuid]));
  return uuids.flatMap((uuid) => spotOf(uuid) ?? []);
}
