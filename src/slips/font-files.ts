import type { Family } from "./settings.ts";

export type Cut = "regular" | "bold" | "italic" | "boldItalic";

const cuts = (family: string, boldWeight: string): Record<Cut, string> => ({
  regular: `${family}_400Regular.ttf`,
  bold: `${family}_${boldWeight}.ttf`,
  italic: `${family}_400Regular_Italic.ttf`,
  boldItalic: `${family}_${boldWeight}_Italic.ttf`,
});

/** The bundled fonts, by file name. Whoever prints hands in a function that loads them. */
export const FONT_FILES: Record<Family, Record<Cut, string>> = {
  serif: cuts("SourceSerif4", "700Bold"),
  sans: cuts("SourceSans3", "700Bold"),
  garamond: cuts("EBGaramond", "700Bold"),
};

export const CODE_FONT = "DejaVuSansMono.ttf";
export const FALLBACK_FONT = "DejaVuSans.ttf";

export type LoadFont = (file: string) => Promise<Uint8Array>;
