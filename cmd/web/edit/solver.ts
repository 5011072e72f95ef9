// Asking a worker, so that drawing never waits for a search.
import type { Studio } from "lvlkit-studio";
import { find } from "../dom";

type Method = "analyse" | "proposeRepair" | "fill" | "drawAgain" | "makeLevels";

export interface Question {
  module: WebAssembly.Module;
  method: Method;
  parameters: unknown[];
}

export type Reply = { value: unknown } | { failure: string };

/** Most searches end sooner than a new worker could start. */
const PATIENCE_MILLISECONDS = 60;

const script = new Blob([find("worker").textContent], { type: "text/javascript" });
const scriptAddress = URL.createObjectURL(script);

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** It works on one question. One that is dropped, or followed by another, is never answered. */
export class Solver {
  private worker = new Worker(scriptAddress);
  private unanswered = 0;
  private latest: { question: Question; settle: (reply: Reply) => void } | undefined;
  private timer = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  ask<Name extends Method>(
    method: Name,
    ...parameters: Parameters<Studio[Name]>
  ): Promise<ReturnType<Studio[Name]>> {
    this.drop();
    return new Promise((resolve, reject) => {
      const question = { module: this.module, method, parameters };
      const settle = (reply: Reply) => {
        if ("failure" in reply) reject(new Error(reply.failure));
        else resolve(reply.value as ReturnType<Studio[Name]>);
      };
      this.latest = { question, settle };
      this.send(question);
    });
  }

  drop(): void {
    this.latest = undefined;
    if (this.unanswered > 0)
      this.timer ||= window.setTimeout(() => this.restart(), PATIENCE_MILLISECONDS);
  }

  private send(question: Question): void {
    this.unanswered++;
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.postMessage(question);
  }

  private receive(reply: Reply): void {
    const { latest } = this;
    if (--this.unanswered <= (latest ? 1 : 0)) this.stopWaiting();
    if (this.unanswered > 0) return;
    this.latest = undefined;
    latest?.settle(reply);
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  private restart(): void {
    this.stopWaiting();
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = new Worker(scriptAddress);
    this.unanswered = 0;
    if (this.latest) this.send(this.latest.question);
  }
}
