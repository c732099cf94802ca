import type { Figure } from "../../referee/model/figure";
import { repeatFor } from "../actions/again";
import { targeted } from "../actions/aim";
import { situationOf } from "../actions/situation";
import { inSentences, t } from "../base/i18n";
import { refusalText } from "../base/notify";
import { sendPressed } from "../session/send";
import type { Fields } from "../ui/memory";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { idleNpcs, isPlayers } from "./npcs";
import { orderOf, sharedOrderOf } from "./order";
import template from "../../../templates/tracker/targets.hbs";

interface Line {
  /** An NPC's uuid, or blank for the line that sets them all. */
  readonly who: string;
  readonly name: string;
  readonly action: string;
  readonly foes: readonly (Pick<Figure, "uuid" | "name" | "img"> & { readonly pressed: boolean })[];
}

interface TargetsView {
  readonly lines: readonly Line[];
  /** How many have been given one. */
  readonly count: number;
}

/** The NPCs who mean to fight and have nothing that Again could repeat. One who is hidden stays in hiding. */
export function inNeedOfTargets(combat: string): Figure[] {
  if (foesIn(combat).length === 0) return [];
  return idleNpcs(combat, sharedOrderOf(combat))
    .filter(({ figure, intent }) => intent === "fight" && !figure.hidden && repeatFor(figure, combat)?.why !== "")
    .map(({ figure }) => figure);
}

function foesIn(combat: string): Figure[] {
  return (sharedOrderOf(combat)?.placed ?? [])
    .map(({ figure }) => figure)
    .filter((figure) => isPlayers(figure) && !figure.defeated && !figure.surrendered && !figure.hidden)
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

const kindFor = ({ weapon }: Figure): "shot" | "melee" => (weapon.ranged ? "shot" : "melee");

/** Until the GM picks for them, an NPC has the GM's own target, or the only one that there is. */
function targetOf({ uuid }: Figure, foes: readonly Figure[], fields: Fields): Figure | undefined {
  const chosen = fields[uuid] ?? (foes.length === 1 ? foes : targeted())[0]?.uuid;
  return foes.find((foe) => foe.uuid === chosen);
}

/** Every NPC's target is one click, and so is one target for them all. */
export function targetsWidget(combat: string, done: () => unknown): Widget<TargetsView> {
  let running = false;
  return {
    key: `targets.${combat}`,
    template,
    view(fields) {
      const [npcs, foes] = [inNeedOfTargets(combat), foesIn(combat)];
      const choicesFor = (group: readonly Figure[]): Line["foes"] =>
        foes.map((foe) => ({ ...foe, pressed: group.every((npc) => targetOf(npc, foes, fields) === foe) }));
      const lines = npcs.map((npc) => ({
        who: npc.uuid,
        name: npc.name,
        action: t(`Act.${kindFor(npc)}.attack`),
        foes: choicesFor([npc]),
      }));
      const all = { who: "", name: t("Targets.all"), action: "", foes: choicesFor(npcs) };
      return {
        lines: lines.length > 1 ? [all, ...lines] : lines,
        count: npcs.filter((npc) => targetOf(npc, foes, fields)).length,
      };
    },
    actions: {
      aim({ dataset: { who, foe }, ariaPressed }, fields) {
        const uuids = who ? [who] : inNeedOfTargets(combat).map(({ uuid }) => uuid);
        for (const uuid of uuids) fields[uuid] = ariaPressed === "true" ? "" : foe;
      },
      async attack(_button, fields) {
        if (running) return;
        running = true;
        const chosen = { ...fields };
        for (const name of Object.keys(fields)) fields[name] = undefined;
        done();
        await attackWithAll(combat, chosen);
      },
    },
  };
}

/** They go in the order of the round, as each can change what the next faces. Those who close with one foe gang up. */
async function attackWithAll(combat: string, fields: Fields): Promise<void> {
  const foes = foesIn(combat);
  const waiting = new Map(inNeedOfTargets(combat).map((npc) => [npc.uuid, targetOf(npc, foes, fields)]));
  const skipped: string[] = [];
  const round = game.combats.get(combat)?.round;
  while (game.combats.get(combat)?.round === round) {
    const order = orderOf(game.combats.get(combat) ?? null);
    const ready = idleNpcs(combat, order).flatMap(({ figure }) => (waiting.get(figure.uuid) ? figure : []));
    const [leader] = ready;
    const foe = leader && waiting.get(leader.uuid);
    if (!leader || !foe) break;
    const closesIn = (npc: Figure): boolean => kindFor(npc) === "melee" && waiting.get(npc.uuid) === foe;
    const group = closesIn(leader) ? ready.filter(closesIn) : [leader];
    for (const { uuid } of group) waiting.delete(uuid);
    const stands = order?.placed.some(({ figure }) => figure.uuid === foe.uuid && !figure.defeated);
    const why = stands ? await attack(leader, group, foe) : t("Round.targetOut");
    if (why) skipped.push(t("Round.skipped", { names: group.map(({ name }) => name), why }));
  }
  if (skipped.length > 0) ui.notifications.warn(foundry.utils.escapeHTML(inSentences(skipped)));
}

/** Gives the reason if they cannot, or else nothing. */
async function attack(leader: Figure, group: readonly Figure[], foe: Figure): Promise<string> {
  const { who, aimed, answer, barTo } = situationOf(leader, group, [foe], false);
  const [how, plan] = [kindFor(leader), { stance: "attack" } as const];
  const refusal = barTo(how, plan.stance);
  if (refusal) return refusalText(refusal);
  await sendPressed(answer(how, plan) ?? { kind: "engage", ...aimed, how, who, plan });
  return "";
}

class TargetsWindow extends WidgetWindow<TargetsView> {
  protected override readonly firstFocus = "button";

  constructor(private readonly combat: string) {
    super({ window: { title: t("Targets.title") }, position: { width: 520 } });
  }

  protected override widget(): Widget<TargetsView> {
    return targetsWidget(this.combat, () => this.close());
  }
}

let opened: TargetsWindow | undefined;

export function showTargetsWindow(combat: string): void {
  void opened?.close();
  opened = new TargetsWindow(combat);
  void opened.render({ force: true });
}
