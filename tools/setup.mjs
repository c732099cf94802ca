// Runs before anything is installed, so it is plain JavaScript and imports only Node's own modules at the top.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {string} command */
const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

function installDependencies() {
  const { packages } = readJson("package-lock.json");
  const names = Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies });
  const upToDate = names
    .map((name) => `node_modules/${name}`)
    .every(
      (path) =>
        existsSync(`${path}/package.json`) && readJson(`${path}/package.json`).version === packages[path].version,
    );
  if (upToDate) return;
  console.log("Installing dependencies…");
  if (!run("npm install --no-save --include=dev --ignore-scripts"))
    stop("That failed. Mend the error above, then run: npm ci");
}

const APT = "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends";
const mayUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");

async function installBrowser() {
  const { installedBrowser } = await import("./browser.mjs");
  if (installedBrowser()) return;
  const command = mayUseApt
    ? `apt-get update -qq && (${APT} chromium-headless-shell fonts-dejavu-core fonts-liberation || ${APT} chromium)`
    : "npx playwright-core install chromium";
  console.log(`The tests need a Chromium-family browser and none was found. Installing one: ${command}`);
  if (!run(command) || !installedBrowser())
    stop(`No browser was installed. Set CHROME_PATH to one, or run: ${command}`);
}

/** Windows and macOS come with one. Only the tests that measure Japanese need it, so the others run without. */
function installJapaneseFont() {
  if (process.platform !== "linux" || spawnSync("fc-list", [":lang=ja"]).stdout?.length) return;
  const command = `apt-get update -qq && ${APT} fontconfig fonts-ipaexfont-gothic`;
  if (mayUseApt) console.log(`The release tests need a Japanese font and none was found. Installing one: ${command}`);
  if (!mayUseApt || !run(command)) console.warn("The release tests need a Japanese font, such as IPAexGothic.");
}

installDependencies();
if (process.argv.includes("--browser")) {
  await installBrowser().catch((error) => stop(error.message));
  installJapaneseFont();
}
