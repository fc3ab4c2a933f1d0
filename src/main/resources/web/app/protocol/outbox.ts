import { type CommandType, PERISHABLE, REPEATABLE } from "./commands";
import type { ErrorFrame, Ok } from "./generated";
import { fromServer, type Refusal, unreachable } from "./refusal";

/** The client's command ids are numbers, so those are what come back as `re`. */
export type Answer = (Ok | ErrorFrame) & { re?: number };

interface Pending {
  text: string;
  repeatable: boolean;
  sent: boolean;
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

const PASSING_TROUBLE = new Set(["outcome-unknown", "try-again", "rate-limited"]);
const RETRY_MS = 1000;
/** A command that is perishable or cannot be repeated is sent only within this time. */
const PATIENCE_MS = 10_000;

/** The commands that have no answer yet. It outlives each socket, so that a shot is never lost. */
export class Outbox {
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private write: ((text: string) => void) | null = null;

  add(type: CommandType, fields: object): Promise<Answer> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      const text = JSON.stringify({ ...fields, type, id });
      const repeatable = REPEATABLE.has(type);
      const command = { text, repeatable, sent: false, resolve, reject };
      this.pending.set(id, command);
      this.flush();
      if (PERISHABLE.has(type) || (!command.sent && !repeatable)) {
        setTimeout(() => {
          command.repeatable = false;
          if (!command.sent) this.fail(id, unreachable());
        }, PATIENCE_MS);
      }
    });
  }

  answer(answer: Answer): void {
    const id = answer.re ?? 0;
    const command = this.pending.get(id);
    if (!command) return;
    if (answer.type === "ok") {
      this.pending.delete(id);
      command.resolve(answer);
    } else if (command.repeatable && PASSING_TROUBLE.has(answer.code)) {
      setTimeout(() => {
        if (!command.repeatable) return this.fail(id, fromServer(answer, answer.message));
        command.sent = false;
        this.flush();
      }, answer.retryAfterMs ?? RETRY_MS);
    } else {
      this.fail(id, fromServer(answer, answer.message));
    }
  }

  linkUp(write: (text: string) => void): void {
    this.write = write;
    this.flush();
  }

  linkDown(): void {
    this.write = null;
    for (const [id, command] of this.pending) {
      if (command.repeatable) command.sent = false;
      else if (command.sent) this.fail(id, unreachable());
    }
  }

  abandon(refusal: Refusal): void {
    this.write = null;
    for (const id of this.pending.keys()) this.fail(id, refusal);
  }

  private flush(): void {
    if (!this.write) return;
    for (const command of this.pending.values()) {
      if (!command.sent) this.write(command.text);
      command.sent = true;
    }
  }

  private fail(id: number, refusal: Refusal): void {
    this.pending.get(id)?.reject(refusal);
    this.pending.delete(id);
  }
}
