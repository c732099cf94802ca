import { HOST_HITS, INJURIES, JOURNALS, PARTICIPANTS } from "./referee-to-3";
import { MIND_GAME } from "./mind-game";
import { allOf, changeAt, type Data, isData, type Step } from "./step";

// Records of format 2 may hold seals that were made in format 1, so a change to a seal must accept either shape.
const labelled = (seal: Data): Data => ({ ...seal, format: 2 });

/** A seal says which format it holds, since its record can be upgraded without it. */
const SEALS: Step = {
  encounter: (data) => changeAt(data, "body.staredowns.*.seal", labelled),
  card: (data) => changeAt(data, "body.seal", labelled),
  staredownSeal: (data) =>
    changeAt(data, "secrets.*", (secret) => ({
      earlier: { pressure: {}, defences: [] },
      unbroken: null,
      hunch: null,
      lines: [],
      ...secret,
    })),
};

/** Format 2 kept no opening Defence, and showed the first that it remembered. */
const OPENINGS: Step = {
  staredownSeal: (data) =>
    changeAt(data, "secrets.*", (secret) => {
      const at = (...path: string[]): unknown =>
        path.reduce<unknown>((found, key) => (isData(found) ? found[key] : undefined), secret);
      return {
        ...secret,
        opened: at("earlier", "defences", "0") ?? at("log", "0", "before", "defence") ?? secret.defence,
      };
    }),
};

export const TO_FORMAT_3: Step = allOf(SEALS, OPENINGS, PARTICIPANTS, JOURNALS, INJURIES, HOST_HITS, MIND_GAME);
