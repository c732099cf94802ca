import { type Eyes, eyesOf, isCentred, pathOf, withEyes } from "../base/eyes";
import type { FaceKind } from "../base/face-files";
import { t } from "../base/i18n";
import { PACKAGE_ID } from "../base/package";
import { faceFor, isStockFace } from "../base/stock-faces";
import { figureDocument } from "../base/documents";
import { figureOf } from "../data/figure";
import { choosePicture, chosenFor, isArt, isInDisguise } from "../data/picture";
import { closestTo } from "../ui/gestures";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import template from "../../../templates/sheets/close-up.hbs";

/** The kinds of stock face that are offered to a person, one for each place in the gallery. */
const GALLERY: readonly FaceKind[] = [
  "anyone",
  "bearded",
  "painted",
  "anyone",
  "bearded",
  "painted",
  "anyone",
  "anyone",
];

const ARROWS: Readonly<Record<string, Eyes>> = {
  ArrowLeft: { x: -2, y: 0 },
  ArrowRight: { x: 2, y: 0 },
  ArrowUp: { x: 0, y: -2 },
  ArrowDown: { x: 0, y: 2 },
};

interface CloseUpView {
  readonly picture: string;
  readonly path: string;
  readonly eyes: Eyes;
  readonly isToken: boolean;
  readonly isChosen: boolean;
  readonly gallery: readonly { readonly path: string; readonly label: string; readonly isShown: boolean }[];
}

/** A token that is a person of its own, or is in disguise, has a picture of its own. */
export async function showCloseUp(actor: Actor): Promise<void> {
  const figure = figureDocument(actor);
  const isApart = figure instanceof TokenDocument && (!figure.actorLink || isInDisguise(figure, actor));
  const sitter = isApart ? figure : actor;
  const id = `${PACKAGE_ID}-close-up-${sitter.uuid.replaceAll(".", "-")}`;
  await (foundry.applications.instances.get(id) ?? new CloseUpWindow(sitter, actor, id)).render({ force: true });
}

/** Where a GM chooses someone's picture and marks its eyes. Each choice is saved as it is made. */
class CloseUpWindow extends WidgetWindow<CloseUpView> {
  /** How far the gallery has been leafed through. */
  #page = 0;
  /** The picture while arrow keys are moving its eyes, until that has been saved. */
  #moving: string | null = null;

  constructor(
    private readonly sitter: Actor | TokenDocument,
    private readonly actor: Actor,
    id: string,
  ) {
    super({ id, position: { width: 460 } });
  }

  override get title(): string {
    return t("CloseUp.title", { name: this.sitter.name });
  }

  protected widget(): Widget<CloseUpView> {
    return {
      key: this.id,
      template,
      view: () => this.#view(),
      actions: {
        pick: ({ dataset }) => this.#pick(dataset.path ?? ""),
        more: () => (this.#page += 1),
        browse: () => this.#browse(),
        reset: () => choosePicture(this.sitter, ""),
      },
      drawn: (root) => {
        // The same listener is only ever added once.
        root.addEventListener("click", this.#markEyes);
        root.addEventListener("keydown", this.#moveEyes);
        root.addEventListener("keyup", this.#saveEyes);
      },
    };
  }

  #view(): CloseUpView {
    const { sitter } = this;
    const figure = figureOf(sitter);
    const picture = this.#moving ?? figure?.img ?? "";
    const path = pathOf(picture);
    const art = this.#art();
    const stock = GALLERY.slice(0, GALLERY.length - art.length).map((kind, place) => {
      const step = this.#page * GALLERY.length + place;
      const face = faceFor(sitter.name, figure?.mind === "animal" ? "beast" : kind, step);
      return { path: face, label: t("CloseUp.face", { number: step + 1 }) };
    });
    return {
      picture,
      path,
      eyes: eyesOf(picture) ?? { x: 50, y: isCentred(path) ? 47 : 25 },
      isToken: sitter instanceof TokenDocument,
      isChosen: chosenFor(sitter) !== "",
      gallery: [...art, ...stock].map((one) => ({ ...one, isShown: one.path === path })),
    };
  }

  /** What they have already, other than a stock face or a wildcard's pattern. */
  #art(): { path: string; label: string }[] {
    const { sitter, actor } = this;
    const portrait = actor.img ?? "";
    const onMap = (sitter instanceof TokenDocument ? sitter : actor.prototypeToken).texture.src ?? "";
    const art = [{ path: portrait, label: t("CloseUp.portrait") }];
    if (onMap !== portrait) art.push({ path: onMap, label: t("CloseUp.token") });
    return art.filter(({ path }) => !isStockFace(path) && !/[*{]/.test(path) && isArt(path, actor));
  }

  /** Someone whose art is a stock face changes it for the other, on the map too. */
  async #pick(path: string): Promise<void> {
    const { sitter } = this;
    const art = sitter instanceof Actor ? sitter.img : sitter.texture.src;
    if (!isStockFace(path) || !isStockFace(art ?? "") || path === art) return choosePicture(sitter, path);
    await (sitter instanceof Actor ? sitter.update({ img: path }) : sitter.update({ texture: { src: path } }));
    if (chosenFor(sitter)) await choosePicture(sitter, "");
  }

  async #browse(): Promise<void> {
    const { path } = this.#view();
    const callback = (chosen: string): void => void choosePicture(this.sitter, chosen);
    const current = isCentred(path) ? "" : path;
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  }

  readonly #markEyes = (event: MouseEvent): void => {
    const box = closestTo(event, ".sd-easel")?.querySelector("img")?.getBoundingClientRect();
    // A click that a key made is at no point.
    if (!box || event.detail === 0) return;
    const eyes = { x: (100 * (event.clientX - box.x)) / box.width, y: (100 * (event.clientY - box.y)) / box.height };
    void choosePicture(this.sitter, withEyes(this.#view().picture, eyes));
  };

  readonly #moveEyes = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step || !closestTo(event, ".sd-easel")) return;
    // Foundry would move the map or a token.
    event.stopPropagation();
    event.preventDefault();
    const { picture, eyes } = this.#view();
    this.#moving = withEyes(picture, { x: eyes.x + step.x, y: eyes.y + step.y });
    this.redraw?.();
  };

  readonly #saveEyes = (): void => {
    const picture = this.#moving;
    if (picture === null) return;
    void choosePicture(this.sitter, picture).finally(() => {
      if (this.#moving === picture) this.#moving = null;
    });
  };
}
