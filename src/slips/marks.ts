/** What is drawn on a sheet, in points from its top left corner. The PDF and the preview both draw just these. */

export type Mark =
  | { kind: "text"; x: number; y: number; text: string; font: string; size: number; grey?: boolean; turned?: boolean }
  | { kind: "line"; x: number; y: number; toX: number; toY: number; stroke: Stroke }
  | { kind: "hatch"; x: number; y: number; width: number; height: number }
  | { kind: "fill"; x: number; y: number; width: number; height: number; colour: string };

export type Stroke = keyof typeof STROKES;

export const STROKES = {
  cut: { width: 0.4, colour: "#333333", dash: [2.5, 1.5] },
  fold: { width: 0.4, colour: "#777777", dash: [0.6, 1.2] },
  rule: { width: 0.5, colour: "#000000", dash: undefined },
  faint: { width: 0.3, colour: "#999999", dash: undefined },
} as const;

export const GREY = "#444444";
export const HATCH = { colour: "#cccccc", stepPt: 4, widthPt: 0.5 };

export const line = (stroke: Stroke, x: number, y: number, toX: number, toY: number): Mark => ({
  kind: "line",
  stroke,
  x,
  y,
  toX,
  toY,
});

/** A mark moved, and then stretched to make up for a printer that shrinks the page. */
export function moved(mark: Mark, dx: number, dy: number, scaleX = 1, scaleY = 1): Mark {
  const [x, y] = [(mark.x + dx) * scaleX, (mark.y + dy) * scaleY];
  switch (mark.kind) {
    case "text":
      return { ...mark, x, y, size: mark.size * scaleX };
    case "line":
      return { ...mark, x, y, toX: (mark.toX + dx) * scaleX, toY: (mark.toY + dy) * scaleY };
    default:
      return { ...mark, x, y, width: mark.width * scaleX, height: mark.height * scaleY };
  }
}

export interface Drawing {
  widthPt: number;
  heightPt: number;
  marks: Mark[];
}
