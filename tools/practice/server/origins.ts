import type { IncomingHttpHeaders } from "node:http";
import { asText, type Data } from "../common/objects";
import type { World } from "./world";

const slug = (user: Data): string =>
  asText(user.name)
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-") ?? "";

/** Each user has a host name of their own, so that browser storage is not shared. There are no passwords. */
export function hostOf(world: World, user: Data): string {
  const first = world.documents.User?.find((other) => slug(other) === slug(user));
  return `${(first === user && slug(user)) || asText(user._id).toLowerCase()}.table.localhost`;
}

export function userAt(world: World, host = ""): Data | undefined {
  return world.documents.User?.find((user) => hostOf(world, user) === host.replace(/:\d+$/, ""));
}

/** Keeps out the pages of other sites, which the same browser may have open. */
export function isLocalRequest({ host = "", origin }: IncomingHttpHeaders): boolean {
  return /^(([\w-]+\.){0,2}localhost|127\.0\.0\.1)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}
