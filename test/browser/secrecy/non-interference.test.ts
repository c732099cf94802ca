import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../../module.json";
import { readFolder } from "../../../tools/files";
import { CHANNELS, firstDifference } from "./observer";
import { play, SECRETS } from "./story";

const playTwice = async (staging) => [await play(SECRETS[0], staging), await play(SECRETS[1], staging)];

const differences = ([one, other], who) =>
  Object.fromEntries(CHANNELS.map((channel) => [channel, firstDifference(one[who][channel], other[who][channel])]));

const NONE = { frames: null, documents: null, storage: null, dom: null, scene: null };

describe("one public story, played twice with different secrets", { timeout: 480_000 }, () => {
  let played;
  const runs = () => (played ??= playTwice());

  test("a bystander's browser receives, stores and draws the same", async () => {
    expect(differences(await runs(), "cy")).toEqual(NONE);
  });

  test("so does the opponent's, while her own dice and losses are the same", async () => {
    expect(differences(await runs(), "ana")).toEqual(NONE);
  });

  test("the observers were shown the story, its seals, and Ana her own secrets", async () => {
    const [{ ana, cy }] = await runs();
    expect(cy.dom["turn 1 is revealed"]).toMatch(/Mags goes Offensive against Jonah/);
    expect(cy.frames["turn 1 is revealed"]).toMatch(/Back off\..*<ciphertext of \d+>/s);
    expect(cy.documents["Cy reloads"]).toMatch(/<ciphertext of \d+>/);
    expect(cy.frames["the GM prepares an ambush"]).toMatch(/staredown\.prepared.*<ciphertext of \d+>/s);
    expect(ana.dom["Ana reloads"]).toContain("Nerve roll 4 + 4");
    expect(ana.dom["Ana reloads"]).toContain("&quot;chooseThreats&quot;");
  });

  test("they watched the stage, heard the sounds, and had the threats and spoken lines on their maps", async () => {
    for (const { scene, dom } of (await runs()).flatMap(({ ana, cy }) => [ana, cy])) {
      expect(scene["three sides face off"]).toMatch(/^eyes.*lineUp.*\nopening$/s);
      expect(scene["turn 1 is revealed"]).toMatch(
        /^choices.*Offensive.*Back off\..*<b>Mags<\/b> <q>.*\nlock\nreveal$/s,
      );
      expect(dom["the threats are revealed"]).toContain('data-mark="threat"');
      expect(dom["turn 1 is revealed"]).toContain('class="sd-bubble" style="--sd-rise');
    }
  });

  test.each([
    ["three sides face off", "gm", ['"situation",1]', '"cautious"'], ['"situation",120', '"cautious"']],
    ["three sides face off", "ben", ['"situation",5'], ['"situation",-1']],
    ["Jonah locks a threat", "ben", ['"target":"p3"'], ['"target":"p1"']],
    ["the GM adjusts a Defence", "ben", ['"adjustment",-1'], ['"adjustment",250']],
    ["Jonah locks an action", "ben", ['"yield"'], ['"defensive"', "Tell the sheriff"]],
    ["turn 1 is revealed", "gm", ['"dice":[3,3]', '"dice":[6,6]'], ['"dice":[4,6]', '"dice":[1,1]']],
    ["Vera keeps hers", "gm", ['"action":"offensive","line"'], ['"action":"defensive","line"']],
    ["Jonah locks an action for turn 2", "ben", ['"attack"', "No."], ['"tactical"', "🔫"]],
    ["Lenny locks a stance against Odile", "gm", ['"stance":"attack"'], ['"stance":"trick"']],
    ["Odile resists", "gm", ['"dice":[3,3],"mental'], ['"dice":[5,2],"mental']],
    ["the GM calls for a roll", "gm", ['"difficulty":9'], ['"difficulty":180']],
  ])("the secrets did differ when %s, as %s was told", async (step, who, ...told) => {
    for (const [index, run] of (await runs()).entries()) {
      for (const secret of told[index]) expect(run[who].frames[step]).toContain(secret);
    }
  });
});

describe("the comparison finds a leak that is put in on purpose", { tags: "release" }, () => {
  const script = (data) => join(data, "systems/staredown", manifest.esmodules[0]);
  const FOUND = { step: "three sides face off", texts: expect.any(Array) };

  test("seals without padding give their secrets' length away", async () => {
    const prepare = (data) => {
      const padding = /new Uint8Array\([\w$]+\)\.fill\([\w$]+\)(?=;\s*(?:return )?[\w$]+\.set\(([\w$]+)\))/;
      const folder = join(data, "systems/staredown/scripts");
      const padded = Object.entries(readFolder(folder)).filter(([, code]) => padding.test(String(code)));
      expect(padded).toHaveLength(1);
      const [[name, code]] = padded;
      writeFileSync(join(folder, name), String(code).replace(padding, "new Uint8Array($1.length)"));
    };
    const runs = await playTwice({ prepare, stepsPlayed: 1 });
    expect(differences(runs, "cy")).toEqual({ ...NONE, frames: FOUND, documents: FOUND });
  });

  test("the GM's view is also sent to the opponent, whose browser draws it and keeps a copy", async () => {
    const keepCopy = `;Hooks.once("ready", () => game.socket.on("system.staredown", ({ message }) => {
      if (message?.view) localStorage.setItem("copy", JSON.stringify(message.view));
    }));`;
    const inGmPage = () => {
      const emit = game.socket.emit.bind(game.socket);
      const to = [game.users.getName("Ana").id];
      game.socket.emit = (channel, envelope, ...rest) => {
        const isView = envelope?.message?.type === "view";
        if (isView && envelope.to.includes(to[0])) return game.socket;
        if (isView && envelope.to.includes(game.user.id) && !globalThis.leaked) {
          globalThis.leaked = emit(channel, { ...envelope, to }, { recipients: to });
        }
        return emit(channel, envelope, ...rest);
      };
    };
    const prepare = (data) => appendFileSync(script(data), `\n${keepCopy}`);
    const runs = await playTwice({ prepare, inGmPage, stepsPlayed: 1 });
    expect(differences(runs, "ana")).toEqual({ ...NONE, frames: FOUND, storage: FOUND, dom: FOUND });
    expect(differences(runs, "cy")).toEqual(NONE);
  });
});
