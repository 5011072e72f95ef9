// What Windows does differently. On other systems none of this is used.
import * as fs from "node:fs";
import { resolve } from "node:path";
import { sleep } from "./interrupts.js";

export const isWindows = process.platform === "win32";

const RENAME_TRIES = 20;
const MILLISECONDS_BETWEEN_TRIES = 50;

export function withSlashes(path: string): string {
  // A shell takes the end of "levels\" for an escaped quote, which no name may hold.
  return path.replace(/\\|"$/g, "/");
}

/** It exists in every folder, but not under the long form that Node gives each path. */
export function isNullDevice(path: string): boolean {
  return /^(nul|\/dev\/null)$/i.test(path);
}

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder || ".");
  } catch {
    return [];
  }
}

function matchesIn(folder: string, wildcard: string): string[] {
  const source = wildcard.replace(/[$()+.[\]^{|}]/g, "\\$&").replace(/\?/g, ".");
  const pattern = new RegExp(`^${source.replace(/\*+/g, ".*")}$`, "isu");
  const isHidden = (name: string): boolean => name.startsWith(".") && !wildcard.startsWith(".");
  const names = namesIn(folder).filter((name) => pattern.test(name) && !isHidden(name));
  return names.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** As a POSIX shell would: in byte order, and as typed if nothing matches. */
export function expandWildcards(path: string): string[] {
  if (!/[*?]/.test(path) || path.startsWith("//?/")) return [path];
  let found = [""];
  for (const [, name = "", slash = ""] of path.matchAll(/(?!$)([^/]*)(\/?)/g))
    found = found.flatMap((folder) =>
      (/[*?]/.test(name) ? matchesIn(folder, name) : [name]).map((it) => folder + it + slash),
    );
  found = found.filter((it) => fs.existsSync(it));
  return found.length > 0 ? found : [path];
}

/** Some drivers of virtual disks cannot tell a file's final path. */
export function finalPath(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch {
    return fs.realpathSync(resolve(path)).toLowerCase();
  }
}

const inodes = new Map<string, bigint>();

/** Network drives and FAT give many files one inode, so a file is known by its final path. */
export function inodeOf(path: string): bigint {
  const key = finalPath(path);
  const inode = inodes.get(key) ?? BigInt(inodes.size + 1);
  inodes.set(key, inode);
  return inode;
}

/** A virus scanner or an indexer may have either file open for a moment. */
export function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (tries === RENAME_TRIES || !["EPERM", "EACCES", "EBUSY"].includes(code)) throw error;
      sleep(MILLISECONDS_BETWEEN_TRIES);
    }
  }
}
