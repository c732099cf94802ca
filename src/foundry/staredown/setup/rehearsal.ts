import type { Figure } from "../../../referee/model/figure";
import type { Entrant } from "../../../referee/model/staredown-commands";
import { temperamentCalled } from "../../../referee/model/temperaments";
import { rollSituation } from "../../../rules/dice";
import { sum } from "../../../rules/lists";
import { isOver } from "../../../rules/staredown/actions";
import { HABITS } from "../../../rules/staredown/habits";
import { NO_GAMES, rehearse } from "../../../rules/staredown/rehearsal";
import type { Temperament } from "../../../rules/staredown/sight";
import { DEFAULT_STAKES, type Stakes } from "../../../rules/staredown/stakes";
import { type Fate, FATES, MAX_REHEARSED_TURNS, type Planned } from "../../../rules/staredown/stand-off";
import type { Tuning } from "../../../rules/tuning";
import { temperamentLabel } from "../../base/temperaments";
import { tellRefusal } from "../../base/notify";
import { world } from "../../session/world";
import { currentTuning } from "../../base/settings";
import type { Widget } from "../../ui/widget";
import { WidgetWindow } from "../../ui/window";
import { worded, wordingOf } from "../../words/wording";
import { withSides } from "../display/sides";
import { thoseRolledFor } from "./entrants";
import template from "../../../../templates/staredown/rehearsal.hbs";

const GAMES = 3000;
const SLICE_MS = 12;
/** The chart's last column is for this turn and all later ones. */
const COLUMNS = 12;

type Cast = readonly (Entrant & { readonly figure: Figure })[];

/** Every share is a percentage of the games played so far. */
interface RehearsalView {
  readonly games: number;
  readonly total: number;
  readonly done: boolean;
  readonly stalls: number;
  readonly limit: number;
  readonly rows: readonly {
    readonly figure: Figure | undefined;
    readonly temperament: string;
    readonly fates: readonly { readonly fate: string; readonly share: number; readonly text: string }[];
    /** What becomes of their hostage, or blank. */
    readonly hostage: string;
  }[];
  readonly lengths: readonly { readonly turn: number; readonly share: number; readonly height: number }[];
}

/** Nothing hangs on these dice, so they need not be secret. */
const die = (faces: number): number => Math.floor(Math.random() * faces) + 1;

export function openRehearsal(entrants: readonly Entrant[], stakes: Stakes = DEFAULT_STAKES): void {
  const rolled = thoseRolledFor(entrants);
  const cast = entrants.flatMap((entrant): Cast => {
    const figure = world.figure(entrant.uuid);
    const situation = entrant.situation ?? (rolled.includes(entrant.uuid) ? "roll" : 0);
    return figure ? [{ ...entrant, situation, figure }] : [];
  });
  if (!game.user.isGM) tellRefusal("gmOnly");
  else if (isOver(planOf(cast, currentTuning()))) tellRefusal("needsTwoSides");
  else void new RehearsalWindow(cast, stakes).render({ force: true });
}

function planOf(cast: Cast, tuning: Tuning): (Planned & { readonly temperament: Temperament })[] {
  return withSides(cast).map((entrant) => {
    const { uuid, side, situation = 0, leverage = 0, hostage, mayLeave = true, figure } = entrant;
    const known = temperamentCalled(entrant.temperament ?? figure.temperament);
    return {
      id: uuid,
      side,
      nerve: figure.nerve,
      situation: situation === "roll" ? rollSituation(die, tuning) : situation,
      leverage: (typeof leverage === "number" ? leverage : leverage.length) + figure.leverage,
      temperament: known?.id ?? "professional",
      habits: known?.habits ?? HABITS.professional,
      hostage: hostage ? "hostage" : null,
      imprecise: figure.weapon.imprecise,
      mayLeave,
    };
  });
}

class RehearsalWindow extends WidgetWindow<RehearsalView> {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-rehearsal"],
    window: { title: "STAREDOWN.Rehearsal.title" },
    position: { width: 460, left: 20 },
  };

  readonly #tuning = currentTuning();
  #tally = NO_GAMES;

  constructor(
    private readonly cast: Cast,
    private readonly stakes: Stakes,
  ) {
    super();
  }

  protected widget(): Widget<RehearsalView> {
    setTimeout(() => this.#playSlice());
    return { key: this.id, template, view: () => this.#view(), watches: () => false };
  }

  #playSlice(): void {
    if (this.state < RehearsalWindow.RENDER_STATES.NONE) return;
    const until = performance.now() + SLICE_MS;
    do this.#tally = rehearse(planOf(this.cast, this.#tuning), this.#tuning, die, 1, this.#tally);
    while (this.#tally.games < GAMES && performance.now() < until);
    this.redraw?.();
    if (this.#tally.games < GAMES) setTimeout(() => this.#playSlice());
  }

  #view(): RehearsalView {
    const { games, stalls, participants, lengths } = this.#tally;
    const percent = (count = 0): number => Math.round((100 * count) / (games || 1));
    const columns = Array.from({ length: COLUMNS }, (_, index) =>
      sum(Object.entries(lengths).map(([turn, count]) => (Math.min(Number(turn), COLUMNS) === index + 1 ? count : 0))),
    );
    return {
      games,
      total: GAMES,
      done: games === GAMES,
      stalls: percent(stalls),
      limit: MAX_REHEARSED_TURNS,
      rows: planOf(this.cast, this.#tuning).map(({ id, temperament, hostage }, index) => {
        const figure = this.cast[index]?.figure;
        const wording = wordingOf(
          this.stakes,
          figure ? [{ weapon: figure.weapon, animal: figure.mind !== "person" }] : [],
        );
        const told = (fate: Fate | "hostageHit"): { fate: string; share: number; text: string } => {
          const share = percent(participants[id]?.[fate]);
          return { fate, share, text: worded(wording, `Rehearsal.${fate}`, { share }) };
        };
        return {
          figure,
          temperament: temperamentLabel(temperament),
          fates: FATES.map(told),
          hostage: hostage ? told("hostageHit").text : "",
        };
      }),
      lengths: columns.map((count, index) => ({
        turn: index + 1,
        share: percent(count),
        height: count / Math.max(1, ...columns),
      })),
    };
  }
}
