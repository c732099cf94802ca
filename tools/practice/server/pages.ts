import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, posix } from "node:path";
import type { Package } from "../common/protocol";
import type { JoinPage } from "./join";
import { isLocalRequest, userAt } from "./origins";
import { FLAT_LOOK } from "./thrift";
import type { World } from "./world";

const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";

const MEDIA_TYPES: Record<string, string | undefined> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webm": "video/webm",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Stands in for Foundry's own icons, which are not ours to ship. */
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="#888"/></svg>`;

function styleImports({ kind, path, manifest }: Package): string[] {
  return (manifest.styles ?? []).map((style) => {
    const { src, layer = kind === "system" ? "system" : "modules" } =
      typeof style === "string" ? { src: style } : style;
    return `@import url("${encodeURI(`/${path}/${src}`)}")${layer ? ` layer(${layer})` : ""};`;
  });
}

function gamePage({ world: { system, modules }, thrifty }: Site): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Practice table</title>
    <link rel="icon" href="data:," />
    <style>@layer ${LAYERS};</style>
    <link rel="stylesheet" href="/styles.css" />
    <style>${[system, ...modules].flatMap(styleImports).join("\n")}${thrifty ? FLAT_LOOK : ""}</style>
    <script type="module" src="/table.js"></script>
  </head>
  <body></body>
</html>`;
}

export interface Site {
  world: World;
  joinPage: JoinPage;
  clientDir: string;
  thrifty: boolean;
  cached: boolean;
  firstPage(): string;
}

async function contentOf(site: Site, { url = "/", headers }: IncomingMessage): Promise<[string, string | Buffer]> {
  const path = posix.normalize(decodeURIComponent(url.replace(/\?.*/s, "")).replaceAll("\\", "/"));
  if (!path.startsWith("/")) throw new Error("A path starts at the root.");
  if (path === "/") return [".html", userAt(site.world, headers.host) ? gamePage(site) : site.firstPage()];
  if (path === "/game") return [".html", gamePage(site)];
  const isData = /^\/(systems|modules|worlds)\//.test(path);
  try {
    const file = await readFile(isData ? site.world.fileAt(path.slice(1)) : join(site.clientDir, path));
    return [extname(path), file];
  } catch (error) {
    if (path.startsWith("/icons/") || path === "/favicon.ico") return [".svg", PLACEHOLDER];
    throw error;
  }
}

export async function respond(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!isLocalRequest(request.headers)) return void response.writeHead(403).end("The table serves only this computer.");
  try {
    if (request.url === "/join") return await site.joinPage.respond(request, response);
    if (request.url === "/game" && !site.joinPage.userOf(request.headers))
      return void response.writeHead(302, { location: "/join" }).end();
    const [extension, body] = await contentOf(site, request);
    if (site.cached && extension !== ".html" && !request.url?.startsWith("/worlds/"))
      response.setHeader("cache-control", "max-age=3600, immutable");
    response.writeHead(200, { "content-type": MEDIA_TYPES[extension] ?? "text/plain; charset=utf-8" }).end(body);
  } catch {
    response.writeHead(404).end("Not found.");
  }
}
