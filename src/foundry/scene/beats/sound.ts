import { type Staredown, surrenderedOn } from "../../../referee/model/staredown";
import { guard } from "../../base/guard";
import { PACKAGE_ID, packagePath } from "../../base/package";
import type { Beat, Volley } from "./beats";

/** Each is a file in sounds/, which the build synthesises. */
export type Sound = "opening" | "lock" | "reveal" | "shot" | "blow" | "surrender";

export function playSound(sound: Sound): void {
  if (game.settings.get(PACKAGE_ID, "sounds")) playFile(packagePath(`sounds/${sound}.wav`));
}

/** Plays in this browser only, at the level of Foundry's interface volume. */
export function playFile(src: string): void {
  void guard("sound", async () => {
    // Until its user first clicks or types, Foundry saves sounds up, and then plays them all at once.
    if (!game.audio.locked) await foundry.audio.AudioHelper.play({ src, channel: "interface", volume: 1 });
  });
}

export function soundOfShots(shots: Volley["waves"][number], { participants }: Staredown): Sound {
  const hasGun = participants.some(({ id, weapon }) => weapon.ranged && shots.some(({ by }) => by === id));
  return hasGun ? "shot" : "blow";
}

/** The one sound that stands for a whole beat, when it is shown briefly or not at all. */
export function soundOfBeat(beat: Beat, staredown: Staredown): Sound {
  switch (beat.kind) {
    case "opening":
      return "opening";
    case "surrender":
      return "surrender";
    case "turn":
      return staredown.participants.some(({ id }) => surrenderedOn(beat.turn, id)) ? "surrender" : "reveal";
    case "volley":
      return beat.volley.waves.length > 0 ? soundOfShots(beat.volley.waves.flat(), staredown) : "reveal";
    case "joining":
    case "drawn":
    case "calledOff":
      return "reveal";
  }
}
