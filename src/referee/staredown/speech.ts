import { chooseSpeech, readLine, type Speaker, type Speech } from "../../rules/staredown/remarks";
import { bearingOf } from "../../rules/staredown/tells";
import { LIMITS } from "../model/limits";
import { type Participant, present, type Revealed } from "../model/staredown";
import { temperamentCalled } from "../model/temperaments";
import { secretOf, type StaredownDraft } from "./draft";

/** What the NPCs who played themselves say at this reveal. A line that is taken back has still been heard. */
export function speak(draft: StaredownDraft, revealed: Revealed): Omit<Speech, "own"> {
  const { staredown, secrets } = draft;
  const { participants, history, stakes } = staredown;
  const { actions } = revealed;
  const cast = present(staredown);
  const speakers = cast.flatMap(({ id, firstTurn }): Speaker[] => {
    const { temperament, lines } = secretOf(draft, id);
    const { habits, remarks } = temperamentCalled(temperament) ?? {};
    if (!habits || !actions[id] || staredown.locked[id] !== "auto") return [];
    const given = lines.map(({ written }) => written);
    return [{ id, voices: habits.voices, own: remarks, isFirstTurn: firstTurn === staredown.turn, given }];
  });
  const looks = participants.map((who) => ({ id: who.id, side: who.side, bearing: bearingOf(who, stakes) }));
  const scene = { ...revealed, cast: looks, history };
  const given = Object.values(secrets).flatMap(({ lines }) => lines);
  const heard = given.filter(({ said }) => said).map(({ written }) => readLine(written).words);
  const publicFacts = [cast.map(({ name }) => name), history.map((past) => past.actions), actions];
  const speech = chooseSpeech(speakers, scene, [...heard, ...staredown.remarksMade], JSON.stringify(publicFacts));

  staredown.remarksMade.push(...Object.values(speech.remarks), ...Object.values(speech.own));
  for (const line of given) line.said ||= Object.values(speech.lines).includes(readLine(line.written).words);
  for (const [id, words] of Object.entries(speech.own)) {
    const target = participants.find((who) => who.id === revealed.threats[id]?.target);
    speech.lines[id] = words.split("{target}").join(target?.name ?? "");
  }
  return speech;
}

export function giveLines(draft: StaredownDraft, who: Participant, lines: readonly string[]): void {
  const secret = secretOf(draft, who.id);
  const wasSaid = (written: string): boolean => secret.lines.some((line) => line.said && line.written === written);
  secret.lines = lines
    .filter(Boolean)
    .slice(0, LIMITS.npcLines)
    .map((written) => ({ written, said: wasSaid(written) }));
  who.linesGiven = secret.lines.length;
}
