import { createRequire } from "node:module";
import type { Files } from "../files";
import { mix, noise, RATE, record, struck, tone, type Voice } from "./synth";

// Node and Vite resolve an import of this library to builds with different exports.
const { WaveFile }: typeof import("wavefile") = createRequire(import.meta.url)("wavefile");

/** A bell's partials are not whole multiples of its note, and the higher ones die first. */
function bell(pitch: number, at: number, decay: number): Voice {
  const partials = [0.5, 1, 1.19, 1.5, 2, 2.67, 4.07];
  return mix(
    ...partials.map((ratio, index) =>
      struck(tone(pitch * ratio), { at, gain: 1 / (2 + index), decay: decay / (1 + index / 3) }),
    ),
  );
}

function pluck(pitch: number, at: number, decay: number): Voice {
  const harmonics = [1, 2, 3, 4, 5, 6];
  return mix(...harmonics.map((n) => struck(tone(pitch * n), { at, gain: 1 / n, attack: 0.006, decay: decay / n })));
}

function drum(at: number, gain: number): Voice {
  return mix(
    struck(tone(170, 58, 0.035), { at, gain, decay: 0.12 }),
    struck(noise(`drum ${at}`, 900), { at, gain, decay: 0.03 }),
  );
}

function click(at: number, pitch: number, gain: number): Voice {
  return mix(
    struck(noise(`click ${at}`, 6000), { at, gain, attack: 0.0005, decay: 0.005 }),
    struck(tone(pitch), { at, gain: gain / 2, attack: 0.0005, decay: 0.012 }),
  );
}

function wood(at: number, pitch: number, gain: number): Voice {
  return mix(
    struck(tone(pitch), { at, gain, attack: 0.001, decay: 0.025 }),
    struck(tone(pitch * 2.3), { at, gain: gain / 2, attack: 0.001, decay: 0.012 }),
  );
}

const CUES: Record<string, () => number[]> = {
  // A bell tolls over a heartbeat.
  opening: () => record(mix(bell(196, 0, 0.9), drum(0, 0.8), drum(0.75, 0.7), drum(0.97, 0.5)), 1.9, 0.7),
  // A hammer is drawn back.
  lock: () => record(mix(click(0, 1900, 0.6), click(0.07, 1250, 1)), 0.16, 0.35),
  // Two knuckles on a table, where there is no gun.
  knock: () => record(mix(wood(0, 420, 0.7), wood(0.09, 360, 1)), 0.22, 0.35),
  // Two bright notes, rising.
  leverage: () => record(mix(pluck(587.3, 0, 0.2), pluck(880, 0.1, 0.35)), 0.7, 0.45),
  // An argument is closed, in a large room.
  gavel: () => record(mix(wood(0, 300, 1), wood(0.16, 300, 0.2), bell(147, 0, 0.3)), 0.6, 0.6),
  // Three strings rise through a major chord.
  deal: () => record(mix(pluck(220, 0, 0.6), pluck(277.2, 0.16, 0.6), pluck(329.6, 0.32, 0.8)), 1.4, 0.5),
  // Cards sweep over and land together.
  reveal: () => {
    const sweep = struck(noise("sweep", 2500), { gain: 2, attack: 0.25, decay: 0.09 });
    return record(mix(sweep, drum(0.2, 1), click(0.2, 700, 0.6)), 0.6, 0.6);
  },
  // A crack, its boom, and an echo from across the street.
  shot: () => {
    const report = mix(
      struck(noise("crack", 7000), { gain: 2.2, attack: 0.0003, decay: 0.025 }),
      struck(tone(220, 48, 0.025), { gain: 1.4, decay: 0.09 }),
      struck(noise("boom", 700), { gain: 2, decay: 0.2 }),
      struck(noise("echo", 1400), { at: 0.24, gain: 0.35, attack: 0.01, decay: 0.12 }),
    );
    return record((time) => Math.tanh(report(time)), 0.85, 0.85);
  },
  // A blade, a fist or an arrow.
  blow: () => {
    const swing = struck(noise("swing", 3500), { gain: 1.5, attack: 0.08, decay: 0.04 });
    return record(mix(swing, drum(0.07, 1)), 0.35, 0.7);
  },
  // Three strings fall through a minor chord.
  surrender: () => record(mix(pluck(329.6, 0, 0.4), pluck(261.6, 0.22, 0.4), pluck(220, 0.48, 0.7)), 1.5, 0.5),
};

/** The longest cues have no note above 2 kHz, so every second sample is enough for them. */
const LOW_CUES = ["opening", "deal", "surrender"];

/** The package's sounds. They are made at each build, and come out the same every time. */
export function soundFiles(): Files {
  const files = Object.entries(CUES).map(([name, samples]) => {
    const wave = new WaveFile();
    const step = LOW_CUES.includes(name) ? 2 : 1;
    const whole = samples().flatMap((sample, index) => (index % step === 0 ? Math.round(sample * 32_767) : []));
    wave.fromScratch(1, RATE / step, "16", whole);
    return [`sounds/${name}.wav`, Buffer.from(wave.toBuffer())];
  });
  return Object.fromEntries(files);
}
