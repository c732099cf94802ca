import type { Participant, Revealed, Staredown } from "../../../referee/model/staredown";
import { t } from "../../base/i18n";
import { nameIn } from "../../words/lines";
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
  const choices = choicesCut(uncovered, staredown, staredown.turn, MS.choices);
  const defences: Cut = {
    kind: "defences",
    ms: MS.defences,
    faces: cast.map((who) => {
      const face = defenceFace(who, uncovered.defences);
      return face.defence ? { ...face, note: aimOf(who, uncovered, staredown) } : face;
    }),
    heading: t("Scene.defence"),
    caption: t("Scene.highestFirst"),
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
    return {
      kind: isClose ? "wave" : "crossfire",
      ms: waveMs,
      faces: isClose ? closeFaces(wave, cast) : cast.map((who) => crossfireFace(who, wave, earlier, volley)),
      heading: wave.length > 1 ? t("Scene.together", { order: index + 1 }) : t("Scene.shot", { order: index + 1 }),
      caption: wave.map((shot) => shotText(shot, staredown)).join(" "),
      sound: soundOfShots(wave, staredown),
    };
  });
  return [...(wasDrawn ? drawn.slice(-1) : drawn), ...waves, aftermathCut(cast, staredown)];
}

const isHit = (id: string, shots: readonly Shot[]): boolean =>
  shots.some((shot) => !shot.hitsHostage && shot.hits === id);
const fires = (id: string, shots: readonly Shot[]): boolean => shots.some(({ by }) => by === id);

/** Someone who has left or yielded shows no Defence. */
function defenceFace(who: Participant, defences: Volley["defences"]): Face {
  const defence = defences[who.id];
  return defence === undefined ? { ...faceOf(who), look: "dim" } : { ...faceOf(who), defence: String(defence) };
}

/** Those who fire, and then those whom they hit. */
function closeFaces(wave: readonly Shot[], cast: readonly Participant[]): Face[] {
  const hit = { look: "hit", card: { text: t("Scene.hit"), isViolent: true } } as const;
  const firing = ({ weapon }: Participant): Partial<Face> => ({
    look: "fires",
    card: { text: t(weapon.ranged ? "Scene.fires" : "Scene.strikes") },
  });
  const shooters = cast.filter(({ id }) => fires(id, wave));
  const victims = cast.filter(({ id }) => isHit(id, wave) && !fires(id, wave));
  const hostages = wave
    .filter(({ hitsHostage }) => hitsHostage)
    .map(({ by, hits }) => ({ name: hits, img: cast.find(({ id }) => id === by)?.hostage?.img ?? "" }));
  return [
    ...shooters.map((who): Face => ({ ...faceOf(who), ...(isHit(who.id, wave) ? hit : firing(who)) })),
    ...[...victims, ...hostages].map((who): Face => ({ ...faceOf(who), ...hit })),
  ];
}

function crossfireFace(who: Participant, wave: readonly Shot[], earlier: readonly Shot[], volley: Volley): Face {
  const face = defenceFace(who, volley.defences);
  // Each face darkens once and stays so, which is no flash however fast the waves come.
  if (isHit(who.id, [...earlier, ...wave])) return { ...face, look: "down" };
  return fires(who.id, wave) ? { ...face, look: "fires" } : face;
}

function shotText({ by, hits, hitsHostage }: Shot, { participants }: Staredown): string {
  return t(hitsHostage ? "Scene.hitsHostage" : "Scene.hits", {
    name: nameIn(participants, by),
    target: hitsHostage ? hits : nameIn(participants, hits),
  });
}

/** The last picture of a volley: how it ended for each one who was in it, and for their hostages. */
function aftermathCut(cast: readonly Participant[], staredown: Staredown): Cut {
  const everyone = outcomesOf(staredown);
  const outcomes = cast.flatMap(({ id }) => everyone.filter((outcome) => outcome.id === id));
  const hostages = outcomes.flatMap(({ name: holder, hostage }) =>
    hostage ? [t(`Told.hostage.${hostage.fate}`, { name: hostage.name, holder })] : [],
  );
  return {
    kind: "aftermath",
    ms: 1500,
    faces: outcomes.map(finalFace),
    heading: t("Scene.aftermath"),
    caption: hostages.join(" "),
  };
}

function finalFace(outcome: FinalOutcome): Face {
  const face = faceOf(outcome);
  if (outcome.hitBy.length > 0) return { ...face, look: "down", card: { text: t("Scene.hit"), isViolent: true } };
  if (outcome.fate === "yielded") return { ...face, look: "dim", card: { text: t("Scene.yielded") } };
  if (outcome.fate !== "standing") return { ...face, look: "dim", card: { text: t("Scene.left") } };
  return { ...face, card: { text: outcome.shot === "heldFire" ? t("Scene.heldFire") : t("Scene.standing") } };
}
