import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { subType } from "../../tools/content/documents";
import { DIST, KINDS, packagePath, zipName } from "../../tools/paths";
import { openTable } from "./support/table";

describe.each(KINDS)("the %s's zip", (kind) => {
  const zip = unzipSync(readFileSync(join(DIST, zipName(kind))));
  const manifest = JSON.parse(strFromU8(zip[`${kind}.json`]));
  const missing = (paths) => paths.filter((path) => !(path in zip));

  test("holds every path that its manifest names", () => {
    const paths = [
      manifest.license,
      ...manifest.esmodules,
      ...manifest.styles.map((style) => style.src),
      ...manifest.languages.map((language) => language.path),
      ...manifest.packs.map((pack) => `${pack.path}/CURRENT`),
    ];
    expect(missing(paths)).toEqual([]);
  });

  test("holds one manifest, one entry script and nothing of the practice table", () => {
    const names = Object.keys(zip);
    expect(names.filter((name) => /^[^/]+\.js(on)?$|practice/.test(name)).sort()).toEqual(
      [`${kind}.json`, `staredown-${manifest.version}.js`].sort(),
    );
  });

  test("holds every script that another imports, and none imports the entry", () => {
    const scripts = Object.keys(zip).filter((name) => name.endsWith(".js"));
    const imported = scripts.flatMap((name) =>
      [...strFromU8(zip[name]).matchAll(/["`](\.\.?\/[\w./-]+\.js)["`]/g)].map(([, path]) =>
        posix.join(name, "..", path),
      ),
    );
    expect(new Set(imported)).toEqual(new Set(scripts.filter((name) => !manifest.esmodules.includes(name))));
  });

  test.each(["duel", "bank", "three-way"])("holds the %s scene with its pictures and its hostages", (id) => {
    const text = strFromU8(zip[`scenes/${id}.json`]);
    const pictures = text.match(/[^"]+\.svg/g).map((path) => path.replace(`${packagePath(kind)}/`, ""));
    expect(missing(pictures)).toEqual([]);
    const { cast, bystanders } = JSON.parse(text).en;
    expect(cast.flatMap((part) => part.hostage ?? [])).toEqual(bystanders.map((bystander) => bystander.key));
  });

  test("gives every sub-type a model, a sheet and a label, and declares every HTML field", async () => {
    const gm = await (await openTable({ package: kind })).join("Gamemaster");
    for (const [documentName, types] of Object.entries(manifest.documentTypes)) {
      for (const [name, { htmlFields }] of Object.entries(types)) {
        const found = await gm.evaluate(
          async ([documentName, type]) => {
            const { dataModels, documentClass } = CONFIG[documentName];
            const htmlIn = (field) =>
              field instanceof foundry.data.fields.HTMLField
                ? [field.name]
                : Object.values(field.fields ?? {}).flatMap(htmlIn);
            const { sheet } = await documentClass.create({ name: "Sample", type });
            await sheet.render({ force: true });
            return {
              htmlFields: htmlIn(dataModels[type].schema),
              ourSheet: sheet.element.classList.contains("staredown"),
              labelled: game.i18n.has(`TYPES.${documentName}.${type}`),
            };
          },
          [documentName, subType(kind, name)],
        );
        expect(found, name).toEqual({ htmlFields, ourSheet: true, labelled: true });
      }
    }
  });
});
