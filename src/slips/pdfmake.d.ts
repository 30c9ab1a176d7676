/** The browser bundle is used in Node too, since the two builds of pdfmake do not give the same bytes. */
declare module "pdfmake/build/pdfmake.js" {
  import type { TDocumentDefinitions, TFontDictionary } from "pdfmake/interfaces";

  interface PdfKitDocument {
    ref(data: object): { end(): void };
    _root: { data: { ViewerPreferences?: unknown } };
  }

  const pdfmake: {
    addVirtualFileSystem(files: Record<string, { data: Uint8Array }>): void;
    setFonts(fonts: TFontDictionary): void;
    setUrlAccessPolicy(allows: (url: string) => boolean): void;
    setProgressCallback(report: ((share: number) => void) | undefined): void;
    localAccessPolicy?: (path: string) => boolean;
    createPdf(definition: TDocumentDefinitions): {
      getStream(): Promise<PdfKitDocument>;
      getBuffer(): Promise<Uint8Array>;
    };
  };
  export default pdfmake;
}
