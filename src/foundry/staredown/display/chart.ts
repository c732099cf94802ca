import type { Report } from "../../../referee/model/staredown-report";
import { t } from "../../base/i18n";
import { courseText } from "../../words/sentences";

type Course = Pick<Extract<Report, { kind: "course" }>, "cast" | "fromTurn" | "defences">;

/** The plot's corners, in the picture's own units. The margins are for the numbers and the portraits. */
const [LEFT, RIGHT, TOP, BOTTOM] = [26, 256, 12, 140];
const MOST_TURN_LABELS = 10;
const DASHES = ["", "6 3", "2 3"];

/** The view model of the "staredown/chart" partial: everyone's Defence, turn by turn. */
export interface ChartView {
  readonly levels: readonly { readonly y: number; readonly label: number }[];
  readonly turns: readonly { readonly x: number; readonly label: string | number }[];
  readonly lines: readonly Line[];
}

interface Line {
  readonly name: string;
  readonly img: string;
  readonly hue: number;
  readonly dashes: string;
  readonly points: readonly Point[];
  readonly end: Point;
  readonly values: string;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

export function chartView({ cast, fromTurn, defences }: Course): ChartView {
  const series = Object.values(defences);
  const steps = Math.max(2, ...series.map(({ length }) => length)) - 1;
  const highest = 2 * Math.ceil(Math.max(1, ...series.flat().map((defence) => defence ?? 0)) / 2);
  const xOf = (step: number): number => LEFT + ((RIGHT - LEFT) * step) / steps;
  const yOf = (defence: number): number => BOTTOM - ((BOTTOM - TOP) * defence) / highest;
  const every = Math.ceil(steps / MOST_TURN_LABELS);
  return {
    levels: [0, highest / 2, highest].map((label) => ({ label, y: yOf(label) })),
    turns: Array.from({ length: steps + 1 }, (_, step) => step)
      .filter((step) => step % every === 0)
      .map((step) => ({ x: xOf(step), label: fromTurn + step - 1 || t("Report.start") })),
    lines: cast.flatMap(({ id, name, img }, index) => {
      const run = defences[id] ?? [];
      const points = run.flatMap((defence, step) => (defence === null ? [] : { x: xOf(step), y: yOf(defence) }));
      const end = points.at(-1);
      const dashes = DASHES[Math.floor(index / 2) % DASHES.length] ?? "";
      return end ? { name, img, hue: 40 + index * 137, dashes, points, end, values: courseText(run) } : [];
    }),
  };
}
