import { stillIn } from "../../../referee/model/staredown";
import { absenceInQuestion } from "../../../referee/model/staredown-absences";
import { world } from "../../session/world";
import { t } from "../../base/i18n";
import { type Button, button } from "../../ui/button";
import type { Fields } from "../../ui/memory";
import { candidates, entrantDraft, type EntrantForm, type SelectOption, withRolls } from "../setup/entrants";
import { isUnfolded, type Seating } from "../seats/seats";
import { type RescueView, rescueView } from "./rescue-view";
import { putBackTools, tool } from "./tool";
import { helpsToJudge } from "../../../referee/model/staredown-talk";
import { nameIn } from "../../words/lines";
import { worded, wordingOf } from "../../words/wording";
import { type HelpView, helpView } from "./help-view";

/** The view model of the "staredown/gm-tools" partial. */
export interface GmView {
  readonly id: string;
  /** What the staredown needs from the GM in order to go on. */
  readonly prompts: readonly Button[];
  /** Whether those whom their token or sheet shows as gone really are, and how a friend's help went. */
  readonly questions: readonly Question[];
  /** Null while they are folded away. */
  readonly tools: GmTools | null;
  /** Only while the key is missing. */
  readonly rescue: RescueView | null;
}

interface Question {
  readonly key: string;
  readonly text: string;
  readonly answers: readonly Button[];
}

interface GmTools {
  readonly buttons: readonly Button[];
  readonly joiners: readonly SelectOption[];
  readonly joining: { readonly form: EntrantForm; readonly join: Button } | null;
  /** For an NPC who is not in it. */
  readonly help: HelpView | null;
  readonly end: Button | null;
}

export function gmView(seating: Seating, fields: Fields): GmView {
  const { id } = seating.staredown;
  if (seating.keyMissing) return { id, prompts: [], questions: [], tools: null, rescue: rescueView(seating, fields) };
  const tools = isUnfolded(seating, `${id}.tools`) ? toolsOf(seating, fields) : null;
  return {
    id,
    prompts: promptsOf(seating),
    questions: [...questionsOf(seating), ...helpsOf(seating)],
    tools,
    rescue: null,
  };
}

function promptsOf({
  staredown: { id, interruption, stakes, participants },
  at,
  waits,
  seats,
  isRevealing,
}: Seating): Button[] {
  if (isRevealing) return [];
  if (interruption === "asking") {
    return [
      tool(id, "goOn", { kind: "resume", ...at, volley: false }, { primary: true }),
      {
        ...tool(id, "volley", { kind: "resume", ...at, volley: true }),
        label: worded(wordingOf(stakes, participants), "Panel.Tool.volley"),
      },
      tool(id, "end", { kind: "end", ...at }),
    ];
  }
  if (waits && !interruption) return [tool(`${id}.now`, "free", { kind: "pace", ...at, pace: "free" })];
  if (seats.some(({ awaited }) => awaited)) return [];
  return [tool(id, "proceed", { kind: "proceed", ...at }, { primary: true })];
}

function questionsOf({ staredown, at }: Seating): Question[] {
  return stillIn(staredown).flatMap((who) => {
    const absence = absenceInQuestion(world, at.combat, who);
    if (!absence) return [];
    const [key, about] = [`${staredown.id}.${who.id}.absence`, { ...at, who: who.id }];
    const names = { name: who.name, hostage: who.hostage?.name ?? "" };
    const yes =
      absence === "hostage"
        ? button(`${key}.yes`, t("AbsenceAnswer.release", names), { kind: "arrange", ...about, hostage: null })
        : button(`${key}.yes`, t("AbsenceAnswer.takeOut", names), { kind: "remove", ...about });
    const no = button(`${key}.no`, t("AbsenceAnswer.playOn"), { kind: "keepIn", ...about });
    return { key, text: t(`AbsenceQuestion.${absence}`, names), answers: [yes, no] };
  });
}

function helpsOf({ staredown, at }: Seating): Question[] {
  return helpsToJudge(staredown).map(({ id, friend, who, how }) => {
    const command = { kind: "judgeHelp", combat: at.combat, staredown: at.staredown, help: id } as const;
    const answers = [
      button(`${id}.worked`, t("Help.worked"), { ...command, worked: true }),
      button(`${id}.failed`, t("Help.failed"), { ...command, worked: false }),
    ];
    const text = t("Help.judge", { friend: friend.name, name: nameIn(staredown.participants, who), how });
    return { key: id, text, answers };
  });
}

function toolsOf(seating: Seating, fields: Fields): GmTools {
  const { staredown, at } = seating;
  const { id, looked, hunches, participants, interruption } = staredown;
  const isFree = staredown.pace === "free";
  const told = t("Panel.told");
  const holdable = candidates();
  const joiner = holdable.find(({ uuid }) => uuid === fields[`${id}.joiner`]);
  const entry = joiner && entrantDraft(joiner, fields, { cast: participants, holdable });
  const [joining] = entry ? withRolls([entry], stillIn(staredown)) : [];
  return {
    buttons: [
      ...putBackTools(seating),
      tool(id, "look", { kind: "look", ...at }, { pressed: looked, hint: told }),
      tool(id, "stepBack", { kind: "stepBack", ...at }, { hint: told }),
      tool(
        id,
        "free",
        { kind: "pace", ...at, pace: isFree ? "rounds" : "free" },
        { pressed: isFree, hint: t("Setup.freeHint") },
      ),
      tool(id, "hunches", { kind: "hunches", ...at, on: !hunches }, { pressed: hunches, hint: t("Setup.hunchesHint") }),
    ],
    joiners: holdable
      .filter(({ defeated }) => !defeated)
      .map(({ uuid, name }) => ({ value: uuid, label: name, selected: false })),
    joining: joining
      ? {
          form: joining.form,
          join: tool(
            id,
            "join",
            { kind: "join", ...at, entrant: joining.entrant },
            { primary: true, why: joining.why },
          ),
        }
      : null,
    help: helpView(seating, fields),
    end: interruption === "asking" ? null : tool(id, "end", { kind: "end", ...at }),
  };
}
