import type { OwnFiles } from "../../library/own-files.ts";
import { keepUnseen } from "../../library/shelf.ts";
import { askToPersist, changeShelf, type Named, owned, refresh } from "./shelves.ts";

/**
 * Changes a book's files. The change is worked out in a worker, outside any transaction, so tabs take turns: each
 * starts from what the last one stored. Returns a function that takes the change back.
 */
export async function editFiles(
  book: Named,
  edit: (files: OwnFiles) => Promise<OwnFiles>,
): Promise<() => Promise<unknown>> {
  const apply = async (change: typeof edit): Promise<[OwnFiles, OwnFiles]> => {
    await refresh();
    const before = owned.get().shelves.get(book.id)?.files ?? [];
    const after = await change(before);
    await changeShelf(book, ({ files }) => ({ files: keepUnseen(files, before, after) }));
    return [before, after];
  };
  const inTurn = (change: typeof edit): Promise<[OwnFiles, OwnFiles]> =>
    navigator.locks
      ?.request("tipin-files", () => apply(change))
      .catch((thrown) => (thrown?.name === "SecurityError" ? apply(change) : Promise.reject(thrown))) ?? apply(change);
  const [before, after] = await inTurn(edit);
  void askToPersist();
  return () =>
    inTurn(async (present) => {
      if (JSON.stringify(present) !== JSON.stringify(after))
        throw new Error("The book has changed since, so this cannot be undone.");
      return before;
    });
}
