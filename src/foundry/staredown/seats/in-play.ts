import type { Staredown } from "../../../referee/model/staredown";
import { sceneOf } from "../../base/people";

/** Whether a staredown is on the scene that this user is looking at. One without tokens is on every scene. */
export function isInPlay({ participants }: Staredown): boolean {
  const scenes = participants.flatMap(({ uuid }) => sceneOf(uuid) ?? []);
  const current = game.scenes.current?.id;
  return scenes.length === 0 || !current || scenes.includes(current);
}
