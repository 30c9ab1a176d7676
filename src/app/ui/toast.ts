import { createStore } from "./store.ts";
import { messageOf } from "./use-loaded.ts";

export interface Toast {
  message: string;
  undo?: () => Promise<unknown>;
  isError?: boolean;
}

export const toast = createStore<Toast | undefined>(undefined);

const BRIEFLY_MS = 4000;

/** Says what has happened. A message that offers an undo stays until it is closed. */
export function say(message: string, undo?: Toast["undo"]): void {
  const shown = { message, undo };
  toast.set(shown);
  if (!undo) setTimeout(() => toast.get() === shown && toast.set(undefined), BRIEFLY_MS);
}

export const complain = (thrown: unknown): void => toast.set({ message: messageOf(thrown), isError: true });
