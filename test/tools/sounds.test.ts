import { WaveFile } from "wavefile";
import { expect, test } from "vitest";
import { soundFiles } from "../../tools/sounds/cues";

test("every build makes the same cues", () => {
  const [first, second] = [soundFiles(), soundFiles()];
  const names = ["opening", "lock", "knock", "leverage", "gavel", "deal", "reveal", "shot", "blow", "surrender"];
  expect(Object.keys(first)).toEqual(names.map((name) => `sounds/${name}.wav`));
  for (const [name, bytes] of Object.entries(first)) expect(bytes.equals(second[name])).toBe(true);
});

test("each cue can be heard, does not clip, and ends in silence", () => {
  for (const bytes of Object.values(soundFiles())) {
    const levels = [...new WaveFile(bytes).getSamples()].map((sample) => Math.abs(sample) / 32_768);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    expect(peak).toBeGreaterThan(0.3);
    expect(peak).toBeLessThan(0.9);
    expect(Math.max(...levels.slice(-10))).toBeLessThan(0.005);
  }
});
