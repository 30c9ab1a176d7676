// biome-ignore-all lint/suspicious/noArrayIndexKey: marks have no identity but their order
import { type ReactElement, useId } from "react";
import { type Drawing, GREY, HATCH, type Mark, STROKES } from "../../slips/marks.ts";

const familyOf = (font: string): string => `slip-${font.replace(/\W/g, "-")}`;
const loaded = new Map<string, Promise<unknown>>();

/** Gives the page the very font files that the PDF embeds. */
export function loadFonts(
  { marks }: Drawing,
  bytesOf: (font: string) => Promise<Uint8Array | undefined>,
): Promise<unknown> {
  const fonts = new Set(marks.flatMap((mark) => (mark.kind === "text" ? mark.font : [])));
  const load = async (font: string): Promise<unknown> =>
    document.fonts.add(await new FontFace(familyOf(font), (await bytesOf(font)) as BufferSource).load());
  for (const font of fonts)
    if (!loaded.has(font))
      loaded.set(
        font,
        load(font).catch(() => loaded.delete(font)),
      );
  return Promise.all([...fonts].map((font) => loaded.get(font)));
}

/** Marks as SVG, to go inside an `svg` element that is measured in points. */
export function Marks({ marks }: { marks: Mark[] }): ReactElement {
  const hatch = useId();
  const step = HATCH.stepPt;
  return (
    <>
      <pattern id={hatch} width={step} height={step} patternUnits="userSpaceOnUse">
        <path d={`M-1 -1L${step + 1} ${step + 1}`} stroke={HATCH.colour} strokeWidth={HATCH.widthPt} />
      </pattern>
      {marks.map((mark, at) => {
        const { x, y } = mark;
        if (mark.kind === "hatch" || mark.kind === "fill")
          return (
            <rect
              key={at}
              x={x}
              y={y}
              width={mark.width}
              height={mark.height}
              fill={mark.kind === "fill" ? mark.colour : `url(#${hatch})`}
            />
          );
        if (mark.kind === "line") {
          const { width, colour, dash } = STROKES[mark.stroke];
          return (
            <line
              key={at}
              x1={x}
              y1={y}
              x2={mark.toX}
              y2={mark.toY}
              stroke={colour}
              strokeWidth={width}
              strokeDasharray={dash?.join(" ")}
            />
          );
        }
        return (
          <text
            key={at}
            x={x}
            y={y}
            fontFamily={familyOf(mark.font)}
            fontSize={mark.size}
            fill={mark.grey ? GREY : "#000"}
            transform={mark.turned ? `rotate(90 ${x} ${y})` : undefined}
          >
            {mark.text}
          </text>
        );
      })}
    </>
  );
}
