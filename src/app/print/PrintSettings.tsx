import type { ReactElement } from "react";
import { checkFileSize } from "../../errata/limits.ts";
import { DEFAULTS, PAPERS, readSettings, SCALE_BAR_MM, type SettingName } from "../../slips/settings.ts";
import type { ListedBook } from "../data/books.ts";
import { changeShelf } from "../storage/shelves.ts";
import { Choice, FileButton, TextField, Tick } from "../ui/fields.tsx";
import { complain } from "../ui/toast.ts";

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(String(reader.result).replace(/^.*,/, "")),
      onerror: () => reject(reader.error),
    });
    reader.readAsDataURL(file);
  });
}

/** The settings that a print needs first, and the rest a step away. All are remembered for the book. */
export function PrintSettings({ book, typed }: { book: ListedBook; typed: Record<string, string> }): ReactElement {
  const { faults, settings } = readSettings(typed);
  const fonts = book.shelf?.fonts ?? [];
  const set = (name: SettingName, value: string): unknown =>
    changeShelf(book, ({ print }) => ({ print: { ...print, [name]: value } }));
  const bind = (
    name: SettingName,
    fallback = "",
  ): { value: string; fault?: string; onChange: (value: string) => void } => ({
    value: typed[name] ?? fallback,
    fault: faults.get(name)?.message,
    onChange: (value) => set(name, value),
  });
  const paper = typed.paper?.toLowerCase() ?? "";
  const isNamedPaper = Object.hasOwn(PAPERS, paper);

  async function chooseFonts(files: File[]): Promise<void> {
    for (const { size } of files) checkFileSize(size);
    const chosen = await Promise.all(files.map(async (file) => ({ name: file.name, base64: await toBase64(file) })));
    await changeShelf(book, ({ print }) => ({ fonts: chosen, print: { ...print, font: "own" } }));
  }

  return (
    <>
      <div className="panel row">
        <Choice
          label="Paper"
          value={isNamedPaper ? paper : "other"}
          options={[
            ["a4", "A4"],
            ["letter", "Letter"],
            ["a5", "A5"],
            ["other", "Another size"],
          ]}
          onChange={(value) => set("paper", value === "other" ? "150x200mm" : value)}
        />
        {!isNamedPaper && <TextField label="Paper size" hint="Such as 100x150mm or 6x9in." {...bind("paper")} />}
        <TextField
          label="Column width"
          hint="Measure a full line of the book, first letter to last: 82mm or 3.25in."
          {...bind("width", `${DEFAULTS.widthMm}mm`)}
        />
      </div>
      <details className="panel">
        <summary>Type and style</summary>
        <div className="row">
          <Choice
            label="Typeface"
            options={[
              ["serif", "Serif"],
              ["sans", "Sans serif"],
              ["garamond", "Garamond"],
              ...(fonts[0] ? [["own", fonts[0].name] as [string, string]] : []),
            ]}
            {...bind("font")}
            value={settings.font}
          />
          <TextField label="Type size" inputMode="decimal" {...bind("size", `${DEFAULTS.fontSizePt}pt`)} />
          <TextField label="Line spacing" inputMode="decimal" {...bind("spacing", String(DEFAULTS.lineSpacing))} />
        </div>
        <p className="links">
          <FileButton
            className="link"
            multiple
            accept=".ttf,.otf"
            onFiles={(files) => chooseFonts(files).catch(complain)}
          >
            Use your own TTF or OTF font
          </FileButton>
          {fonts.length > 0 && (
            <button
              type="button"
              className="link"
              onClick={() => changeShelf(book, ({ print }) => ({ fonts: [], print: { ...print, font: "serif" } }))}
            >
              Remove it
            </button>
          )}
        </p>
        <div className="row">
          <Choice
            label="Style"
            hint="A cover is pasted over old text, a flap is hinged in the margin, and a strip lies loose."
            options={[
              ["auto", "The safest for each"],
              ["cover", "Covers"],
              ["flap", "Flaps"],
              ["strip", "Strips"],
            ]}
            {...bind("style")}
            value={settings.style}
          />
          <Choice
            label="One slip for each"
            options={[
              ["paragraph", "Paragraph"],
              ["entry", "Entry"],
            ]}
            {...bind("per")}
            value={settings.per}
          />
        </div>
        <Tick checked={settings.list} onChange={(isList) => set("list", String(isList))}>
          A compact list to tuck inside the cover, in place of slips
        </Tick>
      </details>
      <details className="panel">
        <summary>True size and cutting</summary>
        <p className="quiet">
          If the bars on a printed sheet are not {SCALE_BAR_MM} mm long, type what they measure, and the next print
          makes up for it.
        </p>
        <div className="row">
          <TextField label="The bar across measured" inputMode="decimal" {...bind("across", `${SCALE_BAR_MM}mm`)} />
          <TextField label="The bar down measured" inputMode="decimal" {...bind("down", `${SCALE_BAR_MM}mm`)} />
          <Choice
            label="Cut marks"
            options={[
              ["lines", "Lines"],
              ["corners", "Corners"],
              ["none", "None"],
            ]}
            {...bind("marks")}
            value={settings.marks}
          />
          <TextField label="Start lower by" hint="For a sticker sheet that is partly used." {...bind("start", "0mm")} />
        </div>
      </details>
    </>
  );
}
