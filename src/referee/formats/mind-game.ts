import { changeAt, type Data, isData, type Step } from "./step";

/** In format 2 a remark's key began with its speaker's temperament. */
const VOICES: Readonly<Record<string, string>> = {
  cautious: "wary",
  bully: "loud",
  cornered: "frantic",
  professional: "cold",
};

function revoiced(key: unknown): unknown {
  if (typeof key !== "string") return key;
  return key.replace(/^(cautious|bully|cornered|professional)\./, (_, name: string) => `arms.${VOICES[name]}.`);
}

/** Remarks are in the history, in a volley that waits, in what can be put back, and in cards still to be posted. */
function withVoices(data: Data): Data {
  const follow = (value: unknown, holdsKeys: boolean): unknown => {
    if (Array.isArray(value)) return value.map((entry) => follow(entry, holdsKeys));
    if (!isData(value)) return holdsKeys ? revoiced(value) : value;
    const entries = Object.entries(value).map(([name, entry]) => [
      name,
      follow(entry, holdsKeys || name === "remarks" || name === "remarksMade"),
    ]);
    return Object.fromEntries(entries);
  };
  const changed = follow(data, false);
  return isData(changed) ? changed : data;
}

/** A staredown already holds the numbers that it began with. Nobody was rattled then, so in it nobody is. */
export const MIND_GAME: Step = {
  encounter: (data) =>
    changeAt(withVoices(data), "body.staredowns.*.tuning", (tuning) => ({ ...tuning, rattledShare: 0 })),
  card: withVoices,
};
