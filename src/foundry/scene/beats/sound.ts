import { type Staredown, surrenderedOn } from "../../../referee/model/staredown";
import { weaponKindOf } from "../../../rules/staredown/arms";
import { STAKE_RULES } from "../../../rules/staredown/stakes";
import { guard } from "../../base/guard";
import { PACKAGE_ID, packagePath } from "../../base/package";
import type { Beat, Volley } from "./beats";

/** Each is a file in sounds/, which the build synthesises. */
export type Sound =
  ("opening" | "lock" | "knock" | "reveal" | "leverage") | ("shot" | "blow" | "gavel" | "surrender" | "deal");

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

/** A hammer clicks only where there is a gun. It is the same whoever locks in. */
export function soundOfLock({ stakes, participants }: Staredown): Sound {
  return STAKE_RULES[stakes].violent && participants.some((who) => weaponKindOf(who) === "firearm") ? "lock" : "knock";
}

export function soundOfShots(shots: Volley["waves"][number], { stakes, participants }: Staredown): Sound {
  if (!STAKE_RULES[stakes].violent) return "gavel";
  const shooters = participants.filter(({ id }) => shots.some(({ by }) => by === id));
  return shooters.some((who) => weaponKindOf(who) === "firearm") ? "shot" : "blow";
}

/** The one sound that stands for a whole beat, when it is shown briefly or not at all. */
export function soundOfBeat(beat: Beat, staredown: Staredown): Sound {
  switch (beat.kind) {
    case "opening":
    case "surrender":
    case "deal":
      return beat.kind;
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
