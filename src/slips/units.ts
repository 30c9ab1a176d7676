export const PT_PER_MM = 72 / 25.4;
export const MM_PER_INCH = 25.4;

export const toPt = (mm: number): number => mm * PT_PER_MM;
export const toMm = (pt: number): number => Math.round((pt / PT_PER_MM) * 100) / 100;
