import { REMEMBERED_TURNS } from "../../src/rules/staredown/sight";
import { against, type Figure, figure, mean, median } from "./figure";
import { StandOff } from "./stand-off";

const TURNS_TIMED = 9;
const REPEATS = 3;

/** The times of each turn's commands. */
type Turns = number[][];

export async function refereeFigures(): Promise<Figure[]> {
  return [await byCrowd(), await storedByAge(), await byAge()];
}

/** With as many past turns as are kept, when a record is at its largest. */
async function byCrowd(): Promise<Figure> {
  const many = await StandOff.at(REMEMBERED_TURNS + 1, 30);
  const few = await StandOff.at(REMEMBERED_TURNS + 1, 3);
  return compare("Referee time per command, 30 participants (× 3 participants)", 12, await inTurns(many, few));
}

async function storedByAge(): Promise<Figure> {
  const [late, early] = [(await StandOff.at(200, 3)).storedBytes, (await StandOff.at(20, 3)).storedBytes];
  return figure("Stored state at turn 200 (× turn 20)", late / early, 1.2, `${late} bytes against ${early}`);
}

async function byAge(): Promise<Figure> {
  const lead = Math.floor(TURNS_TIMED / 2);
  const all: [Turns, Turns] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const [late, early] = await inTurns(await StandOff.at(200 - lead, 3), await StandOff.at(20 - lead, 3));
    all[0].push(...late);
    all[1].push(...early);
  }
  return compare("Referee time per command at turn 200 (× turn 20)", 1.5, all);
}

/** They take turns, so that whatever else the machine is doing weighs on both. */
async function inTurns(measured: StandOff, baseline: StandOff): Promise<[Turns, Turns]> {
  const times: [Turns, Turns] = [[], []];
  for (let turn = 0; turn < TURNS_TIMED; turn++) {
    times[0].push(await measured.playTurn());
    times[1].push(await baseline.playTurn());
  }
  return times;
}

/** A turn's median command hides the one that resolves it, and its mean favours a crowd. The worse ratio counts. */
function compare(name: string, target: number, [measured, baseline]: [Turns, Turns]): Figure {
  const by = (average: typeof mean): Figure => {
    const [time, base] = [median(measured.map(average)), median(baseline.map(average))];
    return figure(name, time / base, target, `${against(time, base)}, ${average.name}`);
  };
  const [byMedian, byMean] = [by(median), by(mean)];
  return byMedian.value > byMean.value ? byMedian : byMean;
}
