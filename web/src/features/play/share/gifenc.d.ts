// The part of gifenc that is used. It has no types of its own.

declare module "gifenc" {
  type Colour = number[];

  interface FrameOptions {
    palette?: Colour[] | undefined;
    colorDepth: number;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(
    pixels: Uint8ClampedArray,
    most: number,
    options: { format: "rgb444" | "rgb565" },
  ): Colour[];
  export function nearestColorIndex(palette: Colour[], colour: Colour): number;
}
