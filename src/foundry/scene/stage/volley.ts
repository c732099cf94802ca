import type { Participant, Revealed, Staredown } from "../../../referee/model/staredown";
import { inSentences, t } from "../../base/i18n";
import { nameIn } from "../../words/lines";
import { hostageText } from "../../words/sentences";
import { worded, type Wording, wordingOf } from "../../words/wording";
import type { Beat, Volley } from "../beats/beats";
import { soundOfShots } from "../beats/sound";
import { type Cut, type Face, LENGTH } from "./cut";
import { aimOf, castOf, choicesCut, faceOf } from "./faces";
import { type FinalOutcome, outcomesOf } from "../../../referee/model/staredown-outcomes";

type Shot = Volley["waves"][number][number];
type Uncovered = Revealed & { readonly defences: Volley["defences"] };

const MS = { choices: 1100, defences: 1200, wave: 1000 };
/** With more waves, cutting to each would flicker. The camera then stays on everyone. */
const MOST_CLOSE_WAVES = 3;

/** The choices that began a volley, unless the GM called it, and then everyone's Defence. */
export function drawnCuts(uncovered: Uncovered, staredown: Staredown): Cut[] {
  const cast = castOf(staredown, uncovered);
  // No leverage is spent in a volley.
  const choices = choicesCut({ ...uncovered, leverage: [] }, staredown, staredown.turn, MS.choices);
  const defences: Cut = {
    kind: "defences",
    ms: MS.defences,
    faces: cast.map((who) => {
      const face = defenceFace(who, uncovered.defences);
      return face.defence ? { ...face, note: aimOf(who, uncovered, staredown) } : face;
    }),
    heading: t("Scene.defence"),
    caption: worded(sharedWording(cast, staredown), "Scene.highestFirst"),
    sound: "reveal",
  };
  return Object.keys(uncovered.actions).length > 0 ? [choices, defences] : [defences];
}

export function volleyCuts({ turn, volley, wasDrawn }: Extract<Beat, { kind: "volley" }>, staredown: Staredown): Cut[] {
  const cast = castOf(staredown, turn);
  const drawn = drawnCuts({ ...turn, defences: volley.defences }, staredown);
  const isClose = volley.waves.length <= MOST_CLOSE_WAVES;
  const waveMs = isClose ? MS.wave : (LENGTH.ending * 0.7) / volley.waves.length;

  const waves = volley.waves.map((wave, index): Cut => {
    const earlier = volley.waves.slice(0, index).flat();
    const shooters = cast.filter(({ id }) => fires(id, wave));
    const wording = wordingOf(staredown.stakes, shooters);
    return {
      kind: isClose ? "wave" : "crossfire",
      wording,
      ms: waveMs,
      faces: isClose ? closeFaces(wave, cast, staredown) : cast.map((who) => crossfireFace(who, wave, earlier, volley)),
      heading: worded(wording, wave.length > 1 ? "Scene.together" : "Scene.shot", { order: index + 1 }),
      caption: inSentences(wave.map((shot) => shotText(shot, staredown))),
      sound: soundOfShots(wave, staredown),
    };
  });
  return [...(wasDrawn ? drawn.slice(-1) : drawn), ...waves, aftermathCut(cast, staredown)];
}

const isHit = (id: string, shots: readonly Shot[]): boolean =>
  shots.some((shot) => !shot.hitsHostage && shot.hits === id);
const fires = (id: string, shots: readonly Shot[]): boolean => shots.some(({ by }) => by === id);

/** What is said of everyone at once must fit each of them, and a gun can be said to strike. */
function sharedWording(cast: readonly Participant[], { stakes }: Staredown): Wording {
  return cast.map((who) => wordingOf(stakes, [who])).find((wording) => wording !== "shots") ?? "shots";
}

function hitCard(wording: Wording): Face["card"] {
  return { text: worded(wording, "Scene.hit"), isViolent: wording !== "words" };
}

/** Someone who has left or yielded shows no Defence. */
function defenceFace(who: Participant, defences: Volley["defences"]): Face {
  const defence = defences[who.id];
  return defence === undefined ? { ...faceOf(who), look: "dim" } : { ...faceOf(who), defence: String(defence) };
}

/** Those who fire, and then those whom they hit. */
function closeFaces(wave: readonly Shot[], cast: readonly Participant[], { stakes }: Staredown): Face[] {
  const wording = wordingOf(stakes, cast);
  const hit = { look: "hit", card: hitCard(wording) } as const;
  const firing = (who: Participant): Partial<Face> => ({
    look: "fires",
    card: { text: worded(wordingOf(stakes, [who]), "Scene.fires") },
  });
  const shooters = cast.filter(({ id }) => fires(id, wave));
  const victims = cast.filter(({ id }) => isHit(id, wave) && !fires(id, wave));
  const hostages = wave
    .filter(({ hitsHostage }) => hitsHostage)
    .map(({ by, hits }) => ({ name: hits, img: cast.find(({ id }) => id === by)?.hostage?.img ?? "" }));
  return [
    ...shooters.map((who): Face => ({ ...faceOf(who), ...(isHit(who.id, wave) ? hit : firing(who)) })),
    ...victims.map((who): Face => ({ ...faceOf(who), ...hit })),
    // A hostage is no party to an argument, and cannot lose it.
    ...hostages.map((who): Face => ({ ...faceOf(who), ...(wording === "words" ? { look: "hit" } : hit) })),
  ];
}

function crossfireFace(who: Participant, wave: readonly Shot[], earlier: readonly Shot[], volley: Volley): Face {
  const face = defenceFace(who, volley.defences);
  // Each face darkens once and stays so, which is no flash however fast the waves come.
  if (isHit(who.id, [...earlier, ...wave])) return { ...face, look: "down" };
  return fires(who.id, wave) ? { ...face, look: "fires" } : face;
}

function shotText({ by, hits, hitsHostage }: Shot, { stakes, participants }: Staredown): string {
  return worded(wordingOf(stakes, participants), hitsHostage ? "Scene.hitsHostage" : "Scene.hits", {
    name: nameIn(participants, by),
    target: hitsHostage ? hits : nameIn(participants, hits),
  });
}

/** The last picture of a volley: how it ended for each one who was in it, and for their hostages. */
function aftermathCut(cast: readonly Participant[], staredown: Staredown): Cut {
  const everyone = outcomesOf(staredown);
  const outcomes = cast.flatMap(({ id }) => everyone.filter((outcome) => outcome.id === id));
  const wording = wordingOf(staredown.stakes, cast);
  return {
    kind: "aftermath",
    wording,
    ms: 1500,
    faces: outcomes.map((outcome) => finalFace(outcome, wordingOf(staredown.stakes, [outcome]))),
    heading: worded(wording, "Scene.aftermath"),
    caption: inSentences(outcomes.flatMap((outcome) => hostageText(outcome, wording))),
  };
}

function finalFace(outcome: FinalOutcome, wording: Wording): Face {
  const face = faceOf(outcome);
  if (outcome.hitBy.length > 0) return { ...face, look: "down", card: hitCard(wording) };
  if (outcome.fate === "yielded") return { ...face, look: "dim", card: { text: worded(wording, "Scene.yielded") } };
  if (outcome.fate !== "standing") return { ...face, look: "dim", card: { text: t("Scene.left") } };
  return {
    ...face,
    card: { text: worded(wording, outcome.shot === "heldFire" ? "Scene.heldFire" : "Scene.standing") },
  };
}
