import { createStore } from "./store.ts";
import { messageOf } from "./use-loaded.ts";

export interface Toast {
  message: string;
  undo?: () => Promise<unknown>;
  isError?: boolean;
}

export const toast = createStore<Toast | undefined>(undefined);

const BRIEFLY_MS = 4000;
const TO_UNDO_MS = 30_000;

/** Says what has happened. */
export function say(message: string, undo?: Toast["undo"]): void {
  const shown = { message, undo };
  toast.set(shown);
  setTimeout(() => toast.get() === shown && toast.set(undefined), undo ? TO_UNDO_MS : BRIEFLY_MS);
}

export const complain = (thrown: unknown): void => toast.set({ message: messageOf(thrown), isError: true });
