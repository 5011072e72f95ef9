// Getting a file's bytes from the user, and giving them back.
import type { OpenOptions } from "lvlkit-studio";
import type { Bytes } from "../bytes";
import { make } from "../dom";

/** What a file was opened from. */
export interface Source {
  name: string;
  /** None for a new pack. */
  bytes: Bytes | undefined;
  reading: Pick<OpenOptions, "from" | "legend" | "settings">;
  handle?: FileSystemFileHandle | undefined;
}

/** Only some browsers let a page write to the user's files. */
declare global {
  interface Window {
    showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
    showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemFileHandle | null>;
  }
}

async function bytesOf(file: Blob): Promise<Bytes> {
  return new Uint8Array(await file.arrayBuffer());
}

async function sourceOf(file: File, handle?: FileSystemFileHandle | null): Promise<Source> {
  return { name: file.name, bytes: await bytesOf(file), reading: {}, handle: handle ?? undefined };
}

function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export async function chooseFiles(): Promise<Source[]> {
  try {
    const handles = await window.showOpenFilePicker?.({ multiple: true });
    if (handles)
      return await Promise.all(handles.map(async (each) => sourceOf(await each.getFile(), each)));
  } catch (error) {
    if (isCancelled(error)) return [];
  }
  const input = Object.assign(make("input"), { type: "file", multiple: true });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  return Promise.all([...(input.files ?? [])].map((file) => sourceOf(file)));
}

export function droppedFiles(transfer: DataTransfer): Promise<Source[]> {
  const sources = [...transfer.items].flatMap((item) => {
    const file = item.getAsFile();
    const handle = Promise.resolve(item.getAsFileSystemHandle?.()).catch(() => null);
    return file ? [handle.then((found) => sourceOf(file, found))] : [];
  });
  return Promise.all(sources);
}

export function download(name: string, content: BlobPart): void {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export type Saving = "written" | "downloaded" | "cancelled" | "changed-on-disk";

/** Where an open file is saved: in place if the browser allows, and else as a download. */
export class Destination {
  private handle: FileSystemFileHandle | undefined;
  private onDisk: Bytes | undefined;

  constructor({ handle, bytes }: Partial<Source> = {}) {
    this.handle = handle;
    this.onDisk = handle && bytes;
  }

  /** What another program has written since is never replaced. */
  async save(name: string, bytes: Bytes): Promise<Saving> {
    let outcome: Saving = "downloaded";
    try {
      this.handle ??= await window.showSaveFilePicker?.({ suggestedName: name });
      if (this.handle) outcome = await this.write(this.handle, bytes);
    } catch (error) {
      if (isCancelled(error)) return "cancelled";
    }
    if (outcome === "written") return outcome;
    this.handle = this.onDisk = undefined;
    download(name, bytes);
    return outcome;
  }

  private async write(handle: FileSystemFileHandle, bytes: Bytes): Promise<Saving> {
    const [known, present] = [this.onDisk, await bytesOf(await handle.getFile())];
    if (known && (known.length !== present.length || known.some((byte, i) => byte !== present[i])))
      return "changed-on-disk";
    const stream = await handle.createWritable();
    await stream.write(bytes);
    await stream.close();
    this.onDisk = bytes;
    return "written";
  }
}
