import type { Figure } from "../../../referee/model/figure";
import type { Staredown } from "../../../referee/model/staredown";
import { isOver } from "../../../rules/staredown/actions";
import { pickWeapon, type WeaponPicker, weaponPicker } from "../../host/weapon-picker";
import { t } from "../../base/i18n";
import { figuresOf } from "../../session/world";
import { currentSettings } from "../../base/settings";
import { type Button, button } from "../../ui/button";
import type { Fields } from "../../ui/memory";
import type { Widget } from "../../ui/widget";
import { WidgetWindow } from "../../ui/window";
import { candidates, type EntrantDraft, entrantDraft, withRolls } from "./entrants";
import { openRehearsal } from "./rehearsal";
import { withSides } from "../display/sides";
import { best } from "../../../rules/lists";
import { isScratch } from "../../../rules/staredown/host-volley";
import { averageDamage } from "../../formula/damage";

interface SetupView {
  readonly cast: readonly (EntrantDraft & { readonly weapon: WeaponPicker | null })[];
  /** There are too few to start, so the list of people to add is unfolded. */
  readonly needsMore: boolean;
  readonly candidates: readonly Figure[];
  readonly hunches: boolean;
  /** Empty unless a volley would hardly hurt someone. */
  readonly scratches: string;
  readonly start: Button;
}

export class SetupWindow extends WidgetWindow<SetupView> {
  static override DEFAULT_OPTIONS = {
    classes: ["sd-setup-window"],
    window: { title: "STAREDOWN.Setup.title" },
    position: { width: 920, top: 24 },
  };

  readonly #uuids: Set<string>;

  constructor(uuids: readonly string[]) {
    super();
    this.#uuids = new Set(uuids);
  }

  protected override widget(): Widget<SetupView> {
    return {
      key: this.id,
      template: "staredown/setup",
      partials: ["staredown/entrant", "host/weapon"],
      view: (fields) => this.#view(fields),
      entered: pickWeapon,
      actions: {
        add: ({ dataset: { uuid = "" } }, fields) => {
          this.#uuids.add(uuid);
          // A participant is nobody's hostage.
          for (const name in fields) if (fields[name] === uuid) fields[name] = undefined;
        },
        remove: ({ dataset }) => this.#uuids.delete(dataset.uuid ?? ""),
        rehearse: (_target, fields) => openRehearsal(this.#view(fields).cast.map(({ entrant }) => entrant)),
      },
      sent: () => this.close(),
    };
  }

  #view(fields: Fields): SetupView {
    const figures = figuresOf(this.#uuids);
    const holdable = candidates(true).filter(({ uuid }) => !this.#uuids.has(uuid));
    const cast = withRolls(
      figures.map((figure) => entrantDraft(figure, fields, { side: usualSide(figure, figures), holdable })),
    );
    const hunches = Boolean(fields.hunches ?? currentSettings().hunches);
    return {
      cast: cast.map((entry) => ({ ...entry, weapon: weaponPicker(entry.figure.uuid, entry.figure.name) })),
      needsMore: cast.length < 2,
      candidates: holdable.filter(({ defeated }) => !defeated),
      hunches,
      scratches: scratchWarning(cast.map(({ figure, entrant }) => ({ figure, side: entrant.side ?? figure.uuid }))),
      start: startButton(cast, hunches, fields.free ? "free" : "rounds"),
    };
  }
}

/** Player characters face NPCs. If all are of one kind, each stands alone. */
function usualSide(figure: Figure, everyone: readonly Figure[]): string {
  const isPlayers = ({ owners }: Figure): boolean => owners.length > 0;
  if (everyone.every((other) => isPlayers(other) === isPlayers(figure))) return "";
  return t(isPlayers(figure) ? "Setup.party" : "Setup.opposition");
}

function startButton(cast: readonly EntrantDraft[], hunches: boolean, pace: Staredown["pace"]): Button {
  const entrants = cast.map(({ entrant }) => entrant);
  const isOneSided = isOver(withSides(entrants));
  const start = button(
    "start",
    t("Setup.start"),
    { kind: "start", combat: game.combat?.id ?? null, entrants, hunches, pace },
    { primary: true, refusal: isOneSided ? "needsTwoSides" : null },
  );
  return { ...start, why: cast.find(({ why }) => why)?.why ?? start.why };
}

/** For the set-up window: those whom even the hardest hitter on another side would hardly hurt, and the remedy. */
function scratchWarning(cast: readonly { readonly figure: Figure; readonly side: string }[]): string {
  const multiplier = currentSettings().hostMultiplier;
  const sentences = cast.flatMap(({ figure: { name, hitPoints }, side }) => {
    const averages = cast
      .filter((other) => other.side.toLowerCase() !== side.toLowerCase())
      .map(({ figure }) => averageDamage(figure.weapon.damage));
    // Damage that is rolled by hand could be anything.
    const worst = best(averages, (average) => average ?? Number.MAX_SAFE_INTEGER);
    if (hitPoints === undefined || typeof worst !== "number") return [];
    const damage = Math.max(0, Math.round(worst * multiplier));
    return isScratch(damage, hitPoints) ? [t("Host.scratch", { name, damage, hitPoints })] : [];
  });
  return sentences.length > 0 ? [...sentences, t("Host.raiseMultiplier", { multiplier })].join(" ") : "";
}
