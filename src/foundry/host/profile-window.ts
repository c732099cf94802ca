import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";
import type { Fields } from "../ui/memory";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { hostRows } from "../profile/actor";
import { presets } from "../profile/presets";
import { pickWeapon } from "./weapon-picker";
import { FORMULA_LENGTH, type Formulas, ROW_NAMES } from "../profile/rows";
import { defaultProfile, encodeProfile } from "../profile/stored";
import { withValue } from "../profile/values";
import { type ProfileView, profileView, typedRows } from "./profile-view";
import template from "../../../templates/host/profile.hbs";

export async function showProfile(actor: Actor): Promise<void> {
  const id = `${PACKAGE_ID}-profile-${actor.uuid.replaceAll(".", "-")}`;
  await (foundry.applications.instances.get(id) ?? new ProfileWindow(actor, id)).render({ force: true });
}

class ProfileWindow extends WidgetWindow<ProfileView> {
  /** The control that is to take the focus once it has been drawn. */
  #focus = "";

  constructor(
    private readonly actor: Actor,
    id: string,
  ) {
    super({ id, position: { width: 660 } });
  }

  override get title(): string {
    return t("Profile.title", { name: this.actor.token?.name ?? this.actor.name });
  }

  protected widget(): Widget<ProfileView> {
    const { actor } = this;
    return {
      // Closing the window drops what was not saved.
      key: foundry.utils.randomID(),
      template,
      view: (fields) => profileView(actor, fields),
      entered: pickWeapon,
      actions: {
        preset: ({ dataset }, fields) => Object.assign(fields, presets().get(dataset.preset ?? "")?.rows),
        clear: (_, fields) => ROW_NAMES.forEach((name) => (fields[name] = "")),
        browse: ({ dataset }, fields) => {
          fields.picking = fields.picking === dataset.for ? undefined : dataset.for;
          fields.search = "";
          this.#focus = "search";
        },
        pick: ({ dataset }, fields) => this.#pick(dataset.path ?? "", dataset.bar === "true", fields),
        makeDefault: (_, fields) => setDefault(encodeProfile(keptRows(), typedRows(actor, fields))),
        dropDefault: () => setDefault(""),
        save: (_, fields) => this.#save(encodeProfile(typedRows(actor, fields))),
        follow: () => this.#save(""),
      },
      drawn: (root) => {
        if (this.#focus) root.querySelector<HTMLElement>(`[name="${this.#focus}"]`)?.focus();
        this.#focus = "";
      },
    };
  }

  async #save(profile: string): Promise<void> {
    await this.actor.update({ flags: { [PACKAGE_ID]: { profile } } });
    await this.close();
  }

  #pick(path: string, isBar: boolean, fields: Fields): void {
    const row = ROW_NAMES.find((name) => name === fields.picking);
    if (!row) return;
    const formula = withValue(row, typedRows(this.actor, fields)[row], { path, isBar });
    if (formula.length > FORMULA_LENGTH) {
      ui.notifications.warn(t("Profile.tooLong", { most: FORMULA_LENGTH }));
      return;
    }
    fields[row] = formula;
    fields.picking = undefined;
    this.#focus = row;
  }
}

/** A blank row keeps what it inherits, as its result shows. The preset goes on supplying hit points under any default. */
function keptRows(): Formulas {
  return { ...hostRows(), hitPoints: defaultProfile().formulas.hitPoints ?? "" };
}

async function setDefault(profile: string): Promise<void> {
  await game.settings.set(PACKAGE_ID, "defaultProfile", profile);
}
