import { checkFileSize, LIMITS } from "../../errata/limits.ts";
import { plural } from "../../errata/problem.ts";
import { mergeShelves, readBackup, writeBackup } from "../../library/backup.ts";
import { download } from "../ui/download.ts";
import { say } from "../ui/toast.ts";
import { askToPersist, changeShelves, owned } from "./shelves.ts";

export function downloadBackup(): void {
  download(
    `tipin-backup-${new Date().toISOString().slice(0, 10)}.json`,
    writeBackup([...owned.get().shelves.values()]),
    "application/json",
  );
}

export async function restoreBackup(file: File): Promise<void> {
  checkFileSize(file.size, LIMITS.bookPdfMegabytes);
  const restored = readBackup(await file.text());
  const before = owned.get().shelves;
  await changeShelves(restored.map((shelf) => [shelf.id, (present) => mergeShelves(present, shelf)]));
  void askToPersist();
  const met = restored.filter(({ id }) => before.has(id)).length;
  const merged = met
    ? ` ${plural(met, "book")} had data here too: where the two differed, the backup’s was taken.`
    : "";
  say(`Restored ${plural(restored.length, "book")}.${merged}`, () =>
    changeShelves(restored.map(({ id }) => [id, () => before.get(id)])),
  );
}
