// The worker in which searches run, with a module of its own.
import { type Studio, loadStudio } from "lvlkit-studio";
import type { Question, Reply } from "./solver";

let loading: Promise<Studio> | undefined;

async function answer({ module, method, parameters }: Question): Promise<Reply> {
  try {
    const studio = await (loading ??= loadStudio(module));
    const call = studio[method].bind(studio) as (...parameters: unknown[]) => unknown;
    return { value: call(...parameters) };
  } catch (error) {
    const { diagnostics, message } = error as Error & { diagnostics?: Error[] };
    return { failure: diagnostics?.[0]?.message ?? message };
  }
}

onmessage = async ({ data }: MessageEvent<Question>) => postMessage(await answer(data));
