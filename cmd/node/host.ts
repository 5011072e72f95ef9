// The system calls of the tools' module, over node:fs. posix.c declares those under "host", and the
// rest are WASI's. Not node:wasi, which crashes over many files and cannot list a folder on Windows.
import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { devNull, tmpdir } from "node:os";
import { isatty, WriteStream } from "node:tty";
import { type Interrupts, sleep } from "./interrupts.js";
import * as windows from "./windows.js";
import { isWindows } from "./windows.js";

type Pointer = number;
type Call = (...operands: never[]) => unknown;

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): Pointer;
  __wasm_call_ctors(): void;
  _start(): void;
}

// prettier-ignore
const ERRNO: Partial<Record<string, number>> = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EDQUOT: 19, EEXIST: 20, EFBIG: 22, EINTR: 27, EINVAL: 28, EIO: 29,
  EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37, ENOENT: 44, ENOMEM: 48, ENOSPC: 51,
  ENOTDIR: 54, ENXIO: 60, EPERM: 63, EPIPE: 64, EOF: 64, EROFS: 69, ESPIPE: 70, EXDEV: 75,
  // What a device or a foreign file system says to fsync.
  ENOTSUP: 28,
};
const EIO = 29;

const OPEN = { append: 1, create: 1 << 12, exclusive: 1 << 14, truncate: 1 << 15 };
const ACCESS = { read: 1 << 26, write: 1 << 28 };
const CHARACTER_DEVICE = 2;
const STAT_DEVICE = 0o020666n;

function codeOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return code;
}

/** Has each call return an errno value, with the given sign, in place of throwing. */
function withErrno(calls: Record<string, Call>, sign: 1 | -1): Record<string, Call> {
  const guarded = (call: Call): Call => {
    return (...operands) => {
      try {
        return call(...operands) ?? 0;
      } catch (error) {
        return sign * (ERRNO[codeOf(error)] ?? EIO);
      }
    };
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, guarded(call)]));
}

/** Another process may have made a pipe or terminal non-blocking. */
function blocking(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      sleep(1);
    }
  }
}

/** A pointer past 2 GiB arrives as a negative number, and growing replaces the buffer. */
class Memory {
  exports!: Exports;

  bytes(at: Pointer, size?: number): Buffer {
    return Buffer.from(this.exports.memory.buffer, at >>> 0, size);
  }

  text(at: Pointer): Buffer {
    let size = 0;
    for (const rest = this.bytes(at); rest[size] !== 0;) size++;
    return this.bytes(at, size);
  }

  /** A name on Linux need not be UTF-8. */
  path(at: Pointer): string | Buffer {
    const bytes = this.text(at);
    return isWindows || isUtf8(bytes) ? bytes.toString() : bytes;
  }

  put(at: Pointer, value: number): void {
    this.bytes(at, 4).writeUInt32LE(value >>> 0);
  }

  putWide(at: Pointer, ...values: bigint[]): void {
    const room = this.bytes(at, 8 * values.length);
    values.forEach((value, i) => room.writeBigUInt64LE(BigInt.asUintN(64, value), 8 * i));
  }

  /** Leaves the address of the texts at `result`, and returns their number. */
  give(result: Pointer, texts: (string | Buffer)[]): number {
    const joined = Buffer.concat(texts.flatMap((text) => [Buffer.from(text), Buffer.of(0)]));
    const block = this.exports.malloc(joined.length + 1);
    if (block === 0) throw Object.assign(new Error(), { code: "ENOMEM" });
    joined.copy(this.bytes(block));
    this.put(result, block);
    return texts.length;
  }

  /** The buffers of a list of WASI's iovecs. */
  pieces(list: Pointer, count: number): Buffer[] {
    const table = this.bytes(list, 8 * count);
    return Array.from({ length: count }, (_, i) =>
      this.bytes(table.readUInt32LE(8 * i), table.readUInt32LE(8 * i + 4)),
    ).filter((piece) => piece.length > 0);
  }
}

/** Node has no lseek, so a file is read and written by position once it has been sought in. */
interface Cursor {
  offset: number;
  hasSought: boolean;
}

const cursors = new Map<number, Cursor>();

function transferAt(descriptor: number, transfer: (position: number | null) => number): number {
  const cursor = cursors.get(descriptor);
  const size = blocking(() => transfer(cursor?.hasSought ? cursor.offset : null));
  if (cursor) cursor.offset += size;
  return size;
}

function read(descriptor: number, piece: Buffer): number {
  try {
    return transferAt(descriptor, (at) => fs.readSync(descriptor, piece, 0, piece.length, at));
  } catch (error) {
    // That is how a pipe ends on Windows.
    if (codeOf(error) === "EOF") return 0;
    throw error;
  }
}

const consoles = new Map<number, WriteStream | null>();

/** Only a stream gives Windows' console its characters and colours. It writes before it returns. */
function write(descriptor: number, bytes: Buffer): number {
  if (isWindows && descriptor <= 2 && !consoles.has(descriptor))
    consoles.set(descriptor, isatty(descriptor) ? new WriteStream(descriptor) : null);
  const stream = consoles.get(descriptor);
  if (!stream)
    return transferAt(descriptor, (at) => fs.writeSync(descriptor, bytes, 0, bytes.length, at));
  stream.write(bytes);
  return bytes.length;
}

function textLists(memory: Memory, name: string, texts: string[]): Record<string, Call> {
  const encoded = texts.map((text) => Buffer.from(`${text}\0`));
  return {
    [`${name}_sizes_get`](count: Pointer, size: Pointer) {
      memory.put(count, encoded.length);
      memory.put(size, Buffer.concat(encoded).length);
    },
    [`${name}_get`](table: Pointer, room: Pointer) {
      encoded.forEach((text, i) => {
        memory.put(table + 4 * i, room);
        room += text.copy(memory.bytes(room));
      });
    },
  };
}

function wasiCalls(memory: Memory, words: string[]): Record<string, Call> {
  const environment = { ...(isWindows && { LANG: "C.UTF-8" }), ...process.env, TMPDIR: tmpdir() };
  const settings = Object.entries(environment).map((pair) => pair.join("="));
  return {
    ...textLists(memory, "args", words),
    ...textLists(memory, "environ", settings),
    clock_time_get(clock: number, _precision: bigint, time: Pointer) {
      const now = clock === 0 ? BigInt(Date.now()) * 1_000_000n : process.hrtime.bigint();
      memory.putWide(time, now);
    },
    proc_exit: (status: number) => process.exit(status),
    fd_read(descriptor: number, list: Pointer, count: number, size: Pointer) {
      const [first] = memory.pieces(list, count);
      memory.put(size, first ? read(descriptor, first) : 0);
    },
    fd_write(descriptor: number, list: Pointer, count: number, size: Pointer) {
      const pieces = memory.pieces(list, count);
      const bytes = pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces);
      memory.put(size, write(descriptor, bytes));
    },
    fd_seek(descriptor: number, offset: bigint, whence: number, result: Pointer) {
      const cursor = cursors.get(descriptor);
      const facts = fs.fstatSync(descriptor);
      if (!cursor || !facts.isFile()) return ERRNO.ESPIPE;
      cursor.offset = ([0, cursor.offset, facts.size][whence] ?? 0) + Number(offset);
      cursor.hasSought = true;
      memory.putWide(result, BigInt(cursor.offset));
      return 0;
    },
    fd_sync: fs.fsyncSync,
    fd_close(descriptor: number) {
      cursors.delete(descriptor);
      fs.closeSync(descriptor);
    },
    // isatty takes a character device that has no right to seek for a terminal.
    fd_fdstat_get(descriptor: number, facts: Pointer) {
      memory.bytes(facts, 24).fill(0)[0] = isatty(descriptor) ? CHARACTER_DEVICE : 0;
    },
    fd_fdstat_set_flags: () => 0,
  };
}

function openFlags(flags: number): number {
  const { O_RDONLY, O_WRONLY, O_RDWR, O_APPEND, O_CREAT, O_EXCL, O_TRUNC } = fs.constants;
  const writing = flags & ACCESS.read ? O_RDWR : O_WRONLY;
  return (
    (flags & ACCESS.write ? writing : O_RDONLY) |
    (flags & OPEN.append ? O_APPEND : 0) |
    (flags & OPEN.create ? O_CREAT : 0) |
    (flags & OPEN.exclusive ? O_EXCL : 0) |
    (flags & OPEN.truncate ? O_TRUNC : 0)
  );
}

function fileCalls(memory: Memory): Record<string, Call> {
  const isNull = (path: Pointer): boolean =>
    isWindows && windows.isNullDevice(memory.text(path).toString());
  const tell = (result: Pointer, facts: fs.BigIntStats, device: bigint, inode: bigint): void =>
    memory.putWide(result, device, inode, facts.size, facts.mode, facts.uid, facts.gid);
  return {
    open(path: Pointer, flags: number, isPrivate: number) {
      const name = isNull(path) ? devNull : memory.path(path);
      const descriptor = fs.openSync(name, openFlags(flags), isPrivate ? 0o600 : 0o666);
      cursors.set(descriptor, { offset: 0, hasSought: false });
      return descriptor;
    },
    stat(path: Pointer, followsLink: number, result: Pointer) {
      if (isNull(path)) {
        memory.putWide(result, 0n, 0n, 0n, STAT_DEVICE);
        return;
      }
      const name = memory.path(path);
      const facts = (followsLink ? fs.statSync : fs.lstatSync)(name, { bigint: true });
      if (isWindows && followsLink) tell(result, facts, 0n, windows.inodeOf(name.toString()));
      else tell(result, facts, facts.dev, facts.ino);
    },
    fstat(descriptor: number, result: Pointer) {
      const facts = fs.fstatSync(descriptor, { bigint: true });
      tell(result, facts, facts.dev, isWindows ? 0n : facts.ino);
    },
    access: (path: Pointer, mode: number) => fs.accessSync(memory.path(path), mode),
    mkdir: (path: Pointer) => fs.mkdirSync(memory.path(path)),
    unlink: (path: Pointer) => fs.unlinkSync(memory.path(path)),
    rename: (from: Pointer, to: Pointer) =>
      isWindows
        ? windows.renamePatiently(memory.text(from).toString(), memory.text(to).toString())
        : fs.renameSync(memory.path(from), memory.path(to)),
    // All that Windows has of these is the read-only mark, and such a file is never replaced.
    fchmod: isWindows ? () => 0 : fs.fchmodSync,
    fchown: isWindows ? () => 0 : fs.fchownSync,
    readlink(path: Pointer, result: Pointer) {
      const target = fs.readlinkSync(memory.path(path), "buffer");
      return memory.give(result, [isWindows ? windows.withSlashes(target.toString()) : target]);
    },
    realpath: (path: Pointer, result: Pointer) =>
      memory.give(result, [
        isWindows
          ? windows.withSlashes(windows.finalPath(memory.text(path).toString()))
          : fs.realpathSync.native(memory.path(path), "buffer"),
      ]),
    list(folder: Pointer, result: Pointer) {
      const names = fs.readdirSync(memory.path(folder), "buffer");
      return memory.give(
        result,
        names.sort((a, b) => a.compare(b)),
      );
    },
    expand(typed: Pointer, hasWildcards: number, result: Pointer) {
      if (!isWindows) return memory.give(result, [memory.text(typed)]);
      const path = windows.withSlashes(memory.text(typed).toString());
      return memory.give(result, hasWildcards ? windows.expandWildcards(path) : [path]);
    },
  };
}

export function runModule(
  module: WebAssembly.Module,
  words: string[],
  interrupts: Interrupts,
): void {
  const memory = new Memory();
  const processCalls = {
    getpid: () => process.pid,
    hold: (isHeld: number) => interrupts.hold(isHeld !== 0),
  };
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: withErrno(wasiCalls(memory, words), 1),
    host: withErrno({ ...fileCalls(memory), ...processCalls }, -1),
  });
  memory.exports = instance.exports as unknown as Exports;
  memory.exports.__wasm_call_ctors();
  memory.exports._start();
}
