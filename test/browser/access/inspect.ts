/** What can be wrong with a screen. Each check returns its findings, so one tour can report them all. */
import type { Locator, Page } from "playwright-core";

export async function setTheme(page: Page, theme: string) {
  await page.evaluate(async (name) => {
    await game.settings.set("core", "uiConfig", { colorScheme: { applications: name, interface: name } });
  }, theme);
  await page.locator(`body.theme-${theme}`).waitFor({ state: "attached" });
}

/** Foundry's font size setting scales the root element. */
export const setFontSize = (page: Page, pixels: number) =>
  page.evaluate((size) => void (document.documentElement.style.fontSize = `${size}px`), pixels);

/** Under the pseudo-language, plain letters that no user typed are hard-coded text, a raw key or "undefined". */
export function untranslated(screen: Locator) {
  return screen.evaluate((root) => {
    const actors = game.actors.contents;
    const items = [...game.items, ...actors.flatMap((actor) => actor.items.contents)];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const typed = [
      ...[...actors, ...items, ...tokens, ...game.scenes, ...game.users].map(({ name }) => name),
      ...items.flatMap(({ system }) => system.damage ?? []),
    ].sort((a, b) => b.length - a.length);
    // The browser joins lists, and knows no pseudo-language. A path in a formula is the same in every language.
    const ours = (text) => typed.reduce((rest, name) => rest.replaceAll(name, ""), text).replace(/ and |@[\w.]+/g, "");

    const texts = [root, ...root.querySelectorAll("*")]
      .filter((element) => !element.closest("prose-mirror, textarea, code, .sd-code"))
      .flatMap((element) => [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...["aria-label", "title", "alt", "placeholder", "label", "data-tooltip-text"].map((name) =>
          element.getAttribute(name),
        ),
        game.i18n.localize(element.dataset.tooltip ?? ""),
      ]);
    return [...new Set(texts.filter((text) => text && /[a-z]{2}/i.test(ours(text))).map((text) => text.trim()))];
  });
}

/** Text or a control that sticks out of a box around it, and a field too narrow for the words that it shows. */
export function cutOff(screen: Locator) {
  return screen.evaluate((root) => {
    const SLACK = 1.5;
    const SELECT_ARROW = 18;
    const describe = (element) => `${element.localName}.${element.getAttribute("class") ?? ""}`;

    const escapedBox = (inner, from) => {
      for (let box = from; root.parentElement.contains(box); box = box.parentElement) {
        const { display, overflowY, position } = getComputedStyle(box);
        if (["inline", "contents"].includes(display) || box.ownerSVGElement) continue;
        const outer = box.getBoundingClientRect();
        const clips = ["hidden", "clip"].includes(overflowY) || box.matches("button");
        if (inner.left < outer.left - SLACK || inner.right > outer.right + SLACK) return box;
        if (clips && inner.bottom > outer.bottom + inner.height / 4) return box;
        if (clips && inner.top < outer.top - inner.height / 4) return box;
        if (position === "absolute" || box === root) break;
      }
    };

    const ruler = document.createElement("canvas").getContext("2d");
    const isTooNarrow = (field, text) => {
      const { font, paddingLeft, paddingRight } = getComputedStyle(field);
      ruler.font = font;
      return (
        ruler.measureText(text).width + (field.options ? SELECT_ARROW : 0) >
        field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) + SLACK
      );
    };

    const findings = [...root.querySelectorAll("*")]
      .filter((element) => element.checkVisibility() && !element.closest(".sd-unseen, prose-mirror, textarea, option"))
      .flatMap((element) => {
        const found = [...element.childNodes].flatMap((node) => {
          if (!(node instanceof Text) || !node.data.trim()) return [];
          const range = document.createRange();
          range.selectNode(node);
          const box = escapedBox(range.getBoundingClientRect(), element);
          return box ? `"${node.data.trim().slice(0, 30)}" leaves ${describe(box)}` : [];
        });
        if (!element.matches("button, input, select")) return found;
        const box = escapedBox(element.getBoundingClientRect(), element.parentElement);
        if (box) found.push(`${describe(element)} leaves ${describe(box)}`);
        const shown = element.selectedOptions?.[0]?.text ?? (element.value ? "" : element.placeholder);
        if (shown && isTooNarrow(element, shown))
          found.push(`"${shown}" is too long for ${element.localName} ${element.name}`);
        return found;
      });
    return [...new Set(findings)];
  });
}

/** A language key, or a blank such as {name}, where words should be. */
export function unfilled(screen: Locator) {
  return screen.evaluate((root) => {
    const labels = [...root.querySelectorAll("*")].flatMap((element) =>
      ["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)),
    );
    return [root.textContent, ...labels].join(" ").match(/(STAREDOWN|TYPES)\.[\w.]+|{\w+}|undefined|\[object/g) ?? [];
  });
}

/** Words that run over two lines. Not every browser has a dictionary, so it is judged with no automatic hyphens. */
export async function brokenWords(screen: Locator) {
  await screen.page().addStyleTag({ content: "* { hyphens: manual !important }" });
  return screen.evaluate((root) => {
    const range = document.createRange();
    const isBroken = (node, { 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      // After a soft hyphen, the first letter's place includes that hyphen, on the line above.
      if (node.data[index - 1] === "\u00ad") range.setStart(node, index + 1);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    };
    return [...root.querySelectorAll("*")]
      .filter((element) => element.checkVisibility() && !element.closest(".sd-unseen, code"))
      .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
      .flatMap((node) => [...node.data.matchAll(/\p{Script=Latin}{2,}/gu)].filter((word) => isBroken(node, word)))
      .map(([word]) => word);
  });
}

/** Whether the window or menu that holds a screen reaches past the edge of the browser. */
export function isOffScreen(screen: Locator) {
  return screen.evaluate((root) => {
    const frame = root.closest(".sd-hud, .sd-frame, .application:has(> .window-content)");
    const { left, top, right, bottom } = frame?.getBoundingClientRect() ?? new DOMRect();
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1;
  });
}
